"""One command's view of the database: who is asking, their campaign, and the writes so far."""

import json
import secrets
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from operator import itemgetter
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, Executable, Table, bindparam, func, select, union_all

from bot.chance import RecordedDice
from bot.store.changes import Changes
from bot.store.rows import CampaignRow, CharacterRow, Columns
from bot.store.schema import RowT, TableOf, campaigns, characters, ledger, offers, papers
from rules.contract.fight import fight_key
from rules.dice import Dice

_INTERACTIONS: Any = bindparam("interactions", expanding=True)
_ANSWERED = union_all(
    select(ledger.c.interaction).where(ledger.c.interaction.in_(_INTERACTIONS)),
    select(offers.c.id).where(offers.c.id.in_(_INTERACTIONS)),
)
_CAMPAIGNS = select(campaigns).where(campaigns.c.guild.in_(bindparam("guilds", expanding=True)))
_AT_HAND = union_all(
    select(characters).where(
        characters.c.player.in_(bindparam("users", expanding=True)),
        characters.c.campaign.concat("").in_(bindparam("campaigns", expanding=True)),  # by the player's index
    ),
    select(characters).where(characters.c.id.in_(bindparam("fighting", expanding=True))),
)
_SEATED = characters.c.campaign == bindparam("campaign")
_CAST = select(characters).where(_SEATED).order_by(characters.c.id)
_ROSTER = _CAST.with_only_columns(*characters.c["id", "name", "player", "active", "retired"])
_IDS_AND_NAMES = select(func.aggregate_strings(characters.c.id + "\n" + characters.c.name, "\n")).where(_SEATED)
_ONE_BY_ONE = 4  # sheets; a command that asks for more is going through them all
_PAPERS = select(papers).where(papers.c.id.in_(bindparam("ids", expanding=True)))


class NeedsEverything(Exception):
    """The work is run again, with every server and user locked."""


@dataclass(slots=True)
class Caller:
    interaction: int = 0  # the bot's own housekeeping has neither this nor a user
    user: int = 0
    name: str = ""
    guild: int = 0  # 0 in a DM, and wherever the bot is only the user's own app
    channel: int = 0  # where the command was typed, which may be a thread
    places: tuple[int, ...] = ()  # any thread, its channel, then the category
    manages: bool = False  # has Manage Server
    here: int = 0  # what here:true claims: the channel, or a forum's post
    mentioned: Mapping[int, str] = field(default_factory=dict)  # the names that came with the command

    @property
    def locks(self) -> set[int]:
        """Discord's ids are unique over users and servers alike."""
        return {self.user, self.guild} - {0}


@dataclass
class UnitOfWork:
    caller: Caller
    connection: Connection
    dice: RecordedDice
    campaigns: list[CampaignRow]  # all of this server's
    campaign: CampaignRow | None  # the one played here
    repeated: bool = False  # Discord has delivered this interaction before
    changes: Changes = field(default_factory=Changes)
    channel: int = 0  # whose fight is meant: the caller's, or that of the offer being taken
    exchange: int = 0
    pressed: int = 0  # the reply whose offer is being taken
    alone: bool = False
    read_only: bool = False  # its changes will not be saved
    names: dict[int, str] = field(default_factory=dict)  # of the users looked up so far
    tested: list[tuple[str, str]] = field(default_factory=list)  # see the scene's
    _made: int = 0
    _at_hand: dict[str, CharacterRow] = field(default_factory=dict)
    _cast: list[CharacterRow] | None = None
    _sheets_fetched: int = 0
    _fetched: dict[tuple[str, str | int], Any] = field(default_factory=dict)

    @property
    def cast(self) -> list[CharacterRow]:
        """The campaign's characters, oldest first. It loads every sheet, so prefer `at_hand` or `roster`."""
        if self._cast is None:
            self._cast = self._of_campaign(_CAST)
        return self._cast

    @cast.setter
    def cast(self, rows: list[CharacterRow]) -> None:
        self._cast = rows

    @property
    def at_hand(self) -> list[CharacterRow]:
        """Those of the cast that are loaded: at least the caller's own, and those in this channel's fight."""
        return list(self._at_hand.values()) if self._cast is None else self._cast

    def roster(self) -> list[CharacterRow]:
        """The cast, with only `id`, `name`, `player`, `active` and `retired`."""
        return self._of_campaign(_ROSTER) if self._cast is None else self._cast

    def ids_and_names(self) -> list[str]:
        """Of the cast. They come as one text, which costs a tenth of a row for each."""
        if self._cast is not None:
            return [text for row in self._cast for text in (row["id"], row["name"])]
        return (self.connection.scalar(_IDS_AND_NAMES, {"campaign": self.scope}) or "").split("\n")

    def _of_campaign(self, query: Executable) -> list[CharacterRow]:
        found = self.rows(query, campaign=self.campaign["id"]) if self.campaign else []
        return [self._at_hand.get(row["id"], row) for row in found]

    def _character(self, key: str) -> CharacterRow | None:
        if self._cast is None and key in self._at_hand:
            return self._at_hand[key]
        self._sheets_fetched += 1
        loaded = self.cast if self._sheets_fetched > _ONE_BY_ONE else self.at_hand
        if seated := next((row for row in loaded if row["id"] == key), None):
            return seated
        row = next(iter(self.rows(_by_id(characters), key=key)), None)
        if row and row["campaign"] == self.scope:
            self._at_hand[key] = row
        return row

    @property
    def gm(self) -> bool:
        return self.caller.manages or bool(self.campaign and self.caller.user in json.loads(self.campaign["gms"]))

    @property
    def scope(self) -> str:
        """Whose ledger this goes in."""
        if self.campaign:
            return str(self.campaign["id"])
        return f"guild {self.caller.guild}" if self.caller.guild else f"user {self.caller.user}"

    def require_everything(self) -> None:
        """Before changing rows of other servers."""
        if not self.alone:
            raise NeedsEverything

    def discard_changes(self) -> None:
        self.changes, self._fetched = Changes(), {}

    def document_id(self, key: str) -> str:
        return f"{self.scope} {key}"

    def new_id(self) -> str:
        """Ids sort by age."""
        self._made += 1
        return f"{self.caller.interaction:016x}{self._made:04x}{secrets.token_hex(2)}"

    def rows(self, query: Executable, **values: Any) -> list[Any]:
        return _rows(self.connection, query, values)

    def row(self, table: TableOf[RowT], key: str | int) -> RowT | None:
        """As this command has left it."""
        if (table.name, key) not in self._fetched:
            self._fetched[table.name, key] = self._fetch(table, key)
        row: RowT | None = self._fetched[table.name, key]
        return row

    def fetch_together(self, table: Table, keys: Iterable[str | int]) -> None:
        """One query, in place of one for each `row`. Not for characters or campaigns, which may be loaded already."""
        if wanted := [key for key in keys if (table.name, key) not in self._fetched]:
            found = {row["id"]: row for row in self.rows(select(table).where(table.c.id.in_(wanted)))}
            self._fetched.update({(table.name, key): found.get(key) for key in wanted})

    def _fetch(self, table: Table, key: str | int) -> Any:
        if table is characters:
            return self._character(str(key))
        loaded = [row for row in self.campaigns if row["id"] == key] if table is campaigns else []
        return next(iter(loaded or self.rows(_by_id(table), key=key)), None)

    def insert(self, table: TableOf[RowT], row: RowT) -> None:
        """For a row that the rest of the command must find. So too `delete`."""
        self._fetched[table.name, row["id"]] = self.changes.insert(table, row)
        if table is characters:
            self.cast.append(self._fetched[table.name, row["id"]])

    def delete(self, table: TableOf[RowT], row: RowT) -> None:
        self.changes.delete(table, row)
        self._fetched[table.name, row["id"]] = None
        if table is characters:
            self.cast = [other for other in self.cast if other is not row]


def made_at(row_id: str) -> int:
    """The interaction that made a row, from its id."""
    return int(row_id[:16], 16)


@cache
def _by_id(table: Table) -> Executable:
    return select(table).where(table.c.id == bindparam("key"))


def _rows(connection: Connection, query: Executable, values: Columns) -> list[Any]:
    result = connection.execute(query, values)
    columns = list(result.keys())
    return [dict(zip(columns, row, strict=True)) for row in result.all()]


def campaign_at(known: Sequence[CampaignRow], places: Sequence[int]) -> CampaignRow | None:
    """The nearest: a channel's own, then its category's, then the server's."""
    return next((row for place in (*places, 0) for row in known if row["active"] and row["place"] == place), None)


def begin_units(connection: Connection, callers: Sequence[Caller], dice: Dice) -> list[UnitOfWork]:
    """Loads for a whole batch at once. The cost of a query is mostly the trip, so this is what makes the bot fast."""
    answered = set(connection.scalars(_ANSWERED, {"interactions": [caller.interaction for caller in callers]}))
    known: dict[int, list[CampaignRow]] = defaultdict(list)
    if guilds := [caller.guild for caller in callers if caller.guild]:
        for row in _rows(connection, _CAMPAIGNS, {"guilds": guilds}):
            known[row["guild"]].append(row)
    units = []
    for caller in callers:
        unit = UnitOfWork(
            caller, connection, RecordedDice(dice), known[caller.guild], campaign_at(known[caller.guild], caller.places)
        )
        unit.repeated, unit.channel = caller.interaction in answered, caller.channel
        units.append(unit)
    if playing := {unit.campaign["id"]: unit for unit in units if unit.campaign}:
        # Most commands ask whether a fight is on.
        asking = {unit.document_id(fight_key(unit.channel)): unit for unit in playing.values()}
        fights = {row["id"]: row for row in _rows(connection, _PAPERS, {"ids": list(asking)})}
        for key, unit in asking.items():
            unit._fetched[papers.name, key] = fights.get(key)
        fighting = {key for row in fights.values() for key in from_json(row["body"]).get("combatants", ())}
        wanted = {"users": [unit.caller.user for unit in playing.values()], "fighting": list(fighting)}
        for row in sorted(_rows(connection, _AT_HAND, wanted | {"campaigns": list(playing)}), key=itemgetter("id")):
            if row["campaign"] in playing:
                playing[row["campaign"]]._at_hand[row["id"]] = row
    return units
