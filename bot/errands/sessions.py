"""`/session end`, which looks back over the ledger."""

from bot.errands.errand import Errand, require_campaign, require_gm
from bot.errands.scenes import playing, spoken_at
from bot.store import ledger
from bot.store.visit import Visit
from rules.moves.sessions import Remembered, end_session, session_of
from rules.report import Outcome, Report


class EndSession(Errand):
    award: int | None = None

    def run(self, visit: Visit) -> Report:
        require_gm(visit, "end a session")
        require_campaign(visit)
        with playing(visit) as scene:
            played = {character.id for character in scene.cast if not character.npc}
            rolls = [
                Remembered(entry["summary"].partition("\n")[0], Outcome(entry["outcome"]), entry["chance"])
                for entry in ledger.public_tests(visit, since=session_of(scene).since)
                if entry["chance"] is not None or entry["character"] in played
            ]
            return spoken_at(scene, end_session(scene, self.award, rolls))
