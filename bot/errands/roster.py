"""A player's characters: listing them, and choosing which to play."""

from typing import ClassVar

from bot.errands.errand import Errand
from bot.errands.scenes import make_move, named_among
from bot.errands.seating import activate, could_join, fits, seat, seated_here
from bot.store.cast import character_of, players_own, sheet_of
from bot.store.schema import Row
from bot.store.visit import Visit
from rules.moves.sheet import front_page
from rules.refusal import Refusal
from rules.registry import GAMES
from rules.report import Audience, Offer, Report, Section
from rules.request import Move, Request
from rules.scene import NoCharacter
from rules.text import bold, code


def at_hand(visit: Visit) -> list[Row]:
    """The caller's characters at this table; in a DM, those that wait for one."""
    return seated_here(visit) if visit.caller.guild else [row for row in players_own(visit) if not row["campaign"]]


def one_of_mine(visit: Visit, typed: str) -> Row:
    """By id or name. Of those that share a name, the one at hand."""
    near = {row["id"] for row in at_hand(visit)}
    own = sorted(players_own(visit), key=lambda row: (row["id"] in near, fits(visit, row["game"]), not row["retired"]))
    if not own:
        raise NoCharacter
    return named_among(own, typed)


def ways_to_sit(visit: Visit, request: Request) -> Refusal | None:
    """The question for a player who has characters, but none in play here."""
    choices = [row for row in seated_here(visit) if not row["retired"]] + could_join(visit)
    if not (visit.caller.guild and choices):
        return None
    then = request if isinstance(request, Move) else None
    ways = [Offer(row["name"], UseCharacter(name=row["id"], then=then), group="seat") for row in choices[-10:]]
    return Refusal(f"Who are you playing here? Pick one of yours, or make another with {code('/newchar')}.", ways)


class UseCharacter(Errand):
    seats: ClassVar[bool] = False
    name: str
    then: Move | None = None  # what the player was trying to do

    def run(self, visit: Visit) -> Report:
        row, near = one_of_mine(visit, self.name), at_hand(visit)
        row = next((other for other in near if other["origin"] == row["origin"]), row)
        lines = []
        if row not in near:
            if not visit.caller.guild:
                raise Refusal(f"{row['name']} sits at a table. Switch characters there, or look with {code('/sheet')}.")
            if not fits(visit, row["game"]):
                raise Refusal(
                    f"{row['name']} belongs to {GAMES[row['game']].title}, which is not the game played here."
                )
            if row["campaign"]:
                lines.append("A copy sits down here. Wounds and coins stay at the other table.")
            row = seat(visit, row)
        activate(visit, row, near)
        if self.then:
            return make_move(visit, self.then)
        report = front_page(GAMES[row["game"]], character_of(row))
        report.who, report.title, report.sections, report.character = row["name"], "Now in play", [], row["id"]
        report.lines += lines
        return report


class ListCharacters(Errand):
    def run(self, visit: Visit) -> Report:
        here = seated_here(visit)
        own = list({row["id"]: row for row in (*players_own(visit), *here)}.values())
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
