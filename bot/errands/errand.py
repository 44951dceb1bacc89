"""What an errand is."""

from abc import abstractmethod
from typing import ClassVar

from bot.store.schema import Row
from bot.store.visit import Visit
from rules.refusal import Refusal
from rules.report import Report
from rules.request import Request
from rules.scene import gm_only
from rules.text import code


class Errand(Request):
    seats: ClassVar[bool] = True  # whether a character waiting in the player's DMs sits down first
    undoable: ClassVar[bool] = True

    @abstractmethod
    def run(self, visit: Visit) -> Report: ...


def require_server(visit: Visit) -> None:
    if not visit.caller.guild:
        raise Refusal("That happens at a table, so it does not work in a DM. Use it in your server's channel.")


def require_campaign(visit: Visit) -> Row:
    require_server(visit)
    if not visit.campaign:
        start, make = code("/campaign start"), code("/newchar quick:true")
        raise Refusal(f"No game is being played here yet. The GM picks one with {start}, or you can with {make}.")
    return visit.campaign


def require_gm(visit: Visit, deed: str) -> None:
    require_server(visit)
    if not visit.gm:
        raise gm_only(deed)
