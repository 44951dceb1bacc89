"""Special actions, magick, and breaking out of a chokehold."""

from typing import Any, ClassVar, Self

from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.conditions import has, lift
from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report, Track
from rules.core.text import GM, clip, listed, quoted
from rules.engine.fights.actions import FightAction
from rules.engine.fights.sides import are_foes
from rules.engine.fights.turn_actions import Delay
from rules.engine.fights.turns import in_order
from rules.engine.testing.rerolls import attempt
from rules.engine.testing.rolling import MakeTest
from rules.games.zweihander.character.conditions import CHOKED
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.combat.blows.defence import RESIST
from rules.games.zweihander.combat.points import AIM_PER_POINT, ATTACK, ESCAPE, MOST_AIM, PaidAction, PlainAction, Turn
from rules.games.zweihander.combat.rolls import TurnRoll
from rules.games.zweihander.combat.state import FightState, fighter_of
from rules.games.zweihander.testing import Modifiers

INSPIRE, LITANY = "Inspiring Words", "Litany of Hatred"
SPELLS = {"Petty": 1, "Lesser": 2, "Greater": 3}
LEFT_TO_THE_GM = ("Channel Power", "Subdue")


class TakeAim(PlainAction, stored="ZweihanderTakeAim"):
    length: int  # in Action Points

    @property
    def name(self) -> str:
        return "Take Aim"

    def cost(self, turn: Turn) -> int:
        return self.length

    def obstacle(self, turn: Turn) -> Refusal | None:
        if turn.fighter.aim + self.length * AIM_PER_POINT <= MOST_AIM:
            return None
        return Refusal(f"Aim gives +{MOST_AIM} at most, and {turn.character.name} has +{turn.fighter.aim} already.")

    def apply(self, turn: Turn) -> list[str]:
        turn.fighter.aim += self.length * AIM_PER_POINT
        return [f"+{turn.fighter.aim} to an attack this turn."]


class SpeechRoll(TurnRoll, stored="ZweihanderSpeechRoll"):
    inspiring: bool
    hearers: tuple[str, ...]

    def apply(self, scene: Scene[Survivor], character: Character[Survivor], outcome: Outcome, report: Report) -> None:
        if outcome.failed:
            return
        hearers = scene.those_present(self.hearers)
        for fighter in (fighter_of(scene, hearer) for hearer in hearers):
            fighter.inspired |= self.inspiring
            fighter.cowed |= not self.inspiring
        names = clip(listed((hearer.name for hearer in hearers), "and"), 300)
        report.lines.append(f"{names}: {1 if self.inspiring else -1:+} to both thresholds for this fight.")


class Speech(PaidAction, stored="ZweihanderSpeech"):
    """One side hears it, unless the hearers are named."""

    inspiring: bool
    hearers: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return INSPIRE if self.inspiring else LITANY

    def _hearers(self, turn: Turn) -> tuple[str, ...]:
        return self.hearers or tuple(
            one.id
            for one in in_order(turn.scene, turn.fight)
            if one is not turn.character
            and not one.sheet.slain
            and are_foes(turn.fight, one, turn.character) != self.inspiring
        )

    def overrides(self, scene: Scene[Survivor], fight: FightState) -> list[str]:
        return super().overrides(scene, fight) + (["Only to those named"] if self.hearers else [])

    def obstacle(self, turn: Turn) -> Refusal | None:
        if turn.fight.round and not self._hearers(turn):
            side = "ally" if self.inspiring else "foe"
            return Refusal(f"No {side} is in the fight to hear. Name the hearers after the action.")
        return turn.needs_rounds(self.name)

    def carry_out(self, turn: Turn, report: Report) -> Report:
        roll = SpeechRoll(
            actor=self.actor,
            subject=self.name,
            test=Modifiers().best_test(turn.character, ["Leadership" if self.inspiring else "Intimidate"]),
            serial=turn.fight.next_serial(turn.scene.moment),
            inspiring=self.inspiring,
            hearers=self._hearers(turn),
        )
        return attempt(turn.scene, roll, report)


class _Tested(PaidAction):
    modifiers: Modifiers = Modifiers()

    def bare(self) -> Self:
        return self.model_copy(update={"modifiers": Modifiers()})

    def incant(self, turn: Turn, cost: Report, note: str) -> Report:
        test = self.modifiers.best_test(turn.character, ["Incantation"])
        report = MakeTest(actor=self.actor, test=test).resolve(turn.scene)
        report.lines += [note, *cost.lines]
        return report


class CastSpell(_Tested, stored="ZweihanderCastSpell"):
    principle: str  # of `SPELLS`

    @property
    def name(self) -> str:
        return f"A {self.principle} spell"

    @property
    def limit(self) -> str:
        return ATTACK

    def cost(self, turn: Turn) -> int:
        return SPELLS[self.principle]

    def carry_out(self, turn: Turn, report: Report) -> Report:
        return self.incant(turn, report, f"{self.name}: what it does is in your book.")


class Counterspell(_Tested, stored="ZweihanderCounterspell"):
    on_turn: ClassVar[bool] = False

    @property
    def name(self) -> str:
        return "A counterspell"

    def carry_out(self, turn: Turn, report: Report) -> Report:
        return self.incant(turn, report, f"{self.name}: the {GM} says what becomes of the spell.")


class BreakFreeRoll(TurnRoll, stored="ZweihanderBreakFreeRoll"):
    def apply(self, scene: Scene[Survivor], character: Character[Survivor], outcome: Outcome, report: Report) -> None:
        if outcome.passed:
            lift(character.sheet, CHOKED)
        report.brief = "breaks free" if outcome.passed else "fails to break free"
        report.lines.append(f"{'No longer' if outcome.passed else 'Still'} {CHOKED}.")


class BreakFree(_Tested, stored="ZweihanderBreakFree"):
    @property
    def name(self) -> str:
        return RESIST

    @property
    def limit(self) -> str:
        return ESCAPE

    def cost(self, turn: Turn) -> int:
        return 0

    def obstacle(self, turn: Turn) -> Refusal | None:
        if has(turn.character.sheet, CHOKED):
            return None
        return Refusal(f"{turn.character.name} is in no chokehold. A stunt is resisted without asking, as it is made.")

    def carry_out(self, turn: Turn, report: Report) -> Report:
        test, serial = (
            self.modifiers.best_test(turn.character, ["Athletics"]),
            turn.fight.next_serial(turn.scene.moment),
        )
        return attempt(turn.scene, BreakFreeRoll(actor=self.actor, subject=RESIST, test=test, serial=serial), report)


class LeftToTheGm(PlainAction, stored="ZweihanderLeftToTheGm"):
    """Our sources give its cost and no more."""

    action: str  # of `LEFT_TO_THE_GM`

    @property
    def name(self) -> str:
        return self.action

    def apply(self, turn: Turn) -> list[str]:
        return [f"The {GM} says what comes of it."]


class Wait(Delay, stored="ZweihanderWait"):
    remark: str = ""

    def bare(self) -> Any:
        return Delay(actor=self.actor)

    def perform(self, scene: Scene[Survivor], fight: Any) -> Report:
        report = super().perform(scene, fight)
        report.lines[:0] = [quoted(self.remark)] if self.remark else []
        return report


class Refresh(FightAction, stored="ZweihanderRefresh"):
    points: int

    def gm_deed(self) -> str:
        return "give back Action Points"

    def label(self, scene: Scene[Survivor], fight: FightState) -> str:
        return "Refresh"

    def overrides(self, scene: Scene[Survivor], fight: FightState) -> list[str]:
        return [f"By the {GM}'s word"]

    def perform(self, scene: Scene[Survivor], fight: FightState) -> Report:
        fighter = fight.combatants[self.actor]
        points = Track("Action Points", self.points, fighter.points)
        fighter.points, fighter.used = self.points, []
        return Report("Refresh", [str(points), "The turn's attack and stunt are still to come."])
