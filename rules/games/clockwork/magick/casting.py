"""Casting as an action: in a fight it is the Combat Action, and a Hero Point can roll it again."""

from collections.abc import Iterator
from typing import Self

from rules.contract.check import SkillTest
from rules.core.refusal import Refusal
from rules.core.report import Offer, Outcome, Report
from rules.core.text import bold, counted, listed
from rules.engine.fights.actions import FightAction
from rules.engine.fights.answers import waiting_in
from rules.engine.fights.sides import are_foes
from rules.engine.fights.turns import fight_here, fight_with
from rules.engine.testing.rerolls import Rerollable, Rolls, attempt
from rules.engine.visibility import private
from rules.games.clockwork.arms.state import Chant, FightState
from rules.games.clockwork.character.running_spells import gifted, spend_triggers
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.body import ACTED, OVERRULE, action_bar, fighting, helpless, require_able, use_action
from rules.games.clockwork.combat.concentration import Concentrate, chant_on, rounds_left
from rules.games.clockwork.combat.rounds import rank
from rules.games.clockwork.lists.spells import Spell
from rules.games.clockwork.magick.effects.fumbles import bystanders
from rules.games.clockwork.magick.effects.resisting import (
    PERSISTENCE,
    WaitingSpell,
    answers_group,
    why_no_reaction_left,
)
from rules.games.clockwork.magick.ingredients import lacking
from rules.games.clockwork.magick.manner import AT_ONCE, DISTRACTED, ILL, Manner
from rules.games.clockwork.magick.planning import (
    Casting,
    casting_bar,
    casting_rounds,
    casting_test,
    is_harmful,
    least_magnitude,
    magnitude_of,
    plan,
    reach,
    targets_of,
)
from rules.games.clockwork.magick.ranges import by_touch, caught, odd_targets, range_bar, spell_range, walk_into_range
from rules.games.clockwork.magick.repertoire import castable, mag_of, repertoire, studied
from rules.games.clockwork.magick.rolling import settle_casting
from rules.games.clockwork.magick.telling import show_taken_back
from rules.games.clockwork.magick.working import Working
from rules.games.clockwork.testing import require_alive, skill_test

CASTING, CONCENTRATION, TOUCH = "casting", "concentration", "touch"


class SpellAction(FightAction):
    def enter(self, scene: ClockworkScene) -> FightState:
        """A spell draws nobody into a fight. For one who is in none, nothing is counted."""
        found = fighting(scene, scene.get(self.actor))
        return found[0] if found else FightState()


class CastSpell(SpellAction, stored="CastSpell"):
    spell: str  # of the caster's repertoire
    named: tuple[str, ...] = ()  # with none, a spell that helps falls on the caster
    manner: Manner = Manner()

    def _parts(self, scene: ClockworkScene) -> tuple[ClockworkCharacter, Spell, list[ClockworkCharacter]]:
        if not (spell := castable(caster := scene.get(self.actor), self.spell)):
            raise Refusal(f"{caster.name} no longer knows {self.spell}.")
        return caster, spell, list(map(scene.get, self.named))

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        caster, spell, named = self._parts(scene)
        test = casting_test(scene, caster, spell, self.manner, targets_of(caster, spell, self.manner, named))
        on = f" on {listed((one.name for one in named), 'and')}" if named else ""
        magnitude = magnitude_of(spell, self.manner)
        size, whole = f" {magnitude}" if magnitude > least_magnitude(spell) else "", self._rounds(spell)
        left = rounds_left(fight.fighter(self.actor), spell.label, magnitude, whole)
        facts = [*([counted(left, "round")] if left > 1 else []), test.result]
        shown = private(caster, f" ({', '.join(facts)})")
        if len(named) > 2:
            on = f" on {len(named)} of them"
        ill = ", for ill" if ILL in self.manner.words else ""
        return f"{'Go on: ' if left < whole else ''}{spell.label}{size}{on}{ill}{shown}"

    def _rounds(self, spell: Spell) -> int:
        return 1 if AT_ONCE in self.manner.words else casting_rounds(spell, magnitude_of(spell, self.manner))

    def _range(self, caster: ClockworkCharacter, spell: Spell) -> int | None:
        return spell_range(caster, spell, magnitude_of(spell, self.manner), mag_of(caster.sheet))

    def bare(self) -> Self:
        others = tuple(key for key in self.named if key != self.actor)
        return self.model_copy(
            update={"named": others[:1], "manner": Manner(words=(ILL,) if ILL in self.manner.words else ())}
        )

    def bar(self, scene: ClockworkScene, fight: FightState) -> Refusal | None:
        if not castable(caster := scene.get(self.actor), self.spell):
            return Refusal(f"{caster.name} no longer knows {self.spell}.")
        caster, spell, named = self._parts(scene)
        if (refusal := casting_bar(caster, spell, self.manner, named)) or not fight.round:
            return refusal
        if not spell.reaction:
            targets = targets_of(caster, spell, self.manner, named)
            refusal = action_bar(caster, fight.fighter(self.actor))
            return refusal or range_bar(scene, fight, caster, targets, self._range(caster, spell))
        why = why_no_reaction_left(scene, caster)
        return Refusal(f"That spell is a Reaction, and {caster.name} has none: {why}. {OVERRULE}") if why else None

    def overrides(self, scene: ClockworkScene, fight: FightState) -> list[str]:
        spell = castable(scene.get(self.actor), self.spell)
        if not (fight.round and spell) or spell.reaction:
            return []
        caster, notes = scene.get(self.actor), [ACTED] if fight.fighter(self.actor).spent.action else []
        notes += super().overrides(scene, fight)
        notes += ["Not among their spells"] if caster.npc and self.spell not in studied(caster.sheet, npc=True) else []
        notes += [f"No {lack.lower()} in store"] if (lack := lacking(caster, spell.name)) else []
        notes += ["Cast without its rounds"] if AT_ONCE in self.manner.words else []
        if spell.gathers or not reach(spell, magnitude_of(spell, self.manner)):
            return notes
        named = scene.those_present(self.named)
        return notes + odd_targets(fight, caster, spell, named, harm=is_harmful(spell, self.manner))

    def perform(self, scene: ClockworkScene, fight: FightState) -> Report:
        caster, spell, named = self._parts(scene)
        casting = plan(scene, caster, spell, self.manner, named)
        report, targets = Report(""), list(map(scene.get, casting.targets))
        if fight.round:
            (fighter := fight.fighter(self.actor)).stir()
            if spell.reaction:
                fighter.spent.reactions += 1
            else:  # a caster is ordered by INT
                use_action(caster, fighter)
                fighter.rank, fight.joined_battle = rank(caster.sheet, "INT"), True
                report.lines += walk_into_range(fight, caster, targets, self._range(caster, spell))
                magnitude = casting.working.magnitude
                chant = Chant(name=spell.label, magnitude=magnitude, action=self, left=self._rounds(spell))
                if chant_on(scene, fighter, chant, report):
                    return report
            unwilling = any(are_foes(fight, caster, one) and not helpless(scene, fight, one) for one in targets)
            if unwilling and by_touch(spell) and casting.working.resistible:
                casting = casting.model_copy(update={"touch": skill_test(scene, caster, "Unarmed Combat")})
        concentration = skill_test(scene, caster, PERSISTENCE) if DISTRACTED in self.manner.words else None
        rolled = attempt(scene, RollCasting(actor=self.actor, casting=casting, concentration=concentration), Report(""))
        rolled.lines[:0] = report.lines
        return rolled


class RollCasting(Rerollable, stored="RollCasting"):
    actor: str
    casting: Casting
    concentration: SkillTest | None = None  # a distracted caster's Persistence

    def roll(self, scene: ClockworkScene, rolls: Rolls, report: Report) -> Report:
        caster = scene.get(self.actor)
        for key in (self.actor, *self.casting.targets) if rolls.again else ():
            require_alive(scene.get(key))
        if not self.concentration:
            return self._cast(scene, rolls, caster)
        require_able(caster)
        roll = rolls.test(caster, self.concentration, CONCENTRATION)
        spend_triggers(caster.sheet, roll.test)
        if roll.outcome.passed:
            report = self._cast(scene, rolls, caster)
            report.lines.insert(0, f"Persistence holds off the distraction: {roll.dice}")
        else:
            report = roll.report()
            report.lines.append(f"{bold(self.casting.working.spell.label)} is ruined before it costs anything.")
            rolls.offer_reroll(roll, "")
        return report

    def _cast(self, scene: ClockworkScene, rolls: Rolls, caster: ClockworkCharacter) -> Report:
        roll, targets = rolls.test(caster, self.casting.test, CASTING), list(map(scene.get, self.casting.targets))
        spend_triggers(caster.sheet, roll.test)
        if rerollable := roll.outcome.failed and not self.casting.working.spell.flawed:
            if may_go_astray := roll.outcome is Outcome.FUMBLE and bool(targets):
                fight_with(scene)  # for its queue, from which a reroll withdraws a spell that was let loose
            near = bystanders(scene, caster) if roll.outcome is Outcome.FUMBLE else []
            rolls.watch(caster, *targets, *near, fight=may_go_astray)
        touch = rolls.test(caster, self.casting.touch, TOUCH) if self.casting.touch and roll.outcome.passed else None
        if touch and touch.outcome.failed:
            rolls.watch(caster)
            rolls.offer_reroll(touch, "to hit" if self.casting.working.spell.thrown else "to touch")
        report = settle_casting(scene, caster, self.casting, roll, touch)
        if report.outcome and report.outcome.passed:
            _concentrate(scene, caster, self.casting.working, targets)
        show_taken_back(scene, caster, rolls, report)
        if rerollable:
            rolls.offer_reroll(roll, "", group=answers_group(report))
        elif answers_group(report):
            counters = (counter for target in targets for counter in counter_spells(scene, target))
            report.offers += [Offer("Ready Fling Back first", counter) for counter in counters]
        return report


def _concentrate(
    scene: ClockworkScene, caster: ClockworkCharacter, working: Working, targets: list[ClockworkCharacter]
) -> None:
    spell = working.spell
    if "Concentration" in spell.traits and (found := fighting(scene, caster)):
        found[1].chant = Chant(
            name=spell.label,
            magnitude=working.magnitude,
            action=Concentrate(actor=caster.id),
            bearers=[one.id for one in caught(scene, working, targets, from_caster=True)],
            ailments=[effect.afflicts[0] for effect in spell.does if effect.afflicts],
        )


def counter_spells(scene: ClockworkScene, person: ClockworkCharacter) -> Iterator[CastSpell]:
    """A witch can ready Fling Back before she resists, at the Magnitude of the last spell that it could turn."""
    waiting = [one.working for one in waiting_in(scene, fight_here(scene), WaitingSpell, person)]
    magnitude = next((one.magnitude for one in reversed(waiting) if one.spell.rebounds), None)
    if magnitude is None or gifted(person.sheet, "rebounds") or why_no_reaction_left(scene, person):
        return
    manner = Manner(magnitude=magnitude)
    for name, spell in repertoire(person).items():
        if spell.reaction and not casting_bar(person, spell, manner, []):
            yield CastSpell(actor=person.id, spell=name, manner=manner)
