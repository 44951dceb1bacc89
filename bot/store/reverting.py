"""Putting rows back as a ledger entry found them."""

import json
from collections.abc import Iterable, Sequence

from bot.store.changes import Change
from bot.store.rows import Columns
from bot.store.schema import offers, roll_tables, table_named
from bot.store.unit_of_work import UnitOfWork

Key = tuple[str, str | int]  # a table, and an id in it


class Reversal:
    """Works on copies until `write`, so that several entries come to one change for each row."""

    def __init__(self, unit: UnitOfWork) -> None:
        self._unit = unit
        self.rows: dict[Key, Columns | None] = {}

    def _row(self, key: Key) -> Columns | None:
        if key not in self.rows:
            found = self._unit.row(table_named(key[0]), key[1])
            self.rows[key] = None if found is None else dict(found)
        return self.rows[key]

    def changed_since(self, changes: Iterable[Change]) -> Key | None:
        """A row that no longer holds what these left. Buttons close one by one, so theirs never stand in the way."""
        left: dict[Key, Columns | None] = {}
        for change in changes:
            key = change.table, change.id
            left[key] = None if change.after is None else (left.get(key) or {}) | change.after
        self._unit.fetch_together(roll_tables, (key for table, key in left if table == roll_tables.name))
        for key, values in left.items():
            row = self._row(key)
            if key[0] != offers.name and not (row is None if values is None else row and values.items() <= row.items()):
                return key
        return None

    def revert(self, changes: Sequence[Change]) -> None:
        for change in reversed(changes):
            row = self._row(key := (change.table, change.id))
            if change.table == offers.name:
                if row and change.before and change.after:
                    now, before, after = (set(json.loads(one["closed"])) for one in (row, change.before, change.after))
                    row["closed"] = json.dumps(sorted((now - (after - before)) | (before - after)))
            else:
                self.rows[key] = None if change.before is None else (row or {}) | change.before

    def write(self) -> None:
        for (name, key), wanted in self.rows.items():
            table = table_named(name)
            if (row := self._unit.row(table, key)) is None:
                if wanted:
                    self._unit.insert(table, wanted)
            elif wanted is None:
                self._unit.delete(table, row)
            else:
                self._unit.changes.update(table, row, **wanted)
