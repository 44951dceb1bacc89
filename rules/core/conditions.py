"""Conditions that any game can have."""

from operator import attrgetter

from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.sheet import MOST_CONDITIONS, Condition, Sheet

_NAME = attrgetter("name")


def show_condition(condition: Condition) -> str:
    on = f" on {', '.join(condition.skills)}" if condition.skills else ""
    facts = [f"{condition.modifier:+}{on}" if condition.modifier else "", condition.note, condition.time_left]
    return condition.name + (f" ({'; '.join(filter(None, facts))})" if any(facts) else "")


def has(sheet: Sheet, name: str) -> bool:
    return name in map(_NAME, sheet.conditions) if sheet.conditions else False


def lift(sheet: Sheet, name: str) -> None:
    sheet.conditions = [condition for condition in sheet.conditions if condition.name.casefold() != name.casefold()]


def impose(sheet: Sheet, condition: Condition) -> None:
    """The same condition again starts afresh; it does not stack."""
    lift(sheet, condition.name)
    if len(sheet.conditions) >= MOST_CONDITIONS:
        raise Refusal(f"A sheet holds {MOST_CONDITIONS} conditions. Lift one first.")
    sheet.conditions.append(condition)


def expire(sheet: Sheet, seconds: int) -> list[str]:
    """Takes the time off each condition. Returns the names of those that have ended."""
    ended = []
    for condition in list(sheet.conditions):
        if condition.seconds is not None and condition.seconds > seconds:
            condition.seconds -= seconds
        elif condition.seconds is not None:
            sheet.conditions.remove(condition)
            ended.append(condition.name)
    return ended


def run_down(sheet: Sheet, seconds: int, report: Report) -> None:
    if sheet.conditions:
        report.lines += [f"{name} ends." for name in expire(sheet, seconds)]
