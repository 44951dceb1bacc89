"""Counting and awarding coins."""

from collections.abc import Callable

from rules.coins import OTHER
from rules.moves.everyone import discreetly, for_each, tally
from rules.names import EVERYONE, squashed
from rules.refusal import Refusal
from rules.report import Report, Track
from rules.request import Move
from rules.scene import Character, Scene


def _for_holders(scene: Scene, typed: str | None, act: Callable[[Character | None], list[Track]]) -> Report:
    coins = scene.game.coins
    if coins.shared:  # a character only says which side's pool is meant
        named = scene.own(typed) if typed and squashed(typed) not in EVERYONE else None
        return Report(coins.name, tracks=act(named))
    return for_each(scene, scene.own_or_all(typed), coins.name, lambda holder: tally(holder, coins.name, act(holder)))


class SpendFreely(Move):
    """A spend that answers no earlier roll."""

    use: str | None
    amount: int
    character: str | None

    def play(self, scene: Scene) -> Report:
        coins = scene.game.coins
        character = scene.own_if_any(self.character) if coins.shared else scene.own(self.character)
        if self.use == OTHER:
            report = Report("Spent on the story", tracks=coins.pay(scene, character, self.amount))
        else:
            report = coins.spend(scene, character, self.use, self.amount)
        return discreetly(scene, character, report) if character else report


class ShowCoins(Move):
    character: str | None = None

    def play(self, scene: Scene) -> Report:
        typed = self.character or ("all" if scene.gm and not scene.mine else None)
        return _for_holders(scene, typed, lambda holder: scene.game.coins.show(scene, holder))


class GiveCoins(Move):
    amount: int
    character: str | None = None

    def play(self, scene: Scene) -> Report:
        scene.require_gm(f"give {scene.game.coins.name}")
        if not self.amount:
            raise Refusal("Give 1 or more, or a negative amount to take some away.")
        return _for_holders(scene, self.character, lambda holder: scene.game.coins.give(scene, holder, self.amount))


class ResetCoins(Move):
    character: str | None = None

    def play(self, scene: Scene) -> Report:
        scene.require_gm(f"reset {scene.game.coins.name}")
        return _for_holders(scene, self.character or "all", lambda holder: scene.game.coins.reset(scene, holder))
