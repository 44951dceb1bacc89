"""Intimidating the other side into yielding or fleeing, and dismissing a ghost."""

from typing import ClassVar, Self

from rules.contract.check import Term
from rules.contract.fight import Departure
from rules.core.conditions import impose
from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report
from rules.core.sheet import Condition
from rules.core.text import bold, counted
from rules.core.time import DAY
from rules.engine.fights.actions import Attack
from rules.engine.fights.sides import are_foes, is_standing, side, with_party
from rules.engine.fights.turns import combat_of
from rules.engine.testing.contest import Contest
from rules.engine.testing.telling import titled
from rules.engine.visibility import private
from rules.games.clockwork.arms.state import FightState
from rules.games.clockwork.character.effects import cannot, counts_as, effect_bar
from rules.games.clockwork.character.enchantments import Enchantment
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.actions.turn import TurnAction
from rules.games.clockwork.combat.attack.chance import stated_terms
from rules.games.clockwork.combat.attack.plan import INTIMIDATE
from rules.games.clockwork.combat.body import fight_state, out
from rules.games.clockwork.combat.contests import FightStakes, Pair
from rules.games.clockwork.lists.skills import family
from rules.games.clockwork.testing import hindrances, percentile_test, skill_test
from rules.games.clockwork.wounds.damage import ROUND

DISMISS, DISMISSED = "Dismiss Ghost", "Dismissed"
_RELIGIONS = ("Anabaptist", "Catholic", "Laudian", "Presbyterian", "Puritan", "Ranter", "Tinker")
_LEVELS = {Outcome.FUMBLE: 0, Outcome.FAILURE: 1, Outcome.SUCCESS: 2, Outcome.CRITICAL_SUCCESS: 3}


def _nerve_of_side(members: list[ClockworkCharacter], standing: int, opposed: int) -> Term:
    down, wounded = len(members) - standing, any(one.sheet.damage for one in members)
    if 2 * down > len(members):
        return Term("Most are down", -40)
    if standing < opposed:
        return Term("Outnumbered and hurt", -20) if wounded else Term("Outnumbered", 0)
    return Term("A quarter are down", 20) if 4 * down >= len(members) else Term("At strength", 40)


def _nerve(person: ClockworkCharacter, members: list[ClockworkCharacter], standing: int, opposed: int) -> Term:
    sheet = person.sheet
    if 2 * sheet.damage >= sheet.most_hit_points:
        return Term("Badly hurt", -40)
    if 2 * standing <= len(members):
        return Term("Half are down", -40)
    if 4 * sheet.damage >= sheet.most_hit_points:
        return Term("Hurt", 20)
    return Term("Scratched", 40) if sheet.damage else _nerve_of_side(members, standing, opposed)


class Intimidate(TurnAction, Attack, stored="ClockworkIntimidate"):
    in_grapple: ClassVar[bool] = True
    group: bool = False  # their whole side, with the target as its leader
    righteous: bool = False
    modifier: int = 0

    def bare(self) -> Self:
        return self.model_copy(update={"righteous": False, "modifier": 0})

    def _whom(self, scene: ClockworkScene) -> str:
        return scene.get(self.target).name + ("'s side" if self.group else "")

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return f"{INTIMIDATE} {self._whom(scene)}"

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        if out((target := scene.get(self.target)).sheet):
            return Refusal(f"{target.name} cannot be intimidated. Name a foe who is still standing.")
        return effect_bar(person, "speak")

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        target, whom = scene.get(self.target), self._whom(scene)
        rivals, party = are_foes(fight, person, target), with_party(fight, target)
        members, others = (
            (side(scene, fight, party=party), side(scene, fight, party=not party)) if rivals else ([target], [person])
        )
        standing, opposed = (sum(is_standing(scene, fight, one) for one in some) for some in (members, others))
        nerve = _nerve_of_side(members, standing, opposed) if self.group else _nerve(target, members, standing, opposed)
        rallies = self.group and not cannot(target.sheet, "speak")
        skill = max(("Persistence", "Influence"), key=target.sheet.rating) if rallies else "Persistence"
        report = Report("", [f"Against {whom}: {nerve.reason} {nerve.value:+}"], person.name, character=person.id)
        fight.fighter(person.id).stir()
        terms = stated_terms(person, self.modifier, righteous=self.righteous)
        tests = skill_test(scene, person, "Influence", *terms), skill_test(scene, target, skill, nerve)
        confident = self.group and len(members) == standing > opposed and not any(one.sheet.damage for one in members)
        cowed = [one.id for one in (members if self.group else [target]) if one.npc and is_standing(scene, fight, one)]
        stakes = Intimidation(whom=whom, confident=confident, cowed=cowed if fight.round else [])
        stakes.begin(scene, (person, target), tests, report)
        return report


class Intimidation(FightStakes, stored="Intimidation"):
    whom: str
    confident: bool  # unhurt, and more in number
    cowed: list[str] = []  # who gives up if it works; a player decides for their own character

    def carried(self, contest: Contest) -> bool:
        ours, theirs = (side.reading.outcome for side in contest.sides)
        won = ours is Outcome.CRITICAL_SUCCESS and theirs.failed if self.confident else super().carried(contest)
        return won or theirs is Outcome.FUMBLE

    def apply(self, scene: ClockworkScene, pair: Pair, contest: Contest, report: Report) -> None:
        won, routed = self.carried(contest), contest.sides[1].reading.outcome is Outcome.FUMBLE
        if self.confident:
            report.lines.append("Unhurt and more in number, they yield only to a critical against a failure.")
        report.outcome = Outcome.SUCCESS if won else Outcome.FAILURE
        report.title, report.who = titled(INTIMIDATE, report.outcome), pair[0].name
        fight, combat = fight_state(scene), combat_of(scene)
        for npc in filter(None, map(scene.present, self.cowed if won else ())):
            yields = not routed and Departure.YIELDED in combat.ways_out(fight, npc)
            fight.fighter(npc.id).cowed = Departure.YIELDED if yields else Departure.FLED
        fate = "is routed" if routed else "yields or flees" if won else "stands firm"
        report.lines.append(bold(f"{self.whom} {fate}."))


class DismissGhost(TurnAction, Attack, stored="DismissGhost"):
    """Chapter 12. It takes the whole round."""

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return f"Dismiss {scene.get(self.target).name}"

    def takes_move(self, scene: ClockworkScene, fight: FightState) -> bool:
        return True

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        if not counts_as((ghost := scene.get(self.target)).sheet, "a ghost") or out(ghost.sheet):
            return Refusal(f"{ghost.name} is not a ghost that can be dismissed.")
        if not family(person.sheet.faction).startswith(_RELIGIONS):
            return Refusal(f"Only one of a religious Faction can dismiss a ghost, and {person.name} is not.")
        return effect_bar(person, "speak")

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        fighter, ghost, skill = fight.fighter(person.id), scene.get(self.target), "Righteousness"
        fighter.stir()
        fighter.spent.moved = True
        faith = percentile_test(
            skill, [Term(skill, person.sheet.righteousness), *hindrances(scene, person.sheet, skill)]
        )
        report = Report("", who=person.name, character=person.id)
        Dismissal().begin(scene, (person, ghost), (faith, skill_test(scene, ghost, "Persistence")), report)
        return report


class Dismissal(FightStakes, stored="GhostDismissal"):
    def apply(self, scene: ClockworkScene, pair: Pair, contest: Contest, report: Report) -> None:
        (person, ghost), fight, won = pair, fight_state(scene), self.carried(contest)
        ours, theirs = (_LEVELS[side.reading.outcome] for side in contest.sides)
        report.outcome = Outcome.SUCCESS if won else Outcome.FAILURE
        report.title, report.who = titled(DISMISS, report.outcome), person.name
        if won and ours - theirs >= 2:
            ghost.sheet.dead = True
            report.lines.append(bold(f"{ghost.name} is gone for ever."))
        elif won:
            days = sum(scene.dice.roll(3, 6))
            impose(ghost.sheet, Condition(name=DISMISSED, seconds=days * DAY))
            fight.fighter(ghost.id).cowed = Departure.LEFT if fight.round else None
            report.lines.append(
                f"{bold(ghost.name)} is gone for {private(ghost, counted(days, 'day'), 'a time')} (3d6 days)."
            )
        elif theirs - ours >= 2:
            points, rounds = sum(scene.dice.roll(2, 6)), sum(scene.dice.roll(3, 6))
            span = bold(counted(rounds, "round"))
            person.sheet.righteousness = max(0, person.sheet.righteousness - points)
            impose(person.sheet, Enchantment(name="Terrified", magnitude=1, seconds=rounds * ROUND, cannot=["attack"]))
            report.lines.append(f"{person.name} loses {bold(points)} Righteousness, and cannot attack for {span}.")
        else:
            report.lines.append(f"{ghost.name} remains.")
