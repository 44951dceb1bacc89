"""What the two games' fights have in common."""

from rules.contract.fight import Fight
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.conditions import has, lift
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import bold, code, quoted
from rules.engine.fights.actions import FightAction
from rules.engine.fights.tactics import targets
from rules.engine.fights.turns import in_order
from rules.games.zine.exertion import exert, strain_notes
from rules.games.zine.sheet import PRONE, ZineT, helpless_bar

NOT_IN_KIT = "Not a weapon in the kit"


def foes_and_others(
    scene: Scene[ZineT], fight: Fight, attacker: Character[ZineT]
) -> tuple[list[Character[ZineT]], list[Character[ZineT]]]:
    """The foes who are standing, and everyone else who lives."""
    foes = targets(scene, fight, attacker)
    return foes, [one for one in in_order(scene, fight) if not (one is attacker or one.sheet.dead or one in foes)]


def require_no_more(action: str, typed: str) -> None:
    if typed:
        raise Refusal(f"I cannot read {quoted(typed)}. Nothing follows {code(f'/act {action.lower()}')}.")


class Effort(FightAction):
    def overrides(self, scene: Scene, fight: Fight) -> list[str]:
        return super().overrides(scene, fight) + strain_notes(scene.get(self.actor))


class StandUp(Effort, stored="ZineStandUp"):
    def label(self, scene: Scene, fight: Fight) -> str:
        return "Stand up"

    def bar(self, scene: Scene, fight: Fight) -> Refusal | None:
        character = scene.get(self.actor)
        return helpless_bar(character) if has(character.sheet, PRONE) else Refusal(f"{character.name} is not Prone.")

    def perform(self, scene: Scene, fight: Fight) -> Report:
        lift(scene.get(self.actor).sheet, PRONE)
        report = Report("Standing up", [f"No longer: {bold(PRONE)}."], brief="stands up")
        return exert(scene, scene.get(self.actor), report)
