"""A Fate point is spent for good, to avoid death or an injury."""

from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report, Track
from rules.core.text import term
from rules.engine.actions import Action
from rules.engine.visibility import about
from rules.games.zweihander.character.sheet import LAST_STEP, SEVERITIES, Injury, Survivor
from rules.games.zweihander.character.terms import CORRUPTION, FATE
from rules.games.zweihander.character.tracks import command_for, damage_track, require_alive


def corruption_of(injury: Injury) -> int:
    return 3 * (SEVERITIES.index(injury.severity) + 1)


def offer_fate(character: Character[Survivor], injury: Injury | None = None) -> list[Offer]:
    """A button alone: Fate does not come back, so a bare /coin spend must never find it."""
    if not character.sheet.fate:
        return []
    if injury:
        return [
            Offer(
                f"Spend {FATE} to avoid the injury",
                FateAvoidsInjury(actor=character.id, injury=injury),
                character=character.id,
            )
        ]
    return [
        Offer(f"Spend {FATE} to avoid death", FateAvoidsDeath(actor=character.id), character=character.id, main=True)
    ]


def how_to_spend_fate(character: Character[Survivor]) -> Refusal:
    if not (fate := character.sheet.fate):
        return Refusal(f"{character.name} has no {FATE} left.")
    otherwise = command_for(character, f"/character set {FATE} {fate - 1}")
    button = f"{FATE} has its own button, under the blow that injures or kills: Spend {FATE}."
    return Refusal(
        f"{button} For anything else: {otherwise}.",
        offer_fate(character) if character.sheet.slain else [],
    )


def _spend_fate(character: Character[Survivor]) -> Track:
    sheet = character.sheet
    if not sheet.fate:
        overrule = command_for(character, f"/character set {FATE} 1")
        raise Refusal(f"{character.name} has no {FATE} left. If that is wrong: {overrule}.")
    sheet.fate -= 1
    return Track(FATE, sheet.fate, sheet.fate + 1)


class FateAvoidsDeath(Action, stored="FateAvoidsDeath"):
    actor: str

    def resolve(self, scene: Scene[Survivor]) -> Report:
        character = scene.get(self.actor)
        sheet, before = character.sheet, damage_track(character.sheet)
        if not sheet.slain:
            raise Refusal(f"{character.name} is alive, and keeps their {FATE}.")
        spent = _spend_fate(character)
        sheet.damage = LAST_STEP - 1
        sheet.stop_bleeding()
        tracks = [damage_track(sheet).since(before), spent]
        return about(scene, character, Report(term("Fate steps in"), ["Alive, but only just."], tracks=tracks))


class FateAvoidsInjury(Action, stored="FateAvoidsInjury"):
    """The injury goes, with its Corruption and its bleeding. The Damage stays."""

    actor: str
    injury: Injury

    def resolve(self, scene: Scene[Survivor]) -> Report:
        character = scene.get(self.actor)
        sheet, corruption = character.sheet, character.sheet.corruption
        require_alive(character)
        if self.injury not in sheet.injuries:
            raise Refusal(f"{character.name}'s injury has been tended or is gone, so it is too late for that.")
        spent = _spend_fate(character)
        sheet.injuries.remove(self.injury)
        sheet.corrupt(-corruption_of(self.injury))
        lines = ["The injury is avoided."]
        if self.injury.bleeds and not any(other.bleeds for other in sheet.injuries):
            sheet.stop_bleeding()
            lines.append("The bleeding stops.")
        tracks = [damage_track(sheet), Track(CORRUPTION, sheet.corruption, corruption), spent]
        return about(scene, character, Report(term("Fate steps in"), lines, tracks=tracks))
