"""A channel's fight, as it is stored."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from pydantic import BaseModel, Field
from typing_extensions import TypeVar

from rules.contract.scene import SceneOf
from rules.core.report import Offer
from rules.core.stored import Tagged

MOST_COMBATANTS = 50


class Departure(StrEnum):
    LEFT = "left"
    FLED = "fled"
    YIELDED = "yielded"
    BROKE_OFF = "broke off"


class Countdown(BaseModel, defer_build=True):
    name: str
    ends: int  # as this round begins


@dataclass(kw_only=True, slots=True)
class Combatant:
    """A game adds what it counts: reactions, Action Points, guns loaded."""

    lasting: ClassVar[tuple[str, ...]] = ()  # fields that rounds spent out of the fight do not renew

    id: str  # the character's
    rank: list[int] = field(default_factory=list)  # the higher acts first; equals go in the order that they joined
    rider: str = ""  # or operator. It stands where they do, has no turn, and does not count for its side
    temporary: bool = False  # an NPC that was made for this fight, and goes with it


class Waiting(Tagged):
    """A blow, a spell or a contest that waits for an answer."""

    most: ClassVar[int] = 12  # of its kind, for one character
    lapses: ClassVar[bool] = False  # whether the oldest makes way for one too many
    outlasts_fight: ClassVar[bool] = False  # whether it still waits once a fight has begun or ended
    call: ClassVar[str] = "must answer"  # what a message says of its answerer
    is_blow: ClassVar[bool] = False  # whether a standing answer meets it
    serial: int = 0

    @property
    @abstractmethod
    def answerer(self) -> str:
        """A character's id."""

    @property
    def awaited(self) -> bool:
        """Whether the table waits for it, or it is a chance that may be let go."""
        return True

    @abstractmethod
    def answers(self, scene: SceneOf, fight: Any) -> Iterator[Any]:
        """The fight actions that might answer it, the likeliest first. The engine leaves out those that are barred."""

    def offered(self, scene: SceneOf, offer: Offer) -> Offer:
        """The button for one of its answers, if that is more than a plain one."""
        return offer

    def is_open(self, scene: SceneOf, fight: Any) -> bool:
        answerer = scene.present(self.answerer)
        return bool(answerer and scene.game.harm.alive(answerer.sheet))


CombatantT = TypeVar("CombatantT", bound=Combatant, default=Any)


class Fight(BaseModel, Generic[CombatantT], defer_build=True):
    """A game adds what else it keeps count of."""

    round: int = 0  # 0 is a scuffle: blows struck with no fight started, so no turns are kept
    opening: str = ""  # of `Combat.openings`
    combatants: dict[str, CombatantT] = Field(default_factory=dict)
    left: dict[str, tuple[int, CombatantT]] = Field(default_factory=dict)  # in which round, and in what state
    hidden: list[str] = Field(default_factory=list)  # NPCs in ambush, who are not yet combatants
    up: str | None = None
    turn: int = 0  # counts every turn: in some games one character has several in a round
    done: list[str] = Field(default_factory=list)  # who has had their turn this round
    delayed: list[str] = Field(default_factory=list)  # who has put it off, and so comes last
    joined_battle: bool = False  # until anyone acts, those who join take their proper place in the order
    serial: int = 0
    waiting: dict[str, Waiting] = Field(default_factory=dict)  # by serial
    switched: list[str] = Field(default_factory=list)  # NPCs on the party's side, and players' characters against it
    departed: dict[str, Departure] = Field(default_factory=dict)  # how those in `left` went
    targets: dict[str, str] = Field(default_factory=dict)  # whom each attacked last
    range: int | None = None  # between the sides at the start; with none, there is no ground
    places: dict[str, int] = Field(default_factory=dict)
    countdown: Countdown | None = None
    acted: int = -1  # the last turn in which whoever was up did something
    pressed: int = 0  # the serial of the last press of a turn's button
    ending: int = -1  # a turn that is played by buttons, and so ends once nothing is left to do
    delegated: list[str] = Field(default_factory=list)  # who acts next, by tactics, for one turn
    party_losses: float = 0  # the share that was down or gone as this round began
    foe_losses: float = 0
    worst_hurts: float = 0  # of everyone together, so far
    last_hurt: int = 0  # the round in which that was reached

    if not TYPE_CHECKING:  # a type checker would take this as leave to set any name
        __setattr__ = object.__setattr__  # pydantic's only notes which fields were set, at five times the cost

    def rider_of(self, key: str) -> str:
        return self.combatants[key].rider if key in self.combatants else ""

    def next_serial(self, moment: int) -> int:
        """Rises with the moment, so that a button from an earlier fight fits nothing in this one."""
        self.serial = max(self.serial + 1, moment)
        return self.serial


FightT = TypeVar("FightT", bound=Fight, default=Any)


@lru_cache(maxsize=256)
def fight_key(channel: int) -> str:
    return f"fight {channel}"
