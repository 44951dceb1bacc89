import pytest

from rules.core.conditions import has
from rules.core.refusal import Refusal
from rules.core.time import DAY
from rules.games.clockwork.hazards.healing.brewing import PRICE
from rules.requests.characters.gear import ChangeGear
from rules.requests.characters.harm import Damage, Heal
from tests.rules.games.clockwork.hazards.sickroom import LOST, Sickroom
from tests.scenes import text


def test_first_aid_is_once_for_each_injury():
    room = Sickroom("Serious Ribs", damage=8)
    room.tend("first aid", d100=[60], d6=[2])
    assert (room.ann.damage, len(room.ann.wounds)) == (6, 1)
    room.play(Heal(amount="2"))
    with pytest.raises(Refusal, match="already had First Aid"):
        room.tend("first aid")
    room.play(Damage(amount="2"))
    room.tend("first aid", d100=[60], d6=[6])
    assert room.ann.wounds == []


def test_first_aid_on_oneself():
    room = Sickroom(damage=3)
    report = room.play(Heal(amount="First-Aid"), d100=[31])
    assert "First Aid 40, On oneself -10 = 30%" in text(report)
    room.press(report, "Hero Point", d100=[30], d6=[2])
    assert room.ann.damage == 1


def test_a_second_try_saves_a_life_but_heals_nothing():
    room = Sickroom("Grave Face", damage=25)
    room.suffer("unconscious")
    room.tend("first aid", d100=[90])
    room.tend("first aid", d100=[10])
    assert (room.ann.damage, room.ann.wounds[0].tended, has(room.ann, "Unconscious")) == (25, True, False)
    room.rest("1 hour")


@pytest.mark.parametrize(("words", "chance"), [("", 60), ("no kit", 35), ("Wrong Kit", 10), ("hard, +10", 30)])
def test_healing_mends_a_serious_wound(words, chance):
    room = Sickroom("Serious Ribs", damage=8)
    report = room.play(Heal(amount=f"healing Ann {words}"), user=2, d100=[chance], d6=[1])
    assert f" {chance}% chance" in text(report)
    assert (room.ann.damage, room.ann.wounds, report.who) == (7, [], "Bob tends Ann")


def test_healing_lifts_a_grave_wound_to_zero_and_a_die():
    room = Sickroom("Grave Face", damage=20)
    room.tend("healing", d100=[60], d6=[4])
    assert (room.ann.hit_points, room.ann.score("DEX")) == (4, 11)


def test_healing_needs_training_and_readable_words():
    room = Sickroom("Serious Ribs", damage=8)
    with pytest.raises(Refusal, match="not trained"):
        room.play(Heal(amount="healing"))
    with pytest.raises(Refusal, match="cannot read"):
        room.tend("healing with leeches")


def test_fatigue_is_eased_once_a_day_and_never_past_winded():
    room = Sickroom(fatigue=3)
    room.tend("ease fatigue", d100=[10])
    with pytest.raises(Refusal, match="treated today"):
        room.tend("ease fatigue")
    room.tend("ease fatigue again", d100=[10])
    with pytest.raises(Refusal, match="Winded"):
        room.tend("ease fatigue again")


def poisoned():
    room = Sickroom()
    room.suffer("hemlock heavy", d100=LOST, d20=[20])
    return room


def test_healing_earns_a_second_test_against_poison():
    room = poisoned()
    report = room.tend("cure poison", d100=[60, 47, 20])
    assert "Resilience 40, Healing +6 = 46%" in text(report)
    with pytest.raises(Refusal, match="already"):
        room.tend("cure poison")
    room.press(report, "Resilience", d100=[46])
    assert (room.ann.ailments, room.ann.coins, room.bob.coins) == ([], 1, 2)


def test_emetics():
    room = poisoned()
    room.tend("emetic", d100=[100], d4=[3])
    assert room.ann.damage == 3
    room.tend("emetic", d100=[6, 70, 20])
    assert room.ann.ailments == []


def test_an_antidote_is_made_and_used():
    room = poisoned()
    report = room.play(Heal(amount="make antidote to hemlock"), user=2, d100=[4])
    assert "Not their trade -20 = 40%" in text(report)
    room.tend("antidote hemlock")
    assert (room.ann.ailments, room.bob.purse) == ([], 1000 - PRICE)
    assert [(item.name, item.count) for item in room.bob.kit[1:]] == [("Antidote to Hemlock", 1)]
    with pytest.raises(Refusal, match="no antidote"):
        room.play(Heal(amount="make antidote cyanide"), user=2)


def test_an_antidote_does_not_join_a_thing_that_only_has_its_name():
    room = poisoned()
    room.play(ChangeGear(what="add Antidote to Hemlock", like="small sack"), user=2)
    room.play(Heal(amount="make antidote to hemlock"), user=2, d100=[30])
    assert "One dose leaves the kit" in text(room.tend("antidote hemlock"))
    assert [(item.name, item.count) for item in room.bob.kit[1:]] == [("Antidote to Hemlock", 1)]


def test_a_healers_kit_serves_under_any_name():
    room = poisoned()
    room.bob.kit = []
    room.play(ChangeGear(what="add Granny's basket", like="herbal healer's kit"), user=2)
    assert "No Kit" not in text(room.tend("cure poison", d100=[80]))


def test_a_fumbled_poison_is_taken_by_its_maker():
    room = Sickroom()
    report = room.play(
        Heal(amount="make poison monkshood heavy foraged"), user=2, d100=[10, 100, *LOST], d4=[2], d10=[5]
    )
    assert [one.name for one in room.bob.ailments] == ["Monkshood"]
    room.press(report, "Healing", user=2, d100=[30])
    assert (room.bob.ailments, room.bob.purse, room.bob.kit[1].name) == ([], 1000, "Monkshood (heavy)")


def test_healing_helps_the_next_test_against_a_disease():
    room = Sickroom()
    room.suffer("ague", d100=LOST, d20=[1])
    room.rest("1 hour", d20=[1])
    assert "Herbal physic +20 = 80%" in text(room.tend("cure disease", d100=[80]))
    assert "Healing +6, Ague halves -20 = 26%" in text(room.rest("1 hour", d100=[26, 20], d20=[1]))


@pytest.mark.parametrize(
    ("school", "days", "dice", "dead"),
    [
        ("Herbal", 8, {}, False),
        ("Galenic", 4, {"d100": [20, 99], "d8": [1]}, False),
        ("Paracelsan", 4, {"d100": [20, 99, 90], "d8": [1]}, True),
    ],
)
def test_the_three_cures_for_gaol_fever(school, days, dice, dead):
    room = Sickroom()
    room.bob.set_rating(f"Healing ({school})", 100)
    room.suffer("gaol fever", d100=LOST, d8=[1])
    room.rest("7 days", d8=[2])
    room.tend("cure disease", d100=[50])
    assert room.ann.ailments[0].left == days * DAY
    room.rest("30 days", **dice)
    assert (room.ann.ailments, room.ann.dead) == ([], dead)


def test_a_humour_is_eased_for_a_week_and_a_curse_not_at_all():
    room = Sickroom()
    room.suffer("melancholy")
    room.tend("healing", d100=[50])
    assert "eased" in text(room.rest("6 days"))
    assert "low in spirits" in text(room.rest("1 day"))
    room.suffer("king's evil 5", d100=LOST, d6=[1])
    with pytest.raises(Refusal, match="Only magick"):
        room.tend("cure disease kings evil")


@pytest.mark.parametrize("typed", ["healing no kit Kit", "healing Kit, no kit", "healing on Kit with no kit"])
def test_the_patient_is_named_among_other_words(typed):
    room = Sickroom("Serious Ribs", damage=8)
    room.scene.cast[0].name = "Kit"
    report = room.play(Heal(amount=typed), user=2, d100=[90])
    assert (report.who, "No Kit -25" in text(report)) == ("Bob tends Kit", True)


def test_nobody_brews_with_anothers_hands():
    room = Sickroom()
    with pytest.raises(Refusal, match="not your character"):
        room.play(Heal(amount="make antidote hemlock", character="Bob"))
    assert room.bob.purse == 1000
