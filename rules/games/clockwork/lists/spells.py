"""Chapters 8 and 9: the spell lists. spells.toml explains each field."""

from collections.abc import Collection
from functools import cache
from typing import Literal

from pydantic import Field

from rules.core.data import Entry, load
from rules.core.sheet import Label, Stored
from rules.games.clockwork.lists.skills import CHARACTERISTICS, Characteristic
from rules.games.clockwork.lists.spell_effects import OnWeapon, SpellEffect
from rules.words.names import match, require, words

Magick = Literal["alchemy", "witchcraft"]


class KnownSpell(Stored):
    name: Label
    magick: Magick
    magnitude: int = Field(default=1, ge=1, le=99)


class Spell(Entry):
    name: str
    magick: Magick
    magnitude: int
    effect: str
    elements: tuple[str, ...] = ()
    progressive: bool = False
    traits: tuple[str, ...] = ()
    resist: str = ""
    galenic: bool = False
    cunning: bool = False
    satanic: bool = False
    region: str = ""
    pair: str = ""
    variants: tuple[str, ...] = ()
    complete: bool = False
    greater: dict[str, int] = {}
    member: str = ""  # which variant this is
    aliases: tuple[str, ...] = ()
    ingredients: str = ""
    flawed: bool = False  # an invention that always fumbles

    does: tuple[SpellEffect, ...] = ()
    in_circle: tuple[SpellEffect, ...] = ()
    thrown: bool = False
    aim: Literal["help", "harm", "either"] = "help"
    targets: str = "1"
    radius: str = ""
    length: str = ""
    surrounds: bool = False
    gathers: bool = False
    reversible: bool = False
    reaction: bool = False
    cast_at: str = "0"
    resist_at: str = "0"
    gaze_up_to: int = 9999
    at_most: dict[Characteristic, str] = {}
    only_beasts: bool = False
    only_trait: str = ""
    needs_wits: bool = False
    not_under: tuple[str, ...] = ()
    yields_to: tuple[str, ...] = ()
    cancels: tuple[str, ...] = ()
    clashes: tuple[str, ...] = ()

    def allows(self, magnitude: int) -> bool:
        return magnitude >= self.magnitude if self.progressive else magnitude == self.magnitude

    @property
    def label(self) -> str:
        """What a sum or a list of conditions calls it."""
        return self.name.removeprefix("For to ").removeprefix("For the ")

    @property
    def stem(self) -> str:
        """Of a family's name, before its variant."""
        return self.name.partition(" (")[0]

    @property
    def characteristic(self) -> Characteristic:
        """Of a family with a spell for each."""
        return next(name for name in CHARACTERISTICS if self.member.upper().startswith(name))

    def trait(self, name: str) -> str:
        """What follows that word among its traits, as a formula and any unit: `MAG*5 hours`."""
        stated = next((trait.removeprefix(f"{name} ") for trait in self.traits if trait.startswith(f"{name} ")), "")
        return "" if "(" in stated else stated.replace(" x ", "*").replace("Magnitude", "M")

    @property
    def duration(self) -> str:
        stated = self.trait("Duration")
        return f"{stated} minutes" if stated and " " not in stated else stated

    @property
    def resisted_by(self) -> str:
        if self.resist == "Persistence or Resilience":
            return "Persistence" if self.characteristic in ("INT", "POW", "CHA") else "Resilience"
        return "" if self.resist == "Special" else self.resist

    @property
    def resisted_after_gaze(self) -> bool:
        """Where there is no other way in than the eye, Eye Contact comes first and the resistance after."""
        return bool(self.resist) and "Touch" not in self.traits

    @property
    def covers_ground(self) -> bool:
        return bool(self.radius or self.length)

    @property
    def rebounds(self) -> bool:
        return bool(self.resisted_by) and "Instant" in self.traits

    @property
    def on_weapon(self) -> OnWeapon | None:
        return next((effect.leaves.weapon for effect in self.does if effect.leaves and effect.leaves.weapon), None)

    def suits(self, traits: Collection[str], *, beast: bool) -> bool:
        """Whether it is meant for that kind of being."""
        return (beast or not self.only_beasts) and (not self.only_trait or self.only_trait in traits)

    def variant(self, word: str) -> "Spell":
        """One member of this family, which is a spell of its own."""
        return self.model_copy(
            update={
                "name": _filled(self.name, word),
                "pair": self.pair and _filled(self.pair, word),
                "magnitude": self.greater.get(word, self.magnitude),
                "variants": (),
                "member": word,
            }
        )

    def known(self) -> KnownSpell:
        return KnownSpell(name=self.name, magick=self.magick, magnitude=self.magnitude)


def _filled(name: str, word: str) -> str:
    stem, bracket, _ = name.partition(" (")
    return f"{stem} {word}" if bracket else f"{stem} ({word})"


@cache
def spell_list(magick: Magick) -> list[Spell]:
    """As the book lists them, a family to an entry."""
    return [spell for spell in load("rules.games.clockwork", "spells", list[Spell], "spells") if spell.magick == magick]


@cache
def spells(magick: Magick) -> dict[str, Spell]:
    """As they are learnt: each family gives way to its usual members."""
    members = ([*map(spell.variant, spell.variants)] or [spell] for spell in spell_list(magick))
    return {spell.name: spell for found in members for spell in found}


def open_families(magick: Magick) -> list[Spell]:
    """Those that may have members besides the usual ones."""
    return [family for family in spell_list(magick) if family.variants and not family.complete]


def spell_called(magick: Magick, name: str) -> Spell | None:
    """By its name exactly, as a sheet or a button holds it."""
    if listed := spells(magick).get(name):
        return listed
    family = next((family for family in open_families(magick) if name.startswith(f"{family.stem} ")), None)
    return family and family.variant(name.removeprefix(family.stem).strip(" ()"))


def find_spell(magick: Magick, typed: str) -> Spell:
    """A family's name in full may end in a variant of the player's own: For the Domination of a Badger."""
    listed = spells(magick)
    if name := match(typed, listed):
        return listed[name]
    given = words(typed)
    for family in open_families(magick):
        stem = words(family.stem)
        word = " ".join(given[len(stem) :]).title()
        if given[: len(stem)] == stem and 0 < len(word) <= 30:
            return family.variant(word)
    return listed[require(typed, listed, f"{magick} spell")]
