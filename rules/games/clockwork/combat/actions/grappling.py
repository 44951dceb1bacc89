"""Taking hold of someone, and what can be done from there."""

from enum import StrEnum
from typing import ClassVar

from rules.contract.check import SkillTest, Term
from rules.core.conditions import impose
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report
from rules.core.sheet import Condition
from rules.core.text import bold, code
from rules.engine.testing.contest import Contest
from rules.games.clockwork.arms.holds import holds
from rules.games.clockwork.arms.state import Blow, FightState, Hold
from rules.games.clockwork.arms.weapons import FISTS, UNARMED_COMBAT
from rules.games.clockwork.character.conditions import PRONE
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.actions.turn import TurnAction
from rules.games.clockwork.combat.body import fight_state, helpless, out, partner, pin_bar, pinned
from rules.games.clockwork.combat.contests import TOO_LATE, FightStakes, Pair
from rules.games.clockwork.combat.damage import hurt, modifier_for, roll_damage
from rules.games.clockwork.testing import skill_test
from rules.games.clockwork.wounds.damage import PIERCING


class FollowUp(StrEnum):
    IMMOBILISE = "Immobilise"
    PAIN = "Inflict Pain"
    THROW = "Throw"
    BREAK_FREE = "Break Free"
    RELEASE = "Release"


_ATTACKS = (FollowUp.IMMOBILISE, FollowUp.PAIN, FollowUp.THROW)
_DONE = {
    FollowUp.IMMOBILISE: "pins",
    FollowUp.PAIN: "wrenches",
    FollowUp.THROW: "throws",
    FollowUp.BREAK_FREE: "breaks free of",
    FollowUp.RELEASE: "lets go of",
}


def _tests(scene: ClockworkScene, fight: FightState, pair: Pair) -> tuple[SkillTest, SkillTest]:
    ours, theirs = (
        skill_test(scene, one, UNARMED_COMBAT, *([Term("Immobilised", -20)] if pinned(scene, fight, one) else []))
        for one in pair
    )
    return ours, theirs


def _within_reach(scene: ClockworkScene, fight: FightState, pair: Pair) -> bool:
    return not (out(pair[0].sheet) or any(partner(scene, fight, one) for one in pair))


def take_hold(scene: ClockworkScene, fight: FightState, blow: Blow, report: Report, *, unopposed: bool) -> None:
    attacker, victim = scene.present(blow.attacker), scene.get(blow.defender)
    if not (attacker and _within_reach(scene, fight, pair := (attacker, victim))):
        report.lines.append("The chance to grapple has gone.")
    elif unopposed or helpless(scene, fight, victim):
        _grip(scene, fight, pair, report)
    else:
        Seizing().begin(scene, pair, _tests(scene, fight, pair), report)


class Seizing(FightStakes, stored="Seizing"):
    def apply(self, scene: ClockworkScene, pair: Pair, contest: Contest, report: Report) -> None:
        if not _within_reach(scene, fight := fight_state(scene), pair):
            raise Refusal(TOO_LATE)
        if self.carried(contest):
            _grip(scene, fight, pair, report)
        else:
            report.lines.append(f"{pair[1].name} slips the grapple.")


def _grip(scene: ClockworkScene, fight: FightState, pair: Pair, report: Report) -> None:
    attacker, victim = pair
    report.lines.append(f"{bold(attacker.name)} has hold of {victim.name}.")
    if not out(victim.sheet):
        fight.holds = holds(scene, fight) | {attacker.id: Hold(victim=victim.id)}
        fight.fighter(victim.id).stir()
        report.offers += [
            Offer(how, Wrestle(actor=attacker.id, how=how), group=f"hold on {victim.id}") for how in _ATTACKS
        ]


class Wrestle(TurnAction, stored="Wrestle"):
    """Past the first follow-up, each takes an opposed roll. The one held can turn the tables by the same roll."""

    in_grapple: ClassVar[bool] = True
    how: FollowUp

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return self.how

    def takes_action(self, fight: FightState) -> bool:
        hold = fight.holds.get(self.actor)
        return not (hold and (hold.fresh or self.how not in _ATTACKS))

    def overrides(self, scene: ClockworkScene, fight: FightState) -> list[str]:
        return super().overrides(scene, fight) if self.takes_action(fight) else []

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        if not (other := partner(scene, fight, person)):
            return Refusal(f"{person.name} is not grappling. Take hold with {code('/attack move:grapple')}.")
        if self.how is FollowUp.RELEASE and person.id not in holds(scene, fight):
            return Refusal(f"It is {other.name} who has hold. Try {code('/act break free')}.")
        return None if self.how is FollowUp.BREAK_FREE else pin_bar(scene, fight, person)

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        other, report = partner(scene, fight, person), Report(self.how)
        assert other
        pair, fight.holds = (person, other), holds(scene, fight)
        if self.takes_action(fight):
            report.brief = f"struggles with {other.name}"
            Wrestling(how=self.how).begin(scene, pair, _tests(scene, fight, pair), report)
        else:
            _prevail(scene, fight, pair, self.how, report)
        return report


class Wrestling(FightStakes, stored="Wrestling"):
    how: FollowUp

    def carried(self, contest: Contest) -> bool:
        ours, theirs = (side.reading.outcome for side in contest.sides)
        return ours.passed and theirs.failed if self.how is FollowUp.BREAK_FREE else super().carried(contest)

    def apply(self, scene: ClockworkScene, pair: Pair, contest: Contest, report: Report) -> None:
        if partner(scene, fight := fight_state(scene), pair[0]) is not pair[1]:
            raise Refusal(TOO_LATE)
        if self.carried(contest):
            _prevail(scene, fight, pair, self.how, report)
        else:
            report.lines.append("The grapple goes on as it was.")


def _prevail(scene: ClockworkScene, fight: FightState, pair: Pair, how: FollowUp, report: Report) -> None:
    person, other = pair
    report.who, report.character = report.who or person.name, report.character or person.id
    report.brief = f"{_DONE[how]} {other.name}"
    pins = how is FollowUp.IMMOBILISE or pinned(scene, fight, other)
    fight.holds = {key: hold for key, hold in fight.holds.items() if key not in (person.id, other.id)}
    if how in (FollowUp.IMMOBILISE, FollowUp.PAIN):
        fight.holds[person.id] = Hold(victim=other.id, pinned=pins, fresh=False)
    if how is FollowUp.IMMOBILISE:
        report.lines.append(f"{bold(other.name)} is immobilised, and so helpless.")
    elif how is FollowUp.PAIN:
        damage = roll_damage(scene.dice, "1d4" + (modifier := modifier_for(person.sheet, FISTS)))
        hurt(scene, other, damage, PIERCING, report, modifier_of=person if modifier else None)
    elif how is FollowUp.THROW:
        impose(other.sheet, Condition(name=PRONE))
        report.lines.append(f"{other.name} lands prone, 2m off.")
        hurt(scene, other, roll_damage(scene.dice, "1d4"), PIERCING, report)
    else:
        report.lines.append(f"{person.name} and {other.name} are apart.")
