"""A campaign's notes, and the entries that mark its sessions."""

from collections.abc import Sequence
from functools import cache
from typing import Any, cast

from sqlalchemy import Boolean, ColumnElement, Select, bindparam, case, func, or_, select

from bot.store.journal_words import prefix_of
from bot.store.rows import Columns, JournalRow
from bot.store.schema import journal, journal_words
from bot.store.unit_of_work import UnitOfWork, made_at
from rules.core.refusal import Refusal
from rules.core.report import Audience
from rules.core.text import code
from rules.engine.visibility import may_read
from rules.words.searching import folded

MOST_ENTRIES = 20_000
LARGEST_JOURNAL = 8 * 2**20  # bytes, so that it fits in an export
PLAYERS_SHARE = 4  # one player may fill a quarter
_COMMON = 200  # entries; past this, no word is worth counting further
_LISTED = journal.c["id", "author", "secret", "pinned", "session", "moment", "heading", "text"]


def derived(entry: Columns) -> Columns:
    """The columns that follow from the others."""
    size = len(entry["text"].encode()) + len(entry["picture"])
    return {"words": folded(f"{entry['heading']} {entry['place']} {entry['text']}"), "size": size}


def audience_of(entry: JournalRow) -> Audience:
    return Audience.PRIVATE if entry["secret"] else Audience.TABLE


def by_or_of(user: int) -> ColumnElement[bool]:
    """What they wrote, and their messages that others saved."""
    return (journal.c.author == user) | (journal.c.speaker == user)


def entry_of(unit: UnitOfWork, key: str) -> JournalRow:
    """One that the caller may not read is as one that is gone."""
    entry = unit.row(journal, key)
    here = entry and entry["campaign"] == unit.scope
    if entry and here and may_read(audience_of(entry), gm=unit.gm, own=entry["author"] == unit.caller.user):
        return entry
    raise Refusal(f"That is no longer in the journal. See {code('/journal')}.")


def require_room(unit: UnitOfWork, entries: int, size: int) -> None:
    own = case((journal.c.author == unit.caller.user, journal.c.size))
    sums = select(func.count(), func.sum(journal.c.size), func.count(own), func.sum(own))
    held = [value or 0 for value in unit.connection.execute(sums.where(journal.c.campaign == unit.scope)).one()]
    limits = ("A journal holds", 1, held[:2]), ("A player can keep", 1 if unit.gm else PLAYERS_SHARE, held[2:])
    for whose, share, (count, taken) in limits:
        most, largest = MOST_ENTRIES // share, LARGEST_JOURNAL // share
        if (entries and count + entries > most) or (size > 0 and taken + size > largest):
            raise Refusal(
                f"{whose} {most:,} entries, and {largest // 2**20} MB with their pictures. "
                f"To make room, open one in {code('/journal')} and delete it."
            )


def add(unit: UnitOfWork, **values: Any) -> JournalRow:
    blank = {"author": None, "speaker": None, "secret": False, "pinned": False, "picture": ""}
    given = blank | values | {"id": unit.new_id(), "campaign": unit.scope}
    entry = cast("JournalRow", given | derived(given))
    if entry["author"]:  # a full journal must not stop a session
        require_room(unit, 1, entry["size"])
    unit.insert(journal, entry)
    return entry


def rewrite(unit: UnitOfWork, entry: JournalRow, *, lasting: bool = False, **values: Any) -> None:
    unit.changes.update(journal, entry, lasting=lasting, **values, **derived(entry | values))


@cache
def _search(words: int, equal: tuple[str, ...]) -> Select[Any]:
    """Building a query costs more than running this one."""
    leading = journal_words if words else journal
    readable = or_(~journal.c.secret, journal.c.author == bindparam("user"), bindparam("gm", type_=Boolean))
    query = select(*_LISTED).where(leading.c.campaign == bindparam("campaign"), readable)
    if words:
        query = query.where(journal_words.c.prefix == bindparam("prefix"), journal_words.c.id == journal.c.id)
    query = query.where(
        *(journal.c.words.like(bindparam(f"word{place}"), escape="/") for place in range(words)),
        *(journal.c[column] == bindparam(column) for column in equal),
    )
    return query.order_by(leading.c.id.desc()).limit(bindparam("most")).offset(bindparam("skip"))


@cache
def _counts(words: int) -> Select[Any]:
    here = select(journal_words.c.id).where(journal_words.c.campaign == bindparam("campaign")).limit(_COMMON)
    each = (here.where(journal_words.c.prefix == bindparam(f"prefix{place}")).subquery() for place in range(words))
    return select(*(select(func.count()).select_from(one).scalar_subquery() for one in each))


def _rarest(unit: UnitOfWork, prefixes: list[str]) -> str:
    if len(prefixes) == 1:
        return prefixes[0]
    values = {f"prefix{place}": prefix for place, prefix in enumerate(prefixes)} | {"campaign": unit.scope}
    return min(zip(unit.connection.execute(_counts(len(prefixes)), values).one(), prefixes, strict=True))[1]


def anywhere(text: str) -> str:
    """For LIKE, with a slash as its escape."""
    return f"%{text.replace('/', '//').replace('%', '/%').replace('_', '/_')}%"


def search(unit: UnitOfWork, patterns: Sequence[str], most: int, skip: int = 0, **equal: object) -> list[JournalRow]:
    """Those that the caller may read, newest first, without their pictures. A column given as None is not compared."""
    equal = {column: value for column, value in equal.items() if value is not None}
    values = {f"word{place}": anywhere(pattern) for place, pattern in enumerate(patterns)}
    if patterns:
        values["prefix"] = _rarest(unit, [prefix_of(pattern.strip()) for pattern in patterns])
    asker = {"campaign": unit.scope, "user": unit.caller.user, "gm": unit.gm}
    return unit.rows(_search(len(patterns), tuple(equal)), **values, **equal, **asker, most=most, skip=skip)


def session_began(unit: UnitOfWork, session: int) -> int | None:
    """The interaction that first marked it."""
    marks = journal.c.campaign == unit.scope, journal.c.session == session, journal.c.author.is_(None)
    key = unit.connection.scalar(select(journal.c.id).where(*marks).order_by(journal.c.id).limit(1))
    return made_at(key) if key else None
