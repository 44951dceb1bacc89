"""Chapter 8: summoning an elemental, the circle that cows it, and sending it away."""

from collections.abc import Iterator
from typing import ClassVar, Literal, Self, get_args

from rules.core.refusal import Refusal
from rules.core.report import Offer, Report
from rules.core.text import bold, counted
from rules.core.time import MINUTE, show_time
from rules.engine.actions import Action
from rules.engine.testing.rerolls import Rolls, attempt
from rules.engine.visibility import private
from rules.games.clockwork.alchemy.forming import LASTS, SIZES, elemental_of, take_form
from rules.games.clockwork.alchemy.spellwork import SpellWork, cast_only, offering_a_stone, own_spells
from rules.games.clockwork.alchemy.stock import shift
from rules.games.clockwork.alchemy.words import Words
from rules.games.clockwork.alchemy.work import AsOwnCharacter, Task, by, combat_action, require_time, take_time
from rules.games.clockwork.arms.state import Chant, FightState
from rules.games.clockwork.character.enchantments import Enchantment
from rules.games.clockwork.character.sheet import MOST_MAGICK_POINTS, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.character.stones import drain, stone_for
from rules.games.clockwork.character.summoned import send_home, summoned
from rules.games.clockwork.combat.actions.turn import TurnAction
from rules.games.clockwork.combat.body import fighting
from rules.games.clockwork.combat.concentration import chant_on, rounds_left
from rules.games.clockwork.lists.spells import Spell
from rules.games.clockwork.magick.effects.fumbles import ELEMENTALS
from rules.games.clockwork.magick.manner import AT_ONCE
from rules.games.clockwork.magick.planning import Casting, casting_rounds, greatest_magnitude
from rules.games.clockwork.magick.telling import show_tracks
from rules.words.amounts import without_article

STONES_IN_A_RING, POWDER = 3, "Powdered Stone"
Circle = Literal["powder", "ring", "loose"]
Bound = tuple[ClockworkCharacter, Enchantment]


def summonings(character: ClockworkCharacter) -> dict[str, Spell]:
    return {name: one for name, one in own_spells(character, "alchemy").items() if elemental_of(one)}


def serving(scene: ClockworkScene, summoner: ClockworkCharacter) -> list[Bound]:
    return [(one, binding) for one, binding in summoned(scene) if binding.caster == summoner.id]


class Summon(SpellWork, stored="SummonElemental"):
    circle: Circle = "powder"

    @classmethod
    def read(cls, words: Words) -> Self:
        details = words.details()
        action = cls.model_validate(
            {"actor": words.character.id, "circle": details.word(*get_args(Circle)) or "powder"}
        )
        if asked := details.take(f"(?:an? )?({'|'.join(ELEMENTALS).lower()})(?: elemental)?"):
            details.text = f"{ELEMENTALS[asked[1].title()]} {details.text}"
        typed = without_article(details.text)
        return action.with_spell(words, f"summoning {typed}" if typed and "summon" not in typed else typed)

    def choices(self, character: ClockworkCharacter) -> dict[str, Spell]:
        return summonings(character)

    def _require_circle(self, summoner: ClockworkCharacter, size: int) -> None:
        stones, powder = list(summoner.sheet.stones), summoner.sheet.stores.powder
        if self.circle == "powder" and powder < size:
            able = sum(points >= size for points in stones)  # one of these must be left to cast with
            spare = sorted({points for points in stones if points >= size - powder and able > (points >= size)})[:3]
            ways = [Offer(f"Grind the Stone of {one}", Grind(actor=self.actor, points=one, then=self)) for one in spare]
            ways.append(Offer("Summon it with no circle", self.model_copy(update={"circle": "loose"})))
            need = counted(size, "Magick Point")
            raise Refusal(f"Its circle takes {need} of powdered Stone, and {summoner.name} has {powder}.", ways)
        stones[stone_for(summoner, size)] -= size
        if self.circle == "ring" and sum(points >= size for points in stones) < STONES_IN_A_RING:
            raise Refusal(f"A ring takes {STONES_IN_A_RING} Stones that each hold {size} once the spell is paid for.")

    def prepared(self, scene: ClockworkScene, character: ClockworkCharacter) -> Casting:
        casting = self.planned(scene, character)
        if (size := casting.working.magnitude) > SIZES["Huge"]:
            raise Refusal(f"The greatest elemental is of SIZ {SIZES['Huge']}.")
        self._require_circle(character, size)
        return casting

    def resolve(self, scene: ClockworkScene) -> Report:
        if fighting(scene, scene.get(self.actor)):
            return SummonInFight(actor=self.actor, summon=self).resolve(scene)
        return super().resolve(scene)

    def do(self, scene: ClockworkScene, character: ClockworkCharacter, rolls: Rolls) -> Report:
        size = (casting := self.prepared(scene, character)).working.magnitude
        report, working = cast_only(scene, character, rolls, casting)
        if not working:
            return report
        elemental = take_form(scene, working, report, penned=self.circle != "loose")
        if self.circle == "powder":
            show_tracks(scene, character, [shift(character.sheet, POWDER, -size)], report)
        if self.circle != "loose":
            report.lines.append("It will obey whoever breaks the circle first.")
            free: Action = BreakCircle(actor=self.actor, elemental=elemental.id)
            anyone = free if character.npc else AsOwnCharacter(action=free, otherwise=self.actor)
            report.offers.insert(0, Offer("Break the circle", anyone, main=True))
        return report


class SummonInFight(TurnAction, stored="SummonInFight"):
    in_grapple: ClassVar[bool] = True
    summon: Summon

    def _chant(self, casting: Casting) -> Chant:
        spell, size = casting.working.spell, casting.working.magnitude
        rounds = 1 if AT_ONCE in self.summon.manner.words else casting_rounds(spell, size)
        return Chant(name=spell.label, magnitude=size, action=self, left=rounds)

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        chant = self._chant(casting := self.summon.planned(scene, summoner := scene.get(self.actor)))
        left = rounds_left(fight.fighter(self.actor), chant.name, chant.magnitude, chant.left)
        facts = [f"SIZ {chant.magnitude}", *(["no circle"] if self.summon.circle == "loose" else [])]
        facts += [counted(left, "round")] if left > 1 else []
        return f"{chant.name} ({', '.join(facts)}{private(summoner, f', {casting.test.result}')})"

    def own_bar(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Refusal | None:
        try:
            self.summon.prepared(scene, person)
        except Refusal as refusal:
            return refusal
        return None

    def act(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Report:
        (fighter := fight.fighter(self.actor)).stir()
        if chant_on(scene, fighter, self._chant(self.summon.prepared(scene, person)), report := Report("")):
            return report
        rolled = attempt(scene, self.summon, Report(""))
        rolled.lines[:0] = report.lines
        return rolled


def summoning_candidates(summoner: ClockworkCharacter, spell: Spell) -> Iterator[SummonInFight]:
    """The greatest that a circle of their powder will hold, and the greatest of all with none."""
    most = min(SIZES["Huge"], greatest_magnitude(summoner, spell))
    sizes: dict[Circle, int] = {"powder": min(most, summoner.sheet.stores.powder), "loose": most}
    for circle, size in sizes.items():
        if size:
            summon = Summon(actor=summoner.id, spell=spell.name, magnitude=size, circle=circle)
            yield SummonInFight(actor=summoner.id, summon=summon)


class Grind(Task, stored="GrindStone"):
    """A whole Stone, the smallest that gives what was asked for."""

    points: int = 1
    then: Summon | None = None

    @classmethod
    def read(cls, words: Words) -> Self:
        details = words.details()
        points = details.number("A Stone", 1, MOST_MAGICK_POINTS) or 1
        details.take("stone")
        details.finish()
        return cls(actor=words.character.id, points=points)

    def do(self, scene: ClockworkScene, character: ClockworkCharacter) -> Report:
        require_time(scene, [character])
        with offering_a_stone(character):
            stone = stone_for(character, self.points)
        sheet, points = character.sheet, character.sheet.stones[stone]
        told = f"{counted(points, 'minute')} with pestle and mortar. The powder serves only for a summoning circle."
        report = by(character, Report("A Stone is ground", [told]))
        show_tracks(scene, character, [drain(sheet, stone, points), shift(sheet, POWDER, points)], report)
        take_time(scene, [character], points * MINUTE, report)
        if self.then:
            report.offers.append(Offer("Now summon", self.then, main=True))
        return report


class _OnElemental(Task):
    elemental: str | None = None  # the only one that it could be needs no name

    @classmethod
    def read(cls, words: Words) -> Self:
        return cls(actor=words.character.id, elemental=words.only_name())

    def meant(self, among: list[Bound], lack: str) -> Bound:
        if not (found := [pair for pair in among if self.elemental in (None, pair[0].id)]):
            raise Refusal(lack)
        if len(found) > 1:
            ways = [Offer(one.name, self.model_copy(update={"elemental": one.id})) for one, _ in found[:10]]
            raise Refusal("Which one?", ways)
        return found[0]


class BreakCircle(_OnElemental, stored="BreakCircle"):
    def do(self, scene: ClockworkScene, character: ClockworkCharacter) -> Report:
        penned = [(one, binding) for one, binding in summoned(scene) if "penned" in binding.gifts]
        elemental, binding = self.meant(penned, "No such elemental is waiting in a circle.")
        binding.note, binding.seconds, binding.gifts = f"obeys {character.name}", LASTS, []
        line = f"{bold(elemental.name)} obeys {character.name} for {show_time(LASTS)}. The GM rolls for it."
        return Report("The circle is broken", [line])


class DismissElemental(_OnElemental, stored="DismissElemental"):
    def do(self, scene: ClockworkScene, character: ClockworkCharacter) -> Report:
        lack = f"{character.name} has summoned no such elemental. Another's takes a spell of Dismissal."
        elemental, _ = self.meant(serving(scene, character), lack)
        send_home(scene, elemental, report := Report("An elemental is dismissed", combat_action(scene, character)))
        return report
