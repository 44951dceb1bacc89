"""From an interaction to the store, and back to a reply. Every command, button and form goes through here."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.errands.perform import Answer, perform
from bot.errands.seating import seat_newcomer
from bot.errands.suggestions import Suggester
from bot.errands.taking import Press
from bot.errands.trackers import note_tracker
from bot.pace import COMMAND, HEAVY, SUGGESTION, Pace
from bot.store.changes import Changes
from bot.store.store import InDoubt, NotSaved, Store
from bot.store.visit import Caller, Visit
from bot.views.controls import choices_of, offer_in, typed_in
from bot.views.reply import Reply
from bot.views.trackers import Trackers
from bot.workers import Workers
from rules.refusal import Refusal
from rules.report import Audience, Option, Report
from rules.request import Request

log = logging.getLogger(__name__)


class Host(discord.AutoShardedClient):
    store: Store
    workers: Workers
    trackers: Trackers
    pace: Pace
    stopping = False
    in_hand: set[asyncio.Task[Any]]  # what must be finished before the bot stops


Interaction = discord.Interaction[Host]


def caller_of(interaction: Interaction) -> Caller:
    user, channel = interaction.user, interaction.channel
    if not interaction.guild_id or (interaction.is_user_integration() and not interaction.is_guild_integration()):
        return Caller(interaction.id, user.id, user.display_name)
    if isinstance(channel, discord.Thread):
        places = (channel.parent_id, channel.parent and channel.parent.category_id)
    else:
        places = (interaction.channel_id or 0, getattr(channel, "category_id", None))
    manages = interaction.permissions.manage_guild or interaction.permissions.administrator
    where = interaction.guild_id, interaction.channel_id or 0, tuple(place for place in places if place)
    return Caller(interaction.id, user.id, user.display_name, *where, manages)


async def play(
    interaction: Interaction, request: Request | Callable[[], Awaitable[Request]], *, heavy: bool = False
) -> None:
    """A request that takes time to make, such as from a file, is made within the same deadline."""

    async def work(reply: Reply) -> None:
        host, caller = interaction.client, caller_of(interaction)
        if host.stopping:
            raise Refusal("I am restarting, so that was not done. Try again in a moment.")
        if not host.pace.allows(caller.user, COMMAND if isinstance(request, Request) and not heavy else HEAVY):
            raise Refusal("You are going faster than I allow, so that was not done. Wait a few seconds.")
        made = request if isinstance(request, Request) else await reply.wait_for(request())
        answer = await reply.wait_for(host.store.run(caller, partial(perform, request=made)))
        if answer is None:
            return
        redrawing = [
            asyncio.create_task(host.trackers.redraw(one.channel, one.message, one.report)) for one in answer.redraws
        ]
        try:
            await (reply.ask(*answer.form) if answer.form else _deliver(host, caller, reply, answer))
        finally:
            for task in redrawing:
                await task

    await answering(interaction, work)


async def _deliver(host: Host, caller: Caller, reply: Reply, answer: Answer) -> None:
    report = answer.report
    if report.later or report.chart:
        report = await reply.wait_for(host.workers.finish(report), private=report.audience is not Audience.TABLE)
    message = await reply.send(report, refused=answer.refused, closed=answer.closed)
    if report.aside:
        await reply.send_aside(report.aside)
    if report.tracker and message:
        try:
            if old := await host.store.run(caller, partial(note_tracker, message=message)):
                await host.trackers.remove(caller.channel, old)
        except (NotSaved, InDoubt):  # the fight itself is saved, and the user has been told so
            log.exception("A tracker will not follow its fight; /fight show posts a new one")


async def answering(interaction: Interaction, work: Callable[[Reply], Awaitable[None]]) -> None:
    """Tells a user's mistake from our fault, and answers either."""
    reply, task = Reply(interaction), asyncio.current_task()
    assert task
    interaction.client.in_hand.add(task)
    try:
        try:
            await work(reply)
        except Refusal as refusal:
            await _apologise(reply, str(refusal))
        except (discord.HTTPException, aiohttp.ClientError):
            raise
        except InDoubt:
            log.exception("The database was lost during a commit")
            await _apologise(
                reply, "I lost my records while saving that, so it may not be saved. Check /log before you repeat it."
            )
        except NotSaved:
            log.exception("The database failed")
            await _apologise(reply, "That was not saved: I cannot reach my records just now. Try again in a moment.")
        except Exception:
            log.exception("A command failed")
            await _apologise(reply, "Something went wrong on my side, and it has been logged. /log shows what stands.")
    except (discord.HTTPException, aiohttp.ClientError) as error:
        log.warning("Discord did not take a reply; any result is in /log: %s", error)
    finally:
        interaction.client.in_hand.discard(task)


async def _apologise(reply: Reply, text: str) -> None:
    await reply.send(Report("", [text], audience=Audience.PRIVATE), refused=True)


async def press(interaction: Interaction) -> None:
    """A button, a menu or a submitted form."""
    data: Any = interaction.data
    reply, place = offer_in(data["custom_id"]) or (0, 0)
    submitted = interaction.type is discord.InteractionType.modal_submit
    await play(
        interaction, Press(reply=reply, place=place, values=typed_in(data) if submitted else data.get("values") or None)
    )


def suggesting(
    suggester: Suggester,
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    async def autocomplete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        filled = {name: value for name, value in interaction.namespace if isinstance(value, str)}

        def look(visit: Visit) -> list[Option]:
            try:
                seat_newcomer(visit, copies=True)
                return suggester(visit, typed[:300], filled)
            except Refusal:
                return []
            finally:
                visit.changes = Changes()  # looking saves nothing

        if not interaction.client.pace.allows(interaction.user.id, SUGGESTION):
            return []
        try:
            return choices_of(await interaction.client.store.run(caller_of(interaction), look))
        except Exception:
            log.exception("Suggestions failed")
            return []

    return autocomplete
