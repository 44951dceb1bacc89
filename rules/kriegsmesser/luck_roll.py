"""The Luck roll: points spent, a die each, to get out from under a disaster."""

from dataclasses import dataclass

from rules.check import SkillTest, Term
from rules.kriegsmesser.corruption import pay_the_dark_gods, require_corruption
from rules.kriegsmesser.pool import MOST_DICE, BestDie
from rules.kriegsmesser.sheet import Rogue, require_in_play
from rules.moves.testing import describe
from rules.refusal import Refusal
from rules.report import Audience, Report
from rules.scene import Character, Scene
from rules.text import code
from rules.zine.luck import pay_for_luck


@dataclass(frozen=True)
class Stake:
    dice: int = 1
    silver: bool = False  # paid in place of Luck
    corruption: bool = False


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
    paid = pay_for_luck(scene, character, stake.dice, silver=stake.silver)
    check = BestDie(dice=stake.dice, corruption=stake.corruption)
    faces = check.roll(scene.dice)
    report = describe(
        character, SkillTest(skill="Luck roll", terms=terms, result=check.size, check=check), faces, audience
    )
    report.tracks += paid
    report.footer += check.with_a_bargain if report.footer else ""
    if check.corrupts(faces):
        pay_the_dark_gods(scene, character, report)
    return report
