from fractions import Fraction

import pytest
from pydantic import TypeAdapter

from rules.contract.check import SkillTest, Verdict, chances
from rules.core.refusal import Refusal
from rules.core.report import Outcome
from rules.engine.testing.wording import Wording
from rules.games.kriegsmesser import GAME
from rules.games.kriegsmesser.character.sheet import Rogue
from rules.games.kriegsmesser.rolls.pool import BestDie
from rules.requests.rolls.opposing import Matchup, Oppose
from rules.requests.rolls.testing import RollTest
from tests.scenes import GM, character, press, roll, scene, text


@pytest.mark.parametrize(
    ("best", "outcome"), list(enumerate(["Failure", "Failure", "Failure", "Bargain", "Bargain", "Success"], start=1))
)
def test_the_best_die_is_read(table, best, outcome):
    report = roll(table(1, best, 1), "notice")
    assert report.title == f"Notice: {outcome}"
    assert "Notice 3 = 3 dice" in text(report)
    assert ("a safe way out" in text(report)) == (outcome == "Bargain")


@pytest.mark.parametrize("skill", ["basket weaving", "dig", "swim", "notice 0"])
def test_with_no_skill_the_lower_of_two_counts(table, skill):
    report = roll(table(6, 3), skill)
    assert report.outcome is Outcome.FAILURE
    assert "No skill = the lower of 2 dice" in text(report)


def test_with_no_skill_the_bonus_die_is_the_only_one(table):
    report = roll(table(6), "basket weaving easy")
    assert report.outcome is Outcome.SUCCESS
    assert "= 1 die" in text(report)


@pytest.mark.parametrize("words", ["easy", "very easy", "TRIVIAL", "vantage", "+1", "+20", "easy vantage +2"])
def test_any_favour_is_one_bonus_die(table, words):
    report = roll(table(1, 2, 3, 6), f"notice {words}")
    assert report.outcome is Outcome.SUCCESS
    assert "= 4 dice" in text(report)


def test_a_large_modifier_is_said_to_count_once(table):
    assert "+20 counts as +1" in text(roll(table(1, 1, 1, 1), "notice +20"))


def test_a_helper_gives_the_bonus_die_unless_it_is_given_already(table):
    bob = character(Rogue(), "Bob", 2)
    assert "Bob's help +1 = 4 dice" in text(roll(table(1, 1, 1, 1, others=[bob]), "notice", helpers="bob"))
    both = text(roll(table(1, 1, 1, 1, others=[bob]), "notice easy", helpers="bob"))
    assert "Easy +1 = 4 dice" in both
    assert "nothing more for Bob's help" in both


@pytest.mark.parametrize(
    "words",
    [
        *("Simple", "Routine", "Normal", "Standard", "Difficult", "Challenging"),
        *("Hard", "Very Hard", "Arduous", "Nearly Impossible", "-2"),
    ],
)
def test_other_difficulties_change_nothing_and_say_so(table, words):
    report = roll(table(2, 5, 3, 6), f"awareness {words.lower()}")
    assert report.title == "Notice: Bargain"
    assert f"{words} changes nothing" in text(report)


@pytest.mark.parametrize(
    ("typed", "skill"),
    [("track", "Tracking"), ("swim", "Swimming"), ("heal", "Healing"), ("handle animal", "Animal Handling")],
)
def test_synonyms_are_one_skill(table, sheet, typed, skill):
    sheet.skills[skill] = 1
    assert roll(table(6), typed).title == f"{skill}: Success"


def test_a_skill_can_be_short_for_ones_own(table, sheet):
    sheet.skills["Locks (& Fine Mechanisms)"] = 1
    assert roll(table(6), "locks").title == "Locks (& Fine Mechanisms): Success"
    sheet.skills["Locks"] = 2
    assert roll(table(1, 6), "locks").title == "Locks: Success"


def test_a_bare_rating_is_dice_and_needs_no_character():
    report = roll(scene(GAME, d6=[1] * 11 + [4]), "12")
    assert report.outcome is Outcome.BARGAIN


def test_a_rating_above_twelve_is_refused(table):
    with pytest.raises(Refusal, match="at most 12"):
        roll(table(), "notice 13")


@pytest.mark.parametrize("typed", ["luck", "my luck", "Luck roll", "luck 7"])
def test_testing_luck_asks_how_much(table, sheet, typed):
    with pytest.raises(Refusal, match="How much Luck") as question:
        roll(table(), typed)
    assert question.value.names == [f"Spend {points} Luck" for points in range(1, 7)]
    assert (roll(table(1, 6), question.value.names[1]).outcome, sheet.coins) == ("Success", 4)


def test_with_no_luck_there_is_nothing_to_ask(table, sheet):
    sheet.coins = 0
    with pytest.raises(Refusal, match="out of Luck"):
        roll(table(), "luck")


def test_a_corruption_check_is_not_a_skill_called_check(table, sheet):
    with pytest.raises(Refusal, match="takes no skill") as question:
        roll(table(rules=["Corruption"]), "corruption check")
    press(table(2), question.value, "Corruption Check")
    assert sheet.corruption == 2


@pytest.mark.parametrize(("own", "dice", "shown"), [({}, (1, 1, 6), "1, 1, 6"), ({"Notice": 1}, (6,), "6")])
def test_an_npc_opposes_with_its_dice_unless_it_has_the_skill(table, own, dice, shown):
    knight = character(Rogue(skills={"Fight": 3} | own), "Knight", None)
    matchup = Matchup(wording=Wording(phrase="notice"), against="Knight")
    report = Oppose(matchup=matchup).play(table(5, 5, 5, *dice, others=[knight]))
    assert report.outcome == "Failure"
    assert f"Knight: Success\nRolled {shown}\n" in text(report)


def test_the_chance_counts_a_bargain_too(table):
    assert roll(table(1, 2, 3), "notice").footer == "Chance 42.1%, or 87.5% counting a Bargain"


def test_only_skills_on_the_sheet_are_marked_and_only_once(table, sheet):
    seated = table(*[1] * 8)
    said = ["is marked" in text(roll(seated, skill)) for skill in ("flee", "flee", "dig", "basket weaving")]
    assert said == [True, False, True, False]
    assert sheet.marks == ["Flee!", "Dig"]


def test_preparing_a_test_marks_nothing_and_can_be_stored(table, sheet):
    seated = table()
    test = Wording(phrase="notice easy").prepare(seated, seated.mine)
    assert TypeAdapter(SkillTest).validate_json(TypeAdapter(SkillTest).dump_json(test)) == test
    assert sheet.marks == []


def test_an_npc_shows_dice_and_no_sum():
    seated = scene(GAME, character(Rogue(skills={"Fencing": 2}), "Guard", None), user=GM, d6=[2, 6])
    report = RollTest(wording=Wording(phrase="fencing"), character="guard").play(seated)
    assert text(report).split("\n") == ["Guard", "Fencing: Success", "Rolled 2, 6", ""]


def test_the_dead_neither_test_nor_help(table, sheet):
    with pytest.raises(Refusal, match="Bob is dead"):
        roll(table(others=[character(Rogue(dead=True), "Bob", 2)]), "notice", helpers="bob")
    sheet.dead = True
    with pytest.raises(Refusal, match="Ann is dead"):
        roll(table(), "notice")


@pytest.mark.parametrize(
    ("check", "success", "failure"),
    [
        (BestDie(dice=3), Fraction(91, 216), Fraction(1, 8)),
        (BestDie(dice=2, corruption=True), Fraction(91, 216), Fraction(1, 8)),
        (BestDie(dice=0), Fraction(1, 36), Fraction(3, 4)),
        (BestDie(dice=0, corruption=True), Fraction(1, 6), Fraction(1, 2)),
    ],
)
def test_the_odds(check, success, failure):
    assert (chances(check)[Outcome.SUCCESS], chances(check)[Outcome.FAILURE]) == (success, failure)


@pytest.mark.parametrize(
    ("mine", "theirs", "verdict"),
    [
        ([6, 1], [5, 5], Verdict.WON),
        ([2, 5], [5, 3], Verdict.LOST),
        ([3], [2], Verdict.WON),
        ([5, 1], [5], Verdict.WON),
        ([4, 2], [2, 4], Verdict.TIED),
    ],
)
def test_opposed_dice_are_compared_from_the_top(mine, theirs, verdict):
    ours, other = BestDie(dice=len(mine)), BestDie(dice=len(theirs))
    assert ours.versus(ours.read([mine]), other, other.read([theirs])) is verdict


def test_the_unskilled_oppose_with_their_lower_die_alone():
    ours, other = BestDie(dice=0), BestDie(dice=1)
    assert ours.versus(ours.read([[6, 4]]), other, other.read([[4]])) is Verdict.TIED
