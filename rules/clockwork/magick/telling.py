"""Several characters' news in one report."""

from dataclasses import replace

from rules.clockwork.combat.damage import add_tracks
from rules.clockwork.magick.working import Person, Table
from rules.moves.everyone import public_tracks
from rules.report import Audience, Report, Track
from rules.text import clip


def show_tracks(scene: Table, person: Person, tracks: list[Track], report: Report) -> None:
    """An NPC's go to the GM aside."""
    if person.npc and scene.gm and tracks:
        report.aside = report.aside or Report("For the GM", audience=Audience.PRIVATE)
        add_tracks(report.aside, person, tracks)
    hurt = any(track.label == "Hit Points" for track in tracks)
    add_tracks(report, person, public_tracks(scene, person, tracks) if hurt or not person.npc else [])


def merge(scene: Table, person: Person, part: Report, report: Report) -> None:
    """`part` is about this person alone."""
    report.lines += part.lines
    whose = "" if person.id == report.character else f"{clip(person.name, 24)}: "
    report.offers += [replace(offer, label=whose + offer.label) for offer in part.offers]
    show_tracks(scene, person, part.tracks, report)
