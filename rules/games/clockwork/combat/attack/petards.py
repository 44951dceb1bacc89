"""Chapter 7: a petard's fuse and blast."""

from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import bold, code
from rules.engine.fights.turns import in_order
from rules.games.clockwork.arms.state import FightState, Fuse
from rules.games.clockwork.arms.weapons import arm_of, remove_one
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.actions.turn import TurnAction
from rules.games.clockwork.combat.body import out
from rules.games.clockwork.combat.damage import hurt, roll_damage
from rules.games.clockwork.combat.telling import skill_aside
from rules.games.clockwork.wounds.damage import BLOW

CANISTER, LOOSE_BLAST = 5, 10  # metres


class LightPetard(TurnAction, stored="LightPetard"):
    weapon: str
    fixed: bool = True

    def weapons(self) -> tuple[str, ...]:
        return (self.weapon,)

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return f"Light the {self.weapon} ({'fixed' if self.fixed else 'loose'})"

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        if not arm_of(person, self.weapon).petard:
            return Refusal(f"The {self.weapon} is not a petard.")
        return None if fight.round else Refusal(f"A fuse burns by rounds, so the GM must {code('/fight start')}.")

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        remove_one(person.sheet, self.weapon)
        fight.fighter(person.id).stir()
        fight.fuses.append(Fuse(lit=fight.round, place=fight.places.get(person.id), fixed=self.fixed))
        radius = CANISTER if self.fixed else LOOSE_BLAST
        return Report("The fuse is lit", [f"It burns for 4 to 6 rounds. Be more than {radius}m away by then."])


def burn_fuses(scene: ClockworkScene, fight: FightState, report: Report) -> None:
    """1d3+3 rounds, and secret. A die for each late round gives the same odds, with no number to leak."""
    for fuse in list(fight.fuses):
        burnt = fight.round - fuse.lit
        if burnt >= 6 or (burnt >= 4 and scene.dice.roll(1, 7 - burnt) == [1]):
            fight.fuses.remove(fuse)
            _explode(scene, fight, fuse, report)


def _explode(scene: ClockworkScene, fight: FightState, fuse: Fuse, report: Report) -> None:
    report.lines.append(bold("The petard goes off."))
    if fuse.fixed:
        report.lines.append(f"What it is fixed to takes {bold(roll_damage(scene.dice, '8d8')[0])} (8d8).")
    radius, dice = (CANISTER, "2d6") if fuse.fixed else (LOOSE_BLAST, "3d6")
    if fuse.place is None:
        report.lines.append(f"Anyone within {radius}m takes {dice}{', unless they Dodge' if fuse.fixed else ''}.")
        return
    for person in in_order(scene, fight):
        if person.sheet.dead or person.id not in fight.places or abs(fight.places[person.id] - fuse.place) > radius:
            continue
        may_dodge = fuse.fixed and not out(person.sheet)
        if not (may_dodge and skill_aside(scene, person, "Dodge", report).passed):
            hurt(scene, person, roll_damage(scene.dice, dice), BLOW, report)
