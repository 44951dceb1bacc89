"""What forbids a casting, and what it comes to, before anything is rolled or paid."""

from collections.abc import Sequence

from pydantic import BaseModel

from rules.contract.check import SkillTest, Term
from rules.core.refusal import Refusal
from rules.core.report import Option
from rules.core.text import code, counted
from rules.engine.visibility import is_secret, private
from rules.games.clockwork.character.effects import cannot, effect_bar
from rules.games.clockwork.character.running_spells import gifted
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene, half
from rules.games.clockwork.character.stones import cool_stones, stone_bar
from rules.games.clockwork.character.stores import flaw_of
from rules.games.clockwork.combat.body import ability_bar, fighting
from rules.games.clockwork.lists.spell_effects import reckon
from rules.games.clockwork.lists.spells import Spell
from rules.games.clockwork.magick import manner as words
from rules.games.clockwork.magick.company import MOST_LISTED
from rules.games.clockwork.magick.effects.enchanting import beast
from rules.games.clockwork.magick.manner import MOST_MAGNITUDE, Manner
from rules.games.clockwork.magick.repertoire import WITCHCRAFT, WITHERING_LOOK, casting_skills, mag_of
from rules.games.clockwork.magick.working import Working
from rules.games.clockwork.testing import ClockworkTesting, rated, skill_test
from rules.games.clockwork.testing.rating import death_bar, training_bar

MISSING_ACTION, BUSY_TARGET = -25, -40
HORSEMAN, HORSEMANS_SPELLS = "Devil's Horseman", (WITHERING_LOOK, "For the Domination of a Horse")

People = Sequence[ClockworkCharacter]


class Casting(BaseModel, frozen=True, defer_build=True):
    """Ready to roll."""

    working: Working
    test: SkillTest
    targets: list[str]
    by_eye: bool
    touch: SkillTest | None = None  # to lay a hand on a foe in a fight, or to hit with what is thrown
    ingredients: str


def least_magnitude(spell: Spell) -> int:
    """A beast's shape takes its SIZ."""
    shapes = any(effect.leaves and effect.leaves.shape for effect in spell.does)
    return max(spell.magnitude, beast(spell.member).get("SIZ", 0) if shapes else 0)


def greatest_magnitude(caster: ClockworkCharacter, spell: Spell) -> int:
    return max(cool_stones(caster.sheet), default=0) if spell.magick == "alchemy" else mag_of(caster.sheet)


def magnitude_options(caster: ClockworkCharacter, spell: Spell) -> list[Option]:
    """For a menu. Empty where there is no choice."""
    sizes = range(least_magnitude(spell), greatest_magnitude(caster, spell) + 1)[:MOST_LISTED]
    return [Option(f"Magnitude {size}", value=str(size)) for size in sizes if spell.progressive and len(sizes) > 1]


def magnitude_of(spell: Spell, manner: Manner) -> int:
    return least_magnitude(spell) if manner.magnitude is None else manner.magnitude


def casting_rounds(spell: Spell, magnitude: int) -> int:
    return (reckon(spell.trait("Casting Time"), {}) or half(magnitude)) if spell.magick == "alchemy" else 1


def reach(spell: Spell, magnitude: int) -> int:
    """How many it can be cast on; 0 is the caster alone."""
    return reckon(spell.targets, {"M": magnitude})


def is_harmful(spell: Spell, manner: Manner) -> bool:
    return spell.aim == "harm" or words.ILL in manner.words


def targets_of(caster: ClockworkCharacter, spell: Spell, manner: Manner, named: People) -> People:
    """Those who are named for a rite lend their MAG, and are not its targets."""
    if spell.gathers or not reach(spell, magnitude_of(spell, manner)):
        return [caster]
    return (
        list(dict.fromkeys([caster, *named])) if spell.surrounds or not (named or is_harmful(spell, manner)) else named
    )


def _skill(sheet: Adventurer, spell: Spell) -> str:
    """The best of those that will do."""
    return max(casting_skills(spell), key=lambda skill: (sheet.knows(skill), sheet.rating(skill)))


def _by_eye(spell: Spell, magnitude: int) -> bool:
    always_distant = "Distant" in spell.traits and spell.gaze_up_to > MOST_MAGNITUDE
    near = magnitude <= spell.gaze_up_to and not always_distant
    return "Eye Contact" in spell.traits and spell.aim == "harm" and near


def _ingredients(caster: ClockworkCharacter, spell: Spell) -> str:
    return "" if caster.sheet.profession == HORSEMAN and spell.name in HORSEMANS_SPELLS else spell.ingredients


def _magnitude_bar(caster: ClockworkCharacter, spell: Spell, magnitude: int) -> Refusal | None:
    least = least_magnitude(spell)
    if not spell.progressive and magnitude != least:
        return Refusal(f"{spell.name} is not Progressive: its Magnitude is always {least}.")
    if not least <= magnitude <= MOST_MAGNITUDE:
        return Refusal(f"{spell.name} takes a Magnitude from {least} to {MOST_MAGNITUDE}.")
    if spell.magick == "alchemy":
        return stone_bar(caster, magnitude)
    if magnitude > (mag := mag_of(caster.sheet)):
        return Refusal(f"Magnitude {magnitude} is more than {caster.name}'s MAG{private(caster, f' of {mag}')}.")
    return None


def _target_bar(caster: ClockworkCharacter, spell: Spell, manner: Manner, named: People) -> Refusal | None:
    targets, most = targets_of(caster, spell, manner, named), reach(spell, magnitude := magnitude_of(spell, manner))
    if not (most or spell.gathers) and any(one is not caster for one in named):
        return Refusal(f"{spell.name} works on its caster alone.")
    if len(targets) > max(1, most):
        more = " A higher Magnitude reaches more." if reach(spell, MOST_MAGNITUDE) > most else ""
        return Refusal(f"At Magnitude {magnitude}, {spell.name} takes {counted(most, 'target')}.{more}")
    return next(filter(None, map(death_bar, targets)), None)


def _manner_bar(caster: ClockworkCharacter, spell: Spell, manner: Manner) -> Refusal | None:
    """A word that would change nothing is a mistake."""
    alchemy = spell.magick == "alchemy"
    suits = {
        words.NO_WORDS: (alchemy, "alchemy"),
        words.NO_GESTURES: (alchemy, "alchemy"),
        words.NO_INGREDIENTS: (not alchemy, "witchcraft"),
        words.IN_COMBAT: (_by_eye(spell, magnitude_of(spell, manner)), "Eye Contact"),
        words.ILL: (spell.reversible, "Meddling with Fate"),
        words.OLD_WOUND: (any(effect.mends for effect in spell.does), "a spell that mends wounds"),
    }
    for word in manner.words:
        if word in suits and not suits[word][0]:
            return Refusal(f"{word} matters only to {suits[word][1]}. For a penalty of your own, add {code('-20')}.")
    if words.NO_INGREDIENTS in manner.words and (needs := _ingredients(caster, spell)):
        return Refusal(f"{spell.name} cannot be cast without {needs}.")
    return None


def casting_bar(caster: ClockworkCharacter, spell: Spell, manner: Manner, named: People) -> Refusal | None:
    return (
        ability_bar(caster)
        or effect_bar(caster, "cast")
        or training_bar(caster, _skill(caster.sheet, spell))
        or (effect_bar(caster, "cast harm") if is_harmful(spell, manner) else None)
        or _magnitude_bar(caster, spell, magnitude_of(spell, manner))
        or _target_bar(caster, spell, manner, named)
        or (_manner_bar(caster, spell, manner) if manner.words else None)
    )


def busy_with_another(scene: ClockworkScene, caster: ClockworkCharacter, target: ClockworkCharacter) -> bool:
    """Fighting someone else."""
    foe = scene.present(found[1].foe) if (found := fighting(scene, target)) else None
    return bool(foe and foe is not caster and not foe.sheet.dead)


def casting_test(
    scene: ClockworkScene, caster: ClockworkCharacter, spell: Spell, manner: Manner, targets: People
) -> SkillTest:
    magnitude = magnitude_of(spell, manner)
    busy = targets and _by_eye(spell, magnitude) and busy_with_another(scene, caster, targets[0])
    worth = {
        **ClockworkTesting.difficulties,
        words.NO_WORDS: MISSING_ACTION,
        words.NO_GESTURES: MISSING_ACTION,
        words.IN_COMBAT: BUSY_TARGET,
        words.RIGHTEOUS: caster.sheet.righteousness // 10,
    }
    stated = (*manner.words, words.IN_COMBAT) if busy else manner.words
    if spell.magick == "alchemy" and cannot(caster.sheet, "speak"):
        stated = (*stated, words.NO_WORDS)
    terms = [
        Term(f"Magnitude {magnitude}", reckon(spell.cast_at, {"M": magnitude})),
        *(Term(word, value) for word, value in worth.items() if word in stated),
        Term("Modifier", manner.modifier),
    ]
    return skill_test(scene, caster, _skill(caster.sheet, spell), *(term for term in terms if term.value))


def plan(scene: ClockworkScene, caster: ClockworkCharacter, spell: Spell, manner: Manner, named: People) -> Casting:
    if refusal := casting_bar(caster, spell, manner, named):
        raise refusal
    if spell.magick == "alchemy" and flaw_of(spell.name) in scene.campaign.secrets:
        spell = spell.model_copy(update={"flawed": True})
    sheet, targets, ingredients = caster.sheet, targets_of(caster, spell, manner, named), _ingredients(caster, spell)
    in_the_pit = ingredients and spell.duration and {"Touch", "Charm"}.isdisjoint(spell.traits)
    coven = (one.sheet for one in named if one is not caster and spell.gathers)
    working = Working(
        spell=spell,
        magnitude=magnitude_of(spell, manner),
        caster=caster.id,
        mag=mag_of(sheet) if spell.magick == "witchcraft" else 0,
        coven=sum(mag_of(one) for one in coven if one.magick is not None or one.knows(WITCHCRAFT)),
        skill=rated(caster, _skill(sheet, spell))[0].value or 0,
        targets=len(targets) or 1,
        weapon=manner.weapon,
        contrary=words.ILL in manner.words,
        prolonged=bool(in_the_pit and gifted(sheet, "prolongs")),
        secret_mag=is_secret(caster),
        old_wound=words.OLD_WOUND in manner.words,
    )
    return Casting(
        working=working,
        test=casting_test(scene, caster, spell, manner, targets),
        targets=[target.id for target in targets],
        by_eye=_by_eye(spell, working.magnitude),
        touch=skill_test(scene, caster, "Ranged Combat") if spell.thrown and targets else None,
        ingredients=ingredients,
    )
