"""Luck as a coin: what it can be spent on."""

from collections.abc import Mapping
from typing import ClassVar

from rules.check import Check
from rules.coins import OwnCoins
from rules.kriegsmesser.combat.answers import Defence
from rules.kriegsmesser.luck_roll import Stake, roll_luck
from rules.kriegsmesser.pool import BestDie
from rules.kriegsmesser.sheet import LUCK, Rogue
from rules.refusal import Refusal
from rules.report import Audience, Outcome, Report
from rules.request import Move, Request
from rules.scene import Character, Scene
from rules.text import code

PLAIN, CORRUPT, SILVER, TOOL = "luck", "corruption", "silver", "tool"
_FORTUNES = {
    Outcome.SUCCESS: "It turns out as you hoped.",
    Outcome.BARGAIN: "You escape the worst, but trouble remains.",
    Outcome.FAILURE: "The worst happens.",
}
_TOOLS = {
    Outcome.SUCCESS: "You packed the very tool.",
    Outcome.BARGAIN: "You have something that will nearly do.",
    Outcome.FAILURE: "You have nothing of the kind.",
}


def _told(report: Report, meanings: Mapping[Outcome, str]) -> Report:
    report.lines += [meanings[report.outcome]] if report.outcome else []
    return report


class TrustToLuck(Move):
    """The button under a failed test. The test stands; the roll is against what comes of it."""

    character: str
    secret: bool = False

    def play(self, scene: Scene[Rogue]) -> Report:
        audience = Audience.of_roll(secret=self.secret, blind=False)
        return _told(roll_luck(scene, scene.own(self.character), Stake(), audience), _FORTUNES)


class Luck(OwnCoins[Rogue]):
    name: ClassVar[str] = "Luck"
    one: ClassVar[str] = "Luck"
    uses: ClassVar[Mapping[str, str]] = {
        PLAIN: "A Luck roll, with a die for each point spent",
        CORRUPT: "A Luck roll, with the Corruption die as well",
        SILVER: "A Clueless Noble's Luck roll, at 10 silver a die",
        TOOL: "An Engineer's Luck roll, to have the right tool to hand",
    }

    def at_start(self, sheet: Rogue) -> int:
        return LUCK

    def answer_failure(self, character: Character[Rogue] | None, *, secret: bool) -> Request | None:
        return TrustToLuck(character=character.id, secret=secret) if character else None

    def check(self, sheet: Rogue) -> Check:
        return BestDie(dice=1)

    def needs_no_roll(self, use: str | None) -> bool:
        return use is None or use in self.uses

    def spend(self, scene: Scene[Rogue], character: Character[Rogue] | None, use: str | None, amount: int) -> Report:
        """With a blow waiting, that is the disaster."""
        character, stake = character or scene.own(), Stake(amount, silver=use == SILVER, corruption=use == CORRUPT)
        if use == TOOL:
            if not (character.sheet.origin and character.sheet.origin.name == "Engineer"):
                raise Refusal(f"Only an Engineer rolls for the right tool. Ask the GM, then {code('/coin spend')}.")
            return _told(roll_luck(scene, character, stake), _TOOLS)
        if defence := Defence.latest(scene, character):
            return defence.trust_to_luck(stake)
        return _told(roll_luck(scene, character, stake), _FORTUNES)
