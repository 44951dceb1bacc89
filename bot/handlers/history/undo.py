"""`/undo`, and the Redo under it. Each needs the rights that the act would need now."""

from dataclasses import replace
from typing import ClassVar

from bot.handlers.characters.seating import free_name
from bot.handlers.history.log import told
from bot.handlers.presses import Press
from bot.handlers.request import StoreRequest, require_gm
from bot.store import ledger, offers, schema
from bot.store.cast import seated_elsewhere
from bot.store.reverting import Key, Reversal
from bot.store.rows import LedgerRow
from bot.store.schema import characters, journal, roll_tables
from bot.store.tables import catalogue
from bot.store.unit_of_work import UnitOfWork
from rules.contract.scene import LARGEST_CAST
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Report
from rules.core.text import GM, channel_link, code, mention, struck, unstressed
from rules.tables.library import LIBRARY_FULL, MOST_OWN_TABLES

MOST_ANSWERS = 50


def _heading(unit: UnitOfWork, entry: LedgerRow) -> str:
    return unstressed(told(unit, entry, publicly=bool(unit.caller.guild)).partition("\n")[0])


def _audience(entries: list[LedgerRow]) -> Audience:
    """The table is not told that there was a secret note."""
    notes = (any(change.table == journal.name for change in ledger.changes_of(entry)) for entry in entries)
    secret = all(entry["audience"] == Audience.PRIVATE for entry in entries) and any(notes)
    return Audience.PRIVATE if secret else Audience.TABLE


def _needs_gm(unit: UnitOfWork, entry: LedgerRow) -> bool:
    """An entry from before that was recorded is judged by what it changed."""
    if entry["actor"] != unit.caller.user or entry["as_gm"] is not None:
        return bool(entry["actor"] != unit.caller.user or entry["as_gm"])
    changes = [change for change in ledger.changes_of(entry) if change.table not in ("offers", "papers")]
    own = (change.table == characters.name and unit.row(characters, change.id) for change in changes)
    return not all(row and row["player"] == unit.caller.user for row in own)


def _require_at_this_table(unit: UnitOfWork, entry: LedgerRow) -> None:
    for change in ledger.changes_of(entry):
        row = unit.row(characters, change.id) if change.table == characters.name else None
        if row and row["campaign"] and not unit.campaign:
            raise seated_elsewhere(row["name"])


def _write(unit: UnitOfWork, reversal: Reversal) -> None:
    """What has come meanwhile may have taken a name, or the last place."""
    cast, tables = len(unit.roster()), len(catalogue(unit, shared=False))
    reversal.write()
    roster = unit.roster()
    for row in (row for row in roster if (characters.name, row["id"]) in reversal.rows):
        if free_name(row["name"], (other for other in roster if other is not row)) != row["name"]:
            raise Refusal(f"That cannot be done while someone else here is called {row['name']}. Rename them first.")
    if len(roster) > max(cast, LARGEST_CAST):
        raise Refusal(f"A campaign holds at most {LARGEST_CAST} characters. Make room with {code('/npc remove')}.")
    restored = sum(change.table == roll_tables.name and change.before is None for change in unit.changes.undoable)
    if restored and tables + restored > MOST_OWN_TABLES:
        raise Refusal(LIBRARY_FULL)


class Undo(StoreRequest, stored="Undo"):
    seats: ClassVar[bool] = False
    undoable: ClassVar[bool] = False
    entry: int | None = None  # one that is in the way, from any channel

    def run(self, unit: UnitOfWork) -> Report:
        entries, reversal, done = self._meant(unit), Reversal(unit), list[LedgerRow]()
        report = Report("Undone", [f"{mention(unit.caller.user)} takes back:"], audience=_audience(entries))
        publicly = bool(unit.caller.guild) and report.audience is Audience.TABLE
        for entry in entries:
            if changed := reversal.changed_since(changes := ledger.changes_of(entry)):
                if not done:
                    return self._blocked(unit, entry, changed)
                # The GM must be able to work back through two exchanges that overlap.
                report.lines.append(f"The rest of the exchange stands for now: {code('/undo')} again goes further.")
                break
            reversal.revert(changes)
            done.append(entry)
            heading, _, detail = told(unit, entry, publicly=publicly).partition("\n")
            report.lines += [struck(unstressed(text)) for text in (heading, "" if entries[1:] else detail) if text]
        _write(unit, reversal)
        for entry in done:
            ledger.strike(unit, entry)
            offers.withdraw(unit, entry["interaction"])
        report.offers = [Offer("Redo", Redo(undo=unit.caller.interaction)), *_offered_again(unit)]
        return report

    def _meant(self, unit: UnitOfWork) -> list[LedgerRow]:
        """For the GM, this channel's last exchange. For a player, their own last step."""
        if self.entry:
            require_gm(unit, "undo that")
        entry = ledger.last_undoable(unit, self.entry)
        if not entry:
            raise Refusal(f"There is nothing {'' if unit.gm else 'of yours '}to undo here. See {code('/log')}.")
        _require_at_this_table(unit, entry)
        exchange = ledger.exchange_of(unit, entry, MOST_ANSWERS)
        if unit.gm:
            return exchange
        if _needs_gm(unit, entry):
            raise Refusal(f"It takes a {GM} to undo that: you did it as a {GM}, or others have acted on it.")
        if (answer := exchange[0])["id"] > entry["id"]:
            raise Refusal(f"{mention(answer['actor'])} has answered that since, so only the {GM} can undo it.")
        return [entry]

    def _blocked(self, unit: UnitOfWork, entry: LedgerRow, changed: Key) -> Report:
        if not (later := ledger.in_the_way(unit, entry, changed[1])):
            ledger.give_up(unit, entry)
            why = f"{_heading(unit, entry)} can no longer be undone: what it changed has since been changed for good."
            return Report(
                "Left as it is", [why, f"{code('/undo')} again goes further back."], audience=_audience([entry])
            )
        channel = later["channel"] or unit.caller.channel
        what = f"{told(unit, later).partition(chr(10))[0]}, by {mention(later['actor'])}"
        what += f" in {channel_link(channel)}" if channel != unit.caller.channel else ""
        ways = [Offer("Undo that first", Undo(entry=later["id"]))] if unit.gm else []
        raise Refusal(f"That cannot be undone, because of what came after: {what}. The {GM} can undo that first.", ways)


def _offered_again(unit: UnitOfWork) -> list[Offer]:
    """A button that was used has left its message, so it comes back under this one, unless that tells a secret."""
    return [
        replace(
            held.offer,
            request=Press(reply=held.row["id"], place=held.place),
            coin="",
            group=f"{held.row['id']} {held.offer.group or held.place}",
        )
        for held in offers.reopened(unit)
        if (entry := ledger.of_interaction(unit, held.row["id"])) and entry["audience"] == Audience.TABLE
        if held.offer.shown and not held.offer.form and not isinstance(held.offer.request, Press)
    ]


class Redo(StoreRequest, stored="Redo"):
    seats: ClassVar[bool] = False
    undoable: ClassVar[bool] = False
    undo: int  # its interaction

    def run(self, unit: UnitOfWork) -> Report:
        undo, reversal = ledger.of_interaction(unit, self.undo), Reversal(unit)
        if undo and _needs_gm(unit, undo):
            require_gm(unit, f"redo what another has undone, or what was undone as a {GM}")
        changes = ledger.changes_of(undo) if undo else []
        if not (undo and changes) or reversal.changed_since(changes):
            raise Refusal("That cannot be redone while what came after it stands. Redo or undo the later step first.")
        _require_at_this_table(unit, undo)
        reversal.revert(changes)
        _write(unit, reversal)
        ledger.strike(unit, undo)
        entries = (unit.row(schema.ledger, key) for table, key in reversal.rows if table == schema.ledger.name)
        again = [_heading(unit, entry) for entry in entries if entry]
        lines = [f"{mention(unit.caller.user)} puts back:", *reversed(again)]
        return Report("Redone", lines, offers=_offered_again(unit), audience=_audience([undo]))
