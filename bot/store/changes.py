"""The writes of one command, held back until it has succeeded."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, cast

from sqlalchemy import Connection, Executable, bindparam

from bot.store.journal_words import reindex
from bot.store.rows import Columns
from bot.store.schema import RowT, TableOf, journal, table_named


@dataclass
class Change:
    """A new row has no `before` and a deleted one no `after`. Otherwise both hold just the columns that changed."""

    table: str
    id: str | int
    before: Columns | None
    after: Columns | None


class Changes:
    def __init__(self) -> None:
        self.lasting: list[Change] = []  # what /undo leaves alone, such as a character sitting down
        self.undoable: list[Change] = []
        self.statements: list[Executable] = []

    def insert(self, table: TableOf[RowT], row: RowT, *, lasting: bool = False) -> RowT:
        self._add(Change(table.name, row.get("id", ""), None, dict(row)), lasting)
        return row

    def update(self, table: TableOf[RowT], row: RowT, *, lasting: bool = False, **values: Any) -> None:
        """Also changes `row`, so that the rest of the command sees it as it will be."""
        if changed := {column: value for column, value in values.items() if row[column] != value}:
            self._add(Change(table.name, row["id"], {column: row[column] for column in changed}, changed), lasting)
            cast("Columns", row).update(changed)

    def delete(self, table: TableOf[RowT], row: RowT, *, lasting: bool = False) -> None:
        self._add(Change(table.name, row["id"], dict(row), None), lasting)

    def _add(self, change: Change, lasting: bool) -> None:
        (self.lasting if lasting else self.undoable).append(change)


@cache
def _statement(name: str, verb: str) -> Executable:
    table = table_named(name)
    if verb == "insert":
        return table.insert()
    return (table.update() if verb == "update" else table.delete()).where(table.c.id == bindparam("row"))


def write(connection: Connection, batch: Iterable[Changes]) -> None:
    """Commands that share a commit touch different rows, so like writes can go together."""
    inserts: dict[str, list[Columns]] = defaultdict(list)
    updates: dict[tuple[str, str | int], Columns] = defaultdict(dict)
    deletes: dict[str, list[Columns]] = defaultdict(list)
    statements: list[Executable] = []
    reworded = set[str | int]()
    for changes in batch:
        statements += changes.statements
        for change in changes.lasting + changes.undoable:
            if change.table == journal.name and (change.after is None or "words" in change.after):
                reworded.add(change.id)
            if change.after is None:
                deletes[change.table].append({"row": change.id})
                updates.pop((change.table, change.id), None)
            elif change.before is None:
                inserts[change.table].append(change.after)
            else:
                updates[change.table, change.id] |= change.after
    alike: dict[tuple[str, ...], list[Columns]] = defaultdict(list)
    for (table, key), values in updates.items():
        alike[table, *values].append(values | {"row": key})
    for table, rows in inserts.items():
        connection.execute(_statement(table, "insert"), rows)
    for (table, *_), rows in alike.items():
        connection.execute(_statement(table, "update"), rows)
    for table, rows in deletes.items():
        connection.execute(_statement(table, "delete"), rows)
    if reworded:
        reindex(connection, reworded)
    for statement in statements:
        connection.execute(statement)
