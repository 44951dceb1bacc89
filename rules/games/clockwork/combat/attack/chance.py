"""The sum for one attack, and the blow that it would be."""

from dataclasses import dataclass, field
from itertools import compress
from typing import NamedTuple

from rules.contract.check import Faces, SkillTest, Term, sum_of
from rules.core.conditions import has
from rules.core.report import Outcome
from rules.core.text import bold
from rules.games.clockwork.arms.enchanted import enchanted, hamper_terms, hit_terms, piercing
from rules.games.clockwork.arms.holds import GRAPPLING
from rules.games.clockwork.arms.state import Blow, Fighter, FightState, Intent
from rules.games.clockwork.arms.weapons import Arm, Use
from rules.games.clockwork.character.conditions import PRONE
from rules.games.clockwork.character.effects import counts_as
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.attack.plan import (
    CHARGE,
    CROWD,
    DISARM,
    GRAPPLE,
    GREAT,
    MOUNTED,
    RIGHTEOUS,
    UPHILL,
    AttackPlan,
)
from rules.games.clockwork.combat.attack.situations import (
    DARK,
    DUSK,
    FOG,
    HELPLESS,
    HIGHER,
    LARGE,
    LOWER,
    MOVING,
    MOVING_FAST,
    PARTIAL_COVER,
    PRONE_TARGET,
    UNAWARE,
    attack_terms,
    cover,
    defence_terms,
    in_darkness,
)
from rules.games.clockwork.combat.body import handling, helpless, partner, saddle_cap
from rules.games.clockwork.combat.damage import modifier_for
from rules.games.clockwork.combat.recalling import recalled
from rules.games.clockwork.testing import Percentile, hindrances, percentile_test, rated
from rules.games.clockwork.testing.rating import long_range
from rules.games.clockwork.wounds.damage import BLOW, GUNSHOT

HORSE_MODIFIER = "+2d6"


class CannotMiss(Percentile, stored="CannotMiss"):
    """Against the helpless. The die is rolled only for where the blow falls."""

    def outcome(self, roll: int) -> Outcome:
        return Outcome.CRITICAL_SUCCESS

    def show(self, faces: Faces) -> str:
        return f"Rolled {bold(f'{faces[0][0]:02}')} (the helpless cannot be missed)"


@dataclass(slots=True)
class Swing:
    """One attack roll, ready to be made or made again."""

    test: SkillTest
    blow: Blow
    crowd: int | None = None  # firing into one: the chance without its cover


def stated_terms(person: ClockworkCharacter, modifier: int, *, righteous: bool = False) -> list[Term]:
    terms = [Term(RIGHTEOUS, person.sheet.righteousness // 10)] if righteous else []
    return [*terms, Term("Modifier", modifier)] if modifier else terms


class Stroke(NamedTuple):
    """What sets one roll of an attack apart from its others."""

    arm: Arm
    term: Term | None = None
    aim: int = 0  # the bonus
    share: int | None = None  # of a split skill


@dataclass(slots=True)
class Assault:
    """Who attacks whom, and how."""

    scene: ClockworkScene
    fight: FightState
    attacker: ClockworkCharacter
    target: ClockworkCharacter
    plan: AttackPlan
    fighter: Fighter = field(init=False)
    mounted: bool = field(init=False)

    def __post_init__(self) -> None:
        self.fighter = self.fight.fighter(self.attacker.id)
        self.mounted = self.fighter.mounted or MOUNTED in self.plan.words

    def test(self, stroke: Stroke) -> SkillTest:
        return self._test(stroke, enchanted(self.attacker.sheet, stroke.arm), self._words(stroke.arm))

    def swing(self, stroke: Stroke) -> Swing:
        """A Trident Dagger hinders one attack, so this also lets the weapon go."""
        target = self.fight.fighter(self.target.id)
        rest = "swing", stroke, self.plan, target.covered, target.mounted, target.rider
        swing = recalled(self.scene, self.fight, self.attacker, self.target, rest, lambda: self._swing(stroke))
        blow = swing.blow.copy()
        blow.serial = self.fight.next_serial(self.scene.moment)
        blow.attacker, blow.defender = self.attacker.id, target.id
        if self.fighter.peek(stroke.arm.name).caught:
            self.fighter.piece(stroke.arm.name).caught = False
        return Swing(swing.test, blow, swing.crowd)

    def _swing(self, stroke: Stroke) -> Swing:
        """Its blow is nobody's yet, so that it serves for all who are alike."""
        arm, words = enchanted(self.attacker.sheet, stroke.arm), self._words(stroke.arm)
        test = self._test(stroke, arm, words)
        return Swing(
            test, self._blow(arm, words), sum_of(test.terms) - cover(words) if CROWD in self.plan.words else None
        )

    def _test(self, stroke: Stroke, arm: Arm, words: set[str]) -> SkillTest:
        sheet, skill, close = self.attacker.sheet, arm.weapon.skill, arm.use is Use.CLOSE
        terms = [*self._skill(arm, stroke.share), *handling(sheet, arm), *self._manner(stroke)]
        terms += stated_terms(self.attacker, self.plan.modifier, righteous=RIGHTEOUS in self.plan.words)
        if sheet.conditions:
            terms += hit_terms(sheet, arm, stroke.aim)
        if words:
            terms += attack_terms(words - DARK if in_darkness(sheet, skill) else words, close=close)
        test = percentile_test(skill, terms + self._footing(close=close) + hindrances(self.scene, sheet, skill))
        if close and HELPLESS in words:
            test.check, test.result = CannotMiss(chance=100), "an automatic critical"
        return test

    def _words(self, arm: Arm) -> set[str]:
        """What was typed, and what the bot can see for itself."""
        covered = self.fight.fighter(self.target.id).covered
        seen = {
            MOVING: covered >= 10,
            MOVING_FAST: covered >= 30,
            HELPLESS: helpless(self.scene, self.fight, self.target),
            PRONE_TARGET: has(self.target.sheet, PRONE),
            DUSK: has(self.attacker.sheet, DUSK),
            LARGE: self.target.sheet.score("SIZ") > 20,
            PARTIAL_COVER: CROWD in self.plan.words,
            FOG: arm.use is not Use.CLOSE
            and any(counts_as(one.sheet, "in fog") for one in (self.attacker, self.target)),
        }
        words = {*self.plan.words, *compress(seen, seen.values())}
        return words - {HIGHER} if self._rides_down(arm) else words  # the saddle is that higher ground

    def _rides_down(self, arm: Arm) -> bool:
        if not self.mounted:
            return False
        target = self.fight.fighter(self.target.id)
        return arm.use is Use.CLOSE and not (target.mounted or target.rider)

    def _long(self, arm: Arm) -> bool:
        return arm.use is not Use.CLOSE and (self.plan.long or 0 < arm.weapon.range < (self.plan.metres or 0))

    def _skill(self, arm: Arm, share: int | None) -> list[Term]:
        terms = rated(self.attacker, arm.weapon.skill)
        rating = terms[0].value or 0
        if self.mounted:
            terms += (cap := saddle_cap(self.attacker.sheet, self.fighter, rating))
            rating += sum_of(cap)
        if share is not None and share < rating:
            terms.append(Term(f"Split to {share}", share - rating))
            rating = share
        return [*terms, long_range(rating)] if self._long(arm) else terms

    def _manner(self, stroke: Stroke) -> list[Term]:
        plan, arm = self.plan, stroke.arm
        terms = [Term("Aim", stroke.aim)] if stroke.aim else []
        if GREAT in plan.words:
            terms.append(Term(GREAT, 20))
        if DISARM in plan.words:
            terms.append(Term(DISARM, -20))
        if plan.location:
            terms.append(Term(f"Targeted ({plan.location})", -20))
        if arm.use is Use.THROWN and not arm.has("thrown") and (awkward := round(10 * arm.bulk)):
            terms.append(Term("Not made for throwing", -awkward))
        if self._rides_down(arm):
            terms.append(Term(MOUNTED, 20))
        if self.fighter.peek(arm.name).caught:
            terms.append(Term("Blade caught", -20))
        return [*terms, stroke.term] if stroke.term else terms

    def _footing(self, *, close: bool) -> list[Term]:
        terms = [Term(PRONE, -20 if close else -40)] if has(self.attacker.sheet, PRONE) else []
        return terms if partner(self.scene, self.fight, self.attacker) in (None, self.target) else [*terms, GRAPPLING]

    def _blow(self, arm: Arm, words: set[str]) -> Blow:
        plan, sheet = self.plan, self.attacker.sheet
        hampers = self._heights(arm, words) + hamper_terms(sheet, arm)
        mount = self.scene.present(self.fighter.mount) if self.fighter.mounted else None
        behind_it = modifier_for(mount.sheet, arm) if mount else HORSE_MODIFIER
        lances = self.mounted and CHARGE in plan.words and arm.has("set")
        return Blow(
            serial=0,
            attacker="",
            defender="",
            arm=arm,
            kind=GUNSHOT if arm.gun and not self._long(arm) else BLOW,
            modifier=behind_it if lances else modifier_for(sheet, arm),
            charge=CHARGE in plan.words and UPHILL not in plan.words,
            great=GREAT in plan.words,
            intent=Intent.DISARM if DISARM in plan.words else Intent.GRAPPLE if GRAPPLE in plan.words else Intent.WOUND,
            location=plan.location,
            hampers=defence_terms(words - DARK) + hampers if words else hampers,
            darkness=next(iter(defence_terms(words & DARK)), None) if words else None,
            pierces=piercing(sheet, arm),
            unaware=UNAWARE in words or HELPLESS in words,
        )

    def _heights(self, arm: Arm, words: set[str]) -> list[Term]:
        if self._rides_down(arm):
            return [Term("Mounted foe", -20)]
        above = arm.use is Use.CLOSE and self.fight.fighter(self.target.id).mounted and not self.mounted
        return [Term(MOUNTED, 20)] if above and words.isdisjoint((HIGHER, LOWER)) else []
