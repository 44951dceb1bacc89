"""What every game's sheet has. Sheets are stored as JSON and must open in every later release."""

from enum import StrEnum
from typing import Annotated, Any, Generic, Self

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypeVar

from rules.core.time import show_time

MOST_COINS = 9999
MOST_MONEY = 10**12
MOST_SKILLS = 150
MOST_ITEMS = 200
MOST_CONDITIONS = 30
MOST_PASSAGES, LONGEST_PASSAGE = 40, 1000
BASE64 = "^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?$"

Label = Annotated[str, Field(max_length=80)]
Prose = Annotated[str, Field(max_length=LONGEST_PASSAGE)]


class Stored(BaseModel):
    """A part of a sheet. A sheet can arrive in a file, so every field has bounds and nothing unknown is dropped."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class Item(Stored):
    name: Label
    count: int = Field(default=1, ge=1, le=9999)
    bulk: float = Field(default=0, ge=0, le=9999)  # of one, in the game's own measure
    armour: int = Field(default=0, ge=0, le=99)
    worn: bool = False

    @property
    def shown(self) -> str:
        """Its name, with any state that sets it apart from others of that name."""
        return self.name

    @property
    def protects(self) -> bool:
        """Whether it is armour, or a piece of it."""
        return bool(self.armour)

    @property
    def portable(self) -> bool:
        """Whether it can be taken from its owner, as teeth cannot."""
        return True


class Condition(Stored):
    name: Label
    modifier: int = Field(default=0, ge=-999, le=999)
    skills: list[Label] = Field(default_factory=list, max_length=40)  # what the modifier touches; with none, everything
    seconds: int | None = Field(default=None, ge=1, le=10**10)  # left to run
    note: Label = ""

    @property
    def time_left(self) -> str:
        return f"{show_time(self.seconds)} left" if self.seconds else ""


class StandingAnswer(StrEnum):
    """To a blow."""

    ASK = "ask"
    BEST = "best"
    DODGE = "dodge"
    PARRY = "parry"


class Manner(StrEnum):
    """Of an NPC who fights by themselves."""

    STEADY = ""
    BOLD = "bold"
    WARY = "wary"
    HOLDS_GROUND = "holds ground"
    BY_HAND = "by hand"  # the GM has taken them over


ItemT = TypeVar("ItemT", bound=Item, default=Any)


class Sheet(Stored, Generic[ItemT]):
    coins: int = Field(default=0, ge=0, le=MOST_COINS)  # Hero Points or Luck, in games where they are one's own
    purse: int = Field(default=0, ge=0, le=MOST_MONEY)  # in the game's smallest coin
    kit: list[ItemT] = Field(default_factory=list, max_length=MOST_ITEMS)
    stated: dict[Label, Annotated[int, Field(ge=-999, le=9999)]] = Field(default_factory=dict, max_length=30)
    conditions: list[Condition] = Field(default_factory=list, max_length=MOST_CONDITIONS)
    clock: int = Field(default=0, ge=0, le=10**13)  # the campaign's time that they have reached, in seconds
    standing_answer: StandingAnswer = StandingAnswer.ASK
    manner: Manner = Manner.STEADY
    hidden: bool = False  # an NPC of whom the players know nothing
    true_name: Label = ""  # of an NPC who goes by an alias
    fought: bool = False  # an NPC who has been a foe, and so is not taken for a fresh one
    notes: Prose = ""
    earlier_notes: list[Prose] = Field(default_factory=list, max_length=MOST_PASSAGES)  # oldest first
    story: list[Prose] = Field(default_factory=list, max_length=MOST_PASSAGES)  # the prose that came with an import
    portrait: str = Field(default="", max_length=24000, pattern=BASE64)  # WebP

    @property
    def armour(self) -> int:
        """As with every derived value, a stated one comes first. Armour does not stack."""
        return self.stated.get("Armour", max((item.armour for item in self.kit if item.worn), default=0))

    def for_player(self) -> Self:
        """For a file that its player gets: less any figure in it that is the GM's to know."""
        return self


SheetT = TypeVar("SheetT", bound=Sheet, default=Any)
