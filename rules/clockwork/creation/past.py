"""Chapter 1: a connection or a past event, and the skill that it taught."""

from collections.abc import Sequence

from rules.clockwork.callings import Event, Profession, events
from rules.clockwork.caps import headroom
from rules.clockwork.creation.free_points import by_usefulness
from rules.clockwork.creation.training import raise_skill
from rules.clockwork.sheet import Adventurer
from rules.guide import Guide
from rules.report import Form, Option
from rules.text import bold

_BONUS = 10


def connect(guide: Guide, sheet: Adventurer, profession: Profession) -> None:
    sheet.past.append(_choose_event(guide, "Your past", events()))
    if any(event.again and event.text in sheet.past for event in events()):
        sheet.past.append(_choose_event(guide, "What you pretend", [event for event in events() if not event.again]))
    skills = [skill for skill in by_usefulness(sheet, profession) if headroom(sheet, skill, _BONUS) == _BONUS]
    options = [Option(skill, f"{sheet.rating(skill)}% → {sheet.rating(skill) + _BONUS}%") for skill in skills]
    lines = [sheet.past[-1], f"Pick a skill that it taught you, for +{_BONUS}."]
    raise_skill(
        sheet, guide.pick("What it taught you", options, lambda: min(skills[:5], key=sheet.rating), lines), _BONUS
    )


def _choose_event(guide: Guide, title: str, table: Sequence[Event]) -> str:
    [roll] = guide.dice(title).roll(1, 100)
    rolled = next(event for event in table if roll <= event.high)
    options = [
        Option(event.text, "Rolled" if event is rolled else "With a companion" if event.shared else "Yours alone")
        for event in sorted(table, key=lambda event: event is not rolled)
    ]
    lines = [f"d100 {bold(roll)}: {rolled.text}", "Keep it, pick another or write your own."]
    form = Form(title, "A connection or an event", "Nora nursed me through the plague.", long=True)
    return guide.pick(title, options, lambda: rolled.text, lines, form)
