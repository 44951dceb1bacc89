"""Suggestions for `/help` and `/rule`."""

from bot.autocomplete.suggestions import Filled, among, as_typed_or
from bot.handlers.help import topics_at
from bot.handlers.reminders import game_meant
from bot.store.unit_of_work import UnitOfWork
from rules.contract.reminders import mentioning, named
from rules.core.report import Option
from rules.words.names import nearest


def suggest_topics(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    return as_typed_or(typed, among(typed, dict.fromkeys(topics_at(unit), "")))


def suggest_rules(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    if not (game := game_meant(unit, filled.get("game"))):
        return as_typed_or(typed, [])
    known = game.reminders
    found = named(known, typed) or mentioning(known, typed)
    options = [Option(game.shown(name)) for name in (*(one.name for one in found), *nearest(typed, known))]
    return options if found else as_typed_or(typed, options)
