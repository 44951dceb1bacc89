"""All that a fighter might do, the likeliest first."""

from collections.abc import Iterator, Sequence

from rules.engine.fights.actions import FightAction
from rules.engine.fights.ground import Heading
from rules.engine.fights.tactics import targets
from rules.engine.fights.turns import in_order
from rules.games.zweihander.character.weapons import BARE_HANDS, best_first, to_hand
from rules.games.zweihander.combat.arms import Load, PickUp
from rules.games.zweihander.combat.blows.attack import CALLED_SHOT, MakeAttack
from rules.games.zweihander.combat.blows.stunts import STUNTS
from rules.games.zweihander.combat.distance import PACES
from rules.games.zweihander.combat.movement import COVER, GetUp, Move, TakeCover
from rules.games.zweihander.combat.points import ATTACK, STUNT, Turn
from rules.games.zweihander.combat.special import (
    LEFT_TO_THE_GM,
    SPELLS,
    BreakFree,
    CastSpell,
    Counterspell,
    LeftToTheGm,
    Speech,
    TakeAim,
)


def _attacks(turn: Turn, others: list[str], manner: str = "", aim: int = 0) -> Iterator[FightAction]:
    if ATTACK in turn.fighter.used:
        return
    key, weapons = turn.character.id, best_first(turn.character.sheet)
    for charge in (False,) if turn.fighter.charging or aim else (False, True):
        for target in others:
            for weapon, _ in weapons:
                yield MakeAttack(actor=key, target=target, weapon=weapon, manner=manner, charge=charge, aim=aim)


def _moves(turn: Turn, others: Sequence[str | None]) -> Iterator[FightAction]:
    for pace in PACES if turn.fight.places else ():
        for other in others:
            for away in (False, True):
                yield Move(actor=turn.character.id, pace=pace, heading=Heading(other=other, away=away))


def _stunts(turn: Turn, others: list[str]) -> Iterator[FightAction]:
    for target in () if STUNT in turn.fighter.used else others:
        for name, stunt in STUNTS.items():
            for weapon in [BARE_HANDS] if stunt.skills else to_hand(turn.character.sheet):
                yield MakeAttack(actor=turn.character.id, target=target, weapon=weapon, manner=name)


def _paid_for(turn: Turn) -> Iterator[FightAction]:
    key, foes = turn.character.id, [foe.id for foe in targets(turn.scene, turn.fight, turn.character)]
    rest = [one for one in in_order(turn.scene, turn.fight) if one.id != key and one.id not in foes]
    others = [one.id for one in rest if not one.sheet.slain]
    yield PickUp(actor=key)
    yield from _attacks(turn, foes)
    yield from (Load(actor=key, weapon=weapon) for weapon in turn.fighter.unloaded)
    yield GetUp(actor=key)
    yield from _moves(turn, foes or [None])
    yield from _attacks(turn, foes, CALLED_SHOT)
    yield from _stunts(turn, foes)
    for aim in (1, 2):
        yield from _attacks(turn, foes, aim=aim)
    yield from (TakeAim(actor=key, length=length) for length in (1, 2))
    yield from (Speech(actor=key, inspiring=inspiring) for inspiring in (True, False))
    yield from (TakeCover(actor=key, cover=cover) for cover, bonus in COVER.items() if bonus)
    yield from (Move(actor=key, pace=pace) for pace in PACES if not turn.fight.places)
    yield from (CastSpell(actor=key, principle=principle) for principle in SPELLS)
    yield from (LeftToTheGm(actor=key, action=action) for action in LEFT_TO_THE_GM)
    yield from _moves(turn, [one.id for one in rest])
    yield from _attacks(turn, others)
    yield from _attacks(turn, others, CALLED_SHOT)
    yield from _stunts(turn, others)


def candidates(turn: Turn) -> Iterator[FightAction]:
    """Whole groups that are sure to be barred are left out, since a refusal costs more than that."""
    key = turn.character.id
    if not turn.fight.round or turn.fight.up == key:
        yield BreakFree(actor=key)
        yield from _paid_for(turn) if turn.fighter.points else ()
        yield TakeCover(actor=key, cover="None")
    yield Counterspell(actor=key)
