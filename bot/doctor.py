"""`hazard doctor`: checks that change nothing."""

import click
import discord
from pydantic import ValidationError
from sqlalchemy import Connection, select, text

from bot.serving import reaching_discord
from bot.settings import Settings
from bot.store.cast import sheet_of
from bot.store.engine import DatabaseTrouble, file_of, open_engine
from bot.store.schema import characters
from bot.store.upgrading import versions
from rules.text import counted


async def check_token(settings: Settings) -> str:
    if not settings.discord_token:
        raise click.ClickException("DISCORD_TOKEN is not set, so only the practice table will run.")
    async with discord.Client(intents=discord.Intents.none()) as client:
        with reaching_discord():
            await client.login(settings.token)
        return f"accepted, for {client.user}"


def _inspect(connection: Connection) -> str:
    current, newest = versions(connection)
    if connection.dialect.name == "sqlite" and (found := connection.scalar(text("PRAGMA quick_check"))) != "ok":
        raise DatabaseTrouble(f"The file is damaged ({found}). Restore a backup.")
    if current != newest:
        return "it will be " + ("upgraded" if current else "set up") + " at the next start"
    opened = 0
    for row in connection.execution_options(yield_per=500).execute(select(characters)).mappings():
        try:
            opened += bool(sheet_of(dict(row)))
        except (ValidationError, KeyError):
            raise DatabaseTrouble(f"The sheet of character {row['id']} does not open.") from None
    return f"format {current}, and {counted(opened, 'sheet')} opened"


async def check_database(settings: Settings) -> str:
    engine = open_engine(settings.database)
    try:
        if (file := file_of(engine.url)) and not file.exists():
            return f"{file} will be made at the first start"
        async with engine.connect() as connection:
            return await connection.run_sync(_inspect)
    finally:
        await engine.dispose()
