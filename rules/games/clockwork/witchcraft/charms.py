"""Chapter 9: a spell that is made ready in a thing, and rolled only when someone sets it off."""

from collections.abc import Iterator
from typing import Any, ClassVar, Self

from rules.contract.check import Term, sum_of
from rules.core.refusal import Refusal
from rules.core.report import Outcome, Report
from rules.core.text import bold
from rules.core.time import HOUR
from rules.engine.fights.actions import FightAction
from rules.engine.testing.rerolls import Rolls
from rules.games.clockwork.alchemy.holding import Kind, UseHeld, marks, others_in, require_room, sorts
from rules.games.clockwork.alchemy.spellwork import SpellWork, manner_of, own_spells, plan_alone, store
from rules.games.clockwork.alchemy.stored_spells import set_off, spell_of, stored, working_of
from rules.games.clockwork.alchemy.words import Words
from rules.games.clockwork.alchemy.work import Work, by, roll_test, take_time
from rules.games.clockwork.arms.state import FightState
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.character.stores import MOST_STOCK, Charm
from rules.games.clockwork.lists.spell_effects import MISCAST
from rules.games.clockwork.lists.spells import Spell
from rules.games.clockwork.magick.effects.landing import land
from rules.games.clockwork.magick.manner import Manner
from rules.games.clockwork.magick.repertoire import WITCHCRAFT, mag_of
from rules.games.clockwork.magick.rolling import heightened, pay_in_fatigue
from rules.games.clockwork.testing import percentile_test
from rules.games.clockwork.witchcraft.ingredients import require_ingredient

FLIGHT, BESOM_MAG, BESOM_RITE = "For to Fly through the Air", 6, 2 * HOUR
_ALSO = (FLIGHT, "For to Create a Potion of Mystic Vision", "For to Run Like unto a Hare")  # without the trait
_CAST_EACH_TIME = ("For to Create a Phantasm", "For to See Visions in a Scrying Bowl")  # by the witch herself


def charm_spells(witch: ClockworkCharacter) -> dict[str, Spell]:
    return {
        name: spell
        for name, spell in own_spells(witch, "witchcraft").items()
        if name in _ALSO or ("Charm" in spell.traits and name not in _CAST_EACH_TIME)
    }


class MakeCharm(SpellWork, stored="MakeCharm"):
    @classmethod
    def read(cls, words: Words) -> Self:
        return cls(actor=words.character.id).with_spell(words, words.less("charm"))

    def choices(self, character: ClockworkCharacter) -> dict[str, Spell]:
        return charm_spells(character)

    def do(self, scene: ClockworkScene, character: ClockworkCharacter, rolls: Rolls) -> Report:
        casting, charms = self.planned(scene, character), character.sheet.stores.charms
        require_room(character, charms)
        require_ingredient(character, casting.working.spell.name)
        chance = max(0, min(MOST_STOCK, sum_of(casting.test.terms)))
        charms.append(charm := Charm(**dict(stored(casting.working)) | {"skill": chance}))
        told = [bold(charm.label), "Nobody knows whether it works until it is used."]
        pay_in_fatigue(
            scene, character, casting, Outcome.SUCCESS, report := by(character, Report("A charm is made", told))
        )
        take_time(scene, [character], 0, report)  # the book gives a time only for making its ingredient
        return report


class MakeBesom(Work, stored="MakeBesom"):
    slow: ClassVar[bool] = True
    manner: Manner = Manner()

    @classmethod
    def read(cls, words: Words) -> Self:
        return cls(actor=words.character.id, manner=manner_of(words, words.text))

    def do(self, scene: ClockworkScene, character: ClockworkCharacter, rolls: Rolls) -> Report:
        if not (spell := own_spells(character, "witchcraft").get(FLIGHT)) or mag_of(character.sheet) < BESOM_MAG:
            raise Refusal(f"A besom takes {FLIGHT}, and a MAG of {BESOM_MAG}.")
        require_room(character, character.sheet.stores.charms)
        report, held = store(scene, character, rolls, plan_alone(scene, character, spell, self.manner), BESOM_RITE)
        if held:
            character.sheet.stores.charms.append(Charm(**dict(held), lasting=True))
            report.lines.append(f"After two hours under a full moon it will fly for {character.name}, until broken.")
        return report


class UseCharm(UseHeld[Charm], stored="UseCharm"):
    verb: ClassVar[str] = "Use"
    title: ClassVar[str] = "A besom flies"  # any other charm is rolled
    kind: Kind = "charm"

    @classmethod
    def read(cls, words: Words, **fields: Any) -> Self:
        return super().read(words, targets=words.named("on", "at"))

    def reaches(self, held: Charm) -> tuple[str, ...]:
        spell = spell_of(held)
        own = spell.surrounds or (spell.aim != "harm" and not self.targets)
        return tuple(dict.fromkeys((self.actor, *self.targets))) if own else self.targets

    def use(self, scene: ClockworkScene, held: Charm, targets: list[ClockworkCharacter], report: Report) -> Report:
        if held.lasting:
            return super().use(scene, held, targets, report)
        return CharmRoll(actor=self.actor, use=self, charm=held).resolve(scene)


class CharmRoll(Work, stored="CharmRoll"):
    use: UseCharm
    charm: Charm

    def do(self, scene: ClockworkScene, character: ClockworkCharacter, rolls: Rolls) -> Report:
        charm, working = self.charm, working_of(scene, self.charm, self.actor)
        rolls.watch(*(targets := list(map(scene.get, self.use.reaches(charm)))))
        test = percentile_test(WITCHCRAFT, [Term(f"Its maker's {WITCHCRAFT}", charm.skill)])
        roll = roll_test(rolls, character, test, "charm")
        report = roll.report(subject="A charm")
        report.lines.append(charm.label + self.use.at(scene))
        if roll.outcome is Outcome.CRITICAL_SUCCESS:
            working = heightened(working)
            report.lines.append("Its maker's MAG counts as 1 higher.")
        if roll.outcome.passed:
            set_off(scene, charm, working, targets, report)
        else:
            report.lines.append("It was badly made, and is spent.")
        if roll.outcome is Outcome.FUMBLE and targets:
            land(scene, working, targets[0], report, MISCAST)
        return report


def charm_candidates(scene: ClockworkScene, fight: FightState, character: ClockworkCharacter) -> Iterator[FightAction]:
    for item, charm in sorts(character.sheet.stores.charms).items():
        harms = spell_of(charm).aim == "harm"
        if not harms:
            yield UseCharm(actor=character.id, item=item)
        friends = [(friend,) for friend in others_in(scene, fight, character, foes=False)]
        for others in () if charm.lasting else marks(scene, fight, character, spell_of(charm)) if harms else friends:
            yield UseCharm(actor=character.id, item=item, targets=others)
