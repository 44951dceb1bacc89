"""From an interaction to the store, and back to a reply. Every command, button and form goes through here."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import aiohttp
import discord

from bot.autocomplete.suggestions import Filled, Suggester
from bot.handlers.characters.seating import seat_newcomer
from bot.handlers.live import Redraw, note_message
from bot.handlers.presses import Press
from bot.handlers.scenes import terms_at
from bot.pipeline.forecasts import Forecasts
from bot.pipeline.pace import COMMAND, HEAVY, SUGGESTION, Pace
from bot.pipeline.perform import Answer, perform, perform_unsaved
from bot.pipeline.workers import Workers
from bot.store.store import InDoubt, NotSaved, Store
from bot.store.unit_of_work import Caller, UnitOfWork
from bot.store.upkeep.steps import NeedsSteps
from bot.views.controls import offer_in, typed_in
from bot.views.lateness import Lateness
from bot.views.messages import Messages
from bot.views.reply import Reply
from rules.core.refusal import Refusal
from rules.core.report import Audience, Option, Report
from rules.core.request import Request
from rules.core.text import in_terms

log = logging.getLogger(__name__)
SUGGEST_WITHIN = 2.0  # seconds; Discord allows three, and suggestions cannot be deferred


class Host(discord.AutoShardedClient):
    store: Store
    workers: Workers
    forecasts: Forecasts
    messages: Messages
    lateness: Lateness
    pace: Pace
    stopping = False
    in_hand: set[asyncio.Task[Any]]  # what must be finished before the bot stops


Interaction = discord.Interaction[Host]


def caller_of(interaction: Interaction) -> Caller:
    user, channel, here = interaction.user, interaction.channel, interaction.channel_id or 0
    if not interaction.guild_id or (interaction.is_user_integration() and not interaction.is_guild_integration()):
        return Caller(interaction.id, user.id, user.display_name, mentioned=_mentioned(interaction))
    places = [here, getattr(channel, "category_id", None)] if not isinstance(channel, discord.Thread) else [here]
    if isinstance(channel, discord.Thread):
        places += [channel.parent_id, channel.parent and channel.parent.category_id]
        here = channel.parent_id if isinstance(channel.parent, discord.TextChannel) else here
    manages = interaction.permissions.manage_guild or interaction.permissions.administrator
    where = interaction.guild_id, interaction.channel_id or 0, tuple(place for place in places if place)
    return Caller(interaction.id, user.id, user.display_name, *where, manages, here, _mentioned(interaction))


def _mentioned(interaction: Interaction) -> dict[int, str]:
    data: Any = interaction.data
    resolved = data.get("resolved") or {}
    return {
        int(key): resolved.get("members", {}).get(key, {}).get("nick") or user.get("global_name") or user["username"]
        for key, user in resolved.get("users", {}).items()
    }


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
        await reply.defer_if_late()
        made = request if isinstance(request, Request) else await reply.wait_for(request())
        answer = await reply.wait_for(_perform(host.store, caller, reply, made))
        if answer is None:
            return
        # Nothing is awaited between the commit and these, so edits queue in the order of their commits.
        edits = [(one, host.messages.redraw(interaction, one)) for one in answer.redraws]
        try:
            await (reply.ask(*answer.form) if answer.form else _deliver(interaction, caller, reply, answer))
        finally:
            failed = [redraw for redraw, edit in edits if not await edit]
        for redraw in failed:
            await _post_anew(interaction, caller, reply, redraw)

    await answering(interaction, work)


async def _perform(store: Store, caller: Caller, reply: Reply, request: Request) -> Answer | None:
    try:
        return await store.run(caller, lambda unit: None if reply.lost else perform(unit, request))
    except NeedsSteps as big:
        return await store.run(caller, partial(perform, request=await big.steps(store)))
    except NotSaved as failure:
        if not (answer := await store.read(caller, partial(perform_unsaved, request=request))):
            raise
        log.warning("The database takes no writes, so a command only read it: %r", failure.__cause__ or failure)
        return answer


async def check(interaction: Interaction, rights: Callable[[UnitOfWork], object]) -> None:
    """Refuses before a file is fetched. The request checks again."""

    def look(unit: UnitOfWork) -> None:
        try:
            rights(unit)
        except Refusal as refusal:
            raise Refusal(in_terms(str(refusal), terms_at(unit))) from None

    await interaction.client.store.read(caller_of(interaction), look)


async def _deliver(interaction: Interaction, caller: Caller, reply: Reply, answer: Answer) -> None:
    host, report = interaction.client, answer.report
    if report.forecast:
        await host.forecasts.tell(caller.user, report, reply)
        return
    if report.later or report.chart:
        report = await reply.wait_for(host.workers.finish(report), private=report.audience is not Audience.TABLE)
    data: Any = interaction.data
    pressed, _ = offer_in(data.get("custom_id", "")) or (0, 0)
    redrawn = bool(interaction.message and any(one.message == interaction.message.id for one in answer.redraws))
    message = await reply.send(report, refused=answer.refused, used=answer.used_up.pop(pressed, None), redrawn=redrawn)
    if message and any(offer.once and offer.shown for offer in report.offers):
        host.messages.offered(interaction, message)
    for other, used in answer.used_up.items():
        await host.messages.take_off(interaction, other, used)
    if report.then:
        await reply.follow(report.then, len(report.offers))
    if report.aside:
        await reply.follow(report.aside)
    if report.shows and message and message != answer.shown_in:
        await _keep_true(interaction, caller, report, message)


async def _post_anew(interaction: Interaction, caller: Caller, reply: Reply, redraw: Redraw) -> None:
    """An interaction can always be answered, even where the bot can edit nothing."""
    if redraw.channel == caller.channel and redraw.report.shows and interaction.response.is_done():
        await _keep_true(interaction, caller, redraw.report, await reply.follow(redraw.report, redraw.first))


async def _keep_true(interaction: Interaction, caller: Caller, report: Report, message: int) -> None:
    host = interaction.client
    host.messages.posted(interaction, message, private=report.audience is not Audience.TABLE)
    try:
        if old := await host.store.run(caller, partial(note_message, key=report.shows, message=message)):
            await host.messages.remove(*old)
    except (NotSaved, InDoubt):  # what it shows is saved, and the user has been told so
        log.exception("A message will not follow what it shows")


async def refuse(interaction: Interaction, refusal: Refusal) -> None:
    await answering(interaction, lambda reply: _apologise(reply, str(refusal)))


async def answering(interaction: Interaction, work: Callable[[Reply], Awaitable[None]]) -> None:
    """Tells a user's mistake from our fault, and answers either."""
    host, task = interaction.client, asyncio.current_task()
    reply = Reply(interaction, host.messages, host.lateness)
    assert task
    host.in_hand.add(task)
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
        host.in_hand.discard(task)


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


async def suggest(interaction: Interaction, suggester: Suggester, typed: str, filled: Filled) -> list[Option]:
    def look(unit: UnitOfWork) -> list[Option]:
        try:
            seat_newcomer(unit, copies=True)
            return suggester(unit, typed, filled)
        except Refusal:
            return []

    if not interaction.client.pace.allows(interaction.user.id, SUGGESTION):
        return []
    try:
        async with asyncio.timeout(SUGGEST_WITHIN):
            return await interaction.client.store.read(caller_of(interaction), look)
    except TimeoutError:
        log.warning("The database was too slow for suggestions")
        return []
    except Exception:
        log.exception("Suggestions failed")
        return []
