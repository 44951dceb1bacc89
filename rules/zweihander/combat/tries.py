"""A test in a fight, which can be rerolled until the next turn of whoever made it."""

from abc import abstractmethod
from typing import Self

from rules.refusal import Refusal
from rules.report import Outcome, Report
from rules.scene import Character, Scene
from rules.zweihander.attempts import Attempt
from rules.zweihander.fray import standing
from rules.zweihander.sheet import Survivor


class FightAttempt(Attempt):
    serial: str

    @abstractmethod
    def apply(self, scene: Scene[Survivor], character: Character[Survivor], outcome: Outcome, report: Report) -> None:
        """A plain failure must change nothing."""

    def follow(self, scene: Scene[Survivor], character: Character[Survivor], outcome: Outcome, report: Report) -> Self:
        if outcome is Outcome.FAILURE:
            standing(scene, character).failed.append(self.serial)
        self.apply(scene, character, outcome, report)
        return self

    def reopen(self, scene: Scene[Survivor]) -> None:
        character = scene.find(self.character)
        failed = standing(scene, character).failed
        if self.serial not in failed or character.sheet.incapacitated:
            raise Refusal("Too late: the fight has moved on since that roll. Nothing was spent.")
        failed.remove(self.serial)
