import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.refusal import Refusal
from rules.core.text import in_terms
from rules.games.registry import GAMES

POUNDS = GAMES["clockwork"].currency


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("£9 16s 6d", "£9 16s 6d"),
        ("200", "£10"),
        ("2S6D", "2s 6d"),
        ("1 pound, 2 shillings and 3 pence", "£1 2s 3d"),
        ("1/4d", "¼d"),
        ("1½d", "1½d"),
        ("£1,000", "£1,000"),
        ("0", "0s"),
    ],
)
def test_money_as_people_write_it(typed, shown):
    assert POUNDS.show(POUNDS.read(typed)) == shown


@pytest.mark.parametrize("typed", ["", "2s 6", "£1.50", "3 groats", "2s fish", "1d6"])
def test_what_is_not_plainly_money_is_refused(typed):
    with pytest.raises(Refusal, match="as money"):
        POUNDS.read(typed)


@given(st.sampled_from(list(GAMES.values())), st.integers(0, 10**9))
def test_what_is_shown_reads_back(game, amount):
    for terms in ({}, *game.dialects.values()):
        assert game.currency.read(in_terms(game.currency.show(amount), terms)) == amount
