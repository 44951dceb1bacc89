"""From a campaign's file to rows that are ready to be stored. This runs in a worker."""

import json
import re
import secrets
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json

from bot.handlers.archives.packing import LARGEST_UNPACKED
from bot.handlers.archives.parts import PARTS, Arrival, Part
from bot.store.rows import Columns
from bot.store.unit_of_work import Caller
from bot.store.upkeep.steps import at_once
from rules.contract.fight import fight_key
from rules.contract.sessions import SESSION
from rules.core.long_json import members
from rules.core.refusal import Refusal
from rules.core.text import as_typed, code, quoted
from rules.games.registry import GAMES
from rules.requests.campaign.archives import CHARACTER_ID, VERSION, Document, Head
from rules.requests.characters.exports import damaged, require_known_version

LARGEST_BATCH = 2**19  # bytes
MOST_NAMES = 100  # in a head
Lists = dict[str, list[bytes]]  # each item as JSON


@dataclass
class Unpacked:
    head: Head
    counts: dict[str, int]
    fights: int  # that are fought in rounds
    moved: bool  # whether one of them has come to this channel
    batches: list[tuple[str, bytes]]  # a table's name and some rows, compressed: the bot opens one at a time


def unpack(read: Callable[[int], str], campaign: str, caller: Caller) -> Unpacked:
    found, lists = _split(read)
    require_known_version(found, VERSION)
    if (game := GAMES.get(str(found.get("game")))) is None:
        raise Refusal("That campaign is of a game that this Hazard does not play.")
    head = _head(to_json({"version": 1} | found).decode())
    arrival = Arrival(head, game, campaign, caller.interaction, secrets.token_hex(3)[:5])
    renamed = _renaming(arrival, lists["characters"])
    arrival.head = _head(renamed(arrival.head.model_dump_json()))
    fights = _fights(lists["documents"])
    if moved := bool(fights) and arrival.head.server != str(caller.guild):
        latest, here = list(fights)[-1], fight_key(caller.channel)
        arrival.moved = {latest: here, here: latest}
    if not any(json.loads(item).get("key") == SESSION for item in lists["documents"]) and arrival.head.sessions:
        session = Document(key=SESSION, made=str(arrival.moment), body={"number": arrival.head.sessions})
        lists["documents"].append(to_json(session))
    counts, batches = {name: len(items) for name, items in lists.items()}, list[tuple[str, bytes]]()
    for part in PARTS.values():
        rows = _rows(part, arrival, lists.pop(part.name), renamed)
        batches += [(part.table.name, batch) for batch in _batches(rows, at_once(part.table))]
    return Unpacked(arrival.head, counts, sum(fights.values()), moved, batches)


def _split(read: Callable[[int], str]) -> tuple[dict[str, Any], Lists]:
    head, size = dict[str, Any](), 0
    lists: Lists = {name: [] for name in PARTS}

    def limited(length: int) -> str:
        nonlocal size
        size += len((text := read(length)).encode())
        if size > LARGEST_UNPACKED:
            raise Refusal(f"That unpacks to more than {LARGEST_UNPACKED // 2**20} MB, which is the limit.")
        return text

    try:
        for count, (name, value) in enumerate(members(limited, PARTS), 1):
            if part := PARTS.get(name):
                if not isinstance(value, dict):
                    raise Refusal(f"That export is damaged at {part.noun} {len(lists[name]) + 1}. Export it again.")
                if len(lists[name]) == part.most:
                    raise Refusal(f"That export has over {part.most:,} in its {name}, which is the limit.")
                lists[name].append(to_json(value))
            elif count - sum(map(len, lists.values())) > MOST_NAMES:
                raise ValueError("too many names")
            elif name in Head.model_fields:
                head[name] = json.loads(to_json(value))
    except (ValueError, RecursionError):
        if head.get("hazard") == "campaign" or any(lists.values()):
            raise Refusal("That export is cut short or damaged. Export it again.") from None
    if head.get("hazard") != "campaign":
        raise Refusal(
            f"That is not a file from {code('/campaign export')}. For one character, use {code('/character import')}."
        )
    return head, lists


def _head(text: str) -> Head:
    try:
        return Head.model_validate_json(as_typed(text))
    except ValidationError as error:
        raise damaged(error, "export") from None


def _renaming(arrival: Arrival, cast: list[bytes]) -> Callable[[str], str]:
    """Gives characters new ids in any text, so that no sheet or document need say where it keeps them."""
    any_id, given = re.compile(CHARACTER_ID), (str(json.loads(item).get("id")) for item in cast)
    new = {old: arrival.new_id(place, old) for place, old in enumerate(given) if any_id.fullmatch(old)}
    return lambda text: any_id.sub(lambda found: new.get(found[0], found[0]), text)


def _fights(documents: list[bytes]) -> dict[str, bool]:
    """By key, whether each is fought in rounds. The last is the likeliest to be under way."""
    found = []
    for item in documents:
        with suppress(ValidationError):  # it is refused by name in its turn
            if (document := Document.model_validate_json(item)).key.startswith("fight "):
                found.append((bool(document.body.get("round")), int(document.made), document.key))
    return {key: in_rounds for in_rounds, _, key in sorted(found)}


def _rows(part: Part, arrival: Arrival, items: list[bytes], renamed: Callable[[str], str]) -> Iterator[Columns]:
    for place in reversed(range(len(items))) if part.trimmed else range(len(items)):
        try:
            yield part.imported(arrival, place, renamed(items[place].decode()))
        except (ValidationError, Refusal) as error:
            name = (found := json.loads(items[place])).get("name") or found.get("key")
            what = f"export's {part.noun} {quoted(as_typed(name)) if isinstance(name, str) else place + 1}"
            if isinstance(error, ValidationError):
                raise damaged(error, what) from None
            raise Refusal(f"That {what} cannot be imported. {error}") from None


def _batches(rows: Iterable[Columns], most: int) -> Iterator[bytes]:
    batch, size = list[bytes](), 0
    for row in rows:
        batch.append(to_json(row))
        if (size := size + len(batch[-1])) > LARGEST_BATCH or len(batch) == most:
            yield zlib.compress(b"[%b]" % b",".join(batch), 1)
            batch, size = [], 0
    if batch:
        yield zlib.compress(b"[%b]" % b",".join(batch), 1)
