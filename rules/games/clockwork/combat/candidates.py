"""All that a fighter might do, the likeliest first. What is barred is left in, for the engine to take out."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.engine.fights.actions import FightAction
from rules.engine.fights.ground import Heading, gap
from rules.engine.fights.tactics import targets
from rules.engine.fights.turns import in_order
from rules.games.clockwork.arms.state import Fighter, FightState
from rules.games.clockwork.arms.weapons import Arm, Use, arm_of
from rules.games.clockwork.character.effects import counts_as
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.actions.grappling import FollowUp, Wrestle
from rules.games.clockwork.combat.actions.morale import DismissGhost, Intimidate
from rules.games.clockwork.combat.actions.movement import ADVANCES, WITHDRAWALS, Manoeuvre, Movement, default_heading
from rules.games.clockwork.combat.actions.readying import Aim, Ready, Reload, SetWeapon
from rules.games.clockwork.combat.actions.turn import carried
from rules.games.clockwork.combat.attack.attacking import WeaponAttack
from rules.games.clockwork.combat.attack.chance import Assault
from rules.games.clockwork.combat.attack.choosing import arm_bar, grip_bar, gripped, preferred
from rules.games.clockwork.combat.attack.interrupts import Interrupt
from rules.games.clockwork.combat.attack.petards import LightPetard
from rules.games.clockwork.combat.attack.plan import CHARGE, CLUB, MANNERS, PARTING, TARGETED, THROWN, AttackPlan
from rules.games.clockwork.combat.attack.powers import Power, UsePower, powers_of
from rules.games.clockwork.combat.attack.reach import closing_bar
from rules.games.clockwork.combat.body import partner
from rules.games.clockwork.combat.rounds import ActOnInt
from rules.games.clockwork.lists.wound_table import WOUNDS

People = list[ClockworkCharacter]
_PLAIN, _CHARGING = AttackPlan(), AttackPlan(frozenset([CHARGE]))
_STANCES = [how for how in Movement if how not in (Movement.STAND, *ADVANCES, *WITHDRAWALS)]
_GRIPS = [AttackPlan(frozenset(words)) for words in ((), (THROWN,), (CLUB,))]
_MANNERS = [
    *(AttackPlan(frozenset([word])) for word in reversed(MANNERS) if word not in (PARTING, TARGETED)),
    *(AttackPlan(frozenset([TARGETED]), place) for place in WOUNDS),
]


class Way(NamedTuple):
    weapon: str
    plan: AttackPlan
    by_hand: bool


Ways = list[Way]


def _arms(fight: FightState, person: ClockworkCharacter) -> list[Arm]:
    fighter = fight.fighter(person.id)
    first = [arm.name for arm in preferred(person, fighter, _PLAIN)]
    return [arm_of(person, name) for name in dict.fromkeys([*first, *carried(person, fighter)])]


def _targets(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> tuple[People, People]:
    """The foes who are standing, with the one in reach first; and everyone else."""
    foes, aim_at = targets(scene, fight, person), fight.fighter(person.id).aim_at
    foes.sort(key=lambda one: one.id != aim_at)
    return foes, [one for one in in_order(scene, fight) if one is not person and one not in foes]


def _moves(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, others: People) -> Iterator[Manoeuvre]:
    """On the ground: toward each place where someone stands, and away from the nearest foe."""
    key = person.id
    if key not in fight.places:
        yield from (Manoeuvre(actor=key, how=how) for how in (*ADVANCES, *WITHDRAWALS))
        return
    marks: dict[int, str] = {}
    for other in others:
        if gap(scene, fight, key, other.id):
            marks.setdefault(fight.places[other.id], other.id)
    away = default_heading(scene, fight, person).model_copy(update={"away": True})
    for heading in (*(Heading(other=mark) for mark in marks.values()), away):
        yield from (Manoeuvre(actor=key, how=how, heading=heading) for how in ADVANCES)
    yield from (Manoeuvre(actor=key, how=how, heading=away) for how in WITHDRAWALS)


def _ways(person: ClockworkCharacter, fighter: Fighter, arms: list[Arm], manners: list[AttackPlan]) -> Ways:
    """Less those that no target could make possible, so that a crowd does not multiply them."""
    held = ((arm, grip) for grip in _GRIPS for arm in arms if not grip_bar(grip, arm))
    ways = ((arm, manner.plus(*grip.words)) for arm, grip in held for manner in manners)
    open_ways = ((arm, plan) for arm, plan in ways if plan.words and not arm_bar(person, fighter, plan, arm))
    return [Way(arm.name, plan, gripped(person, plan, arm).use is Use.CLOSE) for arm, plan in open_ways]


def _in_reach(
    scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, target: ClockworkCharacter, ways: Ways
) -> Ways:
    """Less those by hand, if the target is too far for them."""
    if not gap(scene, fight, person.id, target.id):
        return ways
    walk, charge = (closing_bar(Assault(scene, fight, person, target, plan)) for plan in (_PLAIN, _CHARGING))
    return [way for way in ways if not (way.by_hand and (charge if CHARGE in way.plan.words else walk))]


def _attacks(person: ClockworkCharacter, target: ClockworkCharacter, ways: Ways) -> Iterator[WeaponAttack]:
    return (WeaponAttack(actor=person.id, target=target.id, weapon=name, plan=plan) for name, plan, _ in ways)


def _plain_attacks(person: ClockworkCharacter, target: ClockworkCharacter, arms: list[Arm]) -> Iterator[FightAction]:
    yield from (WeaponAttack(actor=person.id, target=target.id, weapon=arm.name) for arm in arms)
    yield from (UsePower(actor=person.id, target=target.id, power=power) for power in powers_of(person.sheet))


def _other_attacks(
    person: ClockworkCharacter, target: ClockworkCharacter, arms: list[Arm], ways: Ways
) -> Iterator[FightAction]:
    aims = [(arm.use is Use.CLOSE, Aim(actor=person.id, target=target.id, weapon=arm.name)) for arm in arms]
    yield from _attacks(person, target, [way for way in ways if CHARGE in way.plan.words])
    yield from (aim for thrown, aim in aims if not thrown)
    yield from (Intimidate(actor=person.id, target=target.id, group=group) for group in (False, True))
    yield from _attacks(person, target, [way for way in ways if CHARGE not in way.plan.words])
    yield from (aim for thrown, aim in aims if thrown)


def candidates(
    scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, further: Iterator[FightAction]
) -> Iterator[FightAction]:
    """`further` come after the plain attacks."""
    key, arms, (foes, others) = person.id, _arms(fight, person), _targets(scene, fight, person)
    for target in foes + others:
        if key in fight.fighter(target.id).spent.pursuers:
            yield from _attacks(person, target, _ways(person, fight.fighter(key), arms, [_PLAIN.plus(PARTING)]))
    if partner(scene, fight, person):
        yield from (Wrestle(actor=key, how=how) for how in (FollowUp if key in fight.holds else reversed(FollowUp)))
    if fight.round and fight.up != key:
        yield Interrupt(actor=key)
        yield from further
        return
    yield Manoeuvre(actor=key, how=Movement.STAND)
    areas = [power for power in powers_of(person.sheet) if power is not Power.GAZE] if foes and not fight.places else []
    yield from (UsePower(actor=key, target=foes[0].id, power=power, all_foes=True) for power in areas if len(foes) > 1)
    for foe in foes:
        yield from _plain_attacks(person, foe, arms)
    yield from (Reload(actor=key, weapon=name) for name in fight.fighter(key).unloaded())
    yield from further
    yield from (DismissGhost(actor=key, target=one.id) for one in foes + others if counts_as(one.sheet, "a ghost"))
    yield from _moves(scene, fight, person, foes + others)
    yield from (kind(actor=key, weapon=arm.name) for kind in (Ready, SetWeapon) for arm in arms)
    yield from (Manoeuvre(actor=key, how=how) for how in _STANCES)
    for petard in (arm for arm in arms if arm.petard):
        yield from (LightPetard(actor=key, weapon=petard.name, fixed=fixed) for fixed in (True, False))
    ways = _ways(person, fight.fighter(key), arms, [_PLAIN, *_MANNERS])
    for foe in foes:
        yield from _other_attacks(person, foe, arms, _in_reach(scene, fight, person, foe, ways))
    yield from (Ready(actor=key, weapon=main.name, off_hand=off.name) for main in arms for off in arms)
    yield ActOnInt(actor=key)
    for other in others:
        yield from _plain_attacks(person, other, arms)
        yield from _other_attacks(person, other, arms, _in_reach(scene, fight, person, other, ways))
