"""The party's stash: a kit and a purse that belong to nobody, and weigh nothing."""

from typing import Any

from rules.contract.game import Game, Scene
from rules.core.character import Character
from rules.core.sheet import Sheet
from rules.words.amounts import without_article
from rules.words.names import squashed

STASH = "stash"  # its document's key, and its id in an action
_NAMES = ("party", "stash", "partystash", "partysstash", "kitty")


def stash_model(game: Game) -> type[Sheet]:
    model: Any = Sheet
    return model[game.outfitter.item]  # type: ignore[no-any-return]


def stash_if_any(scene: Scene) -> Sheet | None:
    return scene.documents.get(STASH, stash_model(scene.game))


def holder(scene: Scene, key: str) -> Character:
    """A character, or the stash in the shape of one."""
    if key != STASH:
        return scene.get(key)
    sheet = stash_if_any(scene) or scene.documents.put(STASH, stash_model(scene.game)())
    return Character(STASH, "The stash", 0, sheet)


def means_stash(typed: str) -> bool:
    return squashed(without_article(typed)) in _NAMES
