"""A blow that hits the wrong person. The bot has no map, so it asks who stood near."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Self

from rules.clockwork.combat.body import Person, Table, melee_here
from rules.clockwork.combat.state import Blow, Intent, Melee
from rules.refusal import Refusal
from rules.report import Menu, Offer, Option, Report
from rules.request import Move

MOST_BUTTONS = 4


class Stray(Move):
    serial: int
    victim: str = ""

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"victim": values[0]}) if values else self

    def play(self, scene: Table) -> Report:
        fight = melee_here(scene)
        blow = fight.strays.pop(str(self.serial), None)
        if blow is None:
            raise Refusal("That blow has been settled already.")
        scene.own(blow.attacker)
        victim = scene.find(self.victim)
        report = Report("A stray blow", [f"It finds {victim.name}."], victim.name, character=victim.id)
        self.strike(scene, fight, blow.model_copy(update={"defender": victim.id, "intent": Intent.WOUND}), report)
        return report

    @abstractmethod
    def strike(self, scene: Table, fight: Melee, blow: Blow, report: Report) -> None: ...


def ask_whom(fight: Melee, blow: Blow, near: Sequence[Person], move: type[Stray], report: Report) -> None:
    """The GM or the attacker's player answers."""
    if near:
        fight.strays[str(blow.serial)] = blow
    if len(near) > MOST_BUTTONS:
        menu = Menu([Option(one.name, value=one.id) for one in near])
        report.offers.append(Offer("Who is hit?", move(serial=blow.serial), menu))
        return
    group = f"stray {blow.serial}"
    report.offers += [Offer(f"Hit {one.name}", move(serial=blow.serial, victim=one.id), group=group) for one in near]
