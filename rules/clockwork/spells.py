"""Chapters 8 and 9: the spell lists. spells.toml explains each field."""

from functools import cache
from typing import Literal

from rules.clockwork.sheet import KnownSpell
from rules.data import Entry, load
from rules.names import match, require, words

Magick = Literal["alchemy", "witchcraft"]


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

    def variant(self, word: str) -> "Spell":
        """One member of this family, which is a spell of its own."""
        return self.model_copy(
            update={
                "name": _filled(self.name, word),
                "pair": self.pair and _filled(self.pair, word),
                "magnitude": self.greater.get(word, self.magnitude),
                "variants": (),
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
    return [spell for spell in load(__package__, "spells", list[Spell], "spells") if spell.magick == magick]


@cache
def spells(magick: Magick) -> dict[str, Spell]:
    """As they are learnt: each family gives way to its usual members."""
    members = ([*map(spell.variant, spell.variants)] or [spell] for spell in spell_list(magick))
    return {spell.name: spell for found in members for spell in found}


def find_spell(magick: Magick, typed: str) -> Spell:
    """A family's name in full may end in a variant of the player's own: For the Domination of a Badger."""
    listed = spells(magick)
    if name := match(typed, listed):
        return listed[name]
    given = words(typed)
    for family in spell_list(magick):
        stem = words(family.name.partition(" (")[0])
        word = " ".join(given[len(stem) :]).title()
        if family.variants and not family.complete and given[: len(stem)] == stem and 0 < len(word) <= 30:
            return family.variant(word)
    return listed[require(typed, listed, f"{magick} spell")]
