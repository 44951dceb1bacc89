"""Chapter 1: Hero Points."""

from collections.abc import Mapping
from typing import ClassVar

from rules.clockwork.sheet import Adventurer, Level
from rules.clockwork.wounds import DEATH, WOUND
from rules.coins import REROLL, OwnCoins
from rules.report import Outcome

AT_START: dict[Level, int] = {"Novice": 2, "Seasoned": 3, "Veteran": 6, "Master": 9}


class HeroPoints(OwnCoins[Adventurer]):
    name: ClassVar[str] = "Hero Points"
    one: ClassVar[str] = "a Hero Point"
    uses: ClassVar[Mapping[str, str]] = {
        REROLL: "Roll the last failed test again",
        WOUND: "Make a Grave Wound Serious, or shrug off a Serious one",
        DEATH: "Cheat death",
    }

    def at_start(self, sheet: Adventurer) -> int:
        return AT_START[sheet.level]

    def rerolls(self, outcome: Outcome, *, again: bool) -> bool:
        return outcome.failed
