"""Damage rows, armour, and the slots that things take."""

import re
from functools import cache, lru_cache
from math import ceil
from typing import Annotated

from pydantic import Field

from rules.core.data import Entry, load
from rules.core.refusal import Refusal
from rules.core.sheet import Item, Label, Stored
from rules.core.text import code, keyboard, one_line, quoted
from rules.games.zine.backgrounds import Possession, plain_word
from rules.games.zine.sheet import MOST_ARMOUR
from rules.words.names import singulars, squashed

COLUMNS = 7
UNARMED, SHIELD, PROVISION = "Unarmed", "Shield", "Provision"
ROW_EXAMPLE = "whip 1 2 2 3 4 6 8"
_TRAITS = {"ranged": "ranged", "two-handed": "two_handed", "piercing": "pierces", "natural": "natural"}
_TYPED_ROW = re.compile(rf"(.*?)[\s:]*(?<![^\s:])((?:\d{{1,3}}[\s,/-]+){{{COLUMNS - 1}}}\d{{1,3}})(?![^\s,])(\D*)")


class Weapon(Stored):
    kind: Label = ""  # the row's name, unless it was typed
    row: list[Annotated[int, Field(ge=0, le=999)]] = Field(min_length=COLUMNS, max_length=COLUMNS)
    ranged: bool = False
    two_handed: bool = False
    pierces: bool = False
    natural: bool = False  # cannot shatter
    known_as: list[Label] = Field(default_factory=list, max_length=2)  # a skill named for one of these wields it

    def __str__(self) -> str:
        return ", ".join([" ".join(map(str, self.row)), *(word for word, key in _TRAITS.items() if getattr(self, key))])


@lru_cache(maxsize=256)
def _whole(bulk: float) -> int:
    return ceil(round(bulk, 6))


class Gear(Item):
    bulk: float = Field(default=1, ge=0, le=9999)
    armour: int = Field(default=0, ge=0, le=MOST_ARMOUR)
    weapon: Weapon | None = None
    provision: bool = False
    core: bool = False  # a plasmic core, which can pay for a spell

    @property
    def portable(self) -> bool:
        return not (self.weapon and self.weapon.natural)

    @property
    def slots(self) -> int:
        """Small things of a kind share one."""
        return _whole(self.bulk * self.count)


class Arms(Entry):
    rows: dict[str, Weapon]
    counts_as: dict[str, str]
    armour: dict[str, int]
    skills: dict[str, list[str]]


@cache
def arms() -> Arms:
    return load("rules.games.troika", "arms", Arms)


@cache
def weapons() -> dict[str, Weapon]:
    """By every plain word for one."""
    kinds = {kind.lower(): kind for kind in arms().rows} | arms().counts_as
    return {word: arms().rows[kind].model_copy(update={"kind": kind}) for word, kind in kinds.items()}


@cache
def _bulks() -> dict[str, float]:
    return {
        name: bulk
        for bulk, names in load("rules.games.troika", "slots", dict[float, list[str]]).items()
        for name in names
    }


def bulk_of(name: str) -> float | None:
    """Of one, where it is listed: by its name, or by its last word."""
    forms = (form.capitalize() for one in (name, plain_word(name)) for form in singulars(one))
    return next((_bulks()[form] for form in forms if form in _bulks()), None)


def _called(name: str, weapon: Weapon) -> Weapon:
    """A scimitar that is like a rapier answers to both words."""
    known_as = list(dict.fromkeys([*weapon.known_as, plain_word(name)[:80]]))
    return weapon.model_copy(update={"known_as": known_as}, deep=True)


def armed(name: str, weapon: Weapon) -> Gear:
    return Gear(name=name, bulk=0 if weapon.natural else 2 if weapon.two_handed else 1, weapon=_called(name, weapon))


def named_gear(name: str, like: Gear | None = None) -> Gear:
    """A name is read only here, as the thing is made: a rusty sword, a battered shield, stale provisions."""
    if like:
        return like.model_copy(update={"name": name, "weapon": like.weapon and _called(name, like.weapon)})
    if weapon := weapons().get(word := plain_word(name)):
        return armed(name, weapon)
    return Gear(name=name, provision=word in ("provision", "provisions"), core="plasmiccore" in squashed(name))


def gear(possession: Possession, count: int = 1) -> Gear:
    name, armour = possession.name, arms().armour[possession.armour] if possession.armour else 0
    item = armed(name, weapons()[possession.weapon]) if possession.weapon else named_gear(name)
    bulk = 2 * armour or _bulks().get(name, item.bulk)
    return item.model_copy(update={"count": count, "bulk": bulk, "armour": armour, "worn": armour > 0})


def read_row(typed: str) -> Gear | None:
    """`whip 1 2 2 3 4 6 8, two-handed`. None for a text that does not attempt a row."""
    text = keyboard(one_line(typed))
    if len(re.findall(r"\d+", text)) < 2:
        return None
    found = _TYPED_ROW.fullmatch(text) if len(text) <= 150 else None
    traits = re.findall(r"two-handed|[^\s,]+", re.sub(r"two ?handed", "two-handed", found[3].lower())) if found else []
    if not found or re.search(r"\d$", found[1]) or len(found[1]) > 60 or not _TRAITS.keys() >= set(traits):
        raise Refusal(
            f"cannot be {quoted(typed)}. Give a name, the damage for 1 to 7+, and any of {', '.join(_TRAITS)}: "
            f"{code(ROW_EXAMPLE)}."
        )
    name, row = found[1] or "Weapon", re.findall(r"\d+", found[2])
    # A new row for a known weapon leaves it what it is: a bow still shoots.
    known = weapons().get(plain_word(name))
    facts = (known.model_dump() if known else {}) | {"row": row} | {_TRAITS[trait]: True for trait in traits}
    return armed(name[0].upper() + name[1:], Weapon.model_validate(facts))
