"""Ramming, mounted weapons, and the stock devices that have a procedure of their own."""

from collections.abc import Callable
from math import ceil

from rules.contract.check import Term
from rules.core.refusal import Refusal
from rules.core.report import Outcome
from rules.core.text import bold, code
from rules.core.time import MINUTE, show_time
from rules.engine.fights.ground import around, distance
from rules.engine.kit.changes import stow
from rules.games.clockwork.character.devices import Device
from rules.games.clockwork.character.rotating_halberd import BLADES
from rules.games.clockwork.character.sheet import ClockworkScene, damage_modifier
from rules.games.clockwork.combat.attack import petards
from rules.games.clockwork.combat.body import fighting
from rules.games.clockwork.devices.cards import shown
from rules.games.clockwork.devices.context import OrderContext
from rules.games.clockwork.devices.order import BaseDeviceOrder
from rules.games.clockwork.devices.running.casualties import injure
from rules.games.clockwork.devices.running.damage import destroy
from rules.games.clockwork.devices.running.driving import (
    gear_of,
    operating_test,
    start,
    wear,
)
from rules.games.clockwork.lists.device_plans import kph
from rules.games.clockwork.lists.device_tables import TABLES, DeviceHarm, DriveGear, row_at
from rules.games.clockwork.lists.equipment import wares
from rules.games.clockwork.lists.stock_devices import DeviceWeapon, traits, weapon_of
from rules.games.clockwork.testing.rating import long_range
from rules.games.clockwork.wounds.damage import BLOW

MALFUNCTION, LONGEST_FUSE = 10, 120 * MINUTE
CANISTER = DeviceHarm(effect="The canister, within 5m.", damage="2d6", kind=BLOW, dodge=True)
BLAST = DeviceHarm(effect="The blast, within 10m.", damage="3d6", kind=BLOW)
GRENADO = DeviceHarm(effect="The grenado.", damage="3d6", kind=BLOW)


def ramming(device: Device, gear: DriveGear) -> str:
    """Dice, or nothing for a device too weak to do damage."""
    modifier = damage_modifier(device.plan.size + ceil(kph(device.speed(gear))))
    return traits(device.plan).ram or (modifier[1:] if modifier[0] == "+" and "d" in modifier else "")


def _strike(ctx: OrderContext, harm: DeviceHarm, radius: int = 0) -> None:
    """With nobody named, the damage is rolled for the GM to apply. On the ground, a blast takes all who are near."""
    found = fighting(ctx.scene, ctx.owner) if radius and ctx.others else None
    near = around(ctx.scene, found[0], ctx.others[0].id, radius) if found else []
    ctx.rolls.watch(*near)
    for victim in dict.fromkeys([*ctx.others, *(one for one in near if not one.sheet.dead)]):
        injure(ctx, victim, harm)
    if not ctx.others:
        result = f"Damage {shown(harm.damage, ctx.total(harm.damage))}" if harm.damage else "Knocks over"
        ctx.say(f"{harm.effect} {result}{', unless dodged' if harm.dodge else ''}.")


def ram(ctx: OrderContext) -> None:
    device = ctx.device
    gear = gear_of(ctx, device)
    dice = ramming(device, gear)
    ctx.report.title = "Ramming"
    ctx.say_numbers(f"SIZ {device.plan.size} at {kph(device.speed(gear)):g} kph: {dice or 'no'} damage.")
    _strike(ctx, DeviceHarm(effect="Rammed.", damage=dice, kind=BLOW, dodge=True, topples=not dice))


def aiming(scene: ClockworkScene, order: BaseDeviceOrder, device: Device) -> list[Term]:
    owner, arms = scene.get(order.actor), weapon_of(device.plan)
    found = fighting(scene, owner) if order.others else None
    if found and arms and 0 < arms.range < (distance(found[0], owner.id, order.others[0]) or 0):
        return [long_range(owner.sheet.rating(arms.skill)), *wear(device)]
    return wear(device)


def _fire(ctx: OrderContext, device: Device, arms: DeviceWeapon) -> None:
    ctx.report.title = arms.name
    hit = not arms.skill or ctx.test(arms.skill, *aiming(ctx.scene, ctx.order, device)).passed
    dice = "+".join(filter(None, (arms.damage, ramming(device, device.gear or "Slow") if arms.rams else "")))
    if not (device.gear and device.plan.speed and fighting(ctx.scene, ctx.owner)):  # or the round counts it
        device.run_down(arms.takes)
    if hit:
        _strike(ctx, DeviceHarm(effect=f"{arms.name}.", damage=dice, kind=arms.kind, dodge=arms.dodge))
    else:
        ctx.say("It misses.")
    if arms.spends:
        destroy(ctx, device, "Nothing is left of it.")


def _timer(ctx: OrderContext, device: Device) -> None:
    if not MINUTE <= (seconds := ctx.order.seconds) <= LONGEST_FUSE:
        raise Refusal(f"Set it for 1 to 120 minutes: {code(f'/clockwork use {ctx.name} 10 minutes')}.")
    outcome = operating_test(ctx, device)
    if outcome is Outcome.FAILURE:
        ctx.say("Five rounds go by, and the timer is not set.")
        return
    if outcome is Outcome.FUMBLE:
        faces = ctx.scene.dice.roll(1, 10)
        faces += ctx.scene.dice.roll(1, 10) if faces == [10] else []
        seconds = 0 if faces == [10, 10] else sum(faces) * MINUTE
        ctx.say(f"It is set wrong (d10: {', '.join(map(str, faces))}).")
    if seconds:
        device.charge, device.gear = min(seconds, device.plan.run_time), "Slow"
        ctx.say(f"It will go off in {bold(show_time(seconds))}.")
    else:
        ctx.say(bold("It goes off at once."))
        _burst(ctx, device, fixed=True)
        injure(ctx, ctx.owner, CANISTER)


def _burst(ctx: OrderContext, device: Device, *, fixed: bool) -> None:
    if fixed:
        ctx.say(f"What it is fixed to takes {shown('8d8', ctx.total('8d8'))}.")
    _strike(ctx, *((CANISTER, petards.CANISTER) if fixed else (BLAST, petards.LOOSE_BLAST)))
    destroy(ctx, device, "Nothing is left of it.")


def detonate(ctx: OrderContext) -> None:
    device = ctx.device
    if traits(device.plan).procedure not in ("timer", "trolley"):
        raise Refusal(f"{ctx.name} is no petard. Try {code(f'/clockwork use {ctx.name}')}.")
    ctx.report.title = "The petard goes off"
    _burst(ctx, device, fixed=not ctx.order.loose)


def _malfunctions(ctx: OrderContext) -> bool:
    face = ctx.total("1d100")
    ctx.say(f"A malfunction on {MALFUNCTION} or less: {bold(face)}.")
    return face <= MALFUNCTION


def _trolley(ctx: OrderContext, device: Device) -> None:
    if not operating_test(ctx, device).passed:
        ctx.say("It sets off, and never gets there.")
    elif _malfunctions(ctx):
        ctx.say("It gets there, and does not go off.")
    else:
        _burst(ctx, device, fixed=False)


def _grenadier(ctx: OrderContext, device: Device) -> None:
    outcome = operating_test(ctx, device)
    if outcome is Outcome.FAILURE:
        ctx.say("It sets off, and never gets there.")
    elif outcome.passed and not _malfunctions(ctx):
        _strike(ctx, GRENADO)
    else:
        row = row_at(TABLES.malfunctions, face := ctx.total("1d4"))
        ctx.say(f"d4: {face}. {row.effect}")
        delivered = row.sticks and ctx.total("1d4") % 2 == 0
        if row.sticks:
            ctx.say("Even: the grenado is thrown first." if delivered else "Odd: it blows up half way.")
        if row.bursts == "home":
            injure(ctx, ctx.owner, GRENADO)
        elif row.bursts or delivered:
            _strike(ctx, GRENADO)
        if row.lost:
            destroy(ctx, device, "The grenadier is lost.")


def _halberd(ctx: OrderContext, device: Device) -> None:
    if not any(item.device == ctx.name for item in ctx.sheet.kit):
        stow(
            ctx.scene,
            ctx.owner,
            wares()["Halberd"].gear().model_copy(update={"name": ctx.name, "device": ctx.name}),
            1,
        )
    device.gear, ctx.report.title = "Slow", "The blades whirl"
    ctx.say(f"It is in the kit for {code('/attack')}: a halberd, with {BLADES} more until it stops or runs down.")


def _pomander(ctx: OrderContext, device: Device) -> None:
    herbs = ctx.test("Lore (Plants)").passed
    device.gear = "Slow" if herbs else None
    ctx.say("It works as a Healing Bouquet of Magnitude 1." if herbs else "The herbs only smell nice.")


_PROCEDURES: dict[str, Callable[[OrderContext, Device], None]] = {
    "timer": _timer,
    "trolley": _trolley,
    "grenadier": _grenadier,
    "halberd": _halberd,
    "pomander": _pomander,
}


def has_use(device: Device) -> bool:
    """Whether `use` does more than start it."""
    return traits(device.plan).procedure in _PROCEDURES or bool(weapon_of(device.plan))


def attacks_of(device: Device) -> list[str]:
    """The verbs that make an attack with it."""
    armed = weapon_of(device.plan) or traits(device.plan).procedure == "trolley"
    return [*(["use"] if armed else []), *(["ram"] if device.plan.speed else [])]


def use(ctx: OrderContext) -> None:
    device = ctx.device
    procedure = traits(device.plan).procedure
    if ctx.order.seconds and procedure != "timer":
        raise Refusal(f"Only a timed petard is set. To run for a time: {code('/clockwork run 30 minutes')}.")
    if procedure in _PROCEDURES:
        _PROCEDURES[procedure](ctx, device)
    elif arms := weapon_of(device.plan):
        _fire(ctx, device, arms)
    else:
        start(ctx)
