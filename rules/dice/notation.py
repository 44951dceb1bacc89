"""Reads dice as books print them and phones type them. Whatever is not understood is refused, never dropped.

line := roll (";" roll)*        roll := [N "#"] sum [comparison sum] [label]
sum  := term (("+" | "-") term)*        term := part (("x" | "/") part)*
part := ["+" | "-"] (pool | N | name | "(" sum ")") ["[" label "]"]
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from rules.dice.pools import MOST_DICE, read_pool
from rules.dice.scanner import COMPARISON, SIGNS, DiceError, Scanner, UnknownName, pattern
from rules.dice.tree import Negative, Node, Operation, Roll, Wrapped
from rules.text import code, one_line, quoted

MOST_CHARACTERS = 300
MOST_ROLLS = 20
MOST_BRACKETS = 20
LARGEST_NUMBER = 10**9

_REPEAT = pattern(r"(\d+)\s*#(?=\s*(?:[\d(+-]|d\s*[\d%f]))")
_ADD = pattern(r"[+-]")
_MULTIPLY = pattern(r"[*×·✕/÷]|x(?![^\W\d])|x(?=d[\d%])")
_COMPARE = pattern(f"({COMPARISON})")
_NUMBER = pattern(r"(\d{1,3}(?:,\d{3})+(?![\dd])|\d+)")
_OPEN, _CLOSE = pattern(r"\("), pattern(r"\)")
_PART_LABEL = pattern(r"\[([^\[\]]*)\]")
_WORD = pattern(r"([^\W\d_]+)")
_GAP = re.compile(r"[\s;]*")
_REST = re.compile(r"[^;\n]*")
# A label with no # before it must not look like more dice, or like a rule in words.
_OPENS_LABEL = re.compile(r"\s+[^\s\d+\-*/×÷<>=≥≤!%^.()\[\]]|\s+\([^\W\d]|[,:]\s+[^\W\d]")
_SLIP = re.compile(
    r"(?<![^\W\d])\d*d\s?[\d%]|\d+d\b|\d?\bdf\b|[+*×÷<>=≥≤]|(?<![^\W\d])[-/x]\s*\d|[-/]\s+\d|\b(?:plus|minus|times)\s+\d"
    r"|^\W*(?:[a-z]{1,3}\d|(?:d|k|r|x|kh|kl|dh|dl|ro|rr|cs|plus|minus|times|twice|halved|doubled|keep|drop|reroll"
    r"|explode|exploding|(?:with )?(?:dis)?adv(?:antage)?|dis)\b)",
    re.IGNORECASE,
)


class _Parser(Scanner):
    def __init__(self, typed: str, values: Mapping[str, str]) -> None:
        super().__init__(typed)
        self.values, self.depth, self.dice = values, 0, 0

    def line(self) -> tuple[Roll, ...]:
        rolls: list[Roll] = []
        while self.text[self.at :].strip("; \n"):
            self.take(_GAP)
            start, self.dice = self.at, 0
            repeat = self.take(_REPEAT)
            times = int(repeat[1]) if repeat else 1
            if not 1 <= times <= MOST_ROLLS - len(rolls):
                raise self.error(f"One command makes 1 to {MOST_ROLLS} rolls.", "6#4d6kh3", start)
            rolls += [self.roll()] * times
        if not rolls:
            raise self.error("There is nothing to roll.", "2d6+1")
        return tuple(rolls)

    def roll(self) -> Roll:
        expression = self.sum()
        sign = self.take(_COMPARE)
        return Roll(expression, (SIGNS.get(sign[1], sign[1]), self.sum()) if sign else None, self.label())

    def label(self) -> str:
        start, rest = self.at, self.take(_REST)
        if not rest or not rest[0].strip():
            return ""
        unmarked, _, _ = rest[0].partition("#")
        if unmarked.strip():
            slip = _SLIP.search(unmarked)
            if slip or not _OPENS_LABEL.match(unmarked):
                cause = (
                    "I cannot read that as dice. Join dice with + or part them with ;. If it is a label, put # first."
                )
                raise self.error(cause, "1d6 + 2d6 # sneak attack", start + (slip.start() if slip else 0))
        return one_line(self.typed[start : self.at]).lstrip("#＃,: ")

    def sum(self) -> Node:
        node = self.term()
        while sign := self.take(_ADD):
            node = Operation(sign[0][-1], node, self.term())
        return node

    def term(self) -> Node:
        node = self.part()
        while sign := self.take(_MULTIPLY):
            start, right, divides = self.at, self.part(), sign[0][-1] in "/÷"
            if divides and right == 0:
                raise self.error("Nothing can be divided by zero.", "d10/2", start)
            node = Operation("/" if divides else "×", node, right)
        return node

    def part(self) -> Node:
        sign = self.take(_ADD)
        node = self.atom()
        if label := self.take(_PART_LABEL):
            node = Wrapped(node, "label", one_line(self.typed[label.start(1) : label.end(1)]))
        return Negative(node) if sign and sign[0][-1] == "-" else node

    def atom(self) -> Node:
        start = self.at
        if pool := read_pool(self):
            self.dice += pool.count
            if self.dice > MOST_DICE:
                raise self.error(f"A roll takes 1 to {MOST_DICE:,} dice.", "3d6", start)
            return pool
        if digits := self.take(_NUMBER):
            if (number := int(digits[1].replace(",", ""))) > LARGEST_NUMBER:
                raise self.error(f"Numbers go up to {LARGEST_NUMBER:,}.", "3d6x100", start)
            return number
        if self.take(_OPEN):
            return self.brackets()
        if word := self.take(_WORD):
            return self.name(word)
        raise self.error("Dice or a number should come here.", "2d6+1")

    def brackets(self) -> Node:
        self.depth += 1
        if self.depth > MOST_BRACKETS:
            raise self.error(f"Brackets go {MOST_BRACKETS} deep at most.", "(d6+1)*2")
        inner = self.sum()
        if not self.take(_CLOSE):
            raise self.error("A closing bracket should come here.", "(d6+1)*2")
        self.depth -= 1
        return Wrapped(inner, "brackets")

    def name(self, word: re.Match[str]) -> Node:
        start = word.start(1)
        for name in sorted(self.values, key=len, reverse=True):
            end = start + len(name)
            if self.text[start:end].casefold() == name.casefold() and not self.text[end : end + 1].isalnum():
                self.at = end
                return Wrapped(parse_one(self.values[name]).expression, "name", name)
        raise self.error(
            f"{quoted(word[1])} is not dice, a number or a value on your sheet.", "2d6+1", start, UnknownName
        )


@lru_cache(maxsize=1024)
def _parse_plain(typed: str) -> tuple[Roll, ...]:
    return _Parser(typed, {}).line()


def parse(typed: str, values: Mapping[str, str] | None = None) -> tuple[Roll, ...]:
    """`values` are names that may stand in the roll, each with its own number or dice."""
    if len(typed) > MOST_CHARACTERS:
        raise DiceError(f"A roll is at most {MOST_CHARACTERS} characters long, like {code('2d6+1 sword')}.")
    return _Parser(typed, values).line() if values else _parse_plain(typed)


def parse_one(typed: str, values: Mapping[str, str] | None = None) -> Roll:
    """For an amount: one roll, compared with nothing."""
    first, *others = parse(typed, values)
    if others or first.comparison:
        raise DiceError(f"This takes one amount, like {code('5')} or {code('1d8+1d4')}.")
    return first
