"""`/note` and `/handout`, and the buttons under a note."""

import base64
from typing import Self

from pydantic import Field

from bot.handlers.request import StoreRequest, require_campaign
from bot.handlers.scenes import scene_for
from bot.store import journal, schema
from bot.store.ledger import JOURNAL
from bot.store.rows import Columns, JournalRow
from bot.store.unit_of_work import UnitOfWork
from rules.contract.game import Scene
from rules.contract.sessions import SESSION, Session
from rules.core.refusal import Refusal
from rules.core.report import Audience, File, Form, Offer, Report, Section
from rules.core.text import GM, clip, code, one_line
from rules.engine.calendar import show_date, today
from rules.requests.campaign.archives import LONGEST_NOTE

MOST_PINNED = 25  # for each writer
_IN_BODY = 1900  # escaping can double it


def stamp(scene: Scene) -> Columns:
    """When and where an entry is written."""
    session = scene.documents.get(SESSION, Session) or Session()
    return {"session": session.number, "moment": today(scene), "place": scene.campaign.place}


def dated(entry: JournalRow) -> str:
    session = f"Session {entry['session']}" if entry["session"] else ""
    return " · ".join(filter(None, (session, show_date(entry["moment"]), entry.get("place"))))


def gist(entry: JournalRow, most: int = 120) -> str:
    return clip(" ".join(entry["text"][: 2 * most].split()), most)


def _written(typed: str) -> str:
    if not one_line(text := typed.replace("\0", "").strip()):
        raise Refusal(f"That note is empty. Try {code('/note We owe the miller 2s')}.")
    if len(text) > LONGEST_NOTE:
        raise Refusal(f"A note takes at most {LONGEST_NOTE:,} characters, not {len(text):,}. Make it two.")
    return text


def _parted(text: str, most: int) -> tuple[str, str]:
    if len(text) <= most:
        return text, ""
    cut = max(text.rfind("\n", most // 2, most), text.rfind(" ", most // 2, most)) + 1 or most
    return text[:cut].rstrip(), text[cut:]


def _shown(entry: JournalRow, title: str) -> Report:
    """A note may be as long as an embed's body before it is escaped, so its end goes in fields."""
    body, rest = _parted(entry["text"], _IN_BODY)
    more = []
    while rest:
        piece, rest = _parted(rest, _IN_BODY // 4)
        more.append(piece)
    report = Report(title, [body], entry["heading"], sections=[Section("\u200b", more)])
    report.audience = journal.audience_of(entry)
    report.footnote(dated(entry), "Open business" if entry["pinned"] else "")
    report.footnote(f"For its writer and the {GM}" if entry["secret"] else "")
    if entry["picture"]:
        report.file = File("handout.webp", base64.b64decode(entry["picture"]))
    return report


def _buttons(entry: JournalRow) -> list[Offer]:
    key, pinned = entry["id"], entry["pinned"]
    return [
        Offer("Unpin" if pinned else "Pin as open business", PinNote(key=key, pinned=not pinned), once=False),
        Offer("Edit", EditNote(key=key), once=False),
        *([Offer("Show the table", RevealNote(key=key), once=False)] if entry["secret"] else []),
        Offer("Delete", DeleteNote(key=key), once=False),
    ]


def _logged(unit: UnitOfWork, entry: JournalRow, title: str) -> Report:
    """Words go in the log under their writer alone, so that they are forgotten with them."""
    own = entry["author"] == unit.caller.user and not entry["speaker"]
    return Report(title, [gist(entry, 60)] if own else [], JOURNAL, audience=journal.audience_of(entry))


def _changed(unit: UnitOfWork, entry: JournalRow, title: str) -> Report:
    report = _shown(entry, title)
    report.offers, report.logged = _buttons(entry), _logged(unit, entry, title)
    return report


def _own(unit: UnitOfWork, key: str, deed: str) -> JournalRow:
    entry = journal.entry_of(unit, key)
    if not (unit.gm or entry["author"] == unit.caller.user):
        raise Refusal(f"Only its writer and the {GM} can {deed} a note. Add your own with {code('/note')}.")
    return entry


def _require_a_pin(unit: UnitOfWork, author: int | None) -> None:
    if len(journal.search(unit, [], MOST_PINNED, pinned=True, author=author)) == MOST_PINNED:
        raise Refusal(f"One writer can have {MOST_PINNED} notes pinned. Unpin one in {code('/journal pinned:true')}.")


class WriteNote(StoreRequest, stored="WriteNote"):
    """With no text, it opens a form."""

    text: str | None = Field(default=None, exclude=True)  # the ledger has the row
    picture: str = Field(default="", exclude=True)
    speaker: tuple[int | None, str] | None = Field(default=None, exclude=True)  # of a saved message; a bot has no id
    secret: bool = False
    pinned: bool = False

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"text": "".join(values)}) if values else self

    def run(self, unit: UnitOfWork) -> Report:
        require_campaign(unit)
        if self.text is None:
            title, readers = ("A secret note", f"you and the {GM}") if self.secret else ("A note", "the whole table")
            form = Form(title, f"For {readers}", "We owe the miller 2s", long=True)
            asking = Offer("Write", self, form=form, once=False)
            return Report("", offers=[asking], audience=Audience.PRIVATE, asks=True)
        if self.pinned:
            _require_a_pin(unit, unit.caller.user)
        scene, writer = scene_for(unit), one_line(unit.caller.name)
        speaker, name = self.speaker or (None, "")
        if name:
            writer = f"{one_line(name)}, saved by {writer}"
        elif scene.mine and not scene.gm:
            writer = f"{scene.mine.name} ({writer})"
        entry = journal.add(
            unit,
            **stamp(scene),
            author=unit.caller.user,
            speaker=speaker,
            heading=writer,
            text=_written(self.text),
            picture=self.picture,
            secret=self.secret,
            pinned=self.pinned,
        )
        return _changed(unit, entry, "Secret note" if self.secret else "Handout" if self.picture else "Note")


class ShowNote(StoreRequest, stored="ShowNote"):
    key: str = ""
    to_table: bool = False

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"key": values[0]}) if values else self

    def run(self, unit: UnitOfWork) -> Report:
        entry = journal.entry_of(unit, self.key)
        report = _shown(entry, "Secret note" if entry["secret"] else "From the journal")
        if self.to_table:
            return report
        report.audience = Audience.PRIVATE
        if entry["author"]:
            own = unit.gm or entry["author"] == unit.caller.user
            report.offers = _buttons(entry) if own else _buttons(entry)[:1]
        if not entry["secret"]:
            report.offers.append(Offer("Show the table", ShowNote(key=self.key, to_table=True)))
        return report


class EditNote(StoreRequest, stored="EditNote"):
    key: str
    text: str | None = Field(default=None, exclude=True)

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"text": "".join(values)}) if values else self

    def run(self, unit: UnitOfWork) -> Report:
        entry = _own(unit, self.key, "edit")
        if self.text is None:
            form = Form("Edit the note", "Its text", long=True, text=entry["text"])
            # The form holds their words, and an offer that names someone is forgotten with them.
            users = tuple(filter(None, (unit.caller.user, entry["author"], entry["speaker"])))
            asking = Offer("Edit", self, form=form, users=users, once=False)
            return Report("", offers=[asking], audience=Audience.PRIVATE, asks=True)
        text = _written(self.text)
        journal.require_room(unit, 0, len(text.encode()) - len(entry["text"].encode()))
        journal.rewrite(unit, entry, text=text)
        return _changed(unit, entry, "Note edited")


class PinNote(StoreRequest, stored="PinNote"):
    """Anyone who can read a note may."""

    key: str
    pinned: bool

    def run(self, unit: UnitOfWork) -> Report:
        entry = journal.entry_of(unit, self.key)
        if self.pinned and not entry["pinned"]:
            _require_a_pin(unit, entry["author"])
        unit.changes.update(schema.journal, entry, pinned=self.pinned)
        report = _changed(unit, entry, "Note pinned" if self.pinned else "Note unpinned")
        report.in_place = True
        return report


class RevealNote(StoreRequest, stored="RevealNote"):
    key: str

    def run(self, unit: UnitOfWork) -> Report:
        entry = _own(unit, self.key, "reveal")
        unit.changes.update(schema.journal, entry, secret=False)
        return _changed(unit, entry, "Handout")


class DeleteNote(StoreRequest, stored="DeleteNote"):
    key: str

    def run(self, unit: UnitOfWork) -> Report:
        entry = _own(unit, self.key, "delete")
        unit.delete(schema.journal, entry)
        return Report(
            "Note deleted",
            [f"{code('/undo')} brings it back."],
            audience=journal.audience_of(entry),
            in_place=True,
            logged=Report("Note deleted", who=JOURNAL, audience=journal.audience_of(entry)),
        )
