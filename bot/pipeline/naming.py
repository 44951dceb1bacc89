"""People and terms by the names that a table knows them by."""

import re

from bot.handlers.scenes import terms_at
from bot.store.people import name_of
from bot.store.unit_of_work import UnitOfWork
from rules.core.report import Report, reworded
from rules.core.text import TERM, TYPED_MENTION, USER, channel_link, in_terms, mention

_MENTION = re.compile(rf"{USER}(\d+){USER}")


def _typed(unit: UnitOfWork, found: re.Match[str]) -> str:
    sign, key = found[1], int(found[2])
    if sign in ("@", "@!"):
        return f"@{name_of(unit, key) or 'someone'}"
    return channel_link(key) if sign == "#" else "@role" if sign == "@&" else sign.removeprefix("a")


def with_names(unit: UnitOfWork, report: Report) -> Report:
    """In an embed, a phone shows the mention of anyone whom it has not loaded as a raw id.

    Someone whose name has never reached us stays a mention.
    """
    texts = "".join(report.texts())
    terms = terms_at(unit) if TERM in texts else {}
    if not terms and USER not in texts and "<" not in texts:
        return report

    def say(text: str) -> str:
        text = TYPED_MENTION.sub(lambda found: _typed(unit, found), in_terms(text, terms))
        return _MENTION.sub(lambda found: name_of(unit, int(found[1])) or mention(int(found[1])), text)

    return reworded(report, say)
