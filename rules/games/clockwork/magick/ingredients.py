"""Chapter 9: the ingredients that take a roll to find or make, and what a casting does with them."""

from functools import cache, lru_cache

from rules.core.data import Entry, load
from rules.core.report import Outcome, Report, Track
from rules.core.text import code
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.character.stores import Ingredient
from rules.games.clockwork.magick.repertoire import learnt
from rules.games.clockwork.magick.telling import show_tracks


class Recipe(Entry):
    skill: str
    takes: str
    keeps: str = ""
    lasts: bool = False
    spells: tuple[str, ...]


@cache
def recipes() -> dict[str, Recipe]:
    return load("rules.games.clockwork", "ingredients", dict[str, Recipe])


@lru_cache(maxsize=256)
def recipe_for(spell: str) -> str:
    return next((name for name, recipe in recipes().items() if spell in recipe.spells), "")


def in_store(witch: ClockworkCharacter, name: str) -> list[Ingredient]:
    """The first to spoil comes first."""
    held = (one for one in witch.sheet.stores.ingredients if one.name == name)
    return sorted(held, key=lambda one: one.seconds or 0)


def lacking(witch: ClockworkCharacter, spell: str) -> str:
    """The ingredient that she should have made ready. An NPC is taken to have what it needs."""
    name = "" if witch.npc or spell not in learnt(witch.sheet) else recipe_for(spell)
    return "" if name and in_store(witch, name) else name


def use_ingredients(
    scene: ClockworkScene, witch: ClockworkCharacter, spell: str, needs: str, report: Report, outcome: Outcome
) -> None:
    """Pass or fail. With none in store she may have come by one in the story, so the casting stands."""
    name = recipe_for(spell)
    held = in_store(witch, name)
    if held and (outcome is Outcome.FUMBLE or not recipes()[name].lasts):
        witch.sheet.stores.ingredients.remove(held[0])
        show_tracks(scene, witch, [Track(name, len(held) - 1, len(held))], report)
    elif lacking(witch, spell):
        way = code(f"/witchcraft gather {name.lower()}")
        report.lines.append(
            f"Ingredients: {needs}. None is in store, so the GM says if any is at hand. For more: {way}."
        )
    else:
        report.lines.append(f"Ingredients: {needs}.")
