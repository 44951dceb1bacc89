import pytest

from rules.core.conditions import has
from rules.core.refusal import Refusal
from rules.games.clockwork.combat.attack.fumbles import FUMBLES
from tests.dice import Seeded
from tests.rules.games.clockwork.combat.duels import Duel, armed
from tests.scenes import character, text

WEAPONS = {
    "Close Combat": "Rapier",
    "Gun Combat": "Flintlock Pistol",
    "Ranged Combat": "Crossbow",
    "Natural Weapon": "Unarmed",
}


@pytest.mark.parametrize(("table", "weapon"), WEAPONS.items())
def test_every_row_takes_effect_and_a_hero_point_takes_it_back(table, weapon):
    assert [face for row in FUMBLES[table] for face in range(row.low, row.high + 1)] == list(range(1, 21))
    for row in FUMBLES[table]:
        plain, duel = (Duel(armed("Rapier", "Flintlock Pistol", "Crossbow")) for _ in range(2))
        plain.attack(weapon=weapon, d100=[99])
        duel.table.dice.otherwise = Seeded()
        fumbled = duel.attack(weapon=weapon, d100=[100], d20=[row.low])
        assert row.name in text(fumbled)
        assert (duel.ann, duel.fight) != (plain.ann, plain.fight)
        duel.play(next(offer for offer in fumbled.offers if offer.coin == "reroll").request, d100=[99])
        plain.ann.coins -= 1
        assert (duel.ann, duel.fight) == (plain.ann, plain.fight)


def test_lost_actions_take_the_reaction_and_then_the_turn():
    duel = Duel()
    duel.attack(d100=[100], d20=[7], d3=[2])
    duel.attack(by="Dick", d100=[20], d8=[1])
    assert "costs Ann this turn's Combat Action" in duel.next_round()
    with pytest.raises(Refusal, match="lost to a fumble"):
        duel.attack()
    assert "fumble" not in duel.next_round()


def test_a_broken_weapon_stays_broken_until_it_is_mended():
    duel = Duel()
    report = duel.attack("all-out", d100=[100], d20=[15])
    assert ("rest of the attack is lost" in text(report), duel.ann.kit[0].shown) == (True, "Rapier (broken)")
    with pytest.raises(Refusal, match="is broken"):
        duel.attack(weapon="rapier")
    duel.act("repair rapier")
    assert duel.ann.kit[0].shown == "Rapier"


def test_a_gun_explodes_for_its_full_damage():
    duel = Duel(armed("Flintlock Pistol"))
    duel.attack(d100=[100], d20=[19], d10=[1])
    assert (duel.ann.damage, duel.ann.kit) == (8, [])


def test_a_jam_takes_three_rounds_and_a_test():
    duel = Duel(armed("Flintlock Duelling Pistol"))
    duel.attack(d100=[100], d20=[7])
    for dice in ({}, {}, {"d100": [51]}, {"d100": [50]}):
        assert "jammed" in duel.tracker
        duel.next_round()
        duel.act("reload", **dice)
    assert "Pistol loaded" in duel.tracker


def test_a_hang_fire_goes_off_later():
    duel = Duel(armed("Flintlock Pistol"))
    duel.attack(d100=[100], d20=[10], d3=[2])
    assert ["goes off" in duel.next_round() for _ in range(3)] == [False, True, False]


def test_a_numb_limb_waits_for_resilience():
    duel = Duel(armed())
    duel.attack(d100=[100], d20=[4])
    duel.next_round(d100=[90])
    with pytest.raises(Refusal, match="numb"):
        duel.attack()
    assert "Feeling comes back" in duel.next_round(d100=[10])


def test_the_ally_who_is_hit_is_chosen_once():
    bob = character(armed(), "Bob", 2)
    duel = Duel(None, None, bob)
    fumbled = duel.attack(d100=[100], d20=[13])
    duel.press(fumbled, "Hit Bob", d8=[4])
    with pytest.raises(Refusal, match="settled already"):
        duel.press(fumbled, "Hit Ann")
    assert (bob.sheet.damage, duel.ann.damage) == (4, 0)


def test_a_fumbled_parry_takes_the_blow_and_rolls_on_the_table():
    duel = Duel()
    duel.press(duel.attack(d100=[20]), "Parry", d100=[100], d8=[2], d20=[10])
    assert (duel.dick.damage, has(duel.dick, "Prone")) == (2, True)


@pytest.mark.parametrize("armour", [0, 1, 2])
def test_full_damage_to_itself_does_not_tell_an_npcs_armour(armour):
    duel = Duel(dick=armed(coins=0, armour=armour))
    told = text(duel.attack(weapon="unarmed", by="Dick", d100=[100], d20=[15]))
    assert ("Dick takes 3 damage before armour" in told, duel.dick.damage) == (True, 3 - armour)
