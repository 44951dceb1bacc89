"""What a sensible fighter does with three Action Points: one attack, with some kept back to parry or dodge."""

from collections.abc import Iterator
from math import ceil

from rules.core.conditions import has
from rules.core.stored import reused
from rules.engine.fights.actions import FightAction
from rules.engine.fights.ground import Heading
from rules.engine.fights.sides import friends_and_foes
from rules.engine.fights.tactics import holds_ground, likeliest_target
from rules.games.zweihander.character.conditions import CHOKED, DISARMED, PRONE
from rules.games.zweihander.character.equipment import Weapon
from rules.games.zweihander.character.weapons import best_first, to_hand
from rules.games.zweihander.combat.arms import Load, PickUp
from rules.games.zweihander.combat.blows.attack import MakeAttack
from rules.games.zweihander.combat.distance import CHARGE, HUSTLE, RUN, furthest, yards_at, yards_to
from rules.games.zweihander.combat.movement import GetUp, Move
from rules.games.zweihander.combat.points import AIM_PER_POINT, MOST_AIM, MOVE, Turn
from rules.games.zweihander.combat.special import BreakFree

MOST_KEPT = 2
_REMEDIES = ((CHOKED, BreakFree), (DISARMED, PickUp), (PRONE, GetUp))
_attack = reused(MakeAttack)


def _kept_back(turn: Turn) -> int:
    """A point for each blow to be expected. A foe's Movement is not known, so it is taken to be like one's own."""
    key, struck = turn.character.id, turn.fight.targets
    friends, threats = friends_and_foes(turn.scene, turn.fight, turn.character)
    if turn.fight.places:
        near = yards_at(CHARGE, turn.character.sheet)
        threats = [
            foe
            for foe in threats
            if yards_to(turn, foe.id) <= near or any(arm.ranged for arm in to_hand(foe.sheet).values())
        ]
    share = ceil(len(threats) / (1 + len(friends)))
    return min(MOST_KEPT, max(share, [struck.get(foe.id) for foe in threats].count(key)))


def _attacks(turn: Turn, foe: str, yards: int, weapons: list[tuple[str, Weapon]], kept: int) -> Iterator[MakeAttack]:
    """Those that would leave no point for defence come last. Spare points go into aim."""
    character, fighter, rash = turn.character, turn.fighter, []
    for name, weapon in weapons:
        short_by = yards and yards - furthest(character.sheet, weapon)
        if short_by > 0 and (weapon.ranged or holds_ground(character)):
            continue
        charge = short_by > 0 and short_by > yards_at(HUSTLE, character.sheet)
        attack = _attack(actor=character.id, target=foe, weapon=name, charge=charge)
        left = fighter.points - attack.cost(turn)
        aim = 0 if charge else min(left - kept, (MOST_AIM - fighter.aim) // AIM_PER_POINT)
        if left < min(kept, 1):
            rash.append(attack)
        else:
            yield _attack(actor=character.id, target=foe, weapon=name, aim=aim) if aim > 0 else attack
    yield from rash


def sensible(turn: Turn) -> Iterator[FightAction]:
    character, fighter = turn.character, turn.fighter
    key, sheet = character.id, character.sheet
    if not (target := likeliest_target(turn.scene, turn.fight, character)):
        return
    for condition, remedy in _REMEDIES if sheet.conditions else ():
        if has(sheet, condition):
            yield remedy(actor=key)
    foe, kept, weapons = target.id, _kept_back(turn), best_first(sheet)
    yards, arms = yards_to(turn, foe), weapons[:-1]  # bare hands are last
    yield from _attacks(turn, foe, yards, arms or weapons, kept)
    if not yards:
        yield _attack(actor=key, target=foe)
    in_range = [name for name, weapon in arms if weapon.ranged and yards <= furthest(sheet, weapon)]
    for name, _ in arms:
        if name in fighter.unloaded and (name in in_range or holds_ground(character)):
            yield Load(actor=key, weapon=name)
    if yards and not (in_range or holds_ground(character) or MOVE in fighter.used):
        # A run leaves nothing to parry with, so it must end beyond a charge.
        to_go = yards - max(furthest(sheet, weapon) for _, weapon in weapons)
        for pace in (RUN, HUSTLE) if to_go > yards_at(RUN, sheet) + yards_at(CHARGE, sheet) else (HUSTLE,):
            yield Move(actor=key, pace=pace, heading=Heading(other=foe))
