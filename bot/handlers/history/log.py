"""`/log`, and the filters that it shares with `/journal`."""

import re
from typing import Self

from bot.handlers.request import StoreRequest
from bot.store import journal, ledger
from bot.store.people import name_of
from bot.store.rows import LedgerRow
from bot.store.unit_of_work import UnitOfWork
from rules.core.refusal import Refusal
from rules.core.report import Audience, Menu, Offer, Option, Report
from rules.core.text import TYPED_MENTION, bold, clip, code, mention, one_line, quoted, struck, unmarked, unstressed
from rules.engine.visibility import may_read
from rules.words.searching import require_few

PAGE = 10
LONGEST_DETAIL = 80
_VEILED = {Audience.SECRET: "A secret roll", Audience.BLIND: "A blind roll", Audience.PRIVATE: "Something private"}


def told(unit: UnitOfWork, entry: LedgerRow, *, publicly: bool = False) -> str:
    """An entry, as far as this caller, or the whole table, may know it."""
    audience = Audience(entry["audience"])
    own = entry["actor"] == unit.caller.user
    if may_read(audience, gm=unit.gm and not publicly, own=own and not publicly):
        return str(entry["summary"])
    return _VEILED[audience]


def _detail(unit: UnitOfWork, entry: LedgerRow) -> str:
    return unstressed(told(unit, entry).partition("\n")[2]).replace("\n", " ")


def log_line(unit: UnitOfWork, entry: LedgerRow) -> str:
    heading = unmarked(told(unit, entry).partition("\n")[0])
    if entry["undone"]:
        return f"{struck(heading)} (undone)"
    detail = _detail(unit, entry)
    if len(detail) > LONGEST_DETAIL:  # at a space, so that no number or mention is cut in two
        detail = f"{detail[:LONGEST_DETAIL].rpartition(' ')[0].rstrip(' ·,') or clip(detail, LONGEST_DETAIL)[:-1]}…"
    hidden = f", {entry['audience']}" if detail and entry["audience"] != Audience.TABLE else ""
    who = one_line(entry["actor_name"] or "") or mention(entry["actor"])
    return f"{bold(heading)} ({who}{hidden}) {detail}".strip()


class Search(StoreRequest):
    words: str = ""
    person: str = ""
    session: int | None = None
    page: int | None = None

    def wanted(self, unit: UnitOfWork) -> tuple[str, int | None]:
        """The words and the session. Entries hold the names of those who made them, so a person is a word too."""
        words, session = one_line(self.words), self.session
        if session is None and (found := re.fullmatch(r"session ([0-9]{1,6})", words, re.IGNORECASE)):
            words, session = "", int(found[1])
        typed = TYPED_MENTION.sub(lambda found: name_of(unit, int(found[2])) or found[2], f"{words} {self.person}")
        return require_few(one_line(typed)), session

    def title(self, name: str, typed: str, session: int | None) -> str:
        return " · ".join(
            filter(None, (name, typed and quoted(typed), "" if session is None else f"Session {session}"))
        )

    def turns(self, *, more: bool) -> list[Offer]:
        page = self.page or 0
        ways = (("Earlier", page + 1, more), ("Later", page - 1, page > 0))
        return [Offer(label, self.model_copy(update={"page": to}), once=False) for label, to, there in ways if there]


class ShowLog(Search, stored="ShowLog"):
    before: int | None = None  # an entry's id: one search reads only so many, and the next goes on from there

    def run(self, unit: UnitOfWork) -> Report:
        typed, session = self.wanted(unit)
        since, before = self._span(unit, session)
        before = self.before or before
        entries = ledger.search(unit, typed.split(), PAGE + 1, (self.page or 0) * PAGE, since=since, before=before)
        lines = [log_line(unit, entry) for entry in reversed(entries[:PAGE])]
        report = Report(self.title("The log", typed, session), lines, audience=Audience.PRIVATE)
        report.in_place = self.page is not None
        cut_short = (entry for entry in entries[:PAGE] if len(_detail(unit, entry)) > LONGEST_DETAIL)
        headings = {entry["interaction"]: unmarked(told(unit, entry)).partition("\n")[0] for entry in cut_short}
        if long := [Option(heading, value=str(key)) for key, heading in headings.items()]:
            report.offers.append(Offer("Read one whole", ShowEntry(), Menu(long), once=False))
        further = None if entries[PAGE:] else ledger.end_of_reach(unit, since, before)
        if further:
            report.offers.append(Offer("Earlier", self.model_copy(update={"before": further, "page": 0}), once=False))
        report.offers += self.turns(more=len(entries) > PAGE)
        if not lines:
            lack = f"Nothing in these {ledger.UNDO_REACH:,} entries fits." if further else "Nothing in the log fits."
            filtered = typed or session is not None or self.page is not None
            report.lines = [lack if filtered else f"Nothing has happened yet. Try {code('/roll 2d6')}."]
        elif not typed and session is None:
            report.footer = "Narrow it: /log dodge, person: or session:"
        return report

    def _span(self, unit: UnitOfWork, session: int | None) -> tuple[int, int | None]:
        """Ids. A session lasts until the next begins."""
        if session is None:
            return 0, None
        began, next_began = journal.session_began(unit, session), journal.session_began(unit, session + 1)
        if session and not began:
            raise Refusal(f"The journal does not have the start of session {session}. Try {code('/log')} alone.")
        return (began and ledger.first_since(unit, began)) or 0, next_began and ledger.first_since(unit, next_began)


class ShowEntry(StoreRequest, stored="ShowEntry"):
    interaction: int = 0

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"interaction": int(values[0])}) if values else self

    def run(self, unit: UnitOfWork) -> Report:
        if not (entry := ledger.of_interaction(unit, self.interaction)):
            raise Refusal("That is no longer in the log.")
        heading, _, detail = told(unit, entry).partition("\n")
        return Report(unmarked(heading), detail.split(" · "), audience=Audience.PRIVATE)
