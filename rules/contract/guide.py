"""Character creation as questions.

A game writes its steps as one plain function. After each answer the function runs again from the top with the
answers so far, and stops at the first question that has none. So a draft is only answers and dice, Back is one
answer fewer, and a quick character is the same function with every question left to its suggestion.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel

from rules.core.dice import Dice
from rules.core.refusal import Refusal
from rules.core.report import Form, Option
from rules.core.sheet import Sheet
from rules.core.text import one_line

T = TypeVar("T")


class Draft(BaseModel, defer_build=True):
    answers: list[list[str]] = []
    rolls: dict[str, list[int]] = {}  # kept through Back, so that going back rolls nothing again
    house_rules: list[str] = []  # of the table where it was begun: under others, the same answers may not fit


@dataclass(frozen=True)
class Question:
    title: str
    suggest: Callable[[], Sequence[str]]  # the answer of "choose for me"
    lines: Sequence[str] = ()
    options: Sequence[Option] = ()  # at most 100, or 25 where several can be picked
    least: int = 1
    most: int = 1
    form: Form | None = None  # for an answer in the player's own words
    check: Callable[[list[str]], object] | None = None  # refuses an answer that the rules forbid

    def accept(self, answer: Sequence[str]) -> list[str]:
        given = [one_line(value.replace("\n", ", ")) for value in answer]
        offered = {option.answer for option in self.options}
        typed = self.form is not None and len(given) == 1 and 0 < len(given[0]) <= (1000 if self.form.long else 60)
        picked = offered.issuperset(given) and self.least <= len(set(given)) == len(given) <= self.most
        if not (typed or picked):
            raise Refusal("That does not answer this step. Pick from its menu, or type a few words.")
        if self.check:
            self.check(given)
        return given


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class _Remembered:
    def __init__(self, draft: Draft, key: str, dice: Dice) -> None:
        self._draft, self._key, self._dice, self._throws = draft, key, dice, 0

    def roll(self, count: int, sides: int) -> list[int]:
        self._throws += 1
        key = f"{self._key} {self._throws} {count}d{sides}"
        if key not in self._draft.rolls:
            self._draft.rolls[key] = self._dice.roll(count, sides)
        return list(self._draft.rolls[key])


class Guide:
    def __init__(self, draft: Draft, dice: Dice, *, quick: bool = False, house_rules: Iterable[str] = ()) -> None:
        self.house_rules = frozenset(house_rules)  # the table's; none in a DM
        self.draft, self._quick, self._asked = draft, quick, 0
        self.fresh_dice = dice  # for suggestions alone: these are not remembered
        self.sheet: Sheet | None = None  # the game sets this, so that each step can show what it changed
        self.before: Sheet | None = None  # the sheet ahead of the last answer

    def dice(self, step: str) -> Dice:
        """Dice that fall the same way each time this step is run."""
        return _Remembered(self.draft, step, self.fresh_dice)

    def any_of(self, items: Sequence[T], count: int = 1) -> list[T]:
        """Different ones, by chance, for a suggestion."""
        left = list(items)
        return [left.pop(self.fresh_dice.roll(1, len(left))[0] - 1) for _ in range(min(count, len(left)))]

    def ask(self, question: Question) -> list[str]:
        if self._asked < len(self.draft.answers):
            try:
                question.accept(self.draft.answers[self._asked])
            except Refusal:  # the steps have changed since the draft was saved
                del self.draft.answers[self._asked :]
        if self._asked == len(self.draft.answers):
            if not self._quick:
                raise Unanswered(question)
            self.draft.answers.append(question.accept(question.suggest()))
        self._asked += 1
        if self.sheet and not self._quick and self._asked == len(self.draft.answers):
            self.before = self.sheet.model_copy(deep=True)
        return self.draft.answers[self._asked - 1]

    def pick(
        self,
        title: str,
        options: Sequence[Option],
        suggest: Callable[[], str] | None = None,
        lines: Sequence[str] = (),
        form: Form | None = None,
    ) -> str:
        """One of the options, or with a form anything typed. A choice of one is no question."""
        values = [option.answer for option in options]
        if len(values) == 1 and not form:
            return values[0]
        [answer] = self.ask(
            Question(title, lambda: [suggest()] if suggest else self.any_of(values), lines, options, form=form)
        )
        return next((value for value in values if value.casefold() == answer.casefold()), answer)
