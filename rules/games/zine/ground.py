"""Moving and reaching. Neither game gives its weapons a range, so every number here is ours."""

from collections.abc import Iterator
from typing import Self

from rules.contract.fight import Fight
from rules.contract.game import Scene, UserScene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import code, quoted
from rules.engine.fights.ground import Heading, destination, distance, gap, move, show_distance
from rules.engine.fights.naming import find_foe, read_heading
from rules.engine.fights.sides import friends_of
from rules.engine.fights.tactics import targets
from rules.engine.fights.turns import combat_of
from rules.games.zine.exertion import exert
from rules.games.zine.fighting import Effort
from rules.games.zine.sheet import ZineSheet, ZineT, helpless_bar

MOVE, MOVING = "Move", "Spend the turn running: toward Thug, away, or 10m back"
SHORT_RANGE, LONG_RANGE = 20, 100  # metres: of a pistol, and of any other missile
TOO_FAR = "Further than the weapon reaches"


def reaches(scene: Scene, fight: Fight, attacker: Character[ZineT], target: str, missile_range: int) -> bool:
    """With no range it is a hand weapon, and the attack includes closing."""
    most = missile_range or attacker.sheet.pace + combat_of(scene).reach
    return gap(scene, fight, attacker.id, target) <= most


def too_far(scene: Scene, fight: Fight, attacker: Character[ZineT], target: Character[ZineT], weapon: str) -> Refusal:
    apart = show_distance(scene, gap(scene, fight, attacker.id, target.id))
    way = f"/act move toward {target.name}" if attacker.sheet.pace else "/act stand"
    return Refusal(f"{target.name} is {apart} away, too far for {attacker.name} ({weapon}). First {code(way)}.")


def close_in(scene: Scene, fight: Fight, attacker: Character[ZineT], target: str) -> list[str]:
    """Before a blow by hand. One that the table has allowed from too far moves nobody."""
    if not (gap(scene, fight, attacker.id, target) and reaches(scene, fight, attacker, target, 0)):
        return []
    return [f"Closes {show_distance(scene, move(fight, attacker, Heading(other=target), attacker.sheet.pace))}."]


class Run(Effort, stored="ZineRun"):
    heading: Heading

    def bare(self) -> Self:
        return self.model_copy(update={"heading": self.heading.model_copy(update={"distance": None})})

    def _way(self, scene: Scene) -> str:
        other, away = scene.present(self.heading.other), self.heading.away
        return f"{'away from' if away else 'toward'} {other.name}" if other else "back" if away else "forward"

    def label(self, scene: Scene[ZineSheet], fight: Fight) -> str:
        mover = scene.get(self.actor)
        steps = abs(destination(fight, mover, self.heading, mover.sheet.run) - fight.places[self.actor])
        return f"Move {self._way(scene)}" + ("" if mover.npc else f" ({show_distance(scene, steps)})")

    def bar(self, scene: Scene[ZineSheet], fight: Fight) -> Refusal | None:
        mover = scene.get(self.actor)
        if self.actor not in fight.places:
            return Refusal(f"Everyone is in reach here. The GM sets distances with {code('/fight place Thug 20m')}.")
        prone = None if mover.sheet.pace else Refusal(f"{mover.name} is Prone. First {code('/act stand')}.")
        return helpless_bar(mover) or prone

    def perform(self, scene: Scene[ZineSheet], fight: Fight) -> Report:
        mover = scene.get(self.actor)
        went = show_distance(scene, move(fight, mover, self.heading, mover.sheet.run))
        report = Report(f"Moves {went} {self._way(scene)}", brief=f"moves {self._way(scene)}")
        if (apart := distance(fight, self.actor, other := self.heading.other or "")) is not None:
            far = gap(scene, fight, self.actor, other)
            report.lines.append(f"Now {show_distance(scene, apart)} apart." if far else "Now in reach.")
        return exert(scene, mover, report)


def runs(scene: Scene, fight: Fight, mover: Character[ZineT]) -> Iterator[Run]:
    """Toward anyone who is out of reach, and away from the nearest foe."""
    if mover.id not in fight.places:
        return
    foes = targets(scene, fight, mover)
    yield from (Run(actor=mover.id, heading=Heading(other=foe.id, away=True)) for foe in foes[:1])
    for other in (*foes, *friends_of(scene, fight, mover)):
        if gap(scene, fight, mover.id, other.id):
            yield Run(actor=mover.id, heading=Heading(other=other.id))


def read_run(scene: UserScene, fight: Fight, mover: Character[ZineT], typed: str) -> Run:
    heading, rest = read_heading(scene, fight, mover, typed or "forward")
    if not heading and (other := find_foe(scene, fight, typed)):
        heading, rest = read_heading(scene, fight, mover, f"toward {other.name}")
    if rest or not heading:
        raise Refusal(f"I cannot read {quoted(rest)}. Try {code('/act move toward Thug')}, or {code('10m back')}.")
    return Run(actor=mover.id, heading=heading)
