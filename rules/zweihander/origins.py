"""Ancestries, social classes and archetypes."""

from collections.abc import Mapping

from rules.data import Entry, load
from rules.zweihander.skills import BONUSES, Attribute, Skill


class SocialClass(Entry):
    name: str
    up_to: int  # on d100
    cash: str
    coin: str


class Archetype(Entry):
    attributes: tuple[Attribute, Attribute, Attribute]
    skills: tuple[Skill, ...]
    arms: str  # in the armoury
    flames: str = ""
    flames_only: bool = False


ANCESTRIES = load(__package__, "origins", dict[str, dict[Attribute, int]], "ancestries")
CLASSES = load(__package__, "origins", list[SocialClass], "classes")
_ARCHETYPES = load(__package__, "archetypes", dict[str, Archetype])
ARCHETYPES = {name: kind for name, kind in _ARCHETYPES.items() if not kind.flames_only}
FLAMES_ARCHETYPES = dict(sorted((kind.flames or name, kind) for name, kind in _ARCHETYPES.items()))


def show_modifiers(modifiers: Mapping[Attribute, int]) -> str:
    return ", ".join(f"{BONUSES[attribute]} {change:+}" for attribute, change in modifiers.items()) or "no modifiers"
