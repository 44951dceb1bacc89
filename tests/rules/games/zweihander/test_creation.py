import random

import pytest

from rules.contract.guide import Draft, Guide, Unanswered
from rules.core.refusal import Refusal
from rules.core.text import unmarked
from rules.games.zweihander import GAME
from rules.games.zweihander.advancement.first_advances import FOCUS, OTHER_SKILLS, TALENTS
from rules.games.zweihander.character.origins import ARCHETYPES, FLAMES_ARCHETYPES
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.skills import ATTRIBUTES, SKILLS
from rules.games.zweihander.flames import FLAMES
from tests.dice import Loaded, Seeded

ALL_45 = [4, 7, 9] * 7
# With nothing under 42 there is no Mercy, so these lead to the menu of advances.
BACKGROUND = ["Human", "Warrior", "Toll keeper", "No Drawback", "Pity / Spite"]


def step(draft, dice):
    """The finished sheet, or the next question."""
    try:
        return GAME.creation.create(Guide(draft, dice))
    except Unanswered as stop:
        return stop.question


def answering(*answers, d10=ALL_45):
    draft, dice = Draft(), Loaded(Seeded(), d10=d10)
    for answer in answers:
        draft.answers.append(step(draft, dice).accept([answer] if isinstance(answer, str) else answer))
    return step(draft, dice)


def quick(dice):
    return GAME.creation.create(Guide(Draft(), dice, quick=True))


def offered(question):
    return [option.label for option in question.options]


def assert_legal(sheet):
    assert Survivor.model_validate_json(sheet.model_dump_json()) == sheet
    assert all(28 <= score <= 55 for score in sheet.attributes.values())
    assert set(sheet.ranks.values()) <= {1}
    assert sum(sheet.advances.values()) <= 7
    assert len(sheet.talents) <= 3
    assert len(sheet.focuses) <= sheet.bonus("Intelligence")
    focuses = sum(50 if SKILLS[focus.skill] == sheet.upbringing else 100 for focus in sheet.focuses)
    advances = 1 + len(sheet.ranks) + sum(sheet.advances.values()) + len(sheet.talents)
    assert 100 * advances + focuses + sheet.reward_points == 1000
    assert sheet.reward_points < 100
    assert sheet.fate == 1 + len(sheet.drawbacks)
    assert all([sheet.ancestry, sheet.archetype, sheet.social_class, sheet.alignment, sheet.purse])
    assert (len(sheet.professions), sheet.overage) == (1, 0)
    skills = GAME.testing.skills(sheet)
    assert len(set(skills)) == len(skills)


def test_the_first_dice_are_the_attributes_in_order():
    sheet = quick(Loaded(Seeded(), d10=[4, 7, 9, 1, 1, 1, 10, 10, 10, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5]))
    assert [sheet.attributes[name] for name in ATTRIBUTES] == [45, 42, 55, 31, 34, 37, 40]
    assert (sheet.ancestry, sheet.ancestry_modifiers["Combat"]) == ("Human", 1)


def test_mercy_is_only_for_a_value_under_42():
    dice = [5, 6, 6, 5, 5, 6, *ALL_45[6:]]
    assert offered(answering(d10=dice)) == ["Brawn", "Keep them all"]
    assert "41" in answering("Keep them all", d10=dice).lines[1]
    assert "41" not in answering("Brawn", d10=dice).lines[1]
    assert answering().title == "Ancestry"


@pytest.mark.parametrize(
    ("roll", "born", "cash"),
    [(60, "Lowborn", "1 ss 6 bp"), (61, "Burgher", "12 ss"), (90, "Burgher", "12 ss"), (91, "Aristocrat", "6 gc")],
)
def test_class_and_cash(roll, born, cash):
    sheet = quick(Loaded(Seeded(), d10=[*ALL_45, 5, 5, 5], d100=[roll]))
    assert (sheet.social_class, unmarked(GAME.currency.show(sheet.purse))) == (born, cash)


@pytest.mark.parametrize(("typed", "fate"), [("No Drawback", 1), ("none", 1), ("Lame leg", 2), ("Unnamed Drawback", 2)])
def test_one_menu_can_spend_everything_and_a_drawback_adds_fate(typed, fate):
    picks = [*ARCHETYPES["Warrior"].skills[:8], "Combat Bonus"]
    sheet = answering(*BACKGROUND[:3], typed, "Pity / Spite", picks)
    assert (sheet.fate, sheet.professions, sheet.alignment) == (fate, ["Toll keeper"], "Pity / Spite")
    assert (len(sheet.ranks), sheet.bonus("Combat"), sheet.reward_points) == (8, 6, 0)


def test_other_skills_talents_focuses_and_a_second_advance():
    sheet = answering(
        *BACKGROUND,
        ["Awareness", "Brawn Bonus", OTHER_SKILLS, TALENTS, FOCUS],
        ["Gamble", "Heal"],
        "Quick\nQuiet",
        *("Perception", "Awareness", "Ambushes"),
        ["Brawn Bonus", "Ride"],
    )
    assert sorted(sheet.ranks) == ["Awareness", "Gamble", "Heal", "Ride"]
    assert (sheet.advances, sheet.talents, sheet.reward_points) == ({"Brawn": 2}, ["Quick", "Quiet"], 50)
    assert [str(focus) for focus in sheet.focuses] == ["Awareness (Ambushes)"]


def test_a_follow_up_leaves_points_for_the_next():
    assert answering(*BACKGROUND, [OTHER_SKILLS, TALENTS, FOCUS]).most == 7


def test_what_is_used_up_leaves_the_menu():
    bonuses = [f"{name} Bonus" for name in ATTRIBUTES]
    assert not {"Ride", *bonuses} & set(offered(answering(*BACKGROUND, [*bonuses, "Ride"])))
    assert TALENTS not in offered(answering(*BACKGROUND, TALENTS, "A, B, C"))


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ([TALENTS, "A, B, C, D"], "room for 3 talents"),
        ([TALENTS, "x" * 61], "1 to 60 characters"),
        ([FOCUS, "Brawn", "Athletics", "100 yards"], "without numbers"),
        ([[f"{name} Bonus" for name in ATTRIBUTES[:6]], ["Combat Bonus", "Brawn Bonus"]], "at most 1 more"),
    ],
)
def test_answers_past_the_tier_are_refused(answers, cause):
    with pytest.raises(Refusal, match=cause):
        answering(*BACKGROUND, *answers)


def test_quick_characters_are_legal_armed_and_of_every_archetype():
    sheets = [quick(Seeded(seed)) for seed in range(100)]
    for sheet in sheets:
        assert_legal(sheet)
        assert set(ARCHETYPES[sheet.archetype].skills[:3]) < set(sheet.ranks)
        assert [bool(item.weapon) for item in sheet.kit] == [True, False]
    assert {sheet.archetype for sheet in sheets} == set(ARCHETYPES)


def any_answer(question, chance):
    if chance.random() < 0.1:
        return question.suggest()
    if question.form and chance.random() < 0.6:
        return [chance.choice(["Melvyn", "Melvyn", "a, b; c", "none", "**7** @all", ",", "(", "x" * 60])]
    names = offered(question)
    further = [name for name in names if name in (OTHER_SKILLS, TALENTS, FOCUS)]
    if further and chance.random() < 0.4:
        return chance.sample(further, chance.randint(1, min(question.most, len(further))))
    return chance.sample(names, chance.choice([question.least, chance.randint(question.least, question.most)]))


@pytest.mark.parametrize("seed", range(60))
def test_any_path_ends_in_a_legal_sheet(seed):
    draft, dice, chance = Draft(), Seeded(seed), random.Random(seed)
    for _ in range(100):
        if isinstance(question := step(draft, dice), Survivor):
            break
        assert len(set(offered(question))) == len(question.options) <= (25 if question.most > 1 else 100)
        assert 1 <= question.least <= question.most <= len(question.options)
        assert all(0 < len(option.about) <= 100 for option in question.options)
        try:
            draft.answers.append(question.accept(any_answer(question, chance)))
        except Refusal:
            draft.answers.append(question.accept(question.suggest()))
        if chance.random() < 0.05:
            draft.answers.pop()
    assert_legal(question)


def test_a_name():
    assert GAME.creation.name(Loaded(d50=[1], d40=[40])) == "Adelheid Zollner"


def test_flames_of_freedom_has_its_own_archetypes_and_only_humans():
    with pytest.raises(Unanswered) as stop:
        GAME.creation.create(Guide(Draft(), Loaded(Seeded(), d10=ALL_45), house_rules=[FLAMES]))
    names = ["Commoner", "Frontier", "Intellectual", "Lawbreaker", "Mage", "Urbane", "Warrior"]
    assert offered(stop.value.question) == names
    assert offered(answering("Human")) == ["Academic", "Commoner", "Knave", "Ranger", "Socialite", "Warrior"]


@pytest.mark.parametrize("archetype", FLAMES_ARCHETYPES)
def test_each_archetype_of_flames_of_freedom_is_finished(archetype):
    guide = Guide(Draft(answers=[[archetype]]), Loaded(Seeded(), d10=ALL_45), quick=True, house_rules=[FLAMES])
    sheet = GAME.creation.create(guide)
    assert (sheet.ancestry, sheet.archetype, sheet.reward_points) == ("Human", archetype, 0)


def test_no_quirk_is_no_drawback():
    sheet = GAME.creation.create(
        Guide(Draft(answers=[[one] for one in (*BACKGROUND[:3], "no quirk")]), Loaded(Seeded(), d10=ALL_45), quick=True)
    )
    assert (sheet.drawbacks, sheet.fate) == ([], 1)
