"""Serving Discord until told to stop."""

import asyncio
import contextlib
import gc
import logging
import signal
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import aiohttp
import click
import discord
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from bot.app import Hazard
from bot.hosting.upkeep import keep_up
from bot.syncing import SyncRefused


def quick_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


class ReplyIdsOnly(AsyncWebhookAdapter):
    async def create_interaction_response(self, *args: Any, **kwargs: Any) -> Any:
        """Discord sends each reply back, and discord.py would parse it whole. Only its id is ever used."""
        answer = await super().create_interaction_response(*args, **kwargs)
        return answer | {"resource": None} if isinstance(answer, dict) else answer


def redacted(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "***")
    return text


class Discreet(logging.Formatter):
    """Keeps secrets out of the log, whichever library would have written them."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = list(secrets)

    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record), self._secrets)


@contextlib.contextmanager
def reaching_discord() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise click.ClickException(
            "Discord refused DISCORD_TOKEN: copy a new one from the Bot page of your application."
        ) from None
    except SyncRefused as refusal:
        raise click.ClickException(
            f"Discord refused Hazard's commands ({refusal}): `hazard doctor` checks your application's settings."
        ) from None
    except discord.HTTPException as error:  # its text may be a whole web page
        raise click.ClickException(
            f"Discord answered {error.status} {error.response.reason}: try again later."
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        reason = getattr(error.certificate_error, "verify_message", "unverified").rstrip(".")
        raise click.ClickException(
            f"Discord's certificate was not accepted ({reason}): check this machine's clock and root certificates"
            " (on macOS, run Python's Install Certificates.command)."
        ) from None
    except aiohttp.ClientError:
        raise click.ClickException("Discord cannot be reached: check this machine's connection.") from None


async def serve(bot: Hazard, token: str, heartbeat: Path | None = None) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for stop in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # Windows
            loop.add_signal_handler(stop, stopping.set)
    async_context.set(ReplyIdsOnly())  # type: ignore[no-untyped-call]
    async with bot:
        with reaching_discord():
            await bot.login(token)
        gc.freeze()  # what is loaded by now stays, so the collector need not look at it again
        # By the time of a collection most commands are over. What the others leave is soon looked at again.
        gc.set_threshold(5000, 1, 1)
        click.echo(f"Hazard is up as {bot.user}. Invite it to a server: {bot.invite_link}")
        connection, stopped = asyncio.create_task(bot.connect()), asyncio.create_task(stopping.wait())
        upkeep = asyncio.create_task(keep_up(bot, heartbeat))
        await asyncio.wait((connection, stopped), return_when=asyncio.FIRST_COMPLETED)
        stopped.cancel()
        upkeep.cancel()
        if connection.done():
            with reaching_discord():
                connection.result()
    connection.cancel()
