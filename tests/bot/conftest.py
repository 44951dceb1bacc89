import pytest

from bot.practice.world import open_world
from tests.bot.table import Table
from tests.dice import Loaded, Seeded


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite+aiosqlite:///{tmp_path}/hazard.db"


@pytest.fixture
async def table(database_url, caplog):
    """The real bot on a simulated server with nothing in it. An error in the log fails the test."""
    dice = Loaded(otherwise=Seeded())
    async with open_world(database_url, dice) as world:
        world.venue.add_channel("cellar")
        world.venue.add_thread("thread")
        world.venue.add_server("away")
        world.venue.add_channel("elsewhere", "away")
        yield Table(world, dice)
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"]


@pytest.fixture
async def party(table):
    """Clockwork & Chivalry, with Ann as Agnes and Bob as Barnaby: 11 Hit Points, no armour, 2 Hero Points."""
    await table.gm("/campaign start clockwork")
    for player, name in ((table.ann, "Agnes"), (table.bob, "Barnaby")):
        await player(f"/newchar name:{name} quick:true")
        await player("/character set CON 8, SIZ 13, Armour 0/0, Perception 59, Stealth 40, Hero Points 2")
    return table
