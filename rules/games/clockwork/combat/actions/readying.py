"""Actions that make a weapon ready: drawing, loading, aiming, setting and mending."""

from dataclasses import replace

from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.sheet import MOST_ITEMS
from rules.core.text import bold, code, counted, listed
from rules.games.clockwork.arms.enchanted import steady
from rules.games.clockwork.arms.state import Fighter, FightState
from rules.games.clockwork.arms.weapons import GUN_COMBAT, Use, arm_of, broken_weapons, set_broken
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.actions.turn import TurnAction
from rules.games.clockwork.combat.attack.choosing import arm_bar, pair_bar
from rules.games.clockwork.combat.attack.plan import AttackPlan
from rules.games.clockwork.combat.body import OVERRULE, reach_bar
from rules.games.clockwork.combat.telling import skill_aside
from rules.games.clockwork.testing.rating import training_bar

JAM_ROUNDS = 3
AT_RANGE = AttackPlan(distant=True)


def _drill_bar(person: ClockworkCharacter, fighter: Fighter) -> Refusal | None:
    """Aiming and loading count rounds, so one round must not count twice."""
    if not fighter.spent.drilled:
        return None
    return Refusal(f"{person.name} has spent this round aiming or loading. Go on with it next round. {OVERRULE}")


class _WithWeapon(TurnAction):
    weapon: str

    def weapons(self) -> tuple[str, ...]:
        return (self.weapon,)


class Ready(_WithWeapon, stored="ReadyWeapon"):
    off_hand: str = ""

    def weapons(self) -> tuple[str, ...]:
        return (self.weapon, self.off_hand) if self.off_hand else (self.weapon,)

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        if self._lights(fight, scene.get(self.actor)):
            return f"Light the match ({self.weapon})"
        return f"Ready {listed(self.weapons(), 'and')}"

    def _lights(self, fight: FightState, person: ClockworkCharacter) -> bool:
        fighter, arm = fight.fighter(person.id), arm_of(person, self.weapon)
        return fighter.unlit(arm) and not self.off_hand and fighter.at_hand(arm) > 0

    def _take_up(self, fighter: Fighter) -> None:
        for name in self.weapons():
            if fighter.peek(name).dropped:
                fighter.piece(name).dropped -= 1
        fighter.wielding, fighter.off_hand = self.weapon, self.off_hand

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        held = fight.fighter(person.id)
        self._take_up(after := replace(held, pieces={name: replace(one) for name, one in held.pieces.items()}))
        arms = [arm_of(person, name) for name in self.weapons()]
        bars = (reach_bar(person, after, arm) for arm in arms)
        return next(filter(None, bars), None) or (pair_bar(person, after, arms[1]) if self.off_hand else None)

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        fighter = fight.fighter(person.id)
        fighter.stir()
        if self._lights(fight, person):
            fighter.piece(self.weapon).lit, fighter.wielding = True, self.weapon
            return Report("The match is lit", [f"The {self.weapon} can fire."], brief=f"lights a match ({self.weapon})")
        self._take_up(fighter)
        lines = [f"In hand: {bold(listed(self.weapons(), 'and'))}."]
        if self.off_hand:
            lines.append("The second weapon gives one more attack or parry each round. Drawing both takes two rounds.")
        return Report("Ready", lines, brief=f"takes up the {self.weapon}")


class Reload(_WithWeapon, stored="ReloadWeapon"):
    """A round's work. With no fight on nobody counts rounds, so it is done at once."""

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return f"Reload {self.weapon}"

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        fighter = fight.fighter(person.id)
        if not (piece := fighter.peek(self.weapon)).empty:
            return Refusal(f"{person.name}'s {self.weapon} needs no loading.")
        if piece.hanging and fight.round:
            return Refusal(f"The {self.weapon} is hanging fire, and must go off first. {OVERRULE}")
        return reach_bar(person, fighter, arm_of(person, self.weapon)) or _drill_bar(person, fighter)

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        fighter, arm, report = fight.fighter(person.id), arm_of(person, self.weapon), Report("Loading")
        piece, fighter.spent.drilled = fighter.piece(arm.name), True
        piece.lit = arm.has("matchlock")
        needed = JAM_ROUNDS if piece.jammed else arm.weapon.load
        fighter.stir()
        piece.loading = min(needed, piece.loading + 1) if fight.round else needed
        report.brief = f"{'unjams' if piece.jammed else 'loads'} the {arm.name} ({piece.loading} of {needed})"
        if piece.loading < needed:
            left = bold(counted(needed - piece.loading, "more round"))
            report.lines.append(f"{arm.name}: {piece.loading} of {needed}. {left} of {code('/act reload')}.")
        elif piece.jammed and skill_aside(scene, person, GUN_COMBAT, report).failed:
            report.lines.append(f"The {arm.name} is still jammed. Try again next round.")
        else:
            piece.empty, piece.loading, piece.jammed, piece.hanging = piece.empty - 1, 0, False, 0
            report.title = "Loaded"
            report.lines.append(f"The {arm.name} is ready, after {counted(needed, 'round')}.")
        return report


class Aim(_WithWeapon, stored="AimWeapon"):
    target: str

    def involved(self) -> tuple[str, ...]:
        return self.actor, self.target

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return f"Aim at {scene.get(self.target).name} ({self.weapon})"

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        fighter = fight.fighter(person.id)
        return arm_bar(person, fighter, AT_RANGE, arm_of(person, self.weapon)) or _drill_bar(person, fighter)

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        fighter = fight.fighter(person.id)
        rounds = fighter.aim if (fighter.aim_at, fighter.aim_with) == (self.target, self.weapon) else 0
        fighter.stir()
        fighter.aim, fighter.aim_at, fighter.aim_with, fighter.spent.drilled = (
            rounds + 1,
            self.target,
            self.weapon,
            True,
        )
        each = 40 if steady(person.sheet, arm_of(person, self.weapon), afresh=not rounds) else 20
        line = f"{self.weapon} at {scene.get(self.target).name}: {bold(f'+{each * fighter.aim}')} to the next shot."
        return Report("Taking aim", [line], footer="Any other action, or a Reaction, spoils it")


class SetWeapon(_WithWeapon, stored="SetWeapon"):
    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return f"Set {self.weapon}"

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        if not ((arm := arm_of(person, self.weapon)).has("set") and arm.use is Use.CLOSE):
            return Refusal("Only a weapon such as a pike or a halberd can be set against a charge.")
        return reach_bar(person, fight.fighter(person.id), arm) or training_bar(person, arm.weapon.skill)

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        fighter = fight.fighter(person.id)
        fighter.stir()
        fighter.set_weapon = fighter.wielding = self.weapon
        lines = [f"The {self.weapon} strikes first, at +20, at whoever charges."]
        return Report(
            "Set",
            lines,
            brief=f"sets the {self.weapon} against a charge",
            footer="Any other action, or a Reaction, unsets it",
        )


class Repair(TurnAction, stored="RepairWeapon"):
    """A craftsman's work, and so no part of a turn."""

    weapon: str

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return f"Repair {self.weapon}"

    def takes_action(self, fight: FightState) -> bool:
        return False

    def overrides(self, scene: ClockworkScene, fight: FightState) -> list[str]:
        return ["The GM sets the price"]

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        if self.weapon in broken_weapons(person.sheet) and len(person.sheet.kit) < MOST_ITEMS:
            return None
        return Refusal(f"{person.name} has no such broken weapon. See {code('/gear')}.")

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        set_broken(person.sheet, self.weapon, broken=False)
        return Report("Mended", [f"The {self.weapon} is whole again."])
