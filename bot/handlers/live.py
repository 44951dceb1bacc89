"""Messages that show a document, such as a fight's tracker, are drawn from it again whenever a command changes it."""

import json
from dataclasses import dataclass

from bot.handlers.scenes import spoken_at
from bot.store import offers
from bot.store.cast import scene_of
from bot.store.rows import Columns
from bot.store.schema import campaigns
from bot.store.unit_of_work import UnitOfWork
from rules.contract.game import Scene
from rules.core.report import Report
from rules.engine.fights.turns import fight_here
from rules.engine.visibility import seen
from rules.games.registry import GAMES
from rules.requests.fights.fighting import tracker_message
from rules.requests.rolls.calling import call_message
from rules.requests.rolls.generating import generated_message

MOST_KEPT = 20  # of each kind; an older one is kept true again once it is pressed
_DRAW = {"fight": tracker_message, "call": call_message, "generated": generated_message}


@dataclass
class Redraw:
    channel: int
    message: int
    report: Report
    first: int = 0  # the place of its first offer, among those that this command stores


def _kind(key: str) -> str:
    return key.partition(" ")[0]


def messages_of(unit: UnitOfWork) -> dict[str, tuple[int, int]]:
    """For each document's key, the channel and the message, oldest first."""
    return json.loads(unit.campaign["messages"]) if unit.campaign else {}


def _is_or_was_in_rounds(unit: UnitOfWork, scene: Scene, key: str) -> bool:
    """A scuffle has no tracker."""
    before = (change.before for change in unit.changes.undoable if change.id == unit.document_id(key))
    fight = fight_here(scene)
    return bool(fight and fight.round) or any(row and json.loads(row["body"])["round"] for row in before)


def redraws(unit: UnitOfWork, besides: str) -> list[Redraw]:
    """As things stand after this command. A document that is gone keeps its message, in case that is undone."""
    changed = {str(change.id) for change in unit.changes.undoable if change.table in ("characters", "papers")}
    if not (unit.campaign and changed):
        return []
    found = []
    for key, (channel, message) in messages_of(unit).items():
        touched = unit.document_id(key) in changed
        if key == besides or not (touched or _kind(key) == "fight"):
            continue
        scene = scene_of(unit, GAMES[unit.campaign["game"]], channel=channel)
        if not touched and not ((fight := fight_here(scene)) and not changed.isdisjoint(fight.combatants)):
            continue
        if _kind(key) == "fight" and not _is_or_was_in_rounds(unit, scene, key):
            continue
        report = seen(_DRAW[_kind(key)](scene, key), gm=False)
        report.offers = [offer for offer in report.offers if offer.shown]
        found.append(Redraw(channel, message, spoken_at(unit, report)))
    return found


def _waiting_in(row: Columns | None) -> set[str]:
    return set(json.loads(row["body"]).get("waiting", ())) if row and '"waiting":{"' in row["body"] else set()


def close_settled(unit: UnitOfWork) -> None:
    """Whatever took something out of the queue, such as a typed answer, its buttons go with it."""
    for change in [change for change in unit.changes.undoable if change.table == "papers" and change.before]:
        for serial in _waiting_in(change.before) - _waiting_in(change.after):
            offers.close(unit, offers.made_near(unit, int(serial), f"answer {serial}"))


def note_message(unit: UnitOfWork, key: str, message: int) -> tuple[int, int] | None:
    """Remembers which message shows a document, and returns the one that it replaces."""
    if not unit.campaign:
        return None
    known = messages_of(unit)
    old = known.pop(key, None)
    for stale in [other for other in known if _kind(other) == _kind(key)][: 1 - MOST_KEPT]:
        scene = scene_of(unit, GAMES[unit.campaign["game"]], channel=known[stale][0])
        if not (_kind(stale) == "fight" and fight_here(scene)):
            del known[stale]
    known[key] = unit.caller.channel, message
    unit.changes.update(campaigns, unit.campaign, lasting=True, messages=json.dumps(known))
    return old if old and old[1] != message else None
