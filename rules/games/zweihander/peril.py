"""Peril, and the Resolve tests against stress, fear and terror."""

from typing import NamedTuple

from rules.contract.check import SkillTest
from rules.contract.game import Ask, Scene
from rules.core.character import Character
from rules.core.report import Outcome, Report, Track
from rules.core.text import bold, counted
from rules.dice import roll_text
from rules.dice.showing import working
from rules.engine.testing.rerolls import Rerollable, Rolls
from rules.engine.visibility import about, private, tracks_of
from rules.games.zweihander.character.sheet import LAST_STEP, Survivor
from rules.games.zweihander.character.terms import CORRUPTION
from rules.games.zweihander.character.tracks import peril_track, require_alive, weigh_hit
from rules.games.zweihander.combat.state import fighter_of
from rules.games.zweihander.testing import FEAR, STRESS, TERROR, work_out


class Dread(NamedTuple):
    difficulty: str
    peril: str
    corruption: int


DREADS = {
    STRESS: Dread("Easy", "1d10+1", 3),
    FEAR: Dread("Standard", "2d10+2", 6),
    TERROR: Dread("Hard", "3d10+3", 9),
}


def _imperil(scene: Scene[Survivor], character: Character[Survivor], amount: int) -> str:
    if (sheet := character.sheet).mindless:
        return "No effect."
    steps, line = weigh_hit(scene, character, amount, sheet.peril_threshold, fighter_of(scene, character).morale)
    sheet.peril = min(LAST_STEP, sheet.peril + steps)
    return line


def suffer_peril(scene: Scene[Survivor], character: Character[Survivor], amount: int) -> Report:
    before = peril_track(character.sheet)
    lines = [_imperil(scene, character, amount)]
    if character.sheet.incapacitated:
        lines.append("Incapacitated: no test can succeed.")
    return Report(f"{amount} Peril", lines, tracks=[peril_track(character.sheet).since(before)])


def recover_peril(sheet: Survivor, steps: int) -> Report:
    before, gained = peril_track(sheet), min(steps, sheet.peril)
    sheet.peril -= gained
    title = f"{counted(gained, 'step')} recovered" if gained else "Nothing to recover"
    return Report(title, tracks=[peril_track(sheet).since(before)])


def imperil(
    scene: Scene[Survivor], character: Character[Survivor], dice: str, report: Report, attacker: Character | None = None
) -> None:
    """Rolls Peril in the course of a fight. With an attacker, the dice hold their bonus."""
    rolled = roll_text(dice, scene.dice)
    if scene.quiet:
        _imperil(scene, character, rolled.total)
        return
    suffered = suffer_peril(scene, character, rolled.total)
    faces = ", ".join(str(face) for throw in rolled.throws for face in throw.faces)
    shown = private(attacker, f"{working(rolled)} Peril", f"{bold(suffered.title)} (dice: {faces})")
    report.lines += [f"{character.name} suffers {shown}.", *suffered.lines]
    report.tracks += tracks_of(scene, character, suffered.tracks, looks=False)


class ResolveRoll(Rerollable, stored="ZweihanderResolveRoll"):
    actor: str
    test: SkillTest
    dread: str

    def reopen(self, scene: Scene[Survivor]) -> None:
        require_alive(scene.get(self.actor))

    def roll(self, scene: Scene[Survivor], rolls: Rolls, report: Report) -> Report:
        roll = rolls.test(character := scene.get(self.actor), self.test)
        sheet, dread, report = character.sheet, DREADS[self.dread], roll.report(subject=f"Resolve against {self.dread}")
        before, corruption = peril_track(sheet), sheet.corruption
        if roll.outcome is Outcome.CRITICAL_SUCCESS:
            report.tracks += scene.game.coins.give(scene, character, 1)
        elif roll.outcome is Outcome.FAILURE:
            rolls.watch(character)
            rolls.offer_reroll(roll)
            rolled = roll_text(dread.peril, scene.dice)
            report.lines += [f"{working(rolled)} Peril", _imperil(scene, character, rolled.total)]
        elif roll.outcome is Outcome.CRITICAL_FAILURE and not sheet.mindless:
            sheet.peril = LAST_STEP
        if roll.outcome.failed:
            sheet.corrupt(dread.corruption)
        elif roll.again:
            report.lines.append(f"The first roll's Peril and {CORRUPTION} are taken back.")
        if roll.outcome.failed or roll.again:
            report.tracks.insert(0, Track(CORRUPTION, sheet.corruption, corruption))
        report.tracks.insert(0, peril_track(sheet).since(before))
        return about(scene, character, report)


def face_dread(scene: Scene[Survivor], character: Character[Survivor], name: str) -> Report:
    test = work_out(character, Ask("Resolve", DREADS[name].difficulty))
    return ResolveRoll(actor=character.id, test=test, dread=name).resolve(scene)
