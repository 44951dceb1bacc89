"""The weight of every total, and arithmetic on such rolls."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import gcd

from rules.dice.odds.budget import ENTRY, Budget, OutOfReach, adding, multiplying
from rules.dice.odds.moments import Moments
from rules.dice.odds.polynomial import ONE, PRECISION, Polynomial
from rules.dice.tree import ARITHMETIC, COMPARISONS

LONGEST_EXACT_STEP = 100_000_000  # beyond this price, long weights are rounded first


@dataclass(frozen=True)
class Distribution:
    weights: dict[int, int]
    rounded: bool = False  # if so, totals rarer than 1 in ONE may be missing

    @cached_property
    def totals(self) -> list[int]:
        return sorted(self.weights)

    @cached_property
    def below(self) -> list[int]:
        """At each place in `totals`, the weight of all that come before it; then the weight of all."""
        return [0, *accumulate(map(self.weights.__getitem__, self.totals))]

    @cached_property
    def out_of(self) -> int:
        return sum(self.weights.values())

    @cached_property
    def stride(self) -> int:
        """The totals lie multiples of this apart: 100 for 3d6x100, and 0 for a number."""
        first = next(iter(self.weights))
        return gcd(*[total - first for total in self.weights])

    def moments(self) -> Moments:
        first = sum(total * weight for total, weight in self.weights.items())
        second = sum(total * total * weight for total, weight in self.weights.items())
        return Moments(Fraction(first, self.out_of), Fraction(second, self.out_of))

    def quantile(self, share: Fraction) -> int:
        """The least total with at least that share of rolls at or under it."""
        return self.totals[bisect_left(self.below, -(-share * self.out_of // 1), 1) - 1]

    def between(self, low: int, high: int) -> float:
        return (self.below[bisect_right(self.totals, high)] - self.below[bisect_left(self.totals, low)]) / self.out_of

    def chance(self, sign: str, other: "Distribution", budget: Budget) -> Fraction:
        """That this roll stands so to the other."""
        pair = multiplying(self.out_of.bit_length(), other.out_of.bit_length())
        budget.spend(len(other.weights) * 2 * (ENTRY + pair))
        under = sum(self.below[bisect_left(self.totals, total)] * weight for total, weight in other.weights.items())
        equal = sum(self.weights.get(total, 0) * weight for total, weight in other.weights.items())
        every = self.out_of * other.out_of
        ways = {-1: under, 0: equal, 1: every - under - equal}
        return Fraction(sum(weight for side, weight in ways.items() if COMPARISONS[sign](side, 0)), every)

    def negated(self, budget: Budget) -> "Distribution":
        budget.spend(len(self.weights) * ENTRY)
        return Distribution({-total: weight for total, weight in self.weights.items()}, self.rounded)

    def combined(self, sign: str, other: "Distribution", budget: Budget) -> "Distribution":
        if sign == "-":
            return self.combined("+", other.negated(budget), budget)
        if not (self.rounded or other.rounded):
            if max(self.out_of, other.out_of) <= ONE:
                return Distribution(_combine(sign, self, other, budget))
            allowance = Budget(min(LONGEST_EXACT_STEP, budget.left))
            budget.left -= allowance.left
            try:
                return Distribution(_combine(sign, self, other, allowance))
            except OutOfReach:
                pass
            finally:
                budget.left += allowance.left
        weights = _combine(sign, self._shortened(budget), other._shortened(budget), budget)
        return Distribution(weights, rounded=True)._shortened(budget)

    def _shortened(self, budget: Budget) -> "Distribution":
        if (spare := self.out_of.bit_length() - PRECISION - 1) <= 0:
            return self
        budget.spend(len(self.weights) * ENTRY)
        return Distribution({total: cut for total, weight in self.weights.items() if (cut := weight >> spare)}, True)


def _combine(sign: str, left: Distribution, right: Distribution, budget: Budget) -> dict[int, int]:
    pairs = len(left.weights) * len(right.weights)
    if sign == "+" and pairs > 2 * (size := len(left.weights) + len(right.weights)):
        budget.spend(size * ENTRY)
        stride = gcd(left.stride, right.stride)
        span = sum(side.totals[-1] - side.totals[0] for side in (left, right)) // stride
        if 2 * span < pairs:
            budget.spend(span * 2 * ENTRY)
            product = _dense(left, stride).times(_dense(right, stride), budget)
            low = left.totals[0] + right.totals[0]
            return {low + at * stride: weight for at, weight in enumerate(product.weights) if weight}
    bits = left.out_of.bit_length(), right.out_of.bit_length()
    budget.spend(pairs * (ENTRY + multiplying(*bits) + adding(sum(bits))))
    weights: dict[int, int] = {}
    operate = ARITHMETIC[sign]
    for second, other_weight in right.weights.items():
        for first, weight in left.weights.items():
            total = operate(first, second)
            weights[total] = weights.get(total, 0) + weight * other_weight
    return weights


def _dense(roll: Distribution, stride: int) -> Polynomial:
    return Polynomial(0, [roll.weights.get(total, 0) for total in range(roll.totals[0], roll.totals[-1] + 1, stride)])
