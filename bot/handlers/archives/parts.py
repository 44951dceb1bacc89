"""The lists in a campaign's file. A table travels once it has a `Part` in `PARTS`."""

import json
from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any, ClassVar

from pydantic import BaseModel
from pydantic_core import to_json
from sqlalchemy import Connection, Select, Table, select

from bot.handlers.characters.seating import free_name
from bot.store import ledger as log
from bot.store.database.snapshot import streamed
from bot.store.journal import LARGEST_JOURNAL, MOST_ENTRIES, derived
from bot.store.rows import Columns
from bot.store.schema import OWNED, characters, journal, ledger, papers, roll_tables
from bot.store.unit_of_work import made_at
from migrations.formats import v2
from rules.contract.game import Game
from rules.contract.scene import LARGEST_CAST
from rules.contract.sessions import SESSION, Session
from rules.core.refusal import Refusal
from rules.core.text import as_typed, one_line
from rules.engine.encounters import ENCOUNTERS, SavedEncounters
from rules.engine.kinds import KINDS, KindIndex
from rules.engine.kit.stash import STASH, stash_model
from rules.requests.campaign.archives import Document, Entry, Head, Member, Note, OwnTable
from rules.tables.library import LARGEST_LIBRARY, MOST_OWN_TABLES
from rules.words.names import LONGEST_NAME, numbered, proper_name, squashed, unnumbered

_EARLIEST = 2**32  # leaves room below it for copies of an entry


@dataclass
class Arrival:
    """An import under way. Ids of characters are already the new ones, wherever in an item they stand."""

    head: Head
    game: Game
    campaign: str
    moment: int
    token: str  # makes this import's ids unlike any other's
    moved: dict[str, str] = field(default_factory=dict)  # the keys of documents that change
    cast: list[Columns] = field(default_factory=list)
    taken: set[tuple[str, str]] = field(default_factory=set)
    library: int = 0  # characters
    written: int = 0  # bytes of the journal

    def new_id(self, place: int, old: str | None = None) -> str:
        """As old as it was, since ids sort by age."""
        return f"{min(int(old[:16], 16), self.moment) if old else self.moment:016x}{place:03x}{self.token}"

    def require_new(self, kind: str, name: str) -> None:
        if (kind, name) in self.taken:
            raise Refusal("It is there twice.")
        self.taken.add((kind, name))


class Part(ABC):
    name: ClassVar[str]  # of the list
    noun: ClassVar[str]
    table: ClassVar[Table]
    most: ClassVar[int]
    trimmed: ClassVar[bool] = False  # goes newest first, and its oldest make way if the file is full

    def query(self, campaign: Columns) -> Select[Any]:
        return select(self.table).where(OWNED[self.table] == campaign["id"]).order_by(self.table.c.id)

    def rows(self, connection: Connection, campaign: Columns) -> Generator[Columns, None, None]:
        return streamed(connection, self.query(campaign))

    @abstractmethod
    def exported(self, row: Columns) -> bytes:
        """As JSON."""

    @abstractmethod
    def imported(self, arrival: Arrival, place: int, text: str) -> Columns:
        """The text is anyone's. `as_typed` takes out the marks that only our own words may hold."""


def _fitted(name: str) -> str:
    """0.1.0 put a number after a name however long, and might do so again."""
    name = one_line(name)
    if len(name) > LONGEST_NAME and (stem := unnumbered(name)) != name and len(name) - len(stem) <= 4:
        return numbered(stem, int(name[len(stem) :]))
    return proper_name(name)


class Characters(Part):
    name, noun, table = "characters", "character", characters
    most = 2 * LARGEST_CAST  # 0.1.0's undo could bring NPCs back to a full table

    def exported(self, row: Columns) -> bytes:
        found = row | {"player": row["player"] and str(row["player"]), "sheet": json.loads(row["sheet"])}
        return to_json({name: found[name] for name in Member.model_fields})

    def imported(self, arrival: Arrival, place: int, text: str) -> Columns:
        found, game = json.loads(as_typed(text)), arrival.game
        member = Member.model_validate(v2.with_sheet(found, game.key) if arrival.head.version == 1 else found)
        sheet = game.sheets.model.model_validate_json(json.dumps(member.sheet))
        key, player = member.id or arrival.new_id(place), int(member.player) if member.player else None
        arrival.require_new(self.name, key)
        retired = member.retired and bool(player)
        playing = any(other["active"] and other["player"] == player for other in arrival.cast)
        row = {"name": free_name(_fitted(member.name), arrival.cast), "player": player, "retired": retired}
        row["active"] = not player or (member.active and not retired and not playing)
        arrival.cast.append(row)
        # Anyone can write a file that names a player, so it binds them in this server alone.
        whose = {"id": key, "origin": key, "campaign": arrival.campaign, "travels": False, "bound": True}
        return row | whose | {"game": game.key, "sheet": sheet.model_dump_json()}


class Tables(Part):
    """Those of the whole server come too, so there may be twice a campaign's share."""

    name, noun, table = "tables", "table", roll_tables
    most = 2 * MOST_OWN_TABLES

    def rows(self, connection: Connection, campaign: Columns) -> Generator[Columns, None, None]:
        scopes = roll_tables.c.scope.in_([campaign["id"], f"guild {campaign['guild']}"])
        known = connection.execute(select(roll_tables.c.id, roll_tables.c.name).where(scopes).order_by("id"))
        for key in {squashed(name): key for key, name in known}.values():
            yield dict(connection.execute(select(roll_tables).where(roll_tables.c.id == key)).mappings().one())

    def exported(self, row: Columns) -> bytes:
        return b'%b,"shared":%b}' % (row["body"][:-1].encode(), to_json(bool(row["shared"])))

    def imported(self, arrival: Arrival, place: int, text: str) -> Columns:
        table = OwnTable.model_validate_json(as_typed(text))
        arrival.require_new(self.name, squashed(table.name))
        arrival.library += len(body := table.model_dump_json(exclude={"shared"}))
        if arrival.library > 2 * LARGEST_LIBRARY:
            raise Refusal(f"A file's tables take at most {2 * LARGEST_LIBRARY // 2**20} MB in all.")
        row = {"id": arrival.new_id(place), "scope": arrival.campaign, "name": one_line(table.name)}
        return row | {"body": body, "shared": table.shared}


def document_models(game: Game) -> dict[str, type[BaseModel]]:
    """By the first word of a key. Most commands open these, so a damaged one would spoil the campaign."""
    models: dict[str, type[BaseModel]] = {SESSION: Session, KINDS: KindIndex, ENCOUNTERS: SavedEncounters}
    models |= {"kind": game.sheets.model, STASH: stash_model(game), **game.documents}
    return models | ({"fight": game.combat.model} if game.combat else {})


class Documents(Part):
    name, noun, table, most = "documents", "document", papers, 100_000

    def exported(self, row: Columns) -> bytes:
        key = row["id"].partition(" ")[2]
        return to_json({"key": key, "made": str(row["made"]), "body": json.loads(row["body"])})

    def imported(self, arrival: Arrival, place: int, text: str) -> Columns:
        document = Document.model_validate_json(text)
        key, body = arrival.moved.get(document.key, document.key), to_json(document.body).decode()
        arrival.require_new(self.name, key)
        if model := document_models(arrival.game).get(key.partition(" ")[0]):
            body = model.model_validate_json(body).model_dump_json()
        made = min(int(document.made), arrival.moment)
        return {"id": f"{arrival.campaign} {key}", "campaign": arrival.campaign, "made": made, "body": body}


class Journal(Part):
    """Sessions are marked even in a full journal, so there may be more than its limit."""

    name, noun, table, most = "journal", "journal entry", journal, 2 * MOST_ENTRIES

    def exported(self, row: Columns) -> bytes:
        found = row | {column: row[column] and str(row[column]) for column in ("author", "speaker")}
        return to_json({name: found.get(name) for name in Note.model_fields} | {"made": str(made_at(row["id"]))})

    def imported(self, arrival: Arrival, place: int, text: str) -> Columns:
        note = Note.model_validate_json(as_typed(text))
        row: Columns = note.model_dump(exclude={"made"}) | {
            "heading": one_line(note.heading),
            "place": one_line(note.place),
        }
        row |= {column: row[column] and int(row[column]) for column in ("author", "speaker")}
        row |= derived(row) | {"id": arrival.new_id(place, f"{int(note.made):016x}"), "campaign": arrival.campaign}
        arrival.written += row["size"]
        if arrival.written > 2 * LARGEST_JOURNAL:
            raise Refusal(f"A file's journal takes at most {2 * LARGEST_JOURNAL // 2**20} MB in all.")
        return row


class Log(Part):
    name, noun, table, most, trimmed = "log", "log entry", ledger, 200_000, True

    def query(self, campaign: Columns) -> Select[Any]:
        listed = ledger.c.scope == campaign["id"], ledger.c.summary != ""
        return select(*ledger.c[*Entry.model_fields]).where(*listed).order_by(ledger.c.id.desc())

    def exported(self, row: Columns) -> bytes:
        ids = {column: str(row[column]) for column in ("interaction", "actor")}
        return to_json(row | ids | {"dice": json.loads(row["dice"])})

    def imported(self, arrival: Arrival, place: int, text: str) -> Columns:
        entry = Entry.model_validate_json(text)
        return entry.model_dump(mode="json") | {
            "version": log.VERSION,
            # A command whose id is in the ledger is taken as answered, so none may be of the future.
            "interaction": min(max(int(entry.interaction), _EARLIEST), arrival.moment - 1),
            "scope": arrival.campaign,
            "actor": int(entry.actor),
            "actor_name": entry.actor_name and one_line(as_typed(entry.actor_name)),
            "character": entry.character and one_line(entry.character),
            "summary": entry.summary.replace("\0", ""),
            "dice": to_json(entry.dice).decode(),
            "request": "{}",
            "changes": "[]",
            "exchange": 0,
            "undoable": False,
        }


# What is trimmed goes last.
PARTS = {part.name: part for part in (Characters(), Tables(), Documents(), Journal(), Log())}
