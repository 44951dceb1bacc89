"""A blow lands: Fury dice, the wound, and the coins that turn a die."""

from dataclasses import replace

from rules.contract.coins import THE_GM
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.dice import Dice
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import bold, clip
from rules.engine.actions import Action
from rules.engine.coins import pay
from rules.engine.consequences import Watch
from rules.engine.testing.kept_dice import keeping_dice
from rules.engine.visibility import private, tracks_of
from rules.games.zweihander.character.equipment import PUMMELING, VICIOUS, Weapon
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.skills import BONUSES
from rules.games.zweihander.character.tracks import require_alive
from rules.games.zweihander.coins import CHAOS, FURY
from rules.games.zweihander.combat.blows.stunts import STUNTS, apply_stunt
from rules.games.zweihander.combat.state import Blow, Hit, fight_state, fighter_of
from rules.games.zweihander.harm import take_damage

TOO_LATE = "Too late: that blow has been settled, or the fight has moved on. Nothing was spent."
_DIE_NAMES = {FURY: "Fury", CHAOS: "Chaos"}


def _explodes(weapon: Weapon, face: int) -> bool:
    return face in weapon.damage.explodes_on


def _turnable(hit: Hit) -> list[int]:
    return [face for face in hit.dice.get("fury d6", ()) if face < 6 and not _explodes(hit.blow.weapon, face)]


def _roll_fury(dice: Dice, blow: Blow) -> list[int]:
    faces: list[int] = []
    count, explodes_on = blow.fury_dice, blow.weapon.damage.explodes_on
    while count:
        faces += (thrown := dice.roll(count, 6))
        count = sum(face in explodes_on for face in thrown)
    return faces


def _wound(scene: Scene[Survivor], target: Character[Survivor], hit: Hit, fury: list[int], report: Report) -> None:
    blow, qualities = hit.blow, {PUMMELING, VICIOUS}.intersection(hit.blow.weapon.qualities)
    before, extra = target.sheet.damage, blow.weapon.damage.extra
    wound, hit.spared = take_damage(scene, target, max(0, blow.bonus + extra + sum(fury)), qualities, hit.guard)
    if scene.quiet:
        return
    report.brief += ", no harm done" if target.sheet.damage == before else ""
    faces = clip(", ".join(f"{face}!" if _explodes(blow.weapon, face) else str(face) for face in fury), 200)
    attacker = scene.present(blow.attacker) or THE_GM
    bonus = private(attacker, f"{BONUSES[blow.weapon.attribute]} {blow.bonus}{f' {extra:+}' if extra else ''} + ")
    report.lines += [f"{target.name} takes {bold(wound.title)} ({bonus}Fury {faces or 'none'}).", *wound.lines]
    report.tracks += tracks_of(scene, target, wound.tracks)
    report.offers += wound.offers


def new_hit(scene: Scene[Survivor], target: Character[Survivor], blow: Blow) -> Hit:
    return Hit(blow=blow, guard=fighter_of(scene, target).guard)


def _take_effect(scene: Scene[Survivor], target: Character[Survivor], hit: Hit, fury: Dice, report: Report) -> None:
    if stunt := hit.blow.stunt:
        apply_stunt(scene, target, STUNTS[stunt], hit.blow, report)
    else:
        _wound(scene, target, hit, _roll_fury(fury, hit.blow), report)


def land(scene: Scene[Survivor], target: Character[Survivor], hit: Hit, report: Report) -> None:
    """Rolls only the dice that the hit does not hold yet."""
    if scene.quiet:  # no coin will ask for its dice
        _take_effect(scene, target, hit, scene.dice, report)
        return
    blow, watch = hit.blow, Watch(scene, target)
    with keeping_dice(scene, hit.dice) as dice:
        _take_effect(scene, target, hit, dice.of("fury"), report)
    hit.dice, hit.consequences = dice.faces, watch.consequences()
    fight_state(scene).hits[target.id] = hit
    if (attacker := scene.present(blow.attacker)) and not (blow.stunt or target.sheet.slain):
        for use in (use for use, open_to in ((FURY, _turnable(hit)), (CHAOS, hit.spared)) if open_to):
            request = TurnToSix(actor=attacker.id, target=target.id, serial=blow.serial, use=use)
            offer = scene.game.coins.offer(scene, attacker, request, use, f"for a {_DIE_NAMES[use]} 6")
            report.offers.append(replace(offer, main=False))


def last_hit(scene: Scene[Survivor], target: str, serial: int) -> Hit:
    hit = fight_state(scene).hits.get(target)
    if hit is None or hit.blow.serial != serial:
        raise Refusal(TOO_LATE)
    return hit


def take_back(scene: Scene[Survivor], target: Character[Survivor], serial: int) -> Hit:
    hit = last_hit(scene, target.id, serial)
    hit.consequences.take_back(scene)
    del fight_state(scene).hits[target.id]
    require_alive(target)
    return hit


class TurnToSix(Action, stored="TurnToSix"):
    actor: str
    target: str
    serial: int
    use: str

    def resolve(self, scene: Scene[Survivor]) -> Report:
        attacker, target = scene.get(self.actor), scene.get(self.target)
        if target.sheet.slain:
            raise Refusal(f"{target.name} is Slain already. Nothing was spent.")
        hit = take_back(scene, target, self.serial)
        if not (hit.spared if self.use == CHAOS else _turnable(hit)):
            raise Refusal(f"That hit has no {_DIE_NAMES[self.use]} die left that is worth turning. Nothing was spent.")
        paid, faces = pay(scene, attacker), hit.dice["d6" if self.use == CHAOS else "fury d6"]
        # Of the Fury dice, the lowest that has not exploded has the most to gain.
        was = faces[0] if self.use == CHAOS else min(_turnable(hit))
        faces[faces.index(was)] = 6
        lines = [f"The {was} becomes a 6, and this result replaces the first."]
        report = Report(f"A {_DIE_NAMES[self.use]} die turns to a six", lines, attacker.name, character=attacker.id)
        land(scene, target, hit, report)
        report.tracks += paid
        return report
