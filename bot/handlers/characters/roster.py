"""A player's characters: listing them, and choosing which to play."""

from typing import ClassVar

from bot.handlers.characters.seating import activate, could_join, fits, seat, seated_here
from bot.handlers.request import StoreRequest
from bot.handlers.scenes import make_move, named_among
from bot.store.cast import character_of, players_own, sheet_of
from bot.store.rows import CharacterRow
from bot.store.unit_of_work import UnitOfWork
from rules.contract.user import NoCharacter
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Report, Section
from rules.core.request import Request
from rules.core.text import bold, code
from rules.engine.actions import RuleRequest
from rules.games.registry import GAMES
from rules.requests.characters.sheet import front_page


def at_hand(unit: UnitOfWork) -> list[CharacterRow]:
    """The caller's characters at this table; in a DM, those that wait for one."""
    return seated_here(unit) if unit.caller.guild else [row for row in players_own(unit) if not row["campaign"]]


def one_of_mine(unit: UnitOfWork, typed: str) -> CharacterRow:
    """By id or name. Of those that share a name, the one at hand."""
    near = {row["id"] for row in at_hand(unit)}
    own = sorted(players_own(unit), key=lambda row: (row["id"] in near, fits(unit, row["game"]), not row["retired"]))
    if not own:
        raise NoCharacter
    return named_among(own, typed)


def ways_to_sit(unit: UnitOfWork, request: Request) -> Refusal | None:
    """The question for a player who has characters, but none in play here."""
    choices = [row for row in seated_here(unit) if not row["retired"]] + could_join(unit)
    if not (unit.caller.guild and choices):
        return None
    then = request if isinstance(request, RuleRequest) else None
    ways = [Offer(row["name"], UseCharacter(name=row["id"], then=then), group="seat") for row in choices[-10:]]
    return Refusal(f"Who are you playing here? Pick one of yours, or make another with {code('/newchar')}.", ways)


class UseCharacter(StoreRequest, stored="UseCharacter"):
    seats: ClassVar[bool] = False
    name: str
    then: RuleRequest | None = None  # what the player was trying to do

    def run(self, unit: UnitOfWork) -> Report:
        row, near = one_of_mine(unit, self.name), at_hand(unit)
        row = next((other for other in near if other["origin"] == row["origin"]), row)
        lines = []
        if row not in near:
            if not unit.caller.guild:
                raise Refusal(f"{row['name']} sits at a table. Switch characters there, or look with {code('/sheet')}.")
            if not fits(unit, row["game"]):
                raise Refusal(
                    f"{row['name']} belongs to {GAMES[row['game']].title}, which is not the game played here."
                )
            if row["campaign"]:
                lines.append("A copy sits down here. Wounds and coins stay at the other table.")
            row = seat(unit, row)
        activate(unit, row, near)
        if self.then:
            return make_move(unit, self.then)
        report = front_page(GAMES[row["game"]], character_of(row))
        report.who, report.title, report.sections, report.character = row["name"], "Now in play", [], row["id"]
        report.lines += lines
        return report


class ListCharacters(StoreRequest, stored="ListCharacters"):
    def run(self, unit: UnitOfWork) -> Report:
        here = seated_here(unit)
        own = list({row["id"]: row for row in (*players_own(unit), *here)}.values())
        if not own:
            raise NoCharacter
        groups: dict[str, list[str]] = {
            "At this table": [],
            "Waiting for a table": [],
            "At other tables": [],
            "Retired": [],
        }
        for row in own:
            where = "At this table" if row in here else "At other tables" if row["campaign"] else "Waiting for a table"
            game, playing = GAMES[row["game"]], " (in play)" if row["active"] and row in here else ""
            about = game.sheets.describe(sheet_of(row)) if row in here else game.title
            groups["Retired" if row["retired"] else where].append(f"{bold(row['name'])}{playing}: {about}")
        sections = [Section(title, lines) for title, lines in groups.items() if lines]
        return Report(
            "Your characters", sections=sections, footer="Switch with /character use", audience=Audience.PRIVATE
        )
