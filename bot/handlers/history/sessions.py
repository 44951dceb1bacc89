"""`/session start` and `end`, which look back over the journal and the ledger."""

from bot.handlers.journal.notes import gist, stamp
from bot.handlers.request import StoreRequest, require_campaign, require_gm
from bot.handlers.scenes import playing, spoken_at
from bot.store import journal, ledger
from bot.store.rows import JournalRow
from bot.store.unit_of_work import UnitOfWork
from rules.contract.game import Scene
from rules.core.refusal import Refusal
from rules.core.report import Offer, Outcome, Report, Section
from rules.core.text import as_seen, clip, code, for_gm, unmarked
from rules.engine.actions import addressed
from rules.requests.campaign.archives import LONGEST_NOTE
from rules.requests.campaign.sessions import Remembered, end_session, session_of, start_session

PINNED_SHOWN, NOTES_SHOWN = 8, 5


def _listed(entries: list[JournalRow], most: int, command: str) -> list[str]:
    """Oldest first. Those that are secret reach the GM aside."""
    lines = [f"• {gist(entry)}" for entry in reversed(entries[:most])]
    lines += [f"More: {code(command)}"] if entries[most:] else []
    return [for_gm(line) if entries[0]["secret"] else line for line in lines]


def _last_time(unit: UnitOfWork, session: int) -> list[Section]:
    """The open and the secret are fetched apart, so that the one's length tells nothing of the other."""
    business, notes = list[str](), list[str]()
    for secret in (False, True):
        pinned = journal.search(unit, [], PINNED_SHOWN + 1, pinned=True, secret=secret)
        business += _listed(pinned, PINNED_SHOWN, "/journal pinned:true")
        latest = journal.search(unit, [], NOTES_SHOWN + 3, pinned=False, secret=secret, session=session)
        notes += _listed([entry for entry in latest if entry["author"]], NOTES_SHOWN, f"/journal session:{session}")
    return [Section("Open business", business), Section("Last time", notes)]


def _mark(unit: UnitOfWork, scene: Scene, heading: str, lines: list[str]) -> None:
    text = unmarked(as_seen("\n".join(lines), gm=False))
    journal.add(unit, **stamp(scene), heading=heading, text=clip(text, LONGEST_NOTE))


class StartSession(StoreRequest, stored="StartSession"):
    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "start a session")
        with playing(unit) as scene:
            report = addressed(scene, start_session(scene, _last_time(unit, session_of(scene).number)))
            party = ", ".join(character.name for character in scene.party) or "nobody yet"
            # The log has each note once, under its writer.
            report.logged = Report(report.title, report.lines, tracks=report.tracks)
            _mark(unit, scene, report.title, [f"The party: {party}."])
            return report


class EndSession(StoreRequest, stored="EndSession"):
    award: int | None = None
    coins: int | None = None
    after: int | None = None  # the session that was known to have ended

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "end a session")
        require_campaign(unit)
        with playing(unit) as scene:
            session = session_of(scene)
            if session.number and not session.open and self.after != session.number:
                another = Offer(
                    f"End session {session.number + 1} too", self.model_copy(update={"after": session.number})
                )
                raise Refusal(f"Session {session.number} has ended already, and its awards were given.", [another])
            played = {character.id for character in scene.cast if not character.npc}
            rolls = [
                Remembered(entry["summary"].partition("\n")[0], Outcome(entry["outcome"]), entry["chance"])
                for entry in ledger.public_entries(unit, since=session.since)
                if entry["outcome"] and (entry["chance"] is not None or entry["character"] in played)
            ]
            report = spoken_at(unit, addressed(scene, end_session(scene, self.award, rolls, self.coins)))
            parts = [f"{section.title}: {' · '.join(section.lines)}" for section in report.sections if section.lines]
            _mark(unit, scene, report.title, [*report.lines, *parts])
            return report
