"""Action Points, and what is allowed once a turn."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Self

from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.conditions import has, lift
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report, Track
from rules.core.text import GM, code, counted, quoted
from rules.engine.coins import SpendCoins
from rules.engine.fights.actions import FightAction
from rules.games.zweihander.character.conditions import BLINDED, STUNNED
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.tracks import if_slain
from rules.games.zweihander.coins import ACTION_POINT
from rules.games.zweihander.combat.state import Fighter, FightState

ATTACK, STUNT, ESCAPE = "attack", "stunt", "try at breaking free"
MOVE = "move"  # not limited, but tactics make only one
AIM_PER_POINT, MOST_AIM = 10, 20


@dataclass(slots=True)
class Turn:
    """One character about to do something."""

    scene: Scene[Survivor]
    fight: FightState
    character: Character[Survivor]
    spent: int = 0  # on this action, once it is paid for

    @property
    def fighter(self) -> Fighter:
        return self.fight.combatants[self.character.id]

    def offer_a_point(self) -> list[Offer]:
        """Not listed for a bare /coin spend, which must go on meaning the last roll."""
        if self.scene.quiet or not self.fight.round:
            return []
        request = SpendCoins(use=ACTION_POINT, actor=self.character.id)
        offer = self.scene.game.coins.offer(self.scene, self.character, request, "", "for 1 AP")
        return [offer] if offer.shown else []

    def needs_rounds(self, name: str) -> Refusal | None:
        """For what nothing would end in a scuffle."""
        if self.fight.round:
            return None
        return Refusal(f"{name} needs a fight with turns. The {GM} starts one with {code('/fight start')}.")


class PaidAction(FightAction):
    """Paid for in Action Points."""

    free: bool = False  # overrules the count, and the limit of once a turn

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    def limit(self) -> str:
        """If a turn allows only one of its kind, which kind."""
        return ""

    def cost(self, turn: Turn) -> int:
        return 1

    def points(self, turn: Turn) -> int:
        """That there are to spend."""
        return turn.fighter.points

    def obstacle(self, turn: Turn) -> Refusal | None:
        """What forbids this action in particular."""
        return None

    @abstractmethod
    def carry_out(self, turn: Turn, report: Report) -> Report:
        """It has been paid for, and the report says so."""

    def turn_of(self, scene: Scene[Survivor], fight: FightState) -> Turn:
        return Turn(scene, fight, scene.get(self.actor))

    def label(self, scene: Scene[Survivor], fight: FightState) -> str:
        return f"{self.name} ({self.cost(self.turn_of(scene, fight))} AP)"

    def overrides(self, scene: Scene[Survivor], fight: FightState) -> list[str]:
        return super().overrides(scene, fight) + (["For free, by decree"] if self.free else [])

    def bar(self, scene: Scene[Survivor], fight: FightState) -> Refusal | None:
        turn = self.turn_of(scene, fight)
        return _unable(turn.character) or self._repeated(turn) or self.obstacle(turn) or self._too_dear(turn)

    def _repeated(self, turn: Turn) -> Refusal | None:
        if self.free or not (used := turn.fighter.used) or self.limit not in used:
            return None
        return Refusal(
            f"{turn.character.name} has had this turn's one {self.limit}. {code('/fight next')} moves on. "
            f"To overrule that, add {code('free')} to the command."
        )

    def _too_dear(self, turn: Turn) -> Refusal | None:
        if self.free or (cost := self.cost(turn)) <= (points := self.points(turn)):
            return None
        return Refusal(
            f"{self.name} takes {counted(cost, 'Action Point')}, and {turn.character.name} has {points}. "
            f"To overrule the count, add {code('free')} to the command.",
            turn.offer_a_point(),
        )

    def perform(self, scene: Scene[Survivor], fight: FightState) -> Report:
        turn = self.turn_of(scene, fight)
        fighter, report = turn.fighter, Report(self.name)
        if fighter.fresh and self.on_turn:
            fight.close_last_turn(fighter)
        if not self.free:
            turn.spent = self.cost(turn)
            fighter.points -= turn.spent
            if limit := self.limit:
                fighter.used.append(limit)
        if fight.round and not scene.quiet:  # a scuffle has no turns to keep count over
            report.lines.append(str(Track("Action Points", fighter.points, fighter.points + turn.spent)))
        report = self.carry_out(turn, report)
        if turn.spent and not fighter.points and fight.up == self.actor and not scene.quiet:
            report.offers += turn.offer_a_point()
        return report


class PlainAction(PaidAction):
    """It takes no roll."""

    remark: str = ""  # words that are no rule's business, passed on to the table

    @abstractmethod
    def apply(self, turn: Turn) -> list[str]: ...

    def brief(self, turn: Turn) -> str:
        """What was done, to follow their name."""
        return ""

    def bare(self) -> Self:
        return self.model_copy(update={"remark": ""})

    def carry_out(self, turn: Turn, report: Report) -> Report:
        report.lines[:0] = ([quoted(self.remark)] if self.remark else []) + self.apply(turn)
        report.brief = "" if turn.scene.quiet else self.brief(turn)
        return report


def _unable(character: Character[Survivor]) -> Refusal | None:
    if not (sheet := character.sheet).incapacitated or sheet.slain:
        return if_slain(character)
    salts = code(f"/heal smelling salts {character.name}")
    return Refusal(f"{character.name} is Incapacitated, and cannot act. Bring them round with {salts}.")


def shake_off(sheet: Survivor, fighter: Fighter) -> list[str]:
    """Ends what lasts until one's next turn, unless the GM gave it a time of its own."""
    lines: list[str] = []
    if not sheet.conditions:
        return lines
    if has(sheet, STUNNED):
        fighter.points = max(0, fighter.points - 1)
        lines.append(f"{STUNNED}, so the turn has {counted(fighter.points, 'Action Point')}.")
    for condition in list(sheet.conditions):
        if condition.name in (BLINDED, STUNNED) and condition.seconds is None:
            lift(sheet, condition.name)
            lines += [f"{BLINDED} ends."] if condition.name == BLINDED else []
    return lines
