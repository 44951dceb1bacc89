"""Plain text with marks, as Discord's markdown. Whatever a user typed stays text."""

import re

from rules.core.text import BOLD, CHANNEL, CODE, STRIKE, USER, clip, unmarked

# discord.py's escape_markdown lets through links, timestamps, mentions and lists.
_SPECIAL = re.compile(r"[\\*_~|`\[<]|(?<=:)/(?=/)|^ *(?:[#>]|[-+](?=[ #])|\d+(?=\. )\.)|@", re.MULTILINE)
_MARKED = re.compile(f"([{BOLD}{STRIKE}{CODE}{USER}{CHANNEL}])(.*?)\\1", re.DOTALL)


def _escaped(found: re.Match[str]) -> str:
    text = found[0]
    return "@\u200b" if text == "@" else f"{text[:-1]}\\{text[-1]}"


def _span(mark: str, inner: str) -> str:
    if not inner.strip():
        return inner
    if mark == CODE:
        return "`" + unmarked(inner).replace("`", "ˋ") + "`"
    if mark in (USER, CHANNEL):
        return f"<{'@' if mark == USER else '#'}{inner}>" if inner.isdecimal() else markdown(inner)
    fence = "**" if mark == BOLD else "~~"
    return f"{fence}{markdown(inner)}{fence}"


def markdown(text: str) -> str:
    written, done = "", 0
    for span in _MARKED.finditer(text):
        written += _SPECIAL.sub(_escaped, unmarked(text[done : span.start()])) + _span(span[1], span[2])
        done = span.end()
    return written + _SPECIAL.sub(_escaped, unmarked(text[done:]))


def fitted(text: str, room: int) -> str:
    """Cut before escaping, so that the cut never falls inside an escape or leaves emphasis open."""
    while len(written := markdown(text)) > room:
        text = clip(text, max(1, min(len(text) - 1, len(text) * room // len(written))))
    return written


def plain(text: str, room: int) -> str:
    """For the places that show no markdown: authors, footers, labels."""
    return clip(unmarked(text), room)
