"""A player's saved rolls. They follow the player everywhere, and belong to no campaign's ledger."""

from sqlalchemy import bindparam, select

from bot.handlers.request import StoreRequest
from bot.store.rows import MacroRow
from bot.store.schema import macros
from bot.store.unit_of_work import UnitOfWork
from rules.core.refusal import Refusal
from rules.core.report import Audience, Report, Section
from rules.core.text import bold, code
from rules.words.names import require

_OF_PLAYER = select(macros).where(macros.c.player == bindparam("player")).order_by(macros.c.name)
NONE_YET = f"You have no saved rolls. Save one with {code('/macro save name:stab dice:1d4+1')}."


def saved_rolls(unit: UnitOfWork) -> dict[str, MacroRow]:
    return {row["name"]: row for row in unit.rows(_OF_PLAYER, player=unit.caller.user)}


class ListMacros(StoreRequest, stored="ListMacros"):
    def run(self, unit: UnitOfWork) -> Report:
        lines = [f"{bold(name)}: {code(row['dice'])}" for name, row in saved_rolls(unit).items()]
        sections = [Section("Roll one with /roll and its name", lines)]
        return Report("Your saved rolls", [] if lines else [NONE_YET], sections=sections, audience=Audience.PRIVATE)


class DeleteMacro(StoreRequest, stored="DeleteMacro"):
    name: str

    def run(self, unit: UnitOfWork) -> Report:
        if not (saved := saved_rolls(unit)):
            raise Refusal(NONE_YET)
        row = saved[require(self.name, saved, "saved roll")]
        unit.changes.delete(macros, row, lasting=True)
        return Report("Deleted", [f"{bold(row['name'])} was {code(row['dice'])}."], audience=Audience.PRIVATE)
