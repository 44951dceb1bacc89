"""Luck: points spent, a die each, to get out from under a disaster."""

from collections.abc import Mapping
from typing import ClassVar

from rules.check import Check, SkillTest, Term
from rules.coins import OwnCoins
from rules.kriegsmesser.corruption import pay_the_dark_gods, require_corruption
from rules.kriegsmesser.pool import MOST_DICE, BestDie
from rules.kriegsmesser.sheet import LUCK, Rogue, require_in_play
from rules.moves.testing import describe
from rules.refusal import Refusal
from rules.report import Audience, Outcome, Report, Track
from rules.request import Move, Request
from rules.scene import Character, Scene
from rules.text import code, counted

PLAIN, CORRUPT, SILVER = "luck", "corruption", "silver"
_FORTUNES = {
    Outcome.SUCCESS: "It turns out as you hoped.",
    Outcome.BARGAIN: "You escape the worst, but trouble remains.",
    Outcome.FAILURE: "The worst happens.",
}


def _pay_silver(character: Character[Rogue], dice: int) -> list[Track]:
    sheet = character.sheet
    if not (price := sheet.origin and sheet.origin.silver_for_luck):
        raise Refusal(f"Only a Clueless Noble can pay silver for Luck. Spend Luck itself with {code('/coin spend')}.")
    if (cost := price * dice) > sheet.purse:
        raise Refusal(
            f"At {price} silver a die, {counted(dice, 'die', 'dice')} would cost {cost}, "
            f"and {character.name} has {sheet.purse}."
        )
    sheet.purse -= cost
    return [Track("Silver", sheet.purse, sheet.purse + cost)]


def roll_luck(
    scene: Scene[Rogue], character: Character[Rogue], dice: int, use: str = PLAIN, audience: Audience = Audience.TABLE
) -> Report:
    require_in_play(character)
    if not 1 <= dice <= MOST_DICE:
        raise Refusal(f"The amount is the number of dice, 1 to {MOST_DICE}: {code('/coin spend amount:2')}.")
    terms = [Term("Dice bought" if use == SILVER else "Points spent", dice)]
    if use == CORRUPT:
        require_corruption(scene)
        terms.append(Term("Corruption die", 1))
    paid = _pay_silver(character, dice) if use == SILVER else scene.game.coins.pay(scene, character, dice)
    check = BestDie(dice=dice, corruption=use == CORRUPT)
    faces = check.roll(scene.dice)
    report = describe(
        character, SkillTest(skill="Luck roll", terms=terms, result=check.size, check=check), faces, audience
    )
    report.lines.append(_FORTUNES[check.read(faces).outcome])
    report.tracks += paid
    if check.corrupts(faces):
        pay_the_dark_gods(scene, character, report)
    return report


class TrustToLuck(Move):
    """The button under a failed test. The test stands; the roll is against what comes of it."""

    character: str
    secret: bool = False

    def play(self, scene: Scene[Rogue]) -> Report:
        return roll_luck(
            scene, scene.own(self.character), 1, audience=Audience.of_roll(secret=self.secret, blind=False)
        )


class Luck(OwnCoins[Rogue]):
    name: ClassVar[str] = "Luck"
    one: ClassVar[str] = "Luck"
    uses: ClassVar[Mapping[str, str]] = {
        PLAIN: "A Luck roll, with a die for each point spent",
        CORRUPT: "A Luck roll, with the Corruption die as well",
        SILVER: "A Clueless Noble's Luck roll, at 10 silver a die",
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
        return roll_luck(scene, character or scene.own(), amount, use or PLAIN)
