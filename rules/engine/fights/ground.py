"""Where people stand, on one line in the game's unit. In a fight with no ground everyone is in reach."""

from pydantic import BaseModel

from rules.contract.fight import Fight
from rules.contract.game import Scene
from rules.core.character import Character
from rules.engine.fights.sides import side, with_party

FURTHEST = 1000


class Heading(BaseModel, frozen=True, defer_build=True):
    """Which way a move goes."""

    other: str | None = None  # whom toward, or away from; with nobody, toward the foes' side of the ground
    away: bool = False
    distance: int | None = None  # unless given, as far as the move allows


def distance(fight: Fight, one: str, other: str) -> int | None:
    """None where there is no ground."""
    if not fight.places:
        return None
    places, one, other = fight.places, fight.rider_of(one) or one, fight.rider_of(other) or other
    return abs(places[one] - places[other]) if one in places and other in places else None


def gap(scene: Scene, fight: Fight, one: str, other: str) -> int:
    """How far one must move to strike the other by hand."""
    apart = distance(fight, one, other)
    return apart if apart and scene.game.combat and apart > scene.game.combat.reach else 0


def show_distance(scene: Scene, apart: int) -> str:
    assert scene.game.combat
    return f"{apart}{scene.game.combat.unit}"


def around(scene: Scene, fight: Fight, centre: str, radius: float) -> list[Character]:
    """Friend and foe, and whoever is at the centre. With no ground, that one alone."""
    near = (key for key in fight.combatants if (apart := distance(fight, centre, key)) is not None and apart <= radius)
    return scene.those_present(dict.fromkeys((centre, *near)))


def destination(fight: Fight, mover: Character, heading: Heading, most: int) -> int:
    """A move toward someone stops where they stand, unless it says how far."""
    here, steps = fight.places[mover.id], min(most, heading.distance or most)
    ahead = fight.places.get(fight.rider_of(heading.other or "") or heading.other or "", here) - here
    if heading.other and not (heading.away or heading.distance):
        steps = min(steps, abs(ahead))
    forward = ahead > 0 if ahead else with_party(fight, mover)
    return here + (steps if forward != heading.away else -steps)


def move(fight: Fight, mover: Character, heading: Heading, most: int) -> int:
    """Returns how far they went: nowhere, with no ground."""
    if mover.id not in fight.places:
        return 0
    before, fight.places[mover.id] = fight.places[mover.id], destination(fight, mover, heading, most)
    fight.places |= {key: fight.places[mover.id] for key, one in fight.combatants.items() if one.rider == mover.id}
    return abs(fight.places[mover.id] - before)


def lay_ground(scene: Scene, fight: Fight, apart: int) -> None:
    fight.places = {one.id: 0 if party else apart for party in (True, False) for one in side(scene, fight, party=party)}
    fight.range = apart


def place_newcomer(scene: Scene, fight: Fight, character: Character) -> None:
    """With the hindmost of their side, or else the fight's range from the other."""
    if fight.range is None or character.id in fight.places:
        return
    party = with_party(fight, character)
    own, others = (
        [fight.places[one.id] for one in side(scene, fight, party=which) if one.id in fight.places]
        for which in (party, not party)
    )
    if party:
        fight.places[character.id] = min(own, default=min(others, default=fight.range) - fight.range)
    else:
        fight.places[character.id] = max(own, default=max(others, default=0) + fight.range)
