"""`/cast`."""

import re
from typing import ClassVar, Self

from rules.check import SkillTest
from rules.clockwork.combat.body import OVERRULE, require_able, use_action
from rules.clockwork.combat.rounds import rank
from rules.clockwork.fatigue import fatigue_track
from rules.clockwork.magick.manner import DISTRACTED, Manner
from rules.clockwork.magick.planning import Casting, find_targets, plan
from rules.clockwork.magick.repertoire import WITCHCRAFT, WhichSpell, known_spells, leading_spell, mag_of, repertoire
from rules.clockwork.magick.resisting import PERSISTENCE, fighting, why_no_reaction_left
from rules.clockwork.magick.rolling import roll_casting
from rules.clockwork.magick.running import end_spell, spend_triggers
from rules.clockwork.magick.stones import is_alchemist, stones_track
from rules.clockwork.magick.working import Person, Table
from rules.clockwork.testing import skill_test
from rules.coins import REROLL
from rules.conditions import show_condition
from rules.moves.attacking import actor
from rules.moves.testing import describe
from rules.refusal import Refusal
from rules.report import Audience, Menu, Offer, Option, Report, Section, Track
from rules.request import Move
from rules.text import bold, clip, code, keyboard, one_line, quoted

MOST_LISTED, MOST_DISMISSALS = 25, 10


class Cast(Move):
    belongs_to: ClassVar[str] = "clockwork"
    spell: str = ""
    magnitude: int | None = None
    target: str = ""
    manner: str = ""
    character: str | None = None

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"spell": values[0]}) if values else self

    def play(self, scene: Table) -> Report:
        caster = actor(scene, self.character)
        if not self.spell.strip():
            return self._overview(scene, caster)
        casting, manner = self.read(scene, caster)
        notes = _take_the_time(scene, caster, casting)
        if DISTRACTED in manner.words:
            report = Concentrate(casting=casting, test=skill_test(scene, caster, PERSISTENCE)).roll(scene, caster)
        else:
            report = _cast(scene, caster, casting)
        report.footer = " · ".join(filter(None, (report.footer, *notes)))
        return report

    def read(self, scene: Table, caster: Person) -> tuple[Casting, Manner]:
        """Rolls nothing and changes nothing."""
        typed, manner = keyboard(one_line(self.spell)), Manner()
        try:
            spell, rest = leading_spell(caster, typed)
        except WhichSpell as question:
            ways = {name: self.model_copy(update={"spell": f"{name} {question.rest}"}) for name in question.names}
            question.offers = [Offer(clip(name, 80), cast, group="which") for name, cast in ways.items()]
            raise
        names = manner.read(_with_ids(scene, rest))
        if left := manner.read(self.manner):
            raise Refusal(f"I cannot read {quoted(left)} as a way of casting. Try {code('no words, -20')}.")
        manner.magnitudes |= {self.magnitude} if self.magnitude is not None else set()
        named = [*find_targets(scene, caster, names), *find_targets(scene, caster, one_line(self.target))]
        return plan(scene, caster, spell, manner, list(dict.fromkeys(named))), manner

    def _overview(self, scene: Table, caster: Person) -> Report:
        sheet, spells = caster.sheet, list(repertoire(caster).items())[:MOST_LISTED]
        report = Report("Magick", who=caster.name, audience=Audience.PRIVATE)
        report.tracks += [stones_track(sheet)] * is_alchemist(sheet)
        report.tracks += [Track("MAG", mag_of(sheet)), fatigue_track(sheet)] * sheet.knows(WITCHCRAFT)
        if spells:
            report.lines.append(f"Pick a spell, or type it all: {code('/cast heal 3 on Bob')}.")
            options = [
                Option(name, clip(f"{one.magnitude}{'+' * one.progressive}: {one.effect}", 100)) for name, one in spells
            ]
            report.footer = f"The menu holds the first {MOST_LISTED}" * (len(spells) == MOST_LISTED)
            report.offers.append(Offer("Cast a spell", self.model_copy(update={"character": caster.id}), Menu(options)))
        else:
            report.lines.append(f"{caster.name} knows no spells. They are learnt with {code('/improve')}.")
        everyone = (one for one in scene.cast if not one.retired)
        running = [(one, spell) for one in everyone for spell in one.sheet.enchantments if spell.caster == caster.id]
        if running := running[:MOST_DISMISSALS]:
            report.sections.append(
                Section("Running", [f"{one.name}: {show_condition(spell)}" for one, spell in running])
            )
        report.offers += [
            Offer(
                clip(f"Dismiss {spell.name}: {one.name}", 80), Dismiss(caster=caster.id, bearer=one.id, name=spell.name)
            )
            for one, spell in running
        ]
        return report


def _with_ids(scene: Table, text: str) -> str:
    """Silent Tom is a name, and no way of casting."""
    for one in sorted(scene.cast, key=lambda one: -len(one.name)):
        if " " in one.name and not one.retired and one.name.casefold() in text.casefold():
            text = re.sub(rf"(?i)(?<!\w){re.escape(one.name)}(?!\w)", one.id, text)
    return text


def _take_the_time(scene: Table, caster: Person, casting: Casting) -> list[str]:
    """In a fight a spell is the Combat Action, and is ordered by INT. Returns what should be noted."""
    if not (found := fighting(scene, caster)):
        return []
    fight, fighter = found
    fighter.stir()
    if casting.working.spell.reaction:
        if why := why_no_reaction_left(scene, caster):
            raise Refusal(f"That spell is a Reaction, and {caster.name} has none: {why}. {OVERRULE}")
        fighter.spent.reactions += 1
        return []
    notes = [note.rstrip(".") for note in use_action(caster, fighter)]
    fighter.rank, fight.joined_battle = rank(caster.sheet, casting=True), True
    return notes + ["Out of turn"] * (fight.up != caster.id)


def _cast(scene: Table, caster: Person, casting: Casting) -> Report:
    """A witch who can fling the spell back is offered that beside her resistance."""
    report, waiting = roll_casting(scene, caster, casting)
    working = casting.working
    for target in waiting if working.spell.rebounds else ():
        counter = next((spell for spell in known_spells(target.sheet, "witchcraft") if spell.reaction), None)
        if counter and working.magnitude <= mag_of(target.sheet) and not why_no_reaction_left(scene, target):
            cast = Cast(spell=counter.name, magnitude=working.magnitude, character=target.id)
            report.offers.append(Offer("Ready Fling Back first", cast))
    return report


class Concentrate(Move):
    """A distracted caster's Persistence. As a button, it is the reroll."""

    casting: Casting
    test: SkillTest

    def roll(self, scene: Table, caster: Person) -> Report:
        faces = self.test.check.roll(scene.dice)
        spend_triggers(caster.sheet, self.test)
        if self.test.check.read(faces).outcome.passed:
            report = _cast(scene, caster, self.casting)
            report.lines.insert(0, f"Persistence holds off the distraction: {self.test.check.show(faces)}")
            return report
        report = describe(caster, self.test, faces, Audience.TABLE)
        report.lines.append(f"{bold(self.casting.working.spell.label)} is ruined before it costs anything.")
        report.offers.append(scene.game.coins.offer(scene, caster, self, REROLL))
        return report

    def play(self, scene: Table) -> Report:
        caster = scene.own(self.casting.working.caster)
        require_able(caster)
        paid = scene.game.coins.pay(scene, caster)
        report = self.roll(scene, caster)
        report.lines[0] += " (a reroll)"
        report.tracks += [] if caster.npc else paid
        return report


class Dismiss(Move):
    caster: str
    bearer: str
    name: str

    def play(self, scene: Table) -> Report:
        caster, bearer = scene.own(self.caster), scene.find(self.bearer)
        if not any((spell.name, spell.caster) == (self.name, caster.id) for spell in bearer.sheet.enchantments):
            raise Refusal(f"{self.name} has ended already.")
        line = f"{bearer.name}: {end_spell(bearer.sheet, self.name)}"
        return Report("A spell is dismissed", [line], caster.name, character=caster.id)
