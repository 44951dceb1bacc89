"""`/session start` and `end`."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from rules.contract.game import Scene, UserScene
from rules.contract.sessions import SESSION, Session
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Audience, Menu, Offer, Option, Outcome, Report, Section
from rules.core.sheet import MOST_COINS
from rules.core.text import FOR_GM, GM, bold, code, counted
from rules.engine.actions import RuleRequest
from rules.engine.calendar import due, show_date, today
from rules.engine.harm import all_conditions
from rules.engine.several import for_each, living_party, tally
from rules.engine.visibility import seen

_BEST_FIRST = list(Outcome)


class Remembered(NamedTuple):
    """A test that the whole table saw."""

    told: str
    outcome: Outcome
    chance: float | None  # of passing, unless that hung on an opponent


def session_of(scene: Scene) -> Session:
    return scene.documents.get(SESSION, Session) or scene.documents.put(SESSION, Session())


def _hurts(scene: Scene, character: Character) -> str:
    harm, sheet = scene.game.harm, character.sheet
    lasting = harm.lasting_wounds(sheet)
    found = [
        "" if harm.alive(sheet) else "Dead",
        *(f"{one.label} {one.value}" for one in scene.game.sheets.tracks(sheet) if one.bar and one.bar[0] < one.bar[1]),
        counted(lasting, "lasting wound") if lasting else "",
        *all_conditions(scene.game, sheet).values(),
    ]
    return f"{bold(character.name)}: {', '.join(filter(None, found))}" if any(found) else ""


def start_session(scene: UserScene, notes: Sequence[Section] = ()) -> Report:
    """Where things stand. `notes` are what the journal has to say."""
    scene.require_gm("start a session")
    session = session_of(scene)
    lines = [bold(" · ".join(filter(None, (show_date(today(scene), hour=True), scene.campaign.place))))]
    lines += [f"Session {session.number} was never ended, so it gave no awards."] if session.open else []
    session.number, session.since, session.began, session.open = session.number + 1, scene.moment, scene.moment, True
    report = Report(f"Session {session.number} begins", lines, tracks=scene.game.sessions.start(scene))
    wounds = Section("Wounds", [line for character in scene.party if (line := _hurts(scene, character))])
    report.sections = [*notes, wounds, Section("Due", due(scene))]
    report.footer = "Keep what matters with /note · When the evening is done: /session end"
    hidden = (Section(one.title, [line for line in one.lines if FOR_GM in line]) for one in report.sections)
    if secrets := [section for section in hidden if section.lines]:
        report.aside = seen(Report(f"For the {GM}", sections=secrets, audience=Audience.PRIVATE), gm=True)
    return report


class AdjustAward(RuleRequest, stored="AdjustAward"):
    """For those picked in a menu: so many more coins, or points of advancement."""

    coins: int = 0
    points: int = 0
    characters: tuple[str, ...] = ()

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"characters": tuple(values)})

    def run(self, scene: UserScene) -> Report:
        scene.require_gm("adjust an award")
        game = scene.game

        def adjust(character: Character) -> Report:
            if self.points:
                return game.advancement.award(scene, character, self.points)
            return tally(character, game.coins.name, game.coins.give(scene, character, self.coins))

        return for_each(scene, list(map(scene.get, self.characters)), "Awards", adjust)


def _adjustments(scene: Scene, living: Sequence[Character], points: str) -> list[Offer]:
    """Where the book leaves each one's share to the GM."""
    if not (living and scene.game.sessions.coins):
        return []
    who, coins = Menu([Option(one.name, value=one.id) for one in living[:25]], most=25), scene.game.coins.name
    return [
        Offer(f"{GM}: {points} +1 for…", AdjustAward(points=1), who, once=False),
        Offer(f"{GM}: {coins} +1 for…", AdjustAward(coins=1), who, once=False),
        Offer(f"{GM}: {coins} -1 for…", AdjustAward(coins=-1), who, once=False),
    ]


def _tally(rolls: Sequence[Remembered]) -> str:
    if not rolls:
        return "No test was rolled in the open."
    passed, failed = sum(roll.outcome.passed for roll in rolls), sum(roll.outcome.failed for roll in rolls)
    bargains = len(rolls) - passed - failed
    counts = ((passed, f"{passed:,} passed"), (bargains, counted(bargains, "Bargain")), (failed, f"{failed:,} failed"))
    return f"{counted(len(rolls), 'test')}: {', '.join(words for count, words in counts if count)}."


def recap(rolls: Sequence[Remembered]) -> list[Section]:
    """The best is the finest result against the longest odds; the worst, the other way about."""
    ranked = sorted(
        rolls, key=lambda roll: (_BEST_FIRST.index(roll.outcome), 0.5 if roll.chance is None else roll.chance)
    )
    best, worst = (
        [roll for roll in ranked[:1] if roll.outcome.passed],
        [roll for roll in ranked[-1:] if roll.outcome.failed],
    )
    return [
        Section(
            title,
            [roll.told + ("" if roll.chance is None else f", at a chance of {roll.chance:.0%}") for roll in found],
        )
        for title, found in (("Best roll", best), ("Worst roll", worst))
    ]


def end_session(scene: UserScene, award: int | None, rolls: Sequence[Remembered], coins: int | None = None) -> Report:
    scene.require_gm("end a session")
    session, game = session_of(scene), scene.game
    if coins is not None and not game.sessions.coins:
        raise Refusal(f"{game.title} has no Hero Points. For {game.coins.name}, use {code('/coin give')}.")
    earned = game.sessions.coins if coins is None else coins
    session.began = session.since
    session.number, session.since, session.open = session.number + (not session.open), scene.moment, False
    living = living_party(scene)
    awards = {character: game.advancement.award(scene, character, award) for character in living}

    def reckon(character: Character) -> Report:
        game.sessions.reckon(scene, character, awards[character])
        if earned:
            awards[character].tracks += game.coins.give(
                scene, character, min(earned, MOST_COINS - character.sheet.coins)
            )
        return awards[character]

    report = for_each(scene, living, points := next((one.title for one in awards.values()), ""), reckon)
    report.offers += _adjustments(scene, living, points)
    report.title = f"Session {session.number} ends"
    if report.who:  # a party of one
        report.sections.insert(0, Section(report.who, report.lines, report.tracks))
        report.lines, report.tracks = [], []
    report.lines[:0] = [_tally(rolls)]
    report.tracks += game.sessions.end(scene)
    report.sections += recap(rolls)
    report.who, report.character, report.footer = "", None, game.sessions.parting
    return report
