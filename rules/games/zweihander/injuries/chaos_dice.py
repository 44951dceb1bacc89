"""Chaos dice, injuries, bleeding and death."""

from rules.contract.coins import THE_GM
from rules.contract.game import Scene, UserScene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report, Track
from rules.core.text import bold, counted, term
from rules.dice import Dice, roll_text
from rules.dice.showing import working
from rules.engine.actions import RuleRequest
from rules.engine.fights.sides import with_party
from rules.engine.harm import Afflict
from rules.engine.visibility import about, private
from rules.games.zweihander.character.conditions import BLEEDING
from rules.games.zweihander.character.equipment import PUMMELING, VICIOUS
from rules.games.zweihander.character.sheet import LAST_STEP, MOST_LISTED, SEVERITIES, Injury, Survivor
from rules.games.zweihander.character.terms import CORRUPTION
from rules.games.zweihander.character.tracks import damage_track
from rules.games.zweihander.coins import CHAOS, FORTUNE, MISFORTUNE, pools, spend_from
from rules.games.zweihander.combat.state import fight_state
from rules.games.zweihander.fate import corruption_of, offer_fate
from rules.games.zweihander.flames import FLAMES
from rules.games.zweihander.injuries.remedies import offer_to_staunch
from rules.games.zweihander.injuries.tables import InjuryResult, look_up

FIRST_INJURING_STEP = 2


def roll_chaos(scene: Scene[Survivor], character: Character[Survivor], qualities: set[str], report: Report) -> bool:
    """For someone who has just dropped to Moderately, Seriously or Grievously Wounded. True if no die shows a 6."""
    faces = scene.dice.roll(character.sheet.damage - 1 + (VICIOUS in qualities), 6)
    if not scene.quiet:
        shown = ", ".join(bold(face) if face == 6 else str(face) for face in faces)
        report.lines.append(f"Chaos {'dice' if faces[1:] else 'die'}: {shown}{'' if 6 in faces else '. No injury'}.")
    if 6 in faces:
        _roll_injury(scene, character, report, pummeling=PUMMELING in qualities)
    return 6 not in faces


def offer_chaos(scene: Scene[Survivor], victim: Character[Survivor], *, pummeling: bool) -> list[Offer]:
    """For damage with no attacker. /coin spend finds it only for the GM, and never for the victim."""
    side = _foes_pool(scene, victim)
    request = ChaosToSix(character=victim.id, step=victim.sheet.damage, pummeling=pummeling)
    label = f"{term(f'Spend {side}')} for a Chaos 6"
    offer = Offer(label, request, coin=CHAOS if side == MISFORTUNE else "", character=THE_GM.id)
    return [offer] if pools(scene)[side] else []


def roll_recuperation(dice: Dice, injury: Injury) -> str:
    """Sets the days, and shows how they were rolled."""
    count = SEVERITIES.index(injury.severity) + 1
    rolled = roll_text(f"{count}d10+{count}", dice)
    injury.days = rolled.total
    return f"{working(rolled)} days"


def _foes_pool(scene: Scene[Survivor], victim: Character[Survivor]) -> str:
    return MISFORTUNE if with_party(fight_state(scene), victim) else FORTUNE


def _roll_injury(scene: Scene[Survivor], character: Character[Survivor], report: Report, *, pummeling: bool) -> None:
    first = 0 if pummeling else character.sheet.damage - FIRST_INJURING_STEP
    for severity in SEVERITIES[first:]:
        found = look_up(scene, severity)
        if found.result is InjuryResult.SPARED:
            report.lines.append(f"{found.rolled} No injury after all.")
            return
        if found.result is InjuryResult.INJURED or pummeling:
            held = " Pummeling does no worse." if found.result is InjuryResult.WORSE else ""
            report.lines += [found.rolled + held, f"{bold(f'{severity} injury')}: {found.said}"]
            _suffer(scene, character, Injury(severity=severity, name=found.name), report)
            report.lines += [found.note] if found.note else []
            return
        report.lines.append(f"{found.rolled} Worse still.")
    slay(character, report)


def _suffer(scene: Scene[Survivor], character: Character[Survivor], injury: Injury, report: Report) -> None:
    sheet, corruption = character.sheet, character.sheet.corruption
    if len(sheet.injuries) == MOST_LISTED:
        report.lines.append(f"A sheet holds {MOST_LISTED} injuries, so the oldest comes off: {sheet.injuries.pop(0)}.")
    sheet.injuries.append(injury)
    sheet.corrupt(corruption_of(injury))
    report.lines.append(f"Recuperation takes {roll_recuperation(scene.dice, injury)}.")
    if scene.house_rule(FLAMES):
        report.offers.append(Offer("The entry says it bleeds", Afflict(actor=character.id, name=BLEEDING)))
    elif not sheet.armour:
        injury.bleeds = True
        sheet.start_bleeding()
        turns = private(character, counted(sheet.bleeding, "turn"), "BB turns")
        cause = private(character, ", for want of armour")
        report.lines.append(f"{bold(BLEEDING)}{cause}: {turns} to live unless a Heal test stops it.")
        report.offers += offer_to_staunch(character)
    if not scene.quiet:
        report.tracks.append(Track(CORRUPTION, sheet.corruption, corruption))
        report.offers += offer_fate(character, injury.model_copy())


def slay(character: Character[Survivor], report: Report) -> None:
    character.sheet.damage = LAST_STEP
    character.sheet.stop_bleeding()
    report.lines.append(bold(f"{character.name} is dead."))
    report.offers += offer_fate(character)


class ChaosToSix(RuleRequest, stored="ChaosToSix"):
    """Paid by the side that struck: the players against a foe, the GM against the party."""

    character: str
    step: int
    pummeling: bool

    def run(self, scene: UserScene[Survivor]) -> Report:
        character = scene.get(self.character)
        side, before = _foes_pool(scene, character), damage_track(character.sheet)
        if side == MISFORTUNE:
            scene.require_gm(term("spend Misfortune"))
        elif not scene.gm:
            scene.own()  # Fortune is for those who play
        if character.sheet.damage != self.step:
            raise Refusal(f"{character.name}'s Damage has changed since that hit, so it is too late for that.")
        paid = spend_from(scene, side)
        report = Report("A Chaos die turns to a six")
        _roll_injury(scene, character, report, pummeling=self.pummeling)
        report.tracks = [damage_track(character.sheet).since(before), *report.tracks, *paid]
        return about(scene, character, report)
