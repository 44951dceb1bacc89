import pytest

from rules.core.refusal import Refusal
from rules.core.text import in_terms


@pytest.fixture(autouse=True)
def refusals_in_the_games_own_terms(monkeypatch):
    """So that `match` can be written as a player reads it."""
    monkeypatch.setattr(Refusal, "__str__", lambda refusal: in_terms(refusal.args[0], {}))
