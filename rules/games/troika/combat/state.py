"""What a fight keeps: the tokens in the bag."""

from dataclasses import dataclass

from rules.contract.fight import Combatant, Fight


@dataclass(kw_only=True, slots=True)
class Fighter(Combatant):
    tokens: int = 0  # still in the bag
    aiming: bool = False


class FightState(Fight[Fighter]):
    pass
