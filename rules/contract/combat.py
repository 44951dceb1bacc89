"""What a game provides for fights."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from rules.contract.fight import Combatant, Departure, FightT
from rules.contract.scene import SceneOf
from rules.contract.user import UserSceneOf
from rules.core.character import Character
from rules.core.report import Report
from rules.core.sheet import SheetT


@dataclass(frozen=True)
class Strike(Generic[SheetT]):
    """An attack as it was typed. Both sides are in the fight, and the attacker is the user's to command."""

    attacker: Character[SheetT]
    target: Character[SheetT]
    weapon: str = ""
    move: str = ""  # `rules.words.names.phrases_in` finds the game's words in it
    modifier: int = 0
    range: str = ""
    shoots: bool = False  # they said so, which decides between the weapons that they did not name


@dataclass(frozen=True)
class AsAttack:
    """An /act that is an attack, and so is read as /attack reads its words."""

    target: str
    move: str


class Combat(ABC, Generic[SheetT, FightT]):
    """Hooks add their news to the report of the turn."""

    model: type[FightT]
    round_seconds: ClassVar[int]
    moves: ClassVar[Mapping[str, str]]  # for /attack, each with what it does
    actions: ClassVar[Mapping[str, str]]  # for /act; Delay and Leave are the same in every game
    aliases: ClassVar[Mapping[str, str]] = {}  # another word for an action, and the action
    openings: ClassVar[Mapping[str, str]] = {}  # how a fight can begin, where that decides the order
    heading: ClassVar[str] = "In order"  # of the tracker's list
    fixed_order: ClassVar[bool] = True  # or turns are drawn by lot
    unit: ClassVar[str] = "m"  # of the ground, as written after a number
    reach: ClassVar[int] = 2  # how far a hand weapon strikes
    rescue_coin: ClassVar[str] = ""  # what `rescues` spend
    awaited: ClassVar[str] = "must answer"  # what the tracker says of those whom the table waits for

    @abstractmethod
    def enlist(self, scene: SceneOf[SheetT], fight: FightT, character: Character[SheetT]) -> Combatant:
        """A newcomer, ranked by the game's rule."""

    @abstractmethod
    def out(self, sheet: SheetT) -> bool:
        """Whether their turn is passed over. One who must roll to live or to wake is seen to in `begin_round`."""

    @abstractmethod
    def health(self, sheet: SheetT) -> str:
        """In a few characters: "8/11"."""

    @abstractmethod
    def state(self, scene: SceneOf[SheetT], fight: FightT, character: Character[SheetT]) -> list[str]:
        """A few words each, that the whole table may see: wounds, reactions left, guns loaded."""

    @abstractmethod
    def weapons(self, sheet: SheetT) -> Sequence[str]: ...

    @abstractmethod
    def candidates(self, scene: SceneOf[SheetT], fight: FightT, character: Character[SheetT]) -> Iterator[Any]:
        """Every fight action that they might take, the likeliest first. The engine leaves out those that are barred."""

    @abstractmethod
    def suggestion(self, scene: SceneOf[SheetT], fight: FightT, character: Character[SheetT]) -> Any:
        """The best legal action of `candidates`, if any is worth doing now. See `tactics.first_legal`.

        It must use something up, so that the turn comes to an end.
        """

    def rescues(self, scene: SceneOf[SheetT], fight: FightT, party: list[Character[SheetT]]) -> Iterable[Any]:
        """In a forecast: the actions by which coins save players' characters who have just been felled."""
        return ()

    def spells(self, sheet: SheetT) -> Sequence[str]:
        """To suggest, in a game where casting is one of `actions`."""
        return ()

    def unplayed(self, sheet: SheetT) -> list[str]:
        """Their spells and powers that `suggestion` never uses."""
        return []

    def has_action(self, fight: FightT, character: Character[SheetT]) -> bool:
        """Whether whoever is up can still do the main thing of a turn."""
        return fight.acted != fight.turn

    def beaten(self, fight: FightT, character: Character[SheetT]) -> bool:
        """Whether they no longer count for their side."""
        return self.out(character.sheet)

    def ways_out(self, fight: FightT, character: Character[SheetT]) -> Sequence[Departure]:
        """For an NPC whose nerve breaks. A beast does not yield, and what knows no fear has none."""
        return Departure.FLED, Departure.YIELDED

    @abstractmethod
    def read_attack(self, scene: UserSceneOf[SheetT], fight: FightT, strike: Strike[SheetT]) -> Any:
        """The fight action that these words mean. Rolls nothing and changes nothing."""

    @abstractmethod
    def read_action(
        self, scene: UserSceneOf[SheetT], fight: FightT, character: Character[SheetT], action: str, rest: str
    ) -> Any:
        """As `read_attack`. `action` is one of `actions`, and `rest` is what was typed after it.

        It may give `AsAttack` instead.
        """

    @abstractmethod
    def refresh(self, scene: SceneOf[SheetT], fight: FightT, character: Character[SheetT]) -> None:
        """Gives back what a round allows. In a scuffle, each attack begins with this for both sides."""

    def begin_round(self, scene: SceneOf[SheetT], fight: FightT, report: Report) -> None:
        """Also called when the order of the first round is settled anew, with `fight.joined_battle` still false."""

    def begin_turn(self, scene: SceneOf[SheetT], fight: FightT, character: Character[SheetT], report: Report) -> None:
        """Once a round for each: not again after a delay."""

    def next_up(
        self, scene: SceneOf[SheetT], fight: FightT, waiting: Iterator[Character[SheetT]]
    ) -> Character[SheetT] | None:
        """`waiting` have yet to act, in order. None ends the round."""
        return next(waiting, None)

    def can_put_off(self, fight: FightT, character: Character[SheetT], waiting: list[Character[SheetT]]) -> bool:
        return character.id not in fight.delayed and waiting not in ([], [character])

    def put_off(self, fight: FightT, character: Character[SheetT]) -> None:
        """Keeps for later the turn of whoever is up."""
        fight.delayed.append(character.id)

    def spent(self, fight: FightT, character: Character[SheetT]) -> bool:
        """Whether the tracker ticks them off for this round."""
        return character.id in fight.done

    def summary(self, scene: SceneOf[SheetT], fight: FightT) -> str:
        """A line for the head of the tracker."""
        return ""
