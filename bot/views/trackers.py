"""Edits to tracker messages. Each shows the newest state, and no edit overtakes a later one."""

import logging
from contextlib import suppress

import aiohttp
import discord

from bot.views.embeds import embed_of
from rules.report import Report

log = logging.getLogger(__name__)


class Trackers:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._newest: dict[int, Report] = {}

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)

    async def redraw(self, channel: int, message: int, report: Report) -> None:
        busy, self._newest[message] = message in self._newest, report
        if busy:
            return
        try:
            shown = None
            while shown is not (newest := self._newest[message]):
                await self._message(channel, message).edit(content=None, embed=embed_of(shown := newest))
        except (discord.HTTPException, aiohttp.ClientError) as error:
            log.warning("A tracker could not be edited; /fight show posts a new one: %s", error)
        finally:
            del self._newest[message]

    async def remove(self, channel: int, message: int) -> None:
        with suppress(discord.HTTPException):  # someone has deleted it already
            await self._message(channel, message).delete()
