"""Skill names. Any text is one; those of the backgrounds have a spelling of their own."""

from functools import cache

from rules.names import squashed
from rules.text import one_line
from rules.zine.backgrounds import SYNONYMS, skill_names

HIGHEST_RANK = 6


@cache
def _spellings() -> dict[str, str]:
    return {squashed(spelling): name for spelling, name in ({name: name for name in skill_names()} | SYNONYMS).items()}


def proper_name(typed: str) -> str:
    name = one_line(typed)
    return _spellings().get(squashed(name), name[:1].upper() + name[1:])
