"""Mounts and devices in a fight. Each is an NPC with no turn, under whoever rides or works it."""

from rules.contract.fight import MOST_COMBATANTS
from rules.contract.scene import LARGEST_CAST
from rules.core.conditions import has, impose
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.sheet import Condition
from rules.core.text import bold, code
from rules.engine.fights.sides import are_foes, take_side, with_party
from rules.engine.fights.turns import drop_mount, enlist
from rules.engine.mustering import enrol
from rules.games.clockwork.arms.state import Fighter, FightState
from rules.games.clockwork.bestiary import ClockworkBestiary
from rules.games.clockwork.character.conditions import PRONE, WINDED_HORSE
from rules.games.clockwork.character.devices import Device
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.body import fighting, out, saddle_skill
from rules.games.clockwork.combat.telling import skill_aside
from rules.games.clockwork.lists.skills import CHARACTERISTICS
from rules.games.clockwork.lists.stock_devices import traits, weapon_of
from rules.games.clockwork.wounds.breakdowns import DEVICE, device_of, mirror
from rules.games.clockwork.wounds.damage import PIERCING, ROUND, take_damage

SMALLEST_MOUNT = 20  # SIZ: a pony


def _under(fight: FightState, person: ClockworkCharacter) -> list[Fighter]:
    return [one for one in fight.combatants.values() if one.rider == person.id]


def _attach(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, npc: ClockworkCharacter) -> Fighter:
    take_side(fight, npc, party=with_party(fight, person))
    enlist(scene, fight, npc)
    (mount := fight.fighter(npc.id)).rider = person.id
    if person.id in fight.places:
        fight.places[npc.id] = fight.places[person.id]
    return mount


def _make(
    scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, name: str, sheet: Adventurer
) -> Fighter | None:
    """In a full fight, the rider has its benefits and it cannot be struck."""
    if not fight.round or len(fight.combatants) >= MOST_COMBATANTS or len(scene.cast) >= LARGEST_CAST:
        return None
    mount = _attach(scene, fight, person, enrol(scene, name, [sheet])[0])
    mount.temporary = True
    return mount


def _takes_part(device: Device) -> bool:
    """What is running and moves, or is wound and has a weapon. One that is sent off or thrown is only a weapon."""
    weapon = weapon_of(device.plan)
    if device.plan.speed:
        return device.ridden and bool(device.gear)
    return bool(weapon and not weapon.spends and device.whole and device.charge and not device.dead)


def field_devices(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, report: Report) -> None:
    """Brings in those that have begun to take part. Whoever starts an Iron Horse is on it."""
    fighter, fielded = fight.fighter(person.id), {one.device: one for one in _under(fight, person)}
    for name, device in person.sheet.devices.items():
        stand_in = fielded.get(name)
        if not stand_in and _takes_part(device):
            sheet = Adventurer(characteristics=dict.fromkeys(CHARACTERISTICS, 0), creature=True, traits=[DEVICE])
            stand_in = _make(scene, fight, person, name, sheet)
        if stand_in and (npc := scene.present(stand_in.id)):
            mirror(npc.sheet, device)
            if device.gear and device.is_horse and not (stand_in.running or fighter.mounted or out(person.sheet)):
                fighter.mounted, fighter.mount, fighter.drives = True, stand_in.id, True
            stand_in.device, stand_in.running = name, bool(device.gear)
            unseat(scene, npc, report)


def tend_mounts(scene: ClockworkScene, fight: FightState, report: Report) -> None:
    """Between turns, for whatever befell them by another way than a blow."""
    ridden = [one for one in fight.combatants.values() if one.rider]
    for person in scene.those_present(fight.combatants):
        if person.sheet.devices and not fight.rider_of(person.id):
            field_devices(scene, fight, person, report)
    for mount in ridden:
        npc = scene.present(mount.id)
        if npc and mount.rider in fight.combatants and (not mount.device or device_of(scene, mount)):
            unseat(scene, npc, report)
            if mount.rider in fight.places:  # the GM may have placed them anew
                fight.places[mount.id] = fight.places[mount.rider]
        else:
            drop_mount(scene, fight, mount)
    for fighter in fight.combatants.values():
        if fighter.mount and fighter.mount not in fight.combatants:
            fighter.mounted, fighter.mount = False, ""


def wind_down(scene: ClockworkScene, fight: FightState, report: Report) -> None:
    """A round's worth. A halberd's blades go by the clock, in a fight or out of it."""
    for person in scene.those_present(fight.combatants):
        for name, device in person.sheet.devices.items():
            if device.gear and (procedure := traits(device.plan).procedure) != "halberd":
                device.run_down(ROUND * device.drain(device.gear))
                then = f"Its time is up: {code(f'/clockwork detonate {name}')}." if procedure == "timer" else ""
                report.lines += [] if device.charge else [f"{person.name}'s {name} has run down. {then}".strip()]


def unseat(scene: ClockworkScene, mount: ClockworkCharacter, report: Report) -> None:
    """Our rule: a beast that falls throws its rider, and a device that stops strands its driver."""
    if not ((found := fighting(scene, mount)) and (person := scene.present(found[1].rider))):
        return
    fighter, device = found[0].fighter(person.id), device_of(scene, found[1])
    if not (fighter.mounted and fighter.mount == mount.id and (not device.gear if device else out(mount.sheet))):
        return
    fighter.mounted = fighter.skittish = False
    if person.sheet.dead:
        return
    if device:
        report.lines.append(f"{mount.name} has stopped, and {person.name} is {bold('on foot')}.")
        return
    report.lines.append(f"{mount.name} goes down under {person.name}.")
    if not out(person.sheet) and skill_aside(scene, person, saddle_skill(person.sheet, fighter), report).passed:
        report.lines.append(f"{person.name} leaps clear, and is {bold('on foot')}.")
        return
    impose(person.sheet, Condition(name=PRONE))
    fall = take_damage(scene, person, scene.dice.roll(1, 6)[0], PIERCING)
    report.lines += [f"{person.name} is {bold('thrown')}, and takes {bold(fall.title)} (1d6).", *fall.lines]
    report.offers += fall.offers


def mount_bar(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, mount: str) -> Refusal | None:
    """`mount` is one of their devices, or an NPC's id."""
    if device := person.sheet.devices.get(mount):
        if not device.ridden:
            return Refusal(f"{mount} carries nobody.")
        return None if device.gear else Refusal(f"{mount} is not running. Try {code(f'/clockwork start {mount}')}.")
    if not (npc := scene.present(mount)):
        return Refusal("That mount is gone.")
    beast = npc.npc and npc.sheet.creature and npc.sheet.score("SIZ") >= SMALLEST_MOUNT
    if not beast or DEVICE in npc.sheet.traits or out(npc.sheet) or fight.up == npc.id:
        return Refusal(f"{npc.name} cannot be ridden now.")
    taken = fight.rider_of(npc.id) not in ("", person.id) and fight.fighter(fight.rider_of(npc.id)).mounted
    if taken or (npc.id in fight.combatants and not fight.rider_of(npc.id) and are_foes(fight, npc, person)):
        return Refusal(f"{npc.name} is someone else's, or is fighting for the other side.")
    return None


def take_saddle(
    scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, mount: str, *, trained: bool
) -> None:
    """With none named: their running Iron Horse, the beast that they had, or else an average horse."""
    fighter, devices = fight.fighter(person.id), person.sheet.devices
    mount = mount or next((name for name, one in devices.items() if one.gear and one.is_horse), "")
    field_devices(scene, fight, person, Report(""))
    if mount in devices:
        seat = next((one for one in _under(fight, person) if one.device == mount), None)
    elif mount:
        seat = _attach(scene, fight, person, scene.get(mount))
    else:
        beasts = (
            one
            for one in _under(fight, person)
            if not one.device and (npc := scene.present(one.id)) and not out(npc.sheet)
        )
        kind = "Warhorse" if trained else "Horse"
        horse = ClockworkBestiary().make(kind, None)
        horse.fatigue = 1 if has(person.sheet, WINDED_HORSE) else 0
        seat = next(beasts, None) or _make(scene, fight, person, "Horse", horse)
    fighter.mounted, fighter.mount, fighter.drives = True, seat.id if seat else "", mount in devices
    fighter.skittish = not (trained or fighter.drives)


def mount_states(scene: ClockworkScene, fighter: Fighter) -> list[str]:
    if not (device := device_of(scene, fighter)):
        return []
    gear = [device.gear or "stopped"] if device.plan.speed else []
    return [*gear, *([device.level.name] if device.level else []), *([] if device.charge else ["run down"])]
