"""The GM calls for a test, each player rolls, and one message gathers the results."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel

from rules.contract.coins import REROLL
from rules.contract.game import Scene, UserScene
from rules.core.character import Character, players_of
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Report, Section
from rules.core.text import GM, code, listed
from rules.engine.actions import RuleRequest
from rules.engine.several import for_each
from rules.engine.testing.phrase import WhichSkill
from rules.engine.testing.rerolls import Rerollable, Rolls
from rules.engine.testing.sides import Side
from rules.engine.testing.wording import Wording, phrases_for
from rules.requests.rolls.choices import best_test, for_whom, read_for_any, skills_in
from rules.requests.rolls.secrets import share

FOR_THE_REST = f"Roll for the rest ({GM})"


class Call(BaseModel, defer_build=True):
    wording: Wording
    title: str
    blind: bool
    attempts: list[Side] = []
    choices: dict[str, Wording] = {}  # by title, where there is more than one skill
    called: list[str] = []  # with none, the party as it stands

    def waiting(self, scene: Scene) -> list[Character]:
        called = filter(None, map(scene.present, self.called)) if self.called else scene.party
        return [character for character in called if not self.of(character.id)]

    def of(self, character: str) -> Side | None:
        return next((attempt for attempt in self.attempts if attempt.character == character), None)


def _open(scene: Scene, key: str) -> Call:
    if call := scene.documents.get(key, Call):
        return call
    raise Refusal(f"That call is over. The {GM} can make another with {code('/call')}.")


def _results(call: Call) -> list[Section]:
    return [Section(f"{attempt.name}: {attempt.reading.outcome}", attempt.lines) for attempt in call.attempts]


def _gathered(scene: Scene, key: str, call: Call, roll: Report | None = None, rollers: Sequence[str] = ()) -> Report:
    waiting = [character.name for character in call.waiting(scene)]
    report = Report(call.title, who=f"The {GM} calls for a test", in_place=True, logged=roll, shows=key)
    report.footer = f"Waiting for {listed(waiting, 'and')}" if waiting else ""
    if waiting or not call.attempts:
        ways = {f"Roll {title}": AnswerCall(key=key, choice=title) for title in call.choices}
        ways = ways or {"Roll": AnswerCall(key=key)}
        report.offers += [Offer(label, answer, once=False, main=True) for label, answer in ways.items()]
    if call.blind:
        report.lines = [
            f"Only the {GM} sees how it goes.",
            *(f"{attempt.name} has rolled." for attempt in call.attempts),
        ]
        report.offers.append(Offer(f"Open ({GM})", OpenCall(key=key), once=False))
    else:
        report.sections = _results(call)
        report.offers += _coins(scene, key, call, rollers)
    if waiting:
        report.offers.append(Offer(FOR_THE_REST, RollForTheRest(key=key), once=False))
    return report


def _coins(scene: Scene, key: str, call: Call, rollers: Sequence[str]) -> list[Offer]:
    coins, offers = scene.game.coins, []
    failed = {one: a for a in call.attempts if (one := scene.present(a.character)) and _answerable(scene, a)}
    if holder := next((one for one in failed if not one.npc and coins.held(scene, one)), None):
        offers.append(Offer(coins.label(scene, holder), SpendOnCall(key=key), once=False))
    for roller in (one for one in failed if one.id in rollers):
        spend = SpendOnCall(key=key, rolls=failed[roller].rolls, character=roller.id)  # for /coin spend to find
        offers.append(replace(coins.offer(scene, roller, spend, REROLL), shown=False, group=""))
    return offers


def call_message(scene: Scene, key: str) -> Report:
    call = scene.documents.get(key, Call)
    return _gathered(scene, key, call) if call else Report("This call was taken back", who=f"The {GM} calls for a test")


def _answerable(scene: Scene, attempt: Side) -> bool:
    character, skill = scene.present(attempt.character), attempt.test.skill
    luck = attempt.reading.outcome.failed and scene.game.coins.answer_failure(character, skill, secret=False)
    return attempt.may_reroll(scene) or bool(luck)


def _title(scene: UserScene, wording: Wording, called: Sequence[Character]) -> str:
    ask = read_for_any(scene, wording, called)
    for character in called:
        try:
            phrases_for(scene, character).read(wording.phrase)
        except WhichSkill:  # they will be asked which Lore
            ask = replace(ask, skill=ask.skill.partition(" (")[0])
        except Refusal:
            continue
    parts = (ask.skill, ask.rating, ask.difficulty, *sorted(ask.twists), ask.modifier and f"{ask.modifier:+}")
    return ", ".join(str(part) for part in parts if part)


class CallForTest(RuleRequest, stored="CallForTest"):
    wording: Wording
    blind: bool = False
    character: str | None = None

    def run(self, scene: UserScene) -> Report:
        scene.require_gm("call for a test")
        wording, typed = for_whom(scene, self.wording, self.character)
        called = scene.find_all(typed) if typed else scene.party
        choices = {_title(scene, one, called): one for one in skills_in(scene, wording, called)}
        call = Call(wording=next(iter(choices.values())), title=" or ".join(choices), blind=self.blind)
        call.choices, call.called = choices if len(choices) > 1 else {}, [one.id for one in called if typed]
        key = f"call {scene.moment}"
        report = _gathered(scene, key, scene.documents.put(key, call))
        report.in_place, report.pings = False, tuple(player for one in called for player in players_of(one))
        return report


def _roll(scene: UserScene, key: str, character: Character, choices: Sequence[Wording]) -> Report:
    call = _open(scene, key)
    test = best_test(
        scene, character, choices, lambda words: AnswerCall(key=key, wording=words, character=character.id)
    )
    attempt = Side.of(character, test)
    roll = attempt.roll(scene, Audience.BLIND if call.blind else Audience.TABLE)
    attempt.lines += filter(None, [roll.footer])
    call.attempts.append(attempt)
    return roll


class AnswerCall(RuleRequest, stored="AnswerCall"):
    key: str
    wording: Wording | None = None  # where the call could mean two of this character's skills
    choice: str = ""  # one of the call's
    character: str | None = None

    def run(self, scene: UserScene) -> Report:
        if scene.gm and not (scene.mine or self.character):
            raise Refusal(f"That button is for the players. To roll for them, press “{FOR_THE_REST}”.")
        call, character = _open(scene, self.key), scene.own(self.character)
        if call.of(character.id):
            raise Refusal(f"{character.name} has already rolled for this call.")
        if call.called and character.id not in call.called:
            raise Refusal(f"The {GM} has not called on {character.name} for this test.")
        roll = _roll(scene, self.key, character, [self.wording or call.choices.get(self.choice, call.wording)])
        report = _gathered(scene, self.key, call, roll, [character.id])
        report.in_place = self.wording is None
        return report


class RollForTheRest(RuleRequest, stored="RollForTheRest"):
    """Each with their best chance. One who cannot roll without a question is left for a second press, which asks it."""

    key: str

    def run(self, scene: UserScene) -> Report:
        scene.require_gm("roll for others")
        call, rolls, refusal = _open(scene, self.key), {}, Refusal("Everyone has rolled for this call.")
        for character in call.waiting(scene):
            try:
                rolls[character] = _roll(scene, self.key, character, [*call.choices.values()] or [call.wording])
            except Refusal as why:
                if why.offers or not refusal.offers:
                    refusal = Refusal(f"For {character.name}: {why}", why.offers)
            else:
                call.attempts[-1].lines.append(f"Rolled by the {GM}.")
        if not rolls:
            raise refusal
        logged = for_each(scene, list(rolls), call.title, rolls.__getitem__)
        logged.audience = Audience.BLIND if call.blind else Audience.TABLE
        return _gathered(scene, self.key, call, logged, [character.id for character in rolls])


class SpendOnCall(RuleRequest, stored="SpendOnCall"):
    """One button serves the whole party: it answers the failure of whoever presses it."""

    key: str
    rolls: int | None = None
    character: str | None = None

    def run(self, scene: UserScene) -> Report:
        call, character = _open(scene, self.key), scene.own(self.character)
        attempt = call.of(character.id)
        if call.blind or not attempt or not _answerable(scene, attempt):
            raise Refusal(f"{character.name} has no failed roll here that a coin can answer.")
        if not attempt.may_reroll(scene):
            return scene.game.coins.spend(scene, character, None, 1)
        again = CallRoll(actor=character.id, key=self.key, rolls=self.rolls or attempt.rolls)
        roll = attempt.reroll(again).resolve(scene)
        attempt.lines = [*roll.lines, *map(str, roll.tracks)]
        report = _gathered(scene, self.key, call, roll, [character.id])
        report.in_place = self.rolls is None  # any other press is under a private question, not under the call
        return report


class CallRoll(Rerollable, stored="CallRoll"):
    actor: str
    key: str
    rolls: int

    def _side(self, scene: Scene) -> Side:
        side = _open(scene, self.key).of(self.actor)
        assert side
        return side

    def reopen(self, scene: Scene) -> None:
        self._side(scene).require_open(scene, self.rolls)

    def roll(self, scene: Scene, rolls: Rolls, report: Report) -> Report:
        return self._side(scene).roll(scene, rolls=rolls)


class OpenCall(RuleRequest, stored="OpenCall"):
    key: str

    def run(self, scene: UserScene) -> Report:
        scene.require_gm("open a blind roll")
        call = _open(scene, self.key)
        lines = [] if call.attempts else ["Nobody has rolled yet."]
        report = Report(call.title, lines, sections=_results(call), audience=Audience.PRIVATE)
        report.offers.append(share(report))
        return report
