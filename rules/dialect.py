"""A house rule that changes a game's words and nothing else."""

import re
from collections.abc import Callable
from dataclasses import replace

from rules.report import Report, Section
from rules.scene import Scene

Reword = Callable[[str], str]


def dialect_of(scene: Scene) -> Reword | None:
    """Characters' names, and anything in quotes, stay as they were typed."""
    words = {
        old: new for rule, table in scene.game.dialects.items() if scene.house_rule(rule) for old, new in table.items()
    }
    if not words:
        return None
    words |= {character.name: character.name for character in scene.cast}
    known = re.compile(rf"“[^”]*”|(?<!\w)(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})(?!\w)")
    return lambda text: known.sub(lambda found: words.get(found[0], found[0]), text)


def reworded(report: Report, say: Reword) -> Report:
    return replace(
        report,
        title=say(report.title),
        lines=list(map(say, report.lines)),
        tracks=[replace(track, label=say(track.label)) for track in report.tracks],
        sections=[Section(say(section.title), list(map(say, section.lines))) for section in report.sections],
        offers=[replace(offer, label=say(offer.label)) for offer in report.offers],
        footer=say(report.footer),
        aside=report.aside and reworded(report.aside, say),
        logged=report.logged and reworded(report.logged, say),
    )
