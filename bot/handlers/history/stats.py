"""`/stats`."""

import json
from collections import defaultdict

from bot.handlers.request import StoreRequest, require_server
from bot.handlers.rolling import RollDice
from bot.store import ledger
from bot.store.people import name_of
from bot.store.unit_of_work import UnitOfWork
from rules.core.refusal import Refusal
from rules.core.report import Menu, Offer, Option, Outcome, Report, Section
from rules.core.text import code
from rules.requests.rolls.stats import DiceRecord

REACH, MOST_PLAYERS = 3000, 12  # entries of the log
LARGEST_DIE, MOST_DICE = 100, 100  # of one command; more is no roll of the table's


def _records(unit: UnitOfWork) -> dict[int, DiceRecord]:
    """Where NPCs may have rolled in the same command, only the first throw of a player's test is sure to be theirs."""
    records: dict[int, DiceRecord] = defaultdict(DiceRecord)
    for entry in ledger.open_rolls(unit, REACH):
        throws, chance, outcome = json.loads(entry["dice"]), entry["chance"], entry["outcome"]
        is_test = chance is not None and outcome
        if not (is_test or json.loads(entry["request"]).get("tag") == RollDice.stored_name):
            continue
        record = records[entry["actor"]]
        for sides, faces in throws[: 1 if is_test else MOST_DICE]:
            if 1 < sides <= LARGEST_DIE:
                record.faces[sides].update(faces[:MOST_DICE])
        if chance is not None and outcome:
            record.chances.append(chance)
            record.passed += Outcome(outcome).passed
    return records


class ShowStats(StoreRequest, stored="ShowStats"):
    player: int | None = None  # whose chart

    def answered(self, values: list[str]) -> "ShowStats":
        return ShowStats(player=int(values[0])) if values else self

    def run(self, unit: UnitOfWork) -> Report:
        require_server(unit)
        if not (records := _records(unit)):
            raise Refusal(f"Nobody has rolled in the open here yet. Try {code('/roll d100')}.")
        wanted = self.player or unit.caller.user
        players = sorted(records, key=lambda player: (player != wanted, -len(records[player].chances)))[:MOST_PLAYERS]
        names = {player: name_of(unit, player) or "Someone" for player in players}
        report = Report("The dice so far", sections=[Section(names[one], records[one].lines()) for one in players])
        report.chart, report.in_place = records[players[0]].chart(names[players[0]]), True
        report.footer = f"Open tests and rolls among the last {REACH:,} things done, undone ones too"
        if others := [Option(names[one], value=str(one)) for one in players[1:]]:
            report.offers.append(Offer("Another's chart…", ShowStats(), Menu(others), once=False))
        return report
