"""A campaign's own tables. Those pasted before a game was picked are the whole server's."""

from functools import partial

from sqlalchemy import bindparam, func, select

from bot.store.schema import Row, roll_tables
from bot.store.visit import Visit
from rules.names import squashed
from rules.registry import GAMES
from rules.tables.shelf import Own, Shelf
from rules.tables.table import RollTable

_CATALOGUE = (
    select(roll_tables.c.id, roll_tables.c.name)
    .where(roll_tables.c.scope.in_(bindparam("scopes", expanding=True)))
    .order_by(roll_tables.c.id)
)


def catalogue(visit: Visit, *, shared: bool = True) -> dict[str, str]:
    """Each table's id, by name. Of two that share a name, the newer."""
    rows = visit.rows(_CATALOGUE, scopes=[visit.scope, *[f"guild {visit.caller.guild}"] * shared])
    return {row["name"]: row["id"] for row in {squashed(row["name"]): row for row in rows}.values()}


def shelf_size(visit: Visit, besides: str | None) -> int:
    """In characters."""
    size = func.sum(func.length(roll_tables.c.body))
    return (
        visit.connection.scalar(select(size).where(roll_tables.c.scope == visit.scope, roll_tables.c.id != besides))
        or 0
    )


def table_row(visit: Visit, key: str) -> Row:
    row = visit.row(roll_tables, key)
    assert row  # the server is locked since its id was read
    return row


def _read(visit: Visit, key: str) -> RollTable:
    return RollTable.model_validate_json(table_row(visit, key)["body"])


def _own(visit: Visit) -> Own:
    return {name: partial(_read, visit, key) for name, key in catalogue(visit).items()}


def shelf_of(visit: Visit) -> Shelf:
    game = GAMES[visit.campaign["game"]] if visit.campaign else None
    return Shelf(partial(_own, visit), lambda: game.almanac.tables if game else {})
