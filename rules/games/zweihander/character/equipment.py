"""Money, weapons and what they weigh."""

from functools import cache
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from rules.core.sheet import Item, Label, Stored
from rules.core.text import term
from rules.games.zweihander.character.skills import BONUSES, Attribute, Skill
from rules.words.money import Coin, Currency
from rules.words.names import readings

FINESSE, PUMMELING, VICIOUS = "Finesse", "Pummeling", "Vicious"
GUNPOWDER, SHIELD, THROWING = "Gunpowder", "Shield", "Throwing"
NATURAL = "Natural"  # ours: teeth, claws and fists, which cannot be dropped
PLAYED_QUALITIES = {FINESSE, PUMMELING, VICIOUS, GUNPOWDER, SHIELD, THROWING, NATURAL}
COINS_PER_BULK = 1000
USUAL_DISTANCE = 6
MOST_FURY = 20


def _coin(short: str, worth: int, *names: str) -> Coin:
    return Coin(f"{{}} {term(short)}", worth, (short, *names), one=term(f"1 {short}"))


_CROWN = _coin("gc", 240, "g", "gold", "crown", "crowns", "goldcrown", "goldcrowns", "£", "pound", "pounds")
_SHILLING = _coin("ss", 12, "s", "silver", "shilling", "shillings", "silvershilling", "silvershillings")
_PENNY = _coin("bp", 1, "b", "p", "d", "brass", "penny", "pennies", "pence", "brasspenny", "brasspennies")
CURRENCY = Currency((_CROWN, _SHILLING, _PENNY), _SHILLING, f"{_CROWN.show(2)} {_SHILLING.show(3)} {_PENNY.show(5)}")


class Damage(Stored):
    """A bonus, Fury dice and perhaps a plain number."""

    attribute: Attribute = "Combat"
    dice: int = Field(default=1, ge=0, le=MOST_FURY)
    extra: int = Field(default=0, ge=-99, le=99)
    explodes_on: list[Annotated[int, Field(ge=1, le=6)]] = Field(default=[6], max_length=3)

    def __str__(self) -> str:
        text = f"{BONUSES[self.attribute]}{f'{self.extra:+}' if self.extra else ''} + {self.dice}d6"
        faces = " or ".join(map(str, self.explodes_on)) or "nothing"
        return text if self.explodes_on == [6] else f"{text} (explodes on {faces})"


@cache
def _usual_damage(attribute: Attribute, *, gunpowder: bool) -> Damage:
    return Damage(attribute=attribute, explodes_on=[1, 6] if gunpowder else [6])


class Weapon(Stored):
    skill: Skill = "Simple Melee"
    qualities: list[Label] = Field(default_factory=list, max_length=12)
    load: int = Field(default=0, ge=0, le=99)  # Action Points
    distance: int | None = Field(default=None, ge=0, le=999)
    shoots: bool = False  # whatever its skill
    stated: Damage | None = None  # unless given, its qualities say

    @property
    def yards(self) -> int:
        """Added to PB for a shot's short distance. For a melee weapon, how far beyond an engagement it strikes."""
        return self.distance if self.distance is not None else USUAL_DISTANCE if self.ranged else 0

    @property
    def attribute(self) -> Attribute:
        """Whose bonus is added to the Fury die."""
        if self.stated:
            return self.stated.attribute
        return "Agility" if FINESSE in self.qualities else "Brawn" if PUMMELING in self.qualities else "Combat"

    @property
    def damage(self) -> Damage:
        return self.stated or _usual_damage(self.attribute, gunpowder=GUNPOWDER in self.qualities)

    @property
    def ranged(self) -> bool:
        return self.shoots or self.skill in ("Simple Ranged", "Martial Ranged")


Supply = Literal["Bandage", "Laudanum", "Smelling Salts"]


def supply_named(name: str) -> Supply | None:
    """A name is read only here, as the thing is made: linen bandages, a bottle of laudanum."""
    return next((supply for supply in get_args(Supply) if readings(supply, [name])), None)


class Gear(Item):
    weapon: Weapon | None = None
    natural: bool = False  # a beast's hide
    supply: Supply | None = None  # what /heal uses up

    @model_validator(mode="after")
    def _by_name_unless_given(self) -> Self:
        if "supply" not in self.model_fields_set:
            self.supply = supply_named(self.name)
        return self

    @property
    def portable(self) -> bool:
        return not (self.natural or (self.weapon and NATURAL in self.weapon.qualities))


def weight(kit: list[Gear], purse: int) -> int:
    """Only whole points count. A purse holds the fewest coins that make its sum."""
    coins = 0
    for coin in CURRENCY.coins:
        count, purse = divmod(purse, coin.worth)
        coins += count
    # Rounded first, so that nine small items of a ninth each make a whole point.
    return int(round(sum(item.bulk * item.count for item in kit), 2)) + coins // COINS_PER_BULK
