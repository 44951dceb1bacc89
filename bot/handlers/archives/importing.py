"""`/campaign import`. The file is stored a little at a time, out of sight, and then takes its place in one step."""

import json
import secrets
import zlib
from functools import partial
from typing import ClassVar

from sqlalchemy import select

from bot.handlers.archives.exporting import contents
from bot.handlers.archives.unpacking import Unpacked
from bot.handlers.campaigns import open_campaign
from bot.handlers.request import StoreRequest, require_gm
from bot.store.ledger import A_MILLISECOND
from bot.store.rows import CampaignRow, LedgerRow
from bot.store.schema import DISCARDED, campaigns, ledger, table_named
from bot.store.store import Store
from bot.store.tables import catalogue
from bot.store.unit_of_work import Caller, UnitOfWork
from bot.store.upkeep.housekeeping import clear_discarded, to_the_end
from rules.contract.scene import CampaignState
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report
from rules.core.text import GM, code, counted, listed, mention
from rules.games.registry import GAMES
from rules.requests.campaign.archives import MOST_GMS, Head


def allow_import(unit: UnitOfWork) -> str:
    """Before the file is read. Returns the id that its campaign will have."""
    require_gm(unit, "import a campaign")
    return unit.new_id()


async def stage(store: Store, caller: Caller, campaign: str, unpacked: Unpacked) -> "ImportCampaign":
    if await store.run(caller, partial(_begin, key=campaign, head=unpacked.head)):
        await to_the_end(store, clear_discarded)
        for table, batch in unpacked.batches:
            await store.run(Caller(guild=caller.guild), partial(_store, key=campaign, name=table, batch=batch))
    return ImportCampaign(campaign=campaign, fights=unpacked.fights, moved=unpacked.moved)


def _begin(unit: UnitOfWork, key: str, head: Head) -> bool:
    """Only a server's latest import waits."""
    if unit.repeated:
        return False
    for earlier in unit.rows(select(campaigns).where(campaigns.c.guild == -unit.caller.guild)):
        unit.changes.update(campaigns, earlier, guild=DISCARDED)
    row: CampaignRow = {
        "id": key,
        "guild": -unit.caller.guild,
        "place": 0,
        "game": head.game,
        "active": False,
        "gms": json.dumps(sorted(set(map(int, head.gms)))),
        "commons": head.commons.model_dump_json(),
        "messages": "{}",
    }
    unit.changes.insert(campaigns, row)
    return True


def _waiting(unit: UnitOfWork, key: str) -> CampaignRow:
    row = unit.row(campaigns, key)
    if not row or row["guild"] != -unit.caller.guild:
        raise Refusal(f"That import is no longer waiting. Use {code('/campaign import')} again.")
    return row


def _store(unit: UnitOfWork, key: str, name: str, batch: bytes) -> None:
    _waiting(unit, key)
    table, rows = table_named(name), json.loads(zlib.decompress(batch))
    if name == ledger.name:
        _keep_apart(unit, rows)
    for row in rows:
        unit.changes.insert(table, row)


def _keep_apart(unit: UnitOfWork, entries: list[LedgerRow]) -> None:
    """No two entries on a host share an interaction, so a copy takes another of nearly the same moment."""
    settled = set[int]()
    while entries:
        wanted = ledger.c.interaction.in_([entry["interaction"] for entry in entries])
        settled.update(unit.connection.scalars(select(ledger.c.interaction).where(wanted)))
        clashing = []
        for entry in entries:
            if entry["interaction"] in settled:
                clashing.append(entry)
                entry["interaction"] -= 1 + secrets.randbelow(A_MILLISECOND)
            else:
                settled.add(entry["interaction"])
        entries = clashing


class ImportCampaign(StoreRequest, stored="ImportCampaign"):
    seats: ClassVar[bool] = False
    undoable: ClassVar[bool] = False
    campaign: str
    fights: int = 0
    moved: bool = False
    confirmed: bool = False

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "import a campaign")
        campaign, old = _waiting(unit, self.campaign), unit.campaign
        if old and not self.confirmed:
            self._ask_if_played(unit, old)
        present = set(json.loads(old["gms"]) if old else ())
        named = sorted(set(json.loads(campaign["gms"])) - present)
        if len(present) + len(named) > MOST_GMS:
            raise Refusal(f"With the file's, there would be over {MOST_GMS} named {GM}s. Drop some here first.")
        open_campaign(unit, campaign["game"], old["place"] if old else 0, imported=campaign)
        unit.changes.update(campaigns, campaign, lasting=True, gms=json.dumps(sorted([*present, *named])))
        held = contents(len(unit.cast), len(catalogue(unit, shared=False)))
        lines = [f"{GAMES[campaign['game']].title}, with {held}."]
        if named:
            lines.append(
                f"The file names as {GM}: {listed(map(mention, named), 'and')}. {code('/campaign gm')} drops one."
            )
        if self.fights:
            lines.append(f"A fight goes on {'here' if self.moved else 'in its channel'}: see {code('/fight show')}.")
        if self.moved and self.fights > 1:
            lines.append(f"{counted(self.fights - 1, 'older fight')} can go on only in the file's own server.")
        return Report("Campaign imported", [*lines, f"Characters keep their players: see {code('/party')}."])

    def _ask_if_played(self, unit: UnitOfWork, old: CampaignRow) -> None:
        tables = len(catalogue(unit, shared=False))
        if unit.cast or tables or CampaignState.model_validate_json(old["commons"]) != CampaignState():
            raise Refusal(
                f"This would take the place of the campaign here, with {contents(len(unit.cast), tables)}. "
                f"That one is shelved whole, and {code('/campaign show')} can bring it back.",
                [Offer("Confirm", self.model_copy(update={"confirmed": True}))],
            )
