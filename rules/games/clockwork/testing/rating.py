"""Chapter 4: who can attempt a skill, and at what chance."""

from functools import lru_cache

from rules.contract.check import SkillTest, Term, condition_terms, sum_of
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.text import code
from rules.engine.visibility import private
from rules.games.clockwork.character.conditions import (
    ONLY_A_CRITICAL,
    PARALYSED,
    UNCONSCIOUS,
    blindness,
    held,
    sightless,
)
from rules.games.clockwork.character.derived import derived
from rules.games.clockwork.character.effects import cannot, effect_bar
from rules.games.clockwork.character.fatigue import fatigue_of
from rules.games.clockwork.character.outfitter import OVERLOADED, overloaded
from rules.games.clockwork.character.running_spells import halving, lent, spell_terms
from rules.games.clockwork.character.sheet import Adventurer, half
from rules.games.clockwork.lists.skills import SPECIALIST_WEAPONS, family, roots
from rules.games.clockwork.testing.percentile import Percentile

UNTRAINED = -40
SHOCK = -20
BRUTE_FORCE, RIGHTEOUSNESS = "Brute Force", "Righteousness"
MOST_HALVINGS = 3
SPOKEN = ("Sing", "Oratory", "Influence", "Seduction", "Teaching", "Commerce")
INVOLUNTARY = ("Resilience", "Persistence")


class Halving(Term):
    """Its value waits for the rating."""


def physical(skill: str) -> bool:
    return skill == BRUTE_FORCE or not {"STR", "DEX"}.isdisjoint(roots(skill))


def hindrances(scene: Scene[Adventurer], sheet: Adventurer, skill: str) -> list[Term]:
    """What the tracks take from this skill."""
    return [*_hindrances(sheet, skill, overloaded(scene, sheet))]


@derived
def _hindrances(sheet: Adventurer, skill: str, laden: bool) -> list[Term]:
    level = fatigue_of(sheet)
    terms = [Term(level.name, level.penalty)] if level.penalty else []
    # A second wound in the same place hurts no more than the first.
    for name, row in {wound.name: wound.row for wound in sheet.wounds}.items():
        if row.penalty and (not row.skills or family(skill) in row.skills):
            terms.append(Term(name, row.penalty))
    if sheet.in_shock:
        terms.append(Term("Shock", SHOCK))
    if laden and physical(skill):
        terms.append(Term("Overloaded", OVERLOADED))
    for ailment in sheet.ailments:
        if ailment.stage.halves:
            terms += [Halving(f"{ailment.name} halves")] * min(1 + ailment.repeats, MOST_HALVINGS)
    terms += [Halving(f"{name} halves") for name in halving(sheet, skill)] + spell_terms(sheet, skill)
    if source := cannot(sheet, "see"):
        terms += sightless(sheet, skill, source)
    return terms + condition_terms(sheet, skill) + blindness(sheet, skill)


def rated(character: Character[Adventurer], skill: str) -> list[Term]:
    if terms := rating_terms(character.sheet, skill):
        return [*terms]
    raise _untrained(character, skill)


@derived
def rating_terms(sheet: Adventurer, skill: str) -> list[Term]:
    """Empty for a skill that they cannot attempt."""
    if skill == BRUTE_FORCE:
        return [Term(BRUTE_FORCE, sheet.rating("Athletics") - sheet.score("DEX") + sheet.score("SIZ"))]
    if skill == RIGHTEOUSNESS:
        return [Term(skill, sheet.righteousness)]
    if sheet.knows(skill) or lent(sheet, skill):
        return [Term(skill, sheet.rating(skill))]
    common = SPECIALIST_WEAPONS.get(skill)
    return [Term(common, sheet.rating(common)), Term("Untrained", UNTRAINED)] if common else []


def training_bar(character: Character[Adventurer], skill: str) -> Refusal | None:
    if character.sheet.knows(skill) or lent(character.sheet, skill) or skill in SPECIALIST_WEAPONS:
        return None
    return _untrained(character, skill)


def _untrained(character: Character[Adventurer], skill: str) -> Refusal:
    how = code(f"/character set {skill} 40")
    return Refusal(f"{skill} is an advanced skill, and {character.name} is not trained in it. If they are: {how}.")


def death_bar(character: Character[Adventurer]) -> Refusal | None:
    if not character.sheet.dead:
        return None
    return Refusal(f"{character.name} is dead. To overrule that: {code('/character set Status alive')}.")


def senses_bar(character: Character[Adventurer], skill: str | None = None) -> Refusal | None:
    """With no skill, for any work of the hands."""
    if skill in INVOLUNTARY:
        return None
    for state in (UNCONSCIOUS, PARALYSED) if skill is None or physical(skill) else (UNCONSCIOUS,):
        if cause := held(character.sheet, state):
            why = private(character, f" ({cause.note})") if cause.note else ""
            how = code(f"/condition {state.lower()} off")
            return Refusal(f"{character.name} is {state.lower()}{why}, and cannot do that. To overrule it: {how}.")
    if skill is None or physical(skill):
        return effect_bar(character, "use their body", "do anything")
    return effect_bar(character, "do anything") or (effect_bar(character, "speak") if skill in SPOKEN else None)


def require_alive(character: Character[Adventurer]) -> None:
    if refusal := death_bar(character):
        raise refusal


def require_awake(character: Character[Adventurer], skill: str | None = None) -> None:
    if refusal := senses_bar(character, skill):
        raise refusal


def long_range(rating: int) -> Term:
    return Term("Long range, halved", -(rating // 2))


def halved(terms: list[Term]) -> list[Term]:
    """A sickness halves the rating, whatever else is added."""
    if Halving not in map(type, terms):
        return terms
    rating, settled = terms[0].value or 0, []
    for term in terms:
        loss = rating - half(rating) if isinstance(term, Halving) else None
        settled.append(term if loss is None else Term(term.reason, -loss))
        rating -= loss or 0
    return settled


def skill_test(scene: Scene[Adventurer], character: Character[Adventurer], skill: str, *terms: Term) -> SkillTest:
    """A test that a rule calls for, with terms of its own."""
    require_awake(character, skill)
    return percentile_test(skill, [*rated(character, skill), *terms, *hindrances(scene, character.sheet, skill)])


@lru_cache(maxsize=1024)
def _percentile(chance: int, master: bool, blind: bool) -> Percentile:
    return Percentile(chance=chance, master=master, blind=blind)


def percentile_test(skill: str, terms: list[Term]) -> SkillTest:
    terms = halved(terms)
    chance = sum_of(terms)
    check = _percentile(chance, (terms[0].value or 0) > 100, ONLY_A_CRITICAL in terms)
    notes = ["01 to 05 always succeed."] if chance < 5 and not check.blind else []
    return SkillTest(skill=skill, terms=terms, result=f"{chance}%", check=check, notes=notes)
