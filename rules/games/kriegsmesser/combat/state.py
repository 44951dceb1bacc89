"""A fight as it is stored: who leads, and what each holds."""

from dataclasses import dataclass, field

from pydantic import Field

from rules.contract.fight import Combatant, Fight
from rules.games.kriegsmesser.character.equipment import Category


@dataclass(kw_only=True, slots=True)
class Fighter(Combatant):
    lasting = ("fired",)

    weapon: str = ""  # the one last used or readied
    use: Category | None = None  # of a two-handed weapon
    shield: bool = False  # one that was declared, and is not in the kit
    fired: list[str] = field(default_factory=list)  # guns, once for each that is empty


class FightState(Fight[Fighter]):
    foes_lead: bool = False
    why: str = ""  # that side has the initiative
    toss: list[int] = Field(default_factory=list)  # the party's die and the foes', once rolled

    def fighter(self, key: str) -> Fighter:
        """One who has left the fight may still have a blow to answer."""
        return self.combatants.get(key) or Fighter(id=key)
