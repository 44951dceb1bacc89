"""Chapter 7: wages and incomes, drawn or paid out."""

import re
from functools import cache
from typing import ClassVar, Self

from rules.contract.game import UserScene
from rules.core.character import Character
from rules.core.data import Entry, load
from rules.core.refusal import Refusal
from rules.core.report import Audience, Menu, Offer, Option, Report
from rules.core.text import bold, code, counted, keyboard, one_line
from rules.core.time import WEEK
from rules.engine.actions import RuleRequest
from rules.engine.clock import pass_time, require_safe
from rules.engine.kit.changes import pay
from rules.engine.several import for_each
from rules.engine.visibility import audience_for
from rules.games.clockwork.character.sheet import Adventurer, half
from rules.games.clockwork.lists.equipment import CURRENCY
from rules.words.amounts import take_whole_measure, without_article
from rules.words.names import Ambiguous, match, require

WEEKS_IN_YEAR = 52
MOST_WEEKS = 10 * WEEKS_IN_YEAR
_PAYING = re.compile(r"^(?:pay|hire)\b ?", re.IGNORECASE)
_END = re.compile(r",? ?\b(low|high)\b,?", re.IGNORECASE)


class Living(Entry):
    name: str
    year: tuple[str, ...]
    week: tuple[str, ...]
    aliases: tuple[str, ...] = ()

    @property
    def about(self) -> str:
        return f"{' to '.join(self.week)} a week"


@cache
def livings() -> dict[str, Living]:
    return {living.name: living for living in load("rules.games.clockwork", "wages", list[Living], "wages")}


def _aliases() -> dict[str, str]:
    return {alias: name for name, living in livings().items() for alias in living.aliases}


def _figure(span: tuple[str, ...], end: str) -> int:
    low, high = CURRENCY.read(span[0]), CURRENCY.read(span[-1])
    return {"low": low, "high": high}.get(end, half(low + high))


def earnings(living: Living, weeks: int, end: str) -> tuple[int, str]:
    """The sum and its working. Whole years go by the yearly figure, which is not 52 weekly ones."""
    years, weeks = divmod(weeks, WEEKS_IN_YEAR)
    parts = [(years, "year", _figure(living.year, end)), (weeks, "week", _figure(living.week, end))]
    working = " and ".join(f"{counted(count, unit)} at {CURRENCY.show(rate)}" for count, unit, rate in parts if count)
    ranged = f", the {f'{end} end' if end else 'middle'} of {living.about}" if len(living.week) > 1 else ""
    return sum(count * rate for count, _, rate in parts), f"{living.name}: {working}{ranged}."


class Wages(RuleRequest, stored="Wages"):
    belongs_to: ClassVar[str] = "clockwork"
    what: str = ""
    character: str | None = None

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"what": values[0]}) if values else self

    def run(self, scene: UserScene[Adventurer]) -> Report:
        if not (typed := keyboard(one_line(self.what))):
            return self._show()
        paying = bool(_PAYING.match(typed))
        weeks, words = take_whole_measure(
            _PAYING.sub("", typed), {"week": 1, "month": 4, "year": WEEKS_IN_YEAR}, MOST_WEEKS
        )
        ends, words = _END.findall(words), without_article(_END.sub("", words))
        if len(ends) > 1 or (ends and re.search(r"\d", words)):
            raise Refusal(f"Take the low or the high end of a listed wage: {code('/wages artisan high 4 weeks')}.")
        end, title = "".join(ends).lower(), "Wages paid" if paying else "Income"

        def settle(character: Character[Adventurer]) -> Report:
            try:
                amount, working = self._reckon(character, words, weeks or 1, end, paying=paying)
            except Ambiguous as question:
                verb = "pay " if paying else ""
                question.offer_each(lambda name: self.answered([f"{verb}{name} {end} {weeks or 1} weeks"]), "readings")
                raise
            report = Report(f"{title}: {CURRENCY.show(amount)}", [working], audience=audience_for(character))
            if not paying:  # a hireling's weeks are not their employer's
                require_safe(scene, [character])
                pass_time(scene, [character], (weeks or 1) * WEEK, report)
            report.tracks.append(pay(CURRENCY, character, -amount if paying else amount))
            return report

        return for_each(scene, scene.own_all(self.character), title, settle)

    def _reckon(
        self, character: Character[Adventurer], words: str, weeks: int, end: str, *, paying: bool
    ) -> tuple[int, str]:
        if re.match(r"£|\d", words):
            rate = CURRENCY.read(words)
            return rate * weeks, f"{counted(weeks, 'week')} at {CURRENCY.show(rate)}."
        own = "" if paying else character.sheet.profession
        name = require(words, livings(), "wage", _aliases()) if words else match(own, livings(), _aliases())
        if not name:
            ways = f"{code('/wages sergeant 4 weeks')} or {code('/wages 12s 4 weeks')}"
            lack = f"The book lists no wage for {own}. " if own else ""
            raise Refusal(f"{lack}Name a trade or a weekly sum: {ways}.")
        return earnings(livings()[name], weeks, end)

    def _show(self) -> Report:
        lines = [f"{living.name} {bold(' to '.join(living.week))}" for living in livings().values()]
        ways = f"Try {code('/wages captain 4 weeks')}, or {code('/wages pay labourer high')} to hire."
        menu = Menu([Option(name, living.about) for name, living in livings().items()])
        offers = [Offer("Draw a week's income", self, menu)]
        return Report("Wages by the week", [*lines, ways], offers=offers, audience=Audience.PRIVATE)
