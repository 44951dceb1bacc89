"""Every way through creation ends in a legal sheet."""

import random
from contextlib import suppress
from dataclasses import astuple

import pytest

from rules.contract.guide import Draft, Guide
from rules.core.refusal import Refusal
from rules.games.clockwork import GAME
from rules.games.clockwork.character.caps import ceiling
from rules.games.clockwork.character.sheet import Adventurer
from rules.games.clockwork.lists.professions import factions, professions
from rules.games.clockwork.lists.skills import COMMON, SPECIALIST_WEAPONS, family, roots
from rules.games.clockwork.lists.spells import find_spell
from tests.dice import Seeded

# Free points, the most on one skill, and Hero Points.
LEVELS = {"Novice": (250, 30, 2), "Seasoned": (350, 40, 3), "Veteran": (450, 50, 6), "Master": (550, 60, 9)}
TYPED = ["Melvyn", "dodge 7", "Survival 10, lore bees 12", "Bees, Eels", "STR 2", "rapier", "…", "0", "()", "x" * 61]


class Muddler(Guide):
    """Answers at random as it is asked, and keeps the sheet as it stood at each title's first asking."""

    def __init__(self, seed, *opening):
        super().__init__(Draft(), Seeded(seed))
        self.random, self.opening, self.stood = random.Random(seed), list(opening), {}

    def ask(self, question):
        values = [option.value or option.label for option in question.options]
        assert len(set(values)) == len(values) <= (100 if question.most == 1 else 25)
        assert 1 <= question.least <= question.most <= len(values)
        assert all(len(text) <= 100 for option in question.options for text in astuple(option))
        question.accept(question.suggest())
        if self.sheet and question.title not in self.stood:
            self.stood[question.title] = self.sheet.model_copy(deep=True)
        self.draft.answers.append(self.answer(question, values))
        assert len(self.draft.answers) < 80
        return super().ask(question)

    def answer(self, question, values):
        if self.opening:
            return [self.opening.pop(0)]
        with suppress(Refusal):
            if self.random.random() < 0.3:
                return question.accept([self.random.choice(TYPED)])
            if self.random.random() < 0.4:
                return question.accept(self.random.sample(values, self.random.randint(question.least, question.most)))
        # The fewest picks that a menu allows are never refused.
        return question.accept(self.random.sample(values, question.least))


def assert_legal(sheet):
    assert Adventurer.model_validate_json(sheet.model_dump_json()) == sheet
    profession = professions()[sheet.profession]
    assert sheet.social_class in profession.classes
    assert factions()[family(sheet.faction)].admits(profession)
    assert sheet.righteousness == sheet.score("CHA") + sheet.score("POW") + sheet.zeal
    assert sheet.coins == LEVELS[sheet.level][2]
    assert all(3 <= score <= 21 for score in sheet.characteristics.values())
    for skill, points in sheet.skills.items():
        assert roots(skill)
        assert "(any)" not in skill
        assert points or skill not in COMMON
        if family(skill) == "Dual Weapons":
            assert sheet.rating(skill) <= ceiling(sheet, skill).rating
    assert_legal_spells(sheet)


def assert_legal_spells(sheet):
    known = [find_spell(spell.magick, spell.name) for spell in sheet.spells]
    assert len({spell.name for spell in known}) == len(known)
    if sheet.knows("Witchcraft"):
        less = {"Witch/Warlock": 3, "Cunning Man/Wise Woman": 6}.get(sheet.profession, sheet.score("INT") - 1)
        assert sum(0.5 if spell.pair else 1 for spell in known) == 1 + sheet.score("INT") - less
        assert all(spell.magnitude <= sheet.magick for spell in known)
    else:
        allowed = {"Alchemist": 6, "Physician (Galenic)": 3}.get(sheet.profession, 0)
        assert sum(spell.magnitude for spell in known) == allowed


def assert_points_spent(level, before, after):
    points, most, _ = LEVELS[level]
    spent = {skill: after.rating(skill) - before.rating(skill) for skill in after.skills}
    bought = [skill for skill in after.skills if not before.knows(skill)]
    for skill in bought:
        spent[skill] += 10
    assert not {"Alchemy", "Witchcraft", "Elemental Casting"} & set(map(family, bought))
    # A weapon skill's opening level is free, and depends on when it was bought.
    unsure = [skill for skill in bought if skill in SPECIALIST_WEAPONS]
    sure = [cost for skill, cost in spent.items() if skill not in unsure]
    assert all(0 <= cost <= most for cost in sure)
    assert 10 * len(unsure) <= points - sum(sure) <= most * len(unsure)
    for skill in ("Persistence", "Resilience"):
        assert after.rating(skill) <= max(before.rating(skill), ceiling(after, skill).rating)


@pytest.mark.parametrize("level", LEVELS)
def test_any_path_ends_in_a_legal_sheet(level):
    for seed, profession in enumerate(professions().values(), LEVELS[level][0]):
        guide = Muddler(seed, level, profession.classes[seed % len(profession.classes)], profession.name)
        sheet = GAME.creation.create(guide)
        assert_legal(sheet)
        assert_points_spent(level, guide.stood["Free skill points"], guide.stood["Your past"])
        assert GAME.creation.create(Guide(guide.draft, Seeded(0))) == sheet


@pytest.mark.parametrize("name", professions())
def test_a_quick_character_of_every_profession(name):
    for seed, social_class in enumerate(professions()[name].classes):
        draft = Draft(answers=[["Novice"], [social_class], [name]])
        sheet = GAME.creation.create(Guide(draft, Seeded(f"{name} {seed}"), quick=True))
        assert_legal(sheet)
        weapon = sheet.kit[0].weapon
        assert sheet.knows(weapon.skill)
        assert sheet.score("STR") >= weapon.strength
        assert sheet.score("DEX") >= weapon.dexterity
        assert bool(sheet.armour) == (social_class in ("Gentry", "Nobility"))
        assert not any("Stone" in item.name for item in sheet.kit)
        assert len(draft.answers) <= 25


def test_a_quick_character_is_a_novice_in_few_steps():
    drafts = [Draft() for _ in range(50)]
    sheets = [GAME.creation.create(Guide(draft, Seeded(seed), quick=True)) for seed, draft in enumerate(drafts)]
    assert {(sheet.level, sheet.coins) for sheet in sheets} == {("Novice", 2)}
    assert sum(len(draft.answers) for draft in drafts) <= 18 * len(drafts)
