"""Chapter 8: substrate, bottling a spell, and keeping a potion."""

from typing import ClassVar, Self

from rules.core.refusal import Refusal
from rules.core.report import Offer, Outcome, Report
from rules.core.text import bold, code
from rules.core.time import HOUR, MINUTE
from rules.engine.kit.changes import part_with
from rules.engine.testing.rerolls import Rolls
from rules.games.clockwork.alchemy.foraging import FOR_POTIONS, stock_up
from rules.games.clockwork.alchemy.holding import WithHeld, keep, require_room
from rules.games.clockwork.alchemy.spellwork import SpellWork, store
from rules.games.clockwork.alchemy.stock import JACK, LABORATORY, alchemy_skill, find_tool, pay, require_funds, shift
from rules.games.clockwork.alchemy.stones.mishaps import sicken
from rules.games.clockwork.alchemy.stored_spells import spell_of
from rules.games.clockwork.alchemy.words import Words
from rules.games.clockwork.alchemy.work import Task, Work, roll_test, take_time
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.character.stores import Potion
from rules.games.clockwork.lists.equipment import CURRENCY, wares
from rules.games.clockwork.lists.spell_effects import total
from rules.games.clockwork.magick.repertoire import spell_named
from rules.games.clockwork.magick.telling import show_tracks
from rules.games.clockwork.testing import skill_test

BATCH, PRICE = 5, CURRENCY.read("1s")  # of one potion's ingredients
BOTTLING = 10 * MINUTE


def _glass(words: Words) -> bool:
    words.flag("(?:in )?glass")
    return not words.flag("(?:in )?(?:earthenware|clay)")


class MakeSubstrate(Work, stored="MakeSubstrate"):
    slow: ClassVar[bool] = True

    def do(self, scene: ClockworkScene, character: ClockworkCharacter, rolls: Rolls) -> Report:
        sheet, paid = character.sheet, stock_up(character, FOR_POTIONS, BATCH, PRICE)
        roll = roll_test(rolls, character, skill_test(scene, character, alchemy_skill(sheet)), "substrate")
        report, tracks = roll.report(subject="Substrate"), [shift(sheet, FOR_POTIONS, -BATCH)]
        tracks = paid or tracks
        take_time(scene, [character], HOUR, report)
        if roll.outcome.passed:
            unpacking = f" A packed {LABORATORY} takes half an hour more." if find_tool(sheet, LABORATORY) else ""
            report.lines.append(f"An hour's work makes enough for {BATCH} potions.{unpacking}")
            tracks.insert(0, shift(sheet, "Substrate", BATCH))
            report.offers.append(Offer("Make a potion", MakePotion(actor=self.actor), main=True))
        else:
            report.lines.append("An hour and the ingredients are lost.")
        if roll.outcome is Outcome.FUMBLE:
            sicken(character, total(scene.dice, "1d6"), report)
        show_tracks(scene, character, tracks, report)
        return report


class MakePotion(SpellWork, stored="MakePotion"):
    slow: ClassVar[bool] = True
    glass: bool = True

    @classmethod
    def read(cls, words: Words) -> Self:
        return cls(actor=words.character.id, glass=_glass(words)).with_spell(words, words.less("potion"))

    def do(self, scene: ClockworkScene, character: ClockworkCharacter, rolls: Rolls) -> Report:
        sheet, stores, casting = character.sheet, character.sheet.stores, self.planned(scene, character)
        if not stores.substrate:
            way = Offer("Make substrate", MakeSubstrate(actor=self.actor), main=True)
            raise Refusal(f"{character.name} has no substrate to cast it on: {code('/alchemy substrate')}.", [way])
        require_room(character, stores.potions)
        price = 0 if find_tool(sheet, JACK) else CURRENCY.read(wares()[JACK].price)
        require_funds(character, price, "A jack to hold it")
        report, held = store(scene, character, rolls, casting, BOTTLING)
        if held:
            stores.potions.append(potion := Potion(**dict(held), glass=self.glass))
            report.lines.append(f"Ten minutes' work bottles {bold(potion.label)}.")
            if jack := find_tool(sheet, JACK):
                part_with(character, jack, 1)
        else:
            report.lines.append("That jack of substrate is wasted.")
        show_tracks(scene, character, [shift(sheet, "Substrate", -1), *pay(character, price if held else 0)], report)
        if stores.substrate and sheet.stones:
            report.offers.append(Offer("Make another potion", MakePotion(actor=self.actor)))
        return report


class AddPotion(Task, stored="AddPotion"):
    """One that was bought or looted."""

    potion: Potion

    @classmethod
    def read(cls, words: Words) -> Self:
        glass, details = _glass(words), words.details()
        details.take("potion")
        magnitude = details.number("Magnitude", 1, 999)
        if not (name := details.rest()):
            raise words.refusal("Name its spell.")
        spell = spell_named("alchemy", name)
        magnitude = magnitude or spell.magnitude
        if not spell.allows(magnitude):
            more = " or more" if spell.progressive else ""
            raise Refusal(f"{spell.name} has a Magnitude of {spell.magnitude}{more}.")
        return cls(actor=words.character.id, potion=Potion(name=spell.name, magnitude=magnitude, glass=glass))

    def do(self, scene: ClockworkScene, character: ClockworkCharacter) -> Report:
        keep(character, "potion", self.potion.model_copy())
        return Report("A potion is added", [bold(self.potion.label), spell_of(self.potion).effect])


class SealPotion(WithHeld[Potion], Task, stored="SealPotion"):
    seal: bool = True  # or open it

    def among(self, character: ClockworkCharacter) -> list[Potion]:
        return [one for one in character.sheet.stores.potions if (one.aired is not None) == self.seal]

    def lacks(self) -> str:
        return "open potion" if self.seal else "sealed potion"

    def do(self, scene: ClockworkScene, character: ClockworkCharacter) -> Report:
        potion = self.get(character)
        potion.aired = None if self.seal else 0
        if self.seal:
            return Report("Sealed", [f"{potion.label} will keep."])
        return Report("Open to the air", [f"{potion.label} loses 1 Magnitude a week, until it is sealed."])
