"""Advanced Skills: what a roll is made against, and the mark that success earns."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import ClassVar

from rules.contract.check import Faces, SkillTest, Term, condition_terms, sum_of
from rules.contract.game import Ask, Scene, Testing
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report
from rules.core.text import bold, code
from rules.engine.visibility import private
from rules.games.troika.character.sheet import SLOTS, SPELLING, Wanderer
from rules.games.troika.magic.price import casting_bar, oops, pay_stamina
from rules.games.troika.magic.spells import SPELL, Spell, spell_in, spells_of
from rules.games.troika.rolls import DOUBLE_ONE, RollSpell, RollUnder, RollVersus, show_dice
from rules.games.zine.luck import means_luck, pay_for_test
from rules.games.zine.marks import mark, rolled_alone, rolled_behind_their_back
from rules.games.zine.sheet import dead_bar, enforce, helpless_bar
from rules.games.zine.skills import EASIER, NO_EASIER, own_skill, skill_words
from rules.games.zine.unseen_marks import hold_mark

SKILL, LUCK, LUCK_TEST = "Skill", "Luck", "Luck test"
STRENGTH, SWIM = "Strength", "Swim"
OVERBURDENED = Term("Overburdened", -4)


def make_test(skill: str, terms: Sequence[Term], *, opposed: bool) -> SkillTest:
    total = sum_of(terms)
    if opposed:
        return SkillTest(skill=skill, terms=list(terms), result=f"2d6{total:+}", check=RollVersus(bonus=total))
    return SkillTest(skill=skill, terms=list(terms), result=f"{total} or under", check=RollUnder(target=total))


def versus_line(character: Character[Wanderer] | None, test: SkillTest, pair: Sequence[int], aside: str = "") -> str:
    """Where the sum is hidden, it says that there is one: or an NPC's 5 would seem to beat a 12."""
    terms = ", ".join(f"{term.reason} {term.value:+}" for term in test.terms)
    total = sum(pair) + sum_of(test.terms)
    hidden = f"{show_dice(pair)}{aside}, before their Skill"
    return private(character, f"Rolled {pair[0]} + {pair[1]}{aside}, {terms} = {bold(total)}", hidden)


_term = lru_cache(maxsize=1024)(Term)


def _hindrances(sheet: Wanderer, skill: str) -> list[Term]:
    load = sheet.load
    terms = condition_terms(sheet, skill) if sheet.conditions else []
    terms += [OVERBURDENED] if load > SLOTS else []
    return [*terms, Term(f"Half of {load} slots", -(load // 2))] if skill == SWIM and load > 1 else terms


def skill_terms(sheet: Wanderer, skill: str, *, grappling: bool = False) -> list[Term]:
    rank = [_term(skill, sheet.skills[skill])] if skill in sheet.skills else []
    if grappling and rank and skill == STRENGTH:
        rank = [Term(f"Half {STRENGTH}", ceil(sheet.skills[skill] / 2))]
    return [_term(SKILL, sheet.skill), *rank, *_hindrances(sheet, skill)]


def spell_penalties(sheet: Wanderer) -> list[Term]:
    return [Term(one.name, one.modifier) for one in sheet.conditions if SPELL in one.skills]


def spell_terms(sheet: Wanderer, skill: str) -> list[Term]:
    return skill_terms(sheet, skill) + spell_penalties(sheet)


def spell_test(skill: str, terms: Sequence[Term]) -> SkillTest:
    total, spell = sum_of(terms), spell_in(skill)
    least = min(spell.bands, default=0) if spell else 0
    result = f"2d6{total:+}, for {least} or more" if least else f"{total} or under"
    return SkillTest(skill=skill, terms=list(terms), result=result, check=RollSpell(target=total, least=least))


def tell_spell(spell: Spell, test: SkillTest, faces: Faces) -> list[str]:
    """What it does, if it works."""
    total = sum(faces[0]) + sum_of(test.terms)
    does = next((text for least, text in reversed(spell.bands.items()) if total >= least), spell.does)
    return [f"{does}."] if does and test.check.read(faces).outcome.passed else []


def _settle_spell(
    scene: Scene[Wanderer], caster: Character[Wanderer], spell: Spell, test: SkillTest, faces: Faces, report: Report
) -> None:
    """One that is cast by a bare test has no target. What its player does not see leaves their sheet alone."""
    versus, hidden = isinstance(test.check, RollVersus), report.unseen and not caster.npc
    report.lines += [] if versus else tell_spell(spell, test, faces)
    if rolled_behind_their_back(caster, report):
        report.lines.append(f"Its Stamina is owed, since they would see it go. Take it later with {code('/damage')}.")
    else:
        pay_stamina(caster, spell.cost, report)
    if sum(faces[0]) == DOUBLE_ONE if versus else test.check.read(faces).outcome is Outcome.FUMBLE:
        mishap = oops(scene, caster, applied=not hidden)
        report.lines += [bold(mishap.title), *mishap.lines]
    elif spell.on != "nobody" and not versus:
        aimed = f"/cast {spell.name.lower()}{'' if spell.on == 'self' else ' on NAME'}"
        report.lines.append(f"A test applies no effect: {code(aimed)} does.")


def luck_bar(character: Character[Wanderer]) -> Refusal | None:
    if character.sheet.dead or character.sheet.coins:
        return dead_bar(character)
    return Refusal(f"{character.name} has no Luck left to test. Sleep brings it back: {code('/rest')}.")


def luck_terms(character: Character[Wanderer]) -> list[Term]:
    """Our ruling: a load leaves Luck alone, and so does any condition that does not name it."""
    enforce(luck_bar(character))
    sheet = character.sheet
    named = [Term(one.name, one.modifier) for one in sheet.conditions if LUCK in one.skills]
    return [Term(LUCK, sheet.coins), *named]


def _idle_notes(ask: Ask[Wanderer]) -> list[str]:
    idle = [f"{ask.difficulty} changes nothing: this game has no ladder of difficulty."] if ask.difficulty else []
    idle += ["A helper changes nothing: this game has no rule for help."] if ask.helpers else []
    return [f"{note} The GM may give a modifier, like {code('-2')} or {code('+1')}." for note in idle]


class TroikaTesting(Testing[Wanderer]):
    difficulties: ClassVar[Mapping[str, int]] = dict.fromkeys((*EASIER, *NO_EASIER), 0)
    aliases: ClassVar[Mapping[str, str]] = SPELLING.aliases
    kindred: ClassVar[Sequence[Sequence[str]]] = skill_words().kindred
    free_skills: ClassVar[bool] = True
    example: ClassVar[str] = "awareness"

    def skills(self, sheet: Wanderer | None) -> Sequence[str]:
        return list(sheet.skills) if sheet else []

    def other_skills(self, sheet: Wanderer | None) -> Sequence[str]:
        return [SKILL, LUCK, *SPELLING.lacking(self.skills(sheet))]

    def prepare(self, scene: Scene[Wanderer], character: Character[Wanderer] | None, ask: Ask[Wanderer]) -> SkillTest:
        skill, terms, spell = ask.skill, [Term(ask.skill, ask.rating)], None
        if means_luck(skill):
            if ask.opposed:
                raise Refusal(f"Luck is tested alone, never against another roll: {code('/coin spend')}.")
            skill, own = LUCK_TEST, luck_terms(character) if character else []
            terms = own if ask.rating is None else terms + own[1:]
        elif character:
            enforce(helpless_bar(character))
            sheet = character.sheet
            skill = skill if skill == SKILL else own_skill(sheet.skills, skill)
            terms = skill_terms(sheet, skill) if ask.rating is None else terms + _hindrances(sheet, skill)
            if spell := spells_of(sheet).get(skill):
                enforce(casting_bar(character, spell.cost or 0))
                terms += spell_penalties(sheet)
        terms += [Term("Modifier", ask.modifier)] if ask.modifier else []
        test = spell_test(skill, terms) if spell and not ask.opposed else make_test(skill, terms, opposed=ask.opposed)
        test.notes = _idle_notes(ask)
        return test

    def settle(
        self,
        scene: Scene[Wanderer],
        character: Character[Wanderer] | None,
        test: SkillTest,
        faces: Faces,
        report: Report,
    ) -> None:
        if isinstance(test.check, RollVersus):
            report.lines = [versus_line(character, test, faces[0]), *(private(character, note) for note in test.notes)]
        elif character and test.skill == LUCK_TEST:
            pay_for_test(scene, character, 1, report)
        elif character and test.check.read(faces).outcome.passed and not rolled_alone(report):
            held = report.unseen and not character.npc  # an NPC has no player to keep it from
            report.lines += hold_mark(scene, character, test.skill) if held else mark(character, test.skill)
        if character and (spell := spells_of(character.sheet).get(test.skill)):
            _settle_spell(scene, character, spell, test, faces, report)

    def prevail(self, character: Character[Wanderer], test: SkillTest) -> list[str]:
        return mark(character, test.skill)
