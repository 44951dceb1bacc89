"""Chapter 4: skill tests."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Self

from rules.check import Check, Faces, Reading, SkillTest, Term, Verdict, higher
from rules.clockwork.combat.holds import GRAPPLING, grappling
from rules.clockwork.fatigue import fatigue_of
from rules.clockwork.hazards.senses import GLOOMS, ONLY_A_CRITICAL, PARALYSED, UNCONSCIOUS, blindness
from rules.clockwork.magick.running import halving, lent, spell_terms, spend_triggers
from rules.clockwork.outfitter import OVERLOADED, overloaded
from rules.clockwork.sheet import Adventurer, half, tenth
from rules.clockwork.skills import ADVANCED, ALIASES, COMMON, SPECIALIST_WEAPONS, family, roots
from rules.conditions import condition_terms, has
from rules.game import Ask, Testing
from rules.refusal import Refusal
from rules.report import Outcome, Report
from rules.scene import Character, Scene
from rules.text import bold, code

UNTRAINED = -40
SHOCK = -20
BRUTE_FORCE = "Brute Force"
NO_KIT, WRONG_KIT, BY_EAR = "No Kit", "Wrong Kit", "By Ear"
KIT_PENALTIES = {
    NO_KIT: {"Healing": -25, "Craft (Clockwork)": -40, "Art (Clockwork Design)": -40},
    WRONG_KIT: {"Healing": -50},
}
TOOLS = {
    "Climbing Kit": {"Athletics": 20},
    "Crowbar": {"Athletics": 10},
    "Fishing Kit": {"Survival": 20},
    "Beak Mask": {"Perception": -40, "Resilience": 20},
    "Workshop": {"Craft (Clockwork)": 10},
}
HALVED = "halves"  # ends the reason of a term whose value waits for the rating
MOST_HALVINGS = 3
INVOLUNTARY = ("Resilience", "Persistence")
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
    blind: bool = False  # only a critical succeeds

    def pools(self) -> Sequence[tuple[int, int]]:
        return ((1, 100),)

    def outcome(self, roll: int) -> Outcome:
        if roll == 100:
            return Outcome.FUMBLE
        if roll >= 96 and not self.master:
            return Outcome.FAILURE
        if roll <= tenth(self.chance):
            return Outcome.CRITICAL_SUCCESS
        return Outcome.SUCCESS if roll <= max(5, self.chance) and not self.blind else Outcome.FAILURE

    def read(self, faces: Faces) -> Reading:
        [[roll]] = faces
        return Reading(self.outcome(roll), (roll,))

    def show(self, faces: Faces) -> str:
        [[roll]] = faces
        remark = ""
        if self.blind and tenth(self.chance) < roll <= max(5, self.chance):
            remark = " (only a critical would do)"
        elif self.chance < roll <= 5:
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
    for ailment in sheet.ailments:
        if ailment.stage.halves:
            terms += [Term(f"{ailment.name} {HALVED}")] * min(1 + ailment.repeats, MOST_HALVINGS)
    terms += [Term(f"{name} {HALVED}") for name in halving(sheet, skill)] + spell_terms(sheet, skill)
    return terms + condition_terms(sheet, skill) + blindness(sheet, skill)


def rated(character: Character[Adventurer], skill: str) -> list[Term]:
    sheet = character.sheet
    if skill == BRUTE_FORCE:
        return [Term(BRUTE_FORCE, sheet.rating("Athletics") - sheet.score("DEX") + sheet.score("SIZ"))]
    if sheet.knows(skill) or lent(sheet, skill):
        return [Term(skill, sheet.rating(skill))]
    if common := SPECIALIST_WEAPONS.get(skill):
        return [Term(common, sheet.rating(common)), Term("Untrained", UNTRAINED)]
    how = code(f"/character set {skill} 40")
    raise Refusal(f"{skill} is an advanced skill, and {character.name} is not trained in it. If they are: {how}.")


def require_alive(character: Character[Adventurer]) -> None:
    if character.sheet.dead:
        raise Refusal(f"{character.name} is dead. To overrule that: {code('/character set Status alive')}.")


def require_awake(character: Character[Adventurer], skill: str | None = None) -> None:
    """With no skill, for any work of the hands."""
    if skill in INVOLUNTARY:
        return
    for state in (UNCONSCIOUS, PARALYSED) if skill is None or physical(skill) else (UNCONSCIOUS,):
        if has(character.sheet, state):
            how = code(f"/condition {state.lower()} off")
            raise Refusal(f"{character.name} is {state.lower()}, and cannot do that. To overrule it: {how}.")


def _halve(terms: list[Term]) -> list[Term]:
    """A sickness halves the rating, whatever else is added."""
    rating, settled = terms[0].value or 0, []
    for term in terms:
        loss = rating - half(rating) if term.value is None and term.reason.endswith(f" {HALVED}") else None
        settled.append(term if loss is None else Term(term.reason, -loss))
        rating -= loss or 0
    return settled


def skill_test(scene: Scene[Adventurer], character: Character[Adventurer], skill: str, *terms: Term) -> SkillTest:
    """A test that a rule calls for, with terms of its own."""
    require_awake(character, skill)
    return percentile_test(skill, [*rated(character, skill), *terms, *hindrances(scene, character.sheet, skill)])


def percentile_test(skill: str, terms: list[Term]) -> SkillTest:
    terms = _halve(terms)
    chance = sum(term.value or 0 for term in terms)
    check = Percentile(chance=chance, master=(terms[0].value or 0) > 100, blind=ONLY_A_CRITICAL in terms)
    return SkillTest(skill=skill, terms=terms, result=f"{chance}%", check=check)


def _kit(ask: Ask[Adventurer]) -> list[Term]:
    if {NO_KIT, WRONG_KIT} <= ask.twists:
        raise Refusal(f"That is both {NO_KIT} and {WRONG_KIT}. Choose one.")
    terms, skill = [], "Athletics" if ask.skill == BRUTE_FORCE else ask.skill
    for kit, figures in (KIT_PENALTIES | TOOLS).items():
        if kit not in ask.twists:
            continue
        if not (modifier := figures.get(skill) or figures.get(family(skill))):
            raise Refusal(f"The book gives {skill} no figure for {kit.lower()}. Add your own: {code('-20')}.")
        terms.append(Term(kit, modifier))
    return terms


def _by_ear(skill: str, terms: list[Term]) -> list[Term]:
    if skill != "Perception":
        raise Refusal(f"Only Perception is tested by ear: {code('/test perception by ear')}.")
    return [*(term for term in terms if family(term.reason) not in GLOOMS), Term(BY_EAR)]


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
        NO_KIT: "Healing -25; Craft (Clockwork) and Art (Clockwork Design) -40",
        WRONG_KIT: "Healing -50, with another school's kit",
        **{kit: ", ".join(f"{skill} {by:+}" for skill, by in figures.items()) for kit, figures in TOOLS.items()},
        BY_EAR: "Perception that darkness does not hinder",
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
        terms += self._twisted(character, ask) + _kit(ask)
        if ask.modifier:
            terms.append(Term("Modifier", ask.modifier))
        for helper in ask.helpers:
            require_alive(helper)
            require_awake(helper)
            terms.append(Term(f"{helper.name} helps", tenth(sum(term.value or 0 for term in rated(helper, skill)))))
        if character:
            require_alive(character)
            require_awake(character, skill)
            terms += hindrances(scene, character.sheet, skill)
            terms += [GRAPPLING] * (skill != "Unarmed Combat" and grappling(scene, character))
        test = percentile_test(skill, _by_ear(skill, terms) if BY_EAR in ask.twists else terms)
        if character and physical(skill) and any(ailment.stage.halves for ailment in character.sheet.ailments):
            test.notes.append("Nausea: test Resilience too, or be overcome for 1d3 minutes.")
        return test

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

    def _twisted(self, character: Character[Adventurer] | None, ask: Ask[Adventurer]) -> list[Term]:
        terms = [Term(word, modifier) for word, (modifier, _) in HASTE.items() if word in ask.twists]
        if len(terms) > 1:
            raise Refusal(f"That is both {terms[0].reason} and {terms[1].reason}. Choose one pace.")
        if "Righteous" in ask.twists:
            if not character:
                raise Refusal(f"With no character there is no Righteousness. Add its tens digit: {code('+4')}.")
            terms.append(Term("Righteous", character.sheet.righteousness // 10))
        return terms
