"""A campaign as a rule finds it. Rules change it in place, and the store saves the difference."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic

from pydantic import Field
from typing_extensions import TypeVar

from rules.core.character import Character
from rules.core.dice import Dice
from rules.core.documents import Documents
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.sheet import MOST_COINS, Label, SheetT, Stored
from rules.core.text import code
from rules.tables.library import TableLibrary

LARGEST_CAST = 500
MOST_REMINDERS, LONGEST_REMINDER = 25, 150
MOST_SECRETS = 1000
MOST_SKILL_NAMES = 200
GameT = TypeVar("GameT", default=Any)


class DatedReminder(Stored):
    moment: int = Field(ge=0, le=10**13)
    text: str = Field(min_length=1, max_length=LONGEST_REMINDER)
    public: bool = False


class CampaignState(Stored):
    """What belongs to the whole table."""

    house_rules: list[Label] = Field(default_factory=list, max_length=50)
    pool: dict[Label, Annotated[int, Field(ge=0, le=MOST_COINS)]] = Field(default_factory=dict, max_length=20)
    clock: int = Field(default=0, ge=0, le=10**13)  # the time that the GM has passed for everyone
    date_shift: int = Field(default=0, ge=-(10**13), le=10**13)  # from the game's first date, by the GM's setting
    reminders: list[DatedReminder] = Field(default_factory=list, max_length=MOST_REMINDERS)  # the earliest first
    place: Label = ""  # where the party is
    npcs_fight: bool = False  # by themselves
    # What the translated names in imported sheets mean. Empty for one that is no skill here.
    skill_names: dict[Label, Label] = Field(default_factory=dict, max_length=MOST_SKILL_NAMES)
    # Facts about a character that their own player must not find on the sheet. Only the GM can export these.
    secrets: list[Label] = Field(default_factory=list, max_length=MOST_SECRETS)


@dataclass(slots=True)
class SceneOf(Generic[SheetT, GameT]):
    """It does not know who is typing. Outside this folder, use `rules.contract.game.Scene`."""

    game: GameT
    dice: Dice
    cast: Roster[SheetT]
    campaign: CampaignState = field(default_factory=CampaignState)
    documents: Documents = field(default_factory=Documents)
    channel: int = 0
    moment: int = 0  # different for every command, and rising
    tables: TableLibrary = field(default_factory=TableLibrary)
    quiet: bool = False  # nobody will read the reports or press their buttons, so none need be worked out
    tested: list[tuple[str, str]] = field(default_factory=list)  # who has rolled which skill in this command

    def __post_init__(self) -> None:
        self.cast = self.cast if isinstance(self.cast, Roster) else Roster(self.cast)

    @property
    def party(self) -> list[Character[SheetT]]:
        """Each player's character in play."""
        return [character for character in self.cast if character.active and not character.npc]

    @property
    def npcs(self) -> list[Character[SheetT]]:
        return [character for character in self.cast if character.npc and not character.retired]

    def note_test(self, character: Character[SheetT] | None, skill: str) -> None:
        if character and not character.npc and not self.quiet:
            self.tested.append((character.id, skill))

    def house_rule(self, name: str) -> bool:
        return name in self.campaign.house_rules

    def present(self, key: str | None) -> Character[SheetT] | None:
        found = (self.cast.by_ids.get(key) or self.cast.by_id(key)) if key else None
        return None if found is None or found.retired else found

    def those_present(self, keys: Collection[str]) -> list[Character[SheetT]]:
        found = list(map(self.cast.by_ids.get, keys))
        return [one for one in (found if all(found) else map(self.cast.by_id, keys)) if one and not one.retired]

    def get(self, key: str) -> Character[SheetT]:
        if (found := self.cast.by_ids.get(key) or self.cast.by_id(key)) and not found.retired:
            return found
        raise Refusal("That character has left the table.")

    def add_npc(self, name: str, sheet: SheetT) -> Character[SheetT]:
        """An NPC that is marked retired is removed."""
        if sum(not (one.npc and one.retired) for one in self.cast) >= LARGEST_CAST:
            raise Refusal(f"A campaign holds at most {LARGEST_CAST} characters. Make room with {code('/npc remove')}.")
        self.cast.append(npc := Character(f"{self.moment:016x}f{len(self.cast):07x}", name, None, sheet))
        return npc
