"""`python -m tests.releases.keep` plays a little of every game, and keeps what that stores under this version's name.

A released version's folder is never changed.
"""

import asyncio
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path
from tomllib import loads

from bot.practice.world import open_world
from bot.store.backups import back_up
from rules.registry import GAMES
from tests.bot.table import Table
from tests.dice import Loaded, Seeded

HERE = Path(__file__).parent
RATINGS = {"clockwork": 45, "kriegsmesser": 2, "troika": 5, "zweihander": 45}
OWN_RULES = {
    "clockwork": [
        "/character set Alchemy 80, Witchcraft 80, MAG 14, Purse £900",
        "/alchemy stone 2",
        "/clockwork buy mule",
        "/condition ague",
        "/peril 1",
        "/damage 8",
    ],
    "kriegsmesser": ["/peril", "/damage 2"],
    "troika": ["/test luck", "/damage 2"],
    "zweihander": ["/peril 12", "/damage 12"],
}


@asynccontextmanager
async def table_on(database):
    dice = Loaded(otherwise=Seeded())
    async with open_world(f"sqlite:///{database}", dice) as world:
        yield Table(world, dice)


def sit_down(table, game):
    """Each game has a server of its own."""
    table.world.venue.add_server(game)
    table.world.venue.add_channel(game, game)
    return (player.at(game) for player in (table.gm, table.ann, table.bob))


async def must(player, line):
    answer = await player(line)
    assert any(embed.title for message in answer.messages for embed in message.embeds), (line, answer.text)
    return answer


async def play(table, game, folder):
    gm, ann, bob = sit_down(table, game)
    await must(gm, f"/campaign start {game}")
    await must(ann, "/newchar name:Agnes quick:true")
    await must(bob, "/newchar name:Barnaby quick:true")
    await must(gm, "/session start")
    for line in [*OWN_RULES[game], "/gear add Lucky tooth", "/condition drunk -1 for 2 hours"]:
        await must(ann, line)
    await must(gm, f"/npc add Footpad {RATINGS[game]} count:2")
    await gm.fill(await gm("/table import name:Vermin"), "1-4 Rats\n5-6 1d4 bats")
    await must(gm, "/fight start foes:Footpad")
    await must(bob, "/newchar name:Unfinished")
    await must(bob, "/damage 3")
    [character] = (await ann("/character export")).files.values()
    (folder / f"{game}-character.json").write_bytes(character)
    (folder / f"{game}-campaign.json").write_bytes((await gm("/campaign export")).files["campaign.json"])


async def keep(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        async with table_on(f"{scratch}/hazard.db") as table:
            for game in GAMES:
                await play(table, game, folder)
            await must(table.ann.at("dm"), "/macro save Cudgel dice:1d6+1")
            await back_up(table.world.bot.store.engine, folder / "database.sqlite")


if __name__ == "__main__":
    asyncio.run(keep(HERE / loads((HERE.parents[1] / "pyproject.toml").read_text())["project"]["version"]))
