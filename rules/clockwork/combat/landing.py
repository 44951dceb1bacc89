"""What a blow does when it gets through."""

from rules.clockwork.combat.arms import SIZES, UNARMED, Arm, Use, arm_called, arms_of
from rules.clockwork.combat.body import Person, Table, hurt_in
from rules.clockwork.combat.damage import blow_damage, hurt, roll_damage
from rules.clockwork.combat.grappling import take_hold
from rules.clockwork.combat.reactions import stopped
from rules.clockwork.combat.state import Blow, Fighter, Intent, Melee
from rules.clockwork.equipment import wares
from rules.clockwork.sheet import half
from rules.clockwork.wound_table import Location
from rules.clockwork.wounds import BLOW, PIERCING
from rules.dice import Dice
from rules.report import Report
from rules.text import bold

Kept = list[tuple[int, int]]  # sides, and the face shown


class KeptDice:
    """Shows the dice in `kept` again, and adds any new ones to it: a reroll of the defence keeps the damage."""

    def __init__(self, dice: Dice, kept: Kept) -> None:
        self.dice, self.kept, self.waiting = dice, kept, list(kept)

    def roll(self, count: int, sides: int) -> list[int]:
        again = [die for die in self.waiting if die[0] == sides][:count]
        for die in again:
            self.waiting.remove(die)
        fresh = self.dice.roll(count - len(again), sides) if len(again) < count else []
        self.kept += [(sides, face) for face in fresh]
        return [face for _, face in again] + fresh


def land(scene: Table, fight: Melee, blow: Blow, report: Report, *, floundering: bool = False) -> None:
    """`floundering`: the defence was fumbled."""
    person = scene.find(blow.defender)
    if person.sheet.dead:
        return
    if blow.intent is Intent.GRAPPLE:
        take_hold(scene, fight, blow, report, unopposed=floundering)
    elif blow.intent is Intent.DISARM:
        _disarm(scene, person, fight.fighter(person.id), blow, report)
    else:
        amount, shown = blow_damage(scene.dice, blow, full=blow.critical)
        shown += ", through any armour" * blow.critical
        damage = (amount, shown) if blow.critical else _pierced(person, blow, amount, shown)
        hurt(scene, person, damage, PIERCING if blow.critical else blow.kind, report, blow.location)


def _pierced(person: Person, blow: Blow, amount: int, shown: str) -> tuple[int, str]:
    """Armour that a spell ignores is added here, since all of it is taken off afterwards."""
    ignored = min(blow.pierces, person.sheet.armour)
    return amount + ignored, shown + f", piercing {blow.pierces}" * bool(blow.pierces)


def parried(scene: Table, blow: Blow, arm: Arm, report: Report, *, critical: bool) -> None:
    halves = 2 if critical or blow.intent is not Intent.WOUND else stopped(arm, blow)
    sizes = f"size {SIZES[arm.size]} against {SIZES[blow.arm.size]}"
    report.lines.append(f"{arm.name} stops {('none', 'half', 'all')[halves]} of it" + f": {sizes}" * (halves < 2) + ".")
    if halves < 2:
        amount, shown = blow_damage(scene.dice, blow)
        damage = (half(amount), f"{shown}, halved") if halves else (amount, shown)
        person = scene.find(blow.defender)
        hurt(scene, person, _pierced(person, blow, *damage), blow.kind, report, blow.location)
    if blow.arm.name == UNARMED and arm.name != UNARMED and (attacker := scene.present(blow.attacker)):
        limb = Location.LEFT_ARM if hurt_in(attacker.sheet, Location.RIGHT_ARM) else Location.RIGHT_ARM
        report.lines.append(f"{attacker.name}'s bare arm meets it.")
        hurt(scene, attacker, roll_damage(scene.dice, arm.dice), BLOW, report, limb)
    if arm.name in wares() and "parry" in (note := wares()[arm.name].note):
        report.lines.append(f"{note}.")


def held_weapon(person: Person, fighter: Fighter, *, shields: bool = True) -> Arm | None:
    arms = (arm_called(person, fighter.wielding), *arms_of(person.sheet).values())
    loose = (arm for arm in arms if arm and not arm.natural and (shields or not arm.has("shield")))
    return next((arm for arm in loose if fighter.at_hand(arm) > 0), None)


def _disarm(scene: Table, person: Person, fighter: Fighter, blow: Blow, report: Report) -> None:
    if arm := held_weapon(person, fighter, shields=blow.arm.use is Use.CLOSE):
        fighter.piece(arm.name).dropped += 1
        fighter.stir()
        report.lines.append(f"{person.name}'s {arm.name} flies {bold(scene.dice.roll(1, 6)[0])} metres (1d6).")
    else:
        report.lines.append(f"{person.name} holds nothing that it can knock away.")
