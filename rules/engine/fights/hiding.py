"""NPCs in ambush. They are not among a fight's combatants, so no rule can name, target or count them."""

from rules.contract.fight import MOST_COMBATANTS, Fight
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.engine.fights.turns import enlist


def in_hiding(scene: Scene, fight: Fight) -> list[Character]:
    return [one for one in scene.those_present(fight.hidden) if one.id not in fight.combatants]


def take_place(scene: Scene, fight: Fight, character: Character) -> None:
    """In the order, or in hiding."""
    if not character.hidden:
        enlist(scene, fight, character)
    elif character.id not in fight.hidden:
        if len(in_hiding(scene, fight)) >= MOST_COMBATANTS:
            raise Refusal(f"At most {MOST_COMBATANTS} can be hidden in one fight.")
        fight.hidden.append(character.id)
