"""Skill tests: the sum that makes a Total."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar, Self

from pydantic import BaseModel

from rules.contract.check import Faces, SkillTest, Term, condition_terms, pass_rate, sum_of
from rules.contract.game import Ask, Scene, Testing
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report, Track
from rules.core.text import code, counted
from rules.engine.harm import SufferPeril
from rules.engine.testing.wording import phrases_for
from rules.engine.visibility import private
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.skills import ALIASES, MOST_RANKS, PER_RANK, SKILLS
from rules.games.zweihander.character.tracks import PERIL_STEPS, command_for, require_alive
from rules.games.zweihander.character.weapons import parrying_skill
from rules.games.zweihander.percentile import Flip, TotalChance
from rules.words.names import squashed

PARRY, DODGE = "Parry", "Dodge"
TO_SUCCEED, TO_FAIL, FOCUS, SYNERGY = "Flip to Succeed", "Flip to Fail", "Focus", "Synergy"
STRESS, FEAR, TERROR = _DREADS = "Stress", "Fear", "Terror"
_FACING = {
    way.format(dread): dread
    for dread in _DREADS
    for way in ("Resolve {}", "{} Resolve", "Resolve against {}", "Resolve vs {}", "Resist {}")
}
CAP = 30
SYNERGY_BONUS = 10
DIFFICULTIES = {
    "Trivial": 30,
    "Easy": 20,
    "Routine": 10,
    "Standard": 0,
    "Challenging": -10,
    "Hard": -20,
    "Arduous": -30,
}
_RANKS = [Term(counted(ranks, "rank"), PER_RANK * ranks) for ranks in range(MOST_RANKS + 1)]
Terms = tuple[Term, ...]


def _training(sheet: Survivor, skill: str, *, focused: bool) -> Terms:
    if not (ranks := sheet.ranks.get(skill, 0)):
        return ()
    terms, ignored = [_RANKS[ranks]], sheet.peril and sheet.ranks_ignored(skill)
    if ignored and not sheet.incapacitated:
        terms.append(Term("Focus ignores Peril") if focused else Term(PERIL_STEPS[sheet.peril], -PER_RANK * ignored))
    return tuple(terms)


def _capped(training: Terms, modifier: int) -> Sequence[Term]:
    """Ranks, talents and traits together move a test by 30 at most."""
    terms = [*training, Term("Modifier", modifier)] if modifier else training
    allowed = max(-CAP, min(CAP, sum_of(terms)))
    return terms if allowed == sum_of(terms) else [*terms, Term(f"Over the ±{CAP} cap", allowed - sum_of(terms))]


def _flip(twists: frozenset[str], *, untrained: bool) -> tuple[Flip | None, list[Term]]:
    to_fail = untrained or TO_FAIL in twists
    terms = [Term("Untrained")] if untrained else []
    if TO_SUCCEED in twists:
        return (None, [*terms, Term("Flips cancel")]) if to_fail else ("succeed", [Term(TO_SUCCEED)])
    return ("fail", [*terms, Term(TO_FAIL)]) if to_fail else (None, [])


def _assistance(helpers: Sequence[Character[Survivor]], skill: str) -> Terms:
    helper, *others = helpers
    if others:
        raise Refusal(f"Only one character can assist a test: {code(f'helper:{helper.name}')}.")
    if skill not in SKILLS:
        raise Refusal(f"A helper needs a rank in the skill, so name one of the game's: {code('/test athletics 55')}.")
    require_alive(helper)
    if helper.sheet.incapacitated:
        raise Refusal(f"{helper.name} is Incapacitated, and cannot assist.")
    if not helper.sheet.ranks.get(skill):
        raise Refusal(f"{helper.name} has no rank in {skill}, and needs one to assist.")
    return (Term(f"{helper.name} assists"),)


def _total(terms: list[Term], *, incapacitated: bool) -> tuple[int, list[Term]]:
    if incapacitated:
        return 0, [Term("Incapacitated: no test can succeed")]
    total = max(1, min(99, sum_of(terms)))
    return total, [] if total == sum_of(terms) else [Term("At least 1" if total == 1 else "At most 99")]


def _not_dread(character: Character[Survivor], ask: Ask[Survivor]) -> None:
    """Such a test brings Peril and Corruption, so it must not pass for plain Resolve."""
    if ask.skill in _DREADS and ask.rating is None:
        test = Offer(f"Resolve against {ask.skill}", SufferPeril(actor=character.id, peril=ask.skill), main=True)
        command = command_for(character, f"/peril {ask.skill.lower()}")
        raise Refusal(f"{ask.skill} sets its own difficulty, and is rolled in the open with {command}.", [test])


def work_out(character: Character[Survivor] | None, ask: Ask[Survivor], *circumstances: Term) -> SkillTest:
    """Circumstances and conditions count as difficulty does, outside the cap."""
    if character:
        require_alive(character)
        _not_dread(character, ask)
    sheet = character.sheet if character else None
    focuses = sheet.focuses if sheet else []
    focus = None if ask.skill in SKILLS else next((f for f in focuses if ask.skill in (str(f), f.name)), None)
    skill = focus.skill if focus else parrying_skill(sheet) if sheet and ask.skill == PARRY else ask.skill
    skill = ALIASES[DODGE] if skill == DODGE else skill
    name = str(focus or skill)

    rating: tuple[str, int | None]
    if sheet and ask.rating is None and ask.skill in (PARRY, DODGE) and ask.skill in sheet.stated:
        rating, untrained = (ask.skill, sheet.stated[ask.skill]), False
        training = _training(sheet, skill, focused=FOCUS in ask.twists)[1:]  # its ranks are in it, but Peril counts
    elif sheet and ask.rating is None:
        rating = SKILLS[skill], sheet.attributes[SKILLS[skill]]
        training = _training(sheet, skill, focused=bool(focus) or FOCUS in ask.twists)
        untrained = sheet.untrained(skill)
    else:  # a typed Base has its ranks in it already
        rating, training, untrained = ("Base", ask.rating), (), False
    test = _add_up(
        name,
        rating,
        training,
        ask.modifier,
        ask.difficulty,
        ask.twists,
        (*circumstances, *condition_terms(sheet, name)) if sheet and sheet.conditions else circumstances,
        _assistance(ask.helpers, skill) if ask.helpers else (),
        sheet.bonus(SKILLS[skill]) if sheet and skill in SKILLS else (rating[1] or 0) // 10,
        untrained=untrained,
        incapacitated=bool(sheet and sheet.incapacitated),
    )
    if sheet and FOCUS in ask.twists and all(other.skill != skill for other in focuses):
        return replace(test, notes=[f"The sheet lists no focus in {skill}."])
    return test


@lru_cache(maxsize=1024)
def _add_up(
    name: str,
    rating: tuple[str, int | None],
    training: Terms,
    modifier: int,
    difficulty: str | None,
    twists: frozenset[str],
    circumstances: Terms,
    assistance: Terms,
    bonus: int,
    *,
    untrained: bool,
    incapacitated: bool,
) -> SkillTest:
    """Equal sums share one test, so never change it."""
    terms = [Term(*rating), *_capped(training, modifier)]
    if difficulty:
        terms.append(Term(difficulty, DIFFICULTIES[difficulty]))
    if SYNERGY in twists:
        terms.append(Term(SYNERGY, SYNERGY_BONUS))
    terms += circumstances
    total, limit = _total(terms, incapacitated=incapacitated)
    flip, flipping = _flip(twists, untrained=untrained)
    return SkillTest(
        skill=name,
        terms=[*terms, *flipping, *assistance, *limit],
        result=f"{total}%",
        check=TotalChance(total=total, bonus=bonus, flip=flip, assisted=bool(assistance)),
    )


def _pass_rate(test: SkillTest) -> float:
    return pass_rate(test.check)


_ask = lru_cache(maxsize=256)(Ask[Survivor])


class Modifiers(BaseModel, frozen=True, defer_build=True):
    """What the table says of a test whose skill the rules choose."""

    difficulty: str | None = None
    modifier: int = 0
    rating: int | None = None
    twists: frozenset[str] = frozenset()
    focus: str = ""  # rolled in place of the skill

    @classmethod
    def read(cls, scene: Scene[Survivor], character: Character[Survivor], skill: str, typed: str) -> Self:
        ask = phrases_for(scene, character).read(f'"{skill}" {typed}')
        focus = "" if ask.skill == skill else ask.skill
        return cls(difficulty=ask.difficulty, modifier=ask.modifier, rating=ask.rating, twists=ask.twists, focus=focus)

    def best_test(self, character: Character[Survivor], skills: Sequence[str], *circumstances: Term) -> SkillTest:
        tests = []
        for skill in skills:
            ask = _ask(self.focus or skill, self.difficulty, self.modifier, self.rating, self.twists)
            tests.append(work_out(character, ask, *circumstances))
        return tests[0] if len(tests) == 1 else max(tests, key=_pass_rate)


class ZweihanderTesting(Testing[Survivor]):
    difficulties: ClassVar[Mapping[str, int]] = DIFFICULTIES
    twists: ClassVar[Mapping[str, str]] = {
        TO_SUCCEED: "Swap the digits if that makes a success",
        TO_FAIL: "Swap the digits if that makes a failure",
        FOCUS: "A focus applies: Peril takes no ranks",
        SYNERGY: f"+{SYNERGY_BONUS} from a related skill, outside the cap",
    }
    aliases: ClassVar[Mapping[str, str]] = ALIASES | _FACING
    example: ClassVar[str] = "awareness hard"
    opposed_by: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("Stealth", "Skulduggery"), "Awareness"),
        **dict.fromkeys(("Guile", "Disguise"), "Scrutinize"),
        **dict.fromkeys(("Intimidate", "Interrogation", "Charm"), "Resolve"),
        "Awareness": "Stealth",
    }

    def skills(self, sheet: Survivor | None) -> Sequence[str]:
        return [*SKILLS, *dict.fromkeys(map(str, sheet.focuses if sheet else ()))]

    def other_skills(self, sheet: Survivor | None) -> Sequence[str]:
        """Parry stands for the weapon's skill. A focus called First Aid must come before our own alias for Heal."""
        aliases = set(map(squashed, ALIASES))
        focuses = [focus.name for focus in (sheet.focuses if sheet else ()) if squashed(focus.name) in aliases]
        return [PARRY, *([DODGE] if sheet and DODGE in sheet.stated else []), *_DREADS, *focuses]

    def prepare(self, scene: Scene[Survivor], character: Character[Survivor] | None, ask: Ask[Survivor]) -> SkillTest:
        return work_out(character, ask)

    def settle(
        self,
        scene: Scene[Survivor],
        character: Character[Survivor] | None,
        test: SkillTest,
        faces: Faces,
        report: Report,
    ) -> None:
        # Degrees hold the bonus, so they are as private as the sum.
        reading = test.check.read(faces)
        if reading.outcome.passed:
            report.lines.append(private(character, Track("Degrees", reading.rank[0])))
