"""What a fight keeps: the tokens in the bag, and the damage still to be rolled."""

from pydantic import BaseModel, Field

from rules.check import Term
from rules.fights.fight import Combatant, Fight
from rules.troika.equipment import Weapon


class Contender(Combatant):
    tokens: int = 0  # still in the bag
    aiming: bool = False


class Blow(BaseModel):
    serial: int = 0
    striker: str
    target: str
    name: str  # the weapon's
    weapon: Weapon
    skill: str
    terms: list[Term] = Field(default_factory=list)  # on the damage die, other than armour
    mighty: bool = False
    tied: bool = False  # it lands only if Luck breaks the tie


class Stack(Fight[Contender]):
    blows: list[Blow] = Field(default_factory=list)
    serial: int = 0
