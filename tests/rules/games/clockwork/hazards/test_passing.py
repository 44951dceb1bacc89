import random
from contextlib import suppress

import pytest

from rules.core.conditions import has
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.time import HOUR
from rules.engine.clock import pass_time, require_safe
from rules.engine.consequences import Watch
from rules.games.clockwork import GAME
from rules.games.clockwork.lists.courses import COURSES
from rules.requests.characters.harm import Damage, Heal, Peril
from rules.requests.characters.hazards import Rest, SetCondition
from tests.dice import Seeded
from tests.rules.games.clockwork.hazards.sickroom import LOST, Sickroom
from tests.scenes import GM, text


@pytest.mark.parametrize(
    ("times", "level"),
    [(["4 hours"], 2), (["4 hours light"], 3), (["1 hour", "2 hours light"], 3), (["1 day hard work"], 4)],
)
def test_fatigue_lifts(times, level):
    room = Sickroom(fatigue=4)
    for time in times:
        room.rest(time)
    assert room.ann.fatigue == level


def test_natural_healing():
    room = Sickroom("Serious Ribs", damage=14)
    room.rest("1 day light activity")
    assert room.ann.hit_points == -3
    room.rest("4 hours")
    assert room.ann.hit_points == 1
    for _ in range(3):
        room.rest("")
    assert room.ann.hit_points == 3
    room.rest("4 days")
    assert (room.ann.hit_points, room.ann.wounds) == (11, [])


def test_a_stomach_wound_bleeds_and_forbids_rest():
    room = Sickroom("Serious Stomach", damage=6)
    room.round()
    room.rest("1 round")
    assert room.ann.damage == 8
    with pytest.raises(Refusal, match=r"bleeding.*first aid"):
        room.rest("8 hours")
    room.tend("first aid", d100=[30], d6=[1])
    assert room.round().lines == []


def test_the_dying_roll_each_round_and_rest_only_when_tended():
    room = Sickroom(damage=26)
    assert not room.round(d100=[40]).offers
    report = room.round(d100=[41])
    assert room.ann.dead
    assert [offer.coin for offer in report.offers] == ["reroll", "death"]
    room.press(report, "reroll", d100=[40])
    with pytest.raises(Refusal, match="dying"):
        room.rest("8 hours")
    room.tend("first aid", d100=[30], d6=[1])
    room.rest("15 hours")
    assert room.ann.hit_points == 1


def test_shock_fells_until_tended_and_a_rest_ends_it():
    room = Sickroom("Grave Face", damage=12)
    assert "Shock -20 = 20%" in text(room.round(d100=[21]))
    assert has(room.ann, "Unconscious")
    assert room.round().lines == []
    room.rest("8 hours")
    assert (room.ann.conditions, room.ann.wounds[0].tended) == ([], True)


def test_the_exhausted_test_each_minute_of_a_fight():
    room = Sickroom(fatigue=4)
    for _ in range(11):
        room.round()
    room.round(d100=[50], d6=[1])
    assert has(room.ann, "Unconscious")


def test_an_npcs_ratings_stay_hidden():
    room = Sickroom()
    room.scene.cast[0].player, room.scene.cast[0].npc, room.scene.gm = None, True, True
    said = text(room.play(SetCondition(what="hemlock", character="Ann"), GM, d100=LOST, d20=[1]))
    said += text(onset := room.play(Rest(time="2 hours", character="Ann"), GM, d3=[1]))
    said += text(room.press(onset, "Rest on", user=GM, d4=[2]))
    assert "40" not in said
    assert "/11" not in said


def doses(name):
    venom = "" if COURSES[name].potency else "70 1d6 CON 3 1 day"
    return {"poison": ["mild", "heavy"], "curse": ["10"], "venom": [venom]}.get(COURSES[name].kind, [""])


@pytest.mark.parametrize("name", [name for name, course in COURSES.items() if course.kind not in ("air", "fire")])
def test_a_year_with_anything_is_a_short_report(name):
    for seed in range(8):
        for dose in doses(name):
            room = Sickroom()
            room.scene.dice = Seeded(seed)
            SetCondition(what=f"{name} {dose}").play(room.scene)
            assert len(Rest(time="366 days").play(room.scene).lines) <= 8


def any_move(choose, offers):
    condition = f"{choose(list(GAME.hazards.conditions))} {choose(['', '', '', 'heavy', '4', '3 rounds', 'off'])}"
    rest = f"{choose(['1 round', '1 hour', '3 days', '20 weeks'])} {choose(list(GAME.hazards.manners))}"
    return choose(
        [
            SetCondition(what=condition, character="Ann"),
            SetCondition(what=condition, character="Ann"),
            Rest(time=rest, character="Ann"),
            Heal(amount=choose(list(GAME.hazards.remedies)), character="Ann", healer="Bob"),
            Damage(amount="1d6", character="Ann"),
            *(offer.request for offer in offers[-2:]),
        ]
    )


def test_any_run_of_hazards_leaves_a_sheet_that_can_be_stored():
    for seed in range(100):
        room, choose, offers = Sickroom(coins=9), random.Random(seed).choice, []
        room.scene.dice, room.scene.gm = Seeded(seed), True
        for _ in range(30):
            watch, done = Watch(room.scene, *room.scene.cast), None
            with suppress(Refusal):
                done = any_move(choose, offers).play(room.scene)
                offers += done.offers
            if done is None:
                watch.consequences().take_back(room.scene)
            assert room.ann.model_validate_json(room.ann.model_dump_json()) == room.ann
            assert room.ann.care.poisoned <= room.ann.damage


@pytest.mark.parametrize(
    ("damage", "time", "due"),
    [(5, "8 hours", "2 Hit Points after another 16 hours"), (12, "20 minutes", "1 Hit Point after another 40 minutes")],
)
def test_a_rest_too_short_to_heal_says_how_much_longer(damage, time, due):
    assert due in text(Sickroom(damage=damage).rest(time))


def test_a_rest_stops_at_the_onset_of_the_black_death():
    room = Sickroom()
    room.suffer("black death", d100=LOST, d6=[2])
    report = room.rest("a week", d6=[6])
    assert report.title == "Complete Rest: 2 days"
    assert "Time stops after 2 days" in text(report)
    assert "the onset of Black Death" in text(report)
    assert (room.ann.damage, room.ann.ailments[0].step) == (0, "ill")
    assert [offer.label for offer in report.offers] == ["Rest on: 5 days"]
    room.press(report, "Rest on")
    assert room.ann.ailments[0].left == 24 * 3600


def test_a_long_rest_goes_on_for_just_the_time_that_was_left():
    room = Sickroom()
    room.suffer("cyanide mild", d100=LOST, d6=[1])
    room.suffer("blessed for 31 days")
    room.rest_through("30 days", d6=[1])
    assert [condition.seconds for condition in room.ann.conditions] == [24 * 3600]


def test_an_onset_that_does_no_harm_lets_the_rest_go_on():
    room = Sickroom()
    room.suffer("monkshood mild", d100=LOST, d10=[1])
    assert "Time stops" not in text(room.rest("8 hours", d100=[5, 5]))
    assert room.ann.ailments == []


def test_a_reroll_button_fits_a_phone():
    [offer] = Sickroom().suffer("black death", d100=LOST, d6=[2]).offers
    assert offer.label == "Hero Point to reroll"


def test_a_reroll_of_a_death_in_bed_leaves_the_clock_and_the_rest_of_the_time():
    room = Sickroom()
    room.suffer("gaol fever", d100=LOST, d8=[1])
    report = room.rest_through("20 days", d8=[1], d100=[90, 80])
    room.press(report, "reroll", d100=[5], d8=[2])
    assert (room.ann.dead, room.ann.clock) == (False, 14 * 24 * HOUR)
    room.press(report, "Rest on: 6 days")
    assert (room.ann.clock, room.ann.ailments[0].left) == (20 * 24 * HOUR, 2 * 24 * HOUR)


@pytest.mark.parametrize(
    ("wounds", "damage", "state"), [(["Serious Stomach"], 6, "bleeding"), ([], 26, "dying"), ([], 0, "in Small Fire")]
)
def test_a_hurt_at_the_end_of_long_work_waits_for_the_next_round(wounds, damage, state):
    room, report = Sickroom(*wounds, damage=damage), Report("")
    if not damage:
        room.suffer("small fire", d6=[1])
    before, ann = room.ann.damage, room.scene.cast[:1]
    with pytest.raises(Refusal, match=state):
        require_safe(room.scene, ann)
    pass_time(room.scene, ann, 8 * HOUR, report)
    assert (room.ann.damage, room.ann.dead, room.ann.clock) == (before, False, 8 * HOUR)
    assert f"they are {state}" in text(report)


def test_a_state_that_the_next_stage_brings_back_is_not_said_to_end():
    room = Sickroom()
    room.suffer("unconscious for 1 minute")
    room.suffer("sleeping draught heavy", d100=LOST, d20=[1])
    assert "Unconscious ends" not in text(room.rest("1 minute", d4=[1, 1]))
    assert "Unconscious ends" in text(room.rest("2 hours"))


@pytest.mark.parametrize(
    ("order", "dice", "secret"),
    [
        (Damage(amount="5", character="Ann"), {}, "2 damage"),
        (Damage(amount="1d6", character="Ann"), {"d6": [5]}, "2 damage"),
        (Peril(amount="2", character="Ann"), {}, "Move"),
        (SetCondition(what="tired", character="Ann"), {}, "Move"),
        (SetCondition(what="medium activity 24 minutes", character="Ann"), {"d100": [1, 1, 1]}, "3 tests"),
        (Rest(time="1 hour", character="Ann"), {}, "2 Hit Points"),
        (Rest(time="1 day", character="Ann"), {}, "healing: 2"),
    ],
)
def test_what_gives_away_armour_move_or_con_is_told_only_of_a_players_character(order, dice, secret):
    for player in (1, None):
        room = Sickroom(armour=3, damage=4)
        room.scene.cast[0].player, room.scene.cast[0].npc, room.scene.gm = player, not player, True
        assert (secret in text(room.play(order, GM, **dice))) == bool(player)
