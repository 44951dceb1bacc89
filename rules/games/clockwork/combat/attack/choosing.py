"""Which weapons suit an attack, and how each is held for it."""

from dataclasses import replace

from rules.core.refusal import Refusal
from rules.core.text import code, counted
from rules.games.clockwork.arms.state import Fighter
from rules.games.clockwork.arms.weapons import FISTS, Arm, Use, arm_called, arms_of
from rules.games.clockwork.character.effects import counts_as
from rules.games.clockwork.character.sheet import ClockworkCharacter
from rules.games.clockwork.combat.attack.plan import (
    ALL_OUT,
    BOTH_HANDS,
    CHARGE,
    CLUB,
    CROWD,
    FIRST_GUN,
    GRAPPLE,
    GREAT,
    MOUNTED,
    OFF_HAND,
    PARTING,
    THROWN,
    AttackPlan,
)
from rules.games.clockwork.combat.attack.situations import HURRICANE, SHELTERED, SITUATIONS, UNDERWATER, WET
from rules.games.clockwork.combat.body import good_arms, reach_bar
from rules.games.clockwork.combat.damage import unreadable

_CLOSE_ONLY = {CHARGE, GREAT, GRAPPLE, BOTH_HANDS, PARTING, CLUB}
_CLOSE_ONLY |= {name for name, situation in SITUATIONS.items() if situation.ranged is None}
_RANGED_ONLY = {CROWD, THROWN, FIRST_GUN} | {name for name, situation in SITUATIONS.items() if situation.close is None}


def default_arm(person: ClockworkCharacter, fighter: Fighter, plan: AttackPlan) -> Arm:
    """The first that suits. If none does, the one whose bar says best why."""
    if not (arms := preferred(person, fighter, plan)):
        raise Refusal(f"{person.name} has no weapon for that. Name one with {code('weapon:')}.")
    return next((arm for arm in arms if not arm_bar(person, fighter, plan, arm)), arms[0])


def preferred(person: ClockworkCharacter, fighter: Fighter, plan: AttackPlan) -> list[Arm]:
    """Nobody throws their sword away, or uses up a grenado, without saying so."""
    held = (fighter.off_hand,) if OFF_HAND in plan.words else (fighter.aim_with, fighter.wielding)
    arms = [arm for name in held if (arm := arm_called(person, name))]
    kit = [arm for arm in arms_of(person.sheet).values() if not arm.has("explosive")]
    arms += sorted(kit, key=lambda arm: 2 if arm is FISTS else arm.has("shield") + arm.has("improvised") > 0)
    if THROWN in plan.words:
        return sorted(arms, key=lambda arm: not arm.has("thrown"))
    if plan.distant and CHARGE not in plan.words:
        return [arm for arm in arms if arm.use is not Use.CLOSE] or [arm for arm in arms if arm.has("thrown")]
    return arms


def throws(plan: AttackPlan, arm: Arm) -> bool:
    """Whether a weapon for close combat leaves the hand."""
    return arm.use is Use.CLOSE and (THROWN in plan.words or (plan.distant and CHARGE not in plan.words))


def gripped(person: ClockworkCharacter, plan: AttackPlan, arm: Arm) -> Arm:
    """The weapon as the plan would use it."""
    if CLUB in plan.words:
        arm = arm.clubbed()
    if GREAT in plan.words or BOTH_HANDS in plan.words:
        arm = replace(arm, both_hands=arm.has("flex"))
    return arm.thrown(person.sheet.score("STR")) if throws(plan, arm) else arm


def grip_bar(plan: AttackPlan, arm: Arm) -> Refusal | None:
    if CLUB in plan.words and (not arm.gun or arm.artillery or arm.has("explosive")):
        return Refusal(f"{CLUB} is for swinging a hand gun, which the {arm.name} is not.")
    if (GREAT in plan.words or BOTH_HANDS in plan.words) and not (arm.has("flex") or arm.has("two-handed")):
        return Refusal(f"That takes a weapon made for two hands, which the {arm.name} is not.")
    if THROWN in plan.words and (arm.natural or (arm.use is Use.SHOT and not arm.has("explosive"))):
        return Refusal(f"Only a close combat weapon can be thrown, and not {arm.name}.")
    if FIRST_GUN in plan.words and not arm.gun:
        return Refusal(f"The {arm.name} is no gun, so leave out {FIRST_GUN}.")
    if arm.natural and throws(plan, arm):
        return Refusal(f"{arm.name} reaches only 2m. Leave out the range, or charge.")
    return None


def arm_bar(person: ClockworkCharacter, fighter: Fighter, plan: AttackPlan, weapon: Arm) -> Refusal | None:
    if refusal := grip_bar(plan, weapon) or reach_bar(person, fighter, arm := gripped(person, plan, weapon)):
        return refusal
    if unfit := plan.words & (_RANGED_ONLY if arm.use is Use.CLOSE else _CLOSE_ONLY):
        kind = "a shot or a throw" if arm.use is Use.CLOSE else "close combat"
        return Refusal(f"{min(unfit)} is for {kind}, so it does not go with this use of the {arm.name}.")
    if GRAPPLE in plan.words and not arm.natural:
        return Refusal(f"A grapple takes bare hands, teeth or claws. Leave out the {arm.name}.")
    if arm.has("longbow") and (fighter.mounted or MOUNTED in plan.words):
        return Refusal(f"A Long Bow cannot be drawn in the saddle. Get down with {code('/act dismount')}.")
    if fault := unreadable(arm.dice):  # refused now, and not once the blow has been answered
        return Refusal(fault)
    return (
        (pair_bar(person, fighter, arm) if OFF_HAND in plan.words else None)
        or (None if arm.use is Use.CLOSE else _range_bar(person, plan, arm))
        or (_load_bar(person, fighter, plan, arm) if arm.use is Use.SHOT else None)
    )


def _range_bar(person: ClockworkCharacter, plan: AttackPlan, arm: Arm) -> Refusal | None:
    reach, shot = arm.weapon.range, arm.use is Use.SHOT
    if reach and (plan.metres or 0) > 2 * reach:
        return Refusal(f"The {arm.name} has a range of {reach}m, and cannot hit past {2 * reach}m.")
    if HURRICANE in plan.words:
        return Refusal("No shot or throw can hit in a hurricane.")
    if UNDERWATER in plan.words and shot:
        return Refusal("Only a thrown weapon works underwater.")
    wet = WET in plan.words or counts_as(person.sheet, "in the rain")
    if wet and SHELTERED not in plan.words and shot and not (arm.natural or arm.has("sling")):
        return Refusal(f"The {arm.name} is of no use in the wet. If it is kept dry, add {code('sheltered')}.")
    if ALL_OUT in plan.words and not (shot and _pairs(arm)):
        return Refusal("At range, an All-Out Attack takes two loaded pistols or carbines.")
    return None


def _load_bar(person: ClockworkCharacter, fighter: Fighter, plan: AttackPlan, arm: Arm) -> Refusal | None:
    if fighter.loaded(arm) <= 0:
        piece, reload = fighter.peek(arm.name), code(f"/act reload {arm.name}")
        if piece.jammed:
            return Refusal(f"{person.name}'s {arm.name} is jammed. Work on it with {reload}.")
        rounds = counted(max(1, arm.weapon.load - piece.loading), "more round")
        return Refusal(f"{person.name}'s {arm.name} is not loaded. It takes {rounds} of {reload}.")
    if ALL_OUT in plan.words and not second_gun(person, fighter, arm):
        return Refusal("At range, an All-Out Attack takes two loaded pistols or carbines, and two good arms.")
    return None


def _pairs(arm: Arm) -> bool:
    return arm.has("pistol") or arm.has("carbine")


def second_gun(person: ClockworkCharacter, fighter: Fighter, first: Arm) -> Arm | None:
    guns = filter(_pairs, (first, *arms_of(person.sheet).values())) if good_arms(person.sheet) == 2 else ()
    return next((arm for arm in guns if fighter.loaded(arm) > (arm.name == first.name)), None)


def main_hand(person: ClockworkCharacter, fighter: Fighter, off: Arm) -> Arm | None:
    """What the other hand holds, if the two can be used together."""
    if good_arms(person.sheet) < 2 or off.two_handed or off.natural:
        return None
    kit = (arm for arm in arms_of(person.sheet).values() if not arm.natural)
    main = arm_called(person, fighter.wielding) or next(kit, None)
    fits = main and not (main.two_handed or main.natural) and fighter.at_hand(main) > (main.name == off.name)
    return main if fits else None


def pair_bar(person: ClockworkCharacter, fighter: Fighter, off: Arm) -> Refusal | None:
    if main_hand(person, fighter, off):
        return None
    example = code("/act ready rapier and dagger")
    return Refusal(f"Two weapons take two good arms, and a one-handed weapon in each: {example}.")
