"""How characters grow. Menus, suggestions and typed words all lead to a `Purchase`, so they cannot disagree."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic

from rules.contract.scene import SceneOf
from rules.contract.user import UserSceneOf
from rules.core.character import Character
from rules.core.dice import Dice
from rules.core.refusal import Refusal
from rules.core.report import Form, Report, Track
from rules.core.sheet import Sheet, SheetT
from rules.core.text import GM, code, counted


@dataclass(frozen=True)
class Purchase:
    phrase: str  # what to type for it
    about: str  # what it does, with the chance
    make: Callable[[Dice], Report]  # pays, rolls and changes the sheet
    bar: str = ""  # why it cannot be had now
    cost: str = ""
    seconds: int | Callable[[Dice, Report], int] = 0  # that it takes; a time that is rolled is told in the report
    company: tuple[Character, ...] = ()  # who else spends that time

    @property
    def terms(self) -> str:
        return f"{self.cost}. {self.about}" if self.cost else self.about


@dataclass(frozen=True)
class PurchaseGroup:
    """Purchases that share a menu."""

    title: str
    purchases: Sequence[Purchase]
    owed: bool = False  # already paid for, and waiting for the player's choice

    @property
    def legal(self) -> list[Purchase]:
        return [purchase for purchase in self.purchases if not purchase.bar]


@dataclass(frozen=True)
class Blank:
    """A purchase that the player has to name. What is typed in the form follows `word`."""

    word: str
    form: Form
    cost: str


class Advancement(ABC, Generic[SheetT]):
    """Only `award` and a purchase's `make` roll or change anything."""

    example: ClassVar[str]  # what to type after /improve

    @abstractmethod
    def standing(self, sheet: SheetT) -> Report:
        """What there is to spend, and how."""

    @abstractmethod
    def kinds(self, sheet: SheetT) -> list[PurchaseGroup]:
        """All that can be listed, barred or not."""

    def blanks(self, sheet: SheetT) -> list[Blank]:
        """Only those that can be bought now."""
        return []

    @abstractmethod
    def read(self, scene: UserSceneOf[SheetT], character: Character[SheetT], typed: str) -> Purchase:
        """Refuses what it cannot understand. What is understood, but cannot be had, comes back barred."""

    @abstractmethod
    def require_alive(self, character: Character[SheetT]) -> None: ...

    @abstractmethod
    def award(self, scene: SceneOf[SheetT], character: Character[SheetT], amount: int | None) -> Report:
        """None is what the end of a session usually brings, and is never refused. The caller says who."""


@dataclass(frozen=True)
class Points:
    """For the games that pay in points."""

    name: str  # of one
    attribute: str  # where the sheet keeps them
    most: int

    def held(self, sheet: Sheet) -> int:
        return int(getattr(sheet, self.attribute))

    def track(self, sheet: Sheet) -> Track:
        return Track(f"{self.name}s", self.held(sheet))

    def _move(self, sheet: Sheet, amount: int) -> Track:
        before = self.track(sheet)
        setattr(sheet, self.attribute, max(0, min(self.most, self.held(sheet) + amount)))
        return self.track(sheet).since(before)

    def give(self, sheet: Sheet, amount: int) -> Report:
        track = self._move(sheet, amount)
        report = Report(track.label, tracks=[track], footer="Spend them with /improve" if amount > 0 else "")
        if track.before != self.held(sheet) - amount:
            report.lines = [f"{amount:+,} does not fit: a sheet holds 0 to {self.most:,}."]
        return report

    def lack(self, sheet: Sheet, cost: int) -> str:
        if (held := self.held(sheet)) >= cost:
            return ""
        how = code(f"/improve award:{cost - held}")
        return f"That costs {counted(cost, self.name)}, and the sheet has {held:,}. The {GM} gives them: {how}."

    def priced(self, sheet: Sheet, cost: int, purchase: Purchase) -> Purchase:
        def make(dice: Dice) -> Report:
            report = purchase.make(dice)
            report.tracks.append(self._move(sheet, -cost))
            return report

        return replace(purchase, make=make, bar=purchase.bar or self.lack(sheet, cost), cost=counted(cost, "point"))


def first_word(typed: str) -> tuple[str, str]:
    """In lower case, and the rest as it was typed."""
    word, *rest = re.split(r"\s*[:,]\s*|\s+(?:-\s+)?", typed.strip(), maxsplit=1)
    return word.casefold(), "".join(rest)


def require_named(name: str, what: str, example: str) -> str:
    if not name.strip():
        raise Refusal(f"Say which {what}, as in {code(f'/improve {example}')}.")
    return name.strip()


def grow(sheet: SheetT, derived: Callable[[SheetT], dict[str, int]], change: Callable[[], None]) -> list[Track]:
    """Makes a change, and shows what follows from it. A stated value moves as far as the derived one would have."""
    shown, before = derived(sheet), derived(sheet.model_copy(update={"stated": {}}))
    change()
    for label, value in derived(sheet.model_copy(update={"stated": {}})).items():
        if label in sheet.stated:
            sheet.stated[label] = min(999, sheet.stated[label] + value - before[label])
    return [Track(label, value, shown[label]) for label, value in derived(sheet).items() if value != shown[label]]
