"""What the actions of a turn have in common."""

from abc import abstractmethod
from typing import ClassVar

from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.engine.fights.actions import FightAction
from rules.games.clockwork.arms.state import Fighter, FightState, Spent
from rules.games.clockwork.arms.weapons import arm_called, arms_of
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.body import ACTED, MOVED, ability_bar, action_bar, grapple_bar


class TurnAction(FightAction):
    """It takes someone who is able, and as a rule their Combat Action."""

    in_grapple: ClassVar[bool] = False  # whether a grappler can do it

    def takes_action(self, fight: FightState) -> bool:
        return True

    def takes_move(self, scene: ClockworkScene, fight: FightState) -> bool:
        return False

    def repeats(self, fight: FightState) -> bool:
        """Whether it is one Combat Action too many."""
        return self.takes_action(fight) and fight.fighter(self.actor).spent.action

    def weapons(self) -> tuple[str, ...]:
        return ()

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        """Asked only of one who is able, and has the weapons."""
        return None

    @abstractmethod
    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        """The Combat Action has been counted."""

    def bar(self, scene: ClockworkScene, fight: FightState) -> Refusal | None:
        person = scene.get(self.actor)
        gone = [name for name in self.weapons() if not arm_called(person, name)]
        return (
            ability_bar(person)
            or (None if self.in_grapple else grapple_bar(scene, fight, person))
            or (Refusal(f"{person.name} no longer has the {gone[0]}.") if gone else None)
            or self.own_bar(scene, fight, person)
            or (action_bar(person, fight.fighter(self.actor)) if self.takes_action(fight) else None)
        )

    def overrides(self, scene: ClockworkScene, fight: FightState) -> list[str]:
        notes = super().overrides(scene, fight) + ([ACTED] if self.repeats(fight) else [])
        notes += [MOVED] if fight.fighter(self.actor).spent.moved and self.takes_move(scene, fight) else []
        person = scene.get(self.actor)
        borrowed = person.npc and any(
            name not in arms_of(person.sheet, name) and name not in carried(person, fight.fighter(self.actor))
            for name in self.weapons()
        )
        return [*notes, "A weapon from outside their kit"] if borrowed else notes

    def perform(self, scene: ClockworkScene, fight: FightState) -> Report:
        fight.fighter(self.actor).spent.action |= self.takes_action(fight)
        return self.act(scene, fight, scene.get(self.actor))


def carried(person: ClockworkCharacter, fighter: Fighter) -> list[str]:
    """Their weapons, with any from the catalogue that an NPC has used in this fight."""
    own, used = arms_of(person.sheet), (fighter.wielding, fighter.off_hand, fighter.aim_with, *fighter.pieces)
    return [*own, *(name for name in dict.fromkeys(used) if name and name not in own and arm_called(person, name))]


class Restore(FightAction, stored="RestoreFighter"):
    def gm_deed(self) -> str:
        return "give back what a round or a fumble has taken"

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return "Restore"

    def overrides(self, scene: ClockworkScene, fight: FightState) -> list[str]:
        return ["Outside the rules"]

    def perform(self, scene: ClockworkScene, fight: FightState) -> Report:
        fighter = fight.fighter(self.actor)
        fighter.spent, fighter.pieces, fighter.lost_actions, fighter.loses_turn = Spent(), {}, 0, False
        fighter.cowed = None
        for name, arm in arms_of(scene.get(self.actor).sheet).items():
            if fighter.unlit(arm):
                fighter.piece(name).lit = True
        fight.holds = {key: hold for key, hold in fight.holds.items() if self.actor not in (key, hold.victim)}
        lines = ["The round's actions are back, every weapon is in hand, loaded and lit, and any grapple is over."]
        return Report("By the GM's word", lines)
