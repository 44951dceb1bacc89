"""Everyone in a campaign. Most commands need a few of them, so the rest are fetched only when they are asked for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, overload

from rules.core.character import Character
from rules.core.sheet import SheetT


class Roster(Sequence[Character[SheetT]]):
    """Oldest first. Counting it, or going through it, fetches everyone."""

    def __init__(
        self,
        at_hand: Iterable[Character[SheetT]],
        everyone: Callable[[], Iterable[Character[SheetT]]] | None = None,
        ids_and_names: Callable[[], list[str]] = list,
    ) -> None:
        self.at_hand, self._everyone, self._fetch_names = list(at_hand), everyone, ids_and_names
        self.added: list[Character[SheetT]] = []
        self.by_ids = {one.id: one for one in self.at_hand}  # of those fetched so far

    @cached_property
    def _ids_and_names(self) -> list[str]:
        return self._fetch_names()

    def _whole(self) -> list[Character[SheetT]]:
        if self._everyone:
            self.at_hand = [self.by_ids.setdefault(one.id, one) for one in self._everyone()]
            self._everyone = None
        return self.at_hand

    def by_id(self, key: str) -> Character[SheetT] | None:
        if key not in self.by_ids:
            self._whole()
        return self.by_ids.get(key)

    def called(self, typed: str, spelling: Callable[[str], str]) -> Character[SheetT] | None:
        """By id, or by a name of the same spelling; not one who has retired."""
        name = spelling(typed)

        def among(some: list[Character[SheetT]]) -> Character[SheetT] | None:
            return next((c for c in some if not c.retired and (c.id == typed or spelling(c.name) == name)), None)

        if (found := among(self.at_hand)) or not self._everyone:
            return found
        return among(self._whole()) if name in map(spelling, self._ids_and_names) else None

    def append(self, character: Character[SheetT]) -> None:
        self._whole().append(character)
        self.by_ids[character.id] = character
        self.added.append(character)

    def __iter__(self) -> Iterator[Character[SheetT]]:
        return iter(self._whole())

    def __len__(self) -> int:
        return len(self._whole())

    @overload
    def __getitem__(self, place: int) -> Character[SheetT]: ...
    @overload
    def __getitem__(self, place: slice) -> list[Character[SheetT]]: ...
    def __getitem__(self, place: Any) -> Any:
        return self._whole()[place]
