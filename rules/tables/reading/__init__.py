"""Reading a table as people have it."""

import re

from pydantic import BaseModel

from rules.refusal import Refusal
from rules.tables.table import LONGEST_CELL, MOST_ROWS, RollTable, Row
from rules.text import keyboard, quoted

_ROW = re.compile(r"(\d{1,6})(?: ?- ?(\d{1,6}))?[.):;,]? ?(.+)")


class Understood(BaseModel):
    table: RollTable
    notes: list[str]


def read_table(text: str, name: str, dice: str = "") -> Understood:
    lines = [line.strip() for line in keyboard(text).splitlines() if line.strip()]
    if not 0 < len(lines) <= MOST_ROWS or max(map(len, lines)) > LONGEST_CELL:
        raise Refusal(f"A table takes 1 to {MOST_ROWS:,} rows of up to {LONGEST_CELL:,} characters.")
    rows: list[Row] = []
    notes = []
    for line in lines:
        if found := _ROW.fullmatch(line):
            rows.append(Row(int(found[1]) or 100, int(found[2] or found[1]) or 100, (found[3].strip('"'),)))
        elif rows:
            rows[-1] = rows[-1]._replace(cells=(f"{rows[-1].cells[0]} {line}",))
        else:
            notes.append(f"Set aside {quoted(line)}.")
    if not rows:
        return Understood(table=RollTable.listing(name, [[line] for line in lines]), notes=[])
    rows.sort()
    return Understood(table=RollTable(name=name, dice=dice or f"d{rows[-1].high}", rows=tuple(rows)), notes=notes)
