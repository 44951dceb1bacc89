"""What is thrown away with time. docs/privacy.md states these periods.

What returns a bool works a little at a time, and says whether there may be more.
"""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from discord.utils import time_snowflake
from sqlalchemy import or_, select

from bot.store.rows import DepartureRow, MembershipRow
from bot.store.schema import DISCARDED, OWNED, campaigns, characters, departures, ledger, memberships, offers, papers
from bot.store.store import Store
from bot.store.unit_of_work import Caller, UnitOfWork
from bot.store.upkeep.steps import delete_some, some_of

BUTTONS_LAST = timedelta(days=90)
IMPORTS_WAIT = timedelta(days=1)  # for their Confirm
GRACE = timedelta(days=30)  # after the bot is removed from a server


async def to_the_end(store: Store, step: Callable[[UnitOfWork], bool], guild: int = 0) -> None:
    while await store.run(Caller(guild=guild), step):
        pass


def expire_buttons(unit: UnitOfWork, now: datetime) -> bool:
    """Ids are moments."""
    cutoff = time_snowflake(now - BUTTONS_LAST)
    passing = or_(*(papers.c.id.contains(f" {kind} ") for kind in ("call", "contest", "generated")))
    return delete_some(unit, offers, offers.c.id < cutoff) or delete_some(
        unit, papers, passing & (papers.c.made < cutoff)
    )


def expire_imports(unit: UnitOfWork, now: datetime) -> None:
    old = campaigns.c.guild < 0, campaigns.c.id < f"{time_snowflake(now - IMPORTS_WAIT):016x}"
    unit.changes.statements.append(campaigns.update().where(*old).values(guild=DISCARDED))


def members(unit: UnitOfWork) -> set[int]:
    return set(unit.connection.scalars(select(memberships.c.id)))


def note_membership(unit: UnitOfWork) -> None:
    if not unit.row(memberships, unit.caller.guild):
        unit.insert(memberships, MembershipRow(id=unit.caller.guild))
    if row := unit.row(departures, unit.caller.guild):
        unit.delete(departures, row)


def note_departure(unit: UnitOfWork, now: datetime) -> None:
    if row := unit.row(memberships, unit.caller.guild):
        unit.delete(memberships, row)
    if not unit.row(departures, unit.caller.guild):
        unit.insert(departures, DepartureRow(id=unit.caller.guild, since=time_snowflake(now)))


def departed(unit: UnitOfWork) -> list[int]:
    return [row["id"] for row in unit.rows(select(departures))]


def clear_out(unit: UnitOfWork, now: datetime) -> bool:
    """A server that has been without the bot for long enough."""
    row = unit.row(departures, unit.caller.guild)
    if not row or row["since"] > time_snowflake(now - GRACE):
        return False
    outside = f"guild {unit.caller.guild}"
    scopes = [outside, *(campaign["id"] for campaign in unit.campaigns)]
    if not _played_since(unit, scopes, row["since"]):  # or else the bot is back
        if _empty(unit, outside):
            return True
        here = campaigns.c.guild == unit.caller.guild
        unit.changes.statements.append(campaigns.update().where(here).values(guild=DISCARDED))
    unit.delete(departures, row)
    return False


def _played_since(unit: UnitOfWork, scopes: Iterable[str], moment: int) -> bool:
    latest = select(ledger.c.interaction).order_by(ledger.c.id.desc()).limit(1)
    return any((unit.connection.scalar(latest.where(ledger.c.scope == scope)) or 0) > moment for scope in scopes)


def clear_discarded(unit: UnitOfWork) -> bool:
    """The campaign's own row goes last, so that a restart carries on."""
    key = unit.connection.scalar(select(campaigns.c.id).where(campaigns.c.guild == DISCARDED).limit(1))
    if key and not _empty(unit, key):
        unit.changes.statements.append(campaigns.delete().where(campaigns.c.id == key))
    return bool(key)


def _empty(unit: UnitOfWork, scope: str) -> bool:
    """Players keep their characters."""
    theirs = (characters.c.campaign == scope) & characters.c.player.is_not(None) & ~characters.c.bound
    if kept := some_of(unit, characters, theirs):
        unit.changes.statements.append(
            characters.update().where(characters.c.id.in_(kept)).values(campaign=None, active=False)
        )
    return bool(kept) or any(delete_some(unit, table, column == scope) for table, column in OWNED.items())
