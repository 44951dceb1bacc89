"""Potions and charms as things: naming one, using it, handing it over and throwing it away."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import bold, listed
from rules.engine.fights.sides import are_foes, foes_of
from rules.engine.fights.turns import in_order
from rules.games.clockwork.alchemy.stored_spells import reach_bar, set_off, spell_of, working_of
from rules.games.clockwork.alchemy.words import Words
from rules.games.clockwork.alchemy.work import MagickAction, Task, by, combat_action
from rules.games.clockwork.arms.state import FightState
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene
from rules.games.clockwork.character.stores import MOST_HELD, Charm, StoredSpell
from rules.games.clockwork.combat.attack.plan import REACH
from rules.games.clockwork.combat.body import ACTED, ability_bar, action_bar, out
from rules.games.clockwork.lists.spells import Spell
from rules.games.clockwork.magick.casting import SpellAction
from rules.games.clockwork.magick.company import MOST_NAMED
from rules.games.clockwork.magick.ranges import odd_targets, range_bar, spell_range, walk_into_range

T = TypeVar("T", bound=StoredSpell)
Kind = Literal["potion", "charm"]


def held_by(character: ClockworkCharacter, kind: Kind) -> list[Any]:
    return character.sheet.stores.potions if kind == "potion" else character.sheet.stores.charms


def sorts(things: Sequence[T]) -> dict[str, T]:
    """The first of each, by its label."""
    found: dict[str, T] = {}
    for thing in things:
        found.setdefault(thing.label, thing)
    return found


def require_room(character: ClockworkCharacter, things: Sequence[object]) -> None:
    if len(things) >= MOST_HELD:
        raise Refusal(f"{character.name} has {MOST_HELD} of those, which is all that a sheet holds.")


def keep(character: ClockworkCharacter, kind: Kind, thing: StoredSpell) -> None:
    require_room(character, held_by(character, kind))
    held_by(character, kind).append(thing)


class WithHeld(MagickAction, Generic[T]):
    kind: Kind = "potion"
    item: str = ""  # its label; the only sort that is held needs none

    @classmethod
    def read(cls, words: Words, **fields: Any) -> Self:
        """The caller first takes out of the words all but the thing's name."""
        action = cls(actor=words.character.id, kind="potion" if words.magick == "alchemy" else "charm", **fields)
        return action.model_copy(update={"item": words.held(action.kind, action.among(words.character))})

    def among(self, character: ClockworkCharacter) -> list[T]:
        return held_by(character, self.kind)

    def lacks(self) -> str:
        return self.kind

    def find(self, character: ClockworkCharacter) -> T | Refusal:
        if not (held := sorts(self.among(character))):
            return Refusal(f"{character.name} has no {self.lacks()}.")
        if self.item:
            return held.get(self.item) or Refusal(f"{character.name} no longer has {self.item}.")
        if len(held) > 1:
            return self.which(f"Which {self.kind}?", "item", dict.fromkeys(held, ""))
        return next(iter(held.values()))

    def get(self, character: ClockworkCharacter) -> T:
        if isinstance(found := self.find(character), Refusal):
            raise found
        return found


class HandOver(WithHeld[StoredSpell], Task, stored="HandOverSpell"):
    to: str

    @classmethod
    def read(cls, words: Words, **fields: Any) -> Self:
        if (other := words.one_named("to")) in (None, words.character.id):
            raise words.refusal("Name someone else to have it.")
        return super().read(words, to=other)

    def do(self, scene: ClockworkScene, character: ClockworkCharacter) -> Report:
        thing, other = self.get(character), scene.get(self.to)
        if isinstance(thing, Charm) and thing.lasting:
            raise Refusal("A besom flies only for the witch who made it.")
        keep(other, self.kind, thing)
        self.among(character).remove(thing)
        return Report("Handed over", [f"{other.name} now has {bold(thing.label)}."])


class Discard(WithHeld[StoredSpell], Task, stored="DiscardSpell"):
    def do(self, scene: ClockworkScene, character: ClockworkCharacter) -> Report:
        self.among(character).remove(thing := self.get(character))
        return Report("Thrown away", [f"{thing.label} is gone."])


class UseHeld(WithHeld[T], SpellAction):
    """In a fight it is the Combat Action."""

    verb: ClassVar[str]
    title: ClassVar[str] = ""
    link: ClassVar[str] = "on"
    targets: tuple[str, ...] = ()  # as they were named

    def use(self, scene: ClockworkScene, held: T, targets: list[ClockworkCharacter], report: Report) -> Report:
        set_off(scene, held, working_of(scene, held, self.actor), targets, report)
        return report

    def reaches(self, held: T) -> tuple[str, ...]:
        return self.targets or (self.actor,)

    def use_bar(self, scene: ClockworkScene, held: T) -> Refusal | None:
        return None

    def carries(self, user: ClockworkCharacter, held: T) -> int | None:
        """In metres."""
        return spell_range(user, spell_of(held), held.magnitude, held.mag) or REACH

    def at(self, scene: ClockworkScene, before: str = ", ") -> str:
        others = [scene.get(key).name for key in self.targets if key != self.actor]
        return f"{before}{self.link} {listed(others, 'and')}" if others else ""

    def label(self, scene: ClockworkScene, fight: FightState) -> str:
        return f"{self.verb} {self.item or f'a {self.kind}'}{self.at(scene, ' ')}"

    def bar(self, scene: ClockworkScene, fight: FightState) -> Refusal | None:
        user = scene.get(self.actor)
        if isinstance(held := ability_bar(user) or self.find(user), Refusal):
            return held
        refusal = reach_bar(held, [scene.get(key) for key in self.reaches(held)]) or self.use_bar(scene, held)
        if refusal or not fight.round:
            return refusal
        targets = list(map(scene.get, self.reaches(held)))
        return action_bar(user, fight.fighter(self.actor)) or range_bar(
            scene, fight, user, targets, self.carries(user, held)
        )

    def overrides(self, scene: ClockworkScene, fight: FightState) -> list[str]:
        again = [ACTED] if fight.round and fight.fighter(self.actor).spent.action else []
        user, notes = scene.get(self.actor), again + super().overrides(scene, fight)
        if not fight.round or isinstance(held := self.find(user), Refusal):
            return notes
        spell, named = spell_of(held), scene.those_present(self.targets)
        return notes + odd_targets(fight, user, spell, named, harm=spell.aim == "harm")

    def perform(self, scene: ClockworkScene, fight: FightState) -> Report:
        held = self.get(user := scene.get(self.actor))
        combat_action(scene, user)
        if not (isinstance(held, Charm) and held.lasting):
            self.among(user).remove(held)
        report = by(user, Report(self.title, [held.label + self.at(scene)]))
        targets = [scene.get(key) for key in self.reaches(held)]
        walked = walk_into_range(fight, user, targets, self.carries(user, held))
        report = self.use(scene, held, targets, report)
        report.lines[:0], report.brief = walked, f"{self.verb.lower()}s {held.name}{self.at(scene, ' ')}"
        report.brief += ", in vain" if report.outcome and report.outcome.failed else ""
        return report


def marks(scene: ClockworkScene, fight: FightState, user: ClockworkCharacter, spell: Spell) -> list[tuple[str, ...]]:
    """Whom a menu offers harm at: each foe, and first all who stand, if it is an area and there is no ground."""
    each: list[tuple[str, ...]] = [(foe,) for foe in others_in(scene, fight, user, foes=True)]
    standing = foes_of(scene, fight, user)[:MOST_NAMED] if spell.covers_ground and not fight.places else []
    return [tuple(foe.id for foe in standing), *each] if len(standing) > 1 else each


def others_in(scene: ClockworkScene, fight: FightState, character: ClockworkCharacter, *, foes: bool) -> list[str]:
    """The ids of their foes, the standing first, or of their friends, the fallen first."""
    found = [one for one in in_order(scene, fight) if one is not character and are_foes(fight, one, character) == foes]
    return [one.id for one in sorted(found, key=lambda one: out(one.sheet) == foes)]
