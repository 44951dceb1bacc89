"""An attack or a stunt: what it costs, and its roll."""

from dataclasses import replace
from functools import cache, partial
from typing import Self

from rules.contract.check import SkillTest, Term, chance_to_pass
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.conditions import has
from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report
from rules.core.text import code, counted, quoted
from rules.engine.fights.actions import OUT_OF_TURN, Attack
from rules.engine.fights.answers import no_room
from rules.engine.fights.ground import Heading, move, show_distance
from rules.engine.testing.rerolls import attempt
from rules.engine.visibility import private
from rules.games.zweihander.character.conditions import STUNNED
from rules.games.zweihander.character.equipment import Weapon
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.tracks import if_slain, require_alive
from rules.games.zweihander.character.weapons import BARE_HANDS, carried
from rules.games.zweihander.combat.arms import not_to_hand
from rules.games.zweihander.combat.blows.defence import WaitingBlow, connect
from rules.games.zweihander.combat.blows.hits import TOO_LATE
from rules.games.zweihander.combat.blows.stunts import STUNTS, nothing_to_take
from rules.games.zweihander.combat.distance import (
    CHARGE,
    CHARGE_COST,
    HUSTLE,
    distance_terms,
    engaged_with,
    furthest,
    immobile,
    yards_at,
    yards_to,
)
from rules.games.zweihander.combat.points import AIM_PER_POINT, ATTACK, MOST_AIM, STUNT, PaidAction, Turn, shake_off
from rules.games.zweihander.combat.rolls import TurnRoll
from rules.games.zweihander.combat.state import Blow, FightState, fight_state
from rules.games.zweihander.peril import imperil
from rules.games.zweihander.testing import Modifiers

CALLED_SHOT, OPPORTUNITY = "Called Shot", "Opportunity Attack"
CRITICAL_FURY = "Critical Fury"
_COSTS = {CALLED_SHOT: 2, OPPORTUNITY: 0}
_aimed = cache(partial(Term, "Aim"))


class AttackRoll(TurnRoll, stored="ZweihanderAttackRoll"):
    blow: Blow
    charged: bool = False

    def against(self, scene: Scene[Survivor]) -> str:
        return scene.get(self.blow.target).name

    def apply(self, scene: Scene[Survivor], character: Character[Survivor], outcome: Outcome, report: Report) -> None:
        blow, critical = self.blow, outcome is Outcome.CRITICAL_SUCCESS
        if critical and scene.house_rule(CRITICAL_FURY):
            blow = replace(blow, fury_dice=blow.fury_dice + 1)
        if outcome.passed:
            connect(scene, blow, report, critical=critical)
        elif outcome is Outcome.CRITICAL_FAILURE and not blow.stunt:
            imperil(scene, character, "2d10+2", report)
        if not scene.quiet:
            waits = str(blow.serial) in fight_state(scene).waiting or (blow.stunt and outcome.passed)
            verb = "misses" if outcome.failed else "strikes at" if waits else "shoots" if blow.weapon.ranged else "hits"
            charged = "charges and " if self.charged else ""
            report.brief = f"{charged}{verb} {self.against(scene)} ({blow.name}){report.brief}"

    def reopen(self, scene: Scene[Survivor]) -> None:
        super().reopen(scene)
        require_alive(scene.get(self.blow.target))
        if self.blow.target in fight_state(scene).left:
            raise Refusal(TOO_LATE)


class MakeAttack(Attack, PaidAction, stored="ZweihanderAttack"):
    weapon: str = BARE_HANDS
    manner: str = ""  # a Called Shot, an Opportunity Attack or one of `STUNTS`
    charge: bool = False  # it begins with one
    aim: int = 0  # Action Points spent on Take Aim first
    modifiers: Modifiers = Modifiers()
    range: str = ""

    @property
    def name(self) -> str:
        return "A charge with its attack" if self.charge else self.manner or "An attack"

    @property
    def limit(self) -> str:
        return "" if self.manner == OPPORTUNITY else STUNT if self.manner in STUNTS else ATTACK

    def label(self, scene: Scene[Survivor], fight: FightState) -> str:
        turn, stunt = self.turn_of(scene, fight), STUNTS.get(self.manner)
        chance = chance_to_pass(self._test(turn, self._weapon(turn)).check)
        aimed = f"aim {self.aim} AP" if self.aim else ""
        facts = ", ".join(filter(None, ("" if stunt and stunt.skills else self.weapon, self.manner, aimed)))
        shown = facts + private(turn.character, f", {chance}")
        return f"{CHARGE if self.charge else 'Attack'} {scene.get(self.target).name} ({shown})"

    def bare(self) -> Self:
        return self.model_copy(update={"modifiers": Modifiers(), "range": ""})

    def overrides(self, scene: Scene[Survivor], fight: FightState) -> list[str]:
        """An opportunity that no move has given is the table's to declare."""
        notes = super().overrides(scene, fight)
        if self.range and fight.places:
            notes.append("At the range given")
        if self.manner == OPPORTUNITY:
            return ["Besides the turn's attack", *(note for note in notes if note != OUT_OF_TURN)]
        return notes

    def _loading(self, turn: Turn) -> int:
        """A shot loads on the way, where the turn has room for both."""
        unloaded = turn.fighter.unloaded
        return unloaded.get(self.weapon, 0) if unloaded and self.manner not in STUNTS else 0

    def _yards(self, turn: Turn) -> int:
        return 0 if not turn.fight.places or self.range or self.manner == OPPORTUNITY else yards_to(turn, self.target)

    def _short_by(self, turn: Turn) -> int:
        yards = self._yards(turn)
        return yards and max(0, yards - furthest(turn.character.sheet, self._weapon(turn)))

    def _closes(self, turn: Turn) -> bool:
        """A blow by hand begins with a Hustle, where it needs one."""
        return self.charge or bool(self._short_by(turn) and not self._weapon(turn).ranged)

    def cost(self, turn: Turn) -> int:
        closing = CHARGE_COST if self.charge else int(bool(turn.fight.places) and self._closes(turn))
        return _COSTS.get(self.manner, 1) + self._loading(turn) + self.aim + closing

    def points(self, turn: Turn) -> int:
        """In a scuffle each attack begins a turn, which a stun shortens."""
        return turn.fighter.points - (0 if turn.fight.round else has(turn.character.sheet, STUNNED))

    def obstacle(self, turn: Turn) -> Refusal | None:
        attacker, target, stunt = turn.character, turn.scene.get(self.target), STUNTS.get(self.manner)
        return (
            if_slain(target)
            or (no_room(turn.scene, turn.fight, WaitingBlow, target) if turn.fight.waiting else None)
            or (nothing_to_take(stunt, target) if stunt else None)
            or not_to_hand(attacker, self.weapon, melee=needs_melee(self.manner, charge=self.charge))
            or (self._out_of_reach(turn) if (self.charge or turn.fight.places) and not self.free else None)
            or (Refusal(f"Aim gives +{MOST_AIM} at most.") if self._aim(turn) > MOST_AIM else None)
            or (self._unloaded(turn) if turn.fighter.unloaded else None)
        )

    def _out_of_reach(self, turn: Turn) -> Refusal | None:
        attacker, short_by = turn.character, self._short_by(turn)
        if self._closes(turn) and (refusal := immobile(attacker)):
            return refusal
        if not (short_by or (self.charge and turn.fight.places and not self.range)):
            return None
        name, ranged = turn.scene.get(self.target).name, self._weapon(turn).ranged
        if not self._yards(turn):
            return Refusal(f"{name} is in reach already, so there is no room to charge.")
        engaged = [] if ranged else engaged_with(turn)
        if not (ranged or engaged) and short_by <= yards_at(CHARGE if self.charge else HUSTLE, attacker.sheet):
            return None
        charges = not (ranged or engaged) and short_by <= yards_at(CHARGE, attacker.sheet)
        way = code(f"/attack {name}, charge" if charges else f"/act move toward {name}")
        why = f"and {attacker.name} is engaged with {engaged[0].name}" if engaged else f"too far for {self.weapon}"
        return Refusal(f"{name} is {show_distance(turn.scene, self._yards(turn))} off, {why}. To close: {way}.")

    def _aim(self, turn: Turn) -> int:
        return turn.fighter.aim + self.aim * AIM_PER_POINT

    def _unloaded(self, turn: Turn) -> Refusal | None:
        if self.free or not (owed := self._loading(turn)) or self.cost(turn) <= self.points(turn):
            return None
        return Refusal(
            f"{turn.character.name}'s {self.weapon} is not loaded: that takes {counted(owed, 'more Action Point')}. "
            f"Use {code('/act load')}, or overrule it with {code('/act load free')}."
        )

    def _weapon(self, turn: Turn) -> Weapon:
        return carried(turn.character.sheet)[self.weapon]

    def _test(self, turn: Turn, weapon: Weapon) -> SkillTest:
        stunt, aim = STUNTS.get(self.manner), self._aim(turn)
        terms = [_aimed(aim)] if aim and not stunt else []
        if yards := self._yards(turn):
            terms += distance_terms(turn.character.sheet, weapon, yards)
        return self.modifiers.best_test(turn.character, (stunt and stunt.skills) or (weapon.skill,), *terms)

    def perform(self, scene: Scene[Survivor], fight: FightState) -> Report:
        if fight.round:
            return super().perform(scene, fight)
        ended = shake_off(scene.get(self.actor).sheet, fight.combatants[self.actor])
        report = super().perform(scene, fight)
        report.lines[:0] = ended
        return report

    def carry_out(self, turn: Turn, report: Report) -> Report:
        fighter, weapon = turn.fighter, self._weapon(turn)
        test, damage = self._test(turn, weapon), weapon.damage
        name, manner, scene = self.weapon, self.manner, turn.scene
        stunt = manner if manner in STUNTS else ""
        charging = (self.charge or fighter.charging) and not (stunt or weapon.ranged)
        if fighter.unloaded and (owed := self._loading(turn)):
            del fighter.unloaded[name]
            report.lines.append(f"Loaded first, for {counted(owed, 'Action Point')}.")
        if self.range and not turn.fight.places:
            hard = code("move:hard")
            report.lines.append(f"Range {quoted(self.range)} changes nothing here: give any difficulty as {hard}.")
        if (self.charge or turn.fight.places) and self._closes(turn):
            fighter.cover, most = 0, yards_at(CHARGE if self.charge else HUSTLE, turn.character.sheet)
            if move(turn.fight, turn.character, Heading(other=self.target), min(most, self._short_by(turn))):
                report.lines.append("Charges into reach." if self.charge else "Hustles into reach, for 1 Action Point.")
        if not stunt:
            fighter.aim, fighter.charging = 0, False
            if weapon.load:
                fighter.unloaded[name] = weapon.load
        blow = Blow(
            serial=turn.fight.next_serial(scene.moment),
            attacker=self.actor,
            target=self.target,
            name=stunt or name,
            weapon=weapon,
            stunt=stunt,
            bonus=turn.character.sheet.bonus("Brawn" if stunt else damage.attribute),
            fury_dice=damage.dice + int(charging),
            called=manner == CALLED_SHOT,
        )
        subject = stunt or name + (f", {CHARGE}" if charging else "") + (f", {manner}" if manner else "")
        roll = AttackRoll(actor=self.actor, subject=subject, test=test, serial=blow.serial, blow=blow, charged=charging)
        return attempt(scene, roll, report)


def needs_melee(manner: str, *, charge: bool) -> bool:
    return charge or manner == OPPORTUNITY or manner in STUNTS
