"""What a fight keeps count of."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from operator import attrgetter

from pydantic import BaseModel

from rules.contract.check import Term
from rules.contract.fight import Combatant, Departure, Fight
from rules.engine.fights.actions import FightAction
from rules.games.clockwork.arms.weapons import Arm, Use
from rules.games.clockwork.lists.wound_table import Location

RETREATING = "a fighting retreat allows an attack or a defence"  # why the other is gone


@dataclass(slots=True)
class WeaponState:
    """The state of all that someone has of one weapon, such as a brace of pistols."""

    empty: int = 0
    loading: int = 0  # rounds put into the next load, or into clearing a jam
    dropped: int = 0  # or thrown
    lost: int = 0  # for this fight
    lit: bool = False  # a matchlock's match
    jammed: bool = False
    hanging: int = 0  # rounds until it goes off
    numb: bool = False  # a limb
    caught: bool = False  # in a Trident Dagger, until its next attack


_UNTOUCHED = WeaponState()


class Later(BaseModel, defer_build=True):
    """A further attack, which has its own place in the order."""

    rank: float
    share: int = 0  # of a split skill; with none, it is the off-hand's


@dataclass(slots=True)
class Spent:
    """What has gone of this round."""

    begun: bool = False  # their turn
    action: bool = False
    moved: bool = False
    drilled: bool = False  # a round of aiming or loading has been counted
    reactions: int = 0
    no_action: str = ""  # why not
    no_reaction: str = ""
    dodge_only: bool = False
    defending: bool = False  # all-out
    retreating: bool = False
    off_hand: bool = False
    chanted: bool = False  # the Combat Action went on their chant
    shares: dict[str, int] = field(default_factory=dict)  # of a split skill, under Attack, Dodge or Parry
    pursuers: list[str] = field(default_factory=list)  # who may strike a parting blow at them
    victims: list[str] = field(default_factory=list)  # whom their breath or howl has reached
    later: list[Later] = field(default_factory=list)
    due: Later | None = None  # the one that this turn is for


class Chant(BaseModel, defer_build=True):
    """A spell that is still being cast, or that lasts while its caster concentrates."""

    name: str
    magnitude: int
    action: FightAction  # what goes on with it
    left: int = 0  # rounds of casting; with none, it has been cast
    bearers: list[str] = []
    ailments: list[str] = []  # that last as long as it does


@dataclass(kw_only=True, slots=True)
class Fighter(Combatant):
    lasting = ("pieces", "wielding", "off_hand", "flames", "flame_round")

    spent: Spent = field(default_factory=Spent)
    pieces: dict[str, WeaponState] = field(default_factory=dict)
    wielding: str = ""
    off_hand: str = ""
    foe: str = ""  # the last one met in close combat
    aim: int = 0  # rounds
    aim_at: str = ""
    aim_with: str = ""
    set_weapon: str = ""
    chant: Chant | None = None
    mounted: bool = False
    mount: str = ""  # the combatant that they sit on, or last did
    drives: bool = False  # that is a device
    device: str = ""  # which of its operator's this combatant stands for
    running: bool = False  # that device, when last seen
    skittish: bool = False  # the mount is untrained
    covered: int = 0  # metres, since their turn last began
    cowed: Departure | None = None  # they go as the round ends, so that a Hero Point can still answer
    lost_actions: int = 0  # of any kind
    loses_turn: bool = False
    last_attack: int = 0  # the serials of the rolls that a Hero Point can still answer
    last_defence: int = 0
    last_contest: int = 0
    flames: int = 0  # tries at breathing fire
    flame_round: int | None = None  # of the last one that took
    howls_resisted: list[int] = field(default_factory=list)  # in which rounds, since they last failed

    def piece(self, name: str) -> WeaponState:
        return self.pieces.setdefault(name, WeaponState())

    def peek(self, name: str) -> WeaponState:
        """To read, without leaving an entry."""
        return self.pieces.get(name) or _UNTOUCHED

    def at_hand(self, arm: Arm) -> int:
        piece = self.pieces.get(arm.name)
        return arm.count - piece.dropped - piece.lost if piece else arm.count

    def loaded(self, arm: Arm) -> int:
        return min(self.at_hand(arm), arm.count - self.peek(arm.name).empty)

    def unlit(self, arm: Arm) -> bool:
        """Of a gun that was loaded before the fight. Reloading includes the match."""
        piece = self.peek(arm.name)
        return arm.use is Use.SHOT and arm.has("matchlock") and not (piece.lit or piece.empty)

    def unloaded(self) -> list[str]:
        """The nearest to being loaded first."""
        empty = (name for name, piece in self.pieces.items() if piece.empty)
        return sorted(empty, key=lambda name: -self.pieces[name].loading)

    def stir(self) -> None:
        """Whatever else they do spoils an aim, and unsets a weapon."""
        self.aim, self.aim_at, self.aim_with, self.set_weapon = 0, "", "", ""


class Intent(StrEnum):
    WOUND = "wound"
    DISARM = "disarm"
    GRAPPLE = "grapple"


@dataclass(slots=True)
class Blow:
    """All that is needed to answer a hit and to land it."""

    serial: int
    attacker: str
    defender: str
    arm: Arm
    kind: str  # of damage
    modifier: str = ""  # the Damage Modifier's dice
    charge: bool = False  # for its extra die
    great: bool = False
    intent: Intent = Intent.WOUND
    location: Location | None = None
    critical: bool = False
    pierces: int = 0  # Armour Points that a spell ignores
    hampers: list[Term] = field(default_factory=list)  # what the situation does to the defence
    darkness: Term | None = None  # apart, since it may be on the defender's sheet already
    unaware: bool = False
    stray: bool = False  # a shot that missed its mark, and so can be dodged

    def copy(self) -> "Blow":
        """`replace` takes four times as long."""
        return Blow(*_OF_A_BLOW(self))


_OF_A_BLOW = attrgetter(*(one.name for one in fields(Blow)))


class Hold(BaseModel, defer_build=True):
    victim: str
    pinned: bool = False
    fresh: bool = True  # the first follow-up needs no roll


class Fuse(BaseModel, defer_build=True):
    """Of a petard."""

    lit: int  # in which round
    place: int | None
    fixed: bool


class FightState(Fight[Fighter]):
    holds: dict[str, Hold] = {}  # by the id of whoever has the upper hand
    fuses: list[Fuse] = []

    def fighter(self, key: str) -> Fighter:
        """One who has left the fight has nothing counted."""
        return self.combatants.get(key) or Fighter(id=key)
