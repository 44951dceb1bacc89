"""Damage and healing, and what /peril was asked for."""

from collections.abc import Mapping
from typing import ClassVar

from rules.contract.game import Harm, Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import code, counted
from rules.games.zweihander.character.equipment import PUMMELING, VICIOUS
from rules.games.zweihander.character.sheet import LAST_STEP, Survivor
from rules.games.zweihander.character.terms import CORRUPTION
from rules.games.zweihander.character.tracks import damage_track, require_alive, weigh_hit
from rules.games.zweihander.combat.state import fighter_of
from rules.games.zweihander.injuries.chaos_dice import FIRST_INJURING_STEP, offer_chaos, roll_chaos, slay
from rules.games.zweihander.peril import DREADS, face_dread, recover_peril, suffer_peril

BLOW, HARM = "Blow", "Harm"


def take_damage(
    scene: Scene[Survivor], character: Character[Survivor], amount: int, qualities: set[str], shift: int
) -> tuple[Report, bool]:
    """`qualities` are the weapon's, or HARM for what is no blow. Also says whether Chaos dice fell with no 6."""
    sheet, blow = character.sheet, HARM not in qualities
    before = None if scene.quiet else damage_track(sheet)
    threshold = sheet.damage_threshold if blow else max(0, sheet.damage_threshold - sheet.armour)
    steps, line = weigh_hit(scene, character, amount, threshold, shift)
    sheet.damage = min(LAST_STEP, sheet.damage + steps)
    report, spared = Report(f"{amount} damage", [line] if blow else ["No blow: armour does not count.", line]), False
    if sheet.slain:
        slay(character, report)
    elif blow and steps and sheet.damage >= FIRST_INJURING_STEP:
        spared = roll_chaos(scene, character, qualities, report)
    if before:
        report.tracks.insert(0, damage_track(sheet).since(before))
    return report, spared


def restore(sheet: Survivor, steps: int) -> Report:
    """Any healing treats bleeding. Injuries stay."""
    before, gained = damage_track(sheet), min(steps, sheet.damage)
    sheet.damage -= gained
    title = f"{counted(gained, 'step')} healed" if gained else "No Damage healed"
    report = Report(title, tracks=[damage_track(sheet).since(before)])
    if steps and sheet.bleeding:
        sheet.stop_bleeding()
        report.lines.append("The bleeding stops.")
    if sheet.injuries:
        report.lines.append(f"Injuries stay. They mend over days of {code('/rest')}.")
    return report


class ZweihanderHarm(Harm[Survivor]):
    kinds: ClassVar[Mapping[str, str]] = {
        BLOW: "Armour counts, and it can injure",
        VICIOUS: "A blow with one more Chaos die",
        PUMMELING: "A blow that causes only Moderate injuries",
        HARM: "Poison, drowning and the like: no armour, no injury",
    }
    perils: ClassVar[Mapping[str, str]] = {
        name: f"{dread.difficulty} Resolve test, or {dread.peril} Peril and {dread.corruption} {CORRUPTION}"
        for name, dread in DREADS.items()
    }

    def alive(self, sheet: Survivor) -> bool:
        return not sheet.slain

    def lasting_wounds(self, sheet: Survivor) -> int:
        return len(sheet.injuries)

    def vigour(self, sheet: Survivor) -> float:
        return 1 - sheet.damage / LAST_STEP

    def damage(self, scene: Scene[Survivor], character: Character[Survivor], amount: int, kind: str) -> Report:
        require_alive(character)
        fighter = fighter_of(scene, character)
        shift = fighter.morale if kind == HARM else fighter.guard
        report, spared = take_damage(scene, character, amount, {kind}, shift)
        report.offers += offer_chaos(scene, character, pummeling=kind == PUMMELING) if spared else []
        return report

    def heal(self, scene: Scene[Survivor], character: Character[Survivor], amount: int) -> Report:
        require_alive(character)
        return restore(character.sheet, amount)

    def peril(self, scene: Scene[Survivor], character: Character[Survivor], amount: int | str | None) -> Report:
        if amount is None:
            raise Refusal(
                f"How much Peril? Give an amount ({code('/peril 1d10+1')}), steps to recover ({code('/peril -1')}), "
                f"or stress, fear or terror for a Resolve test ({code('/peril fear')})."
            )
        require_alive(character)
        if isinstance(amount, str):
            return face_dread(scene, character, amount)
        return recover_peril(character.sheet, -amount) if amount < 0 else suffer_peril(scene, character, amount)
