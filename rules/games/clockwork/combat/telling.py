"""Rolls in the reports of a fight. Telling one also uses up the spells that waited for it."""

from rules.contract.check import Reading, SkillTest
from rules.core.report import Outcome, Report
from rules.engine.testing.telling import RolledTest
from rules.games.clockwork.character.running_spells import spend_triggers
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.testing.rating import skill_test

_BEST_FIRST = list(Outcome)


def tell(
    scene: ClockworkScene, roll: RolledTest, report: Report, which: str = "", *, same_sum: bool = False
) -> Outcome:
    """Puts the roll in the title, unless a better one is there. `which` tells several rolls apart."""
    if roll.character:
        spend_triggers(roll.character.sheet, roll.test)
    outcome, told = roll.outcome, None if scene.quiet else roll.report()
    if report.outcome is None or _BEST_FIRST.index(outcome) < _BEST_FIRST.index(report.outcome):
        report.outcome = outcome
        if told:
            report.title, report.footer, report.chance = told.title, "" if which else told.footer, told.chance
    if told and which:
        report.lines += [*([] if same_sum else told.lines[1:]), f"{which}: {roll.dice}, {outcome}"]
    elif told:
        report.lines += told.lines
    return outcome


def tell_aside(scene: ClockworkScene, roll: RolledTest, report: Report) -> Reading:
    """In one line, under a title that is about something else."""
    if roll.character:
        spend_triggers(roll.character.sheet, roll.test)
    if not scene.quiet:
        report.lines.append(roll.line)
    return roll.reading


def roll_aside(scene: ClockworkScene, person: ClockworkCharacter, test: SkillTest, report: Report) -> Reading:
    return tell_aside(scene, RolledTest(person, test, test.check.roll(scene.dice)), report)


def skill_aside(scene: ClockworkScene, person: ClockworkCharacter, skill: str, report: Report) -> Outcome:
    return roll_aside(scene, person, skill_test(scene, person, skill), report).outcome
