"""A table. One that exists covers its dice exactly once."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from rules.core.refusal import Refusal
from rules.core.text import code, quoted
from rules.dice import Dice, parse_one, roll
from rules.dice.tree import Die, Node, Operation, Pool, Roll, Wrapped

MOST_ROWS = 5000
MOST_COLUMNS = 25
LONGEST_CELL = 2000
LONGEST_TABLE_NAME = 80


def show_span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


class Row(NamedTuple):
    low: int
    high: int
    cells: tuple[Annotated[str, Field(max_length=LONGEST_CELL)], ...]

    @property
    def span(self) -> str:
        return show_span(self.low, self.high)

    def __str__(self) -> str:
        return f"row {self.span} ({quoted(next(filter(None, self.cells), ''))})"


def _totals(node: Node) -> Sequence[int] | None:
    if isinstance(node, int):
        return range(node, node + 1)
    if isinstance(node, Wrapped):
        return _totals(node.inner)
    if isinstance(node, Pool) and not (node.explode or node.successes):
        faces, count = node.die.faces, node.keep.kept_of(node.count) if node.keep else node.count
        return (
            faces
            if count == 1
            else range(faces[0] * count, faces[-1] * count + 1)
            if isinstance(faces, range)
            else None
        )
    if isinstance(node, Operation) and node.sign in "+-":
        left, right = _totals(node.left), _totals(node.right)
        if isinstance(left, range) and isinstance(right, range):
            low, high = (right[0], right[-1]) if node.sign == "+" else (-right[-1], -right[0])
            return range(left[0] + low, left[-1] + high + 1)
    return None


def _roll_of(dice: str) -> Roll:
    """A die of 66 sides is written `1 to 66`, since d66 is two digits."""
    plain = re.fullmatch(r"1 to (666?)", dice)
    return Roll(Pool(1, Die("plain", int(plain[1])))) if plain else parse_one(dice)


def totals(dice: str) -> Sequence[int]:
    """All that the dice can show, rising."""
    if (found := _totals(_roll_of(dice).expression)) is None:
        raise Refusal(f"A table's dice are a plain sum, like {code('d100')}, {code('2d6+1')} or {code('d66')}.")
    return found


class RollTable(BaseModel, frozen=True, defer_build=True):
    """Rows may reach past the dice's ends, for the sake of modifiers."""

    name: str = Field(min_length=1, max_length=LONGEST_TABLE_NAME)
    dice: str
    columns: tuple[Annotated[str, Field(max_length=100)], ...] = Field(
        default=("Result",), min_length=1, max_length=MOST_COLUMNS
    )
    rows: tuple[Row, ...] = Field(min_length=1, max_length=MOST_ROWS)  # rising

    @model_validator(mode="after")
    def _covers_its_dice(self) -> Self:
        shown, (first, *_), last = totals(self.dice), self.rows, self.rows[-1]
        for row in self.rows:
            if row.low > row.high:
                raise Refusal(f"The numbers of {row} run backwards.")
            if len(row.cells) != len(self.columns):
                raise Refusal(f"There are {len(self.columns)} columns, but {len(row.cells)} cells in {row}.")
        if first.low > shown[0]:
            raise Refusal(f"Nothing is listed for {shown[0]} on {self.dice}: the table starts at {first}.")
        for before, row in pairwise(self.rows):
            if row.low <= before.high:
                raise Refusal(f"{row.low} is listed twice: in {before} and in {row}.")
            place = bisect_right(shown, before.high)
            if place < len(shown) and shown[place] < row.low:
                raise Refusal(f"Nothing is listed for {shown[place]}: {before} is followed by {row}.")
        if last.high < shown[-1]:
            missing = shown[bisect_right(shown, last.high)]
            raise Refusal(f"Nothing is listed for {missing} on {self.dice}: the table ends at {last}.")
        return self

    @classmethod
    def listing(cls, name: str, entries: Sequence[Sequence[str]], columns: Sequence[str] = ("Result",)) -> Self:
        """A list with no numbers is rolled on a die with that many sides."""
        size = len(entries)
        rows = tuple(Row(place, place, tuple(cells)) for place, cells in enumerate(entries, 1))
        return cls(
            name=name, dice=f"1 to {size}" if size in (66, 666) else f"d{size}", columns=tuple(columns), rows=rows
        )

    def roll(self, dice: Dice) -> int:
        return roll(_roll_of(self.dice), dice).total

    def row_for(self, total: int) -> Row:
        """Held within the table's ends. A modified d66 that falls between two rows reads the lower."""
        return self.rows[max(0, bisect_right(self.rows, total, key=lambda row: row.low) - 1)]

    def within_reach(self, modifier: int) -> list[Row]:
        shown = totals(self.dice)
        low, high = self.row_for(shown[0] + modifier), self.row_for(shown[-1] + modifier)
        if isinstance(shown, range):
            return [row for row in self.rows if low.low <= row.low <= high.low]
        return list(dict.fromkeys(self.row_for(total + modifier) for total in shown))
