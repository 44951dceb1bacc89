"""How much a blow does, and telling the table of it."""

import re
from dataclasses import replace
from functools import lru_cache

from rules.core.refusal import Refusal
from rules.core.report import Report, Track
from rules.core.text import bold
from rules.dice import Dice, roll_text
from rules.dice.showing import working
from rules.engine.gm_dice import dice_for_gm
from rules.engine.visibility import LOOKS, private, tracks_of
from rules.games.clockwork.arms.state import Blow
from rules.games.clockwork.arms.weapons import Arm, Use
from rules.games.clockwork.character.derived import derived
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.concentration import distract
from rules.games.clockwork.combat.mounts import unseat
from rules.games.clockwork.lists.wound_table import Location
from rules.games.clockwork.wounds.damage import take_damage

CHARGE_DIE = "+1d6"


class _Highest:
    def roll(self, count: int, sides: int) -> list[int]:
        return [sides] * count


@lru_cache(maxsize=512)
def most(dice: str) -> int:
    """Dice that subtract are left out, as a critical leaves out a negative Damage Modifier."""
    return max(0, roll_text(re.sub(r"-\s*\d*[dD]\d+", "", f"0+{dice}"), _Highest()).total)


@lru_cache(maxsize=512)
def unreadable(dice: str) -> str:
    """What is wrong with them, if anything. A sheet from a file can hold any text there."""
    try:
        most(dice)
    except Refusal as refusal:
        return str(refusal)
    return ""


@derived
def modifier_for(sheet: Adventurer, arm: Arm) -> str:
    return "" if arm.use is Use.SHOT or arm.has("whole") or sheet.damage_modifier == "+0" else sheet.damage_modifier


def roll_damage(dice: Dice, notation: str) -> tuple[int, str]:
    """The amount, and the dice that make it."""
    rolled = roll_text(notation, dice)
    return max(0, rolled.total), f"Damage {working(rolled, 120, total=False)}"


def blow_damage(scene: ClockworkScene, blow: Blow, *, full: bool = False) -> tuple[int, str]:
    modifier = blow.modifier
    if blow.great and modifier:
        modifier = f"+{bonus}" if (bonus := most(f"0{modifier}")) else ""
    notation = blow.arm.dice + modifier + (CHARGE_DIE if blow.charge else "")
    if full:
        return most(notation), f"Full damage on {notation}"
    return (max(0, roll_text(notation, scene.dice).total), "") if scene.quiet else roll_damage(scene.dice, notation)


def hurt(
    scene: ClockworkScene,
    person: ClockworkCharacter,
    damage: tuple[int, str],
    kind: str,
    report: Report,
    location: Location | None = None,
    *,
    modifier_of: ClockworkCharacter | None = None,
    amount_known: bool = False,
) -> None:
    """Applies a blow, and adds it to the report of whoever acted. The dice may hold someone's Damage Modifier."""
    amount, shown = damage
    if person.sheet.dead:
        return
    before = person.sheet.damage
    part = take_damage(scene, person, amount, kind, location, amount_known=amount_known)
    distract(scene, person, part)
    unseat(scene, person, part)
    report.offers += part.offers
    if scene.quiet:
        return
    # The total is given twice only if armour came off, and then it would give the armour away.
    rolled = f"{shown}. " if person.sheet.damage - before == amount else private(person, f"{shown} = {bold(amount)}. ")
    report.offers += dice_for_gm(modifier_of, shown)
    report.lines += [f"{private(modifier_of, rolled)}{person.name} takes {bold(part.title)}.", *part.lines]
    add_tracks(report, person, tracks_of(scene, person, part.tracks))


def add_tracks(report: Report, person: ClockworkCharacter, tracks: list[Track]) -> None:
    """Two blows move one track, from where it first stood."""
    shown = {track.label: track for track in report.tracks}
    for track in tracks:
        theirs = f"{person.name} looks" if track.label == LOOKS else f"{person.name}'s {track.label}"
        label = track.label if person.id == report.character else theirs
        shown[label] = replace(track, label=label, before=shown.get(label, track).before)
    report.tracks = list(shown.values())
