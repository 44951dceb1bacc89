"""A forecast meets the same situation again and again, and works out each of its sums and choices once."""

from collections.abc import Callable, Hashable
from dataclasses import fields
from operator import attrgetter
from typing import Any, TypeVar

from rules.games.clockwork.arms.state import Fighter, FightState, Spent, WeaponState
from rules.games.clockwork.character.derived import likeness
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene

T = TypeVar("T")
MOST_KEPT = 16_000
# A field that is not named here tells two situations apart, so a new one is safe.
_UNREAD = {"id", "rank", "foe", "chant", "howls_resisted", "last_attack", "last_defence", "last_contest"}
_RARE = ("shares", "later", "due", "pursuers", "victims")  # with any of these, nothing is recalled
_FIGHTER = attrgetter(*(field.name for field in fields(Fighter) if field.name not in {*_UNREAD, "spent", "pieces"}))
_SPENT = attrgetter(*(field.name for field in fields(Spent) if field.name not in _RARE))
_PIECE = attrgetter(*(field.name for field in fields(WeaponState)))
_kept: dict[Hashable, Any] = {}


def recalled(
    scene: ClockworkScene,
    fight: FightState,
    person: ClockworkCharacter,
    other: ClockworkCharacter | None,
    rest: Hashable,
    work_out: Callable[[], T],
) -> T:
    """For what rests on their `Fighter`, on what can be `derived` from the two sheets, and otherwise only on `rest`.

    `rest` also tells one kind of question from another. Never change what it returns.
    """
    own, theirs = likeness(person.sheet), likeness(other.sheet) if other else True
    if not (own and theirs and (fighter := fight.combatants.get(person.id))) or fight.holds or fighter.mount:
        return work_out()
    if (spent := fighter.spent).shares or spent.later or spent.due or spent.pursuers or spent.victims:
        return work_out()
    pieces = (*fighter.pieces, *map(_PIECE, fighter.pieces.values())) if fighter.pieces else ()
    situation = own, theirs, person.npc, rest, _FIGHTER(fighter), _SPENT(spent), pieces, *scene.campaign.house_rules
    try:
        return _kept[situation]  # type: ignore[no-any-return]
    except KeyError:
        if len(_kept) >= MOST_KEPT:
            _kept.clear()
    return _kept.setdefault(situation, work_out())  # type: ignore[no-any-return]
