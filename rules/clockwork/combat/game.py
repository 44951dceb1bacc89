"""Chapter 5, as the shared fight commands see it."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rules.clockwork.combat import actions, attacking, rounds
from rules.clockwork.combat.arms import arms_of
from rules.clockwork.combat.body import Person, Table, out
from rules.clockwork.combat.plan import MOVES
from rules.clockwork.combat.powers import powers_of
from rules.clockwork.combat.state import Fighter, Melee
from rules.clockwork.combat.status import status
from rules.clockwork.sheet import Adventurer
from rules.clockwork.wounds import ROUND
from rules.fights.combat import Combat, Strike
from rules.report import Report


class ClockworkCombat(Combat[Adventurer, Melee]):
    model = Melee
    round_seconds: ClassVar[int] = ROUND
    moves: ClassVar[Mapping[str, str]] = MOVES
    aliases: ClassVar[Mapping[str, str]] = actions.ALIASES
    actions: ClassVar[Mapping[str, str]] = actions.ACTIONS

    def enlist(self, scene: Table, fight: Melee, character: Person) -> Fighter:
        return Fighter(id=character.id, rank=rounds.rank(character.sheet))

    def out(self, sheet: Adventurer) -> bool:
        return out(sheet)

    def health(self, sheet: Adventurer) -> str:
        return f"{sheet.hit_points}/{sheet.most_hit_points}"

    def state(self, scene: Table, fight: Melee, character: Person) -> list[str]:
        return status(scene, fight, character)

    def weapons(self, sheet: Adventurer) -> Sequence[str]:
        return [*arms_of(sheet), *powers_of(sheet)]

    def attack(self, scene: Table, fight: Melee, strike: Strike[Adventurer]) -> Report:
        return attacking.attack(scene, fight, strike)

    def act(self, scene: Table, fight: Melee, character: Person, action: str, rest: str) -> Report:
        return actions.act(scene, fight, character, action, rest)

    def refresh(self, scene: Table, fight: Melee, character: Person) -> None:
        rounds.refresh(fight, fight.fighter(character.id))

    def begin_round(self, scene: Table, fight: Melee, report: Report) -> None:
        rounds.begin_round(scene, fight, report)

    def begin_turn(self, scene: Table, fight: Melee, character: Person, report: Report) -> None:
        rounds.begin_turn(fight, character, report)

    def unanswered(self, scene: Table, fight: Melee) -> list[str]:
        waiting = (scene.present(blow.defender) for blow in fight.blows.values())
        return [person.id for person in waiting if person and not person.sheet.dead]
