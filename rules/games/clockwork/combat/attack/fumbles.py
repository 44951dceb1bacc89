"""The four fumble tables, and what their rows do."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from rules.core.conditions import impose
from rules.core.data import Entry, load
from rules.core.report import Report
from rules.core.sheet import Condition
from rules.core.text import bold
from rules.dice import roll_text
from rules.engine.fights.ground import gap
from rules.engine.fights.sides import are_foes
from rules.engine.fights.turns import in_order
from rules.games.clockwork.arms.state import Blow, Fighter, FightState, WeaponState
from rules.games.clockwork.arms.weapons import Arm, Use, remove_one, set_broken
from rules.games.clockwork.character.conditions import PRONE
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.attack.strays import Stray
from rules.games.clockwork.combat.damage import blow_damage, hurt, modifier_for
from rules.games.clockwork.wounds.damage import BLOW

MOST_ROLLS = 7  # however often Unlucky comes up


class FumbleRow(Entry):
    low: int
    high: int
    name: str
    effect: str
    dice: str = ""
    does: Literal[
        "falter", "drop", "stumble", "snare", "entangle", "numb", "jam", "hang", "lose", "snap", "explode",
        "hit_self", "wrench", "hit_ally", "roll_twice",
    ]  # fmt: skip


FUMBLES = load("rules.games.clockwork", "fumbles", dict[str, list[FumbleRow]])


def stumble(person: ClockworkCharacter, fighter: Fighter) -> None:
    """The -20 to Reactions is the one for being prone."""
    impose(person.sheet, Condition(name=PRONE))
    fighter.loses_turn = True


def plain_blow(person: ClockworkCharacter, arm: Arm, serial: int) -> Blow:
    """What a fumbled parry might strike."""
    modifier = modifier_for(person.sheet, arm)
    return Blow(serial=serial, attacker=person.id, defender=person.id, arm=arm, kind=BLOW, modifier=modifier)


class HitAlly(Stray, stored="HitAlly"):
    call: ClassVar[str] = "must say who is hit"

    @property
    def awaited(self) -> bool:
        return True

    def near(self, scene: ClockworkScene, fight: FightState) -> list[ClockworkCharacter]:
        fumbler = scene.get(self.answerer)
        allies = [one for one in self.others(in_order(scene, fight)) if not are_foes(fight, one, fumbler)]
        flies = self.blow.arm.use is not Use.CLOSE
        return [*(one for one in allies if flies or not gap(scene, fight, fumbler.id, one.id)), fumbler]

    def strike(self, scene: ClockworkScene, fight: FightState, blow: Blow, report: Report) -> None:
        attacker = scene.present(blow.attacker) if blow.modifier else None
        hurt(scene, scene.get(blow.defender), blow_damage(scene, blow), blow.kind, report, modifier_of=attacker)


@dataclass
class _Mishap:
    """It has a method for each thing that a row `does`."""

    scene: ClockworkScene
    fight: FightState
    person: ClockworkCharacter
    blow: Blow
    report: Report
    number: int = 1  # what the row's dice came to
    further: int = 0  # rolls on the table

    @property
    def fighter(self) -> Fighter:
        return self.fight.fighter(self.person.id)

    @property
    def piece(self) -> WeaponState:
        return self.fighter.piece(self.blow.arm.name)

    def _take_back_throw(self) -> None:
        """A thrown weapon was counted as on the ground before the dice were rolled."""
        self.piece.dropped = max(0, self.piece.dropped - (self.blow.arm.use is Use.THROWN))

    def falter(self) -> None:
        self.fighter.lost_actions += self.number

    def drop(self) -> None:
        self._take_back_throw()
        self.piece.dropped += self.fighter.at_hand(self.blow.arm) > 0

    def stumble(self) -> None:
        stumble(self.person, self.fighter)

    def snare(self) -> None:
        self._take_back_throw()
        self.fighter.loses_turn = True

    def entangle(self) -> None:
        self.fighter.loses_turn, self.fighter.spent.no_reaction = True, "it is lost to a fumble"

    def numb(self) -> None:
        self.piece.numb = True

    def jam(self) -> None:
        self.piece.jammed, self.piece.loading, self.piece.empty = True, 0, max(1, self.piece.empty)

    def hang(self) -> None:
        self.piece.hanging = self.number

    def lose(self) -> None:
        self._take_back_throw()
        self.piece.lost += 1

    def _write_off(self, *, in_kit: bool) -> None:
        """An NPC's weapon from the catalogue is in no kit, so the fight has to remember."""
        self._take_back_throw()
        self.piece.empty = max(0, self.piece.empty - (self.blow.arm.use is Use.SHOT))
        self.piece.lost += not in_kit

    def snap(self) -> None:
        if not self.blow.arm.has("explosive"):  # which is used up already
            self._write_off(in_kit=set_broken(self.person.sheet, self.blow.arm.name))

    def explode(self) -> None:
        if not self.blow.arm.has("explosive"):
            self._write_off(in_kit=bool(remove_one(self.person.sheet, self.blow.arm.name)))
        self.wrench()

    def hit_self(self) -> None:
        hurt(self.scene, self.person, blow_damage(self.scene, self.blow), self.blow.kind, self.report)

    def wrench(self) -> None:
        damage = blow_damage(self.scene, self.blow, full=True)
        hurt(self.scene, self.person, damage, self.blow.kind, self.report, amount_known=True)

    def hit_ally(self) -> None:
        stray = HitAlly(serial=self.blow.serial, blow=self.blow)
        if stray.near(self.scene, self.fight) != [self.person] and str(stray.serial) not in self.fight.waiting:
            stray.ask(self.scene, self.fight, self.report)
        else:
            self.hit_self()

    def roll_twice(self) -> None:
        self.further = 2


def _table_for(arm: Arm) -> str:
    if arm.natural:
        return "Natural Weapon"
    return "Close Combat" if arm.use is Use.CLOSE else "Gun Combat" if arm.gun else "Ranged Combat"


def fumble(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, blow: Blow, report: Report) -> None:
    plain = replace(blow, charge=False, great=False)
    if blow.arm.artillery:  # chapter 7 gives it no table
        _Mishap(scene, fight, person, plain, report).snap()
        report.lines.append(f"{bold('Out of action.')} Mending takes days, or the GM may rule it cracked or burst.")
        return
    owed, rolled = 1, 0
    while rolled < min(owed, MOST_ROLLS) and not person.sheet.dead:
        [face], rolled = scene.dice.roll(1, 20), rolled + 1
        row = next(row for row in FUMBLES[_table_for(blow.arm)] if row.low <= face <= row.high)
        mishap, effect = _Mishap(scene, fight, person, plain, report), row.effect
        if row.dice:
            mishap.number = roll_text(row.dice, scene.dice).total
            effect = effect.replace(row.dice, f"{row.dice} ({mishap.number})")
        report.lines.append(f"{bold(row.name)} (d20: {face}). {effect}")
        getattr(mishap, row.does)()
        owed += mishap.further
