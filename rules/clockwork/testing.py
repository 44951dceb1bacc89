"""Chapter 4: skill tests."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Self

from rules.check import Check, Faces, Reading, SkillTest, Term, Verdict, higher
from rules.clockwork.fatigue import fatigue_of
from rules.clockwork.outfitter import OVERLOADED, overloaded
from rules.clockwork.sheet import Adventurer, tenth
from rules.clockwork.skills import ADVANCED, ALIASES, COMMON, SPECIALIST_WEAPONS, family, roots
from rules.conditions import condition_terms
from rules.game import Ask, Testing
from rules.refusal import Refusal
from rules.report import Outcome
from rules.scene import Character, Scene
from rules.text import bold, code

UNTRAINED = -40
SHOCK = -20
BRUTE_FORCE = "Brute Force"
HASTE = {
    "Leisurely": (60, "ten times the usual time"),
    "Painstaking": (40, "five times the usual time"),
    "Careful": (20, "twice the usual time"),
    "Hasty": (-40, "half the usual time"),
    "Instant": (-80, "next to no time"),
}


class Percentile(Check):
    chance: int
    master: bool = False  # over 100 before modifiers

    def pools(self) -> Sequence[tuple[int, int]]:
        return ((1, 100),)

    def outcome(self, roll: int) -> Outcome:
        if roll == 100:
            return Outcome.FUMBLE
        if roll >= 96 and not self.master:
            return Outcome.FAILURE
        if roll <= tenth(self.chance):
            return Outcome.CRITICAL_SUCCESS
        return Outcome.SUCCESS if roll <= max(5, self.chance) else Outcome.FAILURE

    def read(self, faces: Faces) -> Reading:
        [[roll]] = faces
        return Reading(self.outcome(roll), (roll,))

    def show(self, faces: Faces) -> str:
        [[roll]] = faces
        remark = ""
        if self.chance < roll <= 5:
            remark = " (01 to 05 cannot miss)"
        elif 96 <= roll <= min(99, self.chance) and not self.master:
            remark = " (96 and up always misses)"
        return f"Rolled {bold(f'{roll:02}')}{remark}"

    def versus(self, mine: Reading, other: Self, theirs: Reading) -> Verdict:
        ours, others = self._standing(mine), other._standing(theirs)
        return higher(ours, others) if ours or others else Verdict.NEITHER

    def _standing(self, reading: Reading) -> tuple[int, ...]:
        """A critical beats a master, who beats any plain success. Among equals the higher roll wins."""
        if reading.outcome is Outcome.CRITICAL_SUCCESS:
            return (3, *reading.rank)
        if self.master and reading.outcome is not Outcome.FUMBLE:
            return (2, *reading.rank)
        return (1, *reading.rank) if reading.outcome.passed else ()


def physical(skill: str) -> bool:
    return skill == BRUTE_FORCE or not {"STR", "DEX"}.isdisjoint(roots(skill))


def hindrances(scene: Scene[Adventurer], sheet: Adventurer, skill: str) -> list[Term]:
    """What the tracks take from this skill."""
    level = fatigue_of(sheet)
    terms = [Term(level.name, level.penalty)] if level.penalty else []
    # A second wound in the same place hurts no more than the first.
    for name, row in {wound.name: wound.row for wound in sheet.wounds}.items():
        if row.penalty and (not row.skills or family(skill) in row.skills):
            terms.append(Term(name, row.penalty))
    if any(wound.row.shock and not wound.tended for wound in sheet.wounds):
        terms.append(Term("Shock", SHOCK))
    if physical(skill) and overloaded(scene, sheet):
        terms.append(Term("Overloaded", OVERLOADED))
    return terms + condition_terms(sheet, skill)


def rated(character: Character[Adventurer], skill: str) -> list[Term]:
    sheet = character.sheet
    if skill == BRUTE_FORCE:
        return [Term(BRUTE_FORCE, sheet.rating("Athletics") - sheet.score("DEX") + sheet.score("SIZ"))]
    if sheet.knows(skill):
        return [Term(skill, sheet.rating(skill))]
    if common := SPECIALIST_WEAPONS.get(skill):
        return [Term(common, sheet.rating(common)), Term("Untrained", UNTRAINED)]
    how = code(f"/character set {skill} 40")
    raise Refusal(f"{skill} is an advanced skill, and {character.name} is not trained in it. If they are: {how}.")


def require_alive(character: Character[Adventurer]) -> None:
    if character.sheet.dead:
        raise Refusal(f"{character.name} is dead. To overrule that: {code('/character set Status alive')}.")


def percentile_test(skill: str, terms: list[Term]) -> SkillTest:
    chance = sum(term.value or 0 for term in terms)
    check = Percentile(chance=chance, master=(terms[0].value or 0) > 100)
    return SkillTest(skill=skill, terms=terms, result=f"{chance}%", check=check)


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
    twists: ClassVar[Mapping[str, str]] = {
        **{word: f"{modifier:+}: {time}" for word, (modifier, time) in HASTE.items()},
        BRUTE_FORCE: "Athletics from STR and SIZ",
        "Righteous": "For the Faction's cause: adds the tens digit of Righteousness",
    }
    aliases: ClassVar[Mapping[str, str]] = ALIASES
    example: ClassVar[str] = "perception hard"
    opposed_by: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("Stealth", "Sleight", "Disguise"), "Perception"),
        **dict.fromkeys(("Influence", "Seduction"), "Persistence"),
        "Perception": "Stealth",
    }

    def skills(self, sheet: Adventurer | None) -> Sequence[str]:
        return [*COMMON, *(sheet.advanced_skills if sheet else ())]

    def other_skills(self, sheet: Adventurer | None) -> Sequence[str]:
        held = {
            "Culture",
            "Lore",
            *(name for skill in (sheet.skills if sheet else ()) for name in (skill, family(skill))),
        }
        return [BRUTE_FORCE, *(skill for skill in ADVANCED if skill not in held)]

    def prepare(
        self, scene: Scene[Adventurer], character: Character[Adventurer] | None, ask: Ask[Adventurer]
    ) -> SkillTest:
        skill = ask.skill
        if BRUTE_FORCE in ask.twists:
            if skill not in ("Athletics", BRUTE_FORCE):
                raise Refusal(f"Brute force is a use of Athletics: {code('/test brute force')}.")
            skill = BRUTE_FORCE
        terms = rated(character, skill) if character and ask.rating is None else [Term(skill, ask.rating)]
        if ask.difficulty:
            terms.append(Term(ask.difficulty, self.difficulties[ask.difficulty]))
        terms += self._twisted(character, ask)
        if ask.modifier:
            terms.append(Term("Modifier", ask.modifier))
        for helper in ask.helpers:
            require_alive(helper)
            terms.append(Term(f"{helper.name} helps", tenth(sum(term.value or 0 for term in rated(helper, skill)))))
        if character:
            require_alive(character)
            terms += hindrances(scene, character.sheet, skill)
        return percentile_test(skill, terms)

    def _twisted(self, character: Character[Adventurer] | None, ask: Ask[Adventurer]) -> list[Term]:
        terms = [Term(word, modifier) for word, (modifier, _) in HASTE.items() if word in ask.twists]
        if len(terms) > 1:
            raise Refusal(f"That is both {terms[0].reason} and {terms[1].reason}. Choose one pace.")
        if "Righteous" in ask.twists:
            if not character:
                raise Refusal(f"With no character there is no Righteousness. Add its tens digit: {code('+4')}.")
            terms.append(Term("Righteous", character.sheet.righteousness // 10))
        return terms
