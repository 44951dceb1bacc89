"""Offers as rows. A button holds only an id, so it works after a restart; it is closed in the commit that uses it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import select

from bot.store.rows import OffersRow
from bot.store.schema import offers
from bot.store.unit_of_work import UnitOfWork
from rules.core.report import Offer

_OFFERS = TypeAdapter(list[Offer])
_UNSTORED = {"__all__": {"menu", "main", "personal"}}
_A_MINUTE = 60_000 << 22  # in Discord's ids
RECENT = 40  # replies that /coin spend looks back over


@dataclass(frozen=True)
class Held:
    """A stored offer."""

    row: OffersRow
    place: int
    siblings: Sequence[Offer]

    @property
    def offer(self) -> Offer:
        return self.siblings[self.place]

    @property
    def closed(self) -> bool:
        return self.place in json.loads(self.row["closed"])


def save(unit: UnitOfWork, made: Sequence[Offer]) -> None:
    """A menu's entries are not kept, so it cannot be shown again."""
    row: OffersRow = {
        "id": unit.caller.interaction,
        "scope": unit.scope,
        "actor": unit.caller.user,
        "channel": unit.channel,
        "exchange": unit.exchange,
        "offers": _OFFERS.dump_json(
            [replace(one, shown=False) if one.menu else one for one in made], exclude=_UNSTORED
        ).decode(),
        "closed": "[]",
        "coins": any(offer.coin for offer in made),
    }
    unit.changes.insert(offers, row, lasting=True)


def _held(row: OffersRow) -> list[Held]:
    try:
        siblings = _OFFERS.validate_json(row["offers"])
    except ValidationError:  # made by a release that knew other requests
        return []
    return [Held(row, place, siblings) for place in range(len(siblings))]


def of_reply(unit: UnitOfWork, reply: int) -> list[Held]:
    row = unit.row(offers, reply)
    return _held(row) if row else []


def open_coins(unit: UnitOfWork) -> Iterator[Held]:
    """Newest first."""
    query = select(offers).where(offers.c.scope == unit.scope, offers.c.coins == True)  # noqa: E712  (for the index)
    for row in unit.rows(query.order_by(offers.c.id.desc()).limit(RECENT)):
        yield from (held for held in _held(row) if held.offer.coin and not held.closed)


def close(unit: UnitOfWork, some: Sequence[Held]) -> None:
    """Offers of one reply."""
    if some and (row := unit.row(offers, some[0].row["id"])):
        closed = {*json.loads(row["closed"]), *(held.place for held in some)}
        unit.changes.update(offers, row, closed=json.dumps(sorted(closed)))


def claim(unit: UnitOfWork, held: Held) -> None:
    """Closes the offer and the rest of its group."""
    unit.pressed = held.row["id"]
    if held.offer.once:  # any other acts on things as they stand, so it is no part of what made it
        unit.channel, unit.exchange = held.row["channel"], 0 if held.offer.fresh else held.row["exchange"]
        close(unit, [held, *(in_group(unit, held.row["id"], held.offer.group) if held.offer.group else ())])


def in_group(unit: UnitOfWork, reply: int, group: str) -> list[Held]:
    return [held for held in of_reply(unit, reply) if held.offer.group == group]


def made_near(unit: UnitOfWork, moment: int, group: str) -> list[Held]:
    """The group, in a reply from that moment or just before."""
    near = offers.c.id.between(moment - _A_MINUTE, moment), offers.c.scope.concat("") == unit.scope
    reply = unit.connection.scalar(select(offers.c.id).where(*near, offers.c.offers.contains(f'"{group}"')).limit(1))
    return in_group(unit, reply, group) if reply else []


def withdraw(unit: UnitOfWork, reply: int) -> None:
    """Those that can be used again and again act on things as they stand, so they stay."""
    close(unit, [held for held in of_reply(unit, reply) if held.offer.once])


def _closed_before(unit: UnitOfWork) -> dict[int, list[int]]:
    """For each reply whose offers this command has closed or opened."""
    changes = (change for change in reversed(unit.changes.undoable) if change.table == offers.name)
    return {int(change.id): json.loads(change.before["closed"]) for change in changes if change.before}


def reopened(unit: UnitOfWork) -> list[Held]:
    found = _closed_before(unit).items()
    return [
        held for reply, before in found for held in of_reply(unit, reply) if held.place in before and not held.closed
    ]


@dataclass(frozen=True)
class UsedUp:
    """What must come off a reply's message."""

    places: frozenset[int] = frozenset()
    prompts: frozenset[str] = frozenset()

    @classmethod
    def of(cls, found: Sequence[Held]) -> "UsedUp":
        closed, still = (
            [held for held in found if held.closed],
            {held.offer.prompt for held in found if not held.closed},
        )
        return cls(
            frozenset(held.place for held in closed), frozenset({held.offer.prompt for held in closed} - still - {""})
        )


def used_up(unit: UnitOfWork) -> dict[int, UsedUp]:
    """By reply, wherever this command has closed an offer."""
    now = {reply: (UsedUp.of(of_reply(unit, reply)), before) for reply, before in _closed_before(unit).items()}
    return {reply: used for reply, (used, before) in now.items() if not used.places.issubset(before)}
