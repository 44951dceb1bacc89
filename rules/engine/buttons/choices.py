"""The buttons and menus of whoever is up. Each names one of `legal` by a digest, and is checked against it again."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from hashlib import blake2s
from typing import Self

from rules.contract.fight import Fight
from rules.contract.game import Scene, UserScene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import IN_MENU, Audience, Menu, Offer, Option, Report
from rules.core.text import GM, code
from rules.engine.actions import RuleRequest
from rules.engine.fights.actions import Attack, FightAction
from rules.engine.fights.answers import Answer
from rules.engine.fights.sides import are_foes, is_standing
from rules.engine.fights.tactics import suggestion
from rules.engine.fights.turn_actions import TURN, EndTurn, legal
from rules.engine.fights.turns import combat_of, in_order, moved_on, running_fight
from rules.engine.visibility import is_secret


def _digest(action: FightAction) -> str:
    return blake2s(action.model_dump_json().encode(), digest_size=6).hexdigest()


def _open_to(scene: Scene, character: Character, wanted: Callable[[FightAction], bool]) -> Iterator[FightAction]:
    return (one for one in legal(scene, character, wanted) if not (isinstance(one, Answer) or one.gm_deed()))


def _at_whom(action: FightAction) -> str:
    involved = action.involved()
    return involved[1] if len(involved) > 1 else action.actor


def _menu(scene: Scene, fight: Fight, actions: Sequence[FightAction]) -> Menu:
    return Menu([Option(action.label(scene, fight), value=_digest(action)) for action in actions])


class _OfTurn(RuleRequest):
    turn: int
    pressed: int  # as the fight stood, so that a button works once, on whichever message it is
    choice: str = ""

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"choice": values[0]}) if values else self

    def whose(self, scene: UserScene) -> tuple[Fight, Character]:
        fight = running_fight(scene)
        if (fight.turn, fight.pressed) != (self.turn, self.pressed) or not (up := scene.present(fight.up)):
            raise moved_on(scene, fight)
        return fight, scene.require_command(up)


class TakeTurn(_OfTurn, stored="TakeTurn"):
    def _names(self, action: FightAction) -> bool:
        return _digest(action) == self.choice

    def run(self, scene: UserScene) -> Report:
        fight, up = self.whose(scene)
        first = suggestion(scene, fight, up)
        as_suggested = bool(first and self._names(first))
        action = first if as_suggested else next(filter(self._names, _open_to(scene, up, self._names)), None)
        if not action:
            raise Refusal(f"{up.name} can no longer do that. {code('/fight show')} offers what they can.")
        fight.pressed = fight.next_serial(scene.moment)
        if as_suggested and not up.npc and up.player != scene.user:  # the GM plays an absent player's whole turn
            fight.delegated.append(up.id)
        report = action.resolve(scene)
        if fight.turn == self.turn and (as_suggested or not combat_of(scene).has_action(fight, up)):
            fight.ending = self.turn
        report.exchange = True
        return report


class ShowChoices(_OfTurn, stored="ShowChoices"):
    """What the turn's menus have no room for. Its choice is at whom."""

    def run(self, scene: UserScene) -> Report:
        fight, up = self.whose(scene)
        first = suggestion(scene, fight, up)
        found, whom = dict[str, list[FightAction]](), self.choice or (_at_whom(first) if first else up.id)
        for action in _open_to(scene, up, lambda one: _at_whom(one) in (whom, up.id) or _at_whom(one) not in found):
            found.setdefault(_at_whom(action), []).append(action)
        others = [scene.get(key) for key in found if key not in (whom, up.id)]
        report = Report("Every action", who=up.name, audience=Audience.PRIVATE, in_place=True)
        take = TakeTurn(turn=self.turn, pressed=self.pressed)
        people = Menu([Option(one.name, value=one.id) for one in others])
        for key, label in {whom: f"At {scene.get(whom).name}…", up.id: "With no target…"}.items():
            if shown := found.get(key, [])[: 2 * IN_MENU]:
                report.offers.append(Offer(label, take, _menu(scene, fight, shown), fresh=True, group=TURN))
        report.offers[:0] = [Offer("At someone else…", self, people, once=False)] if others else []
        return report


def _shortlist(
    scene: Scene, fight: Fight, up: Character, first: FightAction | None
) -> tuple[list[FightAction], list[FightAction], list[FightAction], bool]:
    """Actions with no target, those at the likeliest, the plainest attack on each other foe, and if there are more."""
    own, at_target, plainest, more = list[FightAction](), list[FightAction](), list[FightAction](), False
    likeliest = _at_whom(first) if first else up.id
    foes = (one for one in in_order(scene, fight) if are_foes(fight, up, one) and one.id != likeliest)
    unlisted = {foe.id for foe in foes if is_standing(scene, fight, foe) or fight.rider_of(foe.id)}

    def place_for(action: FightAction) -> list[FightAction] | None:
        if (whom := _at_whom(action)) in (up.id, likeliest):
            return own if whom == up.id else at_target
        return plainest if whom in unlisted and len(plainest) < IN_MENU and isinstance(action, Attack) else None

    def wanted(action: FightAction) -> bool:
        return not more or ((place := place_for(action)) is not None and len(place) < IN_MENU)

    for action in _open_to(scene, up, wanted):
        if action == first or isinstance(action, EndTurn):
            continue
        if (place := place_for(action)) is None or len(place) >= IN_MENU:
            more = True
        else:
            place.append(action)
            unlisted.discard(_at_whom(action))
    return own, at_target, plainest, more


def _label(scene: Scene, fight: Fight, up: Character, action: FightAction) -> str:
    """The table can see a raised weapon, but not what else an NPC has in mind."""
    return action.label(scene, fight) if isinstance(action, Attack) or not is_secret(up) else f"Play {up.name} ({GM})"


def turn_offers(scene: Scene, fight: Fight, up: Character) -> list[Offer]:
    """The likeliest action, the end of the turn, and menus for the rest."""
    first, take = suggestion(scene, fight, up), TakeTurn(turn=fight.turn, pressed=fight.pressed)
    own, at_target, other_targets, more = _shortlist(scene, fight, up, first)
    listed = len(own) + len(at_target)
    at_target = at_target[: max(IN_MENU // 2, IN_MENU - len(own))]
    # Anyone can open a menu, and so would read an NPC's spells and kit.
    further = [] if is_secret(up) else [*at_target, *own][:IN_MENU]

    offers = [Offer(_label(scene, fight, up, first), take.answered([_digest(first)]), main=True)] if first else []
    offers.append(Offer("Next turn", EndTurn(actor=up.id, turn=fight.turn), main=not first))
    menus = {"Another target…": other_targets, "Another action…": further}
    offers += [Offer(label, take, _menu(scene, fight, some)) for label, some in menus.items() if some]
    offers = [replace(offer, group=TURN, fresh=True) for offer in offers]
    if more or len(further) < listed:
        offers.append(Offer("More", ShowChoices(turn=fight.turn, pressed=fight.pressed), once=False, group=TURN))
    return offers
