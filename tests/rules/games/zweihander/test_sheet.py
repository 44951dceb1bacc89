import pytest
from pydantic import ValidationError

from rules.core.text import unmarked
from rules.games.zweihander import GAME
from rules.games.zweihander.character.equipment import Gear, Weapon
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.tiers import ADVANCE_COST, TIER_BONUS_ADVANCES, TIER_RANKS, TIER_TALENTS
from rules.requests.characters.sheet import ShowSheet
from tests.rules.games.zweihander.survivors import survivor, table_of
from tests.scenes import text


def test_ancestry_and_advances_change_the_bonus_alone():
    sheet = survivor()
    assert sheet.bonus("Combat") == 4
    sheet = survivor("Ancestry human, BB Advances 2")
    assert [sheet.bonus(name) for name in ("Combat", "Agility", "Brawn")] == [5, 3, 6]
    assert set(sheet.attributes.values()) == {45}


def test_thresholds():
    said = text(ShowSheet().play(table_of("Willpower 28, Brawn 35")))
    assert "Damage Threshold 3/9/15/21\nPeril Threshold 5/11/17/23" in said


def test_only_the_best_worn_armour_counts():
    sheet = survivor()
    sheet.kit = [Gear(name="Leather", armour=2, worn=True), Gear(name="Mail", armour=4, worn=True)]
    sheet.kit.append(Gear(name="Full plate", armour=6))
    assert sheet.damage_threshold == 8


@pytest.mark.parametrize(("load", "initiative", "movement"), [(7, 7, 6), (9, 5, 4), (30, 0, 0)])
def test_a_load_over_the_limit_slows(load, initiative, movement):
    sheet = survivor("Agility 35")
    sheet.kit = [Gear(name="Bricks", bulk=1, count=load)]
    assert (sheet.encumbrance_limit, sheet.initiative, sheet.movement) == (7, initiative, movement)


@pytest.mark.parametrize(("candles", "purse", "weight"), [(8, "999 gc", 0), (9, "0", 1), (0, "998 gc 1 ss 1 bp", 1)])
def test_nine_small_items_or_a_thousand_coins_weigh_one(candles, purse, weight):
    sheet = survivor(f"Purse {purse}")
    sheet.kit = [Gear(name="Candle", bulk=1 / 9) for _ in range(candles)]
    assert sheet.encumbrance == weight


@pytest.mark.parametrize("typed", ["2 gc 3 ss 5 bp", "2GC, 3ss, 5bp", "2 gold crowns 3 shillings and 5 brass pennies"])
def test_money(typed):
    assert GAME.currency.read(typed) == 521
    assert unmarked(GAME.currency.show(521)) == "2 gc 3 ss 5 bp"


def test_what_whole_tiers_cost():
    advances = 1 + TIER_RANKS + TIER_BONUS_ADVANCES + TIER_TALENTS
    assert [advances * cost for cost in ADVANCE_COST.values()] == [2100, 4200, 6300]


@pytest.mark.parametrize(
    "broken",
    [
        {"attributes": {"Combat": 45}},
        {"ranks": {"Juggling": 1}},
        {"ranks": {"Charm": 4}},
        {"damage": 6},
        {"focuses": [{"skill": "Juggling", "name": "Knives"}]},
        {"professions": ["A", "B", "C", "D"]},
    ],
)
def test_a_sheet_out_of_bounds_does_not_load(broken):
    with pytest.raises(ValidationError):
        Survivor.model_validate(survivor().model_dump() | broken)


def test_the_pages():
    table = table_of("Ancestry Elf, Profession Pedlar, Smuggler, Archetype Knave, Stealth 2, Talent Light step, RP 50")
    table.mine.sheet.kit = [Gear(name="Dagger", bulk=1, weapon=Weapon(qualities=["Finesse"]))]
    pages = {page: text(ShowSheet(page=page).play(table)) for page in ("Overview", "Skills", "Career", "Kit")}
    assert "Elf Smuggler, Knave, Intermediate tier" in pages["Overview"]
    assert "Agility 45 (AB 5)" in pages["Overview"]
    assert "Skulduggery 45% (flips), Stealth 65% (2 ranks)" in pages["Skills"]
    assert "Pedlar, then Smuggler\nReward Points: 50\nTalents\nLight step" in pages["Career"]
    assert "Dagger: Simple Melee, AB + 1d6, Finesse" in pages["Kit"]
    assert "Encumbrance: 1/6" in pages["Kit"]


def test_a_copy_for_another_table_is_unhurt():
    sheet = survivor("Damage 5, Peril 3, Injury Serious (Rib), Bleeding 2, Charm 1")
    GAME.sheets.refresh(sheet)
    assert sheet == survivor("Charm 1")
