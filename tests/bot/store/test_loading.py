"""A command loads the characters that it needs, and no others."""

import pytest

from bot.store import unit_of_work


@pytest.fixture
async def crowd(party):
    await party.gm("/npc add wolf count:8")
    await party.gm("/fight start foes:Wolf 1")
    return party


@pytest.fixture
def loaded(crowd, monkeypatch):
    """The names of the rows fetched from now on, and whether each came with its sheet."""
    found, fetch = set(), unit_of_work._rows

    def noting(*query):
        rows = fetch(*query)
        found.update((row["name"], "sheet" in row) for row in rows if "retired" in row)
        return rows

    monkeypatch.setattr(unit_of_work, "_rows", noting)
    return found


@pytest.mark.parametrize("line", ["/roll 2d6", "/test perception", "/damage 1", "/attack wolf 1"])
async def test_common_commands_load_nobody_outside_the_fight(crowd, loaded, line):
    assert not (await crowd.ann(line)).private
    assert {name for name, _ in loaded} == {"Agnes", "Barnaby", "Wolf 1"}


async def test_naming_another_loads_their_sheet_alone_and_saves_it(crowd, loaded):
    before = await crowd.gm.sees("/sheet Wolf 7")
    await crowd.gm("/damage 6 character:Wolf 7")
    assert {name for name, whole in loaded if whole} == {"Agnes", "Barnaby", "Wolf 1", "Wolf 7"}
    assert await crowd.gm.sees("/sheet Wolf 7") != before
    await crowd.gm("/undo")
    assert await crowd.gm.sees("/sheet Wolf 7") == before


async def test_part_of_a_fighters_name_loads_nobody_outside_the_fight(crowd, loaded):
    assert "Wolf 1" in (await crowd.ann("/attack wol")).text
    assert {name for name, _ in loaded} == {"Agnes", "Barnaby", "Wolf 1"}


async def test_the_whole_name_of_one_outside_the_fight_beats_part_of_a_fighters(crowd):
    await crowd.gm("/npc add WÖL 40")
    await crowd.gm("/npc add Wölfin 40")
    await crowd.gm("/fight join Wölfin")
    assert "against WÖL" in (await crowd.ann("/attack wöl", d100=[99])).text
