"""Long reads. A worker makes them on a connection of its own, so that they are in nobody's commit."""

import asyncio
from collections.abc import Callable, Generator
from typing import Any, TypeVar

from sqlalchemy import Connection, Select

from bot.store.database.engine import begin_reading, open_engine

T = TypeVar("T")
database_url = ""  # a worker is told as it starts


def read(work: Callable[..., T], *args: object) -> T:
    """Calls `work` with a connection that sees the database as it stood at one moment."""
    return asyncio.run(_read(work, args))


async def _read(work: Callable[..., T], args: tuple[object, ...]) -> T:
    engine = open_engine(database_url)
    try:
        async with engine.connect() as connection:
            await connection.run_sync(begin_reading)
            return await connection.run_sync(work, *args)
    finally:
        await engine.dispose()


def streamed(connection: Connection, query: Select[Any]) -> Generator[Any, None, None]:
    with connection.execute(query.execution_options(yield_per=500)) as result:
        columns = list(map(str, result.keys()))  # SQLAlchemy's own kind of text is slow to write as JSON
        for rows in result.partitions():
            yield from (dict(zip(columns, row, strict=True)) for row in rows)
