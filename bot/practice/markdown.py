"""The markdown that the bot writes, read as Discord reads it."""

import re
from collections.abc import Iterator, Mapping

_PIECE = re.compile(
    r"\\(?P<escaped>[^A-Za-z0-9\s])|`(?P<code>[^`]+)`|<(?P<sign>[@#])(?P<id>\d+)>|(?P<fence>\*\*|~~)|[^\\`<*~]+|.",
    re.DOTALL,
)
_FENCES = {"**": "bold", "~~": "strike"}


def spans(markdown: str, names: Mapping[int, str]) -> Iterator[tuple[str, set[str]]]:
    """Each stretch of text, and which of bold, strike, code and mention it is."""
    marks: set[str] = set()
    for piece in _PIECE.finditer(markdown.replace("\u200b", "")):
        if piece["fence"]:
            marks = marks ^ {_FENCES[piece["fence"]]}
        elif piece["code"]:
            yield piece["code"], marks | {"code"}
        elif piece["id"]:
            yield piece["sign"] + names.get(int(piece["id"]), "unknown"), marks | {"mention"}
        else:
            yield piece["escaped"] or piece[0], marks


def as_read(markdown: str, names: Mapping[int, str]) -> str:
    return "".join(text for text, _ in spans(markdown, names))
