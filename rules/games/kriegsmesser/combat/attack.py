"""An attack: the weapon, the powder, the roll, and the blow that then waits for its answer."""

from typing import Self

from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.conditions import has
from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report
from rules.core.text import code
from rules.engine.fights.actions import Attack
from rules.engine.fights.answers import no_room, settle, wait_for
from rules.engine.fights.ground import gap
from rules.engine.testing.telling import RolledTest, titled
from rules.engine.visibility import private
from rules.games.kriegsmesser.character.conditions import WET_POWDER
from rules.games.kriegsmesser.character.sheet import Rogue
from rules.games.kriegsmesser.combat.answers import Blow, DeadlyBlow, TakeIt
from rules.games.kriegsmesser.combat.moves import Move
from rules.games.kriegsmesser.combat.state import FightState
from rules.games.kriegsmesser.combat.swings import ArmedAction, Swing, land
from rules.games.kriegsmesser.combat.weapons import UNARMED, Arm, guard, plain_arms, usable, vantage
from rules.games.kriegsmesser.rolls.luck import LuckDice, roll_luck
from rules.games.kriegsmesser.rolls.pool import BestDie
from rules.games.zine.exertion import exert
from rules.games.zine.ground import TOO_FAR, close_in, reaches, too_far
from rules.games.zine.sheet import dead_bar

_POWDER = {
    Outcome.SUCCESS: "It fires.",
    Outcome.BARGAIN: "It hangs fire: no bonus die.",
    Outcome.FAILURE: "A flash in the pan, and the charge is lost.",
}


class KriegsmesserAttack(Attack, ArmedAction, stored="KriegsmesserAttack"):
    range_given: bool = False  # which overrules the ground

    def bare(self) -> Self:
        return super().bare().model_copy(update={"range_given": False})

    def label(self, scene: Scene[Rogue], fight: FightState) -> str:
        swing = self._swing(scene, fight)
        check = swing.test().check
        assert isinstance(check, BestDie)
        chance = private(swing.character, f", {check.hit_rate:.0%}")
        return f"Attack {scene.get(self.target).name} ({self.weapon_label(swing.arm)}{chance})"

    def usual(self, scene: Scene[Rogue], fight: FightState) -> Arm:
        """On the ground, the first that reaches. A bow is put by once the foe is at hand."""
        attacker, fighter, foe = scene.get(self.actor), fight.fighter(self.actor), scene.get(self.target).sheet
        arms = usable(attacker, fighter, foe)
        first = next(arms, None) or plain_arms()[UNARMED]
        if not fight.places:
            return first
        if self._at_hand(scene, fight) and first.shoots and not first.weapon.powder:
            return by_hand if (by_hand := guard(attacker, fighter, foe)).use != UNARMED else first
        if self.range_given or self._reaches(scene, fight, first):
            return first
        return next((arm for arm in arms if self._reaches(scene, fight, arm)), first)

    def _at_hand(self, scene: Scene[Rogue], fight: FightState) -> bool:
        return bool(fight.places) and not gap(scene, fight, self.actor, self.target)

    def _reaches(self, scene: Scene[Rogue], fight: FightState, arm: Arm) -> bool:
        return not fight.places or reaches(scene, fight, scene.get(self.actor), self.target, arm.range)

    def overrides(self, scene: Scene[Rogue], fight: FightState) -> list[str]:
        beyond = self.range_given and not self._reaches(scene, fight, self.arm(scene, fight))
        return super().overrides(scene, fight) + ([TOO_FAR] if beyond else [])

    def arm_bar(self, scene: Scene[Rogue], fight: FightState, arm: Arm) -> Refusal | None:
        attacker, target = scene.get(self.actor), scene.get(self.target)
        if refusal := dead_bar(target) or no_room(scene, fight, Blow, target):
            return refusal
        if not (self.range_given or self._reaches(scene, fight, arm)):
            return too_far(scene, fight, attacker, target, arm.name)
        if self._wet(attacker, arm):
            return None if self._free_die(attacker) else self._luck().bar(scene, attacker)
        if Move.WET_POWDER in self.moves:
            return Refusal(f"The {arm.name} takes no powder. Name a gun, as in {code('weapon:pistol')}.")
        if self.moves.luck is not None or Move.SILVER in self.moves:
            return Refusal(
                f"An attack spends Luck only on wet powder: {code('move:wet powder 2')}. "
                f"For the bonus die, use {code('move:vantage')}."
            )
        return None

    def perform(self, scene: Scene[Rogue], fight: FightState) -> Report:
        swing = self._swing(scene, fight)
        swing.take_up()
        closing = [] if not fight.places or swing.arm.shoots else close_in(scene, fight, swing.character, self.target)
        wet = self._wet(swing.character, swing.arm)
        powder, fires = self._try_powder(scene, swing.character) if wet else (None, Outcome.SUCCESS)
        if powder and fires is Outcome.FAILURE:
            powder.brief = f"misfires ({swing.arm.name})"
            return exert(scene, swing.character, powder)
        report, damage = swing.strike(scene, "Attack", bonus=fires is Outcome.SUCCESS)
        if powder:
            report.lines[:0], report.tracks[:0] = powder.lines, powder.tracks
        report.lines[:0] = closing
        if self.range_given and not fight.places:
            report.lines.append("Range changes nothing: only close quarters counts.")
        exert(scene, swing.character, report)
        if damage:
            self._threaten(scene, fight, swing, damage, report)
        return report

    def _swing(self, scene: Scene[Rogue], fight: FightState) -> Swing:
        attacker, target, arm = scene.get(self.actor), scene.get(self.target), self.arm(scene, fight)
        against, theirs = 0, fight.fighter(self.target)
        if not (arm.shoots or target.sheet.helpless or Move.UNAWARE in self.moves):
            against = vantage(target.sheet, guard(target, theirs, attacker.sheet), shield=theirs.shield)
        return Swing(attacker, fight.fighter(self.actor), arm, self.moves, target, against, self._at_hand(scene, fight))

    def _wet(self, attacker: Character[Rogue], arm: Arm) -> bool:
        return arm.weapon.powder and (Move.WET_POWDER in self.moves or has(attacker.sheet, WET_POWDER))

    def _free_die(self, attacker: Character[Rogue]) -> bool:
        return attacker.npc and not attacker.sheet.coins and self.moves.luck is None

    def _luck(self) -> LuckDice:
        """A Corruption die is for the shot, and not for the powder."""
        return self.moves.luck_dice.model_copy(update={"corruption": False})

    def _try_powder(self, scene: Scene[Rogue], attacker: Character[Rogue]) -> tuple[Report, Outcome]:
        if self._free_die(attacker):
            test = LuckDice().test
            report, roll = Report(""), RolledTest(attacker, test, test.check.roll(scene.dice))
        else:
            report, roll = roll_luck(scene, attacker, self._luck())
        report.title, report.outcome = titled(WET_POWDER, roll.outcome), roll.outcome
        report.lines = [f"Luck for wet powder. {roll.dice}. {_POWDER[roll.outcome]}"]
        return report, roll.outcome

    def _threaten(self, scene: Scene[Rogue], fight: FightState, swing: Swing, damage: int, report: Report) -> None:
        """With no answer open but to take it, the blow lands at once."""
        target, shot, asked = scene.get(self.target), swing.arm.shoots, Report("")
        deadly = not target.sheet.toughness and damage > target.sheet.armour and target.sheet.coins and not target.npc
        blow = (DeadlyBlow if deadly else Blow)(
            serial=fight.next_serial(scene.moment),
            attacker=self.actor,
            target=self.target,
            damage=damage,
            vantage=None if shot else swing.vantage,
            close=not shot or swing.close or Move.CLOSE in self.moves,
        )
        blow = wait_for(scene, fight, blow, asked)
        choices = (one for one in blow.answers(scene, fight) if not isinstance(one, TakeIt))
        if Move.UNAWARE in self.moves or all(one.bar(scene, fight) for one in choices):
            settle(fight, blow)
            land(scene, target, damage, report)
        else:
            report.offers += asked.offers
            report.pings += asked.pings
