"""The Discord client."""

import asyncio
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot import commands
from bot.chance import FairDice
from bot.pipeline.forecasts import Forecasts
from bot.pipeline.pace import Pace
from bot.pipeline.play import Host, Interaction, answering, press
from bot.pipeline.workers import Workers
from bot.store.store import Store
from bot.store.unit_of_work import Caller
from bot.store.upkeep.housekeeping import note_departure, note_membership
from bot.syncing import sync_if_changed
from bot.views.lateness import Lateness
from bot.views.messages import Messages
from bot.views.reply import Reply
from rules.core.refusal import Refusal
from rules.dice import Dice

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Hazard(Host):
    def __init__(self, database_url: str, dice: Dice | None = None, **sharding: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **sharding,
        )
        self.store, self.in_hand = Store(database_url, dice or FairDice()), set()
        self.workers = Workers(database_url)
        self.messages, self.pace, self.lateness = Messages(self), Pace(), Lateness()
        self.forecasts = Forecasts(self.workers)
        # Table commands are offered in DMs too, so that a newcomer is told where they work.
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.tree.error(_command_failed)
        for command in commands.declared():
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await self.store.open()
        await sync_if_changed(self.tree)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """A listener costs a task for each event, and commands have their own already."""
        super().dispatch("press" if event == "interaction" and args[0].type in _PRESSES else event, *args, **kwargs)

    async def on_press(self, interaction: Interaction) -> None:
        await press(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.store.run(Caller(guild=guild.id), note_membership)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.store.run(Caller(guild=guild.id), partial(note_departure, now=discord.utils.utcnow()))

    async def close(self) -> None:
        """Finishes what is in hand first."""
        self.stopping = True
        self.forecasts.stop()
        if self.in_hand:
            await asyncio.wait(self.in_hand, timeout=8)
        await super().close()
        await self.workers.close()
        await self.store.close()

    @property
    def invite_link(self) -> str:
        assert self.application_id
        needs = discord.Permissions(
            view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
        )
        return discord.utils.oauth_url(self.application_id, permissions=needs)


async def _command_failed(interaction: discord.Interaction[Any], error: app_commands.AppCommandError) -> None:
    """What went wrong before a command could make its request."""

    async def explain(_: Reply) -> None:
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            raise Refusal("That command has changed. Close Discord, open it again, and retry.")
        if isinstance(error, app_commands.TransformerError):
            raise Refusal("I cannot use one of those options. Pick it from Discord's list, and try again.")
        raise error

    await answering(interaction, explain)
