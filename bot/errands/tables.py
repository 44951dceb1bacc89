"""`/table`: rolling on, reading and keeping tables. All of it works before a game is picked."""

from typing import ClassVar

from pydantic import Field

from bot.errands.errand import Errand, require_gm, require_server
from bot.errands.importing import Pasted, file_name
from bot.store.schema import roll_tables
from bot.store.shelves import catalogue, shelf_of, shelf_size, table_row
from bot.store.visit import Visit
from rules.names import match, require, squashed
from rules.refusal import Refusal
from rules.registry import GAMES
from rules.report import Audience, File, Form, Offer, Report, Section
from rules.tables.drawing import Draw, Reference, references
from rules.tables.reading import Understood, read_table
from rules.tables.shelf import LARGEST_SHELF, MOST_OWN_TABLES
from rules.tables.table import RollTable, Row
from rules.tables.writing import to_csv
from rules.text import bold, clip, code, counted, listed, one_line

ROWS_A_PAGE, NAMES_A_PAGE = 20, 45


def _rows(rows: tuple[Row, ...], room: int = 200) -> list[str]:
    return [f"{bold(row.span)} {clip(' · '.join(filter(None, row.cells)), room)}" for row in rows]


def _about(table: RollTable) -> str:
    columns = f" Columns: {', '.join(table.columns)}." if table.columns[1:] else ""
    return f"{counted(len(table.rows), 'row')} on {bold(table.dice)}.{columns}"


def _pager(request: "ShowTable | ListTables", pages: int) -> list[Offer]:
    page = request.page or 0
    ways = {"Previous": page - 1, "Next": page + 1}
    return [
        Offer(way, request.model_copy(update={"page": to}), once=False) for way, to in ways.items() if 0 <= to < pages
    ]


class RollOnTable(Errand):
    table: str
    column: str = ""
    times: int = 1
    modifier: int = 0
    repeats: bool = True
    secret: bool = False

    def run(self, visit: Visit) -> Report:
        require_server(visit)
        shelf = shelf_of(visit)
        table = shelf.find(self.table)
        column = require(self.column, table.columns, f"column of {table.name}") if self.column else ""
        defaults = GAMES[visit.campaign["game"]].almanac.defaults if visit.campaign else {}
        draw, drawn = Draw(shelf, visit.dice, defaults), None if self.repeats else set[Row]()
        report = Report(
            table.name + (f": {column}" if column else ""), audience=Audience.of_roll(secret=self.secret, blind=False)
        )
        room = 4800 // self.times
        for number in range(1, self.times + 1):
            draw.trail, draw.settings = [], {}
            if (text := draw.on(table, column, self.modifier, drawn=drawn)) is None:
                break
            trail = " → ".join([draw.trail[0].removeprefix(f"{table.name} "), *draw.trail[1:]])
            trail = clip(trail, min(900, room // 3))
            lines = [*clip(text or "Nothing", room - len(trail)).splitlines(), trail]
            if self.times == 1:
                report.lines = lines
            else:
                report.sections.append(Section(f"Draw {number}", lines))
        report.lines += draw.stops
        report.offers.append(Offer("Roll again", self.model_copy(update={"table": table.name}), once=False))
        return report


class ImportTable(Pasted):
    seats: ClassVar[bool] = False
    form: ClassVar[Form] = Form("Import a table", "Paste it, as it comes", "1-2 Rats\n3-6 Bats", long=True)
    name: str
    dice: str = ""
    understood: Understood | None = Field(default=None, exclude=True)  # a file is read beforehand, in a worker

    def run(self, visit: Visit) -> Report:
        require_gm(visit, "change the tables")
        if self.text is None and self.understood is None:
            return self.asking()
        understood = self.understood or read_table(self.text or "", one_line(self.name), self.dice)
        table, known, shelf = understood.table, catalogue(visit), shelf_of(visit)
        lines = [_about(table), *understood.notes]
        old = next((key for name, key in known.items() if squashed(name) == squashed(table.name)), None)
        if shelf_size(visit, old) + len(table.model_dump_json()) > LARGEST_SHELF:
            raise Refusal(f"A campaign's tables take at most {LARGEST_SHELF // 2**20} MB in all. Delete one first.")
        if old:
            visit.changes.update(roll_tables, table_row(visit, old), name=table.name, body=table.model_dump_json())
            lines.append(f"It replaces the table of that name. {code('/undo')} brings the old one back.")
        elif len(known) >= MOST_OWN_TABLES:
            raise Refusal(f"A campaign holds {MOST_OWN_TABLES} tables. Make room with {code('/table delete')}.")
        else:
            visit.insert(
                roll_tables,
                {"id": visit.new_id(), "scope": visit.scope, "name": table.name, "body": table.model_dump_json()},
            )
            lines += ["It takes the built-in table's place here, inside generators too."] * bool(shelf.get(table.name))
        present = {squashed(name) for name in (*known, *shelf.built_in, table.name)}
        wanted = list(
            dict.fromkeys(text for row in table.rows for cell in row.cells if "[[" in cell for text in references(cell))
        )
        named = [
            Reference.read(text).table for text in wanted[:50] if squashed(text) not in present and "{" not in text
        ]
        if missing := [name for name in named if squashed(name) not in present]:
            lines.append(f"Still to import: {listed(missing[:8], 'and')}.")
        sample = _rows(table.rows) if len(table.rows) <= 8 else [*_rows(table.rows[:5]), "…", *_rows(table.rows[-2:])]
        report = Report(
            table.name, lines, "Imported", sections=[Section("As understood", sample)], audience=Audience.PRIVATE
        )
        report.offers.append(Offer("Roll it", RollOnTable(table=table.name), once=False))
        return report


class ListTables(Errand):
    page: int | None = None

    def run(self, visit: Visit) -> Report:
        require_server(visit)
        shelf = shelf_of(visit)
        names = [
            *(("This campaign's", name) for name in sorted(shelf.own)),
            *(("Built in", name) for name in sorted(shelf.built_in)),
        ]
        shown = names[(self.page or 0) * NAMES_A_PAGE :][:NAMES_A_PAGE]
        sections = [Section(kind, [", ".join(name for of, name in shown if of == kind)]) for kind in dict(shown)]
        lines = [] if names else [f"None yet. The GM can paste one with {code('/table import')}."]
        report = Report("Tables", lines, sections=sections, audience=Audience.PRIVATE, in_place=self.page is not None)
        report.offers = _pager(self, -(-len(names) // NAMES_A_PAGE))
        return report


class ShowTable(Errand):
    table: str
    page: int | None = None

    def run(self, visit: Visit) -> Report:
        require_server(visit)
        table = shelf_of(visit).find(self.table)
        rows = _rows(table.rows[(self.page or 0) * ROWS_A_PAGE :][:ROWS_A_PAGE])
        report = Report(table.name, [_about(table)], sections=[Section("Rows", rows)], audience=Audience.PRIVATE)
        report.in_place = self.page is not None
        report.offers = [
            *_pager(self, -(-len(table.rows) // ROWS_A_PAGE)),
            Offer("Roll it", RollOnTable(table=table.name), once=False),
        ]
        return report


class ExportTable(Errand):
    table: str

    def run(self, visit: Visit) -> Report:
        require_server(visit)
        table = shelf_of(visit).find(self.table)
        line = f"Change it in a spreadsheet, and bring it back with {code('/table import')}."
        return Report(
            table.name, [line], file=File(file_name(table.name, "csv"), to_csv(table)), audience=Audience.PRIVATE
        )


class DeleteTable(Errand):
    seats: ClassVar[bool] = False
    table: str

    def run(self, visit: Visit) -> Report:
        require_gm(visit, "change the tables")
        known = catalogue(visit)
        if not (name := match(self.table, known)):
            raise Refusal(
                f"{shelf_of(visit).find(self.table).name} is built in. To replace it, import one of that name."
            )
        visit.delete(roll_tables, table_row(visit, known[name]))
        return Report("Deleted", [f"{bold(name)}. {code('/undo')} brings it back."], audience=Audience.PRIVATE)
