"""Testing your Luck: 2d6 at or under it, and it drops by 1 either way."""

from rules.moves.testing import describe
from rules.refusal import Refusal
from rules.report import Audience, Report, Track
from rules.scene import Character, Scene
from rules.text import code
from rules.troika.sheet import Wanderer
from rules.troika.testing import LUCK_TEST, luck_terms, make_test


def _pay_silver(character: Character[Wanderer]) -> list[Track]:
    sheet = character.sheet
    if not (price := sheet.origin and sheet.origin.silver_for_luck):
        raise Refusal(f"Only a Clueless Noble can pay silver for Luck. Test Luck itself with {code('/coin spend')}.")
    if price > sheet.purse:
        raise Refusal(f"That costs {price} silver, and {character.name} has {sheet.purse}.")
    sheet.purse -= price
    return [Track("Silver", sheet.purse, sheet.purse + price)]


def roll_luck(
    scene: Scene[Wanderer], character: Character[Wanderer], audience: Audience = Audience.TABLE, *, silver: bool = False
) -> tuple[Report, bool]:
    """And whether they were lucky. The caller says what that means."""
    test = make_test(LUCK_TEST, luck_terms(character), opposed=False)
    paid = _pay_silver(character) if silver else scene.game.coins.pay(scene, character)
    faces = test.check.roll(scene.dice)
    report = describe(character, test, faces, audience)
    report.tracks += paid
    return report, test.check.read(faces).outcome.passed
