"""The free blow at a foe who moves out of an engagement."""

from collections.abc import Iterator
from typing import ClassVar

from rules.contract.fight import Waiting
from rules.contract.game import Scene
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.engine.fights.answers import Answer, settle
from rules.engine.fights.sides import is_standing
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.weapons import best_first
from rules.games.zweihander.combat.blows.attack import OPPORTUNITY, MakeAttack
from rules.games.zweihander.combat.state import FightState


class Opening(Waiting, stored="ZweihanderOpening"):
    """It holds nobody up, and lasts until the next turn of whoever moved."""

    lapses: ClassVar[bool] = True
    attacker: str
    mover: str

    @property
    def answerer(self) -> str:
        return self.attacker

    @property
    def awaited(self) -> bool:
        return False

    def is_open(self, scene: Scene[Survivor], fight: FightState) -> bool:
        both = (scene.present(self.attacker), scene.present(self.mover))
        return all(one and is_standing(scene, fight, one) for one in both)

    def answers(self, scene: Scene[Survivor], fight: FightState) -> Iterator[Answer]:
        yield TakeOpening(actor=self.attacker, serial=self.serial)


class TakeOpening(Answer, stored="ZweihanderTakeOpening"):
    def _attack(self, scene: Scene[Survivor], fight: FightState) -> MakeAttack:
        weapon = next(name for name, arm in best_first(scene.get(self.actor).sheet) if not arm.ranged)
        target = self.waiting(fight, Opening).mover
        return MakeAttack(actor=self.actor, target=target, weapon=weapon, manner=OPPORTUNITY)

    def label(self, scene: Scene[Survivor], fight: FightState) -> str:
        return f"{scene.get(self.actor).name}: {OPPORTUNITY}"

    def bar(self, scene: Scene[Survivor], fight: FightState) -> Refusal | None:
        return self._attack(scene, fight).bar(scene, fight)

    def perform(self, scene: Scene[Survivor], fight: FightState) -> Report:
        attack = self._attack(scene, fight)
        settle(fight, self.waiting(fight, Opening))
        return attack.perform(scene, fight)
