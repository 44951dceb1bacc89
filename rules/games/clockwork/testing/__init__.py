"""Chapter 4: skill tests. Other rules take what they need from here."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rules.contract.check import Faces, SkillTest, Term, sum_of
from rules.contract.game import Ask, Scene, Testing
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import code, listed
from rules.games.clockwork.arms.holds import GRAPPLING, grappling
from rules.games.clockwork.character.running_spells import spend_triggers
from rules.games.clockwork.character.sheet import Adventurer, tenth
from rules.games.clockwork.lists.skills import ADVANCED, ALIASES, COMMON, DEEDS, family
from rules.games.clockwork.testing.aftermath import provide, sicken
from rules.games.clockwork.testing.athletics import take_feat
from rules.games.clockwork.testing.percentile import Percentile
from rules.games.clockwork.testing.rating import (
    BRUTE_FORCE,
    RIGHTEOUSNESS,
    hindrances,
    percentile_test,
    physical,
    rated,
    require_alive,
    require_awake,
    skill_test,
)
from rules.games.clockwork.testing.twists import (
    BY_EAR,
    HASTE,
    KIT_PENALTIES,
    NO_KIT,
    TWISTS,
    WITH_KIT,
    WRONG_KIT,
    by_ear,
    elemental_terms,
    haste_and_zeal,
    healers_kit,
    kit_terms,
)

__all__ = [
    "HASTE",
    "KIT_PENALTIES",
    "NO_KIT",
    "WRONG_KIT",
    "ClockworkTesting",
    "Percentile",
    "hindrances",
    "percentile_test",
    "physical",
    "rated",
    "require_alive",
    "require_awake",
    "skill_test",
]

# The book has no test of a bare characteristic. STR, CON and POW each stand for one skill; these do not.
_NEAREST = {
    ("SIZ", "Size"): (BRUTE_FORCE,),
    ("INT", "Intelligence"): ("Perception", "Insight", "Evaluate"),
    ("DEX", "Dexterity"): ("Athletics", "Dodge", "Sleight"),
    ("CHA", "Charisma"): ("Influence",),
}


class ClockworkTesting(Testing[Adventurer]):
    difficulties: ClassVar[Mapping[str, int]] = {
        "Very Easy": 60,
        "Easy": 40,
        "Simple": 20,
        "Normal": 0,
        "Difficult": -20,
        "Hard": -40,
        "Very Hard": -60,
        "Nearly Impossible": -80,
    }
    twists: ClassVar[Mapping[str, str]] = TWISTS
    aliases: ClassVar[Mapping[str, str]] = ALIASES | DEEDS
    not_skills: ClassVar[Mapping[str, str]] = {
        word: f"Tests are of skills, not characteristics. Try {listed(code(f'/test {one.lower()}') for one in near)}."
        for words, near in _NEAREST.items()
        for word in words
    }
    example: ClassVar[str] = "perception hard"
    opposed_by: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("Stealth", "Sleight", "Disguise"), "Perception"),
        **dict.fromkeys(("Influence", "Seduction"), "Persistence"),
        "Perception": "Stealth",
        "Beliefs": RIGHTEOUSNESS,
    }

    def skills(self, sheet: Adventurer | None) -> Sequence[str]:
        return [*COMMON, *(sheet.advanced_skills if sheet else ())]

    def other_skills(self, sheet: Adventurer | None) -> Sequence[str]:
        own = sheet.advanced_skills if sheet else []
        held = {"Culture", "Lore", *own, *map(family, own)}
        return [BRUTE_FORCE, RIGHTEOUSNESS, *(skill for skill in ADVANCED if skill not in held)]

    def take_terms(self, typed: str) -> tuple[str, Sequence[Term]]:
        rest, terms = take_feat(typed)
        return rest, tuple(terms)

    def prepare(
        self, scene: Scene[Adventurer], character: Character[Adventurer] | None, ask: Ask[Adventurer]
    ) -> SkillTest:
        skill = ask.skill
        if BRUTE_FORCE in ask.twists:
            if skill not in ("Athletics", BRUTE_FORCE):
                raise Refusal(f"Brute force is a use of Athletics: {code('/test brute force')}.")
            skill = BRUTE_FORCE
        if (listening := BY_EAR in ask.twists) and skill != "Perception":
            raise Refusal(f"Only Perception is tested by ear: {code('/test perception by ear')}.")
        terms = rated(character, skill) if character and ask.rating is None else [Term(skill, ask.rating)]
        if ask.difficulty:
            terms.append(Term(ask.difficulty, self.difficulties[ask.difficulty]))
        terms += haste_and_zeal(character, ask) + kit_terms(ask) + list(ask.terms)
        if ask.modifier:
            terms.append(Term("Modifier", ask.modifier))
        for helper in ask.helpers:
            require_alive(helper)
            require_awake(helper)
            terms.append(Term(f"{helper.name} helps", tenth(sum_of(rated(helper, skill)))))
        if character:
            require_alive(character)
            require_awake(character, skill)
            terms += elemental_terms(character.sheet, ask)
            if ask.rating is None and ask.twists.isdisjoint((NO_KIT, WRONG_KIT, WITH_KIT)):
                terms += healers_kit(character, skill)
            terms += hindrances(scene, by_ear(character.sheet) if listening else character.sheet, skill)
            terms += [GRAPPLING] if skill != "Unarmed Combat" and grappling(scene, character) else []
        return percentile_test(skill, [*terms, Term(BY_EAR)] if listening else terms)

    def settle(
        self,
        scene: Scene[Adventurer],
        character: Character[Adventurer] | None,
        test: SkillTest,
        faces: Faces,
        report: Report,
    ) -> None:
        if character:
            spend_triggers(character.sheet, test)
        if character and character.sheet.ailments:
            if physical(test.skill):
                sicken(scene, character, report)
            elif test.skill == "Survival" and test.check.read(faces).outcome.passed:
                provide(character.sheet, report)
