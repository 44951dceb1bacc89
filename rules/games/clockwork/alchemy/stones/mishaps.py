"""Chapter 8: what befalls an alchemist whose Stone goes wrong."""

from collections.abc import Sequence
from typing import TypeVar

from rules.contract.check import sum_of
from rules.core.conditions import impose
from rules.core.report import Offer, Outcome, Report
from rules.core.sheet import Condition
from rules.core.text import bold, counted
from rules.core.time import DAY, HOUR
from rules.engine.kit.changes import part_with
from rules.engine.testing.rerolls import Rolls
from rules.engine.testing.telling import RolledTest
from rules.engine.visibility import private
from rules.games.clockwork.alchemy.stock import LABORATORY, find_tool
from rules.games.clockwork.alchemy.stones.mishap_table import mishap_for
from rules.games.clockwork.alchemy.work import AsOwnCharacter, Work, by, roll_test
from rules.games.clockwork.character.conditions import UNCONSCIOUS, overcome
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.damage import hurt, roll_damage
from rules.games.clockwork.lists.spell_effects import total
from rules.games.clockwork.lists.wound_table import Location, Severity
from rules.games.clockwork.magick.effects.fumble_table import margin_of
from rules.games.clockwork.magick.effects.fumbles import ELEMENTALS, blast, loose_elemental
from rules.games.clockwork.magick.effects.harming import sap, wound
from rules.games.clockwork.magick.effects.taking import take_effect
from rules.games.clockwork.magick.repertoire import known_spells
from rules.games.clockwork.magick.working import Working
from rules.games.clockwork.testing import skill_test
from rules.games.clockwork.wounds.damage import HARM

T = TypeVar("T")

VAPOURS = -25
_HARM = {"miasma": ("1d6", "1d12"), "minor leak": ("1d6", "1d12"), "major leak": ("1d4", "1d6")}  # failed, fumbled


def _any_of(scene: ClockworkScene, things: Sequence[T]) -> T:
    return things[scene.dice.roll(1, len(things))[0] - 1] if len(things) > 1 else things[0]


def befall(
    scene: ClockworkScene,
    maker: ClockworkCharacter,
    rolls: Rolls,
    roll: RolledTest,
    points: int,
    report: Report,
    *,
    portable: bool,
) -> int:
    """`points` are in the Stone so far. Returns what is left in it."""
    margin = margin_of(roll.faces[0][0], sum_of(roll.test.terms))
    mishap, report.exchange = mishap_for(margin), True
    failed_by = "" if roll.outcome is Outcome.FUMBLE else private(maker, f"Failed by {margin}. ")
    report.lines.append(f"{failed_by}{bold(f'{mishap.name}:')} {mishap.text}")
    if mishap.kind in _HARM:
        _breathe(scene, maker, rolls, mishap.kind, report)
        if mishap.kind == "major leak":
            others = AsOwnCharacter(action=BreatheLeak(actor=maker.id))
            report.offers.append(Offer("I was in the room too", others, once=False))
    elif mishap.kind == "burn":
        hurt(scene, maker, roll_damage(scene.dice, "1d6"), HARM, report)
        wound(scene, maker, Severity.SERIOUS, _any_of(scene, (Location.LEFT_ARM, Location.RIGHT_ARM)), report)
    elif mishap.kind == "elemental":
        loose_elemental(_any_of(scene, list(ELEMENTALS)), report)
    elif mishap.kind == "spell":
        _stray_spell(scene, maker, points, report)
    else:
        blast(scene, maker, points, report, None)
        if portable and (laboratory := find_tool(maker.sheet, LABORATORY)):
            part_with(maker, laboratory, 1)
            report.lines.append(f"The {laboratory.name} is gone from the kit.")
    return 0 if mishap.kind in ("spell", "blast") else points


def _breathe(scene: ClockworkScene, victim: ClockworkCharacter, rolls: Rolls, kind: str, report: Report) -> None:
    roll = roll_test(rolls, victim, skill_test(scene, victim, "Resilience"), kind, aside=True)
    report.lines.append(roll.line)
    if roll.outcome.passed:
        if kind == "major leak":
            _breathe(scene, victim, rolls, "minor leak", report)
        return
    harm = total(scene.dice, _HARM[kind][roll.outcome is Outcome.FUMBLE])
    if kind == "miasma":
        overcome(victim.sheet, UNCONSCIOUS, kind, harm * HOUR)
        report.lines.append(f"Senseless for {bold(counted(harm, 'hour'))}.")
    elif kind == "minor leak":
        sicken(victim, harm, report)
    else:
        sap(scene, victim, "CON", harm, report, drained=False)


def sicken(victim: ClockworkCharacter, days: int, report: Report) -> None:
    impose(victim.sheet, Condition(name="Noxious Vapours", modifier=VAPOURS, seconds=days * DAY))
    report.lines.append(f"Noxious vapours: {VAPOURS} on every skill for {bold(counted(days, 'day'))}.")


class BreatheLeak(Work, stored="BreatheLeak"):
    """Someone else in the room, at a major leak."""

    def do(self, scene: ClockworkScene, character: ClockworkCharacter, rolls: Rolls) -> Report:
        _breathe(scene, character, rolls, "major leak", report := by(character, Report("A major leak")))
        return report


def _stray_spell(scene: ClockworkScene, maker: ClockworkCharacter, points: int, report: Report) -> None:
    if not (spells := [spell for spell in known_spells(maker.sheet, "alchemy") if spell.magnitude <= points]):
        report.lines.append("The Stone holds too little for any that they know, so nothing goes off.")
        return
    spell = _any_of(scene, spells)
    working = Working(spell=spell, magnitude=points if spell.progressive else spell.magnitude, caster=maker.id)
    report.lines.append(f"It is {bold(spell.name)}, at Magnitude {working.magnitude}.")
    take_effect(scene, working, [maker], report)
