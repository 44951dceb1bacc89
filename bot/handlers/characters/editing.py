"""Renaming, retiring and deleting a character."""

import zlib
from functools import partial
from typing import ClassVar, Self

from bot.handlers.characters.importing import file_name
from bot.handlers.characters.roster import at_hand, one_of_mine
from bot.handlers.characters.seating import free_name
from bot.handlers.request import StoreRequest
from bot.handlers.scenes import scene_for
from bot.store.cast import character_of, seated_elsewhere
from bot.store.rows import CharacterRow
from bot.store.schema import characters
from bot.store.store import Store
from bot.store.unit_of_work import UnitOfWork
from bot.store.upkeep.forgetting import Traces, erase, erase_latest
from bot.store.upkeep.steps import NeedsSteps
from rules.core.refusal import Refusal
from rules.core.report import Audience, File, Offer, Report
from rules.core.text import bold, code
from rules.games.registry import GAMES
from rules.requests.characters.exports import export
from rules.words.names import proper_name


def _in_charge_of(unit: UnitOfWork, typed: str | None) -> tuple[CharacterRow, list[CharacterRow]]:
    """The character's row, and those that it sits among."""
    character = scene_for(unit, typed).own(typed)
    among = unit.cast if unit.caller.guild else at_hand(unit)
    if row := next((row for row in among if row["id"] == character.id), None):
        return row, among
    raise seated_elsewhere(character.name)


class RenameCharacter(StoreRequest, stored="RenameCharacter"):
    name: str
    character: str | None = None

    def run(self, unit: UnitOfWork) -> Report:
        row, among = _in_charge_of(unit, self.character)
        old, new = row["name"], proper_name(self.name)
        if free_name(new, (other for other in among if other is not row)) != new:
            raise Refusal(f"Someone here, perhaps retired, is already called {new}. Choose another name.")
        unit.changes.update(characters, row, name=new)
        audience = Audience.TABLE if row["player"] else Audience.PRIVATE
        return Report("Renamed", [f"{old} is now {bold(new)}."], character=row["id"], audience=audience)


class RetireCharacter(StoreRequest, stored="RetireCharacter"):
    name: str | None = None

    def run(self, unit: UnitOfWork) -> Report:
        row, _ = _in_charge_of(unit, self.name)
        if not row["player"]:
            raise Refusal(f"{row['name']} is an NPC. Use {code('/npc remove')}.")
        unit.changes.update(characters, row, active=False, retired=True)
        line = f"Nothing is lost: their player can bring them back with {code('/character use')}."
        return Report("Retired", [line], row["name"], character=row["id"])


class DeleteCharacter(StoreRequest, stored="DeleteCharacter"):
    seats: ClassVar[bool] = False
    name: str
    confirmed: bool = False
    sent: int | None = None  # a checksum of the export that came with the question; 0.1.0 sent none
    erased: bool = False

    def run(self, unit: UnitOfWork) -> Report:
        row = one_of_mine(unit, self.name)
        if not row["retired"]:
            raise Refusal(f"Only a retired character can be deleted. First: {code('/character retire')}.")
        file = File(file_name(row["name"], "json"), export(GAMES[row["game"]], character_of(row)).encode())
        # The reply to Confirm may be lost, so whoever can press it has the file already.
        if not self.confirmed or self.sent not in (None, zlib.crc32(file.content)):
            confirm = DeleteCharacter(name=row["id"], confirmed=True, sent=zlib.crc32(file.content))
            line = f"Delete {bold(row['name'])} for good? Save this file first: {code('/character import')} reads it."
            ways = [Offer("Confirm", confirm, once=False)]
            return Report("", [line], offers=ways, file=file, audience=Audience.PRIVATE)
        traces = Traces(row["campaign"] or f"user {unit.caller.user}", [row])
        if not self.erased:
            raise NeedsSteps(partial(self._erase, traces))
        if row["campaign"] not in (None, unit.scope):
            unit.require_everything()
        unit.changes.delete(characters, row, lasting=True)
        erase_latest(unit, [traces])
        line = f"This file is all that is left; {code('/character import')} reads it."
        return Report("Deleted", [line], row["name"], file=file, audience=Audience.PRIVATE)

    async def _erase(self, traces: Traces, store: Store) -> Self:
        await erase(store, traces)
        return self.model_copy(update={"erased": True})
