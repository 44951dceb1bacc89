"""Bandages, laudanum and smelling salts."""

from rules.contract.check import SkillTest
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.conditions import has, impose
from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report, Track
from rules.core.sheet import Condition
from rules.core.text import code, quoted
from rules.core.time import DAY
from rules.engine.testing.rerolls import Rerollable, Rolls
from rules.engine.visibility import tracks_of
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.terms import CORRUPTION
from rules.games.zweihander.character.tracks import command_for, require_alive
from rules.games.zweihander.harm import restore
from rules.games.zweihander.injuries.remedies import BANDAGE, LAUDANUM, STOP_BLEEDING, offer_to_staunch
from rules.games.zweihander.peril import recover_peril
from rules.games.zweihander.testing import Modifiers

BANDAGED = "Bandaged"
_DIFFICULTY = ("Routine", "Routine", "Standard", "Challenging", "Hard")  # by step of Damage


def _use_up(supply: str, *holders: Character[Survivor]) -> str:
    """Not every table lists its supplies, so the lack of one is only noted."""
    for holder in holders:
        for item in holder.sheet.kit:
            if item.supply == supply:
                if item.count == 1:
                    holder.sheet.kit.remove(item)
                    return f"That was the last of {holder.name}'s {item.name}."
                item.count -= 1
                return f"{item.name} in {holder.name}'s kit: {item.count} left."
    return f"The kit lists no {supply.lower()}, so none is struck off."


class HealRoll(Rerollable, stored="ZweihanderHealRoll"):
    actor: str
    test: SkillTest
    patient: str
    step: int  # of their Damage
    bandage: bool  # without one, it only stops bleeding

    def roll(self, scene: Scene[Survivor], rolls: Rolls, report: Report) -> Report:
        patient, roll = scene.get(self.patient), rolls.test(scene.get(self.actor), self.test)
        report = roll.report(subject="Heal")
        rolls.offer_reroll(roll)
        if roll.outcome.failed:
            report.lines.append(f"{patient.name} {'still bleeds' if patient.sheet.bleeding else 'is no better'}.")
            report.offers += offer_to_staunch(patient)
        elif self.bandage:
            healed = restore(patient.sheet, 2 if roll.outcome is Outcome.CRITICAL_SUCCESS else 1)
            report.lines += [f"{patient.name}: {healed.title}.", *healed.lines]
            report.tracks += tracks_of(scene, patient, healed.tracks)
        else:
            patient.sheet.stop_bleeding()
            report.lines.append(f"{patient.name}'s bleeding stops.")
        return report

    def reopen(self, scene: Scene[Survivor]) -> None:
        require_alive(scene.get(self.actor))
        sheet = (patient := scene.get(self.patient)).sheet
        if sheet.damage != self.step or not (has(sheet, BANDAGED) if self.bandage else sheet.bleeding):
            raise Refusal(f"Too late: {patient.name}'s state has changed since that test. Nothing was spent.")


def _heal_roll(
    scene: Scene[Survivor], healer: Character[Survivor], patient: Character[Survivor], detail: str, *, bandage: bool
) -> HealRoll:
    if healer.sheet.incapacitated:
        raise Refusal(f"{healer.name} is Incapacitated, so no Heal test can succeed. Someone else must try.")
    step, modifiers = patient.sheet.damage, Modifiers.read(scene, healer, "Heal", detail)
    modifiers = modifiers.model_copy(update={"difficulty": modifiers.difficulty or _DIFFICULTY[step]})
    return HealRoll(
        actor=healer.id, test=modifiers.best_test(healer, ["Heal"]), patient=patient.id, step=step, bandage=bandage
    )


def _bandage(scene: Scene[Survivor], healer: Character[Survivor], patient: Character[Survivor], detail: str) -> Report:
    sheet = patient.sheet
    if not sheet.damage:
        raise Refusal(f"{patient.name} is Unharmed, and needs no bandage.", offer_to_staunch(patient))
    if has(sheet, BANDAGED):
        overrule = command_for(patient, "/condition bandaged off")
        again = f"Try again after {code('/rest')}, or overrule it with {overrule}."
        raise Refusal(f"{patient.name} has had today's bandage. {again}", offer_to_staunch(patient))
    roll = _heal_roll(scene, healer, patient, detail, bandage=True)
    impose(sheet, Condition(name=BANDAGED, seconds=DAY, note="no other bandage today"))
    report = roll.resolve(scene)
    report.lines.append(_use_up("Bandage", healer, patient))
    return report


def _staunch(scene: Scene[Survivor], healer: Character[Survivor], patient: Character[Survivor], detail: str) -> Report:
    if not patient.sheet.bleeding:
        raise Refusal(f"{patient.name} is not bleeding.")
    return _heal_roll(scene, healer, patient, detail, bandage=False).resolve(scene)


def _dose(scene: Scene[Survivor], healer: Character[Survivor], patient: Character[Survivor], drug: str) -> Report:
    sheet, corruption = patient.sheet, patient.sheet.corruption
    if not (sheet.damage if drug == LAUDANUM else sheet.peril):
        unhurt = "Unharmed" if drug == LAUDANUM else "Unhindered"
        raise Refusal(f"{patient.name} is {unhurt}, so that would bring only {CORRUPTION}.")
    eased = restore(sheet, 1) if drug == LAUDANUM else recover_peril(sheet, 1)
    sheet.corrupt(1)
    tracks = tracks_of(scene, patient, [*eased.tracks, Track(CORRUPTION, sheet.corruption, corruption)])
    lines = [*eased.lines, _use_up(drug, healer, patient)]
    return Report(f"{drug}: {eased.title}", lines, patient.name, tracks=tracks, character=healer.id)


def treat(
    scene: Scene[Survivor], healer: Character[Survivor], patient: Character[Survivor], remedy: str, detail: str
) -> Report:
    require_alive(patient)
    require_alive(healer)
    if remedy in (BANDAGE, STOP_BLEEDING):
        return (_bandage if remedy == BANDAGE else _staunch)(scene, healer, patient, detail)
    if detail:
        example = code(f"/heal {remedy.lower()} {patient.name}")
        raise Refusal(f"Nobody here is called {quoted(detail)}. Give one dose at a time: {example}.")
    return _dose(scene, healer, patient, remedy)
