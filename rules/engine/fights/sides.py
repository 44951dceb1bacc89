"""Who fights beside whom, and whether one side has lost."""

from enum import StrEnum
from itertools import chain

from rules.contract.fight import Departure, Fight, fight_key
from rules.contract.game import Scene
from rules.core.character import Character


class Winner(StrEnum):
    PARTY = "the party"
    FOES = "the foes"
    NOBODY = "nobody"


def with_party(fight: Fight | None, character: Character) -> bool:
    return character.npc == bool(fight and character.id in fight.switched)


def are_foes(fight: Fight | None, one: Character, other: Character) -> bool:
    return with_party(fight, one) != with_party(fight, other) if fight and fight.switched else one.npc != other.npc


def take_side(fight: Fight, character: Character, *, party: bool) -> None:
    fight.switched = [key for key in fight.switched if key != character.id]
    if character.npc == party:
        fight.switched.append(character.id)


def side(scene: Scene, fight: Fight, *, party: bool) -> list[Character]:
    """With the fallen, and those who have left, but no mounts."""
    members = (scene.present(key) for key in (*fight.combatants, *fight.left) if not fight.rider_of(key))
    return [one for one in members if one and with_party(fight, one) == party]


def is_standing(scene: Scene, fight: Fight, character: Character) -> bool:
    combat, combatant = scene.game.combat, fight.combatants.get(character.id)
    return not (combat is None or combatant is None or combatant.rider or combat.beaten(fight, character))


def _standing(scene: Scene, fight: Fight, *, party: bool) -> list[Character]:
    combat, switched = scene.game.combat, fight.switched
    assert combat
    present = scene.those_present([key for key, one in fight.combatants.items() if not one.rider])
    return [one for one in present if (one.npc == (one.id in switched)) == party and not combat.beaten(fight, one)]


def foes_of(scene: Scene, fight: Fight, character: Character) -> list[Character]:
    """Those who are standing. So too `friends_of`."""
    return _standing(scene, fight, party=not with_party(fight, character))


def friends_of(scene: Scene, fight: Fight, character: Character) -> list[Character]:
    return [one for one in _standing(scene, fight, party=with_party(fight, character)) if one is not character]


def friends_and_foes(scene: Scene, fight: Fight, character: Character) -> tuple[list[Character], list[Character]]:
    """Both of those, at one look."""
    combat, switched, party = scene.game.combat, fight.switched, with_party(fight, character)
    assert combat
    present, beaten = scene.present, combat.beaten
    friends: list[Character] = []
    foes: list[Character] = []
    for key, combatant in fight.combatants.items():
        if not combatant.rider and (one := present(key)) and one is not character and not beaten(fight, one):
            (friends if (one.npc == (key in switched)) == party else foes).append(one)
    return friends, foes


def losses(scene: Scene, fight: Fight) -> tuple[float, float]:
    """The share of the party that is down or gone, and of the foes."""
    combat, combatants = scene.game.combat, fight.combatants
    assert combat
    lost: dict[bool, list[bool]] = {True: [], False: []}
    for key in (*combatants, *fight.left):
        if not ((combatant := combatants.get(key)) and combatant.rider) and (one := scene.present(key)):
            lost[with_party(fight, one)].append(not combatant or combat.beaten(fight, one))
    party, foes = (sum(members) / max(1, len(members)) for members in lost.values())
    return party, foes


def _duel_goes_on(scene: Scene, fight: Fight) -> bool:
    """Most often this settles it, without a look at everyone."""
    if not ((up := scene.present(fight.up)) and (foe := scene.present(fight.targets.get(up.id)))):
        return False
    return is_standing(scene, fight, foe) and are_foes(fight, up, foe) and is_standing(scene, fight, up)


def winner(scene: Scene, fight: Fight) -> Winner | None:
    """None while both sides stand, or one has yet to come."""
    if _duel_goes_on(scene, fight):
        return None
    came, stand = set[bool](), set[bool]()
    for one in filter(None, map(scene.present, chain(fight.combatants, fight.left))):
        came.add(party := with_party(fight, one))
        if party not in stand and is_standing(scene, fight, one):
            stand.add(party)
            if len(stand) == 2:
                return None
    if len(came) < 2:
        return None
    return Winner.PARTY if True in stand else Winner.FOES if stand else Winner.NOBODY


def is_at_mercy(scene: Scene, character: Character) -> bool:
    """An NPC who is down, or has yielded in the fight here."""
    if not (character.npc and (combat := scene.game.combat)) or character.sheet.hidden:
        return False
    fight = scene.documents.get(fight_key(scene.channel), combat.model)
    return combat.out(character.sheet) or bool(fight and fight.departed.get(character.id) is Departure.YIELDED)
