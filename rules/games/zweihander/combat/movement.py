"""Moving, standing up and taking cover. With no ground, a move says how far and leaves where to the table."""

from typing import Self

from rules.contract.game import Scene
from rules.core.conditions import has, lift
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import code, counted
from rules.engine.fights.answers import wait_for
from rules.engine.fights.ground import Heading, destination, move, show_distance
from rules.engine.visibility import private
from rules.games.zweihander.character.conditions import PRONE
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.combat.blows.opportunity import Opening
from rules.games.zweihander.combat.distance import (
    CHARGE,
    MANEUVER,
    PACES,
    RUN,
    engaged_with,
    immobile,
    yards_at,
    yards_to,
)
from rules.games.zweihander.combat.points import MOVE, PlainAction, Turn
from rules.games.zweihander.combat.state import RUNNING_BONUS, FightState

COVER = {"Low": 3, "Medium": 6, "High": 9, "None": 0}


class Move(PlainAction, stored="ZweihanderMove"):
    pace: str  # of `PACES`
    heading: Heading | None = None  # only on the ground

    @property
    def name(self) -> str:
        return self.pace

    def involved(self) -> tuple[str, ...]:
        return (self.actor, self.heading.other) if self.heading and self.heading.other else (self.actor,)

    def _way(self, scene: Scene[Survivor]) -> str:
        if not self.heading:
            return ""
        if other := scene.present(self.heading.other):
            return f" {'away from' if self.heading.away else 'toward'} {other.name}"
        return " back" if self.heading.away else " forward"

    def label(self, scene: Scene[Survivor], fight: FightState) -> str:
        return f"{self.pace}{self._way(scene)} ({PACES[self.pace][0]} AP)"

    def bare(self) -> Self:
        heading = self.heading and self.heading.model_copy(update={"distance": None})
        return super().bare().model_copy(update={"heading": heading})

    def cost(self, turn: Turn) -> int:
        return PACES[self.pace][0]

    def obstacle(self, turn: Turn) -> Refusal | None:
        no_rounds = turn.needs_rounds(RUN) if self.pace == RUN else None
        return no_rounds or (None if self.free else immobile(turn.character)) or self._nowhere(turn)

    def _nowhere(self, turn: Turn) -> Refusal | None:
        character, here = turn.character, turn.fight.places.get(self.actor)
        if not self.heading or here is None:
            return None
        if not (most := yards_at(self.pace, character.sheet)):
            return Refusal(f"{character.name} has no Movement.")
        if destination(turn.fight, character, self.heading, most) != here:
            return None
        return Refusal(f"{character.name} is there already. To draw back: {code('/act move away')}.")

    def _go(self, turn: Turn) -> str:
        character, most = turn.character, yards_at(self.pace, turn.character.sheet)
        if self.heading:
            far = private(character, f" {counted(move(turn.fight, character, self.heading, most), 'yard')}")
            return f"Moves{far}{self._way(turn.scene)}{self._left(turn)}."
        if self.pace == MANEUVER:
            return "One yard, with no opportunity attack."
        return f"Up to {private(character, counted(most, 'yard'), f'Movement × {PACES[self.pace][1]}')}."

    def _left(self, turn: Turn) -> str:
        if not (self.heading and self.heading.other):
            return ""
        yards = yards_to(turn, self.heading.other)
        return f", now {show_distance(turn.scene, yards)} off" if yards else ", now in reach"

    def apply(self, turn: Turn) -> list[str]:
        fighter, lines = turn.fighter, [self._go(turn)]
        fighter.used.append(MOVE)
        if self.pace == CHARGE:
            fighter.charging = True
            lines.append("A melee attack this turn has one more Fury die.")
        if self.pace == RUN:
            fighter.running = True
            lines.append(f"Damage Threshold +{RUNNING_BONUS} until the next turn.")
        if fighter.cover:
            fighter.cover = 0
            lines.append("That leaves cover behind.")
        return lines

    def brief(self, turn: Turn) -> str:
        return f"{self.pace.lower()}s{self._way(turn.scene)}{self._left(turn)}"

    def carry_out(self, turn: Turn, report: Report) -> Report:
        left_behind = engaged_with(turn) if self.heading and self.pace != MANEUVER else []
        report = super().carry_out(turn, report)
        for foe in left_behind:
            wait_for(turn.scene, turn.fight, Opening(attacker=foe.id, mover=self.actor), report)
        return report


class GetUp(PlainAction, stored="ZweihanderGetUp"):
    @property
    def name(self) -> str:
        return "Get Up"

    def cost(self, turn: Turn) -> int:
        return 2

    def obstacle(self, turn: Turn) -> Refusal | None:
        return None if has(turn.character.sheet, PRONE) else Refusal(f"{turn.character.name} is not Prone.")

    def apply(self, turn: Turn) -> list[str]:
        lift(turn.character.sheet, PRONE)
        return ["No longer Prone."]

    def brief(self, turn: Turn) -> str:
        return "gets up"


class TakeCover(PlainAction, stored="ZweihanderTakeCover"):
    cover: str  # of `COVER`

    @property
    def name(self) -> str:
        return f"Take {self.cover} Cover" if COVER[self.cover] else "Leave Cover"

    def cost(self, turn: Turn) -> int:
        return 1 if COVER[self.cover] else 0

    def obstacle(self, turn: Turn) -> Refusal | None:
        exposed = not (COVER[self.cover] or turn.fighter.cover)
        return turn.needs_rounds("Cover") or (Refusal(f"{turn.character.name} is in no cover.") if exposed else None)

    def apply(self, turn: Turn) -> list[str]:
        bonus = turn.fighter.cover = COVER[self.cover]
        better = " For better cover, add medium (+6) or high (+9)." if self.cover == "Low" else ""
        return [f"Damage Threshold +{bonus} until they move.{better}"] if bonus else []
