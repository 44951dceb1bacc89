"""Answering a blow: parry, dodge, resist, or take it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar, Self

from rules.contract.check import SkillTest, chance_to_pass, pass_rate
from rules.contract.fight import Waiting
from rules.contract.game import Ask, Scene
from rules.core.character import Character
from rules.core.conditions import has
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.stored import reused
from rules.core.text import code, quoted
from rules.engine.fights.answers import Answer, settle, wait_for
from rules.engine.testing.rerolls import Rerollable, Rolls, attempt
from rules.engine.visibility import private, tracks_of
from rules.games.zweihander.character.conditions import BLINDED
from rules.games.zweihander.character.equipment import SHIELD
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.tracks import damage_track, if_slain, peril_track
from rules.games.zweihander.character.weapons import to_hand
from rules.games.zweihander.combat.blows.hits import TOO_LATE, land, last_hit, new_hit, take_back
from rules.games.zweihander.combat.blows.stunts import STUNTS
from rules.games.zweihander.combat.points import PaidAction, Turn
from rules.games.zweihander.combat.rolls import tell
from rules.games.zweihander.combat.state import Blow, FightState, fight_state, fighter_of
from rules.games.zweihander.testing import DODGE, PARRY, Modifiers, work_out

RESIST, TAKE_IT = "Resist", "Take it"
_DEFENDS = {DODGE: "dodges", PARRY: "parries", RESIST: "resists"}


def _helpless(sheet: Survivor) -> str:
    return "Incapacitated" if sheet.incapacitated else BLINDED if has(sheet, BLINDED) else ""


def skills_against(blow: Blow, sheet: Survivor, defence: str) -> list[str]:
    """None, if that defence does not suit the blow. One that the sheet states is rolled in place of any skill."""
    skills = _suited(blow, sheet, defence)
    if skills and defence in sheet.stated:
        return [defence] if sheet.stated[defence] > 0 else []
    return skills


def _suited(blow: Blow, sheet: Survivor, defence: str) -> list[str]:
    shot = blow.weapon.ranged
    if defence == DODGE:
        return ["Coordination"] if shot else []
    skills: list[str] = []
    for weapon in to_hand(sheet).values():
        if weapon.skill not in skills and not weapon.ranged and (not shot or SHIELD in weapon.qualities):
            skills.append(weapon.skill)
    return skills


def defences_against(blow: Blow, defender: Character[Survivor]) -> list[str]:
    """Those that suit the blow, whatever they cost, with the better chance first."""
    dodge, parry = skills_against(blow, defender.sheet, DODGE), skills_against(blow, defender.sheet, PARRY)
    if not (dodge and parry):
        return [DODGE] if dodge else [PARRY] if parry else []
    found = {DODGE: dodge, PARRY: parry}
    return sorted(found, key=lambda name: -pass_rate(Modifiers().best_test(defender, found[name]).check))


class WaitingBlow(Waiting, stored="ZweihanderBlow"):
    most: ClassVar[int] = 10
    is_blow: ClassVar[bool] = True
    blow: Blow

    @property
    def answerer(self) -> str:
        return self.blow.target

    def answers(self, scene: Scene[Survivor], fight: FightState) -> Iterator[Answer]:
        for defence in defences_against(self.blow, scene.get(self.answerer)):
            yield _defend(actor=self.answerer, serial=self.serial, defence=defence)
        yield TakeIt(actor=self.answerer, serial=self.serial)


class DefenceRoll(Rerollable, stored="ZweihanderDefenceRoll"):
    """Its reroll takes back the hit as it then stands, since a coin may have turned one of its dice meanwhile."""

    actor: str
    defence: str
    test: SkillTest
    blow: Blow

    def reopen(self, scene: Scene[Survivor]) -> None:
        if not last_hit(scene, self.actor, self.blow.serial).defence_open:
            raise Refusal(TOO_LATE)

    def roll(self, scene: Scene[Survivor], rolls: Rolls, report: Report) -> Report:
        defender, blow = scene.get(self.actor), self.blow
        track = peril_track if blow.stunt else damage_track
        before = track(defender.sheet) if rolls.again else None
        earlier = take_back(scene, defender, blow.serial) if rolls.again else None
        roll = rolls.test(defender, self.test)
        if blow.stunt and not roll.again:  # it is part of the attacker's report
            resisted = f"{defender.name} resists with {self.test.skill}: {roll.outcome}. {roll.dice}"
            report.lines.append(resisted + private(defender, f". {self.test.sum}"))
        elif not scene.quiet:
            report = tell(scene, roll, self.defence, report)
            report.brief = f"fails to {self.defence.lower()}" if roll.outcome.failed else _DEFENDS[self.defence]
        if roll.outcome.failed:
            hit = earlier or new_hit(scene, defender, blow)
            hit.defence_open = scene.game.coins.rerolls(roll.outcome, again=roll.again)
            rolls.offer_reroll(roll)
            # The hit keeps its own dice. Under the test's purpose, the reroll does not keep them as well.
            land(scene if scene.quiet else replace(scene, dice=rolls.dice.of(roll.purpose)), defender, hit, report)
        elif before:
            report.lines.append(f"{blow.name} comes to nothing after all, and what it did is taken back.")
            report.tracks += tracks_of(scene, defender, [track(defender.sheet).since(before)])
        else:
            report.lines.append(f"{blow.name} comes to nothing.")
        return report


class Defend(Answer, PaidAction, stored="ZweihanderDefend"):
    defence: str  # a parry, which is made with the best weapon for it, or a dodge
    modifiers: Modifiers = Modifiers()

    @property
    def name(self) -> str:
        return self.defence

    def _skills(self, turn: Turn) -> list[str]:
        return skills_against(self.waiting(turn.fight, WaitingBlow).blow, turn.character.sheet, self.defence)

    def _test(self, turn: Turn) -> SkillTest:
        return self.modifiers.best_test(turn.character, self._skills(turn))

    def label(self, scene: Scene[Survivor], fight: FightState) -> str:
        turn = self.turn_of(scene, fight)
        return self.defence + private(turn.character, f" ({chance_to_pass(self._test(turn).check)})")

    def as_standing(self, scene: Scene[Survivor], fight: FightState) -> str:
        return self.defence.lower()

    def bare(self) -> Self:
        return self.model_copy(update={"modifiers": Modifiers()})

    def bar(self, scene: Scene[Survivor], fight: FightState) -> Refusal | None:
        defender = scene.get(self.actor)
        if state := _helpless(defender.sheet) or ("" if self.actor in fight.combatants else "out of the fight"):
            return Refusal(
                f"{defender.name} is {state}, and cannot defend. The blow lands with {code('/act take it')}."
            )
        return super().bar(scene, fight)

    def obstacle(self, turn: Turn) -> Refusal | None:
        if self._skills(turn):
            return None
        rule = "A melee attack is parried, not dodged." if self.defence == DODGE else "Only a shield can parry a shot."
        if turn.character.sheet.stated.get(self.defence) == 0:
            rule = f"{turn.character.name} cannot {self.defence.lower()}."
        return Refusal(f"{rule} Otherwise: {code('/act take it')}.")

    def carry_out(self, turn: Turn, report: Report) -> Report:
        waiting, test = self.waiting(turn.fight, WaitingBlow), self._test(turn)
        settle(turn.fight, waiting)
        roll = DefenceRoll(actor=self.actor, defence=self.defence, test=test, blow=waiting.blow)
        return attempt(turn.scene, roll, report)


class TakeIt(Answer, stored="ZweihanderTakeIt"):
    remark: str = ""

    def label(self, scene: Scene[Survivor], fight: FightState) -> str:
        return TAKE_IT

    def bare(self) -> Self:
        return self.model_copy(update={"remark": ""})

    def bar(self, scene: Scene[Survivor], fight: FightState) -> Refusal | None:
        return if_slain(scene.get(self.actor))

    def perform(self, scene: Scene[Survivor], fight: FightState) -> Report:
        defender, report = scene.get(self.actor), Report("The blow lands", [quoted(self.remark)] if self.remark else [])
        report.brief = "takes the blow"
        settle(fight, waiting := self.waiting(fight, WaitingBlow))
        land(scene, defender, new_hit(scene, defender, waiting.blow), report)
        return report


_defend = reused(Defend)


def _undefended(scene: Scene[Survivor], target: Character[Survivor], blow: Blow, *, critical: bool) -> str:
    """Why there is no answer, if there is none."""
    if critical:
        return "A critical cannot be defended."
    if blow.stunt:
        resists = STUNTS[blow.stunt].resisted_by and not target.sheet.incapacitated
        return "" if resists else f"{target.name} cannot resist."
    if blow.called:
        return "A Called Shot cannot be defended."
    if state := _helpless(target.sheet):
        return f"{target.name} is {state}, and cannot defend."
    if not (skills_against(blow, target.sheet, PARRY) or skills_against(blow, target.sheet, DODGE)):
        return f"{target.name} has no defence against it."
    return "" if fighter_of(scene, target).points else f"{target.name} has no Action Point to defend with."


def connect(scene: Scene[Survivor], blow: Blow, report: Report, *, critical: bool) -> None:
    """After a successful attack or stunt."""
    target = scene.get(blow.target)
    if reason := _undefended(scene, target, blow, critical=critical):
        report.lines.append(reason)
        land(scene, target, new_hit(scene, target, blow), report)
    elif blow.stunt:  # resisting costs nothing, so nobody is asked
        test = work_out(target, Ask(STUNTS[blow.stunt].resisted_by))
        attempt(scene, DefenceRoll(actor=target.id, defence=RESIST, test=test, blow=blow), report)
    else:
        wait_for(scene, fight_state(scene), WaitingBlow(serial=blow.serial, blow=blow), report)
