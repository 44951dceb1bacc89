"""Chapter 8: a potion is drunk, rubbed on, poured or thrown."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar, Self

from rules.contract.check import SkillTest, Term, chance_to_pass
from rules.core.refusal import Refusal
from rules.core.report import Menu, Offer, Option, Report
from rules.core.text import bold, code
from rules.engine.fights.actions import FightAction
from rules.engine.fights.ground import distance
from rules.engine.fights.turns import fight_here, in_order
from rules.engine.testing.rerolls import Rolls
from rules.engine.visibility import private
from rules.games.clockwork.alchemy.holding import UseHeld, keep, marks, others_in, sorts
from rules.games.clockwork.alchemy.stored_spells import set_off, spell_of, true_spell, working_of
from rules.games.clockwork.alchemy.words import Words
from rules.games.clockwork.alchemy.work import AsOwnCharacter, Task, Work, roll_test
from rules.games.clockwork.arms.state import FightState
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.character.stores import Potion
from rules.games.clockwork.combat.attack.plan import REACH
from rules.games.clockwork.lists.spell_effects import total
from rules.games.clockwork.magick.company import MOST_LISTED
from rules.games.clockwork.magick.effects.enchanting import weapon_for
from rules.games.clockwork.testing import skill_test
from rules.games.clockwork.testing.rating import long_range
from rules.words.amounts import without_article

BALLS_A_JACK = 5
STAYS_WHOLE = 20  # an earthenware jack, on d100


class Drink(UseHeld[Potion], stored="DrinkPotion"):
    """A Ranged spell can be turned on someone else, as a dragon's breath is."""

    verb: ClassVar[str] = "Drink"
    title: ClassVar[str] = "A potion is drunk"

    @classmethod
    def read(cls, words: Words, **fields: Any) -> Self:
        return super().read(words, targets=words.named("at", "on"))

    def use_bar(self, scene: ClockworkScene, held: Potion) -> Refusal | None:
        spell = spell_of(held)
        if "Ranged" not in spell.traits and self.reaches(held) != (self.actor,):
            how = code(f"/alchemy give to {scene.get(self.targets[0]).name}")
            return Refusal(f"That works on its drinker. Hand it over first: {how}.")
        if "Ranged" in spell.traits and spell.aim == "harm" and not self.targets:
            how = f"{code('/alchemy drink at NAME')}, or {code('at me')}"
            seen = dict.fromkeys([*in_order(scene, fight_here(scene) or FightState()), *scene.party])
            living = [Option(one.name, value=one.id) for one in seen if not one.sheet.dead]
            aim = self.menu("At whom?", "targets", Menu(living[:MOST_LISTED]))
            return Refusal(f"{held.name} does harm. Say at whom: {how}.", [aim])
        return None


class Rub(UseHeld[Potion], stored="RubPotion"):
    verb: ClassVar[str] = "Rub"
    title: ClassVar[str] = "A potion is rubbed on"

    @classmethod
    def read(cls, words: Words, **fields: Any) -> Self:
        return super().read(words, targets=(words.one_named("on", "onto") or words.character.id,))

    def carries(self, user: ClockworkCharacter, held: Potion) -> int:
        return REACH

    def use_bar(self, scene: ClockworkScene, held: Potion) -> Refusal | None:
        if "Touch" in spell_of(held).traits:
            return None
        return Refusal(f"{held.name} is no Touch spell, so it must be drunk, thrown or poured.")


class Pour(UseHeld[Potion], stored="PourPotion"):
    """On a weapon the spell is applied. On any other thing it is the GM's to follow."""

    verb: ClassVar[str] = "Pour"
    title: ClassVar[str] = "A potion is poured"
    link: ClassVar[str] = "for"
    thing: str = ""  # only for telling
    weapon: str = ""

    @classmethod
    def read(cls, words: Words, **fields: Any) -> Self:
        holder = words.one_named("for") or words.character.id
        words.text, *on = re.split(r"(?i)(?:^|\s+)(?:on|over)\s+", words.text, maxsplit=1)
        action, thing = super().read(words, targets=(holder,)), without_article("".join(on))
        edge = true_spell(words.scene, action.get(words.character)).on_weapon
        weapon = weapon_for(words.scene.get(holder), edge, thing) if edge and thing and edge.kind != "missile" else ""
        return action.model_copy(update={"thing": thing, "weapon": weapon})

    def use(self, scene: ClockworkScene, held: Potion, targets: list[ClockworkCharacter], report: Report) -> Report:
        working = working_of(scene, held, self.actor).model_copy(update={"weapon": self.weapon})
        edge = working.spell.on_weapon
        report.lines = [held.label + (f", on the {self.thing}" if self.thing else "") + self.at(scene)]
        set_off(scene, held, working, targets if edge else [], report)
        if edge and edge.kind == "missile" and not edge.doubles:
            report.lines.append("A jack treats one missile, or five balls for pistol or musket.")
            for spell in targets[0].sheet.enchantments:
                spell.uses = BALLS_A_JACK if spell.name == working.spell.label else spell.uses
        return report


class Throw(UseHeld[Potion], stored="ThrowPotion"):
    verb: ClassVar[str] = "Throw"
    link: ClassVar[str] = "at"
    modifier: int = 0

    @classmethod
    def read(cls, words: Words, **fields: Any) -> Self:
        return super().read(words, modifier=words.modifier(), targets=words.named("at"))

    def bare(self) -> Self:
        return self.model_copy(update={"modifier": 0})

    def reaches(self, held: Potion) -> tuple[str, ...]:
        return self.targets

    def carries(self, user: ClockworkCharacter, held: Potion) -> int:
        """As anything else that is thrown: STR, and twice that at half the skill."""
        return 2 * user.sheet.score("STR")

    def _test(self, scene: ClockworkScene) -> SkillTest:
        terms = [Term("Modifier", self.modifier)] if self.modifier else []
        sheet, fight = scene.get(self.actor).sheet, fight_here(scene)
        if fight and self.targets and (distance(fight, self.actor, self.targets[0]) or 0) > sheet.score("STR"):
            terms.append(long_range(sheet.rating("Ranged Combat")))
        return skill_test(scene, scene.get(self.actor), "Ranged Combat", *terms)

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        chance = chance_to_pass(self._test(scene).check)
        return super().label(scene, fight) + private(scene.get(self.actor), f" ({chance})")

    def use(self, scene: ClockworkScene, held: Potion, targets: list[ClockworkCharacter], report: Report) -> Report:
        return ThrowRoll(actor=self.actor, throw=self, potion=held, test=self._test(scene)).resolve(scene)


class ThrowRoll(Work, stored="PotionThrowRoll"):
    throw: Throw
    potion: Potion
    test: SkillTest

    def do(self, scene: ClockworkScene, character: ClockworkCharacter, rolls: Rolls) -> Report:
        roll, potion = roll_test(rolls, character, self.test, "throw"), self.potion
        report = roll.report(subject="A thrown potion")
        report.lines.append(potion.label + self.throw.at(scene))
        if roll.outcome.failed:
            report.lines.append("It goes wide, and is wasted unless the GM says whom it hits.")
        elif not potion.glass and (face := total(scene.dice, "1d100")) <= STAYS_WHOLE:
            report.lines.append(f"The earthenware does not break: {bold(f'{face:02}')}, a {STAYS_WHOLE}% chance.")
            pick_up = AsOwnCharacter(action=PickUp(actor=self.actor, potion=potion), otherwise=self.actor)
            report.offers.append(Offer("Pick it up", pick_up))
            report.exchange = True
        else:
            set_off(
                scene, potion, working_of(scene, potion, self.actor), list(map(scene.get, self.throw.targets)), report
            )
        return report


class PickUp(Task, stored="PickUpJack"):
    potion: Potion

    def do(self, scene: ClockworkScene, character: ClockworkCharacter) -> Report:
        keep(character, "potion", self.potion.model_copy())
        return Report("Picked up", [self.potion.label])


def potion_candidates(scene: ClockworkScene, fight: FightState, character: ClockworkCharacter) -> Iterator[FightAction]:
    """By the spell that each is taken for."""
    for item, potion in sorts(character.sheet.stores.potions).items():
        spell, actor = spell_of(potion), character.id
        if spell.aim == "harm":
            for foes in marks(scene, fight, character, spell):
                yield from (way(actor=actor, item=item, targets=foes) for way in (Drink, Throw))
        elif spell.on_weapon:
            yield Pour(actor=actor, item=item, targets=(actor,))
        else:
            yield Drink(actor=actor, item=item)
            for friend in others_in(scene, fight, character, foes=False):
                yield from (way(actor=actor, item=item, targets=(friend,)) for way in (Rub, Drink, Throw))
