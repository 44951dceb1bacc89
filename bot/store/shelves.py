"""A campaign's own tables. Those pasted before a game was picked are the whole server's."""

from functools import partial

from sqlalchemy import bindparam, select

from bot.store.schema import Row, roll_tables
from bot.store.visit import Visit
from rules.registry import GAMES
from rules.tables.shelf import Own, Shelf
from rules.tables.table import RollTable

_CATALOGUE = (
    select(roll_tables.c.id, roll_tables.c.name)
    .where(roll_tables.c.scope.in_(bindparam("scopes", expanding=True)))
    .order_by(roll_tables.c.id)
)


def catalogue(visit: Visit) -> dict[str, str]:
    """Each table's id, by name."""
    return {
        row["name"]: row["id"] for row in visit.rows(_CATALOGUE, scopes=[visit.scope, f"guild {visit.caller.guild}"])
    }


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
