"""In a forecast, what follows from a sheet is worked out once, and again when anything that it rests on changes."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from rules.games.clockwork.character.sheet import DERIVES_NOTHING, Adventurer
from rules.games.clockwork.lists.equipment import GEAR_EDITS

P = ParamSpec("P")
T = TypeVar("T")
_UNREAD: Any = dict.fromkeys([*DERIVES_NOTHING, "care", "past", "notes", "earlier_notes", "story", "portrait"], True)
_UNREAD["conditions"] = {"__all__": {"seconds"}}


class _Memo:
    """Setting a field of the sheet empties `watched`. A change in place makes it differ from `seen`.

    Watching has a cost, so whatever else a fight changes, such as a characteristic, must be set as a whole field.
    """

    __slots__ = ("likeness", "seen", "values", "watched")

    def __init__(self, sheet: Adventurer) -> None:
        parts = list(map(vars, (*sheet.conditions, *sheet.wounds, *sheet.ailments, *sheet.devices.values())))
        held: list[Any] = [sheet.wounds, sheet.conditions, sheet.ailments, sheet.drained, sheet.devices, sheet.kit]
        held.append(GEAR_EDITS)
        self.watched, self.seen = parts + held, [*map(_copy, parts), *(one.copy() for one in held)]
        self.likeness, self.values = _known_of(sheet.model_dump_json(exclude=_UNREAD))


def _renewed(sheet: Adventurer, memo: _Memo) -> _Memo:
    """Most often only a condition's time has run down, on which nothing rests."""
    for condition, seen in zip(sheet.conditions, memo.seen, strict=False):
        if "seconds" in seen:
            seen["seconds"] = condition.seconds
    if memo.watched != memo.seen:
        object.__setattr__(sheet, "memo", memo := _Memo(sheet))
    return memo


@lru_cache(maxsize=1024)
def _known_of(sheet: str) -> tuple[object, dict[Hashable, Any]]:
    """The next fight begins from the same sheets, and so does a band of ruffians."""
    return object(), {}


def _copy(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value.copy() if type(value) in (dict, list) else value for name, value in fields.items()}


def remember(sheet: Adventurer) -> None:
    """A command reads a sheet too few times to gain by it."""
    if getattr(sheet, "memo", None) is None:
        object.__setattr__(sheet, "memo", _Memo(sheet))


def likeness(sheet: Any) -> object:
    """The same for sheets from which the same is derived. None for one that is not remembered."""
    if (memo := getattr(sheet, "memo", None)) and memo.watched != memo.seen:
        memo = _renewed(sheet, memo)
    return memo and memo.likeness


def derived(work_out: Callable[Concatenate[Adventurer, P], T]) -> Callable[Concatenate[Adventurer, P], T]:
    """For what rests on nothing but its arguments and what `_Memo` watches. Never change what it returns."""

    @wraps(work_out)
    def recall(sheet: Any, *given: Any) -> Any:
        if (memo := getattr(sheet, "memo", None)) is None:
            return fresh(sheet, *given)
        if memo.watched != memo.seen:
            memo = _renewed(sheet, memo)
        try:
            return memo.values[fresh, given]
        except KeyError:
            return memo.values.setdefault((fresh, given), fresh(sheet, *given))

    fresh: Callable[..., T] = work_out
    return cast("Callable[Concatenate[Adventurer, P], T]", recall)
