import pytest

from rules.core.refusal import Refusal
from rules.core.time import DAY
from rules.games.clockwork.character.stores import Potion
from rules.games.clockwork.lists.equipment import wares
from rules.games.clockwork.lists.spells import find_spell
from rules.requests.characters.hazards import Rest
from tests.rules.games.clockwork.alchemy.workroom import SHILLING, Workroom, conditions
from tests.scenes import GM, text

HEALING, BOLT = "For to Bring the Touch of Healing", "For to Conjure a Bolt from the Blue"


def brewer():
    room = Workroom(HEALING, BOLT, stones=[10])
    room.ann.stores.substrate = 2
    return room


def carrying(name, magnitude, **fields):
    room = Workroom()
    room.ann.stores.potions.append(Potion(name=find_spell("alchemy", name).name, magnitude=magnitude, **fields))
    return room


@pytest.mark.parametrize(
    ("dice", "jacks", "left"),
    [({"d100": [60]}, 5, {}), ({"d100": [61]}, 0, {}), ({"d100": [100], "d6": [4]}, 0, {"Noxious Vapours": 4 * DAY})],
)
def test_substrate_comes_five_jacks_at_a_time(dice, jacks, left):
    room = Workroom()
    room("substrate", **dice)
    assert (room.ann.stores.substrate, room.ann.purse, conditions(room.ann)) == (jacks, 195 * SHILLING, left)


@pytest.mark.parametrize(("roll", "stone", "made"), [(40, 7, 1), (6, 9, 1), (61, 9, 0)])
def test_a_potion_costs_what_the_spell_would(roll, stone, made):
    room = brewer()
    room.ann.damage = 5
    room("brew a potion of healing 3", d100=[roll])
    stores = room.ann.stores
    assert (room.ann.stones, len(stores.potions), stores.substrate, room.ann.damage) == ([stone], made, 1, 5)
    assert room.ann.purse == (200 - made) * SHILLING


def test_a_jack_in_the_kit_is_used_first():
    room = brewer()
    room.ann.kit.append(wares()["Jack"].gear())
    room("potion bolt, earthenware", d100=[40])
    assert (room.ann.kit, room.ann.purse, room.ann.stores.potions[0].glass) == ([], 200 * SHILLING, False)


@pytest.mark.parametrize(("typed", "cause"), [("potion fear", "does not know"), ("potion heal 11", "best Stone")])
def test_a_potion_needs_the_spell_and_the_stone(typed, cause):
    with pytest.raises(Refusal, match=cause):
        brewer()(typed)


def test_a_potion_needs_substrate():
    with pytest.raises(Refusal, match="no substrate"):
        Workroom(BOLT, stones=[10])("potion bolt")


def test_a_reroll_gives_back_the_point_that_was_lost():
    room = brewer()
    room.press(room("potion bolt", d100=[90]), "Hero Point", d100=[40])
    assert (room.ann.stones, room.ann.stores.substrate, len(room.ann.stores.potions)) == ([7], 1, 1)


def test_a_fumble_can_bottle_the_wrong_spell_unseen():
    room = brewer()
    room.ann.set_rating("Elemental Casting (Earth)", 40)
    for element in ("Air", "Fire", "Water"):
        del room.ann.skills[f"Elemental Casting ({element})"]
    assert "Bolt" not in text(room("potion healing", d100=[100, 90], d6=[1])) + text(room(""))
    assert f"is really {BOLT}" in text(room("", user=GM))
    assert "Bolt" not in room.ann.stores.model_dump_json()
    room.press(room("drink"), "Take it", d6=[1, 1, 1])
    assert (room.ann.damage, room.scene.campaign.secrets) == (4, [])


def test_a_wrong_spell_on_an_older_sheet_still_tells():
    room = carrying(HEALING, 3)
    room.ann.stores.potions[0].truly = BOLT
    assert BOLT not in room.ann.for_player().model_dump_json()
    assert f"proves to be {BOLT}" in text(room("drink"))


def test_anyone_can_be_given_a_potion_and_drink_it():
    room = carrying(HEALING, 3)
    room.bob.damage = 5
    room("give healing to Bob")
    room("drink", user=2)
    assert (room.bob.damage, room.bob.stores.potions, room.ann.stores.potions) == (2, [], [])


def test_potions_of_one_spell_are_told_apart_by_magnitude():
    room = carrying(HEALING, 3)
    room.bob.damage = 5
    room("add touch of healing 2")
    with pytest.raises(Refusal, match="Which one"):
        room("rub healing on Bob")
    room("rub healing 2", target="Bob")
    assert (room.bob.damage, [potion.magnitude for potion in room.ann.stores.potions]) == (3, [3])


def test_only_a_touch_spell_is_rubbed_on():
    with pytest.raises(Refusal, match="no Touch spell"):
        carrying(BOLT, 3)("rub bolt on Bob")


def test_a_thrown_potion_is_resisted_like_the_spell():
    room = carrying(BOLT, 3)
    room.press(room("throw bolt at Bob -10", d100=[30]), "Take it", user=2, d6=[1, 2, 2])
    assert room.bob.damage == 5


def test_a_miss_wastes_it_unless_rerolled():
    room = carrying(BOLT, 3)
    report = room("throw at Bob", d100=[41])
    assert not room.ann.stores.potions
    assert "Bob may resist" in text(room.press(report, "Hero Point", d100=[40]))


def test_earthenware_stays_whole_one_time_in_five():
    assert "may resist" in text(carrying(BOLT, 3, glass=False)("throw at Bob", d100=[40, 21]))
    room = carrying(BOLT, 3, glass=False)
    room.press(room("throw at Bob", d100=[40, 20]), "Pick it up", user=2)
    assert room.bob.stores.potions[0].name == BOLT


def test_pouring_enchants_a_weapon():
    room = carrying("sharpen a blade", 2)
    room.ann.kit += [wares()["Dagger"].gear(), wares()["Rapier"].gear()]
    room("pour sharpen on my rapier")
    assert (room.ann.enchantments[0].edge.weapon, room.ann.enchantments[0].edge.hit) == ("Rapier", 20)


def test_an_open_potion_loses_a_point_a_week():
    room = carrying(HEALING, 3)
    room.play(Rest(time="30 days"))
    room("open")
    room.play(Rest(time="6 days"))
    room.play(Rest(time="8 days"))
    assert room.ann.stores.potions[0].magnitude == 1
    assert "spoiled" in text(room.play(Rest(time="7 days")))
    assert not room.ann.stores.potions


def test_one_weakened_below_its_spell_does_nothing():
    room = carrying(BOLT, 2, aired=0)
    room("seal")
    assert "does nothing" in text(room("drink at Bob"))


@pytest.mark.parametrize("typed", ["make a healing potion", "brew healing potion", "potion of healing"])
def test_the_word_potion_may_come_last(typed):
    room = Workroom("touch of healing", stones=[6])
    room.ann.stores.substrate = 1
    room(typed, d100=[40])
    assert [potion.name for potion in room.ann.stores.potions] == ["For to Bring the Touch of Healing"]


def test_a_harmful_potion_is_not_turned_on_its_drinker_unasked():
    room = Workroom()
    room("add bolt from the blue")
    kept = list(room.ann.stores.potions)
    with pytest.raises(Refusal, match="at whom") as asked:
        room("drink")
    room.ann.stores.potions = kept  # as the store would, after a refusal
    assert "Bob may resist" in text(room.press(asked.value, "At whom", room.scene.cast[1].id))


def test_a_found_potion_of_healing_is_the_touch_of_healing():
    assert "Touch of Healing (3)" in text(Workroom()("add healing 3"))
