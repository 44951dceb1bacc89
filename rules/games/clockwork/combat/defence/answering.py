"""A hit waits for its answer; the answer is rolled, and a Hero Point can roll it again."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar, Self

from rules.contract.fight import Waiting
from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report
from rules.core.text import clip
from rules.engine.fights.answers import settle, wait_for
from rules.engine.testing.rerolls import Rerollable, Rolls, attempt
from rules.engine.visibility import private, tracks_of
from rules.games.clockwork.arms.state import Blow, FightState, Intent
from rules.games.clockwork.arms.weapons import Use
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.actions.grappling import take_hold
from rules.games.clockwork.combat.attack.fumbles import fumble, plain_blow, stumble
from rules.games.clockwork.combat.body import fight_state
from rules.games.clockwork.combat.defence.landing import land, parried, soften
from rules.games.clockwork.combat.defence.reactions import (
    DODGE,
    PARRY,
    TAKE,
    Choice,
    Defence,
    Defender,
    Guard,
    guards,
    has_reaction,
)
from rules.games.clockwork.combat.telling import tell


def with_dice_of(blow: Blow, scene: ClockworkScene, rolls: Rolls | None) -> ClockworkScene:
    """Each blow keeps its own dice, whichever of the others a reroll turns aside."""
    return replace(scene, dice=rolls.dice.of(f"blow {blow.serial}")) if rolls and not scene.quiet else scene


class WaitingBlow(Waiting, stored="ClockworkBlow"):
    is_blow: ClassVar[bool] = True
    blow: Blow

    @property
    def answerer(self) -> str:
        return self.blow.defender

    def answers(self, scene: ClockworkScene, fight: FightState) -> Iterator["AnswerBlow"]:
        for choice in guards(scene, fight, self.blow):
            yield AnswerBlow(actor=self.answerer, serial=self.serial, choice=choice)
        yield AnswerBlow(actor=self.answerer, serial=self.serial, choice=Choice(how=TAKE))


def deliver(scene: ClockworkScene, fight: FightState, blow: Blow, report: Report, which: str = "") -> None:
    """Offers the defender their answers. With none, the blow lands at once."""
    if guards(scene, fight, blow):
        wait_for(scene, fight, WaitingBlow(serial=blow.serial, blow=blow), report, which)
        return
    name, fighter = scene.get(blow.defender).name, fight.fighter(blow.defender)
    if fighter.lost_actions and has_reaction(fighter) and blow.arm.use is not Use.SHOT:
        fighter.lost_actions, fighter.spent.reactions = fighter.lost_actions - 1, fighter.spent.reactions + 1
        report.lines.append(f"{name}'s Reaction is lost to the fumble.")
    _connect(scene, fight, blow, report)


def _connect(
    scene: ClockworkScene, fight: FightState, blow: Blow, report: Report, *, floundering: bool = False
) -> None:
    """`floundering`: the defence was fumbled."""
    if blow.intent is not Intent.GRAPPLE:
        land(scene, fight, blow, report)
    elif not scene.get(blow.defender).sheet.dead:
        take_hold(scene, fight, blow, report, unopposed=floundering)


class AnswerBlow(Defence, stored="AnswerBlow"):
    choice: Choice

    def goes_by(self, fight: FightState) -> tuple[str, ...]:
        return (self.choice.how,)

    def _defender(self, scene: ClockworkScene, fight: FightState) -> Defender:
        return Defender(scene, fight, self.waiting(fight, WaitingBlow).blow)

    def bare(self) -> Self:
        return self.model_copy(update={"choice": Choice(how=self.choice.how)})

    def as_standing(self, scene: ClockworkScene, fight: FightState) -> str:
        how, defender = self.choice.how, self._defender(scene, fight)
        useful = how in (DODGE, PARRY) and not defender.bar(self.choice) and defender.stops(defender.guard(self.choice))
        return how.lower() if useful else ""

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        if self.choice.how == TAKE:
            return TAKE
        defender = self._defender(scene, fight)
        guard = defender.guard(self.choice)
        facts = ([clip(guard.arm.name, 30)] if guard.arm else []) + (["half skill"] if self.choice.share else [])
        facts += (
            [("stops nothing", "stops half")[halves]] if guard.arm and (halves := defender.stops(guard)) < 2 else []
        )
        plain = f"{self.choice.how} ({', '.join(facts)})" if facts else self.choice.how
        return private(defender.person, f"{self.choice.how} ({', '.join([*facts, guard.test.result])})", plain)

    def bar(self, scene: ClockworkScene, fight: FightState) -> Refusal | None:
        if self.choice.how == TAKE:
            return None
        blow = self.waiting(fight, WaitingBlow).blow
        known = scene.quiet and self.choice in guards(scene, fight, blow)  # which only a forecast recalls
        return None if known else Defender(scene, fight, blow).bar(self.choice)

    def perform(self, scene: ClockworkScene, fight: FightState) -> Report:
        settle(fight, waiting := self.waiting(fight, WaitingBlow))
        person, fighter, blow = scene.get(self.actor), fight.fighter(self.actor), waiting.blow
        if self.choice.how != TAKE:
            guard = guards(scene, fight, blow).get(self.choice) or Defender(scene, fight, blow).guard(self.choice)
            guard.spend(fighter)
            fighter.last_defence = blow.serial
            return attempt(scene, RollDefence(actor=person.id, blow=blow, guard=guard), Report(""))
        report = Report("The blow lands", who=person.name, character=person.id, brief="takes it")
        _connect(scene, fight, blow, report)
        _land_the_rest(scene, fight, person, None, report)
        return report


class RollDefence(Rerollable, stored="ClockworkDefence"):
    actor: str
    blow: Blow
    guard: Guard

    def reopen(self, scene: ClockworkScene) -> None:
        if fight_state(scene).fighter(self.actor).last_defence != self.blow.serial:
            raise Refusal(f"Too late: {scene.get(self.actor).name} has moved on since that defence. Nothing was spent.")

    def roll(self, scene: ClockworkScene, rolls: Rolls, report: Report) -> Report:
        person, fight, guard = scene.get(self.actor), fight_state(scene), self.guard
        report.who, report.character = person.name, person.id
        outcome = tell(scene, roll := rolls.test(person, guard.test), report)
        report.brief = "" if scene.quiet else self._in_brief(outcome)
        if outcome.failed:
            rolls.watch(person, fight=True)
            rolls.offer_reroll(roll)
        self._meet(with_dice_of(self.blow, scene, rolls), fight, outcome, report)
        if outcome is Outcome.FUMBLE and guard.source != "free" and not person.sheet.dead:
            if guard.arm:
                fumble(scene, fight, person, plain_blow(person, guard.arm, self.blow.serial), report)
            else:
                stumble(person, fight.fighter(person.id))
                report.lines.append(f"{person.name} stumbles: prone, and the next turn is lost.")
        _land_the_rest(scene, fight, person, rolls, report)
        if rolls.again and not report.tracks:  # to show that the damage is gone
            report.tracks = tracks_of(scene, person, scene.game.sheets.tracks(person.sheet)[:1])
        return report

    def _in_brief(self, outcome: Outcome) -> str:
        verb, done = (
            ("parry", "parries")
            if self.guard.arm
            else ("resist", "resists")
            if self.guard.source == "free"
            else ("dodge", "dodges")
        )
        if outcome.failed:
            return f"fumbles the {verb}" if outcome is Outcome.FUMBLE else f"fails to {verb}"
        return f"{done} in vain" if self.blow.critical else done

    def _meet(self, scene: ClockworkScene, fight: FightState, outcome: Outcome, report: Report) -> None:
        blow, guard = self.blow, self.guard
        if blow.critical and outcome is Outcome.CRITICAL_SUCCESS:
            report.lines.append("That makes the critical an ordinary hit.")
            _connect(scene, fight, replace(blow, critical=False), report)
        elif blow.critical or outcome.failed:
            report.lines += ["Only a critical answers a critical."] if outcome.passed else []
            _connect(scene, fight, blow, report, floundering=outcome is Outcome.FUMBLE)
        elif guard.arm:
            parried(scene, fight, blow, guard.arm, report, critical=outcome is Outcome.CRITICAL_SUCCESS)
        elif blow.arm.has("flame"):
            soften(scene, blow, report, halved=True)
        elif guard.source == "free":
            report.lines.append(f"{report.who} withstands it.")
        else:
            report.lines.append(f"The {'blow' if blow.arm.bare_handed else blow.arm.name} misses.")


def _land_the_rest(
    scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, rolls: Rolls | None, report: Report
) -> None:
    """Other blows wait only while there is something left to answer them with."""
    for waiting in [one for one in fight.waiting.values() if isinstance(one, WaitingBlow)]:
        if waiting.answerer == person.id and not guards(scene, fight, waiting.blow):
            settle(fight, waiting)
            report.lines += [] if person.sheet.dead else ["Nothing is left for the next blow."]
            _connect(with_dice_of(waiting.blow, scene, rolls), fight, waiting.blow, report)
