"""What a fighter would sensibly do: a player's first button, and all that an NPC does by itself.

Of anyone else, tactics use only what the table can see: where they stand, whom they fight, and how hurt they look.
"""

from collections.abc import Iterable

from rules.contract.fight import Departure, Fight, Waiting
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.sheet import Manner
from rules.core.stored import reused
from rules.engine.fights.actions import FightAction
from rules.engine.fights.ground import gap
from rules.engine.fights.sides import are_foes, foes_of, is_standing, with_party
from rules.engine.fights.turn_actions import EndTurn, Leave
from rules.engine.fights.turns import combat_of

STALEMATE = 30  # rounds in which nobody is hurt any worse
BLOODIED, BADLY_HURT = 0.7, 0.4  # of `Harm.vigour`, as in `Harm.looks`
_end_turn = reused(EndTurn)


def targets(scene: Scene, fight: Fight, character: Character) -> list[Character]:
    """Standing foes, the likeliest first: the nearest, then their own opponent. NPCs spread their blows."""
    key, struck = character.id, fight.targets
    crowd = list(struck.values()) if character.npc else []
    return sorted(
        foes_of(scene, fight, character),
        key=lambda foe: (
            gap(scene, fight, key, foe.id),
            struck.get(key) != foe.id,
            crowd.count(foe.id),
            struck.get(foe.id) != key,
        ),
    )


def likeliest_target(scene: Scene, fight: Fight, character: Character) -> Character | None:
    """The first of `targets`. One who has an opponent in reach need look at nobody else."""
    foe = scene.present(fight.targets.get(character.id))
    if (
        foe
        and are_foes(fight, character, foe)
        and is_standing(scene, fight, foe)
        and not gap(scene, fight, character.id, foe.id)
    ):
        return foe
    return next(iter(targets(scene, fight, character)), None)


def holds_ground(character: Character) -> bool:
    return character.sheet.manner is Manner.HOLDS_GROUND


def suggestion(scene: Scene, fight: Fight, character: Character) -> FightAction | None:
    """None when nothing more is worth doing this turn."""
    combat = combat_of(scene)
    if not combat.has_action(fight, character) or combat.beaten(fight, character):
        return None
    return combat.suggestion(scene, fight, character)  # type: ignore[no-any-return]


def first_legal(scene: Scene, fight: Fight, actions: Iterable[FightAction]) -> FightAction | None:
    for action in actions:
        if action.is_legal(scene, fight):
            return action
    return None


def _nerve_breaks(scene: Scene, fight: Fight, character: Character) -> bool:
    """Our rule. The books leave it to the GM."""
    manner = character.sheet.manner
    if manner in (Manner.BOLD, Manner.HOLDS_GROUND):
        return False
    lost = fight.party_losses if with_party(fight, character) else fight.foe_losses
    vigour = scene.game.harm.vigour(character.sheet)
    if manner is Manner.WARY:
        return vigour < BLOODIED or lost >= 1 / 2
    return vigour <= 0 or (vigour < BLOODIED and lost >= 1 / 2) or lost >= 3 / 4


def _giving_up(scene: Scene, fight: Fight, character: Character) -> Leave | None:
    if fight.round - fight.last_hurt > STALEMATE and not with_party(fight, character):
        return Leave(actor=character.id, how=Departure.BROKE_OFF)
    if not (_nerve_breaks(scene, fight, character) and (ways := combat_of(scene).ways_out(fight, character))):
        return None
    cornered = Departure.YIELDED in ways and scene.game.harm.vigour(character.sheet) < BADLY_HURT
    return Leave(actor=character.id, how=Departure.YIELDED if cornered else ways[0])


def choose(scene: Scene, fight: Fight, character: Character) -> FightAction:
    """The next step of the turn of whoever is up."""
    leaving = _giving_up(scene, fight, character) if character.npc and fight.acted != fight.turn else None
    return leaving or suggestion(scene, fight, character) or _end_turn(actor=character.id, turn=fight.turn)


def choose_answer(scene: Scene, fight: Fight, waiting: Waiting, defence: str = "") -> FightAction | None:
    """The defence asked for if it is of any use, and otherwise the best."""
    best = None
    for answer in waiting.answers(scene, fight):
        wanted = not defence or answer.as_standing(scene, fight) == defence
        if (wanted or not best) and answer.is_legal(scene, fight):
            if wanted:
                return answer  # type: ignore[no-any-return]
            best = answer
    return best
