"""Weights of consecutive totals. Adding two rolls is multiplying their polynomials."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from math import log2
from operator import add, sub

from rules.dice.odds.budget import Budget, OutOfReach, adding, multiplying

# Where weights have no end, or grow too long, they are rounded down to parts of ONE: about 29 decimal places.
PRECISION = 96
ONE = 1 << PRECISION
CALL = 8000  # the price of any step, however small
MOST_BYTES = 100_000_000  # of one sum's weights: 1000d100 fits


@dataclass(frozen=True, slots=True)
class Polynomial:
    low: int  # the total that the first weight belongs to
    weights: list[int]

    @classmethod
    def of(cls, weights: Mapping[int, int]) -> "Polynomial":
        low, high = min(weights, default=0), max(weights, default=-1)
        return cls(low, [weights.get(total, 0) for total in range(low, high + 1)])

    def __len__(self) -> int:
        return len(self.weights)

    @property
    def bits(self) -> int:
        return sum(self.weights).bit_length()

    def by_total(self) -> dict[int, int]:
        return {total: weight for total, weight in enumerate(self.weights, self.low) if weight > 0}

    def shifted(self, by: int) -> "Polynomial":
        return Polynomial(self.low + by, self.weights)

    def scaled(self, by: int) -> "Polynomial":
        return Polynomial(self.low, [weight * by for weight in self.weights])

    def divided(self, by: int) -> "Polynomial":
        """Rounds down, and drops the tails that this empties."""
        weights = [weight // by for weight in self.weights]
        while weights and not weights[-1]:
            weights.pop()
        start = next((at for at, weight in enumerate(weights) if weight), 0)
        return Polynomial(self.low + start, weights[start:])

    def plus(self, other: "Polynomial", budget: Budget) -> "Polynomial":
        if not (self and other):
            return self or other
        first, second = (self, other) if self.low <= other.low else (other, self)
        start, end = second.low - first.low, second.low - first.low + len(second)
        budget.spend(CALL + 10 * max(end, len(first)) + len(second) * adding(second.bits))
        weights = first.weights + [0] * (end - len(first))
        weights[start:end] = map(add, weights[start:end], second.weights)
        return Polynomial(first.low, weights)

    def times(self, other: "Polynomial", budget: Budget) -> "Polynomial":
        if not (self and other):
            return NOTHING
        short, long = (self, other) if len(self) <= len(other) else (other, self)
        size, short_bits, long_bits = len(short) + len(long), short.bits, long.bits
        bits = short_bits + long_bits
        budget.spend(CALL + size * adding(bits))
        steps = _steps(short.weights)
        stepping = len(steps) * (1500 + len(long) * (multiplying(short_bits, long_bits) + adding(bits)))
        packing = size * (400 + bits / 2) + multiplying(len(short) * bits, len(long) * bits)
        budget.spend(min(stepping, packing))
        weights = _by_steps(long.weights, steps) if stepping < packing else _packed(short.weights, long.weights, bits)
        return Polynomial(self.low + other.low, weights)

    def power(self, count: int, budget: Budget) -> "Polynomial":
        """The sum of `count` dice, in a few operations for each total.

        Q = Pⁿ satisfies P·Q' = n·P'·Q. With S = (1 - x)·P, that is (1 - x)·S·Q' = n·((1 - x)·S' + S)·Q, and S has
        a term only where the die's weights step up or down. Equating coefficients gives each weight from earlier ones.
        """
        if count <= 1:
            return self if count else Polynomial(0, [1])
        if len(self) <= 1:
            return Polynomial(self.low * count, [weight**count for weight in self.weights])
        steps, size = _steps(self.weights), (len(self) - 1) * count + 1
        if size * count * log2(sum(self.weights)) > 8 * MOST_BYTES:
            raise OutOfReach
        terms = []
        for back in sorted({at + after for at in steps for after in (0, 1)} - {0}):
            here, before = steps.get(back, 0), steps.get(back - 1, 0)
            slope = before - here
            terms.append((back, slope, count * (back * here - (back - 2) * before) - back * slope))
        budget.spend(CALL + size * (len(terms) + 2) * (60 + 2 * adding(count * self.bits)))
        first = self.weights[0]
        weights = [first**count]
        for at in range(1, size):
            total = 0
            for back, slope, base in terms:
                if back > at:
                    break
                total += (slope * at + base) * weights[at - back]
            weights.append(total // (first * at))
        return Polynomial(self.low * count, weights)


NOTHING = Polynomial(0, [])


def _steps(weights: list[int]) -> dict[int, int]:
    """Where the weight changes, and by how much. A plain die has two steps, whatever its size."""
    return {at: step for at, step in enumerate(map(sub, [*weights, 0], [0, *weights])) if step}


def _by_steps(weights: list[int], steps: dict[int, int]) -> list[int]:
    changes = [0] * (len(weights) + max(steps, default=0))
    for at, step in steps.items():
        part = weights if abs(step) == 1 else map(abs(step).__mul__, weights)
        changes[at : at + len(weights)] = map(add if step > 0 else sub, changes[at : at + len(weights)], part)
    return list(accumulate(changes[:-1]))


def _packed(first: list[int], second: list[int], bits: int) -> list[int]:
    """Kronecker substitution: each list becomes one long integer, with room between its weights for their products."""
    width = bits // 8 + 1
    left, right = (int.from_bytes(b"".join([w.to_bytes(width) for w in weights])) for weights in (first, second))
    product = (left * (left if first is second else right)).to_bytes(width * (len(first) + len(second) - 1))
    return [int.from_bytes(product[at : at + width]) for at in range(0, len(product), width)]
