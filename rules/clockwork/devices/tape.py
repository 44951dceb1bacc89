"""Dice that are kept, so that a reroll changes the test and nothing else."""

from collections import Counter
from collections.abc import Mapping

from rules.dice import Dice, roll_text
from rules.text import bold

Faces = dict[int, list[int]]  # by the number of sides


class Tape:
    def __init__(self, dice: Dice, kept: Mapping[int, list[int]]) -> None:
        self.faces: Faces = {sides: list(faces) for sides, faces in kept.items()}
        self._dice, self._used = dice, Counter[int]()

    def roll(self, count: int, sides: int) -> list[int]:
        faces, start = self.faces.setdefault(sides, []), self._used[sides]
        self._used[sides] += count
        if (lacking := start + count - len(faces)) > 0:
            faces += self._dice.roll(lacking, sides)
        return faces[start : start + count]


def total(dice: Dice, notation: str) -> int:
    return int(notation) if notation.isdecimal() else roll_text(notation, dice).total


def shown(notation: str, amount: int) -> str:
    return bold(amount) if notation.isdecimal() else f"{bold(amount)} ({notation})"
