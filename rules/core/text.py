"""Reports are plain text. Emphasis is marked with Unicode noncharacters, so the renderer can escape all the rest."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

BOLD, STRIKE, CODE, USER, CHANNEL = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3", "\ufdd4"
FOR_GM, _OTHERWISE, _END = "\ufdd5", "\ufdd6", "\ufdd7"
_SPAN_FOR_GM = re.compile(f"{FOR_GM}([^{FOR_GM}{_OTHERWISE}{_END}]*){_OTHERWISE}([^{FOR_GM}{_OTHERWISE}{_END}]*){_END}")
TERM, _TERM_END = "\ufdd8", "\ufdd9"  # they differ, so that a term that was cut short takes in nothing after it
_TERM = re.compile(f"{TERM}([^{TERM}{_TERM_END}]*){_TERM_END}|[{TERM}{_TERM_END}]")
_ANY_MARK = re.compile("[\ufdd0-\ufdd9]")
TYPED_MENTION = re.compile(r"<(@[!&]?|#|a?:\w{1,32}:)(\d{1,19})>")  # how Discord sends @Bob, #tavern or an emoji
_UNMARK = re.compile(f"[{BOLD}{STRIKE}{CODE}{USER}{CHANNEL}{TERM}{_TERM_END}]")
_UNSTRESS = str.maketrans("", "", BOLD + STRIKE + CODE + TERM + _TERM_END)
_NOT_IN_CODE = re.compile(f"[{BOLD}{STRIKE}{CODE}{USER}{CHANNEL}]")
_BRACES = str.maketrans("{}", TERM + _TERM_END)

# One character for another, so that a position in the result is a position in what was typed.
_AS_ON_A_KEYBOARD = str.maketrans(
    dict.fromkeys("‐‑‒–—―−﹘﹣", "-")
    | dict.fromkeys("\t\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("‘’", "'")
    | {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full-width forms
)


def bold(text: object) -> str:
    return f"{BOLD}{text}{BOLD}"


def struck(text: object) -> str:
    return f"{STRIKE}{text}{STRIKE}"


def code(text: object) -> str:
    return f"{CODE}{_NOT_IN_CODE.sub('', str(text))}{CODE}"


def mention(user: int) -> str:
    return f"{USER}{user}{USER}"


def channel_link(channel: int) -> str:
    return f"{CHANNEL}{channel}{CHANNEL}"


def for_gm(text: str, otherwise: str = "") -> str:
    return f"{FOR_GM}{text}{_OTHERWISE}{otherwise}{_END}"


def as_seen(text: str, *, gm: bool) -> str:
    while FOR_GM in text:
        text, spans = _SPAN_FOR_GM.subn(r"\1" if gm else r"\2", text)
        if not spans:  # one was cut short, so nobody knows where it ends
            return text.partition(FOR_GM)[0]
    return text


def term(phrase: str) -> str:
    """A game's word or short phrase, for which a table may have another. It is never a user's text."""
    return f"{TERM}{phrase}{_TERM_END}"


GM = term("GM")


def with_terms(text: str) -> str:
    """Our data files write a term in braces: `Ask the {GM}.`"""
    return text.translate(_BRACES)


def in_terms(text: str, terms: Mapping[str, str]) -> str:
    """Each term as the table says it, or else as it stands."""
    return _TERM.sub(lambda found: terms.get(phrase := found[1] or "", phrase), text) if TERM in text else text


def as_typed(text: str) -> str:
    """What comes from outside holds no mark of ours."""
    return text if text.isascii() else _ANY_MARK.sub("", text)


def unmarked(text: str) -> str:
    return text if text.isascii() else _UNMARK.sub("", text)


def unstressed(text: str) -> str:
    """Mentions stay."""
    return text.translate(_UNSTRESS)


def keyboard(text: str) -> str:
    """The dashes, spaces and signs of phones and books, as a keyboard types them."""
    return text if text.isascii() else text.translate(_AS_ON_A_KEYBOARD)


def one_line(text: str) -> str:
    """A name or label with nothing unprintable in it. The joiner stays: emoji and some scripts need it."""
    if not text.isprintable():
        text = "".join(c for c in text if c.isprintable() or c.isspace() or c == "\u200d")
    return " ".join(text.split())


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(typed: str) -> str:
    return f"“{clip(one_line(typed), 60)}”"


def listed(items: Iterable[str], last: str = "or") -> str:
    *head, tail = list(items) or ["nothing"]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def percent(chance: float | Fraction) -> str:
    """Two decimals, and never certain unless it is."""
    if 0 < chance < 0.00005:
        return "under 0.01%"
    return "over 99.99%" if 0.99995 <= chance < 1 else f"{int(chance * 10000 + Fraction(1, 2)) / 100:.2f}%"
