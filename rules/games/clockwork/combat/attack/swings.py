"""Rolling an attack. A Hero Point can answer each miss, until the next attack."""

from dataclasses import replace

from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report
from rules.engine.fights.ground import gap
from rules.engine.fights.turns import in_order
from rules.engine.testing.rerolls import Rerollable, Rolls, attempt
from rules.games.clockwork.arms.state import Blow, FightState
from rules.games.clockwork.arms.weapons import Use, arm_called
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.attack.chance import Swing
from rules.games.clockwork.combat.attack.fumbles import fumble
from rules.games.clockwork.combat.attack.strays import Stray
from rules.games.clockwork.combat.body import ability_bar, fight_state, out
from rules.games.clockwork.combat.defence.answering import deliver, with_dice_of
from rules.games.clockwork.combat.telling import tell
from rules.games.clockwork.lists.wound_table import Location
from rules.games.clockwork.testing.rating import death_bar

_ORDINALS = ("1st", "2nd", "3rd", *(f"{place}th" for place in range(4, 14)))


def roll_swings(scene: ClockworkScene, fight: FightState, swings: list[Swing], report: Report) -> None:
    """The title takes the best of several rolls."""
    first = swings[0].blow
    fight.fighter(first.attacker).last_attack = first.serial
    attempt(scene, RollSwings(actor=first.attacker, swings=swings, serial=first.serial), report)


class RollSwings(Rerollable, stored="RollSwings"):
    actor: str
    swings: list[Swing]  # in a reroll, the one that missed and any that its fumble cost
    serial: int  # of the attack

    def reopen(self, scene: ClockworkScene) -> None:
        if fight_state(scene).fighter(self.actor).last_attack != self.serial:
            raise Refusal(f"Too late: {scene.get(self.actor).name} has moved on since that attack. Nothing was spent.")

    def roll(self, scene: ClockworkScene, rolls: Rolls, report: Report) -> Report:
        fight, first = fight_state(scene), self.swings[0]
        attacker, target = scene.get(self.actor), scene.get(first.blow.defender)
        if rolls.again:
            if refusal := death_bar(target) or ability_bar(attacker):
                raise refusal
            report = Report("", [f"{first.blow.arm.name} against {target.name}"], attacker.name, character=attacker.id)
        for place, swing in enumerate(self.swings):
            which, blow, rest = _ORDINALS[place] if len(self.swings) > 1 else "", swing.blow, self.swings[place + 1 :]
            roll = rolls.test(attacker, swing.test, f"swing {blow.serial}")
            outcome = tell(scene, roll, report, which, same_sum=bool(place) and swing.test.terms == first.test.terms)
            [[face]] = roll.faces
            if outcome.passed:
                hit = blow.copy()
                hit.critical = outcome is Outcome.CRITICAL_SUCCESS
                hit.location = blow.location or Location.of_roll(face)
                deliver(with_dice_of(blow, scene, rolls), fight, hit, report, which)
                if target.sheet.dead:
                    break
                continue
            if outcome is Outcome.FUMBLE or swing.crowd is not None:
                rolls.watch(attacker, fight=True)
                _go_astray(with_dice_of(blow, scene, rolls), fight, swing, face, report)
            forgone = rest if outcome is Outcome.FUMBLE and rest and _spoilt(fight, attacker, rest[0]) else []
            if not scene.quiet:
                again = self.model_copy(update={"swings": [swing, *forgone]})
                rolls.offer_reroll(roll, f"for the {which}" if which else "", main=not which, action=again)
                report.offers += rolls.offers()
            if forgone:
                report.lines.append("The rest of the attack is lost.")
                break
        return report


def _go_astray(scene: ClockworkScene, fight: FightState, swing: Swing, face: int, report: Report) -> None:
    if face == 100:
        fumble(scene, fight, scene.get(swing.blow.attacker), swing.blow, report)
    elif swing.crowd is not None and face <= min(95, swing.crowd):
        wide = replace(swing.blow, stray=True, location=Location.of_roll(face), hampers=[], darkness=None)
        stray = IntoTheCrowd(serial=swing.blow.serial, blow=wide)
        if stray.near(scene, fight):
            report.lines.append("It hits someone beside the target. Who?")
            stray.ask(scene, fight, report)
        else:
            report.lines.append("It hits someone beside the target: the GM says who.")


def _spoilt(fight: FightState, attacker: ClockworkCharacter, swing: Swing) -> bool:
    """Whether a fumble has left them unable to go on. Two pistols fire together."""
    fighter, arm = fight.fighter(attacker.id), arm_called(attacker, swing.blow.arm.name)
    if swing.blow.arm.use is not Use.CLOSE:
        return False
    armed = arm and fighter.at_hand(arm) > 0 and not fighter.peek(arm.name).numb
    return out(attacker.sheet) or fighter.loses_turn or not armed


class IntoTheCrowd(Stray, stored="IntoTheCrowd"):
    def near(self, scene: ClockworkScene, fight: FightState) -> list[ClockworkCharacter]:
        return [one for one in self.others(in_order(scene, fight)) if not gap(scene, fight, self.blow.defender, one.id)]

    def strike(self, scene: ClockworkScene, fight: FightState, blow: Blow, report: Report) -> None:
        deliver(scene, fight, blow, report)
