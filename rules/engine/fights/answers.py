"""The one queue of what waits for an answer: blows, spells and contests."""

from typing import Any, ClassVar, TypeVar

from rules.contract.fight import Fight, Waiting
from rules.contract.game import Scene
from rules.core.character import Character, players_of
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report
from rules.core.text import GM, bold, code
from rules.engine.fights.actions import FightAction
from rules.engine.fights.turns import fight_here

W = TypeVar("W", bound=Waiting)
SETTLED = "That has been settled already, or its fight is over."


def waiting_in(scene: Scene, fight: Fight | None, kind: type[W], character: Character | None = None) -> list[W]:
    """Oldest first, less what has become pointless."""
    if not (fight and fight.waiting):
        return []
    found = (one for one in fight.waiting.values() if isinstance(one, kind))
    return [one for one in found if (not character or one.answerer == character.id) and one.is_open(scene, fight)]


def awaited(scene: Scene, fight: Fight) -> list[Waiting]:
    """What the table waits for, oldest first."""
    return [one for one in fight.waiting.values() if one.awaited and one.is_open(scene, fight)]


def unanswered(scene: Scene, fight: Fight) -> list[str]:
    """The ids of those whom the table waits for."""
    return [one.answerer for one in awaited(scene, fight)]


def no_room(scene: Scene, fight: Fight, kind: type[Waiting], character: Character) -> Refusal | None:
    if len(fight.waiting) < kind.most or len(waiting_in(scene, fight, kind, character)) < kind.most:
        return None
    return Refusal(f"{character.name} has {kind.most} to answer. Settle one first, as with {code('/act take it')}.")


def answers_to(scene: Scene, fight: Fight, waiting: Waiting) -> list[FightAction]:
    """The likeliest first."""
    return [answer for answer in waiting.answers(scene, fight) if answer.is_legal(scene, fight)]


def answer_offers(scene: Scene, fight: Fight, waiting: Waiting, which: str = "") -> list[Offer]:
    answerer, offers = scene.get(waiting.answerer), list[Offer]()
    prompt = (
        f"{bold(answerer.name)} {waiting.call}{f' through the {GM}' if answerer.npc else ''}."
        if waiting.awaited
        else ""
    )
    for answer in answers_to(scene, fight, waiting):
        label = ", ".join(filter(None, (answer.label(scene, fight), which)))
        offer = Offer(label, answer, group=f"answer {waiting.serial}", main=not offers, prompt=prompt)
        offers.append(waiting.offered(scene, offer))
    return offers


def wait_for(scene: Scene, fight: Fight, waiting: W, report: Report, which: str = "") -> W:
    """Queues it, offers its answers, and pings whoever must choose. `which` tells several in one report apart."""
    if not waiting.serial:
        waiting = waiting.model_copy(update={"serial": fight.next_serial(scene.moment)})
    for key in [key for key, one in fight.waiting.items() if not one.is_open(scene, fight)]:
        del fight.waiting[key]
    if waiting.lapses:
        for old in waiting_in(scene, fight, type(waiting), scene.get(waiting.answerer))[: 1 - waiting.most]:
            settle(fight, old)
    fight.waiting[str(waiting.serial)] = waiting
    if not scene.quiet:
        report.offers += answer_offers(scene, fight, waiting, which)
        report.pings += players_of(scene.get(waiting.answerer)) if waiting.awaited else ()
    return waiting


def settle(fight: Fight, waiting: Waiting) -> None:
    fight.waiting.pop(str(waiting.serial), None)


class Answer(FightAction):
    """To something in the queue. `perform` must `settle` that."""

    on_turn: ClassVar[bool] = False
    serial: int

    def enter(self, scene: Scene) -> Fight:
        fight = fight_here(scene)
        if not (fight and (waiting := fight.waiting.get(str(self.serial))) and waiting.is_open(scene, fight)):
            raise Refusal(SETTLED)
        return fight

    def as_standing(self, scene: Scene, fight: Any) -> str:
        """Which standing answer it is, if it is of any use: "dodge" or "parry"."""
        return ""

    def waiting(self, fight: Fight, kind: type[W]) -> W:
        if not isinstance(found := fight.waiting[str(self.serial)], kind):  # it has passed its serial on
            raise Refusal(SETTLED)
        return found
