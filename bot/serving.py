"""Serving Discord until told to stop."""

import asyncio
import contextlib
import signal

import aiohttp
import click
import discord
from sqlalchemy.exc import DBAPIError

from bot.app import Hazard


async def serve(bot: Hazard, token: str) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for stop in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # Windows
            loop.add_signal_handler(stop, stopping.set)
    async with bot:
        await _log_in(bot, token)
        click.echo(f"Hazard is up as {bot.user}. Invite it to a server: {bot.invite_link}")
        connection, stopped = asyncio.create_task(bot.connect()), asyncio.create_task(stopping.wait())
        await asyncio.wait((connection, stopped), return_when=asyncio.FIRST_COMPLETED)
        stopped.cancel()
        if connection.done():
            connection.result()
    connection.cancel()


async def _log_in(bot: Hazard, token: str) -> None:
    try:
        await bot.login(token)
    except discord.LoginFailure:
        raise click.ClickException(
            "Discord refused DISCORD_TOKEN: copy a new one from the Bot page of your application."
        ) from None
    except aiohttp.ClientError:
        raise click.ClickException("Discord cannot be reached: check this machine's connection.") from None
    except DBAPIError as error:
        raise click.ClickException(f"The database in DATABASE_URL cannot be opened: {error.orig}") from None
