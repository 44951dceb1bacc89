"""A table as a file for a spreadsheet."""

import csv
import io

from rules.tables.table import RollTable


def to_csv(table: RollTable) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([f"From ({table.dice})", "To", *table.columns])
    writer.writerows([row.low, row.high, *row.cells] for row in table.rows)
    return out.getvalue().encode("utf-8-sig")
