"""Someone in a campaign: a player's character, or an NPC."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic

from rules.core.sheet import SheetT


@dataclass(eq=False, slots=True)
class Character(Generic[SheetT]):
    id: str
    name: str
    player: int | None  # an NPC has none
    sheet: SheetT = field(repr=False)
    active: bool = True
    retired: bool = False
    npc: bool = field(init=False)

    def __post_init__(self) -> None:
        self.npc = self.player is None

    @property
    def opened(self) -> bool:
        return True

    @property
    def hidden(self) -> bool:
        return self.npc and self.sheet.hidden


class LazyCharacter(Character[SheetT]):
    """Its sheet is read when first asked for, since most commands need one of the many in a campaign."""

    def __init__(
        self, key: str, name: str, player: int | None, read: Callable[[], SheetT], *, active: bool, retired: bool
    ) -> None:
        self.id, self.name, self.player, self.npc = key, name, player, player is None
        self.active, self.retired, self._read = active, retired, read

    @cached_property
    def sheet(self) -> SheetT:  # type: ignore[override]
        return self._read()

    @property
    def opened(self) -> bool:
        return "sheet" in vars(self)


def players_of(*characters: Character | None) -> tuple[int, ...]:
    """Whom to ping when the table waits for these."""
    return tuple(one.player for one in characters if one and one.player)
