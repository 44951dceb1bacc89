"""What is offered once one side has lost."""

from rules.contract.fight import Fight
from rules.contract.game import Scene
from rules.core.report import Offer
from rules.core.text import GM
from rules.engine.buttons.controls import EndFight
from rules.engine.buttons.loot import loot_offers
from rules.engine.fights.sides import Winner, side
from rules.engine.fights.turn_actions import TURN
from rules.engine.harm import Treat

MOST_PATIENTS = 5
_VERDICTS = {Winner.PARTY: "the party has won", Winner.FOES: "the party has lost", Winner.NOBODY: "nobody is standing"}


def verdict(scene: Scene, fight: Fight, won: Winner) -> str:
    if won is not Winner.NOBODY and all(one.npc for one in side(scene, fight, party=True)):
        return f"The fight is over: the {'allies' if won is Winner.PARTY else 'foes'} have won"
    return f"The fight is over: {_VERDICTS[won]}"


def aftermath(scene: Scene, fight: Fight) -> list[Offer]:
    harm, remedy = scene.game.harm, next(iter(scene.game.hazards.remedies), "")
    hurt = [one for one in side(scene, fight, party=True) if harm.alive(one.sheet) and harm.vigour(one.sheet) < 1]
    hurt.sort(key=lambda one: harm.vigour(one.sheet))
    tending = [Offer(f"Tend {one.name}", Treat(patient=one.id, remedy=remedy), fresh=True) for one in hurt if remedy]
    return [
        Offer(f"End the fight ({GM})", EndFight(), group=TURN, main=True, fresh=True),
        *loot_offers(scene, fight),
        *tending[:MOST_PATIENTS],
    ]
