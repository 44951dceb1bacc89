"""Keeping each fight's tracker message true, whatever command changed the fight or a sheet in it."""

import json
from dataclasses import dataclass

from bot.errands.scenes import spoken_at
from bot.store.cast import scene_of
from bot.store.schema import campaigns
from bot.store.visit import Visit
from rules.fights.fight import fight_key
from rules.fights.tracker import tracker
from rules.fights.turns import fight_here
from rules.registry import GAMES
from rules.report import Report


@dataclass(frozen=True)
class Redraw:
    channel: int
    message: int
    report: Report


def redraws(visit: Visit) -> list[Redraw]:
    """As things stand after this command. An ended fight keeps its message, in case the end is undone."""
    campaign = visit.campaign
    changed = {str(change.id) for change in visit.changes.undoable if change.table in ("characters", "papers")}
    if not (campaign and changed and campaign["trackers"] != "{}"):
        return []
    found = []
    for channel, message in json.loads(campaign["trackers"]).items():
        scene = scene_of(visit, GAMES[campaign["game"]], visit.cast, int(channel))
        fight, touched = fight_here(scene), visit.paper_id(fight_key(scene.channel)) in changed
        if fight and fight.round and (touched or not changed.isdisjoint(fight.combatants)):
            found.append(Redraw(int(channel), message, spoken_at(scene, tracker(scene, fight))))
        elif touched and not fight:
            found.append(Redraw(int(channel), message, Report("This fight is over", who="The fight")))
    return found


def note_tracker(visit: Visit, message: int) -> int | None:
    """Remembers this channel's tracker, and returns the one that it replaces."""
    if not visit.campaign:
        return None
    known, channel = json.loads(visit.campaign["trackers"]), str(visit.caller.channel)
    game = GAMES[visit.campaign["game"]]
    live = {key: value for key, value in known.items() if fight_here(scene_of(visit, game, visit.cast, int(key)))}
    visit.changes.update(campaigns, visit.campaign, lasting=True, trackers=json.dumps(live | {channel: message}))
    return int(known[channel]) if channel in known else None
