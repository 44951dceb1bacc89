"""What an errand is."""

from abc import abstractmethod
from typing import ClassVar

from bot.store.rows import CampaignRow
from bot.store.unit_of_work import UnitOfWork
from rules.contract.user import gm_only
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.request import Request
from rules.core.text import GM, code


class StoreRequest(Request):
    seats: ClassVar[bool] = True  # whether a character waiting in the player's DMs sits down first
    undoable: ClassVar[bool] = True

    @abstractmethod
    def run(self, unit: UnitOfWork) -> Report: ...


def require_server(unit: UnitOfWork) -> None:
    if not unit.caller.guild:
        raise Refusal("That happens at a table, so it does not work in a DM. Use it in your server's channel.")


def require_campaign(unit: UnitOfWork) -> CampaignRow:
    require_server(unit)
    if not unit.campaign:
        start, make = code("/campaign start"), code("/newchar quick:true")
        raise Refusal(f"No game is being played here yet. The {GM} picks one with {start}, or you can with {make}.")
    return unit.campaign


def require_gm(unit: UnitOfWork, deed: str) -> None:
    require_server(unit)
    if not unit.gm:
        raise gm_only(deed)
