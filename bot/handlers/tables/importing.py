"""`/table import`: one table or many, in one step that `/undo` takes back."""

from collections.abc import Sequence
from typing import ClassVar

from pydantic import Field

from bot.handlers.characters.importing import Pasted
from bot.handlers.request import StoreRequest, require_gm
from bot.handlers.tables.using import LeaveDice, ListTables, RollOnTable
from bot.store.rows import TableRow
from bot.store.schema import roll_tables
from bot.store.tables import catalogue, library_of, library_size, size_of, table_row
from bot.store.unit_of_work import UnitOfWork
from rules.core.refusal import Refusal
from rules.core.report import Audience, Form, Offer, Report, Section
from rules.core.text import clip, code, counted, listed, one_line
from rules.tables.bundles import LARGEST_BUNDLE, Bundle, Prepared
from rules.tables.drawing import Reference
from rules.tables.library import LARGEST_LIBRARY, LIBRARY_FULL, MOST_OWN_TABLES
from rules.words.names import squashed

MOST_NAMED = 8
MOST_LINKS = 300  # that are checked for tables still to import


class ImportTable(Pasted, stored="ImportTable"):
    seats: ClassVar[bool] = False
    form: ClassVar[Form] = Form("Import a table", "Paste it, as it comes", "1-2 Rats\n3-6 Bats", long=True)
    name: str
    dice: str = ""
    bundle: Bundle | None = Field(default=None, exclude=True)  # a file is read beforehand, in a worker

    def _pasted(self) -> Bundle:
        from rules.tables.bundling import read_text  # the bot's own process seldom needs the readers

        return read_text(self.text or "", one_line(self.name), self.dice)

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "change the tables")
        if self.text is None and self.bundle is None:
            return self.asking()
        bundle = self.bundle or self._pasted()
        if bundle.question:
            ways = [Offer(table.label, KeepTable(table=table), group="reading") for table in bundle.tables]
            raise Refusal(bundle.question, ways)
        if not bundle.tables:
            raise Refusal("\n".join(["Nothing was imported.", *_causes(bundle.left)]))
        if len(bundle.tables) == 1 and not bundle.left:
            return KeepTable(table=bundle.tables[0]).run(unit)
        lines = _store(unit, bundle.tables)
        names = clip(", ".join(f"{table.name} ({table.dice})" for table in bundle.tables), 1200)
        sections = [Section("Read", [names]), Section(f"Left out: {len(bundle.left)}", _causes(bundle.left))]
        report = Report(counted(len(bundle.tables), "table"), lines, "Imported", sections=sections)
        report.audience, report.offers = Audience.PRIVATE, [Offer("All tables", ListTables(), once=False)]
        return report


class KeepTable(StoreRequest, stored="KeepTable"):
    seats: ClassVar[bool] = False
    table: Prepared = Field(repr=False)

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "change the tables")
        table = self.table
        report = Report(table.name, [*table.lines, *_store(unit, [table])], "Imported", audience=Audience.PRIVATE)
        report.sections = [Section("As understood", table.sample)]
        report.offers = [Offer("Roll it", RollOnTable(table=table.name), once=False)]
        if table.has_dice:
            report.lines.append("The dice in its rows will be rolled, and shown beside their results.")
            report.offers.append(LeaveDice(table=table.name).offer())
        return report


def _causes(left: Sequence[str]) -> list[str]:
    more = [f"And {len(left) - MOST_NAMED} more."] if left[MOST_NAMED:] else []
    return [clip(one_line(cause), 300) for cause in left[:MOST_NAMED]] + more


def _some(names: Sequence[str]) -> str:
    more = [f"{len(names) - MOST_NAMED} more"] if names[MOST_NAMED:] else []
    return listed([*(clip(name, 80) for name in names[:MOST_NAMED]), *more], "and")


def _store(unit: UnitOfWork, tables: Sequence[Prepared]) -> list[str]:
    """Says what they replace, and what they still need."""
    known = {squashed(name): key for name, key in catalogue(unit).items()}
    built_in = set(map(squashed, library_of(unit).built_in))
    names = {squashed(table.name): table for table in tables}
    replaced = [known[name] for name in names if name in known]
    if len(names) > len(replaced) and len(known.keys() | names) > MOST_OWN_TABLES:
        raise Refusal(LIBRARY_FULL)
    if library_size(unit, replaced) + sum(len(table.body) for table in tables) > LARGEST_LIBRARY:
        raise Refusal(f"A campaign's tables take at most {LARGEST_LIBRARY // 2**20} MB in all. Delete one first.")
    if replaced[1:] and size_of(unit, replaced) > LARGEST_BUNDLE:
        raise Refusal(f"One import replaces at most {LARGEST_BUNDLE // 2**20} MB of tables. Send it in parts.")
    unit.fetch_together(roll_tables, replaced)
    for name, table in names.items():
        if name in known:
            unit.changes.update(roll_tables, table_row(unit, known[name]), name=table.name, body=table.body)
        else:
            row = TableRow(id=unit.new_id(), scope=unit.scope, name=table.name, body=table.body, shared=False)
            unit.insert(roll_tables, row)
    lines = []
    if again := [table.name for name, table in names.items() if name in known]:
        lines.append(f"This replaces {_some(again)}. {code('/undo')} brings back what was there.")
    if standing_in := [table.name for name, table in names.items() if name in built_in]:
        lines.append(f"This takes the place of the built-in {_some(standing_in)} here, inside generators too.")
    present = {*known, *built_in, *names}
    links = list(dict.fromkeys(text for table in tables for text in table.links if "{" not in text))[:MOST_LINKS]
    wanted = [Reference.read(text).table for text in links if squashed(text) not in present]
    if missing := [name for name in dict.fromkeys(wanted) if squashed(name) not in present]:
        lines.append(f"Still to import: {_some(missing)}.")
    return lines
