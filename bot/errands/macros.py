"""A player's saved rolls. They follow the player everywhere, and belong to no campaign's ledger."""

from sqlalchemy import bindparam, select

from bot.errands.errand import Errand
from bot.store.schema import Row, macros
from bot.store.visit import Visit
from rules.names import require
from rules.refusal import Refusal
from rules.report import Audience, Report, Section
from rules.text import bold, code

_OF_PLAYER = select(macros).where(macros.c.player == bindparam("player")).order_by(macros.c.name)
NONE_YET = f"You have no saved rolls. Save one with {code('/macro save name:stab dice:1d4+1')}."


def saved_rolls(visit: Visit) -> dict[str, Row]:
    return {row["name"]: row for row in visit.rows(_OF_PLAYER, player=visit.caller.user)}


class ListMacros(Errand):
    def run(self, visit: Visit) -> Report:
        lines = [f"{bold(name)}: {code(row['dice'])}" for name, row in saved_rolls(visit).items()]
        sections = [Section("Roll one with /roll and its name", lines)]
        return Report("Your saved rolls", [] if lines else [NONE_YET], sections=sections, audience=Audience.PRIVATE)


class DeleteMacro(Errand):
    name: str

    def run(self, visit: Visit) -> Report:
        if not (saved := saved_rolls(visit)):
            raise Refusal(NONE_YET)
        row = saved[require(self.name, saved, "saved roll")]
        visit.changes.delete(macros, row, lasting=True)
        return Report("Deleted", [f"{bold(row['name'])} was {code(row['dice'])}."], audience=Audience.PRIVATE)
