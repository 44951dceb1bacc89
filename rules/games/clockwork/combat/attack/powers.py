"""Chapter 12: the gaze, breath and howl of creatures. None takes a roll to hit."""

from enum import StrEnum
from typing import ClassVar, Self

from rules.contract.check import Term, Verdict
from rules.core.conditions import has, impose
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.sheet import Condition
from rules.core.text import bold, code, listed
from rules.core.time import MINUTE, WEEK
from rules.engine.fights.actions import Attack
from rules.engine.fights.ground import around, gap
from rules.engine.fights.sides import are_foes, foes_of
from rules.engine.testing.contest import Contest
from rules.games.clockwork.arms.state import Blow, FightState
from rules.games.clockwork.arms.weapons import Arm, Use
from rules.games.clockwork.character.conditions import HAND_TO_HAND, SHOOTING
from rules.games.clockwork.character.effects import counts_as
from rules.games.clockwork.character.enchantments import Enchantment
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.actions.turn import TurnAction
from rules.games.clockwork.combat.attack.attacking import attack_bar
from rules.games.clockwork.combat.attack.chance import stated_terms
from rules.games.clockwork.combat.attack.plan import REACH
from rules.games.clockwork.combat.body import fight_state, out
from rules.games.clockwork.combat.contests import FightStakes, Pair
from rules.games.clockwork.combat.defence.answering import deliver
from rules.games.clockwork.combat.defence.venom import envenom
from rules.games.clockwork.combat.telling import roll_aside
from rules.games.clockwork.lists.equipment import Weapon
from rules.games.clockwork.testing import skill_test
from rules.games.clockwork.wounds.damage import BLOW, cheat_death


class Power(StrEnum):
    GAZE = "Gaze"
    FLAME = "Flame"
    BREATH = "Breath"
    HOWL = "Howl"


SPENT_BREATH = -25
HOWLS_TO_HARDEN, HARDENED = 6, "Immune to howls"
_TRAITS = {Power.GAZE: "Deadly Gaze", Power.FLAME: "Breathes Flame", Power.BREATH: "Poison Breath", Power.HOWL: "Howls"}
_VERBS = {Power.GAZE: "stares", Power.FLAME: "breathes flame", Power.BREATH: "breathes poison", Power.HOWL: "howls"}
_FIRE = Arm(name="Flame", weapon=Weapon(skill="Flame", damage="4d6", traits=["natural", "flame"]), use=Use.CLOSE)
FEAR = Enchantment(
    name="For the Invocation of Fear",
    magnitude=2,
    seconds=5 * MINUTE,
    halves=[*HAND_TO_HAND, *SHOOTING],
    cannot=["cast harm"],
    note="combat skills halved, no harmful spells",
)


def powers_of(sheet: Adventurer) -> list[Power]:
    return [power for power, trait in _TRAITS.items() if trait in sheet.traits]


class UsePower(TurnAction, Attack, stored="UsePower"):
    """All the victims of one round are caught in one breath or howl. On the ground, they are all in its area."""

    in_grapple: ClassVar[bool] = True
    power: Power
    others: tuple[str, ...] = ()  # who else the table says that it reaches
    all_foes: bool = False
    modifier: int = 0
    unaware: bool = False

    def bare(self) -> Self:
        return self.model_copy(update={"modifier": 0, "unaware": False, "others": ()})

    def involved(self) -> tuple[str, ...]:
        return self.actor, self.target, *self.others

    def _area(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> list[ClockworkCharacter]:
        if not {self.actor, self.target} <= fight.places.keys():
            return foes_of(scene, fight, person) if self.all_foes else []
        if self.power is Power.BREATH:
            return around(scene, fight, self.target, REACH)
        near = around(scene, fight, self.actor, person.sheet.score("POW"))
        if self.power is Power.HOWL:
            return [one for one in near if Power.HOWL not in powers_of(one.sheet) and not out(one.sheet)]
        here = fight.places[self.actor]
        way = fight.places[self.target] - here
        ahead = {one.id: (fight.places[one.id] - here) * way for one in near}
        return [one for one in near if ahead[one.id] > 0 or (not ahead[one.id] and are_foes(fight, person, one))]

    def victims(self, scene: ClockworkScene, fight: FightState) -> list[ClockworkCharacter]:
        """The target first."""
        person, target = scene.get(self.actor), scene.get(self.target)
        if self.power is Power.GAZE:
            return [target]
        passed = (self.actor, self.target, *(fight.fighter(self.actor).spent.victims if fight.round else ()))
        others = dict.fromkeys((*map(scene.get, self.others), *self._area(scene, fight, person)))
        return [target, *(one for one in others if one.id not in passed and not one.sheet.dead)]

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        target, *others = self.victims(scene, fight)
        return f"Attack {target.name}{f' and {len(others)} more' if others else ''} ({self.power})"

    def takes_action(self, fight: FightState) -> bool:
        return self.power is not Power.HOWL

    def repeats(self, fight: FightState) -> bool:
        victims = fight.fighter(self.actor).spent.victims
        if victims and self.power is not Power.GAZE:
            return self.target in victims or bool(fight.places)
        return super().repeats(fight)

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        apart, name = gap(scene, fight, self.actor, self.target), scene.get(self.target).name
        if self.power is not Power.GAZE and apart > (
            REACH if self.power is Power.BREATH else person.sheet.score("POW")
        ):
            return Refusal(f"{name} is {apart}m away, which is too far. Try {code(f'/act move toward {name}')}.")
        return next(filter(None, (attack_bar(scene, fight, person, one) for one in self.victims(scene, fight))), None)

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        victims = self.victims(scene, fight)
        names = listed([one.name for one in victims], "and")
        report = Report(self.power, [f"At {names}"], person.name, character=person.id)
        report.brief = f"{_VERBS[self.power]} at {names}"
        if self.power is not Power.GAZE:
            report.footer = "" if fight.places or len(victims) > 1 else "Attack again for each one that it reaches"
            fight.fighter(person.id).spent.victims += [one.id for one in victims]
        if self.power is Power.BREATH:
            for victim in victims:
                envenom(scene, victim, "Stoorworm Breath", report)
        elif self.power is Power.FLAME:
            self._flame(scene, fight, victims, report)
        else:
            self._unnerve(scene, fight, victims, report)
        return report

    def _unnerve(
        self, scene: ClockworkScene, fight: FightState, victims: list[ClockworkCharacter], report: Report
    ) -> None:
        person, serial = scene.get(self.actor), fight.next_serial(scene.moment)
        for victim in victims:
            if self.power is Power.HOWL and has(victim.sheet, HARDENED):
                report.lines.append(f"{victim.name} is hardened to it.")
                continue
            if counts_as(victim.sheet, "fearless" if self.power is Power.HOWL else "a ghost"):
                report.lines.append(f"{victim.name} is immune.")
                continue
            will = skill_test(scene, person, "Persistence", *stated_terms(person, self.modifier))
            stakes = Gazing(serial=serial) if self.power is Power.GAZE else Howling(serial=serial)
            stakes.begin(scene, (person, victim), (will, skill_test(scene, victim, "Resilience")), report)

    def _flame(
        self, scene: ClockworkScene, fight: FightState, victims: list[ClockworkCharacter], report: Report
    ) -> None:
        dragon, fighter = scene.get(self.actor), fight.fighter(self.actor)
        if fighter.flame_round != fight.round:
            earlier, fighter.flames = fighter.flames, fighter.flames + 1
            test = skill_test(scene, dragon, "Resilience", Term("Within the hour", SPENT_BREATH * earlier))
            if earlier and roll_aside(scene, dragon, test, report).outcome.failed:
                report.lines.append("No flame comes.")
                report.brief = "breathes, but no flame comes"
                return
            fighter.flame_round = fight.round
        for victim in victims:
            serial = fight.next_serial(scene.moment)
            blow = Blow(
                serial=serial, attacker=dragon.id, defender=victim.id, arm=_FIRE, kind=BLOW, unaware=self.unaware
            )
            deliver(scene, fight, blow, report, victim.name if len(victims) > 1 else "")


class Gazing(FightStakes, stored="Gazing"):
    def apply(self, scene: ClockworkScene, pair: Pair, contest: Contest, report: Report) -> None:
        victim = pair[1]
        victim.sheet.dead = self.carried(contest)
        report.lines.append(bold(f"{victim.name} is dead.") if victim.sheet.dead else f"{victim.name} lives.")
        report.offers += [cheat_death(scene, victim)] if victim.sheet.dead else []


class Howling(FightStakes, stored="Howling"):
    def carried(self, contest: Contest) -> bool:
        return contest.verdict is not Verdict.LOST

    def apply(self, scene: ClockworkScene, pair: Pair, contest: Contest, report: Report) -> None:
        victim, fight = pair[1], fight_state(scene)
        fighter = fight.fighter(victim.id)
        if self.carried(contest):
            fighter.howls_resisted = []
            impose(victim.sheet, FEAR.model_copy(deep=True))
            report.lines.append(f"{victim.name} is {bold('afraid')} for 5 minutes: {FEAR.note}.")
            return
        running = fighter.howls_resisted if fight.round - 1 <= max(fighter.howls_resisted, default=0) else []
        fighter.howls_resisted = sorted({*running, fight.round})
        if hardened := len(fighter.howls_resisted) >= HOWLS_TO_HARDEN:
            impose(victim.sheet, Condition(name=HARDENED, seconds=WEEK))
        report.lines.append(f"{victim.name} is unshaken{', and proof against howls for a week' if hardened else ''}.")
