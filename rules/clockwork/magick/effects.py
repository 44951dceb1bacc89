"""A spell takes effect, whether it was cast just now or kept in a potion, a charm or a familiar."""

from collections.abc import Sequence

from rules.clockwork.magick.landing import report_numbers
from rules.clockwork.magick.resisting import Gaze, confront
from rules.clockwork.magick.working import Person, Table, Working
from rules.report import Report


def take_effect(
    scene: Table, working: Working, targets: Sequence[Person], report: Report, gaze: Gaze | None = None
) -> list[Person]:
    """Adds to the report, and returns those who have yet to resist. With no target it only gives its numbers."""
    report.exchange = True
    if not (working.spell.does and targets):
        report.lines.append(working.spell.effect)
    if not targets:
        report_numbers(scene, working, report)
    return [target for target in targets if confront(scene, working, target, report, gaze)]
