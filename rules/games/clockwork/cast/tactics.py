"""When a spell, a potion or a charm is better than a weapon: to heal, to protect at the start, or to harm."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from rules.contract.check import sum_of
from rules.core.conditions import has
from rules.engine.fights.actions import FightAction
from rules.engine.fights.ground import Heading, gap
from rules.engine.fights.sides import are_foes
from rules.engine.fights.tactics import BADLY_HURT, holds_ground, likeliest_target
from rules.games.clockwork.alchemy.holding import sorts
from rules.games.clockwork.alchemy.potions.using import Drink, Rub, Throw
from rules.games.clockwork.alchemy.stored_spells import spell_of
from rules.games.clockwork.arms.state import FightState
from rules.games.clockwork.character.derived import derived
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.character.stones import cool_stones
from rules.games.clockwork.character.stores import StoredSpell
from rules.games.clockwork.combat.actions.movement import Manoeuvre, Movement
from rules.games.clockwork.combat.body import opponents
from rules.games.clockwork.combat.damage import most
from rules.games.clockwork.combat.recalling import recalled
from rules.games.clockwork.combat.tactics import hard_pressed, weapon_worth
from rules.games.clockwork.lists.spell_effects import fill
from rules.games.clockwork.lists.spells import Spell
from rules.games.clockwork.magick.casting import CastSpell
from rules.games.clockwork.magick.manner import Manner
from rules.games.clockwork.magick.planning import busy_with_another, casting_rounds, casting_test, greatest_magnitude
from rules.games.clockwork.magick.ranges import by_touch
from rules.games.clockwork.magick.repertoire import MAGICKS, WITCHCRAFT, known_spells, studied
from rules.games.clockwork.witchcraft.charms import UseCharm

TOO_TIRED = 3  # the level of Fatigue at which a witch stops
LONGEST = 4  # the Magnitude of an alchemist's two rounds
STOPS_A_FOE, THROUGH_ARMOUR = 8, 1.5  # as damage; and what damage is worth if no armour counts


class Purpose(Enum):
    HEAL = auto()
    PROTECT = auto()
    HARM = auto()


def purpose_of(spell: Spell) -> Purpose | None:
    """Tactics leave out what covers an area, needs something of the victim's, or suits only one kind of being."""
    lasting = [effect.leaves for effect in spell.does if effect.leaves]
    if any(effect.heals for effect in spell.does):
        return Purpose.HEAL
    if spell.aim == "help":
        return Purpose.PROTECT if any("Armour" in one.changes for one in lasting) else None
    if spell.covers_ground or "Distant" in spell.traits or spell.only_beasts or spell.only_trait:
        return None
    hinders = any(one.halves or one.state or one.modifiers or "STR" in one.changes for one in lasting)
    return Purpose.HARM if hinders or any(effect.damage for effect in spell.does) else None


class Means(NamedTuple):
    """A spell, as they could use it now."""

    spell: Spell
    greatest: int
    held: bool  # in a potion or a charm, so at that Magnitude and only once
    chance: Callable[[ClockworkCharacter, int], int]
    use: Callable[[str, int], FightAction]  # each takes the target and the Magnitude

    def magnitude(self, wanted: int) -> int:
        if self.held or not self.spell.progressive:
            return self.greatest if self.held else self.spell.magnitude
        limit = min(self.greatest, LONGEST) if self.spell.magick == "alchemy" else self.greatest
        return max(self.spell.magnitude, min(wanted, limit))

    def rounds(self, magnitude: int) -> int:
        return 1 if self.held else casting_rounds(self.spell, magnitude)


def _cast(scene: ClockworkScene, caster: ClockworkCharacter, name: str, spell: Spell) -> Means:
    def chance(target: ClockworkCharacter, magnitude: int) -> int:
        test = casting_test(scene, caster, spell, Manner(magnitude=magnitude), [target])
        return sum_of(test.terms)

    def use(target: str, magnitude: int) -> FightAction:
        manner = Manner(magnitude=magnitude if magnitude > spell.magnitude else None)
        return CastSpell(actor=caster.id, spell=name, named=() if target == caster.id else (target,), manner=manner)

    return Means(spell, greatest_magnitude(caster, spell), False, chance, use)


def _held(user: ClockworkCharacter, thing: StoredSpell, purpose: Purpose) -> Means:
    spell, charm = spell_of(thing), thing.magick == "witchcraft"
    drunk = "Ranged" in spell.traits
    chance = thing.skill if charm else 100 if drunk else user.sheet.rating("Ranged Combat")

    def use(target: str, _: int) -> FightAction:
        way = Drink if drunk or target == user.id else Throw if purpose is Purpose.HARM else Rub
        named = () if target == user.id else (target,)
        return (UseCharm if charm else way)(actor=user.id, item=thing.label, targets=named)

    return Means(spell, thing.magnitude, True, lambda *_: chance, use)


@derived
def _of_use(sheet: Adventurer, npc: bool, purpose: Purpose) -> list[tuple[str, Spell]]:
    return [
        (name, spell)
        for name, spell in studied(sheet, npc=npc).items()
        if purpose_of(spell) is purpose and (spell.magick == "alchemy" or sheet.fatigue < TOO_TIRED)
    ]


def _means(scene: ClockworkScene, person: ClockworkCharacter, purpose: Purpose) -> list[Means]:
    sheet = person.sheet
    known = _of_use(sheet, person.npc, purpose) if sheet.stones or sheet.knows(WITCHCRAFT) else ()
    found = [_cast(scene, person, name, spell) for name, spell in known]
    things = sorts([*sheet.stores.potions, *sheet.stores.charms]).values()
    found += [_held(person, thing, purpose) for thing in things if purpose_of(spell_of(thing)) is purpose]
    return [one for one in found if one.greatest >= one.spell.magnitude]


def _healing(means: Means, patient: ClockworkCharacter) -> tuple[float, int]:
    """Hit Points a round, and the Magnitude."""
    magnitude = means.magnitude(patient.sheet.damage)
    values = {"M": magnitude, "MWL": patient.sheet.major_wound_level}
    points = max(most(fill(effect.heals, values)) for effect in means.spell.does if effect.heals)
    return points / means.rounds(magnitude), magnitude


def _harming(means: Means, person: ClockworkCharacter, foe: ClockworkCharacter, to_beat: float) -> tuple[float, int]:
    """Its worth a round, as a weapon's is reckoned, and the Magnitude. A foe is taken for an ordinary person."""
    spell, magnitude = means.spell, means.magnitude(means.greatest)
    if blows := [effect for effect in spell.does if effect.damage]:
        values = {"M": magnitude, "MWL": 6}
        harm = max(most(fill(one.damage, values)) * (1 if one.armoured else THROUGH_ARMOUR) for one in blows)
    else:
        harm = 0 if has(foe.sheet, spell.label) else STOPS_A_FOE
    touch = min(1, person.sheet.rating("Unarmed Combat") / 100) if by_touch(spell) and not means.held else 1
    rounds = means.rounds(magnitude)
    if 100 * touch * harm / rounds <= to_beat:  # even if the casting could not fail
        return 0, magnitude
    return min(100, means.chance(foe, magnitude)) * touch * harm / rounds, magnitude


def _harms(
    scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, foe: ClockworkCharacter, *, using_up: bool
) -> list[FightAction]:
    """Those that are better than any weapon, the best first."""
    to_beat = weapon_worth(scene, fight, person, foe.id)
    harmful = (one for one in _means(scene, person, Purpose.HARM) if using_up or not one.held)
    harms = sorted(((*_harming(one, person, foe, to_beat), one) for one in harmful), key=lambda harm: -harm[0])
    return [means.use(foe.id, magnitude) for worth, magnitude, means in harms if worth > to_beat]


def _patients(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> list[ClockworkCharacter]:
    own = [one for one in scene.those_present(fight.combatants) if not are_foes(fight, person, one)]
    vigour = scene.game.harm.vigour
    return [one for one in own if vigour(one.sheet) < BADLY_HURT and not (one.sheet.dead or fight.rider_of(one.id))]


def sensible_magick(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Iterator[FightAction]:
    sheet, key, chant = person.sheet, person.id, fight.fighter(person.id).chant
    if not (chant or sheet.stones or sheet.stores.potions or sheet.stores.charms or sheet.knows(WITCHCRAFT)):
        return
    foe, vigour = likeliest_target(scene, fight, person), scene.game.harm.vigour
    assert foe
    if chant:
        yield chant.action
        if isinstance(begun := chant.action, CastSpell) and begun.named:  # its target may have fallen
            yield begun.model_copy(update={"named": (foe.id,)})
    for patient in sorted(_patients(scene, fight, person), key=lambda one: vigour(one.sheet)):
        cures = [(*_healing(one, patient), one) for one in _means(scene, person, Purpose.HEAL)]
        for _, magnitude, means in sorted(cures, key=lambda cure: (cure[2].held, -cure[0])):
            yield means.use(patient.id, magnitude)
    pressed = partial(hard_pressed, scene, fight, person)
    if fight.round == 1 and pressed() and not (sheet.boost("Armour") or opponents(scene, fight, person)):
        yield from (one.use(key, one.magnitude(2)) for one in _means(scene, person, Purpose.PROTECT))
    if vigour(foe.sheet) < BADLY_HURT and not pressed():
        return
    apart = gap(scene, fight, key, foe.id)
    if (sheet.stores.potions or sheet.stores.charms) and pressed():
        better = _harms(scene, fight, person, foe, using_up=True)
    else:
        rest = "spells", key, foe.id, apart, busy_with_another(scene, person, foe), *cool_stones(sheet)
        better = recalled(scene, fight, person, foe, rest, lambda: _harms(scene, fight, person, foe, using_up=False))
    yield from better
    if better and apart and not holds_ground(person):
        yield Manoeuvre(actor=key, how=Movement.MOVE, heading=Heading(other=foe.id))


def unplayed_magick(sheet: Adventurer) -> list[str]:
    spells = [spell for magick in MAGICKS for spell in known_spells(sheet, magick)]
    spells += map(spell_of, (*sheet.stores.potions, *sheet.stores.charms))
    return list(dict.fromkeys(spell.label for spell in spells if not purpose_of(spell)))
