"""Chapters 8 and 9: missiles that a spell multiplies, or that a curse draws aside."""

from dataclasses import replace

from rules.contract.check import Faces
from rules.core.report import Outcome, Report
from rules.core.text import bold
from rules.engine.fights.ground import distance
from rules.games.clockwork.arms.enchanted import further_missiles
from rules.games.clockwork.arms.state import Intent
from rules.games.clockwork.arms.weapons import Arm
from rules.games.clockwork.character.running_spells import gifted, use_up
from rules.games.clockwork.combat.attack.chance import Assault, Swing
from rules.games.clockwork.lists.skills import family
from rules.games.clockwork.testing import Percentile

MOST_CONJURED = 9


class Conjured(Percentile, stored="ConjuredMissile"):
    """It has no criticals, and nobody's hand to fumble it."""

    def outcome(self, roll: int) -> Outcome:
        return Outcome.SUCCESS if super().outcome(roll).passed else Outcome.FAILURE


class Drawn(Percentile, stored="DrawnMissile"):
    """The die is rolled only for where it falls."""

    def outcome(self, roll: int) -> Outcome:
        return Outcome.SUCCESS

    def show(self, faces: Faces) -> str:
        return f"Rolled {bold(f'{faces[0][0]:02}')} (the curse cannot miss)"


def conjured(assault: Assault, swing: Swing, report: Report) -> list[Swing]:
    """The further missiles that go with this one."""
    if not (count := further_missiles(assault.attacker.sheet, swing.blow.arm)):
        return []
    if count > MOST_CONJURED:
        report.lines.append(f"Of {count} more missiles, {MOST_CONJURED} are rolled here.")
    test = replace(swing.test, check=Conjured(**dict(swing.test.check)))
    serials = [assault.fight.next_serial(assault.scene.moment) for _ in range(min(count, MOST_CONJURED))]
    return [Swing(test=test, blow=replace(swing.blow, serial=one, modifier="")) for one in serials]


def _in_range(assault: Assault, arm: Arm, key: str) -> bool:
    apart = distance(assault.fight, assault.attacker.id, key) or 0
    return not arm.weapon.range or apart <= 2 * arm.weapon.range


def drawn_aside(assault: Assault, swing: Swing, report: Report) -> Swing:
    """To the first in range who bears the curse, though it be the firer."""
    arm = swing.blow.arm
    if family(arm.weapon.skill) == "Artillery":
        return swing
    for person in assault.scene.those_present(assault.fight.combatants):
        curse = gifted(person.sheet, "draws shots") if person.sheet.conditions else None
        if curse and not (curse.overruled or person.sheet.dead) and _in_range(assault, arm, person.id):
            if not curse.permanent:
                use_up(person.sheet, curse)
            report.lines.append(f"A curse draws the shot to {bold(person.name)}.")
            drawn = replace(swing.blow, defender=person.id, unaware=True, intent=Intent.WOUND, location=None)
            test = replace(swing.test, check=Drawn(chance=100), result="a hit")
            return Swing(test=test, blow=drawn)
    return swing
