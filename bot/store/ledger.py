"""The record of everything done: who, what, the dice, and the rows before and after."""

import json
from collections.abc import Sequence
from datetime import timedelta
from functools import cache
from typing import Any

from discord.utils import snowflake_time, time_snowflake
from pydantic import TypeAdapter
from pydantic_core import to_json
from sqlalchemy import BigInteger, Boolean, Select, bindparam, func, or_, select

from bot.store.changes import Change
from bot.store.journal import anywhere
from bot.store.rows import CharacterRow, LedgerRow
from bot.store.schema import ledger
from bot.store.unit_of_work import UnitOfWork
from rules.core.report import Audience, Report
from rules.core.request import Request
from rules.core.text import clip

VERSION = 1
LONGEST_REQUEST = 20_000  # a longer one holds a whole file
RECENT, UNDO_REACH = 300, 5000  # entries
_BY_THE_BOOK = ("NewCharacter", "CreationStep", "UseCharacter", "RenameCharacter", "RetireCharacter")
_STANDING = ledger.c.undoable & ~ledger.c.undone
JOURNAL = "Journal"  # who, in an entry about a note
NOT_OF_NOTES = ~ledger.c.summary.startswith(f"{JOURNAL} · ")
HAPPENED = (ledger.c.summary.not_like("Undone\n%")) & ledger.c.summary.not_like("Redone\n%")  # those repeat others
A_MILLISECOND = 1 << 22  # in Discord's ids
_LAST_ID = 2**63 - 1
_CHANGES = TypeAdapter(list[Change])


def summarise(report: Report) -> str:
    """Enough to play on from, should Discord lose the reply. A hidden roll is kept whole: the GM has no other copy."""
    whole = report.audience in (Audience.SECRET, Audience.BLIND)
    lines, others = (None, None) if whole else (3, 6)
    parts = [*[line for line in report.lines if line][:lines], *map(str, report.tracks[:others])]
    for section in (section for section in report.sections[:others] if section.lines):
        shown = section.lines[-lines:] if lines else section.lines
        parts.append(f"{section.title}: {'… ' if len(shown) < len(section.lines) else ''}{', '.join(shown)}")
    heading = f"{report.who} · {report.title}" if report.who else report.title
    return clip("\n".join([heading, *([" · ".join(parts)] if parts else [])]), 4000 if whole else 500)


def record(unit: UnitOfWork, request: Request, report: Report, *, listed: bool, undoable: bool) -> None:
    asked = request.model_dump_json(exclude_defaults=True)
    entry: LedgerRow = {
        "version": VERSION,
        "interaction": unit.caller.interaction,
        "scope": unit.scope,
        "actor": unit.caller.user,
        "actor_name": unit.caller.name,
        "as_gm": unit.gm or report.answered,
        "channel": unit.caller.channel,
        "character": report.character,
        "request": asked if len(asked) < LONGEST_REQUEST else to_json({"tag": request.tag}).decode(),
        "dice": to_json(unit.dice.throws).decode(),
        "changes": _CHANGES.dump_json(unit.changes.undoable).decode(),
        "summary": summarise(report).replace("\0", "") if listed else "",
        "outcome": report.outcome,
        "chance": report.chance,
        "audience": report.audience,
        "exchange": unit.exchange,
        "undoable": listed and undoable,
        "undone": False,
        "skills": to_json(sorted(set(unit.tested))).decode() if unit.tested else None,
    }
    unit.changes.insert(ledger, entry, lasting=True)


def changes_of(entry: LedgerRow) -> list[Change]:
    return _CHANGES.validate_json(entry["changes"])


def _among_latest(unit: UnitOfWork, reach: int) -> Select[Any]:
    """However little a search finds, it reads no more than this many of the table's entries."""
    here = ledger.c.scope == unit.scope
    oldest = select(ledger.c.id).where(here).order_by(ledger.c.id.desc()).limit(1).offset(reach).scalar_subquery()
    return select(ledger).where(here, ledger.c.id > func.coalesce(oldest, 0)).order_by(ledger.c.id.desc())


def _first(unit: UnitOfWork, query: Select[Any]) -> LedgerRow | None:
    return next(iter(unit.rows(query.limit(1))), None)


@cache
def _search(words: int, *, notes: bool) -> Select[Any]:
    """Building a query costs more than running a short one."""
    here = ledger.c.scope == bindparam("scope"), ledger.c.id >= bindparam("since"), ledger.c.id < bindparam("before")
    oldest = select(ledger.c.id).where(*here).order_by(ledger.c.id.desc()).limit(1).offset(bindparam("reach"))
    own = (ledger.c.actor + 0 == bindparam("user", type_=BigInteger)) & (ledger.c.audience != Audience.BLIND)
    # That a roll was made is no secret, but no word of it must be found.
    known = ledger.c.audience == Audience.TABLE if words else ledger.c.audience != Audience.PRIVATE
    text = ledger.c.summary + " " + func.coalesce(ledger.c.actor_name, "")
    return (
        select(*ledger.c["interaction", "actor", "actor_name", "summary", "audience", "undone"])
        .where(here[0], here[2], ledger.c.id > func.coalesce(oldest.scalar_subquery(), bindparam("since") - 1))
        .where(ledger.c.summary != "", or_(known, own, bindparam("gm", type_=Boolean)))
        .where(*(text.ilike(bindparam(f"word{place}"), escape="/") for place in range(words)))
        .where(*([] if notes else [NOT_OF_NOTES, ~ledger.c.undone, HAPPENED]))
        .order_by(ledger.c.id.desc())
        .limit(bindparam("most"))
        .offset(bindparam("skip"))
    )


def search(
    unit: UnitOfWork,
    words: Sequence[str],
    most: int,
    skip: int = 0,
    *,
    since: int = 0,
    before: int | None = None,
    reach: int = UNDO_REACH,
    notes: bool = True,
) -> list[LedgerRow]:
    """This table's listed entries, newest first, among the latest `reach` between those ids."""
    values = {f"word{place}": anywhere(word) for place, word in enumerate(words)}
    span = {"scope": unit.scope, "since": since, "before": before or _LAST_ID, "reach": reach}
    query = _search(len(words), notes=notes)
    return unit.rows(query, **values, **span, user=unit.caller.user, gm=unit.gm, most=most, skip=skip)


def end_of_reach(unit: UnitOfWork, since: int, before: int | None) -> int | None:
    """The `before` of a search that goes on where that one stopped, if there is more."""
    here = ledger.c.scope == unit.scope, ledger.c.id >= since, ledger.c.id < (before or _LAST_ID)
    query = select(ledger.c.id).where(*here).order_by(ledger.c.id.desc()).limit(1).offset(UNDO_REACH)
    return found + 1 if (found := unit.connection.scalar(query)) else None


def first_since(unit: UnitOfWork, interaction: int) -> int | None:
    """The id of that interaction's entry, which an import may have moved a little earlier."""
    near = ledger.c.interaction.between(interaction - 4 * A_MILLISECOND, interaction)
    query = select(ledger.c.id).where(near, ledger.c.scope.concat("") == unit.scope)
    entry = _first(unit, query.order_by(ledger.c.interaction.desc()))
    return entry["id"] if entry else None


def skills_used(unit: UnitOfWork, character: str, since: int) -> set[str]:
    """In tests that the caller knows of."""
    tests = ledger.c.interaction + 0 >= since, ledger.c.skills.contains(character), ~ledger.c.undone
    query = _among_latest(unit, UNDO_REACH).where(*tests).with_only_columns(*ledger.c["skills", "audience", "actor"])
    return {
        skill
        for row in unit.rows(query)
        if unit.gm or row["audience"] == Audience.TABLE or row["actor"] == unit.caller.user
        for key, skill in json.loads(row["skills"])
        if key == character
    }


def of_interaction(unit: UnitOfWork, interaction: int) -> LedgerRow | None:
    entry = _first(unit, select(ledger).where(ledger.c.interaction == interaction))
    return entry if entry and entry["scope"] == unit.scope else None


def last_undoable(unit: UnitOfWork, key: int | None = None) -> LedgerRow | None:
    """The GM's is this channel's, and a player's their own, unless one is named."""
    channel = func.coalesce(ledger.c.channel, unit.caller.channel) == unit.caller.channel
    meant = ledger.c.id == key if key else channel if unit.gm else ledger.c.actor + 0 == unit.caller.user
    return _first(unit, _among_latest(unit, UNDO_REACH).where(meant, _STANDING))


def exchange_of(unit: UnitOfWork, entry: LedgerRow, most: int) -> list[LedgerRow]:
    """What stands of it, newest first."""
    query = _among_latest(unit, UNDO_REACH).where(ledger.c.exchange == entry["exchange"], _STANDING)
    since = select(func.min(ledger.c.id)).where(ledger.c.interaction == entry["exchange"]).scalar_subquery()
    return unit.rows(query.where(ledger.c.id >= func.coalesce(since, 0)).limit(most)) if entry["exchange"] else [entry]


def last_test(unit: UnitOfWork, character: str | None) -> LedgerRow | None:
    """The character's, if it is recent; with none, the caller's own."""
    whose = ledger.c.character == character if character else ledger.c.actor + 0 == unit.caller.user
    return _first(unit, _among_latest(unit, RECENT).where(whose, ledger.c.outcome.is_not(None), ~ledger.c.undone))


def secret_rolls(unit: UnitOfWork, entry: LedgerRow, span: timedelta) -> list[int]:
    """The ids of its actor's, from that long before it, oldest first."""
    since = time_snowflake(snowflake_time(entry["interaction"]) - span)
    like = ledger.c.actor + 0 == entry["actor"], ledger.c.audience == Audience.SECRET, ledger.c.interaction >= since
    query = _among_latest(unit, UNDO_REACH).where(*like).with_only_columns(ledger.c.id)
    return sorted({entry["id"], *unit.connection.scalars(query)})


def made_by_hand(unit: UnitOfWork, character: CharacterRow) -> list[str]:
    """What was imported or set on a character in its player's DMs, where no GM saw it."""
    mine = ledger.c.scope == f"user {character['player']}", ledger.c.character == character["origin"]
    query = select(ledger.c.request, ledger.c.summary).where(*mine, ~ledger.c.undone).order_by(ledger.c.id.desc())
    found = ((json.loads(row["request"]).get("tag"), row["summary"]) for row in reversed(unit.rows(query.limit(40))))
    told = (
        "Imported" if tag == "ImportCharacter" else text.partition("\n")[2]
        for tag, text in found
        if tag not in _BY_THE_BOOK
    )
    return [line for line in told if line]


def secret_among(unit: UnitOfWork, interactions: list[int]) -> set[int]:
    secret = ledger.c.interaction.in_(interactions), ledger.c.audience == Audience.SECRET
    return set(unit.connection.scalars(select(ledger.c.interaction).where(*secret))) if interactions else set()


def public_entries(unit: UnitOfWork, since: int) -> list[LedgerRow]:
    """Of the latest few thousand entries, which is more than an evening makes."""
    wanted = ledger.c["interaction", "character", "summary", "outcome", "chance", "audience", "undone"]
    latest = unit.rows(select(*wanted).where(ledger.c.scope == unit.scope).order_by(ledger.c.id.desc()).limit(3000))
    lately = (row for row in latest if row["interaction"] > since)
    return [row for row in lately if row["audience"] == Audience.TABLE and not row["undone"]]


def open_rolls(unit: UnitOfWork, reach: int) -> list[LedgerRow]:
    query = _among_latest(unit, reach).where(ledger.c.audience == Audience.TABLE, ledger.c.dice != "[]")
    return unit.rows(query.with_only_columns(*ledger.c["actor", "request", "dice", "chance", "outcome"]))


def in_the_way(unit: UnitOfWork, entry: LedgerRow, key: str | int) -> LedgerRow | None:
    """The latest entry since this one that changed the row, and can itself be undone."""
    later = ledger.c.id > entry["id"], _STANDING, ledger.c.changes.contains(f'"id":{json.dumps(key)}', autoescape=True)
    return _first(unit, _among_latest(unit, UNDO_REACH).where(*later))


def strike(unit: UnitOfWork, entry: LedgerRow) -> None:
    """As a change of its own, which Redo takes back."""
    unit.changes.update(ledger, entry, undone=True)


def give_up(unit: UnitOfWork, entry: LedgerRow) -> None:
    unit.changes.update(ledger, entry, lasting=True, undoable=False)
