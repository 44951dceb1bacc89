"""The tables within a campaign's reach. Its own come before the game's."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from rules.core.refusal import Refusal
from rules.core.text import GM, code
from rules.tables.table import RollTable
from rules.words.names import match, squashed, unknown

MOST_OWN_TABLES = 500
LIBRARY_FULL = f"A campaign holds {MOST_OWN_TABLES} tables. Make room with {code('/table delete')}."
LARGEST_LIBRARY = 20 * 2**20  # so that a campaign still fits one Discord file

Own = Mapping[str, Callable[[], RollTable]]  # by name; a table is read only when it is rolled on


class TableLibrary:
    def __init__(self, own: Callable[[], Own] = dict, built_in: Callable[[], Mapping[str, RollTable]] = dict) -> None:
        self._own, self._built_in = own, built_in
        self._opened: dict[str, RollTable] = {}

    @cached_property
    def own(self) -> Own:
        return self._own()

    @cached_property
    def built_in(self) -> Sequence[str]:
        """Less those that the campaign has replaced."""
        replaced = set(map(squashed, self.own))
        return [name for name in self._built_in() if squashed(name) not in replaced]

    @cached_property
    def _names(self) -> dict[str, str]:
        return {squashed(name): name for name in (*self.built_in, *self.own)}

    @property
    def opened(self) -> int:
        """How many of the campaign's own have been read."""
        return len(self._opened)

    def get(self, name: str) -> RollTable | None:
        """By its whole name, in any case: a row must not roll on a table that merely sounds alike."""
        proper = self._names.get(squashed(name), "")
        if proper not in self.own:
            return self._built_in()[proper] if proper else None
        if proper not in self._opened:
            self._opened[proper] = self.own[proper]()
        return self._opened[proper]

    def find(self, typed: str) -> RollTable:
        if table := self.get(typed) or self.get(match(typed, self.own) or match(typed, self.built_in) or ""):
            return table
        if not self._names:
            raise Refusal(f"There are no tables here yet. The {GM} can paste one with {code('/table import')}.")
        raise unknown(typed, [*self.own, *self.built_in], "table")
