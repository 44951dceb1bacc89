import pytest

from rules.core.refusal import Refusal
from rules.games.zweihander.character.equipment import Gear
from rules.requests.characters.gear import ChangeGear
from rules.requests.characters.harm import Heal
from rules.requests.characters.hazards import Rest
from tests.rules.games.zweihander.survivors import bandit, bob, table_of
from tests.scenes import press, text


@pytest.mark.parametrize(
    ("step", "sum_", "roll", "after"),
    [
        (1, "Routine +10 = 65%", 65, 0),
        (2, "Standard +0 = 55%", 56, 2),
        (3, "Challenging -10 = 45%", 44, 1),
        (4, "Hard -20 = 35%", 35, 3),
    ],
)
def test_a_bandage_is_harder_the_worse_the_wound(step, sum_, roll, after):
    table = table_of("Heal 1", patient := bob(f"Damage {step}"), d100=[roll])
    assert sum_ in text(Heal(amount="bandage Bob").play(table))
    assert patient.sheet.damage == after


def test_one_bandage_a_day_and_a_reroll_takes_no_second():
    table = table_of("Heal 1, Damage 3", d100=[70, 30, 30])
    sheet = table.mine.sheet
    sheet.kit = [Gear(name="Bandages", count=2)]
    press(table, Heal(amount="first aid").play(table), "Spend Fortune")
    assert (sheet.damage, sheet.kit[0].count) == (2, 1)
    with pytest.raises(Refusal, match="today's bandage"):
        Heal(amount="bandage").play(table)
    Rest().play(table)
    assert "last of Ann's Bandages" in text(Heal(amount="bandage").play(table))
    assert (sheet.damage, sheet.kit) == (1, [])


def test_a_reroll_is_too_late_the_next_day():
    table = table_of("Damage 1", d100=[70])
    failed = Heal(amount="bandage").play(table)
    Rest().play(table)
    with pytest.raises(Refusal, match="Too late"):
        press(table, failed, "Spend Fortune")


def test_a_typed_difficulty_and_modifier_count():
    table = table_of("Heal 1, Damage 4", d100=[70])
    assert "Modifier +10, Easy +20 = 85%" in text(Heal(amount="bandage easy +10").play(table))


def test_bleeding_can_be_tried_again_and_heals_no_damage():
    table = table_of("Heal 1", patient := bob("Damage 2, Bleeding 3"), d100=[70, 30])
    assert "still bleeds" in text(Heal(amount="stop bleeding Bob").play(table))
    Heal(amount="stop bleeding", character="Bob").play(table)
    assert (patient.sheet.bleeding, patient.sheet.damage) == (0, 2)


@pytest.mark.parametrize(("remedy", "damage", "peril"), [("laudanum", 1, 5), ("Smelling Salts", 2, 4)])
def test_a_drug_gives_a_step_for_one_corruption(remedy, damage, peril):
    table = table_of("Damage 2, Peril 5")
    assert "The kit lists no" in text(Heal(amount=remedy).play(table))
    sheet = table.mine.sheet
    assert (sheet.damage, sheet.peril, sheet.corruption) == (damage, peril, 1)


def test_an_npcs_tracks_stay_hidden():
    report = Heal(amount="laudanum Bandit").play(table_of("", bandit("Damage 2")))
    assert [track.label for track in report.tracks] == ["Looks"]


@pytest.mark.parametrize(
    ("changes", "remedy", "cause"),
    [
        ("", "bandage", "Unharmed"),
        ("", "laudanum", "only Corruption"),
        ("", "salts", "only Corruption"),
        ("", "stop bleeding", "not bleeding"),
        ("Damage 5", "laudanum", "Slain"),
        ("Damage 1, Peril 5", "bandage", "Incapacitated"),
        ("Damage 2", "laudanum 2", "one dose"),
    ],
)
def test_a_useless_remedy_is_refused(changes, remedy, cause):
    with pytest.raises(Refusal, match=cause):
        Heal(amount=remedy).play(table_of(changes))


@pytest.mark.parametrize(
    ("remedy", "thing", "like"),
    [
        ("bandage", "linen strips", "bandage"),
        ("laudanum", "poppy tincture", "laudanum"),
        ("smelling salts", "hartshorn", "smelling salts"),
        ("laudanum", "bandage soaker", "laudanum"),
        ("bandage", "bandages", ""),
        ("bandage", "linen bandages", ""),
        ("laudanum", "bottle of laudanum", "small item"),
    ],
)
def test_a_supply_is_struck_off_under_any_name(remedy, thing, like):
    table = table_of("Heal 1, Damage 2, Peril 2", d100=[30])
    ChangeGear(what="add 2 rope").play(table)
    ChangeGear(what=f"add 2 {thing}", like=like).play(table)
    Heal(amount=remedy).play(table)
    assert [item.count for item in table.mine.sheet.kit] == [2, 1]


def test_a_supply_is_not_taken_for_another_that_its_name_mentions():
    table = table_of("Heal 1, Damage 2", d100=[30])
    ChangeGear(what="add bandage soaker", like="laudanum").play(table)
    assert "The kit lists no bandage" in text(Heal(amount="bandage").play(table))


def test_kit_that_was_stored_without_the_field_is_known_by_its_name():
    assert [Gear.model_validate({"name": name}).supply for name in ("Bandages", "Rope")] == ["Bandage", None]
