"""Chapter 5: damage, Major Wounds, death, and the Hero Points that answer them."""

from rules.core.conditions import has, impose, lift
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report, Track
from rules.core.sheet import Condition
from rules.core.text import bold, counted
from rules.core.time import HOUR
from rules.dice import roll_text
from rules.engine.actions import Action
from rules.engine.coins import pay
from rules.engine.visibility import about, private
from rules.games.clockwork.character.ailments import MOST_DAMAGE
from rules.games.clockwork.character.conditions import PRONE, UNCONSCIOUS
from rules.games.clockwork.character.derived import derived
from rules.games.clockwork.character.effects import befall, immunity, spared
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.lists.creatures import kinds
from rules.games.clockwork.lists.wound_table import MOST_WOUNDS, Location, Severity, Wound
from rules.games.clockwork.testing import hindrances, percentile_test, rated, require_alive
from rules.games.clockwork.wounds.breakdowns import DEVICE, batter
from rules.words.names import unnumbered

BLOW, GUNSHOT, PIERCING, HARM = "Blow", "Gunshot", "Ignores Armour", "Harm"
WOUND, DEATH = "wound", "death"
ROUND = 5  # seconds
MINOR_NPCS = "Minor NPCs"
ABOUT_MINOR_NPCS = "Every Major Wound is Grave for an NPC with no name of their own, such as Ruffian or Wolf 2."


def hit_points_track(sheet: Adventurer) -> Track:
    left, most = sheet.hit_points, sheet.most_hit_points
    return Track("Hit Points", f"{left}/{most}", bar=(left, most))


@derived
def _dying_from(sheet: Adventurer) -> int:
    return 0 if any(wound.row.mortal and not wound.tended for wound in sheet.wounds) else 2 * sheet.most_hit_points


def dying(sheet: Adventurer) -> bool:
    return not sheet.dead and sheet.damage >= _dying_from(sheet)


@derived
def _hardiness(sheet: Adventurer, kind: str) -> tuple[int, int, int]:
    """The Armour against that kind of damage, the most Hit Points, and the Major Wound Level."""
    armour = sheet.armour if kind == BLOW else sheet.armour_against_guns if kind == GUNSHOT else 0
    return armour, sheet.most_hit_points, sheet.major_wound_level


def take_damage(
    scene: ClockworkScene,
    character: ClockworkCharacter,
    amount: int,
    kind: str,
    location: Location | None = None,
    *,
    amount_known: bool = False,
) -> Report:
    """A blow with no attack roll to read its location from rolls a d10 for it.

    The amount and the damage taken together give an NPC's armour away, so the table reads only one of them.
    """
    if source := immunity(character.sheet, "physical harm"):
        return spared(character, source, "0 damage")
    sheet, before = character.sheet, None if scene.quiet else hit_points_track(character.sheet)
    armour, most, major_wound_level = _hardiness(sheet, kind)
    through = max(0, amount - armour)
    sheet.damage = min(MOST_DAMAGE, sheet.damage + through)
    report = Report(f"{through} damage", tracks=[hit_points_track(sheet).since(before)] if before else [])
    if amount_known and kind in (BLOW, GUNSHOT):
        report.title = private(character, report.title, f"{amount} damage before armour")
    if armour and not scene.quiet:
        report.lines.append(private(character, f"{kind} {amount}, Armour -{armour} = {through}", "Armour counts."))
    if through and sheet.conditions:
        report.lines += befall(sheet, "hurt")
    if DEVICE in sheet.traits:
        batter(scene, character, through, report)
        return report
    if kind != HARM and through >= 2 * most:
        report.lines.append("Twice their Hit Points in one blow.")
        sheet.dead = True
    elif sheet.creature and sheet.damage >= 2 * most:
        sheet.dead = True
    elif kind != HARM and through >= major_wound_level and len(sheet.wounds) < MOST_WOUNDS:
        severity = Severity.GRAVE if sheet.hit_points <= 0 or _minor(scene, character) else Severity.SERIOUS
        if sheet.creature:
            number = min(set(range(1, MOST_WOUNDS + 1)) - {wound.number for wound in sheet.wounds})
            wound = Wound(severity=severity, location=Location.BODY, number=number)
        else:
            wound = Wound(severity=severity, location=location or Location.of_roll(scene.dice.roll(1, 10)[0]))
        inflict(scene, character, wound, report)
    _tell_fate(scene, character, report)
    return report


def _minor(scene: ClockworkScene, character: ClockworkCharacter) -> bool:
    """Chapter 13's optional rule. A lone creature is no minor foe, though it has no name."""
    if not (character.npc and scene.house_rule(MINOR_NPCS)):
        return character.sheet.minor
    name = character.sheet.true_name or character.name
    nameless = name in kinds() and not character.sheet.creature
    return character.sheet.minor or nameless or unnumbered(name) != name


def inflict(scene: ClockworkScene, character: ClockworkCharacter, wound: Wound, report: Report) -> None:
    character.sheet.wounds.append(wound)
    character.sheet.dead = wound.row.fatal
    report.title += f": {wound.name}"
    report.lines.append(wound.row.effect)
    if wound.row.shock:
        report.lines.append("In shock: -20, and Resilience each round to stay awake, until tended.")
    if wound.row.mortal:
        _cling_to_life(scene, character, report)
    lessen = LessenWound(actor=character.id, wound=wound, felled=_fell(scene, character.sheet, wound, report))
    if scene.quiet:  # there is no message to keep the button
        scene.documents.put(f"wound {character.id}", lessen)
        return
    to = "to make it Serious" if wound.severity is Severity.GRAVE else "to shrug it off"
    report.offers.append(scene.game.coins.offer(scene, character, lessen, WOUND, to))


def _cling_to_life(scene: ClockworkScene, character: ClockworkCharacter, report: Report) -> None:
    terms = rated(character, "Resilience") + hindrances(scene, character.sheet, "Resilience")
    check = percentile_test("Resilience", terms).check
    faces = check.roll(scene.dice)
    character.sheet.dead = not check.read(faces).outcome.passed
    report.lines.append(f"Resilience to live: {check.show(faces)}.")


def _fell(scene: ClockworkScene, sheet: Adventurer, wound: Wound, report: Report) -> list[str]:
    """Returns the conditions that are this wound's doing."""
    conditions = [Condition(name=PRONE)] if wound.row.prone and not has(sheet, PRONE) else []
    if wound.row.senseless and not has(sheet, UNCONSCIOUS):
        rounds = roll_text(wound.row.senseless, scene.dice).total
        conditions.append(Condition(name=UNCONSCIOUS, seconds=rounds * ROUND))
        report.lines.append(f"Down and out for {bold(counted(rounds, 'round'))}.")
    for condition in conditions:
        impose(sheet, condition)
    return [condition.name for condition in conditions]


def _tell_fate(scene: ClockworkScene, character: ClockworkCharacter, report: Report) -> None:
    if scene.quiet:
        return
    if character.sheet.dead:
        report.lines.append(bold(f"{character.name} is dead."))
        report.offers.append(cheat_death(scene, character))
    elif dying(character.sheet):
        report.lines.append(f"{bold('Dying:')} test Resilience every round, or die.")


def cheat_death(scene: ClockworkScene, character: ClockworkCharacter) -> Offer:
    return scene.game.coins.offer(scene, character, CheatDeath(actor=character.id), DEATH, "to cheat death")


class LessenWound(Action, stored="LessenWound"):
    """A Hero Point makes a Grave Wound Serious, or a Serious one none at all. The Hit Points stay lost."""

    actor: str
    wound: Wound
    felled: list[str]  # the conditions that it brought

    def resolve(self, scene: ClockworkScene) -> Report:
        character = scene.get(self.actor)
        sheet, wound = character.sheet, self.wound
        if wound not in sheet.wounds:
            wound = wound.model_copy(update={"overruled": True})
        if wound not in sheet.wounds:
            raise Refusal(f"{character.name}'s {wound.name} has been tended or is gone, so it is too late for that.")
        if not (wound.row.fatal or wound.row.mortal):
            require_alive(character)
        report = Report("A lucky escape", tracks=[hit_points_track(sheet), *pay(scene, character)])
        sheet.wounds.remove(wound)
        for name in self.felled:
            lift(sheet, name)
        if wound.severity is Severity.GRAVE:
            inflict(
                scene, character, wound.model_copy(update={"severity": Severity.SERIOUS, "overruled": False}), report
            )
        else:
            report.lines.append(f"The {wound.location.lower()} is only bruised.")
        _tell_fate(scene, character, report)
        return about(scene, character, report)


class CheatDeath(Action, stored="CheatDeath"):
    actor: str

    def resolve(self, scene: ClockworkScene) -> Report:
        character = scene.get(self.actor)
        sheet, before = character.sheet, hit_points_track(character.sheet)
        if not sheet.dead:
            raise Refusal(f"{character.name} is not dead.")
        paid = pay(scene, character)
        revive(sheet)
        sheet.damage = sheet.most_hit_points
        [hours] = scene.dice.roll(1, 4)
        impose(sheet, Condition(name=UNCONSCIOUS, seconds=hours * HOUR))
        lines = [f"Senseless for {bold(counted(hours, 'hour'))} (1d4), but alive."]
        tracks = [hit_points_track(sheet).since(before), *paid]
        return about(scene, character, Report("Death is cheated", lines, tracks=tracks))


def revive(sheet: Adventurer) -> None:
    sheet.dead, sheet.wounds = False, [wound for wound in sheet.wounds if not wound.row.fatal]
    for wound in sheet.wounds:
        wound.tended = wound.tended or wound.row.mortal


def rescue(scene: ClockworkScene, character: ClockworkCharacter) -> LessenWound | CheatDeath | None:
    """Our rule: a player spends a Hero Point on a Grave Wound, on one that knocks them senseless, and on death."""
    sheet = character.sheet
    if not sheet.coins:
        return None
    if lessen := scene.documents.get(key := f"wound {character.id}", LessenWound):
        scene.documents.drop(key)
        wound = lessen.wound
        fells = wound.severity is Severity.GRAVE or UNCONSCIOUS in lessen.felled
        if fells and wound in sheet.wounds and (wound.row.fatal or wound.row.mortal or not sheet.dead):
            return lessen
    return CheatDeath(actor=character.id) if sheet.dead else None
