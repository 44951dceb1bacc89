"""Taking a person, or a character, out of everything that others have left behind."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Column, ColumnElement, false, or_, select

from bot.store.schema import Row, ledger, offers, papers
from bot.store.visit import Visit
from rules.text import mention

FORGOTTEN = "someone"


def _holds(column: Column[Any], texts: Iterable[str]) -> ColumnElement[bool]:
    return or_(false(), *(column.contains(text, autoescape=True) for text in texts))


def erase_traces(visit: Visit, scope: str, characters: Sequence[Row], user: int | None = None) -> None:
    """Others' entries stay in the log, less the names; those that held a sheet can no longer be undone."""
    keys, names = [row["id"] for row in characters] + [str(user)] * bool(user), [row["name"] for row in characters]
    spoken = names + ([mention(user)] if user else [])
    named = re.compile("|".join(rf"(?<!\w){re.escape(name)}(?!\w)" for name in sorted(spoken, key=len, reverse=True)))
    about = ledger.c.character.in_(keys)
    holding = or_(_holds(ledger.c.changes, keys), _holds(ledger.c.request, keys + names))
    others = ledger.c.scope == scope, ledger.c.actor != (user or 0), _holds(ledger.c.summary, spoken)
    for entry in visit.rows(select(ledger.c.id, ledger.c.summary).where(*others)):
        visit.changes.update(ledger, entry, lasting=True, summary=named.sub(FORGOTTEN, entry["summary"]))
    visit.changes.statements += [
        ledger.delete().where(ledger.c.scope == scope, about),
        ledger.update()
        .where(ledger.c.scope == scope, _holds(ledger.c.changes, keys))
        .values(changes="[]", undoable=False),
        ledger.update().where(ledger.c.scope == scope, holding).values(request="{}"),
        offers.delete().where(offers.c.scope == scope, _holds(offers.c.offers, keys + names)),
        papers.delete().where(
            papers.c.campaign == scope, ~papers.c.id.contains(" fight "), _holds(papers.c.body, keys)
        ),
    ]
