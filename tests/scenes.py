"""Playing the rules with no bot."""

from copy import copy

from rules.contract.game import UserScene
from rules.core.character import Character
from rules.core.text import unmarked
from rules.engine.testing.wording import Wording
from rules.engine.visibility import seen
from rules.requests.rolls.testing import RollTest
from rules.tables.library import TableLibrary
from tests.dice import Loaded

PLAYER, GM = 1, 99


def character(sheet, name="Ann", player=PLAYER):
    return Character(name.lower() + "-id", name, player, sheet)


def scene(game, *cast, user=PLAYER, **dice):
    """`cast` holds characters, or one bare sheet for the player. The rest loads the dice: `d100=[37]`."""
    characters = [member if isinstance(member, Character) else character(member) for member in cast]
    return UserScene(
        game,
        Loaded(**dice),
        characters,
        user=user,
        gm=user == GM,
        tables=TableLibrary(built_in=lambda: game.tables.tables),
    )


def roll(table, phrase, **wording):
    return RollTest(wording=Wording(phrase=phrase, **wording)).play(table)


def text(report):
    """All that a report says to a player, without emphasis."""
    report = seen(copy(report), gm=False)
    sections = [line for section in report.sections for line in (section.title, *section.lines)]
    return unmarked(
        "\n".join(
            [
                report.who,
                report.title,
                *report.lines,
                *map(str, report.tracks),
                *report.prompts,
                *sections,
                report.footer,
            ]
        )
    )


def press(table, report, label, *values):
    offer = next(offer for offer in report.offers if label in unmarked(offer.label))
    return offer.request.answered(list(values)).play(table)
