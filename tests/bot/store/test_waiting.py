"""Nobody holds up anyone else. A wait that must end has a generous timeout, only so that a fault cannot hang."""

import asyncio
import os
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import text

from bot.store import waiting
from bot.store.database.engine import lock
from bot.store.store import NotSaved
from bot.store.unit_of_work import Caller
from rules.requests.characters.harm import Damage
from tests.bot.store.stores import ask, sheet
from tests.scenes import text as shown

needs_server = pytest.mark.skipif("TEST_DATABASE_URL" not in os.environ, reason="needs TEST_DATABASE_URL")
SERVER = "SELECT pg_advisory_xact_lock_shared(0), pg_advisory_xact_lock(1)"
PLAYER = "SELECT pg_advisory_xact_lock_shared(0), pg_advisory_xact_lock(1001)"
ROW = "SELECT id FROM characters WHERE player = 1001 FOR UPDATE"


@asynccontextmanager
async def held(store, statement=None):
    """As another process would. With no statement, every writer is kept out."""
    async with store.engine.begin() as connection, asyncio.timeout(8):
        await (connection.execute(text(statement)) if statement else connection.run_sync(lock))
        yield


@needs_server
@pytest.mark.parametrize("statement", [SERVER, PLAYER, ROW])
async def test_a_held_lock_stalls_no_other_server_and_its_own_commands_keep_their_order(store, statement):
    async with held(store, statement):
        asked = [ask(store, Damage(amount=amount)) for amount in "123"]
        for _ in range(3):
            await ask(store, Damage(amount="1"), 2)
        assert not any(one.done() for one in asked)
        asked.append(ask(store, Damage(amount="4")))
    for one, left in zip(asked, (17, 15, 12, 8), strict=True):
        assert f"→ {left}/18" in shown((await one).report)
    assert "15/18" in await sheet(store, 2)


@needs_server
async def test_work_that_needs_every_server_waits_without_stalling_them(store):
    async with held(store, SERVER):
        everything = store.run(Caller(user=7), lambda unit: unit.require_everything() or "done")
        for _ in range(3):
            await ask(store, Damage(amount="1"), 2)
        assert not everything.done()
    assert await everything == "done"


@needs_server
async def test_a_lock_that_is_never_given_up_refuses_the_command(store, monkeypatch):
    monkeypatch.setattr("bot.store.store.PATIENCE", 0)
    async with held(store, SERVER):
        with pytest.raises(NotSaved):
            await ask(store, Damage(amount="1"))
    assert "18/18" in await sheet(store)


async def test_suggestions_wait_for_no_writer(party):
    async with held(party.world.bot.store):
        writer = party.world.bot.store.run(Caller(user=7), lambda unit: "done")
        await asyncio.sleep(0)
        assert "Perception" in (await party.ann.suggest("/test percep"))[0]
        assert not writer.done()
    assert await writer == "done"


async def test_suggestions_give_up_at_their_deadline(party, monkeypatch):
    monkeypatch.setattr("bot.pipeline.play.SUGGEST_WITHIN", 0)
    monkeypatch.setattr(party.world.bot.store, "read", lambda caller, work: asyncio.Future())
    assert await party.ann.suggest("/test percep") == []


@pytest.mark.parametrize(("first", "batches"), [(1, [1, 1, 1]), (2, [2, 2])])
async def test_only_after_a_batch_of_several_does_the_next_gather(monkeypatch, first, batches):
    settled, gathered = [], asyncio.Event()

    async def settle(batch):
        settled.append(len(batch))
        for job in batch:
            job.finish()

    async def gather(_):
        await gathered.wait()

    monkeypatch.setattr(waiting.asyncio, "sleep", gather)
    queue = waiting.JobQueue(settle, 1)
    await asyncio.gather(*(queue.add(Caller(guild=guild + 1), print) for guild in range(first)))
    for guild in (8, 9):
        done = queue.add(Caller(guild=guild), print)
        await asyncio.wait([done], timeout=0.01)
    gathered.set()
    await queue.emptied()
    assert settled == batches
