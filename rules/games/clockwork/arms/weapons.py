"""What someone can fight with."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, cached_property

from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.sheet import MOST_ITEMS
from rules.core.text import code, listed, quoted
from rules.engine.kit.changes import MOST_OF_ONE
from rules.games.clockwork.character.derived import derived
from rules.games.clockwork.character.rotating_halberd import BLADES, turning_halberds
from rules.games.clockwork.character.sheet import Adventurer
from rules.games.clockwork.lists.equipment import Gear, Weapon, wares
from rules.games.clockwork.lists.skills import family
from rules.words.amounts import without_article
from rules.words.names import Ambiguous, guesses, match

UNARMED, UNARMED_COMBAT, CLOSE_COMBAT, GUN_COMBAT = "Unarmed", "Unarmed Combat", "Close Combat", "Gun Combat"
SIZES = "SMLH"
HURLED_RANGE = 8


class Use(StrEnum):
    CLOSE = "close"
    THROWN = "thrown"
    SHOT = "shot"


@dataclass(frozen=True)
class Arm:
    """A weapon, and the way that it is being used."""

    name: str
    weapon: Weapon
    use: Use
    count: int = 1
    bulk: float = 0
    both_hands: bool = False  # a flex weapon's choice

    def __hash__(self) -> int:
        return hash(self.name)

    def has(self, trait: str) -> bool:
        return trait in self.weapon.traits

    @cached_property
    def natural(self) -> bool:
        return self.weapon.natural

    @cached_property
    def bare_handed(self) -> bool:
        return self.name == UNARMED and self.natural and not self.has("clawed")

    @cached_property
    def gun(self) -> bool:
        return family(self.weapon.skill) in (GUN_COMBAT, "Artillery")

    @property
    def artillery(self) -> bool:
        return self.weapon.skill == "Artillery"

    @property
    def petard(self) -> bool:
        return self.artillery and self.has("explosive")

    @cached_property
    def size(self) -> int:
        return SIZES.index(self.weapon.size or "M")

    @cached_property
    def two_handed(self) -> bool:
        if self.use is Use.SHOT:
            return not (self.natural or self.has("pistol") or self.has("explosive") or self.has("sling"))
        return self.both_hands or self.has("two-handed")

    @cached_property
    def dice(self) -> str:
        return (self.both_hands and self.weapon.two_handed_damage) or self.weapon.damage

    def clubbed(self) -> "Arm":
        """A gun held by the barrel (chapter 7)."""
        damage, size = ("1d4-1", "S") if self.has("pistol") else ("1d6", "L") if self.bulk >= 3 else ("1d6-1", "M")
        changes = {"skill": CLOSE_COMBAT, "damage": damage, "size": size}
        return replace(self, weapon=self.weapon.model_copy(update=changes), use=Use.CLOSE)

    def thrown(self, strength: int) -> "Arm":
        changes = {"skill": "Ranged Combat", "range": strength if self.has("thrown") else HURLED_RANGE}
        return replace(self, weapon=self.weapon.model_copy(update=changes), use=Use.THROWN)


FISTS = Arm(name=UNARMED, weapon=Weapon(skill=UNARMED_COMBAT, damage="1d3", size="S"), use=Use.CLOSE)


def _arm(gear: Gear, weapon: Weapon, count: int = 1) -> Arm:
    kind = family(weapon.skill)
    shoots = kind in (GUN_COMBAT, "Ranged Combat", "Artillery") or (weapon.range > 0 and kind != CLOSE_COMBAT)
    use = Use.CLOSE if not shoots else Use.THROWN if "thrown" in weapon.traits else Use.SHOT
    return Arm(name=gear.name, weapon=weapon, use=use, count=count, bulk=gear.bulk)


@derived
def arms_of(sheet: Adventurer, only: str = "") -> dict[str, Arm]:
    """In the order of the kit, and then bare hands. `only` saves building those of other names."""
    arms: dict[str, Arm] = {}
    for gear in sheet.kit:
        if (weapon := gear.weapon) and not gear.broken and only in ("", gear.name):
            if gear.device and gear.device in turning_halberds(sheet):
                weapon = weapon.model_copy(update={"damage": f"{weapon.damage}+{BLADES}"})
            arms[gear.name] = _arm(gear, weapon, gear.count + (arms[gear.name].count if gear.name in arms else 0))
    arms.setdefault(UNARMED, FISTS)
    return arms


@cache
def _catalogue() -> dict[str, Arm]:
    return {name: _arm(ware.gear(), ware.weapon) for name, ware in wares().items() if ware.weapon}


@cache
def _aliases() -> dict[str, str]:
    aliases = {alias: name for name in _catalogue() for alias in wares()[name].aliases}
    return aliases | dict.fromkeys(("Fists", "Punch", "Kick", "Bare Hands", UNARMED_COMBAT), UNARMED)


def arm_called(character: Character[Adventurer], name: str) -> Arm | None:
    """By its exact name. The GM's NPCs may use anything in the catalogue."""
    if not name:
        return None
    return arms_of(character.sheet, name).get(name) or (_catalogue().get(name) if character.npc else None)


def arm_of(character: Character[Adventurer], name: str) -> Arm:
    """One that they are known to have."""
    arm = arm_called(character, name)
    assert arm
    return arm


def _is_a(kind: str, arm: Arm) -> bool:
    if kind in ("gun", "firearm"):
        return arm.gun and not arm.has("explosive")
    return kind in ("sword", "blade") and arm.has("sword")


def find_arm(character: Character[Adventurer], typed: str) -> Arm:
    own, typed = arms_of(character.sheet), without_article(typed)
    if name := match(typed, own, _aliases()):
        return own[name]
    if of_a_kind := [arm for arm in own.values() if _is_a(typed.strip().casefold(), arm)]:
        if len(of_a_kind) > 1:
            raise Ambiguous(typed, [arm.name for arm in of_a_kind])
        return of_a_kind[0]
    if name := match(typed, broken_weapons(character.sheet)):
        raise Refusal(f"{character.name}'s {name} is broken. Once it is mended: {code(f'/act repair {name}')}.")
    if not character.npc:
        add = code("/gear add")
        raise Refusal(f"{character.name} has no weapon called {quoted(typed)}. Use {listed(list(own)[-9:])}, or {add}.")
    # A plain Musket or Pistol is an alias, which must beat the several names that hold the word.
    alias = match(typed, [name for name in _aliases() if name.casefold() == typed.casefold()])
    if name := match(_aliases()[alias] if alias else typed, _catalogue(), _aliases()):
        return _catalogue()[name]
    raise Refusal(f"I know no weapon called {quoted(typed)}. Try {listed([*guesses(typed, _catalogue(), 2), *own])}.")


def broken_weapons(sheet: Adventurer) -> list[str]:
    return [gear.name for gear in sheet.kit if gear.broken]


def remove_one(sheet: Adventurer, name: str, *, broken: bool = False) -> Gear | None:
    gear = next((gear for gear in sheet.kit if (gear.name, gear.broken) == (name, broken)), None)
    if gear and gear.count > 1:
        gear.count -= 1
    elif gear:
        sheet.kit.remove(gear)
    return gear


def set_broken(sheet: Adventurer, name: str, *, broken: bool = True) -> bool:
    """Breaks or mends one. False if the kit has none such, or no room to keep it apart."""
    if len(sheet.kit) >= MOST_ITEMS or not (gear := remove_one(sheet, name, broken=not broken)):
        return False
    changed = gear.model_copy(update={"broken": broken, "count": 1}, deep=True)
    if like := next((held for held in sheet.kit if held.model_copy(update={"count": 1}) == changed), None):
        like.count = min(MOST_OF_ONE, like.count + 1)
    else:
        sheet.kit.append(changed)
    return True
