"""A row's numbers and a header's dice, in all the ways that books write them."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from rules.core.refusal import Refusal
from rules.core.text import keyboard
from rules.tables.table import show_span, totals

_WHOLE = r"\d{1,12}(?:\.0{1,2}(?!\d))?"
_SIGNED = rf"[-+]?{_WHOLE}"
SPAN = (
    rf"(?:(?P<under><=?|≤|up to |under |below |less than ) ?(?P<top>{_SIGNED})"
    rf"|(?P<over>>=?|≥|over |above |more than ) ?(?P<bottom>{_SIGNED})"
    rf"|(?P<low>{_SIGNED})(?:"
    rf"(?: {{0,2}}(?:--?|~|\.\.\.?|…|to|through) {{0,2}})(?P<high>{_SIGNED})(?![\w%])"
    r"|(?P<others>(?:(?:, ?| or | and | ?& ?)\d{1,4}(?!\w)){1,20})"
    r"|(?P<up>\+| \+(?!\w)| (?:or|and|&) (?:more|higher|above|over|up|greater|better)\b)"
    r"|(?P<down>-$| (?:or|and|&) (?:less|lower|below|under|fewer)\b)"
    r")?)"
)
_CELL = re.compile(rf"[(\[#]?{SPAN}[.):\]%]?", re.IGNORECASE)
DICE = r"(?<![\w.])\d{0,3}d(?:\d{1,7}|%|f)(?: ?[+-] ?(?:\d{0,3}d\d{1,7}|\d{1,4}))*(?![\w%])"
_DICE = re.compile(DICE, re.IGNORECASE)
USUAL_SIDES = (3, 4, 6, 8, 10, 12, 20, 100)


class Span(NamedTuple):
    low: int
    high: int
    or_less: bool = False
    or_more: bool = False

    def __str__(self) -> str:
        return show_span(self.low, self.high)

    def follows(self, before: "Span") -> bool:
        """On d66 and d666, 21 follows 16 and 211 follows 166. A last row of 0 is the 10 on a d10."""
        step = self.low - before.high
        if step == 5:
            return 10 < before.high < 666 and before.high % 10 == 6
        return step == 1 or (step == 45 and before.high % 100 == 66) or (self.high == 0 and before.high in (9, 99))


def tiles(spans: Iterable[Span]) -> bool:
    """Whether, once sorted, they leave no gap and never overlap."""
    return all(span.follows(before) for before, span in pairwise(sorted(spans)))


def _whole(text: str) -> int:
    return int(text.partition(".")[0])


def between(low: str, high: str) -> Span:
    """Zeros at the top of a range, or 00 alone, are the die's highest face."""
    first, last = _whole(low), _whole(high)
    if last == 0 and first > 0:
        return Span(first, 10 ** max(len(str(first)), len(high.partition(".")[0])))
    if low == high and low in ("00", "000"):
        return Span(10 ** len(low), 10 ** len(low))
    return Span(first, last)


def span_in(found: re.Match[str]) -> Span | None:
    """For a match of SPAN. None for a list of numbers that are no run."""
    if sign := found["under"]:
        top = _whole(found["top"]) - (sign.lower() not in ("<=", "≤", "up to "))
        return Span(top, top, or_less=True)
    if sign := found["over"]:
        bottom = _whole(found["bottom"]) + (sign not in (">=", "≥"))
        return Span(bottom, bottom, or_more=True)
    low = found["low"]
    if others := found["others"]:
        run = [between(number, number) for number in (low, *re.findall(r"\d+", others))]
        if all(span.follows(before) for before, span in pairwise(run)):
            return between(low, str(run[-1].high))
        return between(whole := low + others[1:], whole) if re.fullmatch(r"\d,\d{3}", low + others) else None
    span = between(low, found["high"] or low)
    return Span(span.low, span.high, bool(found["down"]), bool(found["up"]))


def span_of(cell: str) -> Span | None:
    """For a cell that holds numbers and nothing else."""
    found = len(cell) < 80 and _CELL.fullmatch(keyboard(cell).strip())
    return span_in(found) if found else None


def usual(dice: str) -> str:
    """One spelling for each plain sum of dice. Anything else is left as it is."""
    text = keyboard(dice).strip().lower()
    if not _DICE.fullmatch(text):
        return text if re.fullmatch(r"1 to 666?", text) else dice.strip()
    return re.sub(r"(?<!\d)1d", "d", re.sub(r"d(?:%|00(?!\d))", "d100", text.replace(" ", ""))).replace("f", "F")


def typed_dice(dice: str) -> str:
    """Refused unless a table can be rolled with them."""
    if dice := usual(dice):
        totals(dice)
    return dice


def dice_in(text: str) -> list[str]:
    return [usual(dice) for dice in _DICE.findall(keyboard(text[:400]))]


def results_of(dice: str) -> int:
    try:
        return len(totals(dice))
    except Refusal:  # it only looked like dice
        return 0


def plain_die(sides: int) -> str:
    return f"1 to {sides}" if sides in (66, 666) else f"d{sides}"
