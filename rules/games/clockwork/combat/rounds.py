"""The order of a round, and what happens as rounds and turns begin."""

from collections.abc import Iterator
from typing import ClassVar

from rules.core.report import Report
from rules.engine.fights.turns import in_order, withdraw
from rules.games.clockwork.arms.holds import holds
from rules.games.clockwork.arms.state import Fighter, FightState, Spent
from rules.games.clockwork.character.derived import derived, remember
from rules.games.clockwork.character.effects import counts_as
from rules.games.clockwork.character.fatigue import combat_order
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.actions.turn import TurnAction
from rules.games.clockwork.combat.attack.later import plan_off_hand, soonest
from rules.games.clockwork.combat.attack.petards import burn_fuses
from rules.games.clockwork.combat.body import out
from rules.games.clockwork.combat.telling import skill_aside
from rules.games.clockwork.lists.skills import Characteristic
from rules.games.clockwork.wounds.mending import REGROWTH, restore


@derived
def rank(sheet: Adventurer, by: Characteristic = "DEX") -> list[int]:
    """Of equals, the higher characteristic goes first."""
    score = sheet.score(by)
    return [combat_order(sheet) - sheet.score("DEX") + score, score]


def refresh(fight: FightState, fighter: Fighter) -> None:
    """A scuffle has no next round to wait for: a stance lasts until it is used, and a fumble costs no turn."""
    if fight.round:
        fighter.spent = Spent()
    else:
        fighter.spent = Spent(defending=fighter.spent.defending)
        fighter.loses_turn, fighter.lost_actions = False, 0
        for piece in fighter.pieces.values():
            piece.numb, piece.lost = False, 0


def begin_round(scene: ClockworkScene, fight: FightState, report: Report) -> None:
    fight.holds = {key: hold.model_copy(update={"fresh": False}) for key, hold in holds(scene, fight).items()}
    for person in in_order(scene, fight):
        fighter = fight.fighter(person.id)
        if fighter.cowed:
            fight.departed[person.id] = fighter.cowed
            withdraw(scene, fight, person, report)
            continue
        if scene.quiet:
            remember(person.sheet)
        fighter.rank = rank(person.sheet)
        refresh(fight, fighter)
        if fight.joined_battle:
            _tick(scene, person, fighter, report)
    burn_fuses(scene, fight, report)


def next_up(
    scene: ClockworkScene, fight: FightState, waiting: Iterator[ClockworkCharacter]
) -> ClockworkCharacter | None:
    """Whoever has a split or off-hand attack to come is up again at its place in the order."""
    while (first := next(waiting, None)) and fight.fighter(first.id).cowed:
        pass
    planning = [one for one in fight.combatants.values() if one.spent.later or one.spent.due]
    for fighter in planning:
        fighter.spent.due = None
        if fighter.spent.later and fighter.spent.off_hand:  # it has parried since
            plan_off_hand(fighter)
    for fighter in soonest(fight) if planning else ():
        person, spent = scene.present(fighter.id), fighter.spent
        if first and first.id not in fight.delayed and fight.fighter(first.id).rank[0] >= spent.later[0].rank:
            break
        if person and not (out(person.sheet) or fighter.cowed or spent.no_action or fighter.loses_turn):
            spent.due = spent.later.pop(0)
            return person
    return first


def _tick(scene: ClockworkScene, person: ClockworkCharacter, fighter: Fighter, report: Report) -> None:
    for name, piece in fighter.pieces.items():
        if piece.hanging == 1:
            report.lines.append(f"{person.name}'s {name} goes off. The GM says what it hits.")
        piece.hanging = max(0, piece.hanging - 1)
        if piece.numb and not out(person.sheet):
            piece.numb = not skill_aside(scene, person, "Resilience", report).passed
            report.lines.append("The limb is still numb." if piece.numb else "Feeling comes back to the limb.")
    if person.sheet.damage and not person.sheet.dead and counts_as(person.sheet, "regenerating"):
        restore(person.sheet, REGROWTH)
        report.lines.append(f"{person.name}'s flesh knits.")
    may_bolt = fighter.mounted and fighter.skittish and not out(person.sheet)
    if may_bolt and not skill_aside(scene, person, "Ride", report).passed:
        report.lines.append("The mount bolts for this round.")


def begin_turn(fight: FightState, person: ClockworkCharacter, report: Report) -> None:
    """Lost actions go in the order that they would be used: the Combat Action, then the Movement Action."""
    fighter = fight.fighter(person.id)
    if fighter.spent.begun:
        return
    fighter.spent.begun, fighter.covered = True, 0
    if fighter.loses_turn or fighter.lost_actions:
        lost = 2 if fighter.loses_turn else min(2, fighter.lost_actions)
        fighter.lost_actions -= 0 if fighter.loses_turn else lost
        fighter.loses_turn, fighter.spent.no_action = False, "it is lost to a fumble"
        fighter.spent.moved |= lost == 2
        what = "Combat and Movement Actions" if lost == 2 else "Combat Action"
        report.lines.append(f"The fumble costs {person.name} this turn's {what}.")


class ActOnInt(TurnAction, stored="ActOnInt"):
    """For a spell that is settled at the table."""

    in_grapple: ClassVar[bool] = True

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return "Act on INT"

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        fighter = fight.fighter(person.id)
        fighter.stir()
        fighter.rank = rank(person.sheet, "INT")
        return Report("Casting", ["This round their place in the order goes by INT."])
