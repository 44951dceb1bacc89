"""Fights: initiative, turns and what the tracker shows."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from rules.contract.combat import AsAttack, Combat, Strike
from rules.contract.fight import Departure
from rules.contract.game import Scene, UserScene
from rules.core.character import Character
from rules.core.report import Report
from rules.core.text import bold
from rules.engine.actions import Action
from rules.engine.fights.actions import FightAction
from rules.engine.fights.answers import settle
from rules.engine.fights.tactics import first_legal
from rules.engine.fights.turns import in_order
from rules.engine.visibility import is_secret, private
from rules.games.zweihander.character.sheet import LAST_STEP, Survivor
from rules.games.zweihander.character.terms import FATE
from rules.games.zweihander.character.tracks import DAMAGE_STEPS, PERIL_STEPS
from rules.games.zweihander.character.weapons import carried, is_beast
from rules.games.zweihander.combat.blows.opportunity import Opening
from rules.games.zweihander.combat.candidates import candidates
from rules.games.zweihander.combat.points import ATTACK, Turn, shake_off
from rules.games.zweihander.combat.reading import ACTION_ALIASES, ACTIONS, MOVES, read_action, read_attack
from rules.games.zweihander.combat.state import ROUND_SECONDS, Fighter, FightState
from rules.games.zweihander.combat.tactics import sensible
from rules.games.zweihander.fate import FateAvoidsDeath


class ZweihanderCombat(Combat[Survivor, FightState]):
    model = FightState
    rescue_coin: ClassVar[str] = FATE
    round_seconds: ClassVar[int] = ROUND_SECONDS
    moves: ClassVar[Mapping[str, str]] = MOVES
    actions: ClassVar[Mapping[str, str]] = ACTIONS
    aliases: ClassVar[Mapping[str, str]] = ACTION_ALIASES
    unit: ClassVar[str] = "yd"
    reach: ClassVar[int] = 0  # so that the one yard of a Maneuver leaves an engagement

    def enlist(self, scene: Scene[Survivor], fight: FightState, character: Character[Survivor]) -> Fighter:
        if not fight.round:
            return Fighter(id=character.id, points=character.sheet.action_points)
        if character.id not in fight.initiative:
            fight.initiative[character.id] = sum(scene.dice.roll(character.sheet.initiative_dice, 10))
        total = fight.initiative[character.id] + character.sheet.initiative
        return Fighter(
            id=character.id, rank=[total, character.sheet.bonus("Perception")], points=character.sheet.action_points
        )

    def rescues(self, scene: Scene[Survivor], fight: FightState, party: list[Character[Survivor]]) -> list[Action]:
        return [FateAvoidsDeath(actor=one.id) for one in party if one.sheet.slain and one.sheet.fate]

    def out(self, sheet: Survivor) -> bool:
        return LAST_STEP in (sheet.damage, sheet.peril)  # Slain or Incapacitated

    def health(self, sheet: Survivor) -> str:
        return DAMAGE_STEPS[sheet.damage]

    def state(self, scene: Scene[Survivor], fight: FightState, character: Character[Survivor]) -> list[str]:
        sheet, fighter = character.sheet, fight.combatants[character.id]
        if sheet.slain:
            return []
        peril = PERIL_STEPS[sheet.peril]
        shown = {
            peril if sheet.incapacitated else private(character, peril): sheet.peril,
            f"{fighter.points} AP": not sheet.incapacitated
            and (fighter.points != sheet.action_points or fight.up == fighter.id),
            private(character, f"Bleeding ({sheet.bleeding})", "Bleeding"): sheet.bleeding,
            **{f"{injury.severity} injury": True for injury in sheet.injuries},
            f"aim +{fighter.aim}": fighter.aim,
            "charging": fighter.charging,
            "running": fighter.running,
            f"cover +{fighter.cover}": fighter.cover,
            "inspired": fighter.inspired,
            "cowed": fighter.cowed,
        }
        guns = [
            f"{name} needs {fighter.unloaded[name]} AP" if name in fighter.unloaded else f"{name} loaded"
            for name, weapon in carried(sheet).items()
            if name in fighter.unloaded or weapon.load > 1  # a bow that is ready is no news
        ]
        return [state for state, holds in shown.items() if holds] + guns

    def weapons(self, sheet: Survivor) -> Sequence[str]:
        return list(carried(sheet))

    def candidates(
        self, scene: Scene[Survivor], fight: FightState, character: Character[Survivor]
    ) -> Iterator[FightAction]:
        return candidates(Turn(scene, fight, character))

    def suggestion(
        self, scene: Scene[Survivor], fight: FightState, character: Character[Survivor]
    ) -> FightAction | None:
        return first_legal(scene, fight, sensible(Turn(scene, fight, character)))

    def has_action(self, fight: FightState, character: Character[Survivor]) -> bool:
        fighter = fight.combatants[character.id]
        return bool(fighter.points) and ATTACK not in fighter.used

    def ways_out(self, fight: FightState, character: Character[Survivor]) -> Sequence[Departure]:
        if character.sheet.mindless:
            return ()
        return (Departure.FLED,) if is_beast(character.sheet) else super().ways_out(fight, character)

    def read_attack(self, scene: UserScene[Survivor], fight: FightState, strike: Strike[Survivor]) -> FightAction:
        return read_attack(fight, strike)

    def read_action(
        self, scene: UserScene[Survivor], fight: FightState, character: Character[Survivor], action: str, rest: str
    ) -> FightAction | AsAttack:
        return read_action(scene, fight, character, action, rest)

    def refresh(self, scene: Scene[Survivor], fight: FightState, character: Character[Survivor]) -> None:
        """NPCs may bring the turn round again in the very command of a miss, so coins last until they next act."""
        fighter = fight.combatants[character.id]
        if fighter.fresh or not fight.round:
            fight.close_last_turn(fighter)
        fighter.points, fighter.used, fighter.fresh = character.sheet.action_points, [], bool(fight.round)
        for waiting in list(fight.waiting.values()) if fight.waiting else ():
            if isinstance(waiting, Opening) and waiting.mover == character.id:
                settle(fight, waiting)

    def begin_round(self, scene: Scene[Survivor], fight: FightState, report: Report) -> None:
        if fight.round > 1 or scene.quiet:
            return
        rolls = []
        for character in in_order(scene, fight):
            if not is_secret(character):
                die, total = fight.initiative[character.id], fight.combatants[character.id].rank[0]
                rolls.append(f"{character.name} {bold(total)} (d10 {die} + {total - die})")
        report.lines += [f"Initiative: {', '.join(rolls)}."] if rolls else []

    def begin_turn(
        self, scene: Scene[Survivor], fight: FightState, character: Character[Survivor], report: Report
    ) -> None:
        fighter = fight.combatants[character.id]
        if fight.joined_battle:  # before that nothing has been spent, and the first turn may be begun more than once
            self.refresh(scene, fight, character)
        fighter.aim, fighter.charging, fighter.running = 0, False, False
        for line in shake_off(character.sheet, fighter):
            report.lines.append(f"{character.name}: {line}")
