"""What a fighter's wounds, footing and grip allow."""

import re
from functools import lru_cache

from rules.contract.check import Term
from rules.core.conditions import has
from rules.core.refusal import Refusal
from rules.core.text import code
from rules.engine.fights import ground
from rules.engine.fights.sides import is_standing
from rules.engine.fights.turns import fight_here
from rules.games.clockwork.arms.holds import holds
from rules.games.clockwork.arms.state import Fighter, FightState
from rules.games.clockwork.arms.weapons import Arm, Use
from rules.games.clockwork.character.caps import DUAL_WEAPONS
from rules.games.clockwork.character.conditions import PARALYSED, UNCONSCIOUS
from rules.games.clockwork.character.derived import derived
from rules.games.clockwork.character.effects import cannot
from rules.games.clockwork.character.fatigue import move
from rules.games.clockwork.character.outfitter import overloaded
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene, half
from rules.games.clockwork.lists.skills import family
from rules.games.clockwork.lists.wound_table import Location, Severity
from rules.games.clockwork.testing.rating import death_bar, senses_bar

LEGS = (Location.LEFT_LEG, Location.RIGHT_LEG)
OVERRULE = f"The GM can overrule that with {code('/act restore')}."
ACTED = "Has acted already this round"
MOVED = "Has moved already this round"
HORSE_MOVE = 24
_TOOLS = {"improvised": -10, "unwieldy": -50, "combination": -10}


def fight_state(scene: ClockworkScene) -> FightState:
    if isinstance(fight := fight_here(scene), FightState):
        return fight
    raise Refusal("That fight is over.")


def fighting(scene: ClockworkScene, person: ClockworkCharacter) -> tuple[FightState, Fighter] | None:
    """Only a fight in rounds counts actions."""
    fight = fight_here(scene)
    counted = isinstance(fight, FightState) and fight.round and person.id in fight.combatants
    return (fight, fight.fighter(person.id)) if isinstance(fight, FightState) and counted else None


def hurt_in(sheet: Adventurer, *places: Location, grave: bool = False) -> bool:
    if not (wounds := sheet.wounds):
        return False
    return any(
        wound.location in places and not wound.overruled and (not grave or wound.severity is Severity.GRAVE)
        for wound in wounds
    )


def out(sheet: Adventurer) -> bool:
    return sheet.dead or (_down(sheet) if sheet.conditions or sheet.wounds or sheet.ailments else False)


@derived
def _down(sheet: Adventurer) -> bool:
    return has(sheet, UNCONSCIOUS) or has(sheet, PARALYSED) or bool(cannot(sheet, "use their body", "do anything"))


def ability_bar(person: ClockworkCharacter) -> Refusal | None:
    return (death_bar(person) or senses_bar(person)) if out(person.sheet) else None


def require_able(person: ClockworkCharacter) -> None:
    if refusal := ability_bar(person):
        raise refusal


def stride(scene: ClockworkScene, sheet: Adventurer) -> int:
    """Move, under their load."""
    return half(move(sheet)) if overloaded(scene, sheet) else move(sheet)


def pace(scene: ClockworkScene, fighter: Fighter, person: ClockworkCharacter) -> int:
    """A rider has the mount's Move."""
    if not fighter.mounted:
        return stride(scene, person.sheet)
    return move(mount.sheet) if (mount := scene.present(fighter.mount)) else HORSE_MOVE


def go(fight: FightState, person: ClockworkCharacter, heading: ground.Heading, most: int) -> int:
    """Takes the Movement Action. Returns how far they went."""
    fighter, metres = fight.fighter(person.id), ground.move(fight, person, heading, most)
    fighter.spent.moved, fighter.covered = True, fighter.covered + metres
    return metres


def opponents(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> list[ClockworkCharacter]:
    """Those in reach with whom they have come to blows."""
    key, foe = person.id, fight.fighter(person.id).foe
    met = (scene.present(one.id) for one in fight.combatants.values() if one.foe == key or one.id == foe)
    return [one for one in met if one and is_standing(scene, fight, one) and not ground.gap(scene, fight, key, one.id)]


def melee_bar(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
    """On the ground, nobody just walks away."""
    if not (fight.places and (held_by := opponents(scene, fight, person))):
        return None
    ways = f"{code('/act retreat')}, {code('/act disengage')} or {code('/act flee')}"
    return Refusal(f"{person.name} is in close combat with {held_by[0].name}. The ways out are {ways}.")


def action_bar(person: ClockworkCharacter, fighter: Fighter) -> Refusal | None:
    """A Combat Action that was given up is refused. One too many is only noted, like acting out of turn."""
    why = fighter.spent.no_action
    return Refusal(f"{person.name} has no Combat Action this round: {why}. {OVERRULE}") if why else None


def use_action(person: ClockworkCharacter, fighter: Fighter) -> list[str]:
    """For what is done in a fight by a command that is not the fight's own."""
    if refusal := action_bar(person, fighter):
        raise refusal
    again, fighter.spent.action = fighter.spent.action, True
    return [f"{ACTED}."] if again else []


def partner(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> ClockworkCharacter | None:
    """Whom they are grappling with."""
    for key, hold in holds(scene, fight).items() if fight.holds else ():
        if person.id in (key, hold.victim):
            return scene.present(hold.victim if key == person.id else key)
    return None


def pinned(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> bool:
    return bool(fight.holds) and any(one.pinned and one.victim == person.id for one in holds(scene, fight).values())


def helpless(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> bool:
    return out(person.sheet) or pinned(scene, fight, person)


def grapple_bar(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
    if not (other := partner(scene, fight, person)):
        return None
    ways = f"{code('/act break free')} or {code('/act release')}"
    return Refusal(f"{person.name} is grappling with {other.name}. That ends with {ways}.")


def pin_bar(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
    if not pinned(scene, fight, person):
        return None
    return Refusal(f"{person.name} is immobilised, and can only try {code('/act break free')}.")


def reach_bar(person: ClockworkCharacter, fighter: Fighter, arm: Arm) -> Refusal | None:
    """Why they cannot lay a hand on it."""
    if not (fighter.pieces or person.sheet.wounds):
        return None
    piece, whose = fighter.peek(arm.name), f"{person.name}'s {arm.name}"
    if piece.numb:
        return Refusal(f"{person.name}'s limb is numb, and takes a Resilience test each round to recover. {OVERRULE}")
    if fighter.at_hand(arm) <= 0 and piece.dropped:
        return Refusal(f"{whose} is on the ground. Pick it up with {code(f'/act ready {arm.name}')}.")
    if fighter.at_hand(arm) <= 0:
        return Refusal(f"{whose} is lost for this fight. {OVERRULE}")
    if not arm.natural and good_arms(person.sheet) < 1 + arm.two_handed:
        return Refusal(f"{whose} takes {'both arms' if arm.two_handed else 'an arm'}, which a wound has made useless.")
    return None


def good_arms(sheet: Adventurer) -> int:
    return 2 - hurt_in(sheet, Location.LEFT_ARM) - hurt_in(sheet, Location.RIGHT_ARM)


@derived
def handling(sheet: Adventurer, arm: Arm) -> list[Term]:
    """What counts in both attack and parry."""
    weapon, terms = arm.weapon, [Term(tool.title(), penalty) for tool, penalty in _TOOLS.items() if arm.has(tool)]
    needs = {"STR": weapon.strength - 2 * arm.both_hands, "DEX": weapon.dexterity}
    has_scores = {"STR": sheet.score("STR"), "DEX": sheet.score("DEX")}
    if short := [f"{name} {least}" for name, least in needs.items() if has_scores[name] < least]:
        terms.append(Term(f"Under {' and '.join(short)}", -20))
    if hurt_in(sheet, Location.RIGHT_ARM) and not arm.has("natural"):
        terms.append(Term("Right arm useless", -20))
    return terms


def saddle_skill(sheet: Adventurer, fighter: Fighter) -> str:
    """Chapter 4: Ride is only for beasts."""
    drives = fighter.drives if fighter.mount else any(one.gear and one.is_horse for one in sheet.devices.values())
    return "Drive" if drives else "Ride"


def saddle_cap(sheet: Adventurer, fighter: Fighter, rating: int) -> list[Term]:
    """A rider uses no weapon better than they ride."""
    ride = sheet.rating(skill := saddle_skill(sheet, fighter))
    return [Term(f"Held to {skill} {ride}", ride - rating)] if ride < rating else []


@lru_cache(maxsize=256)
def _guns_in(skill: str) -> int | None:
    """Of a Dual Weapons skill, whose speciality is free text."""
    named = len(re.findall("pistol|gun|carbine", skill, re.IGNORECASE))
    return None if family(skill) != DUAL_WEAPONS else 2 * named if "two" in skill.casefold() else named


def dual_skill(sheet: Adventurer, *pair: Arm) -> bool:
    """A Dual Weapons skill suits a pair with as many guns in it as its own name has."""
    return sum(arm.use is Use.SHOT for arm in pair) in map(_guns_in, sheet.skills)
