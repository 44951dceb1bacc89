"""Taking a person, or a character, out of everything that others have left behind."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy import Column, ColumnElement, Table, false, or_, select, union

from bot.store.journal import by_or_of, rewrite
from bot.store.rows import CharacterRow
from bot.store.schema import OWNED, journal, ledger, offers, papers
from bot.store.store import Store
from bot.store.unit_of_work import Caller, UnitOfWork, made_at
from bot.store.upkeep.steps import AT_ONCE
from rules.core.text import mention
from rules.requests.campaign.archives import LONGEST_NOTE

FORGOTTEN = "someone"
_ON_ITS_WAY = 5000 << 22  # five seconds, in Discord's ids: a command may be saved after a younger one


@dataclass(frozen=True)
class Traces:
    """Of these characters in one campaign, and of this user if there is one."""

    scope: str
    characters: Sequence[CharacterRow]
    user: int = 0
    known_as: Sequence[str] = ()  # on Discord, which others may have typed for the character

    @property
    def keys(self) -> list[str]:
        return [row["id"] for row in self.characters] + ([str(self.user)] if self.user else [])

    @property
    def names(self) -> list[str]:
        return [row["name"] for row in self.characters] + ([mention(self.user), f"<@{self.user}>"] if self.user else [])

    @property
    def since(self) -> int:
        """What was written before a character was made is about someone else of that name."""
        return 0 if self.user else min(map(made_at, self.keys))


def _holds(column: Column[Any], texts: Iterable[str]) -> ColumnElement[bool]:
    return or_(false(), *(column.contains(text, autoescape=True) for text in texts))


def _whole_words(names: Sequence[str]) -> re.Pattern[str]:
    """Al is not in "false". In JSON, a word may also follow an escaped line break."""
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"(?:(?<!\w)|(?<=\\n))(?:{either})(?!\w)")


def _from_ledger(unit: UnitOfWork, traces: Traces, here: ColumnElement[bool]) -> None:
    """Others' entries stay in the log, less the names; those that held a sheet can no longer be undone."""
    keys, typed = traces.keys, [*traces.names, *traces.known_as]
    in_summary, in_request = _whole_words(traces.names), _whole_words(typed)
    others = here, ledger.c.actor != traces.user, ledger.c.interaction + 0 >= traces.since
    holding = or_(_holds(ledger.c.summary, traces.names), _holds(ledger.c.request, typed))
    for entry in unit.rows(select(ledger.c.id, ledger.c.summary, ledger.c.request).where(*others, holding)):
        request = "{}" if in_request.search(entry["request"]) else entry["request"]
        summary = in_summary.sub(FORGOTTEN, entry["summary"])
        unit.changes.update(ledger, entry, lasting=True, summary=summary, request=request)
    # A change to a note holds its text, but not always whose it is.
    changed = _holds(ledger.c.changes, [*keys, f'"table":"{journal.name}"'] if traces.user else keys)
    unit.changes.statements += [
        ledger.delete().where(here, ledger.c.character.in_(keys) | (ledger.c.actor + 0 == traces.user)),
        ledger.update().where(here, or_(changed, _holds(ledger.c.request, keys))).values(request="{}"),
        ledger.update().where(here, changed).values(changes="[]", undoable=False),
    ]


def _from_offers(unit: UnitOfWork, traces: Traces, here: ColumnElement[bool]) -> None:
    named = _whole_words(traces.names)
    replies = here, offers.c.id + 0 >= traces.since, _holds(offers.c.offers, traces.names)
    found = [row["id"] for row in unit.rows(select(offers).where(*replies)) if named.search(row["offers"])]
    unit.changes.statements.append(
        offers.delete().where(here, offers.c.id.in_(found) | _holds(offers.c.offers, traces.keys))
    )


def _from_papers(unit: UnitOfWork, traces: Traces, here: ColumnElement[bool]) -> None:
    """A fight goes on without them."""
    theirs = _holds(papers.c.body, traces.keys) | _holds(papers.c.id, traces.keys)
    unit.changes.statements.append(papers.delete().where(here, ~papers.c.id.contains(" fight "), theirs))


def _from_journal(unit: UnitOfWork, traces: Traces, here: ColumnElement[bool]) -> None:
    """Their notes go, and their names from others'. A character who is only deleted stays in the story."""
    if not traces.user:
        return
    named, theirs = _whole_words(traces.names), by_or_of(traces.user)
    for entry in unit.rows(select(journal).where(here, theirs | _holds(journal.c.text, traces.names))):
        if traces.user in (entry["author"], entry["speaker"]):
            unit.changes.delete(journal, entry, lasting=True)
        else:
            rewrite(unit, entry, lasting=True, text=named.sub(FORGOTTEN, entry["text"])[:LONGEST_NOTE])


# Each table of `OWNED` whose rows can name someone.
_ERASERS: dict[Table, Callable[[UnitOfWork, Traces, ColumnElement[bool]], None]] = {
    ledger: _from_ledger,
    offers: _from_offers,
    papers: _from_papers,
    journal: _from_journal,
}


def _erase_some(unit: UnitOfWork, traces: Traces, table: Table, after: list[Any]) -> list[Any]:
    """Returns where to go on from, or nothing at the end."""
    unit.require_everything()
    later = select(table.c.id).where(OWNED[table] == traces.scope, *(table.c.id > key for key in after))
    if found := list(unit.connection.scalars(later.order_by(table.c.id).limit(AT_ONCE))):
        _ERASERS[table](unit, traces, table.c.id.in_(found))
    return found[AT_ONCE - 1 :]


async def erase(store: Store, traces: Traces) -> None:
    """In steps. Whoever then deletes the characters calls `erase_latest` in that commit."""
    for table in _ERASERS:
        after: list[Any] = []
        while after := await store.run(Caller(), partial(_erase_some, traces=traces, table=table, after=after)):
            pass


def erase_latest(unit: UnitOfWork, erased: Iterable[Traces]) -> None:
    """What others have written since this command began."""
    since = unit.caller.interaction - _ON_ITS_WAY
    latest: dict[Table, ColumnElement[bool]] = {ledger: ledger.c.interaction >= since, offers: offers.c.id >= since}
    played = set(unit.connection.scalars(union(*(select(OWNED[table]).where(new) for table, new in latest.items()))))
    for traces in (traces for traces in erased if traces.scope in played):
        for table, eraser in _ERASERS.items():
            column = OWNED[table]
            here = latest[table] & (column.concat("") == traces.scope) if table in latest else column == traces.scope
            eraser(unit, traces, here)
