"""A test, ready to roll. Rolls and odds both go through `Check.read`, so they cannot disagree."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import ClassVar, NamedTuple, Self

from rules.core.dice import Dice
from rules.core.report import Outcome
from rules.core.sheet import Sheet
from rules.core.stored import Tagged

Faces = Sequence[Sequence[int]]  # for each pool, what its dice show


class Reading(NamedTuple):
    outcome: Outcome
    rank: tuple[int, ...] = ()  # what an opposed test compares


class Verdict(Enum):
    """An opposed test, from the first side's view."""

    WON = "won"
    LOST = "lost"
    TIED = "tied"
    NEITHER = "neither"


class Check(Tagged):
    """The numbers that decide a test, and nothing else: equal checks share their odds."""

    graded: ClassVar[bool] = True  # False where a roll has no outcome until it is set against another

    @abstractmethod
    def pools(self) -> Sequence[tuple[int, int]]:
        """How many dice, of how many sides."""

    @abstractmethod
    def read(self, faces: Faces) -> Reading:
        """The order of the dice within a pool must not matter."""

    @abstractmethod
    def show(self, faces: Faces) -> str:
        """The dice as rolled, and any rule that changed their reading. Gives no rating away."""

    @abstractmethod
    def versus(self, mine: Reading, other: Self, theirs: Reading) -> Verdict: ...

    def roll(self, dice: Dice) -> list[list[int]]:
        return [dice.roll(count, sides) for count, sides in self.pools()]


def higher(mine: tuple[int, ...], theirs: tuple[int, ...]) -> Verdict:
    return Verdict.TIED if mine == theirs else Verdict.WON if mine > theirs else Verdict.LOST


@dataclass(slots=True, unsafe_hash=True)
class Term:
    """One part of a sum, with its reason. Without a value it is a reason alone."""

    reason: str
    value: int | None = None
    source: str = field(default="", compare=False)  # the condition that gave it, where rolling may use that up


def condition_terms(sheet: Sheet, skill: str) -> list[Term]:
    """Those that touch this skill, or its family: Lore stands for Lore (Regional)."""
    names = (skill, skill.partition(" (")[0])
    return [
        Term(condition.name, condition.modifier)
        for condition in sheet.conditions
        if condition.modifier and (not condition.skills or any(name in condition.skills for name in names))
    ]


def sum_of(terms: Iterable[Term]) -> int:
    total = 0
    for term in terms:  # twice as fast as `sum`, for the few that a test has
        total += term.value or 0
    return total


@dataclass(slots=True)
class SkillTest:
    skill: str
    terms: list[Term]  # the first is the rating
    result: str  # what they come to: "19%", "3 dice"
    check: Check
    notes: list[str] = field(default_factory=list)

    @property
    def sum(self) -> str:
        shown = [
            term.reason if term.value is None else f"{term.reason} {term.value:{'+' if place else ''}}"
            for place, term in enumerate(self.terms)
        ]
        if len(shown) == 1 and self.result == f"{self.terms[0].value}%":
            return f"{shown[0]}%"
        return f"{', '.join(shown)} = {self.result}"


def _throws(count: int, sides: int) -> list[tuple[tuple[int, ...], int]]:
    return [
        (faces, factorial(count) // prod(map(factorial, Counter(faces).values())))
        for faces in combinations_with_replacement(range(1, sides + 1), count)
    ]


@lru_cache(maxsize=16)
def ways(check: Check) -> Mapping[Reading, int]:
    """In how many equally likely throws each reading comes up."""
    found: Counter[Reading] = Counter()
    for throw in product(*(_throws(count, sides) for count, sides in check.pools())):
        found[check.read([faces for faces, _ in throw])] += prod(weight for _, weight in throw)
    return found


@lru_cache(maxsize=2048)
def chances(check: Check) -> Mapping[Outcome, Fraction]:
    """The outcomes that can happen, best first."""
    found: Counter[Outcome] = Counter()
    for reading, count in ways(check).items():
        found[reading.outcome] += count
    return {outcome: Fraction(found[outcome], found.total()) for outcome in Outcome if found[outcome]}


@lru_cache(maxsize=2048)
def pass_rate(check: Check) -> float:
    return float(sum(share for outcome, share in chances(check).items() if outcome.passed))


def chance_to_pass(check: Check) -> str:
    """In a few characters."""
    return f"{pass_rate(check) * 100:.1f}".removesuffix(".0") + "%"
