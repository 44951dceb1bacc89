"""What `/character set` can change."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from typing import TypeVar

from rules.contract.fields import Field, attribute, prose, stated, whole
from rules.core.refusal import Refusal
from rules.core.text import listed, quoted
from rules.games.zweihander import flames
from rules.games.zweihander.character.lists import listing, naming, read_focus, read_injury, read_name
from rules.games.zweihander.character.origins import ANCESTRIES, show_modifiers
from rules.games.zweihander.character.sheet import (
    FULL_RANKS,
    LAST_STEP,
    MOST_ADVANCES,
    MOST_ATTRIBUTE,
    MOST_CORRUPTION,
    MOST_DAYS,
    MOST_FATE,
    MOST_LISTED,
    MOST_REWARD_POINTS,
    TIERS,
    Injury,
    Survivor,
)
from rules.games.zweihander.character.skills import ALIASES, ATTRIBUTES, BONUSES, MOST_RANKS, RANK_NAMES, SKILLS
from rules.games.zweihander.character.terms import show_drawback
from rules.games.zweihander.character.tracks import DAMAGE_STEPS, PERIL_STEPS
from rules.games.zweihander.character.weapons import defences
from rules.words.names import match

Key = TypeVar("Key", bound=str)

FIELD_ALIASES = {
    **{alias: skill for alias, skill in ALIASES.items() if alias not in ATTRIBUTES},
    **{name[:3]: name for name in ATTRIBUTES},
    **{f"{name} Bonus": short for name, short in BONUSES.items()},
    **{f"{name} Advances": f"{short} Advances" for name, short in BONUSES.items()},
    "DT": "Damage Threshold",
    "PT": "Peril Threshold",
    "Armor": "Armour",
    "Move": "Movement",
    "RP": "Reward Points",
    "Fate Points": "Fate",
    "Order": "Order Ranks",
    "Chaos": "Chaos Ranks",
    "Class": "Social Class",
    "Professions": "Profession",
    "Foci": "Focuses",
    **flames.FIELDS,
}


def _or_none(typed: str, most: int) -> int:
    return 0 if typed.strip().casefold() == "none" else whole(typed, 0, most)


def _one_of(typed: str, names: Sequence[str]) -> int:
    if found := match(typed, names):
        return names.index(found)
    raise Refusal(f"is one of {listed(names)}, not {quoted(typed)}.")


def _score(scores: dict[Key, int], key: Key) -> Field:
    return Field(lambda: scores[key], lambda typed: scores.update({key: whole(typed, 0, MOST_ATTRIBUTE)}))


def _bought(counts: dict[Key, int], key: Key, most: int, what: str) -> Field:
    def put(typed: str) -> None:
        try:
            counts[key] = _or_none(typed, most)
        except Refusal:
            raise Refusal(f"takes its number of {what}, from 0 to {most}, not {quoted(typed)}.") from None

    return Field(lambda: counts.get(key, 0), put)


def _ranks(sheet: Survivor, skill: str) -> Field:
    field = _bought(sheet.ranks, skill, MOST_RANKS, "ranks")
    numbers = {name: str(rank) for rank, name in enumerate(RANK_NAMES, 1)}
    return Field(field.get, lambda typed: field.put(numbers.get(typed.casefold(), typed)))


def _armour(sheet: Survivor) -> Field:
    field = stated(sheet, "Armour", lambda: sheet.armour, 0, 99)
    return Field(field.get, lambda typed: field.put("0" if typed.casefold() == "none" else typed))


def _step(sheet: Survivor, track: str, steps: Sequence[str]) -> Field:
    def put(typed: str) -> None:
        by_name = any(map(str.isalpha, typed)) and typed.strip().casefold() != "none"
        setattr(sheet, track, _one_of(typed, steps) if by_name else _or_none(typed, LAST_STEP))

    return Field(lambda: steps[getattr(sheet, track)], put, words=True)


def _bleeding(sheet: Survivor) -> Field:
    def put(typed: str) -> None:
        sheet.bleeding = _or_none(typed, 99)
        if not sheet.bleeding:
            sheet.stop_bleeding()

    return Field(lambda: sheet.bleeding, put)


def _injuries(sheet: Survivor, *, adds: bool = False) -> Field:
    field = listing(sheet.injuries, read_injury, adds=adds)

    def put(typed: str) -> None:
        before = list(sheet.injuries)
        field.put(typed)
        if not sheet.injuries:
            sheet.stop_bleeding()
        if not adds:
            _keep_days(before, sheet.injuries)

    return Field(field.get, put, words=True)


def _keep_days(before: list[Injury], after: list[Injury]) -> None:
    """Typing the list again, to give an entry its name, must not start recuperation afresh."""
    for likeness in (str, attrgetter("severity")):
        for injury in after:
            old = next((old for old in before if likeness(old) == likeness(injury)), None)
            if old and injury.days is None:
                injury.days = old.days
                before.remove(old)


def _recuperation(sheet: Survivor) -> Field:
    """The days left of the newest injury."""

    def put(typed: str) -> None:
        if not sheet.injuries:
            raise Refusal("counts the days of the newest injury, and there is none.")
        sheet.injuries[-1].days = whole(typed, 1, MOST_DAYS)

    return Field(lambda: (sheet.injuries[-1].days or 0) if sheet.injuries else 0, put)


def _ancestry(sheet: Survivor) -> Field:
    """Any other than the six has no modifiers, and the reply says so."""

    def put(typed: str) -> None:
        prose(sheet, "ancestry").put(match(typed, ANCESTRIES) or typed)
        sheet.ancestry_modifiers = dict(ANCESTRIES.get(sheet.ancestry, {}))

    def get() -> str:
        return f"{sheet.ancestry} ({show_modifiers(sheet.ancestry_modifiers)})" if sheet.ancestry else "none"

    return Field(get, put, words=True)


def _upbringing(sheet: Survivor) -> Field:
    def put(typed: str) -> None:
        sheet.upbringing = (*ATTRIBUTES, None)[_one_of(typed, (*ATTRIBUTES, "none"))]

    return Field(lambda: sheet.upbringing or "none", put, words=True)


def _lists(sheet: Survivor) -> dict[str, Field]:
    """The plural replaces a list, and the singular adds to it."""
    fields: dict[str, Field] = {}
    for label, held in (("Talent", sheet.talents), ("Trait", sheet.traits)):
        fields |= {f"{label}s": listing(held, read_name), label: listing(held, read_name, adds=True)}
    return fields | {
        "Drawbacks": listing(sheet.drawbacks, read_name, show=show_drawback),
        "Drawback": listing(sheet.drawbacks, read_name, adds=True, show=show_drawback),
        "Disorders": listing(sheet.disorders, read_name),
        "Disorder": naming(sheet.disorders),
        "Focuses": _focuses(sheet),
        "Focus": _focuses(sheet, adds=True),
        "Injuries": _injuries(sheet),
        "Injury": _injuries(sheet, adds=True),
    }


def _focuses(sheet: Survivor, *, adds: bool = False) -> Field:
    return listing(sheet.focuses, read_focus, min(MOST_LISTED, sheet.bonus("Intelligence")), adds=adds)


def survivor_fields(sheet: Survivor) -> dict[str, Field]:
    return {
        **{name: _score(sheet.attributes, name) for name in ATTRIBUTES},
        **{short: stated(sheet, short, partial(sheet.bonus, name), 0, 99) for name, short in BONUSES.items()},
        **{
            f"{short} Advances": _bought(sheet.advances, name, MOST_ADVANCES, "advances")
            for name, short in BONUSES.items()
        },
        **{skill: _ranks(sheet, skill) for skill in SKILLS},
        "Damage Threshold": stated(sheet, "Damage Threshold", lambda: sheet.damage_threshold, 0, 999),
        "Peril Threshold": stated(sheet, "Peril Threshold", lambda: sheet.peril_threshold, 0, 999),
        "Armour": _armour(sheet),
        "Initiative": stated(sheet, "Initiative", lambda: sheet.initiative, 0, 999),
        "Movement": stated(sheet, "Movement", lambda: sheet.movement, 0, 999),
        "Encumbrance Limit": stated(sheet, "Encumbrance Limit", lambda: sheet.encumbrance_limit, 0, 999),
        "Stated Parry": stated(sheet, "Parry", lambda: defences(sheet)["Parry"], 0, 999),
        "Stated Dodge": stated(sheet, "Dodge", lambda: defences(sheet)["Dodge"], 0, 999),
        "Action Points": stated(sheet, "Action Points", lambda: sheet.action_points, 0, 9),
        "Initiative Dice": stated(sheet, "Initiative Dice", lambda: sheet.initiative_dice, 1, 9),
        "Damage": _step(sheet, "damage", DAMAGE_STEPS),
        "Peril": _step(sheet, "peril", PERIL_STEPS),
        "Bleeding": _bleeding(sheet),
        "Recuperation": _recuperation(sheet),
        "Fate": attribute(sheet, "fate", 0, MOST_FATE),
        "Corruption": attribute(sheet, "corruption", 0, MOST_CORRUPTION),
        "Order Ranks": attribute(sheet, "order_ranks", 0, FULL_RANKS),
        "Chaos Ranks": attribute(sheet, "chaos_ranks", 0, FULL_RANKS),
        "Reward Points": attribute(sheet, "reward_points", 0, MOST_REWARD_POINTS),
        "Ancestry": _ancestry(sheet),
        "Archetype": prose(sheet, "archetype"),
        "Profession": listing(sheet.professions, read_name, len(TIERS)),  # one for each tier
        "Social Class": prose(sheet, "social_class"),
        "Upbringing": _upbringing(sheet),
        "Alignment": prose(sheet, "alignment"),
        **_lists(sheet),
    }
