"""An attack as a whole: what it costs, and how many rolls it makes."""

from dataclasses import replace
from typing import ClassVar, Self

from rules.contract.check import Term
from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report
from rules.core.text import clip, code
from rules.engine.fights.actions import Attack
from rules.engine.fights.answers import no_room
from rules.engine.fights.ground import distance
from rules.engine.visibility import private
from rules.games.clockwork.arms.enchanted import discharge
from rules.games.clockwork.arms.state import RETREATING, FightState
from rules.games.clockwork.arms.weapons import Arm, Use, arm_called, arm_of, arms_of, remove_one
from rules.games.clockwork.character.effects import befall, effect_bar
from rules.games.clockwork.character.fatigue import LEVELS, combat_order, fatigue_of
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene, half
from rules.games.clockwork.combat.actions.turn import TurnAction
from rules.games.clockwork.combat.attack.bewitched import conjured, drawn_aside
from rules.games.clockwork.combat.attack.chance import Assault, Stroke, Swing
from rules.games.clockwork.combat.attack.choosing import arm_bar, gripped, main_hand, second_gun
from rules.games.clockwork.combat.attack.later import pending, plan_off_hand, plan_split
from rules.games.clockwork.combat.attack.plan import (
    ALL_OUT,
    CHARGE,
    CLUB,
    DISARM,
    FIRST_GUN,
    GRAPPLE,
    GREAT,
    MANNERS,
    MOUNTED,
    OFF_HAND,
    PARTING,
    SPLIT,
    TARGETED,
    THROWN,
    AttackPlan,
)
from rules.games.clockwork.combat.attack.reach import (
    charge_bar,
    close_in,
    closes,
    closing_bar,
    measured,
    too_slow_afoot,
)
from rules.games.clockwork.combat.attack.swings import roll_swings
from rules.games.clockwork.combat.body import OVERRULE, action_bar, dual_skill, grapple_bar, out, pin_bar
from rules.games.clockwork.combat.damage import hurt, roll_damage
from rules.games.clockwork.combat.defence.answering import WaitingBlow
from rules.games.clockwork.combat.defence.landing import held_weapon
from rules.games.clockwork.combat.defence.reactions import has_reaction, why_no_reaction
from rules.games.clockwork.combat.telling import skill_aside
from rules.games.clockwork.testing.aftermath import sicken
from rules.games.clockwork.testing.rating import death_bar, rated, training_bar
from rules.games.clockwork.wounds.damage import GUNSHOT

_ATTACK = "Attack"
_OFF_HAND = Term("Off-hand", -20)


def attack_bar(
    scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, target: ClockworkCharacter
) -> Refusal | None:
    """Whatever it is made with."""
    if fatigue_of(person.sheet) is LEVELS[-1] and combat_order(person.sheet) <= 0:
        way = code("/character set Combat Order 11")
        return Refusal(f"{person.name} is too Debilitated to do more than defend. To overrule that: {way}.")
    return (
        death_bar(target)
        or pin_bar(scene, fight, person)
        or no_room(scene, fight, WaitingBlow, target)
        or effect_bar(person, "attack")
    )


class WeaponAttack(TurnAction, Attack, stored="ClockworkAttack"):
    in_grapple: ClassVar[bool] = True
    weapon: str
    plan: AttackPlan = AttackPlan()

    def weapons(self) -> tuple[str, ...]:
        return (self.weapon,)

    def bare(self) -> Self:
        return self.model_copy(update={"plan": self.plan.bare()})

    def _assault(self, scene: ClockworkScene, fight: FightState) -> tuple[Assault, Arm]:
        weapon = arm_of(person := scene.get(self.actor), self.weapon)
        plan = measured(fight, self.actor, self.target, self.plan, weapon)
        return Assault(scene, fight, person, scene.get(self.target), plan), gripped(person, plan, weapon)

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        (assault, arm), plan = self._assault(scene, fight), self.plan
        ways = [
            str(plan.location) if word == TARGETED else word for word in (CLUB, THROWN, *MANNERS) if word in plan.words
        ]
        chance = private(assault.attacker, f", {assault.test(_strokes(assault, arm)[0]).result}")
        return f"Attack {clip(assault.target.name, 24)} ({', '.join([clip(arm.name, 30), *ways])}{chance})"

    def takes_action(self, fight: FightState) -> bool:
        return PARTING not in self.plan.words and OFF_HAND not in self.plan.words

    def takes_move(self, scene: ClockworkScene, fight: FightState) -> bool:
        return CHARGE in self.plan.words

    def repeats(self, fight: FightState) -> bool:
        return super().repeats(fight) and not (
            SPLIT in self.plan.words and _ATTACK in fight.fighter(self.actor).spent.shares
        )

    def overrides(self, scene: ClockworkScene, fight: FightState) -> list[str]:
        if PARTING not in self.plan.words:
            return super().overrides(scene, fight) + self._liberties(scene, fight)
        pursues = self.actor in fight.fighter(self.target).spent.pursuers
        return [] if pursues or not fight.round else ["The target is not leaving a melee with them"]

    def _liberties(self, scene: ClockworkScene, fight: FightState) -> list[str]:
        plan, spent, notes = self.plan, fight.fighter(self.actor).spent, []
        if plan.stated and (apart := distance(fight, self.actor, self.target)) not in (None, plan.metres):
            notes.append(f"Range as typed: they stand {apart}m apart")
        if OFF_HAND in plan.words and fight.round and not (spent.due and not spent.due.share):
            notes.append("Comes at half DEX in the order")
        if SPLIT in plan.words and pending(spent, split=True) and not (spent.due and spent.due.share):
            notes.append("Comes later in the order")
        if CHARGE in plan.words and MOUNTED in plan.words and too_slow_afoot(self._assault(scene, fight)[0]):
            notes.append("Mounted for this charge alone")
        return notes

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        assault, arm = self._assault(scene, fight)
        return (
            attack_bar(scene, fight, person, assault.target)
            or (_manner_bar(assault) if self.plan.words else None)
            or arm_bar(person, assault.fighter, assault.plan, arm_of(person, self.weapon))
            or (closing_bar(assault) if closes(assault, arm) else None)
            or (_match_bar(assault, arm) if fight.round and arm.use is Use.SHOT else None)
            or (None if arm.use is Use.CLOSE else effect_bar(person, "shoot"))
            or training_bar(person, arm.weapon.skill)
            or (_cost_bar(assault) if self.plan.words else None)
            or (_split_bar(assault, arm) if SPLIT in self.plan.words else None)
        )

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        assault, arm = self._assault(scene, fight)
        told = "" if scene.quiet else _in_full(assault, arm)
        report = Report("", [told, *befall(assault.target.sheet, "attacked")], person.name, character=person.id)
        strokes = _strokes(assault, arm)
        note = _pay(assault, strokes)
        if closing := closes(assault, arm):
            close_in(assault)
        if CHARGE in self.plan.words:
            _meet_set_weapon(assault, report)
        if not out(person.sheet) and (FIRST_GUN not in self.plan.words or _first_gun_fires(assault, arm, report)):
            swings = list(map(assault.swing, strokes))
            more = [] if arm.use is Use.CLOSE else conjured(assault, swings[0], report)
            discharge(person.sheet, arm, aimed=bool(assault.fighter.aim))
            _commit(assault, swings)
            if arm.use is not Use.CLOSE:
                swings = [drawn_aside(assault, swing, report) for swing in (*swings, *more)]
                assault = replace(assault, target=scene.get(swings[0].blow.defender))
            roll_swings(scene, fight, swings, report)
            report.brief = "" if scene.quiet else _in_brief(assault, arm, report.outcome, closing=closing)
        if person.sheet.ailments:
            sicken(scene, person, report)
        if note:
            report.footnote(note)
        return report


def _in_full(assault: Assault, arm: Arm) -> str:
    named = sorted(assault.plan.words & {CHARGE, ALL_OUT, GREAT, DISARM, GRAPPLE, PARTING})
    verb = {Use.CLOSE: "against", Use.THROWN: "thrown at", Use.SHOT: "at"}[arm.use]
    return ", ".join([f"{arm.name} {verb} {assault.target.name}", *named])


def _in_brief(assault: Assault, arm: Arm, outcome: Outcome | None, *, closing: bool) -> str:
    hit = "shoots" if arm.use is Use.SHOT else "seizes" if GRAPPLE in assault.plan.words else "hits"
    verbs = {Outcome.CRITICAL_SUCCESS: f"critically {hit}", Outcome.SUCCESS: hit, Outcome.FUMBLE: "fumbles against"}
    first = "charges and " if CHARGE in assault.plan.words else "closes and " if closing else ""
    return f"{first}{verbs.get(outcome or Outcome.FAILURE, 'misses')} {assault.target.name} ({arm.name})"


def _match_bar(assault: Assault, first: Arm) -> Refusal | None:
    """A gun that the GM hands an NPC from the catalogue is taken to be lit."""
    second = second_gun(assault.attacker, assault.fighter, first) if ALL_OUT in assault.plan.words else None
    for arm in (first, second):
        if arm and assault.fighter.unlit(arm) and arm.name in arms_of(assault.attacker.sheet):
            light = code(f"/act light {arm.name}")
            return Refusal(f"The {arm.name} needs a round to light its match before its first shot: {light}.")
    return None


def _first_gun_fires(assault: Assault, arm: Arm, report: Report) -> bool:
    """Chapter 4. A bad load has to be done again."""
    scene, person = assault.scene, assault.attacker
    outcome = skill_aside(scene, person, arm.weapon.skill, report)
    if outcome.failed:
        report.title, report.outcome = "Badly loaded", outcome
        report.lines.append(
            f"The {arm.name} {'goes off in their hands' if outcome is Outcome.FUMBLE else 'does not fire'}."
        )
        assault.fighter.piece(arm.name).empty += 1
        assault.fighter.stir()
    if outcome is Outcome.FUMBLE:
        hurt(scene, person, roll_damage(scene.dice, arm.dice), GUNSHOT, report)
    return outcome.passed


def _manner_bar(assault: Assault) -> Refusal | None:
    scene, fight, attacker, target, plan = assault.scene, assault.fight, assault.attacker, assault.target, assault.plan
    if GRAPPLE in plan.words and (refusal := grapple_bar(scene, fight, attacker) or grapple_bar(scene, fight, target)):
        return refusal
    if DISARM in plan.words and not held_weapon(target, fight.fighter(target.id)):
        return Refusal(f"{target.name} holds no weapon to lose.")
    return charge_bar(assault) if CHARGE in plan.words else None


def _cost_bar(assault: Assault) -> Refusal | None:
    """Of the attacks that take something other than the Combat Action."""
    attacker, fighter = assault.attacker, assault.fighter
    if PARTING in assault.plan.words and (
        why_no_reaction(assault.scene, assault.fight, attacker) or not has_reaction(fighter)
    ):
        return Refusal(f"{attacker.name} has no Reaction to spend on a parting blow. {OVERRULE}")
    if OFF_HAND in assault.plan.words and fighter.spent.off_hand:
        return Refusal(f"{attacker.name} has used the off-hand weapon this round. {OVERRULE}")
    return action_bar(attacker, fighter) if OFF_HAND in assault.plan.words else None


def _skill_left(assault: Assault, arm: Arm) -> tuple[int, int]:
    """The rating, and what a split has left of it."""
    rating = rated(assault.attacker, arm.weapon.skill)[0].value or 0
    return rating, max(0, rating - assault.fighter.spent.shares.get(_ATTACK, 0))


def _split_bar(assault: Assault, arm: Arm) -> Refusal | None:
    (rating, left), attacker, shares = _skill_left(assault, arm), assault.attacker, assault.plan.shares
    if rating <= 100:
        return Refusal(f"Only a skill over 100 can be split, and {attacker.name}'s {arm.weapon.skill} is not.")
    if len(shares) > 1 and _one_at_a_time(arm):
        return Refusal(f"The {arm.name} makes one attack at a time. Give its share: {code('split 60')}.")
    if not left or sum(shares) > left:
        return Refusal(
            f"That is more than the {private(attacker, left, 'rest')} left of {arm.weapon.skill} this round."
        )
    return None


def _one_at_a_time(arm: Arm) -> bool:
    return arm.use is not Use.CLOSE and bool(arm.weapon.load or not arm.natural)


def _in_turn(assault: Assault) -> bool:
    """Otherwise there is no place in the order to count from, and a split is rolled all at once."""
    return bool(assault.fight.round) and assault.fight.up == assault.attacker.id


def _shares(assault: Assault, arm: Arm) -> tuple[int, ...]:
    """With no numbers given: as declared, or all that is left of a skill already split, or two halves."""
    rating, left = _skill_left(assault, arm)
    declared = tuple(one.share for one in pending(assault.fighter.spent, split=True))
    if assault.plan.shares or 0 < sum(declared) <= left:
        return assault.plan.shares or declared
    return (left,) if left < rating else (half(rating), rating // 2)


def _off_hand(attacker: ClockworkCharacter, *pair: Arm) -> Term | None:
    return None if dual_skill(attacker.sheet, *pair) else _OFF_HAND


def _strokes(assault: Assault, arm: Arm) -> list[Stroke]:
    attacker, fighter, plan = assault.attacker, assault.fighter, assault.plan
    aimed = (fighter.aim_at, fighter.aim_with) == (assault.target.id, arm.name) and arm.use is not Use.CLOSE
    first = Stroke(arm, aim=20 * fighter.aim if aimed else 0)
    if SPLIT in plan.words:
        shares = _shares(assault, arm)
        return [
            first._replace(share=one) for one in (shares[:1] if _in_turn(assault) or _one_at_a_time(arm) else shares)
        ]
    if OFF_HAND in plan.words and (main := main_hand(attacker, fighter, arm)):
        return [first._replace(term=_off_hand(attacker, main, arm))]
    if ALL_OUT not in plan.words:
        return [first, first] if arm.has("paired") and plan.words.isdisjoint(MANNERS) else [first]
    if arm.use is Use.SHOT and (other := second_gun(attacker, fighter, arm)):
        return [first, Stroke(other, _off_hand(attacker, arm, other))]
    off = arm_called(attacker, fighter.off_hand)
    if off and off.use is Use.CLOSE and fighter.at_hand(off) > 0 and dual_skill(attacker.sheet, arm, off):
        return [first, Stroke(off)]
    return [Stroke(arm, Term(ALL_OUT, -20)) for _ in range(2)]


def _pay(assault: Assault, strokes: list[Stroke]) -> str:
    """Takes what else the attack costs of the round, and returns what should be noted."""
    fighter, plan, spent, arm = assault.fighter, assault.plan, assault.fighter.spent, strokes[0].arm
    if PARTING in plan.words:
        spent.reactions += 1
        runner = assault.fight.fighter(assault.target.id).spent
        runner.pursuers = [key for key in runner.pursuers if key != fighter.id]
        return ""
    spent.defending &= bool(assault.fight.round)
    if OFF_HAND in plan.words and (main := main_hand(assault.attacker, fighter, arm)):
        spent.off_hand, fighter.wielding, fighter.off_hand = True, main.name, arm.name
        plan_off_hand(fighter)
        return ""
    spent.moved |= CHARGE in plan.words
    if SPLIT in plan.words:
        declared = _shares(assault, arm)[len(strokes) :]
        spent.shares[_ATTACK] = spent.shares.get(_ATTACK, 0) + sum(stroke.share or 0 for stroke in strokes)
        left = _skill_left(assault, arm)[1]
        goes_on = left and _in_turn(assault) and not (arm.use is Use.SHOT and arm.weapon.load)
        plan_split(fighter, (declared or (left,)) if goes_on else ())
    if plan.words and (given_up := [word for word in (CHARGE, ALL_OUT, GREAT) if word in plan.words]):
        spent.no_reaction = f"it went on the {given_up[0]}"
    elif spent.retreating:
        spent.no_reaction = RETREATING
    return "No Reaction this round" if spent.no_reaction and assault.fight.round else ""


def _meet_set_weapon(charge: Assault, report: Report) -> None:
    counter = replace(charge, attacker=charge.target, target=charge.attacker, plan=AttackPlan())
    if (arm := arm_called(counter.attacker, counter.fighter.set_weapon)) and not out(counter.attacker.sheet):
        counter.fighter.stir()
        report.lines.append(f"{counter.attacker.name}'s set {arm.name} strikes first.")
        roll_swings(charge.scene, charge.fight, [counter.swing(Stroke(arm, Term("Set", 20)))], report)
        report.title, report.outcome, report.footer = "The charge is stopped", None, ""
        report.lines += [] if out(charge.attacker.sheet) else ["The charge comes on."]


def _commit(assault: Assault, swings: list[Swing]) -> None:
    """What the attack uses up, however the dice fall."""
    fighter, first = assault.fighter, swings[0].blow.arm
    fighter.stir()
    fighter.cowed = None
    if first.use is Use.CLOSE:
        fighter.foe, assault.fight.fighter(assault.target.id).foe = assault.target.id, assault.attacker.id
    if first.use is Use.CLOSE and not (
        first.natural or OFF_HAND in assault.plan.words or first.name == fighter.off_hand
    ):
        fighter.wielding = first.name
        fighter.off_hand = "" if first.two_handed else fighter.off_hand
        if _in_turn(assault) and assault.plan.words.isdisjoint((ALL_OUT, PARTING)):
            plan_off_hand(fighter)
    for swing in swings:
        if (arm := swing.blow.arm).has("explosive"):
            remove_one(assault.attacker.sheet, arm.name)
        elif arm.use is Use.THROWN:
            fighter.piece(arm.name).dropped += 1
        elif arm.use is Use.SHOT and arm.weapon.load:
            fighter.piece(arm.name).empty += 1
