"""Everyone at a glance."""

from rules.moves.sheet import standing
from rules.refusal import Refusal
from rules.report import Report, Section
from rules.request import Move
from rules.scene import Scene
from rules.text import code


class ShowParty(Move):
    def play(self, scene: Scene) -> Report:
        if not scene.party:
            raise Refusal(f"Nobody has a character here yet. Make one with {code('/newchar')}.")
        game, coins = scene.game, scene.game.coins
        sections = [
            Section(character.name, list(map(str, standing(game, character.sheet)))) for character in scene.party
        ]
        return Report("The party", tracks=coins.show(scene, None) if coins.shared else [], sections=sections)
