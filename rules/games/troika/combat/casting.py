"""Cast a Spell: pay its Stamina, and roll under or versus. Outside a fight it is played in a scuffle."""

from collections.abc import Iterator
from typing import Self

from rules.contract.check import Term, pass_rate
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report
from rules.core.text import bold, code, listed
from rules.engine.fights.actions import FightAction
from rules.engine.fights.ground import gap
from rules.engine.fights.sides import friends_of
from rules.engine.fights.tactics import targets
from rules.engine.kit.changes import part_with
from rules.engine.testing.telling import RolledTest, titled
from rules.engine.visibility import private
from rules.games.troika.character.equipment import Gear, Weapon
from rules.games.troika.character.sheet import Wanderer
from rules.games.troika.character.wielding import best_of, in_hand, on_guard, shielded, skill_for
from rules.games.troika.combat.attack import EVASIVE
from rules.games.troika.combat.blows import Blow, drop_chances, owed_bar, strike_home
from rules.games.troika.combat.enchantment import enchant
from rules.games.troika.combat.sides import Striker
from rules.games.troika.combat.state import FightState
from rules.games.troika.magic.price import casting_bar, oops, pay_stamina
from rules.games.troika.magic.spells import Spell, spell_in, spells, spells_of
from rules.games.troika.testing import SKILL, spell_penalties, spell_terms, spell_test, tell_spell
from rules.games.zine.ground import close_in, reaches, too_far
from rules.games.zine.marks import mark
from rules.games.zine.sheet import dead_bar, helpless_bar

NOT_KNOWN = "Not a spell on the sheet"


def _core(sheet: Wanderer) -> Gear | None:
    return next((item for item in sheet.kit if item.core), None)


class CastSpell(FightAction, stored="TroikaCast"):
    skill: str  # the spell, as the sheet names it
    targets: tuple[str, ...] = ()
    modifier: int = 0
    undone: str = ""  # the spell that Undo is cast against
    core: bool = False  # a plasmic core pays for it

    @property
    def spell(self) -> Spell:
        return spell_in(self.skill) or Spell(name=self.skill)

    @property
    def on_turn(self) -> bool:  # type: ignore[override]
        return not self.spell.reaction

    @property
    def cost(self) -> int | None:
        spell = self.spell
        if self.undone:
            return 2 * (spells()[self.undone].cost or 0) or None
        return spell.cost and spell.cost * (max(1, len(self.targets)) if spell.per_target else 1)

    def bare(self) -> Self:
        return self.model_copy(update={"modifier": 0, "core": False})

    def involved(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.actor, *self.targets)))

    def label(self, scene: Scene[Wanderer], fight: FightState) -> str:
        caster, spell, others = scene.get(self.actor), self.spell, self.involved()[1:]
        whom = f" on {len(others)} foes" if others[1:] else f" on {scene.get(others[0]).name}" if others else ""
        facts = [f"{self.cost} Stamina"] if self.cost and not caster.npc else []
        if not (spell.versus or caster.npc):
            facts.append(f"{pass_rate(spell_test(self.skill, spell_terms(caster.sheet, self.skill)).check):.0%}")
        return f"Cast {spell.name}{whom}" + (f" ({', '.join(facts)})" if facts else "")

    def bar(self, scene: Scene[Wanderer], fight: FightState) -> Refusal | None:
        caster, spell = scene.get(self.actor), self.spell
        if refusal := helpless_bar(caster) or casting_bar(caster, 0 if self.core else self.cost or 0):
            return refusal
        if self.core and not _core(caster.sheet):
            return Refusal(f"{caster.name} has no plasmic core. Take one with {code('/gear add plasmic core')}.")
        for target in map(scene.get, self.targets):
            if spell.on != "nobody" and (refusal := dead_bar(target)):
                return refusal
            if spell.range is not None and not reaches(scene, fight, caster, target.id, spell.range):
                return too_far(scene, fight, caster, target, spell.name)
        return owed_bar(scene, fight, self.involved())

    def overrides(self, scene: Scene[Wanderer], fight: FightState) -> list[str]:
        caster = scene.get(self.actor)
        notes = [] if self.skill in caster.sheet.skills else [private(caster, NOT_KNOWN)]
        return super().overrides(scene, fight) + notes

    def perform(self, scene: Scene[Wanderer], fight: FightState) -> Report:
        caster, spell = scene.get(self.actor), self.spell
        named = [scene.get(key) for key in self.targets] or ([caster] if spell.on in ("self", "anyone") else [])
        other = next((one for one in named if one is not caster), None)
        closing = close_in(scene, fight, caster, other.id) if other and spell.range == 0 else []
        if other and spell.versus and not other.sheet.helpless:
            report = self._versus(scene, caster, other)
        else:
            test = spell_test(self.skill, [*spell_terms(caster.sheet, self.skill), *self._extra()])
            roll = RolledTest(caster, test, test.check.roll(scene.dice))
            report = Report("", outcome=roll.outcome) if scene.quiet else roll.report(subject=spell.name)
            report.lines += tell_spell(spell, test, roll.faces)
        report.lines[:0], report.exchange = closing, True
        self._pay(caster, report)
        if report.outcome is Outcome.FUMBLE:
            report.sections.append(oops(scene, caster))
            caster.sheet.dead |= self.core
            report.lines += [bold(f"The core is an overdose: {caster.name} is dead.")] if self.core else []
        elif report.outcome and report.outcome.passed:
            report.lines += mark(caster, self.skill)
            for target in named:
                self._work(scene, fight, caster, target, report)
        worked = bool(report.outcome and report.outcome.passed)
        at = f" on {listed((one.name for one in named), 'and')}" if other else ""
        report.brief = f"{'casts' if worked else 'fails to cast'} {spell.name}{at}"
        return report

    def _extra(self) -> list[Term]:
        return [Term("Modifier", self.modifier)] if self.modifier else []

    def _pay(self, caster: Character[Wanderer], report: Report) -> None:
        if self.core and (core := _core(caster.sheet)):
            part_with(caster, core, 1)
            report.lines.append("A plasmic core pays for it.")
        else:
            pay_stamina(caster, self.cost, report)

    def _versus(self, scene: Scene[Wanderer], caster: Character[Wanderer], target: Character[Wanderer]) -> Report:
        """As in an exchange of blows, a double 6 wins and a double 1 fumbles. Our ruling: nobody strikes back."""
        spell, theirs = self.spell, target.sheet
        guard = on_guard(theirs)
        if self.undone:
            defence = next((skill for skill, one in spells_of(theirs).items() if one.name == self.undone), SKILL)
        else:
            defence = skill_for(theirs, guard) if spell.armed else best_of(theirs, EVASIVE if spell.range == 0 else [])
        extra = *spell_penalties(caster.sheet), *self._extra()
        first = Striker(caster, target, guard, self.skill, *extra, opposed=True)
        second = Striker(target, caster, guard, defence, opposed=True)
        first.roll(scene.dice)
        second.roll(scene.dice)
        lines = [first.line("casting"), second.line("resisting")]
        if first.standing > second.standing:
            outcome = Outcome.CRITICAL_SUCCESS if first.mighty and spell.armed else Outcome.SUCCESS
            lines.append(f"{spell.does}.")
        else:
            outcome = Outcome.FUMBLE if first.fumbles else Outcome.FAILURE
        return Report(titled(spell.name, outcome), lines, outcome=outcome)

    def _work(
        self,
        scene: Scene[Wanderer],
        fight: FightState,
        caster: Character[Wanderer],
        target: Character[Wanderer],
        report: Report,
    ) -> None:
        spell = self.spell
        if not (spell.row or spell.armed):
            enchant(scene, fight, spell, caster, target, report)
            return
        fight.targets[caster.id] = target.id
        if target.id == self.targets[0]:
            drop_chances(scene, fight, caster.id, target.id)
        row = Weapon(row=list(spell.row), ranged=True, pierces=spell.pierces) if spell.row else None
        shield = not spell.ignores_armour and shielded(target.sheet, on_guard(target.sheet))
        blow = Blow(
            striker=caster.id,
            target=target.id,
            name=spell.name,
            weapon=row or in_hand(caster.sheet, melee=True).weapon,
            skill=self.skill,
            terms=(Term("Shield", -1),) if shield else (),
            mighty=report.outcome is Outcome.CRITICAL_SUCCESS,
            ignores_armour=spell.ignores_armour,
        )
        strike_home(scene, fight, blow, report, at_once=True)


def castings(scene: Scene[Wanderer], fight: FightState, caster: Character[Wanderer]) -> Iterator[CastSpell]:
    """Undo is only typed, since it must name the spell that it is against."""
    if not (known := spells_of(caster.sheet)):
        return
    foes, friends = targets(scene, fight, caster), friends_of(scene, fight, caster)
    for skill, spell in known.items():
        aims: list[tuple[str, ...]] = [()]
        if spell.on == "anyone":
            aims += [(friend.id,) for friend in friends]
        elif spell.on == "foe":
            aims = [] if spell.undoes else [(foe.id,) for foe in foes]
        elif spell.on == "foes":
            near = [foe.id for foe in foes if not spell.range or gap(scene, fight, caster.id, foe.id) <= spell.range]
            aims = [tuple(near[: spell.most])] if near else []
        yield from (CastSpell(actor=caster.id, skill=skill, targets=aim) for aim in aims)
