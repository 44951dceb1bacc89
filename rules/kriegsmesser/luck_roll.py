"""The Luck roll: points spent, a die each, to get out from under a disaster."""

from dataclasses import dataclass

from rules.check import SkillTest, Term
from rules.kriegsmesser.corruption import pay_the_dark_gods, require_corruption
from rules.kriegsmesser.pool import MOST_DICE, BestDie
from rules.kriegsmesser.sheet import Rogue, require_in_play
from rules.moves.testing import describe
from rules.refusal import Refusal
from rules.report import Audience, Report, Track
from rules.scene import Character, Scene
from rules.text import code, counted


@dataclass(frozen=True)
class Stake:
    dice: int = 1
    silver: bool = False  # paid in place of Luck
    corruption: bool = False


def price_of_luck(sheet: Rogue) -> int | None:
    return sheet.origin.silver_for_luck if sheet.origin else None


def _pay_silver(character: Character[Rogue], dice: int) -> list[Track]:
    sheet = character.sheet
    if not (price := price_of_luck(sheet)):
        raise Refusal(f"Only a Clueless Noble can pay silver for Luck. Spend Luck itself with {code('/coin spend')}.")
    if (cost := price * dice) > sheet.purse:
        raise Refusal(
            f"At {price} silver a die, {counted(dice, 'die', 'dice')} would cost {cost}, "
            f"and {character.name} has {sheet.purse}."
        )
    sheet.purse -= cost
    return [Track("Silver", sheet.purse, sheet.purse + cost)]


def roll_luck(
    scene: Scene[Rogue], character: Character[Rogue], stake: Stake, audience: Audience = Audience.TABLE
) -> Report:
    """The caller says what the outcome means."""
    require_in_play(character)
    if not 1 <= stake.dice <= MOST_DICE:
        raise Refusal(f"The amount is the number of dice, 1 to {MOST_DICE}: {code('/coin spend amount:2')}.")
    terms = [Term("Dice bought" if stake.silver else "Points spent", stake.dice)]
    if stake.corruption:
        require_corruption(scene)
        terms.append(Term("Corruption die", 1))
    paid = _pay_silver(character, stake.dice) if stake.silver else scene.game.coins.pay(scene, character, stake.dice)
    check = BestDie(dice=stake.dice, corruption=stake.corruption)
    faces = check.roll(scene.dice)
    report = describe(
        character, SkillTest(skill="Luck roll", terms=terms, result=check.size, check=check), faces, audience
    )
    report.tracks += paid
    if check.corrupts(faces):
        pay_the_dark_gods(scene, character, report)
    return report
