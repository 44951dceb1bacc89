"""A test that has been rolled, and how it is told."""

import re
from dataclasses import dataclass, field

from rules.contract.check import Faces, Reading, SkillTest, chance_to_pass, pass_rate
from rules.core.character import Character
from rules.core.report import Audience, Outcome, Report
from rules.engine.visibility import is_secret, private

_AN_OUTCOME = re.compile("|".join(Outcome), re.IGNORECASE)


def titled(subject: str, outcome: Outcome) -> str:
    """One game has a skill called Bargain, and "Bargain: Failure" would read as two outcomes."""
    return outcome if _AN_OUTCOME.search(subject) else f"{subject}: {outcome}"


@dataclass(slots=True)
class RolledTest:
    character: Character | None
    test: SkillTest
    faces: Faces
    again: bool = False  # a coin paid for it
    purpose: str = ""  # among the tests of one action
    reading: Reading = field(init=False)

    def __post_init__(self) -> None:
        self.reading = self.test.check.read(self.faces)

    @property
    def outcome(self) -> Outcome:
        return self.reading.outcome

    @property
    def dice(self) -> str:
        return self.test.check.show(self.faces) + (" (a reroll)" if self.again else "")

    @property
    def working(self) -> str:
        """The sum; for those who may not see it, the skill."""
        return private(self.character, self.test.sum, self.test.skill)

    @property
    def line(self) -> str:
        """For a report that is about something else."""
        return f"{f'{self.character.name}, ' if self.character else ''}{self.working}: {self.dice}, {self.outcome}"

    def report(self, audience: Audience = Audience.TABLE, subject: str = "") -> Report:
        """Its lines are the dice, the sum, and the test's notes."""
        character, test, subject = self.character, self.test, subject or self.test.skill
        outcome, working = self.outcome if test.check.graded else None, test.sum
        report = Report(titled(subject, outcome) if outcome else subject, outcome=outcome, audience=audience)
        if character:
            report.who, report.character = character.name, character.id
        if outcome:
            report.chance = None if is_secret(character) else pass_rate(test.check)
            if (chance := chance_to_pass(test.check)) == test.result:
                working += " chance"
            else:
                report.footer = private(character, f"Chance {chance}")
        report.lines = [self.dice, *(private(character, line) for line in (working, *test.notes))]
        return report
