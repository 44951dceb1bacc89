"""Renaming, retiring and deleting a character."""

from typing import ClassVar

from bot.errands.errand import Errand
from bot.errands.importing import file_name
from bot.errands.roster import at_hand, one_of_mine
from bot.errands.scenes import scene_for
from bot.errands.seating import free_name
from bot.store.cast import character_of
from bot.store.forgetting import erase_traces
from bot.store.schema import Row, characters
from bot.store.visit import Visit
from rules.exports import export
from rules.names import proper_name
from rules.refusal import Refusal
from rules.registry import GAMES
from rules.report import Audience, File, Offer, Report
from rules.text import bold, code


def _in_charge_of(visit: Visit, typed: str | None) -> tuple[Row, list[Row]]:
    """The character's row, and those that it sits among."""
    character = scene_for(visit, typed).own(typed)
    among = visit.cast if visit.caller.guild else at_hand(visit)
    if row := next((row for row in among if row["id"] == character.id), None):
        return row, among
    raise Refusal(f"{character.name} sits at a table, so changes are made there, where the GM sees them.")


class RenameCharacter(Errand):
    name: str
    character: str | None = None

    def run(self, visit: Visit) -> Report:
        row, among = _in_charge_of(visit, self.character)
        old, new = row["name"], proper_name(self.name)
        if free_name(new, (other for other in among if other is not row)) != new:
            raise Refusal(f"Someone here, perhaps retired, is already called {new}. Choose another name.")
        visit.changes.update(characters, row, name=new)
        audience = Audience.TABLE if row["player"] else Audience.PRIVATE
        return Report("Renamed", [f"{old} is now {bold(new)}."], character=row["id"], audience=audience)


class RetireCharacter(Errand):
    name: str | None = None

    def run(self, visit: Visit) -> Report:
        row, _ = _in_charge_of(visit, self.name)
        if not row["player"]:
            raise Refusal(f"{row['name']} is an NPC. Use {code('/npc remove')}.")
        visit.changes.update(characters, row, active=False, retired=True)
        line = f"Nothing is lost: their player can bring them back with {code('/character use')}."
        return Report("Retired", [line], row["name"], character=row["id"])


class DeleteCharacter(Errand):
    seats: ClassVar[bool] = False
    name: str
    confirmed: bool = False

    def run(self, visit: Visit) -> Report:
        row = one_of_mine(visit, self.name)
        if not row["retired"]:
            raise Refusal(f"Only a retired character can be deleted. First: {code('/character retire')}.")
        if not self.confirmed:
            confirm = Offer("Confirm", DeleteCharacter(name=row["id"], confirmed=True), once=False)
            raise Refusal(f"Delete {bold(row['name'])} for good? You will get their export to keep.", [confirm])
        if row["campaign"] not in (None, visit.scope):
            visit.require_everything()
        visit.changes.delete(characters, row, lasting=True)
        erase_traces(visit, row["campaign"] or f"user {visit.caller.user}", [row])
        file = File(file_name(row["name"], "json"), export(GAMES[row["game"]], character_of(row)).encode())
        line = f"This file is all that is left; {code('/character import')} reads it."
        return Report("Deleted", [line], row["name"], file=file, audience=Audience.PRIVATE)
