"""Hero Points, Luck, Fortune: what a player spends to answer bad dice."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic

from rules.contract.check import Check
from rules.contract.scene import SceneOf
from rules.contract.user import NoCharacter
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Offer, Outcome, Report, Track
from rules.core.request import Request
from rules.core.sheet import MOST_COINS, Sheet, SheetT
from rules.core.text import code

REROLL, OTHER = "reroll", "other"
# Who draws on a shared pool for a roll with no character.
THE_GM: Character = Character("", "The GM", None, Sheet.model_construct())


class Coins(ABC, Generic[SheetT]):
    """`character` is None for a player who has none, which only a shared pool can serve."""

    name: ClassVar[str]
    shared: ClassVar[bool] = False  # one pool for the table
    uses: ClassVar[Mapping[str, str]]  # for /coin spend, each with what it does

    @abstractmethod
    def label(self, scene: SceneOf[SheetT], character: Character[SheetT] | None) -> str:
        """What a button says: "Spend a Hero Point"."""

    def spending(self, scene: SceneOf[SheetT], character: Character[SheetT] | None) -> str:
        """The label, within a sentence."""
        return self.label(scene, character).replace("Spend", "spend")

    @abstractmethod
    def held(self, scene: SceneOf[SheetT], character: Character[SheetT] | None) -> int: ...

    @abstractmethod
    def show(self, scene: SceneOf[SheetT], character: Character[SheetT] | None) -> list[Track]: ...

    @abstractmethod
    def pay(self, scene: SceneOf[SheetT], character: Character[SheetT] | None, amount: int = 1) -> list[Track]: ...

    @abstractmethod
    def give(self, scene: SceneOf[SheetT], character: Character[SheetT] | None, amount: int) -> list[Track]:
        """A negative amount takes coins away."""

    @abstractmethod
    def reset(self, scene: SceneOf[SheetT], character: Character[SheetT] | None) -> list[Track]: ...

    def rerolls(self, outcome: Outcome, *, again: bool) -> bool:
        """`again`: the roll was itself a reroll."""
        return False

    def answer_failure(self, character: Character[SheetT] | None, skill: str, *, secret: bool) -> Request | None:
        """In a game without rerolls, what the button under a failed test of this skill does, if anything."""
        return None

    def needs_no_roll(self, use: str | None) -> bool:
        """Whether /coin spend goes to `spend`, or looks among the offers of earlier rolls."""
        return False

    def spend(
        self, scene: SceneOf[SheetT], character: Character[SheetT] | None, use: str | None, amount: int
    ) -> Report:
        raise NotImplementedError

    def check(self, sheet: SheetT) -> Check | None:
        """In a game without rerolls, what one coin rolls."""
        return None

    def offer(
        self, scene: SceneOf[SheetT], character: Character[SheetT] | None, request: Request, use: str, to: str = ""
    ) -> Offer:
        """A button for the character's player, or with none for whoever rolled. `to` ends its label."""
        return Offer(
            f"{self.label(scene, character)} {to}".strip(),
            request,
            personal=True,
            coin=use,
            character=(character and character.id) or None,
            shown=self.held(scene, character) > 0,
            main=True,
        )


def owner_of(character: Character[SheetT] | None) -> Character[SheetT]:
    """For coins that only a character can have."""
    if not (character and character.id):
        raise NoCharacter
    return character


class OwnCoins(Coins[SheetT]):
    """Coins that each character keeps on their sheet."""

    one: ClassVar[str]  # "a Hero Point"

    @abstractmethod
    def at_start(self, sheet: SheetT) -> int: ...

    def label(self, scene: SceneOf[SheetT], character: Character[SheetT] | None) -> str:
        return f"Spend {self.one}"

    def held(self, scene: SceneOf[SheetT], character: Character[SheetT] | None) -> int:
        return character.sheet.coins if character else 0

    def show(self, scene: SceneOf[SheetT], character: Character[SheetT] | None) -> list[Track]:
        return [Track(self.name, owner_of(character).sheet.coins)]

    def pay(self, scene: SceneOf[SheetT], character: Character[SheetT] | None, amount: int = 1) -> list[Track]:
        owner = owner_of(character)
        if (held := owner.sheet.coins) < amount:
            lack = f"only {held} to spend" if held else f"no {self.name} left"
            raise Refusal(f"{owner.name} has {lack}. The GM awards {self.name} with {code('/coin give')}.")
        return self.give(scene, owner, -amount)

    def give(self, scene: SceneOf[SheetT], character: Character[SheetT] | None, amount: int) -> list[Track]:
        sheet = owner_of(character).sheet
        before, sheet.coins = sheet.coins, within_bounds(self.name, sheet.coins, amount)
        return [Track(self.name, sheet.coins, before)]

    def reset(self, scene: SceneOf[SheetT], character: Character[SheetT] | None) -> list[Track]:
        sheet = owner_of(character).sheet
        return self.give(scene, character, self.at_start(sheet) - sheet.coins)


def within_bounds(name: str, held: int, change: int) -> int:
    if not 0 <= held + change <= MOST_COINS:
        raise Refusal(f"{name} must stay between 0 and {MOST_COINS:,}, and now stands at {held}.")
    return held + change
