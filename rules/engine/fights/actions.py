"""What a fighter does. `legal` lists it and `resolve` plays it, so buttons, typed words and NPCs cannot disagree."""

from abc import abstractmethod
from typing import Any, ClassVar, Self, final

from rules.contract.fight import Fight
from rules.contract.game import Scene
from rules.core.character import players_of
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.engine.actions import Action
from rules.engine.fights.turns import combat_of, fight_here, fight_with

OUT_OF_TURN = "Out of turn"


class FightAction(Action):
    """Only `perform` rolls or changes anything. `fight` is the game's own state."""

    on_turn: ClassVar[bool] = True  # an answer, or a parting blow, is not
    actor: str

    @abstractmethod
    def label(self, scene: Scene, fight: Any) -> str:
        """For a button or a menu: "Attack Thug (Rapier, 70%)"."""

    def bar(self, scene: Scene, fight: Any) -> Refusal | None:
        """Why it cannot be done, if it cannot. With no bar, `perform` must not refuse."""
        return None

    def overrides(self, scene: Scene, fight: Any) -> list[str]:
        """How it goes beyond the rules, in a few words each. Typed words may do that, and the reply notes it."""
        return [OUT_OF_TURN] if self.on_turn and fight.round and fight.up != self.actor else []

    @abstractmethod
    def perform(self, scene: Scene, fight: Any) -> Report: ...

    def bare(self) -> Self:
        """As `legal` lists it: less what only the table can state, such as a modifier or the weather."""
        return self

    def involved(self) -> tuple[str, ...]:
        """Who is drawn into the fight by it."""
        return (self.actor,)

    def enter(self, scene: Scene) -> Fight:
        """A scuffle has no rounds, so each action in one begins afresh."""
        fight, involved = fight_here(scene), self.involved()
        if not (fight and fight.round and fight.combatants.keys() >= set(involved)):
            characters = [scene.get(key) for key in involved]
            fight = fight_with(scene, *characters)
            for character in () if fight.round else characters:
                combat_of(scene).refresh(scene, fight, character)
        fight.joined_battle = True
        return fight

    def is_legal(self, scene: Scene, fight: Fight) -> bool:
        return not (self.overrides(scene, fight) or self.bar(scene, fight))

    @final
    def resolve(self, scene: Scene) -> Report:
        fight = self.enter(scene)
        if refusal := self.bar(scene, fight):
            raise refusal
        notes = self.overrides(scene, fight)
        report = self.resolve_legal(scene, fight)
        report.footnote(*notes)
        return report

    @final
    def resolve_legal(self, scene: Scene, fight: Fight) -> Report:
        """For one that has just been found legal in this fight, so that nothing is checked twice."""
        turn = fight.turn
        if self.on_turn and fight.up == self.actor:
            fight.acted, fight.joined_battle = turn, True
        if isinstance(self, Attack):
            fight.targets[self.actor] = self.target
        report = self.perform(scene, fight)
        if scene.quiet:
            return report
        if report.character is None and not report.who:
            report.who, report.character = scene.get(self.actor).name, self.actor
        if fight.turn != turn:
            report.pings += players_of(scene.present(fight.up))
        report.exchange |= isinstance(self, Attack)
        return report


class Attack(FightAction):
    """/undo takes it back together with all that its offers did."""

    target: str

    def involved(self) -> tuple[str, ...]:
        return self.actor, self.target
