"""Rolls as the table sees them. An NPC's sums stay with the GM."""

from rules.check import Faces, Reading, SkillTest
from rules.clockwork.combat.body import Person, Table
from rules.clockwork.magick.running import spend_triggers
from rules.moves.testing import describe, shows_sum
from rules.report import Audience, Outcome, Report


def tell_roll(
    person: Person, test: SkillTest, faces: Faces, report: Report, which: str = "", same_sum: bool = False
) -> Outcome:
    """Puts the roll in the title, unless a better one is there. `which` tells several rolls apart."""
    spend_triggers(person.sheet, test)
    told, outcome, order = describe(person, test, faces, Audience.TABLE), test.check.read(faces).outcome, list(Outcome)
    if report.outcome is None or order.index(outcome) < order.index(report.outcome):
        report.title, report.outcome = told.title, outcome
        report.footer, report.chance = "" if which else told.footer, told.chance
    rolled, *working = told.lines
    if which:
        report.lines += [*([] if same_sum else working), f"{which}: {rolled}, {outcome}"]
    else:
        report.lines += told.lines
    return outcome


def roll_aside(scene: Table, person: Person, test: SkillTest, report: Report) -> Reading:
    return tell_aside(person, test, test.check.roll(scene.dice), report)


def tell_aside(person: Person, test: SkillTest, faces: Faces, report: Report) -> Reading:
    """A roll in one line, under a title that is about something else."""
    reading = test.check.read(faces)
    spend_triggers(person.sheet, test)
    working = test.sum if shows_sum(person) else test.skill
    report.lines.append(f"{person.name}, {working}: {test.check.show(faces)}, {reading.outcome}")
    return reading
