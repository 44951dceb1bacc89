"""The games that Hazard plays. A new game is one folder, and its name here."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from rules.contract.game import Game, Importer

FOLDERS = ("clockwork", "kriegsmesser", "troika", "zweihander")
GAMES: dict[str, Game] = {folder: import_module(f"rules.games.{folder}").GAME for folder in FOLDERS}


@cache
def importer_of(key: str) -> Importer | None:
    """Loaded at first use, since files are read in the workers."""
    module = f"rules.games.{key}.importer"
    return import_module(module).IMPORTER if find_spec(module) else None
