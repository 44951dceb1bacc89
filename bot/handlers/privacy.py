"""`/privacy`: all that is held on a user, and its removal."""

import json
from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar, Self

from discord.utils import snowflake_time
from pydantic_core import to_json
from sqlalchemy import Connection, Select, Table, select

from bot.handlers.archives.packing import Packer
from bot.handlers.request import StoreRequest
from bot.store.cast import character_of
from bot.store.database import snapshot
from bot.store.journal import by_or_of
from bot.store.people import last_seen_as
from bot.store.rows import CampaignRow, CharacterRow, Columns
from bot.store.schema import campaigns, characters, drafts, journal, ledger, macros, offers
from bot.store.store import Store
from bot.store.unit_of_work import Caller, UnitOfWork, made_at
from bot.store.upkeep.forgetting import Traces, erase, erase_latest
from bot.store.upkeep.housekeeping import to_the_end
from bot.store.upkeep.steps import NeedsSteps, delete_some
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Report
from rules.core.text import code, counted, unmarked
from rules.engine.visibility import may_read
from rules.games.registry import GAMES
from rules.requests.characters.exports import exported

# Any other's dice may be an NPC's, or beside the result tell its armour.
_OWN_DICE = ("RollDice", "RollTest", "AnswerCall")


def _own(table: Table, user: int) -> Select[Any]:
    return select(table).where(table.c.player == user).order_by(table.c.id)


def _gm_of(connection: Connection, user: int) -> list[CampaignRow]:
    """Imports that wait are among them."""
    rows = snapshot.streamed(connection, select(campaigns).where(campaigns.c.gms.contains(str(user))))
    return [row for row in rows if user in json.loads(row["gms"])]


def _entry(row: Columns) -> Columns:
    """A blind roll stays the GM's. So do the rows that an entry changed, which may be other people's."""
    entry = {
        "time": snowflake_time(row["interaction"]),
        "name": row["actor_name"],
        "request": json.loads(row["request"]).get("tag"),
        "undone": row["undone"],
    }
    if not may_read(Audience(row["audience"]), gm=False, own=True):
        return entry | {"result": "A blind roll"}
    dice = {"dice": json.loads(row["dice"])} if entry["request"] in _OWN_DICE else {}
    return entry | {"result": unmarked(row["summary"])} | dice


def _note(row: Columns) -> Columns:
    shown = ("heading", "session", "place", "secret", "pinned", "text", "picture")
    return {"time": snowflake_time(made_at(row["id"]))} | {column: row[column] for column in shown}


class ExportPrivateData(StoreRequest, stored="ExportPrivateData"):
    seats: ClassVar[bool] = False

    def run(self, unit: UnitOfWork) -> Report:
        return Report("", audience=Audience.PRIVATE, later=partial(snapshot.read, _export, unit.caller.user))


def _export(connection: Connection, user: int) -> Report:
    rows = partial(snapshot.streamed, connection)
    columns = ledger.c["interaction", "actor_name", "request", "dice", "summary", "audience", "undone"]
    # That another has saved their message in secret is that other's secret.
    notes = select(journal).where(by_or_of(user), (journal.c.author == user) | ~journal.c.secret)
    held: dict[str, Iterable[object]] = {
        "characters": (exported(GAMES[row["game"]], character_of(row)) for row in rows(_own(characters, user))),
        "drafts": (
            {"game": row["game"], "name": row["name"], **json.loads(row["draft"])} for row in rows(_own(drafts, user))
        ),
        "saved rolls": ({"name": row["name"], "dice": row["dice"]} for row in rows(_own(macros, user))),
        "servers that name you as GM": [str(abs(row["guild"])) for row in _gm_of(connection, user) if row["guild"]],
        "notes": map(_note, rows(notes.order_by(journal.c.id))),
        "log entries": map(_entry, rows(select(*columns).where(ledger.c.actor == user).order_by(ledger.c.id))),
    }
    packer = Packer({"user": str(user)})
    lines = [f"{kind.capitalize()}: {packer.add(kind, map(to_json, found)):,}" for kind, found in held.items()]
    file = packer.file("hazard-data.json")
    return Report("All that Hazard holds on you", lines, footer="/privacy forget removes it", file=file)


def _characters(unit: UnitOfWork) -> list[CharacterRow]:
    return unit.rows(_own(characters, unit.caller.user).with_only_columns(*characters.c["id", "name", "campaign"]))


def _traces_in(unit: UnitOfWork, scope: str, own: list[CharacterRow]) -> Traces:
    user = unit.caller.user
    names = {unit.caller.name, last_seen_as(unit, user, scope)} - {""}
    return Traces(scope, [row for row in own if row["campaign"] == scope], user, sorted(names))


def _next_traces(unit: UnitOfWork, done: set[str]) -> Traces | None:
    """In any campaign where they have a character, are a GM, have acted or are in the journal."""
    user, own = unit.caller.user, _characters(unit)
    acted = select(ledger.c.scope).where(ledger.c.actor == user, ledger.c.scope.not_in(done)).limit(1)
    written = select(journal.c.campaign).where(by_or_of(user), journal.c.campaign.not_in(done)).limit(1)
    scopes = {row["campaign"] for row in own if row["campaign"]} | {row["id"] for row in _gm_of(unit.connection, user)}
    scope = min(scopes - done, default=None) or unit.connection.scalar(acted)
    scope = scope or unit.connection.scalar(written)
    return _traces_in(unit, scope, own) if scope else None


class ForgetMe(StoreRequest, stored="ForgetMe"):
    seats: ClassVar[bool] = False
    confirmed: bool = False
    erased: list[Traces] | None = None

    def run(self, unit: UnitOfWork) -> Report:
        user = unit.caller.user
        if not self.confirmed:
            characters_held = f"your {counted(len(own), 'character')}, " if (own := _characters(unit)) else ""
            raise Refusal(
                f"This deletes {characters_held}your drafts, notes and saved rolls, and your part in every log, "
                "in every server. It cannot be undone: "
                f"take {code('/privacy export')} first if you want a copy.",
                [Offer("Confirm", ForgetMe(confirmed=True), users=(user,), once=False)],  # a claim would be logged
            )
        if self.erased is None:
            raise NeedsSteps(partial(self._erase, Caller(user=user, name=unit.caller.name)))
        unit.require_everything()
        erase_latest(unit, self.erased)
        for campaign in _gm_of(unit.connection, user):
            others = [gm for gm in json.loads(campaign["gms"]) if gm != user]
            unit.changes.update(campaigns, campaign, lasting=True, gms=json.dumps(others))
        unit.changes.statements += [
            table.delete().where(table.c.player == user) for table in (characters, drafts, macros)
        ]
        unit.changes.statements += [table.delete().where(table.c.actor == user) for table in (ledger, offers)]
        lines = ["Hazard holds nothing on you now. Messages already sent stay with Discord."]
        return Report("Forgotten", lines, audience=Audience.PRIVATE, in_place=True)

    async def _erase(self, caller: Caller, store: Store) -> Self:
        """The characters go last, so that if this is cut short, asking again still finds their names."""
        erased: list[Traces] = []
        while traces := await store.run(caller, partial(_next_traces, done={one.scope for one in erased})):
            await erase(store, traces)
            erased.append(traces)
        await to_the_end(store, partial(delete_some, table=offers, where=offers.c.actor == caller.user))
        return self.model_copy(update={"erased": erased})
