"""Suggestions for `/table` and `/generate`."""

from bot.errands.errand import require_server
from bot.errands.scenes import scene_for
from bot.errands.suggestions import Filled, among, as_typed_or
from bot.store.shelves import shelf_of
from bot.store.visit import Visit
from rules.names import nearest, readings, squashed
from rules.report import Option


def suggest_tables(visit: Visit, typed: str, filled: Filled) -> list[Option]:
    """In the order in which a typed name is looked for."""
    require_server(visit)
    shelf = shelf_of(visit)
    names = [*shelf.own, *shelf.built_in]
    exact = [name for name in names if squashed(name) == squashed(typed)]
    return [Option(name) for name in (*exact, *readings(typed, shelf.own), *nearest(typed, names))]


def suggest_columns(visit: Visit, typed: str, filled: Filled) -> list[Option]:
    require_server(visit)
    return [Option(name) for name in nearest(typed, shelf_of(visit).find(filled.get("table", "")).columns)]


def suggest_generators(visit: Visit, typed: str, filled: Filled) -> list[Option]:
    almanac = scene_for(visit).game.almanac
    found = among(typed, {name: generator.about for name, generator in almanac.generators.items()})
    kind, _, last = typed.lstrip().rpartition(" ")
    words = [word for setting in almanac.settings.values() for word in setting.words] if kind else []
    return as_typed_or(typed, found) + [Option(f"{kind} {word}") for word in nearest(last, words)]
