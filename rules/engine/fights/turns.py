"""Keeping the turn as people join, leave, delay and fall."""

from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import filterfalse
from operator import attrgetter

from rules.contract.combat import Combat
from rules.contract.fight import MOST_COMBATANTS, Combatant, Fight, fight_key
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import GM, bold, code
from rules.engine.clock import pass_time
from rules.engine.fights.ground import place_newcomer
from rules.engine.fights.sides import losses

MOST_DRAWS = 1000  # rounds that may end with nobody up, in a game that draws for turns
_ID, _RANK = attrgetter("id"), attrgetter("rank")


def combat_of(scene: Scene) -> Combat:
    if scene.game.combat is None:
        raise Refusal(f"{scene.game.title} has no rules for fights here. Use {code('/oppose')} and {code('/damage')}.")
    return scene.game.combat


def fight_here(scene: Scene) -> Fight | None:
    """A scuffle too."""
    return scene.documents.get(fight_key(scene.channel), combat_of(scene).model)


def running_fight(scene: Scene) -> Fight:
    if (fight := fight_here(scene)) and fight.round:
        return fight
    raise Refusal(f"No fight is on in this channel. The {GM} starts one with {code('/fight start')}.")


def _ranked(fight: Fight) -> list[str]:
    keys = list(map(_ID, sorted(fight.combatants.values(), key=_RANK, reverse=True)))
    if not fight.delayed:
        return keys
    return [key for key in keys if key not in fight.delayed] + [key for key in fight.delayed if key in keys]


def in_order(scene: Scene, fight: Fight) -> list[Character]:
    """Less any who have been retired or removed meanwhile."""
    return scene.those_present(_ranked(fight))


def whose_turn(scene: Scene, fight: Fight) -> str:
    if up := scene.present(fight.up):
        return f"{bold(up.name)} is up."
    return f"Nobody can act. Bring someone in with {code('/fight join')}, or finish with {code('/fight end')}."


def moved_on(scene: Scene, fight: Fight) -> Refusal:
    """For a button of a turn that is past."""
    return Refusal(f"The fight has moved on, so nothing was done. {whose_turn(scene, fight)}")


def fight_with(scene: Scene, *characters: Character) -> Fight:
    """With no fight on, a scuffle keeps what must be remembered between a blow and its answer."""
    fight = fight_here(scene) or scene.documents.put(fight_key(scene.channel), combat_of(scene).model())
    for character in characters:
        enlist(scene, fight, character)
    return fight


def enlist(scene: Scene, fight: Fight, character: Character) -> bool:
    """False for one who is in already. Whoever comes after their place in the order has passed waits a round."""
    if character.id in fight.combatants:
        return False
    for gone in list(filterfalse(scene.present, fight.combatants)):
        del fight.combatants[gone]
    fight.left = {key: state for key, state in fight.left.items() if scene.present(key)}
    if len(fight.combatants) >= MOST_COMBATANTS:
        if fight.round:
            raise Refusal(f"A fight holds {MOST_COMBATANTS}. Take the fallen out with {code('/act leave')}.")
        del fight.combatants[next(iter(fight.combatants))]
    newcomer = fight.combatants[character.id] = _entering(scene, fight, character)
    fight.departed.pop(character.id, None)
    fight.hidden = [key for key in fight.hidden if key != character.id]
    character.sheet.hidden = False
    place_newcomer(scene, fight, character)
    acting = fight.combatants.get(fight.up or "")
    if fight.joined_battle and acting and acting.id not in fight.delayed and newcomer.rank > acting.rank:
        fight.done.append(character.id)
    return True


def _entering(scene: Scene, fight: Fight, character: Character) -> Combatant:
    """Leaving and joining again loads no gun, and wins back nothing that was spent this round."""
    fresh = combat_of(scene).enlist(scene, fight, character)
    if character.id not in fight.left:
        return fresh
    left_in, before = fight.left.pop(character.id)
    kept = {one.name for one in fields(fresh)} - {"rank"} if left_in == fight.round else fresh.lasting
    return replace(fresh, **{name: getattr(before, name) for name in kept})


def open_first_round(scene: Scene, fight: Fight, report: Report) -> None:
    fight.round, fight.up, fight.done, fight.delayed = 1, None, [], []
    combat_of(scene).begin_round(scene, fight, report)
    _hand_over(scene, fight, report)


def end_turn(scene: Scene, fight: Fight, report: Report) -> None:
    fight.joined_battle = True
    if fight.up and fight.up not in fight.done:
        fight.done.append(fight.up)
    if fight.up in fight.delegated:
        fight.delegated.remove(fight.up)
    _hand_over(scene, fight, report)


def delay_bar(scene: Scene, fight: Fight, character: Character) -> Refusal | None:
    if character.id != fight.up:
        return Refusal(f"It is not {character.name}'s turn, so there is nothing to put off.")
    if not combat_of(scene).can_put_off(fight, character, list(_waiting(scene, fight))):
        return Refusal(f"{character.name} can wait no longer this round. Act, or pass with {code('/fight next')}.")
    return None


def delay(scene: Scene, fight: Fight, character: Character, report: Report) -> None:
    if refusal := delay_bar(scene, fight, character):
        raise refusal
    combat_of(scene).put_off(fight, character)
    fight.joined_battle = True
    _hand_over(scene, fight, report)


def drop_mount(scene: Scene, fight: Fight, mount: Combatant) -> None:
    fight.combatants.pop(mount.id, None)
    fight.places.pop(mount.id, None)
    if mount.temporary and (npc := scene.present(mount.id)):
        npc.retired = True


def withdraw(scene: Scene, fight: Fight, character: Character, report: Report) -> None:
    """One who has had their turn and joins again still waits for the next round."""
    if (combatant := fight.combatants[character.id]).rider:
        drop_mount(scene, fight, combatant)
        return
    fight.left[character.id] = fight.round, fight.combatants.pop(character.id)
    for mount in [one for one in fight.combatants.values() if one.rider == character.id]:
        drop_mount(scene, fight, mount)
    if character.id == fight.up:
        end_turn(scene, fight, report)


def _waiting(scene: Scene, fight: Fight) -> Iterator[Character]:
    out, keys = combat_of(scene).out, _ranked(fight)
    if fight.delegated:
        keys.sort(key=lambda key: key not in fight.delegated)

    def can_act(key: str) -> Character | None:
        one = scene.present(key)
        return None if one is None or fight.rider_of(key) or out(one.sheet) else one

    return filter(None, map(can_act, filterfalse(set(fight.done).__contains__, keys)))


def _hand_over(scene: Scene, fight: Fight, report: Report) -> None:
    combat, fight.up = combat_of(scene), None
    for _ in range(MOST_DRAWS):
        if character := combat.next_up(scene, fight, _waiting(scene, fight)):
            fight.up, fight.turn = character.id, fight.turn + 1
            if character.id not in fight.delayed:
                combat.begin_turn(scene, fight, character, report)
            if not combat.out(character.sheet):
                return
            fight.up = None  # they fell as their turn began
            fight.done.append(character.id)
            continue
        if fight.joined_battle:
            _new_round(scene, fight, report)
        if not any(_waiting(scene, fight)):
            return


def _new_round(scene: Scene, fight: Fight, report: Report) -> None:
    combat = combat_of(scene)
    fight.round, fight.done, fight.delayed, fight.delegated = fight.round + 1, [], [], []
    pass_time(scene, order := in_order(scene, fight), combat.round_seconds, report)
    if (hurts := len(fight.left) + sum(1 - scene.game.harm.vigour(one.sheet) for one in order)) > fight.worst_hurts:
        fight.worst_hurts, fight.last_hurt = hurts, fight.round
    fight.party_losses, fight.foe_losses = losses(scene, fight)
    if fight.countdown and fight.round >= fight.countdown.ends:
        report.lines.append(bold(f"{fight.countdown.name}: time is up."))
        fight.countdown = None
    combat.begin_round(scene, fight, report)
