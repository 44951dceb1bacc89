"""Talents, focuses and injuries, as players type them."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from rules.contract.fields import Field
from rules.core.refusal import Refusal
from rules.core.text import code, keyboard, one_line, quoted
from rules.games.zweihander.character.sheet import MOST_LISTED, SEVERITIES, UNNAMED, Focus, Injury
from rules.games.zweihander.character.skills import ALIASES, SKILLS
from rules.words.names import match

T = TypeVar("T")

LONGEST_NAME = 60
_ITEM = re.compile(r"(?:\([^()]*\)|[^,;])+")
_HEADED = re.compile(r"([^(:]+?)\s*(?:\((.+)\)|(?::|\s-\s)(.+))")


def split(typed: str) -> list[str]:
    items = [one_line(item) for item in _ITEM.findall(keyboard(typed)) if item.strip()]
    return [] if [item.casefold() for item in items] == ["none"] else items


def read_name(typed: str) -> str:
    if not 0 < len(name := typed.strip()) <= LONGEST_NAME:
        raise Refusal(f"takes names of 1 to {LONGEST_NAME} characters.")
    return name


def _headed(typed: str, heads: Iterable[str], form: str, aliases: Mapping[str, str] | None = None) -> tuple[str, str]:
    """`Head (name)`, `Head: name` or `Head - name`."""
    found = _HEADED.fullmatch(typed)
    if not found or not (head := match(found[1], heads, aliases)):
        raise Refusal(f"takes {form}, not {quoted(typed)}.")
    return head, read_name(found[2] or found[3])


def focus_named(skill: str, name: str) -> Focus:
    # In /test a number is a rating, and quotes mark a skill.
    if not re.fullmatch(r"[^\W\d_](?:[^\W\d]|[ ',&/.-])*", keyboard(name)):
        raise Refusal(f"takes a name in plain words, without numbers, like {code('Ambushes')}.")
    return Focus(skill=skill, name=name)


def read_focus(typed: str) -> Focus:
    return focus_named(*_headed(typed, SKILLS, f"a skill and a name, like {code('Awareness (Ambushes)')}", ALIASES))


def read_injury(typed: str) -> Injury:
    severity, name = _headed(typed, SEVERITIES, f"none, or a severity and a name, like {code('Serious (Cracked rib)')}")
    return Injury.model_validate({"severity": severity, "name": name})


def listing(
    held: list[T],
    read: Callable[[str], T],
    most: int = MOST_LISTED,
    *,
    adds: bool = False,
    show: Callable[[T], str] = str,
) -> Field:
    """What is typed replaces the list or, with `adds`, joins it. `none` empties it."""

    def put(typed: str) -> None:
        given = [read(item) for item in split(typed)]
        items = [*held, *given] if adds and given else given
        if len(items) > most:
            raise Refusal(f"would make {len(items)}, and this character can have {most}.")
        held[:] = items

    return Field(lambda: ", ".join(map(show, held)) or "none", put, words=True)


def naming(held: list[str]) -> Field:
    """Adds to the list, where each name first takes the place of an entry that has none."""
    adding = listing(held, read_name, adds=True)

    def put(typed: str) -> None:
        for _ in split(typed)[: held.count(UNNAMED)]:
            held.remove(UNNAMED)
        adding.put(typed)

    return Field(adding.get, put, words=True)
