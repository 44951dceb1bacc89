"""Tells a label from a slip in the dice. A slip taken for a label would give a wrong total and no warning."""

import re

_OPENS_LABEL = re.compile(r"\s+[^\s\d+\-*/×÷<>=≥≤!%^.()\[\]]|\s+\([^\W\d]|[,:.]\s+[^\W\d]")
_FEW = r"(?:\d|(?:one|two|three|four|five|six|ten)\b)"
_END = r"(?:high|low)(?:est|er)?|best|worst"
_SLIPS = (
    # More dice, or more arithmetic.
    r"(?<![^\W\d])\d*d\s?[\d%]|\d+d\b|\d?\bdf\b",
    r"[+*×÷<>=≥≤±≠½¼¾⅓⅔]|(?<![^\W\d])[-/x]\s*\d|[-/]\s+\d",
    r"^[\W_]*[\d¹²³]",  # a number with no word before it, after whatever sign
    rf"\b(?:plus|minus)\s+\w|\b(?:times|(?:divided?|multipl\w+) by)\s+{_FEW}|\b{_FEW}\s*times\b|\b(?:halved|doubled)\b",
    r"^\W*(?:plus|minus|times|twice)\b|^\W*(?:and|add|less|by|over|repeat|target)\s+\d",
    # Another roller's notation.
    r"^\W*(?:[a-z]{1,3}\d|(?:d|k|r|x|kh|kl|dh|dl|ro|rr|cs|dis)\b)|^\W*(?:[ehl]|p[hl])\W*$|@\{|^\W*@\w+(?:\.\w|\s*$)",
    # A rule in words.
    r"\b(?:dis)?adv(?:antage)?\b|\bre-?roll\w*\s+(?:\d|ones\b|any\b|all\b)|^\W*(?:keep|drop|re-?roll\w*|explod\w+)\b",
    rf"\b(?:keep|drop|take|discard)\w*\s+(?:the\s+)?(?:(?:{_END})\b|{_FEW})",
    rf"\b(?:{_END}|top)\s+(?:of\s+)?{_FEW}|\b(?:min|max)(?:imum)?\s+(?:of\s+)?\d",
    rf"^\W*(?:{_END}|half|double|min|max|successes)\W*$",
)
_SLIP = re.compile("|".join(_SLIPS), re.IGNORECASE)
_ONLY_DICE = re.compile(r"\s*(?:[-+]\s*\d+|[-+]?\s*\d*d[\d%][-+\dd\s]*)\s*", re.IGNORECASE)


def slip_in(rest: str) -> int | None:
    """Where the text after a roll stops looking like a label, if it does. Anything may follow a #."""
    unmarked, _, marked = rest.partition("#")
    if not unmarked:
        return 0 if marked.rstrip().isdecimal() else None  # 4d6#6 is a repeat, back to front
    if unmarked.strip() in ("", "."):  # a phone turns two spaces into a full stop
        return None
    if slip := _SLIP.search(unmarked):
        return slip.start()
    return None if _OPENS_LABEL.match(unmarked) else 0


def only_dice(bracketed: str) -> bool:
    """1d20[+5] is more likely a sum than a label."""
    return bool(_ONLY_DICE.fullmatch(bracketed))
