"""The one contest: two sides roll, and any stakes are settled. A coin has them settled afresh."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import ClassVar

from pydantic import BaseModel

from rules.contract.check import Verdict
from rules.contract.coins import REROLL, THE_GM
from rules.contract.fight import Fight, Waiting
from rules.contract.game import Scene
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Outcome, Report, Section
from rules.core.stored import Tagged
from rules.core.text import GM, bold
from rules.engine.consequences import Consequences, Watch
from rules.engine.fights.actions import FightAction
from rules.engine.fights.answers import wait_for
from rules.engine.fights.turns import combat_of, fight_here, fight_with
from rules.engine.testing.kept_dice import Kept, keeping_dice
from rules.engine.testing.rerolls import Rerollable, Rolls
from rules.engine.testing.sides import Side
from rules.engine.testing.telling import titled


class Stakes(Tagged):
    title: ClassVar[str] = ""
    # Part of something else, such as a grapple: both roll at once, in a line each, and only the loser may reroll.
    brief: ClassVar[bool] = False

    @abstractmethod
    def settle(self, scene: Scene, contest: "Contest", report: Report) -> None:
        """Both sides have rolled."""

    def carried(self, contest: "Contest") -> bool:
        """Whether the first side has its way."""
        return contest.verdict is Verdict.WON

    def require_open(self, scene: Scene, contest: "Contest") -> None:
        """Before a late roll or a reroll. Refuses if it is too late."""


class Contest(BaseModel, defer_build=True):
    key: str
    sides: tuple[Side, Side]
    stakes: Stakes | None = None
    by_gm: bool = False  # the first side is not a character of whoever began it, who is a GM
    audience: Audience = Audience.TABLE
    dice: Kept = {}  # of the stakes
    consequences: Consequences = Consequences()
    closed: bool = False  # its result has been acted on

    @property
    def verdict(self) -> Verdict | None:
        first, second = self.sides
        return first.test.check.versus(first.reading, second.test.check, second.reading) if second.rolls else None

    @property
    def rolls(self) -> int:
        """A button that acts on the result names this, so it cannot act on one that has been replaced."""
        return sum(side.rolls for side in self.sides)

    def roll(self, scene: Scene, side: Side, rolls: Rolls | None = None) -> Report:
        return side.roll(scene, self.audience, rolls, by_gm=self.by_gm or side is self.sides[1])


def begin_contest(
    scene: Scene,
    first: Side,
    second: Side,
    stakes: Stakes | None = None,
    report: Report | None = None,
    *,
    by_gm: bool = False,
    secret: bool = False,
) -> Report:
    """A player's character on the second side rolls by their own press. A side that has its faces keeps them."""
    keys = (f"contest {scene.moment}" + (f" {number}" if number else "") for number in count())
    key = next(key for key in keys if key not in scene.documents.opened)
    contest = Contest(key=key, sides=(first, second), stakes=stakes, by_gm=by_gm)
    contest.audience = Audience.of_roll(secret=secret, blind=False)
    if not scene.quiet:
        scene.documents.put(key, contest)
    roll, rival = Report("") if first.rolls else contest.roll(scene, first), scene.present(second.character)
    if rival is None or rival.npc or secret or (stakes and stakes.brief):
        contest.roll(scene, second)
    return _told(scene, contest, first, roll, report or Report(""))


def open_contest(scene: Scene, key: str) -> Contest:
    contest = scene.documents.get(key, Contest)
    if not contest or contest.closed:
        raise Refusal("That contest is over, so nothing was changed or spent.")
    if contest.stakes:
        contest.stakes.require_open(scene, contest)
    return contest


def close_contest(scene: Scene, key: str, rolls: int) -> None:
    """Before acting on a result: once, and only while it stands."""
    contest = open_contest(scene, key)
    if contest.rolls != rolls:
        raise Refusal("A reroll has replaced that result. Use the buttons under the newer one.")
    contest.closed = True


def _settle(scene: Scene, contest: Contest, stakes: Stakes, report: Report) -> None:
    watch = Watch(scene)
    if any(side.may_reroll(scene) for side in contest.sides):
        watch.add(*(scene.present(side.character) for side in contest.sides), fight=stakes.brief)
    with keeping_dice(scene, contest.dice) as dice:
        stakes.settle(scene, contest, report)
    contest.dice, contest.consequences = dice.faces, watch.consequences()


def _told(scene: Scene, contest: Contest, roller: Side, roll: Report, report: Report) -> Report:
    stakes = contest.stakes
    if stakes and stakes.brief:
        report.lines += [] if scene.quiet else [side.rolled(scene).line for side in contest.sides]
        _settle(scene, contest, stakes, report)
        loser = contest.sides[stakes.carried(contest)]
        report.offers[:0] = _coins(scene, contest, loser, "to reroll")
        return report
    _announce(scene, contest, report)
    report.character, report.exchange, report.audience = roller.character, True, contest.audience
    if stakes and contest.verdict:
        _settle(scene, contest, stakes, report)
    elif roll.chance is not None:  # so that the evening's recap finds it
        other = [f"{side.name}: {side.lines[0]}" for side in contest.sides if side.rolls and side is not roller]
        report.logged = replace(roll, lines=[*report.lines[:1], *roll.lines[:2]], sections=[Section("Against", other)])
    # The roller's own offer comes first, being the one most likely to be wanted.
    for side in sorted(contest.sides, key=lambda side: side is not roller):
        report.offers += _coins(scene, contest, side, f"({side.name[:30]})")
    if stakes and contest.verdict:
        report.offers = [replace(offer, group="result") for offer in report.offers]
    return report


def _announce(scene: Scene, contest: Contest, report: Report) -> None:
    (first, second), verdict, testing = contest.sides, contest.verdict, scene.game.testing
    skills = " against ".join(dict.fromkeys(side.test.skill for side in contest.sides))
    report.title, report.who = contest.stakes.title if contest.stakes else skills, f"{first.name} against {second.name}"
    report.sections = [
        Section(f"{side.name}: {side.reading.outcome}" if side.test.check.graded else side.name, side.lines)
        for side in contest.sides
        if side.rolls
    ]
    if verdict is None:
        report.lines.append(f"{second.name} is to roll {second.test.skill}.")
        fight = fight_with(scene)
        _stop_waiting(fight, contest.key)
        wait_for(scene, fight, AwaitedRoll(key=contest.key, character=second.character or ""), report)
        return
    report.outcome, said = {
        Verdict.WON: (Outcome.SUCCESS, f"{first.name} wins."),
        Verdict.LOST: (Outcome.FAILURE, f"{second.name} wins."),
        Verdict.NEITHER: (Outcome.FAILURE, "Neither wins: both fail."),
        Verdict.TIED: (testing.tie, "Neither wins." if contest.stakes else f"A tie: the {GM} says what comes of it."),
    }[verdict]
    report.title = titled(report.title, report.outcome) if report.outcome else f"{report.title}: Tie"
    report.lines.append(bold(said))
    winner = contest.sides[verdict is Verdict.LOST]
    # What a win earns would tell of it.
    if (
        verdict in (Verdict.WON, Verdict.LOST)
        and contest.audience is Audience.TABLE
        and (character := scene.present(winner.character))
    ):
        report.lines += testing.prevail(character, winner.test)


def _coins(scene: Scene, contest: Contest, side: Side, to: str) -> list[Offer]:
    coins, place, character = scene.game.coins, int(side is contest.sides[1]), scene.present(side.character)
    if scene.quiet or (character is None and (side.character or place or not coins.shared)):
        return []
    by_gm, request = contest.by_gm and not character, None
    if contest.verdict is (Verdict.WON if place else Verdict.LOST):
        request = coins.answer_failure(character, side.test.skill, secret=False)
    if side.may_reroll(scene):
        request = side.reroll(ContestRoll(key=contest.key, place=place, rolls=side.rolls), by_gm=by_gm)
    return [coins.offer(scene, THE_GM if by_gm else character, request, REROLL, to)] if request else []


def _stop_waiting(fight: Fight, key: str) -> None:
    fight.waiting = {
        at: one for at, one in fight.waiting.items() if not (isinstance(one, AwaitedRoll) and one.key == key)
    }


class AwaitedRoll(Waiting, stored="AwaitedRoll"):
    outlasts_fight: ClassVar[bool] = True
    lapses: ClassVar[bool] = True
    key: str
    character: str

    @property
    def answerer(self) -> str:
        return self.character

    def is_open(self, scene: Scene, fight: Fight) -> bool:
        contest = scene.documents.get(self.key, Contest)
        return bool(contest and not (contest.closed or contest.verdict)) and super().is_open(scene, fight)

    def answers(self, scene: Scene, fight: Fight) -> Iterator[FightAction]:
        yield AnswerContest(actor=self.character, key=self.key)


class AnswerContest(FightAction, stored="AnswerContest"):
    on_turn: ClassVar[bool] = False
    key: str

    def label(self, scene: Scene, fight: Fight) -> str:
        return f"Roll for {scene.get(self.actor).name}"

    def enter(self, scene: Scene) -> Fight:
        return fight_here(scene) or combat_of(scene).model()

    def bar(self, scene: Scene, fight: Fight) -> Refusal | None:
        contest = scene.documents.get(self.key, Contest)
        if not contest or contest.closed:
            return Refusal("That contest is over, so nothing was changed or spent.")
        return Refusal(f"{contest.sides[1].name} has already rolled.") if contest.sides[1].rolls else None

    def perform(self, scene: Scene, fight: Fight) -> Report:
        contest = open_contest(scene, self.key)
        _stop_waiting(fight, self.key)
        return _told(scene, contest, contest.sides[1], contest.roll(scene, contest.sides[1]), Report(""))


class ContestRoll(Rerollable, stored="ContestRoll"):
    key: str
    place: int
    rolls: int

    def reopen(self, scene: Scene) -> None:
        contest = open_contest(scene, self.key)
        contest.sides[self.place].require_open(scene, self.rolls)
        contest.consequences.take_back(scene)

    def roll(self, scene: Scene, rolls: Rolls, report: Report) -> Report:
        contest = scene.documents.get(self.key, Contest)
        assert contest
        side = contest.sides[self.place]
        report = Report("A reroll", who=side.name, character=side.character)
        return _told(scene, contest, side, contest.roll(scene, side, rolls), report)
