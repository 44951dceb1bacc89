"""`/map`: a picture of the country round a place, of a route, or of all Britain."""

import re
from collections.abc import Sequence
from typing import ClassVar

from rules.contract.game import Scene, UserScene
from rules.core.maps import Line, Map, Mark
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import bold, code, keyboard, one_line
from rules.engine.actions import RuleRequest
from rules.games.clockwork.travel.atlas import SIDES, Atlas, Place, coast, towns
from rules.games.clockwork.travel.pace import km
from rules.games.clockwork.travel.places import DEEDS, WHOLE_MAP, add_place, clear_trail, remove_place, set_party
from rules.games.clockwork.travel.routes import describe, route_between
from rules.games.clockwork.travel.whereabouts import shire, whereabouts

CREDIT = "Towns: GeoNames (CC BY 4.0). Coast: Natural Earth"
RECENT = 12  # points of the trail that a bare /map keeps in view
_ROUTE = re.compile(r"(?:(?:from )?(.+?) )??to (.+)", re.IGNORECASE)


def pictured(scene: Scene, report: Report, shown: Line, picked: Sequence[Place] = (), ahead: Line = ()) -> Report:
    where = whereabouts(scene)
    report.chart = Map(
        coast,
        SIDES,
        [Mark(town.name, town.at, town.holder) for town in towns().values()],
        shown,
        [Mark(place.name, place.at) for place in (*picked, where.party) if place and place.name],
        [Mark(place.name, place.at) for place in where.places],
        where.party.at if where.party else None,
        where.trail,
        ahead,
    )
    report.footer = CREDIT
    return report


def _party_line(scene: Scene) -> str:
    if scene.campaign.place:
        return f"Party: {scene.campaign.place}"
    return f"The GM can put the party on the map: {code('/map party at Oxford')}."


def _whole(scene: Scene) -> Report:
    report = Report("Britain", [_party_line(scene), f"Look closer with {code('/map Oxford')}."])
    return pictured(scene, report, [town.at for town in towns().values()])


def _party(scene: Scene) -> Report:
    where = whereabouts(scene)
    if not where.party:
        return _whole(scene)
    atlas = Atlas(where.places)
    report, goal = Report(scene.campaign.place, [shire(where.party)]), atlas.places.get(where.bound_for)
    shown = [where.party.at, *(where.trail[-1][-RECENT:] if where.trail and where.party.at in where.trail[-1] else ())]
    ahead: Line = ()
    if goal and goal.name != where.party.name:
        route = atlas.route(where.party, goal)
        report.lines.append(f"To {goal.name}: {bold(km(route.metres))}")
        ahead = route.line(route.metres)
    report.lines.append(f"See all Britain with {code('/map all')}.")
    return pictured(scene, report, [*shown, *ahead], [goal] if goal else [], ahead)


def _look(scene: Scene, typed: str) -> Report:
    atlas = Atlas((where := whereabouts(scene)).places)
    if not atlas.called(typed) and (ends := _ROUTE.fullmatch(typed)):
        route = route_between(atlas, where, ends[1] or "", ends[2])
        start, end, line = route.stops[0], route.stops[-1], route.line(route.metres)
        title = f"{start.name or 'From here'} to {end.name}: {km(route.metres)}"
        return pictured(scene, Report(title, describe(route, route.metres)), line, [end, start], line)
    place = atlas.find(typed)
    lines = [shire(place), _party_line(scene)]
    if where.party and where.party.name != place.name:
        lines[1] += f" ({km(atlas.route(where.party, place).metres)} away)"
    return pictured(scene, Report(place.name, lines), [place.at], [place])


class UseMap(RuleRequest, stored="UseMap"):
    belongs_to: ClassVar[str] = "clockwork"
    words: str = ""

    def run(self, scene: UserScene) -> Report:
        typed = keyboard(one_line(self.words))
        deed, _, rest = typed.partition(" ")
        if typed.lower() in ("", "party"):
            return _party(scene)
        if typed.lower() in WHOLE_MAP:
            return _whole(scene)
        if (deed := deed.lower()) not in DEEDS:
            return _look(scene, typed)
        scene.require_gm("change the map")
        if deed == "remove":
            return remove_place(scene, rest)
        if deed == "clear":
            if rest.lower() not in ("trail", "the trail"):
                raise Refusal(f"To wipe out the party's trail, type {code('/map clear trail')}.")
            return clear_trail(scene)
        if deed == "add":
            place, report = add_place(scene, rest)
        else:
            place, report = set_party(scene, re.sub(r"(?i)^(is )?(at|in|to) ", "", rest))
        return pictured(scene, report, [place.at], [place])
