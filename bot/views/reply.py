"""Answering an interaction, once and in time."""

import asyncio
from collections.abc import Awaitable, Collection
from typing import Any, TypeVar

import discord
from discord.utils import MISSING

from bot.views.controls import modal_of, view_of, view_without
from bot.views.embeds import embed_of, files_of
from rules.report import Audience, Form, Report

T = TypeVar("T")
PATIENCE = 1.5  # seconds; Discord allows three
MOST_PINGS = 50  # well within the 2,000 characters of a message


class Reply:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction, self._response = interaction, interaction.response
        self._deferring: asyncio.Task[object] | None = None
        self._deferred_in_private = True
        self._deadline = asyncio.get_running_loop().time() + PATIENCE

    async def wait_for(self, work: Awaitable[T], *, private: bool = True) -> T:
        """Tells Discord to wait if time runs short. Until the audience is known, it waits in private."""
        timer = asyncio.get_running_loop().call_at(self._deadline, self._defer, private)
        try:
            return await work
        finally:
            timer.cancel()

    def _defer(self, private: bool) -> None:
        if not self._deferring:
            self._deferred_in_private = private
            self._deferring = asyncio.create_task(self._response.defer(ephemeral=private))

    async def ask(self, form: Form, reply: int, place: int) -> None:
        if self._deferring:
            await self.send(Report("", ["That took too long to open a form. Try again."], audience=Audience.PRIVATE))
        else:
            await self._response.send_modal(modal_of(form, reply, place))

    async def send(self, report: Report, *, refused: bool = False, closed: Collection[int] = ()) -> int | None:
        """`closed` are the offers to take off the message that was pressed. Returns the id of a new message."""
        interaction, response, pressed = self._interaction, self._response, self._interaction.message
        private = report.audience is not Audience.TABLE
        embed, view = embed_of(report, refused=refused), view_of(report.offers, interaction.id)
        files = files_of(report)
        if self._deferring:
            await self._deferring
        # An edit keeps the message's audience, which must then be the report's.
        in_place = pressed and report.in_place and (pressed.flags.ephemeral == private or not interaction.guild_id)
        if in_place or (self._deferring and private == self._deferred_in_private and not pressed):
            edit = interaction.edit_original_response if self._deferring else response.edit_message
            await edit(embed=embed, view=view, attachments=files)
            return None
        if self._deferring and not pressed:
            await interaction.edit_original_response(
                content="Answered below." if self._deferred_in_private else "Answered in private."
            )
        elif pressed and closed and not self._deferring:
            await response.edit_message(view=view_without(pressed, closed))
        message: dict[str, Any] = {
            "embed": embed,
            "view": view or MISSING,
            "files": files or MISSING,
            "ephemeral": private,
        }
        if report.pings and not private:  # a mention in an embed notifies nobody
            users = [discord.Object(user) for user in dict.fromkeys(report.pings)][:MOST_PINGS]
            message["content"] = " ".join(f"<@{user.id}>" for user in users)
            message["allowed_mentions"] = discord.AllowedMentions(everyone=False, roles=False, users=users)
        if response.is_done():
            return (await interaction.followup.send(**message, wait=True)).id
        return (await response.send_message(**message)).message_id

    async def send_aside(self, report: Report) -> None:
        await self._interaction.followup.send(embed=embed_of(report), ephemeral=True)
