"""Characters and tables for these tests."""

from rules.core.text import unmarked
from rules.games.zweihander import GAME
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.skills import ATTRIBUTES
from rules.requests.characters.setting import SetValues, apply_changes
from tests.scenes import GM, character, scene


def survivor(changes=""):
    """45 in everything and one Fate point, then whatever `/character set` would change."""
    sheet = Survivor(attributes=dict.fromkeys(ATTRIBUTES, 45), fate=1)
    if changes:
        apply_changes(GAME, sheet, changes)
    return sheet


def table_of(changes="", *others, **options):
    """The player's Ann comes first."""
    return scene(GAME, survivor(changes), *others, **options)


def bob(changes=""):
    return character(survivor(changes), "Bob", player=2)


def bandit(changes=""):
    return character(survivor(changes), "Bandit", player=None)


def as_user(table, user):
    table.user, table.gm = user, user == GM
    return table


def set_values(table, changes):
    return SetValues(changes=changes).play(table)


def labels(report):
    return [unmarked(offer.label) for offer in report.offers if offer.shown]
