"""When a device is better than a hand weapon."""

from collections.abc import Iterator

from rules.contract.check import sum_of
from rules.engine.fights.actions import FightAction
from rules.engine.fights.tactics import targets
from rules.games.clockwork.arms.state import FightState
from rules.games.clockwork.character.devices import Device
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.damage import most
from rules.games.clockwork.combat.tactics import hard_pressed, weapon_worth
from rules.games.clockwork.devices.actions import DeviceAttack, DeviceOrder
from rules.games.clockwork.devices.running.driving import wear
from rules.games.clockwork.devices.running.weapons import attacks_of, ramming
from rules.games.clockwork.lists.stock_devices import traits, weapon_of


def _played(device: Device) -> bool:
    """A petard takes friends too."""
    return traits(device.plan).procedure not in ("timer", "trolley")


def _worths(person: ClockworkCharacter, device: Device, *, pressed: bool) -> Iterator[tuple[float, str]]:
    """Of each verb, as a weapon's is reckoned."""
    if device.ridden and device.gear and (dice := ramming(device, device.gear)):
        yield 100 * most(dice), "ram"
    weapon = weapon_of(device.plan)
    if (
        weapon
        and (device.gear or not device.ridden)
        and (pressed or not (weapon.spends or (device.plan.speed and not device.ridden)))
    ):
        chance = person.sheet.rating(weapon.skill) + sum_of(wear(device)) if weapon.skill else 100
        yield min(100, chance) * most(weapon.damage), "use"


def sensible_devices(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Iterator[FightAction]:
    if not person.sheet.devices:
        return
    if not (ready := {name: one for name, one in person.sheet.devices.items() if one.charge and _played(one)}):
        return
    foe, pressed = targets(scene, fight, person)[0], hard_pressed(scene, fight, person)
    uses = [(*use, name) for name, device in ready.items() for use in _worths(person, device, pressed=pressed)]
    to_beat = weapon_worth(scene, fight, person, foe.id)
    for worth, verb, name in sorted(uses, reverse=True):
        if worth > to_beat:
            order = DeviceOrder(actor=person.id, verb=verb, device=name, others=(foe.id,))
            yield DeviceAttack(actor=person.id, order=order)


def unplayed_devices(sheet: Adventurer) -> list[str]:
    """Tactics start no engine, and set no petard."""
    armed = {name: one for name, one in sheet.devices.items() if one.whole and (attacks_of(one) or not _played(one))}
    return [name for name, one in armed.items() if not _played(one) or (one.ridden and not one.gear)]
