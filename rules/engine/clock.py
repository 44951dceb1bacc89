"""The one clock. Rounds, rests, journeys, study and work all pass through `advance`.

Each player's character keeps the time that they have reached, and the campaign's is the latest of these. So two who
sleep the same night, each by their own command, move it by one night.
"""

from collections.abc import Sequence

from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report
from rules.core.text import GM, bold
from rules.core.time import MINUTE, show_time
from rules.engine.actions import Action
from rules.engine.calendar import first_moment, now, reminders_within, show_reminder
from rules.engine.several import for_each
from rules.words.durations import LONGEST


def require_safe(scene: Scene, characters: Sequence[Character]) -> None:
    """Before work or a journey that takes more than a round. Once its dice are rolled, time passes regardless."""
    for character in characters:
        if refusal := scene.game.hazards.emergency(character):
            raise refusal


def until_reminder(scene: Scene, start: int, seconds: int) -> int:
    """A span that the campaign has yet to live through stops at a reminder."""
    met = reminders_within(scene, now(scene), start + seconds) if scene.campaign.reminders else []
    return met[0].moment - first_moment(scene) - start if met else seconds


def advance(
    scene: Scene, characters: Sequence[Character], seconds: int, manner: str = "", start: int | None = None
) -> dict[Character, Report]:
    """With a manner as a rest, and otherwise as toil. Returns each one's news, and in it how long their time lasted.

    They set out together, from `start` or from the latest of their own times.
    """
    played = [character for character in characters if not character.npc]
    start = max((one.sheet.clock for one in played), default=0) if start is None else start
    before = now(scene) if scene.campaign.reminders else None
    waited = {one: _catch_up(scene, one, start) for one in played if one.sheet.clock < start and seconds >= MINUTE}
    news = _rest(scene, characters, seconds, manner) if manner else _toil(scene, characters, seconds)
    for character in played:
        character.sheet.clock += news[character].lasted or 0
        news[character].lines[:0] = waited.get(character, ())
    for reminder in reminders_within(scene, before, now(scene)) if before is not None else ():
        news[played[0]].lines.append(f"Due: {show_reminder(reminder, f'a reminder of the {GM}’s. See /time.')}")
    return news


def _catch_up(scene: Scene, character: Character, start: int) -> list[str]:
    """One who lags has been waiting for the others. Whatever would have needed a decision has waited for them too."""
    hazards, sheet = scene.game.hazards, character.sheet
    lag, sheet.clock = start - sheet.clock, start
    if hazards.precarious(sheet) or hazards.emergency(character) or not scene.game.harm.alive(sheet):
        return []
    calm = hazards.uneventful(scene, character, lag)
    if (span := min(LONGEST, calm if calm == lag else calm - MINUTE)) < MINUTE:
        return []
    news = _rest(scene, [character], span, hazards.waiting) if hazards.waiting else _toil(scene, [character], span)
    return [f"Has waited {show_time(lag)} for the others.", *news[character].lines] if news[character].lines else []


def _toil(scene: Scene, characters: Sequence[Character], seconds: int) -> dict[Character, Report]:
    news = {character: Report("", lasted=seconds) for character in characters}
    for character, report in news.items():
        scene.game.hazards.elapse(scene, character, seconds, report)
    return news


def _rest(scene: Scene, characters: Sequence[Character], seconds: int, manner: str) -> dict[Character, Report]:
    """It breaks off for all at whatever needs a decision for one. Those whose dice may do that therefore go first."""
    hazards, news = scene.game.hazards, dict[Character, Report]()
    seconds = min((hazards.uneventful(scene, one, seconds) for one in characters), default=seconds)
    for character in sorted(characters, key=lambda one: not hazards.precarious(one.sheet)):
        try:
            report = hazards.rest(scene, character, seconds, manner)
            seconds = report.lasted = report.lasted or seconds
        except Refusal as refusal:
            if len(characters) == 1:
                raise
            report = Report("No rest", [str(refusal)])
        news[character] = report
    return {character: news[character] for character in characters}


def pass_time(scene: Scene, characters: Sequence[Character], seconds: int, report: Report) -> None:
    """Time in which nobody rests, told in a report that is about something else. It never refuses."""
    for character, news in advance(scene, characters, seconds).items():
        for line in news.lines:
            report.lines.append(f"{character.name}: {line}")
        report.offers += news.offers


class TakeRest(Action, stored="TakeRest"):
    others: tuple[str, ...] = ()
    seconds: int
    manner: str

    def gm_deed(self) -> str:
        return "have several rest at once" if self.others else ""

    def resolve(self, scene: Scene) -> Report:
        characters = [scene.get(key) for key in (self.actor, *self.others) if key]
        clocks = [one.sheet.clock for one in characters if not one.npc]
        span = until_reminder(scene, max(clocks), self.seconds) if clocks else self.seconds
        news = advance(scene, characters, span, self.manner)
        span = min((part.lasted for part in news.values() if part.lasted), default=span)
        report = for_each(scene, characters, f"{self.manner}: {show_time(span)}", news.__getitem__)
        # A coin may yet bring back the dead.
        going_on = any(scene.game.harm.alive(one.sheet) for one in characters) or any(o.shown for o in report.offers)
        if (left := self.seconds - span) and going_on:
            report.lines.append(f"Time stops after {bold(show_time(span))}, so that something can be done.")
            report.offers.append(Offer(f"Rest on: {show_time(left)}", self.model_copy(update={"seconds": left})))
        return report
