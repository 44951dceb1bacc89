"""Chapter 4: what a d100 means, alone or opposed."""

from collections.abc import Sequence
from typing import Self

from rules.contract.check import Check, Faces, Reading, Verdict, higher
from rules.core.dice import Dice
from rules.core.report import Outcome
from rules.core.text import bold
from rules.games.clockwork.character.sheet import tenth


class Percentile(Check, stored="Percentile"):
    chance: int
    master: bool = False  # over 100 before modifiers
    blind: bool = False  # only a critical succeeds

    def pools(self) -> Sequence[tuple[int, int]]:
        return ((1, 100),)

    def roll(self, dice: Dice) -> list[list[int]]:
        return [dice.roll(1, 100)]

    def outcome(self, roll: int) -> Outcome:
        if roll == 100:
            return Outcome.FUMBLE
        if roll >= 96 and not self.master:
            return Outcome.FAILURE
        if roll <= tenth(self.chance):
            return Outcome.CRITICAL_SUCCESS
        return Outcome.SUCCESS if roll <= max(5, self.chance) and not self.blind else Outcome.FAILURE

    def read(self, faces: Faces) -> Reading:
        [[roll]] = faces
        return Reading(self.outcome(roll), (roll,))

    def show(self, faces: Faces) -> str:
        [[roll]] = faces
        remark = ""
        if self.blind and tenth(self.chance) < roll <= max(5, self.chance):
            remark = " (only a critical would do)"
        elif self.chance < roll <= 5:
            remark = " (01 to 05 cannot miss)"
        elif 96 <= roll <= min(99, self.chance) and not self.master:
            remark = " (96 and up always misses)"
        return f"Rolled {bold(f'{roll:02}')}{remark}"

    def versus(self, mine: Reading, other: Self, theirs: Reading) -> Verdict:
        ours, others = self._standing(mine), other._standing(theirs)
        return higher(ours, others) if ours or others else Verdict.NEITHER

    def _standing(self, reading: Reading) -> tuple[int, ...]:
        """A critical beats a master, who beats any plain success. Among equals the higher roll wins."""
        if reading.outcome is Outcome.CRITICAL_SUCCESS:
            return (3, *reading.rank)
        if self.master and reading.outcome is not Outcome.FUMBLE:
            return (2, *reading.rank)
        return (1, *reading.rank) if reading.outcome.passed else ()
