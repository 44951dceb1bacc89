"""Light, illusions, and what spells show."""

from rules.contract.check import Term
from rules.core.conditions import has, lift
from rules.core.report import Report
from rules.core.text import bold, clip, listed
from rules.engine.fights.turns import in_order
from rules.engine.visibility import private
from rules.games.clockwork.character.conditions import GLOOMS
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.body import fighting, out
from rules.games.clockwork.combat.telling import roll_aside
from rules.games.clockwork.magick.repertoire import mag_of
from rules.games.clockwork.testing import hindrances, percentile_test, rated

_LONGEST_LIST = 400  # characters


def light_up(person: ClockworkCharacter, report: Report) -> None:
    """No light shines in a darkness that a spell keeps up."""
    sheet = person.sheet
    for gloom in [one for one in sheet.conditions if one.name in GLOOMS and not has(sheet, one.note)]:
        lift(sheet, gloom.name)
        report.lines.append(f"{person.name}: {gloom.name} ends.")


def doubt(scene: ClockworkScene, person: ClockworkCharacter, modifier: int, report: Report) -> None:
    if not out(person.sheet):
        terms = [*rated(person, "Perception"), Term("Phantasm", modifier)]
        test = percentile_test("Perception", terms + hindrances(scene, person.sheet, "Perception"))
        sees = roll_aside(scene, person, test, report).outcome.passed
        report.lines.append(f"{person.name} {bold('sees through it' if sees else 'believes it')}.")


def read_heart(person: ClockworkCharacter, reader: ClockworkCharacter | None, report: Report) -> None:
    faction, about = bold(person.sheet.faction or "no Faction"), bold(-(-person.sheet.righteousness // 10) * 10)
    told = f"{person.name}: {faction}, Righteousness about {about}."
    report.lines.append(private(reader if person.npc else None, told, f"{person.name}'s heart is read."))


def _magick_on(scene: ClockworkScene, person: ClockworkCharacter) -> list[str]:
    sheet = person.sheet
    found = [f"a Stone of {points}" for points in sheet.stones] + [spell.name for spell in sheet.enchantments]
    potions = (one.wrong_spell(scene.campaign.secrets) or one.name for one in sheet.stores.potions)
    return [*found, *dict.fromkeys(f"a potion of {name}" for name in potions)]


def discover(
    scene: ClockworkScene, person: ClockworkCharacter, seer: ClockworkCharacter | None, report: Report
) -> None:
    magick = _magick_on(scene, person)
    found = clip(listed(magick, "and"), _LONGEST_LIST) if magick else "no magick"
    report.lines.append(private(seer, f"{person.name} bears {found}."))


def see_magick(scene: ClockworkScene, seer: ClockworkCharacter, report: Report) -> None:
    """Their own, and that of everyone in their fight."""
    for person in in_order(scene, fight[0]) if (fight := fighting(scene, seer)) else [seer]:
        found = [] if person.sheet.magick is None else [f"MAG {mag_of(person.sheet)}"]
        found += _magick_on(scene, person) + [f"a charm of {one.name}" for one in person.sheet.stores.charms]
        if found:
            report.lines.append(private(seer, f"{person.name}: {clip(listed(found, 'and'), _LONGEST_LIST)}."))
