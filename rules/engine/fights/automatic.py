"""What happens in a fight with nobody asked: standing answers, NPCs who fight by themselves, turns that are spent."""

from rules.contract.fight import Fight, Waiting
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.sheet import Manner, StandingAnswer
from rules.engine.fights.actions import Attack, FightAction
from rules.engine.fights.answers import awaited
from rules.engine.fights.sides import winner
from rules.engine.fights.tactics import choose, choose_answer, suggestion
from rules.engine.fights.turn_actions import EndTurn


def is_automatic(scene: Scene, fight: Fight, character: Character) -> bool:
    """In a quiet scene there is nobody to press a button, so everyone is."""
    if scene.quiet or character.id in fight.delegated:
        return True
    return character.npc and scene.campaign.npcs_fight and character.sheet.manner is not Manner.BY_HAND


def _answer(scene: Scene, fight: Fight, waiting: Waiting) -> FightAction | None:
    answerer = scene.get(waiting.answerer)
    standing = answerer.sheet.standing_answer if waiting.is_blow else StandingAnswer.ASK
    if standing is StandingAnswer.ASK and not is_automatic(scene, fight, answerer):
        return None
    return choose_answer(
        scene, fight, waiting, "" if standing in (StandingAnswer.ASK, StandingAnswer.BEST) else standing
    )


def next_step(scene: Scene, fight: Fight) -> FightAction | None:
    """None when the fight waits for someone, or is decided."""
    for waiting in fight.waiting.values():
        if waiting.is_open(scene, fight) and (answer := _answer(scene, fight, waiting)):
            return answer
    up = scene.present(fight.up)
    if not up or (fight.waiting and awaited(scene, fight)):
        return None
    if is_automatic(scene, fight, up):
        action = choose(scene, fight, up)
    elif fight.ending == fight.turn and not suggestion(scene, fight, up):
        action = EndTurn(actor=up.id, turn=fight.turn)
    else:
        return None
    # Tactics attack only a foe who stands, so the fight is not decided.
    return action if isinstance(action, Attack) or not winner(scene, fight) else None
