"""`/journal`: notes, what is written on sheets, and the latest of the log."""

import re

from sqlalchemy import bindparam, or_, select

from bot.handlers.history.log import Search, ShowLog, log_line
from bot.handlers.journal.chronicle import ExportChronicle
from bot.handlers.journal.notes import ShowNote, WriteNote, gist
from bot.handlers.request import require_campaign
from bot.handlers.scenes import scene_for
from bot.store import journal, ledger
from bot.store.cast import sheet_of
from bot.store.rows import CharacterRow, JournalRow
from bot.store.schema import characters
from bot.store.unit_of_work import UnitOfWork
from rules.contract.game import Scene
from rules.core.report import Audience, Menu, Offer, Option, Report, Section
from rules.core.text import bold, clip, code, quoted
from rules.engine.calendar import show_date
from rules.requests.characters.sheet import STORY, ShowSheet, written_on
from rules.words.searching import holds, patterns

PAGE, SHEETS, LOG_LINES = 6, 4, 3
LOG_REACH = 50  # entries; the button goes further
_MAY_HOLD = (
    select(*characters.c["id", "name", "game", "sheet"])
    .where(characters.c.campaign == bindparam("campaign"))
    .where(or_(characters.c.name.ilike(bindparam("word")), characters.c.sheet.ilike(bindparam("word"))))
    .order_by(characters.c.id.desc())
)


def _excerpt(text: str, typed: str, most: int = 140) -> str:
    """From a little before the longest word that was searched for."""
    text = " ".join(text.split())
    found = re.search(re.escape(max(typed.split(), key=len, default="")), text, re.IGNORECASE)
    start = text.rfind(" ", 0, found.start() - most // 3) + 1 if found and found.end() >= most else 0
    return clip(f"…{text[start:]}" if start else text, most)


def _section(entry: JournalRow, typed: str) -> Section:
    marks = [name for name in ("secret", "pinned") if entry[name]]
    session = [f"Session {entry['session']}"] if entry["session"] and entry["author"] else []
    title = " · ".join([entry["heading"], *session, show_date(entry["moment"]), *marks])
    return Section(title, [_excerpt(entry["text"], typed)])


def _on_sheets(unit: UnitOfWork, scene: Scene, typed: str) -> list[tuple[CharacterRow, str]]:
    """A sheet is its player's and the GM's. Each comes with the passage that fits."""
    rows, wanted = [row for row in unit.at_hand if row["player"] == unit.caller.user], patterns(typed)
    if unit.gm:  # the database can fold the case of plain letters alone
        plain = max(re.findall("[A-Za-z0-9]+", typed), key=len, default="")
        rows = unit.rows(_MAY_HOLD, campaign=unit.scope, word=f"%{plain}%")
    found = []
    for row in rows:
        sheet = sheet_of(row)
        passages = [line for section in written_on(sheet, scene.game.sheets.pages(sheet)) for line in section.lines]
        passages = [*passages, scene.game.sheets.describe(sheet)]
        name = f"{row['name']} {sheet.true_name}"
        fitting = next((passage for passage in passages if holds(f"{name} {passage}", wanted)), None)
        if fitting is not None:
            found.append((row, fitting))
        if len(found) > SHEETS:
            break
    return found


class SearchJournal(Search, stored="SearchJournal"):
    pinned: bool = False

    def run(self, unit: UnitOfWork) -> Report:
        require_campaign(unit)
        scene, page, (typed, session) = scene_for(unit), self.page or 0, self.wanted(unit)
        found = journal.search(
            unit, patterns(typed), PAGE + 1, page * PAGE, session=session, pinned=self.pinned or None
        )
        title = self.title("Open business" if self.pinned else "The journal", typed, session)
        report = Report(title, audience=Audience.PRIVATE, in_place=self.page is not None)
        report.sections = [_section(entry, typed) for entry in found[:PAGE]]
        if entries := [Option(gist(entry, 60), value=entry["id"]) for entry in found[:PAGE]]:
            report.offers.append(Offer("Open an entry", ShowNote(), Menu(entries), once=False))
        if typed and session is None and not (page or self.pinned):
            self._look_elsewhere(unit, scene, typed, report)
        if not report.sections:
            lack = f"I find nothing with {quoted(typed)}." if typed else "There is nothing here yet."
            report.lines = [f"{lack} Write a note with {code('/note We owe the miller 2s')}."]
        report.offers += self.turns(more=len(found) > PAGE)
        if typed or session is not None:
            report.offers.append(Offer("Search the log", ShowLog(words=typed, session=session), once=False))
        elif not self.pinned:
            report.offers += [
                Offer("Write a note", WriteNote(), once=False),
                Offer("Open business", SearchJournal(pinned=True), once=False),
                Offer("Chronicle", ExportChronicle(), once=False),
            ]
        return report

    def _look_elsewhere(self, unit: UnitOfWork, scene: Scene, typed: str, report: Report) -> None:
        if found := _on_sheets(unit, scene, typed):
            lines = [f"{bold(row['name'])}: {_excerpt(passage, typed)}" for row, passage in found[:SHEETS]]
            report.sections.append(Section("On sheets", [*lines, "And more: add a word." if found[SHEETS:] else ""]))
            sheets = Menu([Option(row["name"], value=row["id"]) for row, _ in found[:SHEETS]])
            report.offers.append(Offer("Open a sheet", ShowSheet(page=STORY), sheets, once=False))
        if latest := ledger.search(unit, typed.split(), LOG_LINES, reach=LOG_REACH, notes=False):
            report.sections.append(Section("Lately", [log_line(unit, entry) for entry in latest]))
