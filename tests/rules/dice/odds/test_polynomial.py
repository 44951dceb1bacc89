from fractions import Fraction
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import parse_one
from rules.dice.odds.budget import Budget, OutOfReach
from rules.dice.odds.polynomial import Polynomial
from tests.rules.dice.odds.enumeration import chances, counted

WEIGHTS = st.lists(st.integers(0, 3) | st.integers(0, 10**40), max_size=25).map(lambda rest: [2, *rest])


def long_multiplication(first, second):
    product = [0] * (len(first) + len(second) - 1)
    for at, left in enumerate(first):
        for place, right in enumerate(second, at):
            product[place] += left * right
    return product


@given(WEIGHTS, WEIGHTS)
def test_products(first, second):
    product = Polynomial(-2, first).times(Polynomial(5, second), Budget(1e9))
    assert product.by_total() == Polynomial(3, long_multiplication(first, second)).by_total()


@given(WEIGHTS, st.integers(0, 5))
def test_powers(weights, count):
    expected = [1]
    for _ in range(count):
        expected = long_multiplication(expected, weights)
    assert Polynomial(1, weights).power(count, Budget(1e9)) == Polynomial(count, expected)


def test_work_past_the_budget_is_not_started():
    with pytest.raises(OutOfReach):
        Polynomial(1, [1] * 100_000).power(1000, Budget(1e9))


@pytest.mark.parametrize(("count", "sides", "total"), [(100, 100, 5050), (1000, 6, 3456)])
def test_large_sums_match_de_moivre(count, sides, total):
    terms = range((total - count) // sides + 1)
    ways = sum((-1) ** k * comb(count, k) * comb(total - k * sides - 1, count - 1) for k in terms)
    assert counted(parse_one(f"{count}d{sides}").expression).distribution.weights[total] == ways


def test_long_weights_are_rounded_far_below_what_is_shown():
    halves, whole = (counted(parse_one(typed).expression) for typed in ("300d6+300d6", "600d6"))
    assert halves.distribution.rounded
    rounded = chances(halves)
    assert all(abs(rounded.get(total, 0) - chance) < Fraction(1, 10**24) for total, chance in chances(whole).items())
