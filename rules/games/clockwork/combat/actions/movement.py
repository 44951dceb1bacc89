"""Actions that move someone or change their stance."""

from enum import StrEnum
from typing import Self

from rules.contract.fight import Departure
from rules.core.conditions import has, impose, lift
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report
from rules.core.sheet import Condition
from rules.core.text import code
from rules.engine.fights.ground import Heading, distance, gap
from rules.engine.fights.sides import foes_of
from rules.engine.fights.turn_actions import Leave
from rules.engine.visibility import private
from rules.games.clockwork.arms.state import RETREATING, FightState
from rules.games.clockwork.character.conditions import PRONE
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene, half
from rules.games.clockwork.combat.actions.turn import TurnAction
from rules.games.clockwork.combat.attack.parting import offer_parting_blows
from rules.games.clockwork.combat.body import LEGS, OVERRULE, go, hurt_in, melee_bar, opponents, pace, saddle_skill
from rules.games.clockwork.combat.mounts import mount_bar, take_saddle

_MOVED = "That is this round's Movement Action."


class Movement(StrEnum):
    DEFEND = "Defend (All-Out Defence)"
    STAND = "Stand Up"
    DROP = "Drop Prone"
    MOVE = "Move"
    SPRINT = "Sprint"
    RETREAT = "Fighting Retreat"
    DISENGAGE = "Disengage"
    FLEE = "Flee"
    MOUNT = "Mount"
    MOUNT_UNTRAINED = "Mount Untrained"
    DISMOUNT = "Dismount"


_TAKES_THE_ACTION = {
    Movement.DEFEND: "it went on All-Out Defence",
    Movement.SPRINT: "it went on the sprint",
    **dict.fromkeys((Movement.DISENGAGE, Movement.FLEE), "it went on leaving the melee"),
}


ADVANCES, WITHDRAWALS = (Movement.MOVE, Movement.SPRINT), (Movement.RETREAT, Movement.DISENGAGE, Movement.FLEE)
_VERBS = {
    Movement.MOVE: "moves",
    Movement.SPRINT: "sprints",
    Movement.RETREAT: "backs",
    Movement.DISENGAGE: "breaks",
    Movement.FLEE: "runs",
}


def default_heading(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Heading:
    """Toward the nearest foe."""
    nearest = min(foes_of(scene, fight, person), key=lambda foe: gap(scene, fight, person.id, foe.id), default=None)
    return Heading(other=nearest.id if nearest else None)


class Manoeuvre(TurnAction, stored="ClockworkManoeuvre"):
    how: Movement
    heading: Heading | None = None  # only on the ground
    mount: str = ""  # one of their devices, or an NPC's id

    def bare(self) -> Self:
        return self.model_copy(
            update={"mount": "", "heading": self.heading and self.heading.model_copy(update={"distance": None})}
        )

    def _way(self, scene: ClockworkScene) -> str:
        if not (heading := self.heading):
            return ""
        if other := scene.present(heading.other):
            return f" {'away from' if heading.away else 'toward'} {other.name}"
        return " back" if heading.away else " forward"

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return ("Sprint from the melee" if self.how is Movement.FLEE else self.how) + (
            "" if self.how in WITHDRAWALS else self._way(scene)
        )

    def takes_move(self, scene: ClockworkScene, fight: FightState) -> bool:
        return self.how is not Movement.DEFEND

    def takes_action(self, fight: FightState) -> bool:
        return self.how in _TAKES_THE_ACTION

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        name, sheet, fighter = person.name, person.sheet, fight.fighter(person.id)
        match self.how:
            case Movement.STAND if not has(sheet, PRONE):
                return Refusal(f"{name} is not prone.")
            case Movement.STAND if hurt_in(sheet, *LEGS, grave=True) and not any(
                wound.tended for wound in sheet.wounds if wound.location in LEGS
            ):
                return Refusal(f"{name} can only crawl on that leg. To overrule that: {code('/condition prone off')}.")
            case Movement.DEFEND if fighter.spent.action:
                return Refusal(f"{name} has used this round's Combat Action, so has none to give up. {OVERRULE}")
            case Movement.MOUNT | Movement.MOUNT_UNTRAINED if self.mount:
                return mount_bar(scene, fight, person, self.mount)
            case Movement.DISMOUNT if not fighter.mounted:
                return Refusal(f"{name} is not mounted.")
            case Movement.MOVE | Movement.SPRINT if self.heading:
                return melee_bar(scene, fight, person)
        return None

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        fighter = fight.fighter(person.id)
        fighter.aim, fighter.aim_at, fighter.aim_with = 0, "", ""
        if why := _TAKES_THE_ACTION.get(self.how):
            fighter.spent.no_action = why
            fighter.stir()
        fighter.spent.moved |= self.takes_move(scene, fight)
        return self._go(scene, fight, person) if self.how in _VERBS else self._shift(scene, fight, person)

    def _go(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        fighter = fight.fighter(person.id)
        spent, most, times = fighter.spent, pace(scene, fighter, person), ""
        match self.how:
            case Movement.MOVE:
                report = Report("On the move", [_MOVED], footer="Behind a wall, attacks on them add move:partial cover")
            case Movement.SPRINT:
                spent.dodge_only, most, times = True, 2 * most, "twice "
                report = Report("Sprint", ["No attack this round, and no parry."])
            case Movement.RETREAT:
                spent.retreating, most, times = True, half(most), "half "
                if spent.action:
                    spent.no_reaction = spent.no_reaction or RETREATING
                elif spent.reactions:
                    spent.no_action = spent.no_action or RETREATING
                report = Report("Fighting Retreat", ["Attack or defend, but not both."])
            case Movement.DISENGAGE:
                report = _leave_melee(scene, fight, person, "No attack this round.")
            case _:
                spent.no_reaction, most, times = "it went on sprinting out of the melee", 2 * most, "twice "
                report = _leave_melee(scene, fight, person, "No attack this round, and no Reaction.")
                if fight.round:
                    report.offers.append(Offer("Get clean away", Leave(actor=person.id, how=Departure.FLED)))
        report.brief = _VERBS[self.how] + self._way(scene)
        if self.heading:
            metres = go(fight, person, self.heading, most)
            apart = distance(fight, person.id, self.heading.other or "")
            now = "" if apart is None else f", now {apart}m apart"
            where = f"Goes{private(person, f' {metres}m')}{self._way(scene)}{now}."
            report.brief += now
        else:
            where = f"Up to {private(person, f'{most}m', f'{times}their Move')}."
        report.lines[0] = f"{where} {report.lines[0]}"
        return report

    def _shift(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        """Those that change a stance."""
        fighter = fight.fighter(person.id)
        match self.how:
            case Movement.DEFEND:
                fighter.spent.defending = True
                return Report("All-Out Defence", ["No attack this round, but two Reactions, each at -20."])
            case Movement.STAND:
                lift(person.sheet, PRONE)
                return Report("On their feet", [_MOVED], brief="stands up")
            case Movement.DROP:
                fighter.mounted = False
                impose(person.sheet, Condition(name=PRONE))
                return Report(PRONE, ["-20 to fight and -40 to shoot. Blows at them get +20, and shots -20."])
            case Movement.DISMOUNT:
                fighter.mounted = fighter.skittish = False
                return Report("On foot", [_MOVED])
        take_saddle(scene, fight, person, self.mount, trained=self.how is Movement.MOUNT)
        lift(person.sheet, PRONE)
        skill = saddle_skill(person.sheet, fighter)
        lines = [f"+20 to attack and defend against a foe on foot. No weapon skill counts for more than {skill}."]
        lines += ["Ride is tested each round, or the mount bolts."] if fighter.skittish else []
        return Report("In the saddle", lines)


def _leave_melee(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, cost: str) -> Report:
    report = Report("Out of the melee", [cost, "A foe may spend a Reaction on a parting blow."])
    pursuers = opponents(scene, fight, person)
    for foe in (fight.fighter(other.id) for other in pursuers):
        foe.foe = "" if foe.foe == person.id else foe.foe
    fight.fighter(person.id).foe = ""
    offer_parting_blows(scene, fight, person, pursuers, report)
    return report
