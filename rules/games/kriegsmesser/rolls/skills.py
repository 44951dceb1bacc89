"""How many dice a skill rolls, alone or as part of another rule."""

from collections.abc import Sequence
from functools import lru_cache

from rules.contract.check import SkillTest, Term, condition_terms, sum_of
from rules.contract.game import Ask, Scene
from rules.core.character import Character
from rules.core.report import Report
from rules.core.text import listed
from rules.engine.testing.telling import RolledTest
from rules.games.kriegsmesser.character.sheet import FIGHT, Rogue
from rules.games.kriegsmesser.corruption import CORRUPTION
from rules.games.kriegsmesser.injuries.table import Task
from rules.games.kriegsmesser.injuries.tasks import tasks_of
from rules.games.kriegsmesser.rolls.luck import finish_pool
from rules.games.kriegsmesser.rolls.pool import BestDie
from rules.games.zine.marks import mark
from rules.games.zine.skills import EASIER

VANTAGE, _MODIFIER = "Vantage", "Modifier"
_ALONE = BestDie(dice=0, corruption=True)  # which takes no bonus die


def _favours(ask: Ask[Rogue]) -> list[str]:
    """Every reason for the one bonus die."""
    favours = [ask.difficulty] if ask.difficulty in EASIER else []
    favours += [VANTAGE] if VANTAGE in ask.twists else []
    favours += [f"{helper.name}'s help" for helper in ask.helpers] if ask.helpers else []
    return favours + ([_MODIFIER] if ask.modifier > 0 else [])


def _idle_notes(difficulty: str | None, modifier: int) -> list[str]:
    idle = [difficulty] if difficulty and difficulty not in EASIER else []
    idle += [str(modifier)] if modifier < 0 else []
    return [f"{word} changes nothing: this game has no ladder of difficulty." for word in idle]


def pool_test(
    skill: str, rating: int, favours: Sequence[str] = (), *, corruption: bool = False, injury: str = ""
) -> SkillTest:
    """`favours` are the reasons for a bonus die, and `injury` the reason for one fewer."""
    terms, notes = [Term(skill, rating) if rating else Term("No skill")], []
    if favours and corruption and not rating:
        notes.append(f"The Corruption die is rolled alone, so {listed(favours, 'and')} cannot add to it.")
    elif favours:
        terms.append(Term(favours[0], 1))
        if len(favours) > 1:
            notes.append(f"One bonus die at most: nothing more for {listed(favours[1:])}.")
    if injury:
        terms.append(Term(injury, -1) if any(term.value for term in terms) else Term(f"{injury} (no die to lose)"))
    check = BestDie(dice=sum_of(terms), corruption=corruption)
    if corruption:
        terms.append(Term("Corruption die", 1))
    return SkillTest(skill=skill, terms=terms, result=check.size, check=check, notes=notes)


def _rating(character: Character[Rogue] | None, ask: Ask[Rogue]) -> int:
    """Running GM Characters gives an NPC one number of dice, for whenever they oppose a player."""
    if character is None or ask.rating is not None:
        return ask.rating or 0
    skills = character.sheet.skills
    return skills.get(ask.skill, skills.get(FIGHT, 0) if character.npc and ask.opposed else 0)


def skill_test(
    character: Character[Rogue] | None,
    ask: Ask[Rogue],
    edges: Sequence[str] = (),
    *,
    bonus: bool = True,
    tasks: frozenset[Task] | None = None,
) -> SkillTest:
    """`edges` are another rule's reasons for the bonus die. `tasks` stand in for those of the skill's name."""
    injuries = character.sheet.injuries if character and ask.rating is None else ()
    hampering = (one.name for one in injuries if (one.row.hampers | one.row.cannot) & (tasks or tasks_of(ask.skill)))
    return _annotated_test(
        ask.skill,
        _rating(character, ask),
        (*edges, *_favours(ask)) if bonus else None,
        next(hampering, "") if injuries else "",
        tuple(condition_terms(character.sheet, ask.skill)) if character and character.sheet.conditions else (),
        ask.difficulty,
        ask.modifier,
        corruption=CORRUPTION in ask.twists,
    )


@lru_cache(maxsize=1024)
def _annotated_test(
    skill: str,
    rating: int,
    reasons: tuple[str, ...] | None,
    injury: str,
    conditions: tuple[Term, ...],
    difficulty: str | None,
    modifier: int,
    *,
    corruption: bool,
) -> SkillTest:
    """`reasons` are None where no bonus die is allowed. Equal pools share one test, so never change it."""
    helping = [term.reason for term in conditions if (term.value or 0) > 0]
    favours = [] if reasons is None else [*reasons, *helping]
    test = pool_test(skill, rating, favours, corruption=corruption, injury=injury)
    test.terms += [Term(f"{term.reason} (changes no dice)") for term in conditions if (term.value or 0) < 0]
    if modifier > 1 and favours[:1] == [_MODIFIER] and test.check != _ALONE:
        test.notes.append(f"One bonus die at most: {modifier:+} counts as +1.")
    test.notes += _idle_notes(difficulty, modifier)
    return test


def roll_skill(
    scene: Scene[Rogue], character: Character[Rogue], test: SkillTest, subject: str
) -> tuple[Report, RolledTest]:
    """A test that is part of another rule."""
    roll = RolledTest(character, test, test.check.roll(scene.dice))
    report = Report("") if scene.quiet else roll.report(subject=subject)
    finish_pool(scene, roll, report)
    report.lines += mark(character, test.skill)
    report.footer = ""
    return report, roll
