"""Rolling on, reading and keeping tables."""

from typing import ClassVar

from bot.handlers.characters.importing import file_name
from bot.handlers.request import StoreRequest, require_gm, require_server
from bot.store.schema import roll_tables
from bot.store.tables import catalogue, library_of, sharing_of, table_row
from bot.store.unit_of_work import UnitOfWork
from rules.core.refusal import Refusal
from rules.core.report import Audience, File, Offer, Report, Section
from rules.core.text import GM, bold, clip, code, listed
from rules.games.registry import GAMES
from rules.tables.drawing import Draw, has_dice, with_dice_unrolled
from rules.tables.showing import about, pages
from rules.tables.table import LONGEST_CELL, RollTable, Row
from rules.tables.writing import to_csv
from rules.words.names import match, require, squashed

NAMES_A_PAGE = 45


def _pager(request: "ShowTable | ListTables", count: int) -> list[Offer]:
    page = request.page or 0
    ways = {"Previous": page - 1, "Next": page + 1}
    return [
        Offer(way, request.model_copy(update={"page": to}), once=False) for way, to in ways.items() if 0 <= to < count
    ]


def _readable(unit: UnitOfWork, typed: str) -> RollTable:
    """Anyone may roll on the GM's tables, but their rows may hold the plot."""
    table = library_of(unit).find(typed)
    if not unit.gm and (key := catalogue(unit).get(table.name)) and not sharing_of(unit, key)["shared"]:
        ways = f"Roll on it with {code(f'/table roll {table.name}')}, or ask for {code(f'/table share {table.name}')}"
        raise Refusal(f"Only the {GM} can read the rows of {table.name}. {ways}.")
    return table


class RollOnTable(StoreRequest, stored="RollOnTable"):
    table: str
    column: str = ""
    times: int = 1
    modifier: int = 0
    repeats: bool = True
    secret: bool = False

    def run(self, unit: UnitOfWork) -> Report:
        require_server(unit)
        library = library_of(unit)
        table = library.find(self.table)
        column = require(self.column, table.columns, f"column of {table.name}") if self.column else ""
        defaults = GAMES[unit.campaign["game"]].tables.defaults if unit.campaign else {}
        draw, drawn = Draw(library, unit.dice, defaults), None if self.repeats else set[Row]()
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


class LeaveDice(StoreRequest, stored="LeaveDice"):
    seats: ClassVar[bool] = False
    table: str

    def offer(self) -> Offer:
        return Offer("Leave its dice unrolled", self)

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "change the tables")
        if not (key := catalogue(unit).get(self.table)):
            raise Refusal(f"{self.table} is no longer one of this campaign's tables.")
        old = library_of(unit).find(self.table)
        rows = tuple(row._replace(cells=tuple(map(with_dice_unrolled, row.cells))) for row in old.rows)
        if long := next((row for row in rows if max(map(len, row.cells)) > LONGEST_CELL), None):
            raise Refusal(f"That would take {long} past {LONGEST_CELL:,} characters. Shorten it, and import it again.")
        body = old.model_copy(update={"rows": rows}).model_dump_json()
        unit.changes.update(roll_tables, table_row(unit, key), body=body)
        line = f"The dice in its rows now come up as written. {code('/undo')} has them rolled again."
        return Report(old.name, [line], audience=Audience.PRIVATE)


class ListTables(StoreRequest, stored="ListTables"):
    page: int | None = None

    def run(self, unit: UnitOfWork) -> Report:
        require_server(unit)
        library = library_of(unit)
        names = [
            *(("This campaign's", name) for name in sorted(library.own)),
            *(("Built in", name) for name in sorted(library.built_in)),
        ]
        shown = names[(self.page or 0) * NAMES_A_PAGE :][:NAMES_A_PAGE]
        sections = [Section(kind, [", ".join(name for of, name in shown if of == kind)]) for kind in dict(shown)]
        lines = [] if names else [f"None yet. The {GM} can paste one with {code('/table import')}."]
        report = Report("Tables", lines, sections=sections, audience=Audience.PRIVATE, in_place=self.page is not None)
        report.offers = _pager(self, -(-len(names) // NAMES_A_PAGE))
        return report


class ShowTable(StoreRequest, stored="ShowTable"):
    table: str
    page: int | None = None

    def run(self, unit: UnitOfWork) -> Report:
        require_server(unit)
        table = _readable(unit, self.table)
        paged = pages(table)
        rows = paged[min(self.page or 0, len(paged) - 1)]
        report = Report(table.name, [about(table)], sections=[Section("Rows", rows)], audience=Audience.PRIVATE)
        report.in_place = self.page is not None
        report.offers = [
            *_pager(self, len(paged)),
            Offer("Roll it", RollOnTable(table=table.name), once=False),
        ]
        if unit.gm and any(map(has_dice, rows)) and table.name in catalogue(unit):
            report.offers.append(LeaveDice(table=table.name).offer())
        return report


class ExportTable(StoreRequest, stored="ExportTable"):
    table: str

    def run(self, unit: UnitOfWork) -> Report:
        require_server(unit)
        table = _readable(unit, self.table)
        line = f"Change it in a spreadsheet, and bring it back with {code('/table import')}."
        return Report(
            table.name, [line], file=File(file_name(table.name, "csv"), to_csv(table)), audience=Audience.PRIVATE
        )


class ShareTable(StoreRequest, stored="ShareTable"):
    seats: ClassVar[bool] = False
    table: str
    on: bool = True

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "share a table")
        known = catalogue(unit)
        names = (
            list(known) if squashed(self.table) == "all" else [require(self.table, known, "table of this campaign's")]
        )
        for name in names:
            unit.changes.update(roll_tables, sharing_of(unit, known[name]), shared=self.on)
        line = f"Players can {'now' if self.on else 'no longer'} read {clip(listed(names, 'and'), 300)}."
        return Report("Shared" if self.on else "No longer shared", [line], audience=Audience.PRIVATE)


class DeleteTable(StoreRequest, stored="DeleteTable"):
    seats: ClassVar[bool] = False
    table: str

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "change the tables")
        known = catalogue(unit)
        if not (name := match(self.table, known)):
            raise Refusal(
                f"{library_of(unit).find(self.table).name} is built in. To replace it, import one of that name."
            )
        unit.delete(roll_tables, table_row(unit, known[name]))
        return Report("Deleted", [f"{bold(name)}. {code('/undo')} brings it back."], audience=Audience.PRIVATE)
