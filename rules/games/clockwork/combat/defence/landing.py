"""What a blow does when it gets through."""

import re

from rules.core.report import Report, Track
from rules.core.sheet import MOST_ITEMS
from rules.core.text import bold, for_gm
from rules.engine.visibility import tracks_of
from rules.games.clockwork.arms.state import Blow, Fighter, FightState, Intent
from rules.games.clockwork.arms.weapons import SIZES, Arm, Use, arm_called, arms_of, remove_one, set_broken
from rules.games.clockwork.character.effects import counts_as, immunity
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene, half
from rules.games.clockwork.combat.body import hurt_in
from rules.games.clockwork.combat.damage import add_tracks, blow_damage, hurt, most, roll_damage
from rules.games.clockwork.combat.defence.reactions import stopped
from rules.games.clockwork.combat.defence.venom import envenom
from rules.games.clockwork.lists.courses import COURSES
from rules.games.clockwork.lists.wound_table import Location
from rules.games.clockwork.wounds.damage import BLOW, PIERCING


def land(scene: ClockworkScene, fight: FightState, blow: Blow, report: Report) -> None:
    person = scene.get(blow.defender)
    if person.sheet.dead:
        return
    if blow.intent is Intent.DISARM:
        _disarm(scene, person, fight.fighter(person.id), blow, report)
    else:
        amount, shown = blow_damage(scene, blow, full=blow.critical)
        damage = (amount, f"{shown}, through any armour") if blow.critical else _pierced(person, blow, amount, shown)
        _wound(scene, blow, damage, report)


def _wound(scene: ClockworkScene, blow: Blow, damage: tuple[int, str], report: Report) -> None:
    """A venom needs broken skin."""
    person = scene.get(blow.defender)
    if blow.arm.has("flame") and immunity(person.sheet, "fire"):
        report.lines.append(f"{person.name} is immune.")
        return
    if blow.arm.has("strikes ghosts") and counts_as(person.sheet, "a ghost"):
        _fade(scene, person, damage, report)
        return
    before = person.sheet.damage
    kind, attacker = PIERCING if blow.critical else blow.kind, scene.present(blow.attacker) if blow.modifier else None
    hurt(scene, person, damage, kind, report, blow.location, modifier_of=attacker)
    for trait in blow.arm.weapon.traits:
        if trait in COURSES and COURSES[trait].potency and person.sheet.damage > before:
            envenom(scene, person, trait, report)
    if counts_as(person.sheet, "corrosive") and (attacker := scene.present(blow.attacker)):
        _corrode(attacker, blow.arm, person.sheet.damage - before, report)


def _fade(scene: ClockworkScene, ghost: ClockworkCharacter, damage: tuple[int, str], report: Report) -> None:
    """Chapter 8: a Weapon against Ghosts takes its damage from POW."""
    (amount, shown), sheet, before = damage, ghost.sheet, ghost.sheet.score("POW")
    sheet.drained["POW"] = min(999, sheet.drained.get("POW", 0) + min(amount, before))
    sheet.dead = not sheet.score("POW")
    fate = ", and vanishes" if sheet.dead else ""
    report.lines.append(f"{for_gm(f'{shown}. ')}{ghost.name} loses {bold(f'{amount} POW')}{fate}.")
    add_tracks(report, ghost, tracks_of(scene, ghost, [Track("POW", sheet.score("POW"), before)], looks=False))


def _corrode(attacker: ClockworkCharacter, arm: Arm, points: int, report: Report) -> None:
    """Chapter 12: a weapon loses a point for each that it takes from a Basilisk."""
    kit = attacker.sheet.kit
    if not points or arm.natural or arm.gun or arm.use is not Use.CLOSE or len(kit) >= MOST_ITEMS:
        return
    if not ((gear := remove_one(attacker.sheet, arm.name)) and gear.weapon):
        return
    eaten = gear.weapon.model_copy(update={"damage": _less(gear.weapon.damage, points)})
    eaten.two_handed_damage = eaten.two_handed_damage and _less(eaten.two_handed_damage, points)
    if most(eaten.damage):
        kit.insert(0, gear.model_copy(update={"weapon": eaten, "count": 1}))
    fate = f"now does {bold(eaten.damage)}" if most(eaten.damage) else f"is {bold('eaten away')}"
    report.lines.append(f"The blood corrodes {attacker.name}'s {arm.name}, which {fate}.")


def _less(dice: str, points: int) -> str:
    bonus = re.search(r"[+-]\d+$", dice)
    left = (int(bonus[0]) if bonus else 0) - points
    return (dice[: bonus.start()] if bonus else dice) + (f"{left:+}" if left else "")


def soften(scene: ClockworkScene, blow: Blow, report: Report, *, halved: bool) -> None:
    """What gets past a defence that succeeded."""
    amount, shown = blow_damage(scene, blow)
    damage = (half(amount), f"{shown}, halved") if halved else (amount, shown)
    _wound(scene, blow, _pierced(scene.get(blow.defender), blow, *damage), report)


def _pierced(person: ClockworkCharacter, blow: Blow, amount: int, shown: str) -> tuple[int, str]:
    """Armour that a spell ignores is added here, since all of it is taken off afterwards."""
    if not blow.pierces:
        return amount, shown
    return amount + min(blow.pierces, person.sheet.armour), f"{shown}, piercing {blow.pierces}"


def parried(scene: ClockworkScene, fight: FightState, blow: Blow, arm: Arm, report: Report, *, critical: bool) -> None:
    halves = 2 if critical else stopped(arm, blow)
    sizes = f": size {SIZES[arm.size]} against {SIZES[blow.arm.size]}" if halves < 2 else ""
    report.lines.append(f"{arm.name} stops {('none', 'half', 'all')[halves]} of it{sizes}.")
    if halves < 2:
        soften(scene, blow, report, halved=bool(halves))
    if blow.arm.bare_handed and not arm.bare_handed and (attacker := scene.present(blow.attacker)):
        limb = Location.LEFT_ARM if hurt_in(attacker.sheet, Location.RIGHT_ARM) else Location.RIGHT_ARM
        report.lines.append(f"{attacker.name}'s bare arm meets it.")
        hurt(scene, attacker, roll_damage(scene.dice, arm.dice), BLOW, report, limb)
    if blow.arm.use is Use.CLOSE and not blow.arm.natural and (attacker := scene.present(blow.attacker)):
        _trap(attacker, fight.fighter(attacker.id), blow.arm, arm, report, critical=critical)


def _trap(
    attacker: ClockworkCharacter, fighter: Fighter, arm: Arm, dagger: Arm, report: Report, *, critical: bool
) -> None:
    """The Sword Breaker and the Trident Dagger (chapter 7)."""
    if dagger.has("breaks") and critical:
        if not set_broken(attacker.sheet, arm.name):
            fighter.piece(arm.name).lost += 1
        report.lines.append(f"{attacker.name}'s {arm.name} is {bold('broken')}.")
    elif dagger.has("catches"):
        fighter.piece(arm.name).caught = True
        report.lines.append(f"{attacker.name}'s {arm.name} is caught: -20 to its next attack.")


def held_weapon(person: ClockworkCharacter, fighter: Fighter, *, shields: bool = True) -> Arm | None:
    arms = (arm_called(person, fighter.wielding), *arms_of(person.sheet).values())
    loose = (arm for arm in arms if arm and not arm.natural and (shields or not arm.has("shield")))
    return next((arm for arm in loose if fighter.at_hand(arm) > 0), None)


def _disarm(scene: ClockworkScene, person: ClockworkCharacter, fighter: Fighter, blow: Blow, report: Report) -> None:
    if arm := held_weapon(person, fighter, shields=blow.arm.use is Use.CLOSE):
        fighter.piece(arm.name).dropped += 1
        fighter.stir()
        report.lines.append(f"{person.name}'s {arm.name} flies {bold(scene.dice.roll(1, 6)[0])} metres (1d6).")
    else:
        report.lines.append(f"{person.name} holds nothing that it can knock away.")
