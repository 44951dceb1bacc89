"""What befalls an alchemist who fumbles a spell."""

from rules.contract.check import SkillTest, sum_of
from rules.core.conditions import impose
from rules.core.report import Offer, Report
from rules.core.sheet import Condition
from rules.core.text import bold, code, counted
from rules.engine.fights.ground import around
from rules.engine.mustering import AddCreature
from rules.games.clockwork.character.sheet import ClockworkCharacter, ClockworkScene, half
from rules.games.clockwork.character.stones import HOT_STONE, INNATE, drain, stones_track
from rules.games.clockwork.combat.body import fighting, hurt_in
from rules.games.clockwork.combat.damage import hurt, roll_damage
from rules.games.clockwork.combat.defence.reactions import DODGE
from rules.games.clockwork.combat.telling import roll_aside
from rules.games.clockwork.lists.spell_effects import UNRESISTED
from rules.games.clockwork.lists.spells import Spell
from rules.games.clockwork.lists.wound_table import Location, Severity
from rules.games.clockwork.magick.effects.fumble_table import fumble_for
from rules.games.clockwork.magick.effects.harming import wound
from rules.games.clockwork.magick.effects.landing import effects_of
from rules.games.clockwork.magick.effects.taking import take_effect
from rules.games.clockwork.magick.repertoire import elemental_casting, known_spells
from rules.games.clockwork.magick.telling import show_tracks
from rules.games.clockwork.magick.working import Working
from rules.games.clockwork.testing import hindrances, percentile_test, rated
from rules.games.clockwork.wounds.damage import BLOW, HARM, PIERCING, ROUND

BLAST_RADIUS = 10  # metres
ELEMENTALS = {"Earth": "Gnome", "Air": "Sylph", "Fire": "Salamander", "Water": "Undine"}


def casting_fumble(
    scene: ClockworkScene,
    caster: ClockworkCharacter,
    working: Working,
    test: SkillTest,
    stone: int,
    targets: list[ClockworkCharacter],
    report: Report,
    *,
    stored: bool = False,
) -> Spell | None:
    """The same test is rolled again, and the table is read by how much it fails.

    Where the spell was to be `stored` in a potion or a familiar, a wrong spell is returned in place of being cast.
    """
    sheet, chance = caster.sheet, sum_of(test.terms)
    [[roll]] = faces = test.check.roll(scene.dice)
    row = fumble_for(roll, chance, passed=test.check.read(faces).outcome.passed)
    report.lines.append(f"For the mishap: {test.check.show(faces)}. {bold(row.text)}")
    hand = Location.LEFT_ARM if hurt_in(sheet, Location.RIGHT_ARM) else Location.RIGHT_ARM
    if row.then in ("blast", "chain"):
        _explode(scene, caster, stone, hand, report, chain=row.then == "chain")
        return None
    left = sheet.stones[stone] - (row.spends * working.magnitude or 1)
    show_tracks(scene, caster, [drain(sheet, stone, row.spends * working.magnitude or 1)], report)
    hurt(scene, caster, roll_damage(scene.dice, "1d6"), HARM, report)
    wound(scene, caster, Severity.SERIOUS, hand, report)
    if left > 0 and fighting(scene, caster):
        [rounds], sheet.stores.hot_stone = scene.dice.roll(1, 6), left
        impose(sheet, Condition(name=HOT_STONE, seconds=(rounds + 1) * ROUND))  # this round is nearly over
        report.lines.append(f"The Stone is too hot to hold for {bold(counted(rounds, 'round'))} (1d6).")
    elif left > 0:
        report.lines.append("The Stone is too hot to hold for 1d6 rounds.")
    if row.then == "elemental":
        loose_elemental(next(one for one in working.spell.elements if elemental_casting(one) == test.skill), report)
    elif row.then == "opposite":
        _opposite(scene, working, targets[:1], report)
    elif row.then == "wrong spell":
        others = [spell for spell in known_spells(sheet, "alchemy") if spell.name != working.spell.name]
        spell = others[scene.dice.roll(1, len(others))[0] - 1] if others[1:] else (*others, working.spell)[0]
        if stored:
            return spell
        magnitude = max(spell.magnitude, working.magnitude if spell.progressive else 0)
        wrong = Working(spell=spell, magnitude=magnitude, caster=caster.id, skill=working.skill)
        report.lines.append(f"It is {bold(spell.name)}, at Magnitude {magnitude}.")
        take_effect(scene, wrong, targets[:1] or ([] if spell.aim == "harm" else [caster]), report)
    return None


def bystanders(scene: ClockworkScene, person: ClockworkCharacter) -> list[ClockworkCharacter]:
    """Only the ground says who is near enough for a Stone's blast."""
    found = fighting(scene, person)
    return around(scene, found[0], person.id, BLAST_RADIUS)[1:] if found else []


def _explode(
    scene: ClockworkScene, caster: ClockworkCharacter, stone: int, hand: Location, report: Report, *, chain: bool
) -> None:
    before, points = stones_track(caster.sheet), caster.sheet.stones.pop(stone)
    show_tracks(scene, caster, [stones_track(caster.sheet).since(before)], report)
    blast(scene, caster, points, report, hand)
    for owner in (caster, *bystanders(scene, caster)) if chain else ():
        if owner.sheet.stones and INNATE not in owner.sheet.traits:
            before, stones, owner.sheet.stones = stones_track(owner.sheet), owner.sheet.stones, []
            show_tracks(scene, owner, [stones_track(owner.sheet).since(before)], report)
            for points in stones:
                blast(scene, owner, points, report, None)


def _opposite(scene: ClockworkScene, working: Working, targets: list[ClockworkCharacter], report: Report) -> None:
    effects = effects_of(working, UNRESISTED)
    lasting = [effect.leaves for effect in effects if effect.leaves]
    numbers = any(one.damage or one.heals or one.rests for one in effects) or any(
        (one.modifiers or one.changes or one.weapon) and not (one.cannot or one.halves) for one in lasting
    )
    if numbers and targets:
        take_effect(scene, working.model_copy(update={"contrary": not working.contrary}), targets, report)
    else:
        report.lines.append("The GM says what the opposite is.")


def loose_elemental(element: str, report: Report) -> None:
    kind = f"Medium {ELEMENTALS[element]}"
    report.lines.append(f"A {bold(kind)} appears, and obeys nobody.")
    report.offers.append(Offer(f"Add the {ELEMENTALS[element]} (GM)", AddCreature(kind=kind)))


def blast(
    scene: ClockworkScene, person: ClockworkCharacter, points: int, report: Report, hand: Location | None
) -> None:
    """Nobody declines this Dodge, so it is rolled at once. The hand that holds the Stone has no armour."""
    for one in (person, *bystanders(scene, person)):
        if not one.sheet.dead:
            test = percentile_test(DODGE, rated(one, DODGE) + hindrances(scene, one.sheet, DODGE))
            dodged, place = roll_aside(scene, one, test, report).outcome.passed, hand if one is person else None
            damage = roll_damage(scene.dice, f"{half(points)}+1d2" if dodged else f"{points}+1d4")
            hurt(scene, one, damage, PIERCING if place else BLOW, report, place)
    if not ((found := fighting(scene, person)) and found[0].places):
        full, less = code(f"/damage {points}+1d4"), code(f"/damage {half(points)}+1d2")
        report.lines.append(f"Anyone else within {BLAST_RADIUS}m: {full}, or after a Dodge {less}.")
