"""Each rule in a few words of our own."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from rules.core.data import Entry, load
from rules.core.text import with_terms
from rules.words.names import readings, singulars, spells_out

WithTerms = Annotated[str, AfterValidator(with_terms)]


class Reminder(Entry):
    name: str
    chapter: WithTerms
    text: WithTerms
    command: WithTerms = ""  # what runs it
    left: WithTerms = ""  # or else, why it is left to the GM
    aliases: tuple[str, ...] = ()


@cache
def reminders(package: str) -> dict[str, Reminder]:
    return {reminder.name: reminder for reminder in load(package, "reminders", list[Reminder], "rules")}


def named(known: dict[str, Reminder], typed: str) -> Sequence[Reminder]:
    aliases = {alias: reminder.name for reminder in known.values() for alias in reminder.aliases}
    found = (readings(spelling, known, aliases) for spelling in singulars(typed))
    return [known[name] for name in next(filter(None, found), [])]


def mentioning(known: dict[str, Reminder], typed: str) -> Sequence[Reminder]:
    return [one for one in known.values() if spells_out(typed, f"{one.name} {one.text}")]
