"""Chapter 7: money, weapons, armour and goods."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from rules.core.data import Entry, load
from rules.core.sheet import Item, Label, Stored
from rules.words.money import Coin, Currency
from rules.words.names import squashed

# Counted in farthings, since ale costs one.
_SHILLING = Coin("{}s", 48, ("s", "sh", "shilling", "shillings"))
CURRENCY = Currency(
    (
        Coin("£{}", 960, ("£", "l", "pound", "pounds")),
        _SHILLING,
        Coin("{}d", 4, ("d", "p", "penny", "pennies", "pence")),
    ),
    plain=_SHILLING,
    example="£1 2s 6d",
)

HEALERS_KIT = "Healer's Kit"  # of whichever school its owner follows
MECHANICS_KIT, DRAWING_KIT = "Clockwork Mechanics Kit", "Technical Drawing Kit"
GEAR_EDITS = [0]  # to anyone's, so far: watching this costs a forecast less than watching each item


class Weapon(Stored):
    skill: Label = "Close Combat"
    damage: Label
    size: Literal["S", "M", "L", "H"] | None = None
    strength: int = Field(default=0, ge=0, le=99)
    dexterity: int = Field(default=0, ge=0, le=99)
    range: int = Field(default=0, ge=0, le=9999)  # metres
    load: int = Field(default=0, ge=0, le=999)  # rounds
    two_handed_damage: Label | None = None
    traits: list[Label] = Field(default_factory=list, max_length=12)

    @property
    def natural(self) -> bool:
        """Bare hands too."""
        return "natural" in self.traits or self.skill == "Unarmed Combat"


class Gear(Item):
    tool: Label = ""  # the ware that a rule takes it for, under any name
    weapon: Weapon | None = None
    device: Label = ""  # of its holder's devices, the one that it is
    broken: bool = False
    carried: bool = True  # a horse or a cannon is no part of Encumbrance

    if not TYPE_CHECKING:  # a type checker would take this as leave to set any name

        def __setattr__(self, name, value):
            GEAR_EDITS[0] += 1
            super().__setattr__(name, value)

    @property
    def portable(self) -> bool:
        return not (self.device or (self.weapon and self.weapon.natural))

    @property
    def protects(self) -> bool:
        return bool(self.armour) or self.tool in _pieces()

    @property
    def shown(self) -> str:
        return f"{self.name} (broken)" if self.broken else self.name


class ListedWare(Entry):
    name: str
    price: str
    bulk: float = 0
    armour: int = 0
    weapon: Weapon | None = None
    aliases: tuple[str, ...] = ()
    note: str = ""
    carried: bool = True
    service: bool = False
    tool: bool = False  # a rule looks for it in the kit
    covers: str = ""  # of a piece of armour

    def gear(self) -> Gear:
        weapon = self.weapon.model_copy(deep=True) if self.weapon else None
        bulk, tool = self.bulk if self.carried else 0, self.name if self.tool or self.covers else ""
        return Gear(name=self.name, bulk=bulk, armour=self.armour, weapon=weapon, carried=self.carried, tool=tool)


@cache
def wares() -> dict[str, ListedWare]:
    lists = (load("rules.games.clockwork", name, list[ListedWare], "items") for name in ("weapons", "armour", "goods"))
    return {ware.name: ware for found in lists for ware in found}


@cache
def _pieces() -> dict[str, ListedWare]:
    return {name: ware for name, ware in wares().items() if ware.covers}


def armour_of_pieces(kit: Sequence[Gear]) -> int:
    """The grade nearest in ENC to what is worn, with one piece for each part of the body."""
    if not (worn := [_pieces()[item.tool] for item in kit if item.tool and item.worn and item.tool in _pieces()]):
        return 0
    parts = {piece.covers: piece.bulk for piece in sorted(worn, key=lambda piece: piece.bulk)}
    if not (bulk := sum(points for part, points in parts.items() if part != "thighs" or "chest" in parts)):
        return 0
    return min((abs(grade.bulk - bulk), grade.armour) for grade in wares().values() if grade.armour)[1]


def antidote_for(poison: str) -> str:
    return f"Antidote to {poison}"


def gear_named(name: str) -> Gear:
    """Something that is not in the lists, whose name may still say what it is for."""
    if found := re.fullmatch(r"(?i)antidote (?:to|for|against) (.{1,40})|(.{1,40}) antidote", name):
        return Gear(name=name, tool=antidote_for((found[1] or found[2]).title()))
    if re.search(r"(?i)\b(?:heal|physician|doctor|surgeon|medic)\S* (?:kit|bag)", name):
        school = re.search(r"(?i)galenic|herbal|paracelsan", name)
        return Gear(name=name, tool=f"{school[0].title()} {HEALERS_KIT}" if school else HEALERS_KIT)
    kits = {"mechanicskit": MECHANICS_KIT, "drawingkit": DRAWING_KIT}
    return Gear(name=name, tool=next((kit for word, kit in kits.items() if word in squashed(name)), ""))
