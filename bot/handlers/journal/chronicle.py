"""`/chronicle`: the whole campaign as plain text, where nothing that a user wrote can become markup."""

import re
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from heapq import merge

from sqlalchemy import Connection, select

from bot.handlers.archives.packing import LARGEST_FILE
from bot.handlers.request import StoreRequest, require_campaign, require_gm
from bot.store.database import snapshot
from bot.store.ledger import HAPPENED, NOT_OF_NOTES
from bot.store.rows import JournalRow
from bot.store.schema import campaigns, journal, ledger
from bot.store.unit_of_work import UnitOfWork, made_at
from rules.core.report import Audience, File, Report
from rules.core.text import CHANNEL, TYPED_MENTION, USER, as_seen, clip, one_line, unmarked
from rules.engine.calendar import show_date
from rules.games.registry import GAMES

_MARKED = re.compile(rf"{USER}(\d+){USER}|{CHANNEL}\d+{CHANNEL}")
Passage = tuple[int, int | None, str]  # its interaction, its session if it knows it, and its text


class ExportChronicle(StoreRequest, stored="ExportChronicle"):
    secrets: bool = False

    def run(self, unit: UnitOfWork) -> Report:
        key = require_campaign(unit)["id"]
        if self.secrets:
            require_gm(unit, "put the secrets in a chronicle")
        return Report("", audience=Audience.PRIVATE, later=partial(snapshot.read, _chronicle, key, self.secrets))


def _plain(text: str, names: dict[str, str]) -> str:
    text = _MARKED.sub(lambda found: names.get(found[1], "someone") if found[1] else "a channel", text)
    return unmarked(TYPED_MENTION.sub(lambda found: names.get(found[2], found[0]), text))


def _note(entry: JournalRow, names: dict[str, str]) -> Passage:
    """Its text is indented, so that it cannot pass for a heading."""
    marks = {"secret": entry["secret"], "open business": entry["pinned"], "with a picture": entry["picture"]}
    about = [entry["heading"], show_date(entry["moment"]), entry["place"], *filter(marks.get, marks)]
    lines = [f"    {one_line(line)}" for line in _plain(entry["text"], names).splitlines()]
    return made_at(entry["id"]), entry["session"], "\n".join(["", f"* {' · '.join(filter(None, about))}", *lines, ""])


def _events(connection: Connection, key: str, names: dict[str, str], *, secrets: bool) -> Iterator[tuple[str, Passage]]:
    """Newest first, each with its heading."""
    query = select(*ledger.c["interaction", "summary", "audience"]).order_by(ledger.c.id.desc())
    query = query.where(ledger.c.scope == key, ledger.c.summary != "", ~ledger.c.undone, NOT_OF_NOTES, HAPPENED)
    with closing(snapshot.streamed(connection, query)) as rows:
        for row in (row for row in rows if secrets or row["audience"] == Audience.TABLE):
            heading, _, detail = _plain(as_seen(row["summary"], gm=secrets), names).partition("\n")
            hidden = "" if row["audience"] == Audience.TABLE else f" ({row['audience']})"
            line = f"- {heading}{hidden}" + (f" — {detail if hidden else clip(detail, 200)}" if detail else "")
            yield heading, (row["interaction"], None, one_line(line))


def _chronicle(connection: Connection, key: str, secrets: bool) -> Report:
    game = GAMES[connection.execute(select(campaigns.c.game).where(campaigns.c.id == key)).scalar_one()]
    people = select(ledger.c.actor, ledger.c.actor_name).where(ledger.c.scope == key).distinct()
    names = {str(user): name for user, name in connection.execute(people) if name}
    written = select(journal).where(journal.c.campaign == key, *([] if secrets else [~journal.c.secret]))
    notes, marks, events, footer = list[Passage](), set[str](), list[Passage](), ""
    for entry in snapshot.streamed(connection, written.order_by(journal.c.id)):
        notes.append(_note(entry, names))
        marks |= set() if entry["author"] else {entry["heading"]}
    room = LARGEST_FILE - sum(len(text.encode()) + 1 for *_, text in notes)
    for heading, event in _events(connection, key, names, secrets=secrets):
        if (room := room - len(event[2].encode()) - 1) < 0:
            footer = "The oldest of the log did not fit"
            break
        events += [] if heading in marks else [event]
    lines, session = [f"{game.title}: a chronicle" + (", with its secrets" if secrets else "")], 0
    for _, number, text in merge(notes, reversed(events), key=lambda passage: passage[0]):
        if number and number > session:
            lines += ["", "", title := f"Session {(session := number)}", "=" * len(title)]
        lines.append(text)
    file = File("chronicle.txt", ("\n".join(lines) + "\n").encode())
    told = "It holds the secrets, so keep it from the players." if secrets else "It holds no secrets."
    return Report("The chronicle", [told], footer=footer, file=file)
