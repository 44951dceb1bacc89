"""Chapters 8 and 9: a spell that takes rounds to cast, or lasts only while its caster does nothing else."""

from operator import itemgetter

from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import bold, counted
from rules.engine.testing.rerolls import Rerollable, Rolls, attempt
from rules.games.clockwork.arms.state import Chant, Fighter, FightState
from rules.games.clockwork.character.running_spells import end_spell
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.actions.turn import TurnAction
from rules.games.clockwork.combat.body import fighting, out
from rules.games.clockwork.combat.telling import tell_aside
from rules.games.clockwork.hazards.ailing import remove
from rules.games.clockwork.testing import skill_test


def rounds_left(fighter: Fighter, name: str, magnitude: int, rounds: int) -> int:
    """With this one."""
    chant = fighter.chant
    return chant.left if chant and chant.left and (chant.name, chant.magnitude) == (name, magnitude) else rounds


def chant_on(scene: ClockworkScene, fighter: Fighter, chant: Chant, report: Report) -> bool:
    """A round of casting a spell of `chant.left` rounds. False if it is the last, so that the spell is rolled."""
    left = rounds_left(fighter, chant.name, chant.magnitude, chant.left)
    if left == chant.left:
        break_off(scene, fighter, report)
    fighter.spent.chanted, fighter.chant = True, chant.model_copy(update={"left": left - 1}) if left > 1 else None
    if fighter.chant:
        report.title, report.brief = f"Casting {chant.name}", f"is casting {chant.name}"
        more = bold(counted(left - 1, "more round"))
        report.lines.append(f"Magnitude {chant.magnitude} takes {more}. It is rolled and paid for in the last.")
        report.footer = "Any other Combat Action gives it up, and a hit calls for Persistence"
    return bool(fighter.chant)


def _bearers(scene: ClockworkScene, chant: Chant) -> list[ClockworkCharacter]:
    """Those whom it still affects."""
    living = (one for one in scene.those_present(chant.bearers) if not one.sheet.dead)
    return [
        one
        for one in living
        if any(spell.name == chant.name and not spell.permanent for spell in one.sheet.enchantments)
        or any(ailment.name in chant.ailments for ailment in one.sheet.ailments)
    ]


def break_off(scene: ClockworkScene, fighter: Fighter, report: Report) -> None:
    chant, fighter.chant = fighter.chant, None
    if not (chant and (caster := scene.present(fighter.id))):
        return
    for bearer in (bearers := _bearers(scene, chant)):
        end_spell(bearer.sheet, chant.name)
        for ailment in bearer.sheet.ailments:
            if ailment.name in chant.ailments:
                remove(bearer.sheet, ailment)
    if chant.left or bearers:
        report.lines.append(f"{caster.name}'s {bold(chant.name)} {'is lost, at no cost' if chant.left else 'ends'}.")


def end_lapsed(scene: ClockworkScene, fight: FightState, report: Report) -> None:
    """Between turns: the chants of those who have fallen, left, or done something else."""
    for fighter in (*fight.combatants.values(), *map(itemgetter(1), fight.left.values())):
        if (chant := fighter.chant) and (caster := scene.present(fighter.id)):
            busy = (fighter.spent.action and not fighter.spent.chanted) or fighter.id in fight.left
            spent = not (chant.left or fight.waiting or _bearers(scene, chant))
            if busy or spent or out(caster.sheet):
                break_off(scene, fighter, report)


def distract(scene: ClockworkScene, person: ClockworkCharacter, report: Report) -> None:
    """They have been hit."""
    if (found := fighting(scene, person)) and found[1].chant:
        if out(person.sheet):
            break_off(scene, found[1], report)
        else:
            part = attempt(scene, KeepConcentration(actor=person.id), Report(""))
            report.lines += part.lines
            report.offers += part.offers


class KeepConcentration(Rerollable, stored="KeepConcentration"):
    actor: str

    def roll(self, scene: ClockworkScene, rolls: Rolls, report: Report) -> Report:
        person = scene.get(self.actor)
        if not ((found := fighting(scene, person)) and (chant := found[1].chant)):
            raise Refusal(f"Too late: {person.name} has moved on from that spell. Nothing was spent.")
        roll = rolls.test(person, skill_test(scene, person, "Persistence"), "concentration")
        report.title, report.who, report.character = "Concentration", person.name, person.id
        if tell_aside(scene, roll, report).outcome.passed:
            report.lines.append(f"{person.name} keeps up {chant.name}.")
            return report
        rolls.watch(*_bearers(scene, chant), fight=True)
        rolls.offer_reroll(roll, "to keep the spell", main=False)
        break_off(scene, found[1], report)
        return report


class Concentrate(TurnAction, stored="Concentrate"):
    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        chant = fight.fighter(self.actor).chant
        return f"Concentrate on {chant.name if chant else 'a spell'}"

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        chant = fight.fighter(self.actor).chant
        return None if chant and _bearers(scene, chant) else Refusal(f"{person.name} has no spell to keep up.")

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        fight.fighter(self.actor).spent.chanted = True
        return Report("Concentration", ["The spell goes on."], brief="keeps up a spell")
