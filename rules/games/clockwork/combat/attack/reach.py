"""What the ground means for an attack: its range, a charge, or a move that closes in."""

from dataclasses import replace

from rules.core.conditions import has
from rules.core.refusal import Refusal
from rules.core.text import code
from rules.engine.fights.ground import Heading, distance, gap
from rules.engine.visibility import private
from rules.games.clockwork.arms.state import FightState
from rules.games.clockwork.arms.weapons import Arm, Use
from rules.games.clockwork.character.conditions import PRONE
from rules.games.clockwork.combat.attack.chance import Assault
from rules.games.clockwork.combat.attack.plan import CHARGE, CLUB, PARTING, REACH, THROWN, AttackPlan
from rules.games.clockwork.combat.body import HORSE_MOVE, go, grapple_bar, melee_bar, pace

SHORTEST_CHARGE = 5


def measured(fight: FightState, attacker: str, target: str, plan: AttackPlan, arm: Arm) -> AttackPlan:
    """With the range that the ground gives."""
    if plan.stated or (apart := distance(fight, attacker, target)) is None:
        return plan
    if CLUB in plan.words or (arm.use is Use.CLOSE and THROWN not in plan.words):
        return replace(plan, metres=apart) if CHARGE in plan.words else plan
    return replace(plan, metres=apart, distant=apart > REACH)


def closes(assault: Assault, arm: Arm) -> bool:
    """Whether the attacker must first move up to the target."""
    if arm.use is not Use.CLOSE or PARTING in assault.plan.words or assault.plan.stated:
        return False
    return bool(gap(assault.scene, assault.fight, assault.attacker.id, assault.target.id))


def _furthest(assault: Assault) -> int:
    own = pace(assault.scene, assault.fighter, assault.attacker)
    if CHARGE not in assault.plan.words:
        return own
    return 2 * (HORSE_MOVE if assault.mounted and not assault.fighter.mounted else own)


def too_slow_afoot(assault: Assault) -> bool:
    return 2 * pace(assault.scene, assault.fighter, assault.attacker) < SHORTEST_CHARGE


def charge_bar(assault: Assault) -> Refusal | None:
    scene, fight, attacker, plan = assault.scene, assault.fight, assault.attacker, assault.plan
    if has(attacker.sheet, PRONE):
        return Refusal(f"{attacker.name} is prone, and must {code('/act stand')} before a charge.")
    if (run := _furthest(assault)) < max(SHORTEST_CHARGE, (plan.metres or 0) if plan.stated else 0):
        covers = private(attacker, f"only {run}m, which is ")
        return Refusal(f"{attacker.name} can cover {covers}too little for that charge.")
    if plan.metres is not None and plan.metres < SHORTEST_CHARGE:
        return Refusal(f"A charge needs a run of {SHORTEST_CHARGE}m or more.")
    return grapple_bar(scene, fight, attacker)


def closing_bar(assault: Assault) -> Refusal | None:
    scene, fight, attacker, target = assault.scene, assault.fight, assault.attacker, assault.target
    apart = gap(scene, fight, attacker.id, target.id)
    away = f"{target.name} is {apart}m away"
    if refusal := grapple_bar(scene, fight, attacker) or melee_bar(scene, fight, attacker):
        return refusal
    if has(attacker.sheet, PRONE):
        return Refusal(f"{away}, and {attacker.name} is prone. Get up with {code('/act stand')}.")
    if assault.fighter.spent.moved:
        return Refusal(f"{away}, and {attacker.name} has moved this round. To overrule that, give a {code('range:')}.")
    if apart - REACH <= (most := _furthest(assault)):
        return None
    charges = CHARGE not in assault.plan.words and SHORTEST_CHARGE <= apart <= 2 * most + REACH
    way = f"/attack {target.name}, charge" if charges else f"/act sprint toward {target.name}"
    return Refusal(f"{away}, which is too far. Close in with {code(way)}.")


def close_in(assault: Assault) -> None:
    go(assault.fight, assault.attacker, Heading(other=assault.target.id), _furthest(assault))
