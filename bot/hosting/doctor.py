"""`hazard doctor`: checks that change nothing."""

from collections.abc import Iterator

import click
import discord
from pydantic import ValidationError
from sqlalchemy import Connection, select, text

from bot.hosting.serving import reaching_discord
from bot.hosting.settings import Settings
from bot.store.cast import sheet_of
from bot.store.database.engine import DatabaseTrouble, file_of, open_engine
from bot.store.database.snapshot import streamed
from bot.store.database.upgrading import versions
from bot.store.schema import characters
from rules.core.text import counted


async def _log_in(settings: Settings) -> discord.Client:
    if not settings.discord_token:
        raise click.ClickException("DISCORD_TOKEN is not set, so only the practice table will run.")
    async with discord.Client(intents=discord.Intents.none()) as client:
        with reaching_discord():
            await client.login(settings.token)
        return client


async def check_token(settings: Settings) -> str:
    return f"accepted, for {(await _log_in(settings)).user}"


def _to_mend(application: discord.AppInfo) -> Iterator[str]:
    for name, install, scope in (
        ("Guild Install", application.guild_integration_config, "bot"),  # which brings applications.commands with it
        ("User Install", application.user_integration_config, "applications.commands"),
    ):
        if not install:
            yield f"On the Installation page, tick {name}."
        # There are no default settings unless the install link is Discord's own.
        elif (defaults := install.oauth2_install_params) and scope not in defaults.scopes:
            yield f"On the Installation page, under Default Install Settings, add the {scope} scope to {name}."
    if application.bot_require_code_grant:
        yield "On the Bot page, turn off Requires OAuth2 Code Grant, or the invite link will not add the bot."
    if application.interactions_endpoint_url:
        yield "On the General Information page, clear Interactions Endpoint URL, or no command will reach Hazard."


async def check_installation(settings: Settings) -> str:
    application = (await _log_in(settings)).application
    assert application
    if steps := " ".join(_to_mend(application)):
        raise click.ClickException(steps)
    return "servers and users can both install it"


def _inspect(connection: Connection) -> str:
    current, newest = versions(connection)
    if connection.dialect.name == "sqlite" and (found := connection.scalar(text("PRAGMA quick_check"))) != "ok":
        raise DatabaseTrouble(f"The file is damaged ({found}). Restore a backup.")
    if current != newest:
        return "it will be " + ("upgraded" if current else "set up") + " at the next start"
    opened = 0
    for row in streamed(connection, select(characters)):
        try:
            opened += bool(sheet_of(row))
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
