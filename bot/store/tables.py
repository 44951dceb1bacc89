"""A campaign's own tables. Those pasted before a game was picked are the whole server's."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import bindparam, func, select

from bot.store.rows import TableRow
from bot.store.schema import roll_tables
from bot.store.unit_of_work import UnitOfWork
from rules.games.registry import GAMES
from rules.tables.library import Own, TableLibrary
from rules.tables.table import RollTable
from rules.words.names import squashed

_SIZE = select(func.sum(func.length(roll_tables.c.body)))  # in characters
_CATALOGUE = (
    select(roll_tables.c.id, roll_tables.c.name)
    .where(roll_tables.c.scope.in_(bindparam("scopes", expanding=True)))
    .order_by(roll_tables.c.id)
)


def catalogue(unit: UnitOfWork, *, shared: bool = True) -> dict[str, str]:
    """Each table's id, by name. Of two that share a name, the newer."""
    rows = unit.rows(_CATALOGUE, scopes=[unit.scope, f"guild {unit.caller.guild}"] if shared else [unit.scope])
    return {row["name"]: row["id"] for row in {squashed(row["name"]): row for row in rows}.values()}


def library_size(unit: UnitOfWork, besides: Sequence[str]) -> int:
    return unit.connection.scalar(_SIZE.where(roll_tables.c.scope == unit.scope, roll_tables.c.id.not_in(besides))) or 0


def size_of(unit: UnitOfWork, keys: Sequence[str]) -> int:
    return unit.connection.scalar(_SIZE.where(roll_tables.c.id.in_(keys))) or 0


def table_row(unit: UnitOfWork, key: str) -> TableRow:
    row = unit.row(roll_tables, key)
    assert row  # the server is locked since its id was read
    return row


def sharing_of(unit: UnitOfWork, key: str) -> TableRow:
    """Its row, less the body."""
    row: TableRow = unit.rows(select(roll_tables.c.id, roll_tables.c.shared).where(roll_tables.c.id == key))[0]
    return row


def _read(unit: UnitOfWork, key: str) -> RollTable:
    return RollTable.model_validate_json(table_row(unit, key)["body"])


def _own(unit: UnitOfWork) -> Own:
    return {name: partial(_read, unit, key) for name, key in catalogue(unit).items()}


def library_of(unit: UnitOfWork) -> TableLibrary:
    game = GAMES[unit.campaign["game"]] if unit.campaign else None
    return TableLibrary(partial(_own, unit), lambda: game.tables.tables if game else {})
