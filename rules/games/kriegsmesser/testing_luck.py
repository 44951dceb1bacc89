"""`/test luck`, which asks how many points to spend."""

from dataclasses import replace

from rules.contract.check import SkillTest
from rules.contract.game import Ask, Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Offer
from rules.core.text import code
from rules.engine.coins import SpendCoins
from rules.engine.testing.phrase import WhichSkill
from rules.games.kriegsmesser.character.sheet import Rogue
from rules.games.kriegsmesser.combat.answers import newest_blow
from rules.games.kriegsmesser.corruption import CORRUPTION
from rules.games.kriegsmesser.rolls.luck import MOST_DICE_OFFERED, LuckDice
from rules.games.kriegsmesser.rolls.pool import MOST_DICE
from rules.games.zine.sheet import enforce

ONE_SPEND = "luck"  # the group of offers of which only one can be taken


class HowMuchLuck(WhichSkill):
    """Each answer is the same test in fuller words, so it stays secret, blind or part of its call."""

    def __init__(self, message: str, amounts: range, rest: str) -> None:
        super().__init__("Luck", [f"Spend {points} Luck" for points in amounts], rest)
        self.args = (message,)


def prepare_luck(scene: Scene[Rogue], character: Character[Rogue], ask: Ask[Rogue]) -> SkillTest:
    """The rating is the number of points, which are paid when the test is settled."""
    if ask.opposed:
        raise Refusal(f"Luck is rolled alone, never against another roll: {code('/test luck 2')}.")
    if not (luck := character.sheet.coins):
        raise Refusal(f"{character.name} is out of Luck. A safe night brings some back: {code('/rest')}.")
    corrupt, amounts = CORRUPTION in ask.twists, range(1, min(luck, MOST_DICE_OFFERED) + 1)
    points = ask.rating if ask.rating and ask.rating <= min(luck, MOST_DICE) else 0
    if newest_blow(scene, character):
        use = CORRUPTION.lower() if corrupt else None
        offers = [
            Offer(f"Spend {amount} Luck", SpendCoins(use=use, amount=amount, actor=character.id), group=ONE_SPEND)
            for amount in ([points] if points else amounts)
        ]
        raise Refusal(f"A blow waits for {character.name}, and Luck answers it in the open. How much?", offers)
    idle = ask.difficulty or ask.modifier or ask.helpers or ask.twists - {CORRUPTION}
    notes = ["No difficulty, help or modifier touches a Luck roll."] if idle else []
    if not points:
        question = f"How much Luck? {character.name} has {luck}. Each point is a die, so {code('luck 1')} rolls one."
        raise HowMuchLuck(" ".join([question, *notes]), amounts, CORRUPTION if corrupt else "")
    dice = LuckDice(count=points, corruption=corrupt)
    enforce(dice.bar(scene, character))
    return replace(dice.test, notes=notes)
