"""What is worth a turn."""

from collections.abc import Iterator

from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.conditions import has
from rules.core.stored import reused
from rules.engine.fights.actions import FightAction
from rules.engine.fights.ground import Heading, gap
from rules.engine.fights.tactics import holds_ground, likeliest_target
from rules.games.kriegsmesser.character.conditions import DISARMED
from rules.games.kriegsmesser.character.sheet import Rogue
from rules.games.kriegsmesser.combat.actions import Ready, Reload
from rules.games.kriegsmesser.combat.attack import KriegsmesserAttack
from rules.games.kriegsmesser.combat.state import FightState
from rules.games.kriegsmesser.combat.weapons import UNARMED, guard, hindrance, to_hand, usable
from rules.games.zine.fighting import StandUp
from rules.games.zine.ground import Run
from rules.games.zine.sheet import PRONE

_attack = reused(KriegsmesserAttack)


def sensible(scene: Scene[Rogue], fight: FightState, character: Character[Rogue]) -> Iterator[FightAction]:
    key, sheet, fighter = character.id, character.sheet, fight.fighter(character.id)
    if not (foe := likeliest_target(scene, fight, character)):
        return
    if has(sheet, PRONE):
        yield StandUp(actor=key)
    if has(sheet, DISARMED):
        for arm in to_hand(character, fighter):
            if not (arm.weapon.natural or hindrance(sheet, fighter, arm, picked_up=True)):
                yield Ready(actor=key, weapon=arm.name, use=arm.use)
    apart, stays = gap(scene, fight, key, foe.id), holds_ground(character)
    attack = _attack(actor=key, target=foe.id)
    if stays and apart:
        yield from (attack.using(scene, fight, arm) for arm in usable(character, fighter) if arm.shoots)
    elif not (fighter.fired and attack.usual(scene, fight).use == UNARMED):
        yield attack
    # A gun is slow, so it is loaded only with the foe far off, or with nothing else to fight with.
    if fighter.fired and (stays or apart > 2 * sheet.run or guard(character, fighter).use == UNARMED):
        yield Reload(actor=key, gun=fighter.fired[-1])
    if apart and not stays:
        yield Run(actor=key, heading=Heading(other=foe.id))
