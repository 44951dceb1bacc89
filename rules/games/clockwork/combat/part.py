"""Chapter 5, as the shared fight commands see it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import ClassVar

from rules.contract.combat import Combat, Strike
from rules.contract.fight import Departure
from rules.contract.game import UserScene
from rules.core.report import Report
from rules.engine.actions import Action
from rules.engine.fights.actions import FightAction
from rules.games.clockwork.arms.state import Fighter, FightState
from rules.games.clockwork.arms.weapons import arms_of
from rules.games.clockwork.character.effects import counts_as
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat import reading, rounds, tactics
from rules.games.clockwork.combat.attack.plan import MOVES
from rules.games.clockwork.combat.attack.powers import powers_of
from rules.games.clockwork.combat.body import out
from rules.games.clockwork.combat.candidates import candidates
from rules.games.clockwork.combat.concentration import end_lapsed
from rules.games.clockwork.combat.mounts import tend_mounts, wind_down
from rules.games.clockwork.combat.status import status
from rules.games.clockwork.combat.tactics import Candidates
from rules.games.clockwork.wounds.damage import ROUND, rescue


class ClockworkCombat(Combat[Adventurer, FightState]):
    model = FightState
    rescue_coin: ClassVar[str] = "Hero Points"
    round_seconds: ClassVar[int] = ROUND
    moves: ClassVar[Mapping[str, str]] = MOVES
    aliases: ClassVar[Mapping[str, str]] = reading.ALIASES
    actions: ClassVar[Mapping[str, str]] = reading.ACTIONS
    out, has_action, next_up = staticmethod(out), staticmethod(tactics.has_action), staticmethod(rounds.next_up)

    def __init__(
        self, further: Sequence[Candidates], sensible: Sequence[Candidates], unplayed: Callable[[Adventurer], list[str]]
    ) -> None:
        """`further` are what the parts above this one can do in a fight: spells, potions and devices.

        `sensible` yield those of them that are better now than any weapon.
        """
        self._further, self._sensible, self._unplayed = further, sensible, unplayed

    def unplayed(self, sheet: Adventurer) -> list[str]:
        return self._unplayed(sheet)

    def candidates(
        self, scene: ClockworkScene, fight: FightState, character: ClockworkCharacter
    ) -> Iterator[FightAction]:
        further = (action for source in self._further for action in source(scene, fight, character))
        return candidates(scene, fight, character, further)

    def suggestion(self, scene: ClockworkScene, fight: FightState, character: ClockworkCharacter) -> FightAction | None:
        return tactics.suggestion(scene, fight, character, self._sensible)

    def rescues(self, scene: ClockworkScene, fight: FightState, party: list[ClockworkCharacter]) -> Iterator[Action]:
        for one in party:
            if (one.sheet.wounds or one.sheet.dead) and (action := rescue(scene, one)):
                yield action

    def beaten(self, fight: FightState, character: ClockworkCharacter) -> bool:
        fighter = fight.combatants.get(character.id)
        return True if fighter and fighter.cowed else out(character.sheet)

    def can_put_off(self, fight: FightState, character: ClockworkCharacter, waiting: list[ClockworkCharacter]) -> bool:
        return character.id not in fight.done and super().can_put_off(fight, character, waiting)

    def ways_out(self, fight: FightState, character: ClockworkCharacter) -> Sequence[Departure]:
        sheet = character.sheet
        if counts_as(sheet, "fearless"):
            return ()
        return (Departure.FLED,) if sheet.creature else (Departure.FLED, Departure.YIELDED)

    def enlist(self, scene: ClockworkScene, fight: FightState, character: ClockworkCharacter) -> Fighter:
        return Fighter(id=character.id, rank=rounds.rank(character.sheet))

    def health(self, sheet: Adventurer) -> str:
        return f"{sheet.hit_points}/{sheet.most_hit_points}"

    def state(self, scene: ClockworkScene, fight: FightState, character: ClockworkCharacter) -> list[str]:
        return status(scene, fight, character)

    def weapons(self, sheet: Adventurer) -> Sequence[str]:
        return [*arms_of(sheet), *powers_of(sheet)]

    def read_attack(self, scene: UserScene[Adventurer], fight: FightState, strike: Strike[Adventurer]) -> FightAction:
        return reading.read_attack(scene, fight, strike)

    def read_action(
        self, scene: UserScene[Adventurer], fight: FightState, character: ClockworkCharacter, action: str, rest: str
    ) -> FightAction:
        return reading.read_action(scene, fight, character, action, rest)

    def refresh(self, scene: ClockworkScene, fight: FightState, character: ClockworkCharacter) -> None:
        rounds.refresh(fight, fight.fighter(character.id))

    def begin_round(self, scene: ClockworkScene, fight: FightState, report: Report) -> None:
        end_lapsed(scene, fight, report)
        if fight.joined_battle:
            wind_down(scene, fight, report)
        tend_mounts(scene, fight, report)
        rounds.begin_round(scene, fight, report)

    def begin_turn(
        self, scene: ClockworkScene, fight: FightState, character: ClockworkCharacter, report: Report
    ) -> None:
        end_lapsed(scene, fight, report)
        tend_mounts(scene, fight, report)
        rounds.begin_turn(fight, character, report)
