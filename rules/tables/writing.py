"""A table as a CSV file that a spreadsheet leaves alone, and that reads back as the same table.

The numbers are in two columns, since 1-3 would become a date. A cell that would become a formula, a number or a
date has an apostrophe put before it.
"""

import csv
import io
import re

from rules.tables.table import RollTable

QUOTE = "'"
FROM = re.compile(r"from \((.+)\)", re.IGNORECASE | re.DOTALL)  # the first heading, which holds the dice

_WORD = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?|[ap]m?|e|t"
)
_FORMULA = re.compile(r"[=+\-@＝＋－＠]|(?:true|false)$|#[A-Z/0]+[!?]?$", re.IGNORECASE)
_VALUE = re.compile(rf"(?=\D*\d)(?:[\d\s.,:/%()$£€+-]|{_WORD})++", re.IGNORECASE)
_PLAIN_DICE = re.compile(r"(?:(?!1d)\d*d[1-9]\d*|1 to 666?)(?:[+-]\d+)?")


def to_csv(table: RollTable) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    dice = table.dice if _PLAIN_DICE.fullmatch(table.dice) else QUOTE + table.dice
    writer.writerow([f"From ({dice})", "To", *(_guarded(name) or QUOTE for name in table.columns)])
    writer.writerows([row.low, row.high, *map(_guarded, row.cells)] for row in table.rows)
    return out.getvalue().encode("utf-8-sig")


def tidy(cell: str) -> str:
    """What becomes of a cell that is not guarded."""
    return cell.strip().replace("\r\n", "\n").replace("\r", "\n")


def _needs_guard(cell: str) -> bool:
    bare = cell.lstrip(QUOTE)
    return bool(cell) and (not bare or tidy(bare) != bare or bool(_FORMULA.match(bare) or _VALUE.fullmatch(bare)))


def _guarded(cell: str) -> str:
    return QUOTE + cell if _needs_guard(cell) else cell


def unguarded(cell: str) -> str:
    """The apostrophe of 'Tis is the word's own."""
    return cell[1:] if cell == QUOTE or (cell.startswith(QUOTE) and _needs_guard(cell[1:])) else tidy(cell)
