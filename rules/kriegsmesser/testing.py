"""Skill Tests: how many dice, and what follows from rolling them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rules.check import Faces, SkillTest, Term
from rules.conditions import condition_terms
from rules.game import Ask, Testing
from rules.kriegsmesser.conditions import require_awake
from rules.kriegsmesser.corruption import CORRUPTION, pay_the_dark_gods, require_corruption
from rules.kriegsmesser.pool import MOST_DICE, BestDie
from rules.kriegsmesser.sheet import Rogue
from rules.kriegsmesser.skills import SPELLING
from rules.moves.testing import describe, titled
from rules.names import squashed
from rules.refusal import Refusal
from rules.report import Audience, Outcome, Report
from rules.scene import Character, Scene
from rules.text import code, listed
from rules.zine.backgrounds import SYNONYMS
from rules.zine.sheet import mark
from rules.zine.skills import EASIER, NO_EASIER, own_skill

VANTAGE = "Vantage"
BARGAINS = ("less than you hoped", "a safe way out", "the goal with a twist", "the goal at a price")


def _favours(ask: Ask[Rogue]) -> list[str]:
    """Every reason for the one bonus die."""
    return [
        *([ask.difficulty] if ask.difficulty in EASIER else []),
        *([VANTAGE] if VANTAGE in ask.twists else []),
        *(f"{helper.name}'s help" for helper in ask.helpers),
        *(["Modifier"] if ask.modifier > 0 else []),
    ]


def _idle_notes(ask: Ask[Rogue]) -> list[str]:
    idle = [ask.difficulty] if ask.difficulty and ask.difficulty not in EASIER else []
    idle += [str(ask.modifier)] if ask.modifier < 0 else []
    return [f"{word} changes nothing: this game has no ladder of difficulty." for word in idle]


def pool_test(skill: str, rating: int, favours: Sequence[str] = (), *, corruption: bool = False) -> SkillTest:
    """`favours` are the reasons for a bonus die."""
    terms, notes = [Term(skill, rating)], []
    alone = corruption and not rating
    if alone:
        unused = f", so {listed(favours, 'and')} cannot add to it" if favours else ""
        notes.append(f"No skill: the Corruption die is rolled alone{unused}.")
    elif favours:
        terms.append(Term(favours[0], 1))
        if not rating:
            notes.append("No skill: only the bonus die is rolled.")
        if len(favours) > 1:
            notes.append(f"One bonus die at most: nothing more for {listed(favours[1:])}.")
    elif not rating:
        notes.append("No skill: two dice are rolled, and the lower counts.")
    check = BestDie(dice=sum(term.value or 0 for term in terms), corruption=corruption)
    if corruption:
        terms.append(Term("Corruption die", 1))
    return SkillTest(skill=skill, terms=terms, result=check.size, check=check, notes=notes)


def _prepare(
    scene: Scene[Rogue],
    character: Character[Rogue] | None,
    ask: Ask[Rogue],
    edges: Sequence[str] = (),
    *,
    bonus: bool = True,
) -> SkillTest:
    for actor in filter(None, (character, *ask.helpers)):
        require_awake(actor)
    if CORRUPTION in ask.twists:
        require_corruption(scene)
    if character and squashed(ask.skill) == "luck":
        raise Refusal(f"Luck is no skill. Each point spent is one die: {code('/coin spend amount:2')}.")
    skill, rating = ask.skill, ask.rating or 0
    if character and ask.rating is None:
        skill = own_skill(character.sheet.skills, skill)
        rating = character.sheet.skills.get(skill, 0)
    if rating > MOST_DICE:
        raise Refusal(f"A rating here is a number of dice, at most {MOST_DICE}: {code('/test notice 3')}.")
    conditions = {term.reason: term.value or 0 for term in condition_terms(character.sheet, skill)} if character else {}
    favours = [*edges, *_favours(ask), *(name for name, modifier in conditions.items() if modifier > 0)]
    test = pool_test(skill, rating, favours if bonus else (), corruption=CORRUPTION in ask.twists)
    test.terms += [Term(f"{name} (changes no dice)") for name, modifier in conditions.items() if modifier < 0]
    if ask.modifier > 1 and Term("Modifier", 1) in test.terms:
        test.notes.append(f"One bonus die at most: {ask.modifier:+} counts as +1.")
    test.notes += _idle_notes(ask)
    return test


def roll_skill(
    scene: Scene[Rogue],
    character: Character[Rogue],
    ask: Ask[Rogue],
    subject: str,
    edges: Sequence[str] = (),
    *,
    bonus: bool = True,
) -> tuple[Report, tuple[int, ...]]:
    """A test that is part of another rule, and the dice that count. `edges` are that rule's reasons for a bonus die."""
    test = _prepare(scene, character, ask, edges, bonus=bonus)
    faces = test.check.roll(scene.dice)
    reading, report = test.check.read(faces), describe(character, test, faces, Audience.TABLE)
    # The footer's chance is that of a 6, and these rules have a use for a 4 or 5.
    report.title, report.footer = titled(subject, reading.outcome), ""
    scene.game.testing.settle(scene, character, test, faces, report)
    return report, reading.rank


class KriegsmesserTesting(Testing[Rogue]):
    difficulties: ClassVar[Mapping[str, int]] = dict.fromkeys(EASIER, 1) | dict.fromkeys(NO_EASIER, 0)
    twists: ClassVar[Mapping[str, str]] = {
        CORRUPTION: "Adds the Corruption die; if it is the highest, a Corruption Check follows",
        VANTAGE: "The bonus die, for the better weapon or ground",
    }
    aliases: ClassVar[Mapping[str, str]] = SYNONYMS
    tie: ClassVar[Outcome | None] = Outcome.BARGAIN
    advice: ClassVar[Mapping[Outcome, str]] = {Outcome.BARGAIN: f"The GM offers {listed(BARGAINS)}."}
    free_skills: ClassVar[bool] = True
    example: ClassVar[str] = "notice easy"

    def skills(self, sheet: Rogue | None) -> Sequence[str]:
        return list(sheet.skills) if sheet else []

    def other_skills(self, sheet: Rogue | None) -> Sequence[str]:
        return SPELLING.lacking(self.skills(sheet))

    def prepare(self, scene: Scene[Rogue], character: Character[Rogue] | None, ask: Ask[Rogue]) -> SkillTest:
        return _prepare(scene, character, ask)

    def settle(
        self, scene: Scene[Rogue], character: Character[Rogue] | None, test: SkillTest, faces: Faces, report: Report
    ) -> None:
        if isinstance(test.check, BestDie) and test.check.corrupts(faces):
            pay_the_dark_gods(scene, character, report)
        if character and mark(character, test.skill):
            report.lines.append("Marked for advancement.")
