"""Autocomplete. Each function takes what has been typed, and the command's other options so far."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from bot.handlers.macros import saved_rolls
from bot.handlers.scenes import scene_for, terms_at
from bot.store.cast import players_own
from bot.store.unit_of_work import UnitOfWork
from rules.contract.check import chance_to_pass
from rules.contract.coins import OTHER
from rules.contract.game import Ask, Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Option
from rules.core.text import in_terms
from rules.core.time import NIGHT, show_time
from rules.engine.amounts import read_time
from rules.engine.harm import all_conditions
from rules.engine.testing.wording import phrases_for
from rules.requests.rolls.choices import has_joint
from rules.words.names import nearest, readings

Filled = Mapping[str, str]
Suggester = Callable[[UnitOfWork, str, Filled], list[Option]]
SKILLS_SHOWN = 10


def among(typed: str, about: Mapping[str, str]) -> list[Option]:
    return [Option(name, about[name]) for name in nearest(typed, about)]


def as_typed_or(typed: str, found: list[Option]) -> list[Option]:
    """Enter takes the top suggestion, so what was typed stays there unless all of it leads to that suggestion."""
    return (
        found if not typed.strip() or (found and readings(typed, [found[0].label])) else [Option(typed.strip()), *found]
    )


def spoken(suggester: Suggester) -> Suggester:
    """In the table's terms. A label is what gets typed, so it holds a term only where both words are understood."""

    def suggest(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
        found, terms = suggester(unit, typed, filled), terms_at(unit)
        return [Option(in_terms(one.label, terms), in_terms(one.about, terms)) for one in found] if terms else found

    return suggest


def _worded(scene: Scene, character: Character | None, ask: Ask) -> Option:
    """Enter takes the top suggestion, so each keeps the whole phrase."""
    known = ask.skill in (*scene.game.testing.skills(character and character.sheet), "Test")
    parts = [ask.skill if known else f'"{ask.skill}"', ask.rating, ask.difficulty, *sorted(ask.twists)]
    phrase = ", ".join(
        str(part) for part in (*parts, f"{ask.modifier:+}" if ask.modifier else None) if part is not None
    )
    try:
        if character is None and ask.rating is None:
            return Option(phrase)
        chance = chance_to_pass(scene.game.testing.prepare(scene, character, ask).check)
    except Refusal:
        return Option(phrase)
    return Option(phrase, chance)


def tests(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    if has_joint(typed):
        return [Option(typed.strip())]
    scene, whose = scene_for(unit), filled.get("character")
    character = scene.own_all(whose)[0] if whose else scene.mine
    phrases, first = phrases_for(scene, character), []
    try:
        ask = phrases.read(typed)
        first = [_worded(scene, character, ask)]
        if ask != Ask(ask.skill):  # more than a skill has been typed, so the skill is settled
            return first
    except Refusal:
        ask = Ask("")
        # What cannot be read goes through as typed, to be asked about; Enter must not drop a word of it.
        if re.search(r"\S[\s,+-]+\S", typed.strip()) or len(phrases.skills_like(typed)) > 1:
            first = [Option(typed.strip())]
    skills = nearest(typed, phrases.own, SKILLS_SHOWN if typed else 25, scene.game.testing.aliases)
    return first + [_worded(scene, character, replace(ask, skill=skill)) for skill in skills if skill != ask.skill]


def macros(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    return among(typed, {name: row["dice"] for name, row in saved_rolls(unit).items()})


def dice(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    """What was typed stays on top unless it is the start of a saved roll's name."""
    found = macros(unit, typed, filled)
    begun = found and not re.search(r"\d", typed) and found[0].label.casefold().startswith(typed.strip().casefold())
    return found if begun or not typed.strip() else [Option(typed.strip()), *found]


def odds(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    found = dice(unit, typed, filled)
    if re.search(r"\d", typed) or not unit.campaign or (typed and found[0].label != typed.strip()):
        return found
    return tests(unit, typed, filled) + found


def difficulties(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    ladder = scene_for(unit).game.testing.difficulties
    return among(typed, {word: f"{modifier:+}" if modifier else "" for word, modifier in ladder.items()})


def twists(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    return among(typed, scene_for(unit).game.testing.twists)


def damage_kinds(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    return among(typed, scene_for(unit).game.harm.kinds)


def perils(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    return [] if re.search(r"\d", typed) else among(typed, scene_for(unit).game.harm.perils)


def house_rules(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    return among(typed, scene_for(unit).game.house_rules)


def coin_uses(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    found = among(typed, {**scene_for(unit).game.coins.uses, OTHER: "Something in the story"})
    return [Option(typed.strip())] if re.search(r"\d", typed) else found


def own_characters(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    return among(typed, {row["name"]: "" for row in reversed(players_own(unit))})


def characters(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    """Those that the caller can act for."""
    if not unit.caller.guild:
        return own_characters(unit, typed, filled)
    mine = [row for row in unit.roster() if not row["retired"] and (unit.gm or row["player"] == unit.caller.user)]
    return among(typed, {row["name"]: "" for row in mine})


def characters_or_all(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    everyone = [Option("all", "The whole party")] if unit.gm else []
    found = characters(unit, typed, filled)
    return everyone + found if typed.casefold() in ("al", "all") else found[:24] + everyone


def companions(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    """Those that the caller can see. In a list, the names before the last comma stay."""
    before, comma, last = typed.rpartition(",")
    seen = [row["name"] for row in unit.roster() if not row["retired"] and (unit.gm or row["player"])]
    return [Option(f"{before}{comma} {name}".strip()) for name in nearest(last.strip(), seen)]


def rivals(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    return as_typed_or(typed, companions(unit, typed, filled))


def remedies(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    return as_typed_or(typed, among(typed, scene_for(unit).game.hazards.remedies))


def conditions(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    scene = scene_for(unit)
    held = all_conditions(scene.game, scene.mine.sheet) if scene.mine else []
    return as_typed_or(typed, among(typed, {**{f"{name} off": "" for name in held}, **scene.game.hazards.conditions}))


def rests(unit: UnitOfWork, typed: str, filled: Filled) -> list[Option]:
    scene = scene_for(unit)
    seconds, words = read_time(scene, typed)
    span = show_time(seconds or NIGHT)
    found = among(words, scene.game.hazards.manners)
    ways = [Option(f"{span} {option.label}", option.about) for option in found]
    return [Option(typed.strip()), *ways] if typed.strip() else ways
