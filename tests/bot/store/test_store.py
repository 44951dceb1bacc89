import asyncio
import subprocess
import sys
from types import NoneType
from typing import get_args, get_type_hints

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from pydantic import BaseModel

from bot.handlers.presses import SpendCoin
from bot.store.schema import journal_words, ledger, metadata
from bot.store.store import NotSaved
from bot.store.unit_of_work import Caller
from rules.engine.testing.wording import Wording
from rules.requests.characters.harm import Damage
from rules.requests.rolls.testing import RollTest
from tests.bot.store.stores import ask, interactions, sheet


async def test_simultaneous_commands_lose_no_update(store):
    await asyncio.gather(*(ask(store, Damage(amount="1"), server) for server in (1, 2) * 10))
    assert "8/18" in await sheet(store, 1)
    assert "8/18" in await sheet(store, 2)


async def test_a_coin_is_never_spent_twice(store):
    store.dice.load(d100=[99] * 7)
    await ask(store, RollTest(wording=Wording(phrase="dodge")))
    answers = await asyncio.gather(*(ask(store, SpendCoin()) for _ in range(6)))
    assert [answer.refused for answer in answers] == [False, False, True, True, True, True]


async def test_an_interaction_delivered_twice_is_applied_once(store):
    answers = await asyncio.gather(*(ask(store, Damage(amount="1"), interaction=10**15) for _ in range(2)))
    assert answers[1] is None
    assert "17/18" in await sheet(store)


async def test_a_write_that_fails_leaves_the_others_of_its_commit_whole(store):
    broken = store.run(Caller(next(interactions), 7), lambda unit: unit.changes.insert(ledger, {"version": 1}))
    await ask(store, Damage(amount="1"))
    with pytest.raises(NotSaved):
        await broken
    assert "17/18" in await sheet(store)


async def test_the_migrations_build_the_tables_that_the_code_uses(store):
    async with store.engine.connect() as connection:
        assert await connection.run_sync(lambda c: compare_metadata(MigrationContext.configure(c), metadata)) == []


@pytest.mark.parametrize("table", [one for one in metadata.sorted_tables if one is not journal_words], ids=str)
def test_the_type_of_a_row_has_its_tables_columns(table):
    [row] = get_args(table.__orig_class__)
    nullable = {name: NoneType in get_args(kind) for name, kind in get_type_hints(row).items()}
    assert nullable == {column.name: column.nullable for column in table.c}


def test_no_model_needs_the_attribute_hook_that_is_taken_from_pydantic():
    models = [BaseModel]
    for model in models:
        models += model.__subclasses__()
    ours = [model for model in models if model.__module__.startswith(("rules.", "bot."))]
    assert len(ours) > 100
    assert not [one for one in ours if one.__private_attributes__ or one.model_config.get("extra") == "allow"]


def test_the_bot_starts_without_the_libraries_that_it_seldom_or_never_needs():
    started = "import sys, bot.cli; bot.cli.Hazard('sqlite:///unused.db'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", started], capture_output=True, text=True, check=True).stdout.split()
    assert not {"sqlalchemy.orm", "alembic", "matplotlib", "PIL", "asyncpg"}.intersection(loaded)
    assert not [name for name in loaded if name.startswith("rules.") and name.endswith((".importer", "tables.reading"))]
