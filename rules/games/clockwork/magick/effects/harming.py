"""The harm that spells do."""

from rules.contract.check import Verdict
from rules.contract.fight import Departure
from rules.core.conditions import impose
from rules.core.report import Report, Track
from rules.core.sheet import Condition
from rules.core.text import bold, code
from rules.core.time import DAY
from rules.games.clockwork.character.ailments import MOST_AILMENTS, Ailment
from rules.games.clockwork.character.conditions import PRONE
from rules.games.clockwork.character.effects import immunity
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.actions.morale import DISMISSED
from rules.games.clockwork.combat.body import fighting
from rules.games.clockwork.combat.damage import hurt
from rules.games.clockwork.combat.telling import roll_aside
from rules.games.clockwork.hazards.suffering import suffer
from rules.games.clockwork.lists.skills import Characteristic
from rules.games.clockwork.lists.wound_table import MOST_WOUNDS, Location, Severity, Wound
from rules.games.clockwork.magick.telling import merge, show_tracks
from rules.games.clockwork.testing import Percentile, hindrances, percentile_test, rated
from rules.games.clockwork.wounds.damage import HARM, ROUND, cheat_death, inflict

FIRES = {1: "Small Fire", 2: "Large Fire", 3: "Inferno"}  # by their d6s


def burn(scene: ClockworkScene, person: ClockworkCharacter, dice: int, report: Report) -> None:
    """Chapter 6's fires, as many as make up the dice, so that it burns and is put out like any other."""
    if immunity(person.sheet, "fire"):
        report.lines.append(f"{person.name} is immune.")
        return
    sheet, rolled = person.sheet, sum(scene.dice.roll(dice, 6))
    hurt(scene, person, (rolled, f"Fire, {dice}d6"), HARM, report)
    if sheet.dead:
        report.lines.append("The fireball sets light to whatever will burn within 5m.")
        return
    fires = [FIRES[size] for size in [3] * (dice // 3) + [dice % 3] if size]
    sheet.ailments = [*sheet.ailments, *(Ailment(name=name, step="onset", tick=ROUND) for name in fires)][
        :MOST_AILMENTS
    ]
    ways = " and ".join(code(f"/condition {name.lower()} off") for name in dict.fromkeys(fires))
    report.lines.append(f"It burns on, {dice}d6 a round, until put out: {ways}.")


def afflict(scene: ClockworkScene, person: ClockworkCharacter, name: str, detail: str, report: Report) -> None:
    part = suffer(scene, person, name, detail)
    part.lines.insert(0, f"{person.name} faces {bold(name)}.")
    merge(scene, person, part, report)


def sap(
    scene: ClockworkScene,
    person: ClockworkCharacter,
    name: Characteristic,
    points: int,
    report: Report,
    *,
    drained: bool,
) -> None:
    """For good, though what was `drained` can be restored. Any characteristic but CHA is fatal to lose."""
    sheet, before = person.sheet, person.sheet.score(name)
    own = max(0, sheet.characteristics[name] - sheet.lost(name))
    points = min(points, own if drained else max(0, own - 1))
    if drained:
        sheet.drained[name] = sheet.drained.get(name, 0) + points
    else:
        sheet.characteristics |= {name: sheet.characteristics[name] - points}
    report.lines.append(f"{person.name} loses {bold(f'{points} {name}')} for good.")
    show_tracks(scene, person, [Track(name, sheet.score(name), before)], report)
    if points == own > 0 and name != "CHA":
        slay(scene, person, f"{person.name} is dead.", report)


def slay(scene: ClockworkScene, person: ClockworkCharacter, line: str, report: Report) -> None:
    person.sheet.dead = True
    merge(scene, person, Report("", [bold(line)], offers=[cheat_death(scene, person)]), report)


def wound(
    scene: ClockworkScene, person: ClockworkCharacter, severity: Severity, location: Location, report: Report
) -> None:
    """One that comes whatever the damage."""
    if person.sheet.dead or len(person.sheet.wounds) >= MOST_WOUNDS:
        return
    part = Report(person.name)
    inflict(scene, person, Wound(severity=severity, location=location), part)
    part.lines[0] = f"{bold(part.title)}. {part.lines[0]}"
    merge(scene, person, part, report)
    if person.sheet.dead:
        slay(scene, person, f"{person.name} is dead.", report)


def fell(person: ClockworkCharacter, report: Report) -> None:
    impose(person.sheet, Condition(name=PRONE))
    report.lines.append(f"{person.name} is blown over.")


def rout(scene: ClockworkScene, person: ClockworkCharacter) -> None:
    """A player moves their own character."""
    if person.npc and (found := fighting(scene, person)):
        found[1].cowed = Departure.FLED


def banish(scene: ClockworkScene, ghost: ClockworkCharacter, report: Report) -> None:
    impose(ghost.sheet, Condition(name=DISMISSED, seconds=DAY))
    if found := fighting(scene, ghost):
        found[1].cowed = Departure.LEFT
    report.lines.append(f"{bold(ghost.name)} is gone for 24 hours.")


def buffet(scene: ClockworkScene, person: ClockworkCharacter, blowing: int, report: Report) -> None:
    test = percentile_test("Athletics", rated(person, "Athletics") + hindrances(scene, person.sheet, "Athletics"))
    wind = Percentile(chance=blowing)
    stood, faces = roll_aside(scene, person, test, report), wind.roll(scene.dice)
    report.lines.append(f"The wind, {blowing}%: {wind.show(faces)}")
    if test.check.versus(stood, wind, wind.read(faces)) is Verdict.LOST:
        fell(person, report)
