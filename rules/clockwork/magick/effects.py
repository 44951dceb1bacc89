"""A spell takes effect, whether it was cast just now or kept in a potion, a charm or a familiar."""

from collections.abc import Sequence

from rules.clockwork.magick.landing import report_numbers
from rules.clockwork.magick.resisting import Gaze, confront
from rules.clockwork.magick.working import Person, Table, Working
from rules.clockwork.spells import Magick, find_spell
from rules.clockwork.testing import require_alive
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


def apply_spell(
    scene: Table,
    magick: Magick,
    name: str,
    magnitude: int,
    target: Person | None,
    *,
    user: Person | None = None,
    mag: int = 0,
    skill: int = 0,
) -> Report:
    """No roll and no cost. `user` set it off, and does not resist it; `mag` and `skill` are its maker's.

    A witch's MAG is at least the Magnitude, which stands in when none is given.
    """
    spell = find_spell(magick, name)
    working = Working(
        spell=spell, magnitude=magnitude, caster=user.id if user else "", mag=mag or magnitude, skill=skill
    )
    report = Report(spell.name, [f"Magnitude {magnitude}" + (f", on {target.name}" if target else "")])
    if actor := user or target:
        report.who, report.character = actor.name, actor.id
    if target:
        require_alive(target)
    take_effect(scene, working, [target] if target else [], report)
    return report
