"""The one reroll: take back what a roll did, pay, and play the same action again with every other die kept."""

from abc import abstractmethod
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from rules.contract.check import SkillTest, pass_rate
from rules.contract.coins import REROLL, THE_GM
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report
from rules.engine.actions import Action
from rules.engine.coins import pay
from rules.engine.consequences import TOO_LATE, Consequences, Watch
from rules.engine.testing.kept_dice import Kept, KeptDice, keeping_dice
from rules.engine.testing.telling import RolledTest


class Rerollable(Action):
    """An action from its roll onwards. What it costs whatever the dice say is paid before, and not again."""

    one_result: ClassVar[bool] = False  # whether a reroll and the report's other offers rule each other out

    @abstractmethod
    def roll(self, scene: Scene, rolls: "Rolls", report: Report) -> Report:
        """Makes its tests through `rolls`, and all else with the scene's dice. Adds to `report`, or makes its own."""

    def reopen(self, scene: Scene) -> None:
        """The game's hook, before a reroll takes anything back. Refuses if it is too late."""

    def resolve(self, scene: Scene) -> Report:
        return attempt(scene, self, Report(""))


class _Miss(NamedTuple):
    roll: RolledTest
    action: Rerollable
    by_gm: bool
    to: str
    group: str
    main: bool
    aside: bool


class Rolls:
    """The tests of one go at an action."""

    def __init__(self, scene: Scene, action: Rerollable, dice: KeptDice, again: "Reroll | None") -> None:
        self._scene, self._action, self.dice, self.again = scene, action, dice, again
        self._watch = Watch(scene)
        self._misses: list[_Miss] = []
        self.made: list[str] = []

    def test(self, character: Character | None, test: SkillTest, purpose: str = "") -> RolledTest:
        """Give a purpose if a reroll could change which tests come before this one."""
        self.made.append(purpose := purpose or f"test {len(self.made) + 1}")
        again = self.again if self.again and self.again.purpose == purpose else None
        test = again.test if again and again.test else test  # with the modifiers that it had
        self._scene.note_test(character, test.skill)
        return RolledTest(character, test, test.check.roll(self.dice.of(purpose)), bool(again), purpose)

    def watch(self, *characters: Character | None, fight: bool = False) -> None:
        """From here on, a reroll takes back what happens to these. It costs a copy, so call it when one may follow."""
        self._watch.add(*characters, fight=fight)

    def offer_reroll(
        self,
        roll: RolledTest,
        to: str = "to reroll",
        *,
        group: str = "",
        main: bool = True,
        action: Rerollable | None = None,
        by_gm: bool = False,
        aside: bool = False,
    ) -> None:
        """If the game's coin can answer that result. `action` is played in place of this one.

        A roll `aside` is not what the action is about. Only the first is offered, and /coin spend prefers any other.
        """
        if aside and any(miss.aside for miss in self._misses):
            return
        if not self._scene.quiet and self._scene.game.coins.rerolls(roll.outcome, again=roll.again):
            self._misses.append(_Miss(roll, action or self._action, by_gm, to, group, main, aside))

    def offers(self) -> list[Offer]:
        """Hands over those made so far. An action whose rolls each stand alone calls this after each."""
        misses, done = self._misses, self._watch.consequences() if self._misses else None
        self._watch, self._misses = Watch(self._scene), []
        offers = [self._offer(miss, done) for miss in misses if done and not miss.aside]
        asides = [self._offer(miss, done) for miss in misses if done and miss.aside]
        return offers + [replace(offer, coin="", main=False) for offer in asides] if offers else asides

    def _offer(self, miss: _Miss, done: Consequences) -> Offer:
        scene, roll = self._scene, miss.roll
        reroll = Reroll(
            actor=roll.character.id if roll.character else None,
            by_gm=miss.by_gm,
            action=miss.action,
            purpose=roll.purpose,
            test=roll.test,
            dice={key: faces for key, faces in self.dice.faces.items() if key.rpartition(" ")[0] != roll.purpose},
            consequences=done,
        )
        offer = scene.game.coins.offer(scene, THE_GM if miss.by_gm else roll.character, reroll, REROLL, miss.to)
        offer.group, offer.main, offer.shown = miss.group, miss.main, offer.shown and bool(pass_rate(roll.test.check))
        return offer


class _QuietRolls(Rolls):
    """No reroll will be offered, so nothing is kept for one."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self.again, self.made = scene, None, []

    @cached_property
    def dice(self) -> KeptDice:  # type: ignore[override]
        return KeptDice(self._scene.dice, {})

    def test(self, character: Character | None, test: SkillTest, purpose: str = "") -> RolledTest:
        return RolledTest(character, test, test.check.roll(self._scene.dice))

    def watch(self, *characters: Character | None, fight: bool = False) -> None:
        return

    def offer_reroll(self, *_: Any, **__: Any) -> None:
        return

    def offers(self) -> list[Offer]:
        return []


def attempt(scene: Scene, action: Rerollable, report: Report, again: "Reroll | None" = None) -> Report:
    """Plays the action into a report. The offers of its rerolls come first."""
    if scene.quiet and not again:
        return action.roll(scene, _QuietRolls(scene), report)
    with keeping_dice(scene, again.dice if again else {}) as dice:
        rolls = Rolls(scene, action, dice, again)
        report = action.roll(scene, rolls, report)
    if again and again.purpose not in rolls.made:
        raise Refusal(TOO_LATE)
    if offers := rolls.offers():
        report.offers[:0] = offers
        if action.one_result:
            group = next((offer.group for offer in report.offers if offer.group), "result")
            report.offers = [replace(offer, group=offer.group or group) for offer in report.offers]
    return report


class Reroll(Action, stored="Reroll"):
    by_gm: bool = False  # with no character, it says which side of a shared pool pays
    action: Rerollable
    purpose: str
    test: SkillTest | None = None  # with none, the action works it out again
    dice: Kept = {}
    consequences: Consequences = Consequences()

    def resolve(self, scene: Scene) -> Report:
        if self.test and not pass_rate(self.test.check):
            raise Refusal("That test has no chance, so no reroll can succeed. Nothing was spent.")
        self.action.reopen(scene)
        self.consequences.take_back(scene)
        paid = pay(scene, THE_GM if self.by_gm else scene.present(self.actor))
        report = attempt(scene, self.action, Report(""), self)
        # The new result may move the coins again, and each track is shown once.
        later = {track.name: track for track in report.tracks}
        coins = [replace(one, value=later[one.name].value) if one.name in later else one for one in paid]
        report.tracks = [*(one for one in report.tracks if one.name not in {coin.name for coin in paid}), *coins]
        return report
