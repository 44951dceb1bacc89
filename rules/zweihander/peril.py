"""Peril, and the Resolve tests against stress, fear and terror."""

from typing import NamedTuple

from rules.dice import roll_text
from rules.dice.showing import working
from rules.game import Ask
from rules.moves.testing import describe
from rules.report import Audience, Outcome, Report, Track
from rules.scene import Character, Scene
from rules.text import counted
from rules.zweihander.sheet import LAST_STEP, Survivor
from rules.zweihander.tracks import peril_track, weigh_hit


class Dread(NamedTuple):
    difficulty: str
    peril: str
    corruption: int


DREADS = {
    "Stress": Dread("Easy", "1d10+1", 3),
    "Fear": Dread("Standard", "2d10+2", 6),
    "Terror": Dread("Hard", "3d10+3", 9),
}


def _imperil(scene: Scene[Survivor], character: Character[Survivor], amount: int) -> str:
    sheet = character.sheet
    steps, line = weigh_hit(scene, character, amount, sheet.peril_threshold)
    sheet.peril = min(LAST_STEP, sheet.peril + steps)
    return line


def suffer_peril(scene: Scene[Survivor], character: Character[Survivor], amount: int) -> Report:
    before = peril_track(character.sheet)
    lines = [_imperil(scene, character, amount)]
    if character.sheet.incapacitated:
        lines.append("No test can succeed.")
    return Report(f"{amount} Peril", lines, tracks=[peril_track(character.sheet).since(before)])


def recover_peril(sheet: Survivor, steps: int) -> Report:
    before, gained = peril_track(sheet), min(steps, sheet.peril)
    sheet.peril -= gained
    title = f"{counted(gained, 'step')} recovered" if gained else "Nothing to recover"
    return Report(title, tracks=[peril_track(sheet).since(before)])


def face_dread(scene: Scene[Survivor], character: Character[Survivor], name: str) -> Report:
    sheet, dread = character.sheet, DREADS[name]
    before, corruption = peril_track(sheet), sheet.corruption
    test = scene.game.testing.prepare(scene, character, Ask("Resolve", dread.difficulty))
    faces = test.check.roll(scene.dice)
    outcome = test.check.read(faces).outcome
    report = describe(character, test, faces, Audience.TABLE)
    report.title = f"Resolve against {name}: {outcome}"
    if outcome is Outcome.CRITICAL_SUCCESS:
        report.tracks += scene.game.coins.give(scene, character, 1)
    elif outcome is Outcome.FAILURE:
        rolled = roll_text(dread.peril, scene.dice)
        report.lines += [working(rolled), _imperil(scene, character, rolled.total)]
    elif outcome is Outcome.CRITICAL_FAILURE:
        sheet.peril = LAST_STEP
    if outcome.failed:
        sheet.corrupt(dread.corruption)
        report.tracks.append(Track("Corruption", sheet.corruption, corruption))
    report.tracks.insert(0, peril_track(sheet).since(before))
    return report
