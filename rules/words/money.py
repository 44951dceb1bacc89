"""Money, counted exactly in a game's smallest coin."""

import re
from dataclasses import dataclass
from fractions import Fraction

from rules.core.refusal import Refusal
from rules.core.text import code, keyboard, quoted
from rules.words.names import squashed

_QUARTERS = {"¼": "1/4", "½": "1/2", "¾": "3/4"}
_PART = re.compile(
    r"[\s,]*(?:and\s+)?(?P<before>£?)\s*(?P<amount>(?:\d{1,9} )?[13]/[24]|\d{1,3}(?:,\d{3}){1,3}|\d{1,12})"
    r"\s*(?P<after>(?!and\b)[^\W\d]+(?: (?:pieces?|crowns?|shillings?|penn(?:y|ies))\b)?)?(?:\.(?!\d))?"
)


@dataclass(frozen=True)
class Coin:
    written: str  # "£{}", "{}s"
    worth: int
    names: tuple[str, ...]  # as typed: lower case, no spaces
    one: str = ""  # written for exactly one, where a table's name for the coin has a singular

    def show(self, count: object) -> str:
        return self.one if self.one and str(count) == "1" else self.written.format(count)


@dataclass(frozen=True)
class Currency:
    coins: tuple[Coin, ...]  # largest first; the last may be worth four, and is then shown in quarters
    plain: Coin  # what a bare number counts
    example: str

    def show(self, amount: int) -> str:
        parts = []
        for coin in self.coins:
            count, amount = divmod(amount, coin.worth)
            quarters = "".join(_QUARTERS)[amount - 1] if coin is self.coins[-1] and amount else ""
            if count or quarters:
                parts.append(coin.show(f"{count:,}".lstrip("0") + quarters))
        return " ".join(parts) or self.plain.show(0)

    def read(self, typed: str) -> int:
        """An amount with no sign."""
        text = keyboard(typed).casefold()
        for sign, fraction in _QUARTERS.items():
            text = text.replace(sign, f" {fraction}")
        text, at, total = " ".join(text.split()), 0, Fraction(0)
        while part := _PART.match(text, at):
            name = part["before"] or squashed(part["after"] or "")
            alone = at == 0 and part.end() == len(text)
            coin = self.plain if alone and not name else next((c for c in self.coins if name in c.names), None)
            if coin is None or (part["before"] and part["after"]):
                break
            total += coin.worth * sum(map(Fraction, part["amount"].replace(",", "").split()))
            at = part.end()
        if at == 0 or at < len(text) or total.denominator != 1:
            raise Refusal(f"I cannot read {quoted(typed)} as money. Write it like {code(self.example)}.")
        return int(total)
