"""Luck as a coin: what it can be tested for."""

from collections.abc import Mapping
from typing import ClassVar

from rules.check import Check
from rules.coins import OwnCoins
from rules.refusal import Refusal
from rules.report import Audience, Report
from rules.request import Move, Request
from rules.scene import Character, Scene
from rules.text import code
from rules.troika.combat.blows import DAMAGE, TIE, blow_of, break_tie, deal, held_by
from rules.troika.luck_roll import roll_luck
from rules.troika.rolls import RollUnder
from rules.troika.sheet import Wanderer

PLAIN, SILVER, TOOL = "luck", "silver", "tool"
_FORTUNES = ("Unlucky: take what comes.", "Lucky: you are spared the worst.")
_TOOLS = ("You have nothing of the kind.", "You packed the very tool.")


def _told(roll: tuple[Report, bool], meanings: tuple[str, str]) -> Report:
    report, lucky = roll
    report.lines.append(meanings[lucky])
    return report


class TryYourLuck(Move):
    """The button under a failed test. The test stands; the roll is against what comes of it."""

    character: str
    secret: bool = False

    def play(self, scene: Scene[Wanderer]) -> Report:
        audience = Audience.of_roll(secret=self.secret, blind=False)
        character = scene.own(self.character)
        return _told(roll_luck(scene, character, Audience.PRIVATE if character.npc else audience), _FORTUNES)


class TroikaLuck(OwnCoins[Wanderer]):
    name: ClassVar[str] = "Luck"
    one: ClassVar[str] = "Luck"
    uses: ClassVar[Mapping[str, str]] = {
        PLAIN: "Test your Luck: 2d6 at or under it, and it drops by 1",
        DAMAGE: "Test it for +2 on the damage roll that you have won",
        TIE: "Test it to win a tied exchange of blows",
        SILVER: "A Clueless Noble's test, for 10 silver in place of the point",
        TOOL: "An Engineer's test, to have the right tool to hand",
    }

    def at_start(self, sheet: Wanderer) -> int:
        return sheet.starting_luck

    def answer_failure(self, character: Character[Wanderer] | None, *, secret: bool) -> Request | None:
        return TryYourLuck(character=character.id, secret=secret) if character else None

    def check(self, sheet: Wanderer) -> Check:
        return RollUnder(target=sheet.coins)

    def needs_no_roll(self, use: str | None) -> bool:
        return use is None or use in self.uses

    def spend(
        self, scene: Scene[Wanderer], character: Character[Wanderer] | None, use: str | None, amount: int
    ) -> Report:
        """With damage still to roll, that is what the test is for."""
        character = character or scene.own()
        if amount != 1:
            raise Refusal(f"Luck is tested a point at a time: {code('/coin spend')}.")
        if use == TIE:
            return break_tie(scene, blow_of(scene, character, tied=True))
        if use == DAMAGE or (use is None and held_by(scene, character, tied=False)):
            return deal(scene, blow_of(scene, character, tied=False), luck=True)
        if use == TOOL and not (character.sheet.origin and character.sheet.origin.name == "Engineer"):
            raise Refusal(f"Only an Engineer tests for the right tool. Ask the GM, then {code('/coin spend')}.")
        return _told(roll_luck(scene, character, silver=use == SILVER), _TOOLS if use == TOOL else _FORTUNES)
