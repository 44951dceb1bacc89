"""Damage: a d6 on the weapon's row, and the use of Luck in combat."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from rules.contract.check import Term, sum_of
from rules.contract.fight import Waiting
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Offer, Report, Section
from rules.core.text import bold, clip, code
from rules.engine.fights.actions import FightAction
from rules.engine.fights.answers import Answer, settle, wait_for, waiting_in
from rules.engine.fights.automatic import is_automatic
from rules.engine.fights.ground import gap
from rules.engine.fights.turns import fight_here
from rules.engine.visibility import private, tracks_of
from rules.games.troika.character.equipment import COLUMNS, Weapon
from rules.games.troika.character.sheet import Wanderer
from rules.games.troika.combat.state import FightState
from rules.games.troika.harm import lose_stamina, take_stamina
from rules.games.troika.luck_roll import roll_luck
from rules.games.troika.testing import luck_bar
from rules.games.zine.marks import mark
from rules.games.zine.sheet import helpless_bar

DAMAGE, TIE = "damage", "tie"
LUCKY = 2  # on the damage die


class Blow(Waiting, stored="TroikaBlow"):
    """Luck is tested before the damage is rolled, so it is the striker who answers."""

    call: ClassVar[str] = "must roll damage"
    striker: str
    target: str
    name: str  # the weapon's
    weapon: Weapon
    skill: str
    terms: tuple[Term, ...] = ()  # on the damage die, other than armour
    mighty: bool = False
    ignores_armour: bool = False
    tied: bool = False  # it lands only if Luck breaks the tie
    at_once: bool = False  # once the tie is broken
    own_turn: bool = False  # of a pressed attack, which the NPCs follow before the player can use Luck
    die: int = 0  # of one that has landed already, to which Luck may still add

    @property
    def answerer(self) -> str:
        return self.striker

    @property
    def awaited(self) -> bool:
        return not (self.tied or self.die)

    def is_open(self, scene: Scene[Wanderer], fight: FightState) -> bool:
        sides = (scene.present(key) if key in fight.combatants else None for key in (self.striker, self.target))
        parted = self.tied and not self.weapon.ranged and gap(scene, fight, self.striker, self.target)
        return not parted and all(one and not one.sheet.dead for one in sides)

    def answers(self, scene: Scene[Wanderer], fight: FightState) -> Iterator[FightAction]:
        key, serial = self.striker, self.serial
        if self.awaited:
            yield RollDamage(actor=key, serial=serial)
        if not is_automatic(scene, fight, scene.get(key)):  # Luck is never spent unasked
            yield BreakTie(actor=key, serial=serial) if self.tied else RollDamage(actor=key, serial=serial, luck=True)

    def offered(self, scene: Scene[Wanderer], offer: Offer) -> Offer:
        if isinstance(offer.request, RollDamage) and not offer.request.luck:
            return offer
        group = offer.group if self.awaited else f"luck {self.serial}"  # so that it outlasts a run of NPCs' turns
        return replace(offer, personal=True, coin=TIE if self.tied else DAMAGE, character=self.striker, group=group)


def held_by(scene: Scene[Wanderer], striker: Character[Wanderer], *, tied: bool) -> Blow | None:
    """What is owed, or else the newest."""
    held = [blow for blow in waiting_in(scene, fight_here(scene), Blow, striker) if blow.tied == tied]
    return next((blow for blow in held if blow.awaited), held[-1] if held else None)


def blow_of(scene: Scene[Wanderer], striker: Character[Wanderer], *, tied: bool) -> Blow:
    if blow := held_by(scene, striker, tied=tied):
        return blow
    raise Refusal(f"{striker.name} has no {'tie to break' if tied else 'damage to roll'} here. Try {code('/attack')}.")


def owed_bar(scene: Scene[Wanderer], fight: FightState, involved: tuple[str, ...]) -> Refusal | None:
    for owed in waiting_in(scene, fight, Blow):
        if owed.awaited and (owed.striker in involved or owed.target in involved):  # it may yet fell one of them
            return Refusal(
                f"{scene.get(owed.striker).name} has still to roll damage on {scene.get(owed.target).name}. "
                f"Their player or the GM does that first, here or with {code('/act damage')}.",
                [Offer("Roll damage", RollDamage(actor=owed.striker, serial=owed.serial))],
            )
    return None


def drop_chances(scene: Scene[Wanderer], fight: FightState, attacker: str, target: str) -> None:
    """A new attack overtakes chances to use Luck. Those from buttons outlast more, since NPCs act straight after."""
    for blow in waiting_in(scene, fight, Blow):
        shared = {blow.striker, blow.target} & {attacker, target}
        met_again = bool(shared) if not blow.at_once else len(shared) == 2 and not blow.own_turn
        if not blow.awaited and (blow.striker == attacker or met_again):
            settle(fight, blow)


def hurt(scene: Scene[Wanderer], victim: Character[Wanderer], amount: int, how: str, report: Report) -> Section:
    """For a heading of its own, since either side of an exchange can be the one to suffer."""
    wound = lose_stamina(victim, amount)
    report.offers += wound.offers
    return Section(f"{victim.name} takes {amount} damage", [how, *wound.lines], tracks_of(scene, victim, wound.tracks))


def land(scene: Scene[Wanderer], blow: Blow, report: Report, die: int = 0) -> Section:
    """Of a blow that has landed already, only what Luck adds."""
    target, die = scene.get(blow.target), die or blow.die or scene.dice.roll(1, 6)[0]
    armour = 0 if blow.ignores_armour else max(0, target.sheet.armour - blow.weapon.pierces)
    total = die + sum_of(blow.terms) - armour
    column, unlucky = (max(1, min(COLUMNS, one)) for one in (total, total - LUCKY))
    amount = blow.weapon.row[column - 1]
    dealt = max(0, amount - (blow.weapon.row[unlucky - 1] if blow.die else 0)) * (2 if blow.mighty else 1)
    if scene.quiet:
        take_stamina(target.sheet, dealt)
        return Section("", [])
    rolled = ", ".join([f"{blow.name}: damage die {bold(die)}", *(f"{t.reason} {t.value:+}" for t in blow.terms)])
    how = rolled + (f", Armour -{armour}" if armour else "")
    how += f" = {column}{'+' if column == COLUMNS else ''}." if armour or blow.terms else "."
    how += f" That is {amount}, doubled." if blow.mighty else ""
    how += " This is what it adds." if blow.die else ""
    how = private(target, how, f"{rolled}, less armour.") if armour else how
    wound = hurt(scene, target, dealt, how, report)
    # The damage, beside its die, would tell the armour.
    return replace(wound, title=private(target, wound.title, f"{target.name} is hit")) if armour else wound


def _has_luck(character: Character[Wanderer]) -> bool:
    return character.sheet.coins > 0 and not character.npc


def _offer(scene: Scene[Wanderer], fight: FightState, blow: Blow, report: Report, **state: bool | int) -> None:
    own_turn = bool(state["at_once"]) and fight.up == blow.striker
    wait_for(scene, fight, blow.model_copy(update={"serial": 0, "tied": False, "own_turn": own_turn, **state}), report)


def strike_home(scene: Scene[Wanderer], fight: FightState, blow: Blow, report: Report, *, at_once: bool) -> None:
    lucky = _has_luck(scene.get(blow.striker))
    if lucky and not at_once:
        _offer(scene, fight, blow, report, at_once=False)
        return
    [die] = scene.dice.roll(1, 6)
    report.sections.append(land(scene, blow, report, die))
    if lucky and not (scene.quiet or scene.get(blow.target).sheet.dead):
        _offer(scene, fight, blow, report, at_once=True, die=die)


def offer_tie(scene: Scene[Wanderer], fight: FightState, blow: Blow, report: Report, *, at_once: bool) -> None:
    if _has_luck(scene.get(blow.striker)) and not scene.quiet:  # Luck is never spent unasked
        _offer(scene, fight, blow, report, at_once=at_once, tied=True)


class RollDamage(Answer, stored="TroikaRollDamage"):
    luck: bool = False

    def label(self, scene: Scene[Wanderer], fight: FightState) -> str:
        blow = self.waiting(fight, Blow)  # several that have landed may share a message
        which = f" ({clip(scene.get(blow.target).name, 24)}, die {blow.die})" if blow.die else ""
        return f"Spend Luck for +2 damage{which}" if self.luck else "Roll damage"

    def bar(self, scene: Scene[Wanderer], fight: FightState) -> Refusal | None:
        striker = scene.get(self.actor)
        if self.luck:
            return helpless_bar(striker) or luck_bar(striker)
        return Refusal(f"{striker.name} has rolled that damage already.") if self.waiting(fight, Blow).die else None

    def perform(self, scene: Scene[Wanderer], fight: FightState) -> Report:
        settle(fight, blow := self.waiting(fight, Blow))
        if not self.luck:  # with no test above it, the wound is the whole report
            wound = land(scene, blow, report := Report(""))
            report.title, report.lines = wound.title, list(wound.lines)
            report.brief = f"wounds {scene.get(blow.target).name}"
            report.sections.append(Section(scene.get(blow.target).name, [], wound.tracks))
            return report
        report, lucky = roll_luck(scene, scene.get(self.actor))
        blow = blow.model_copy(update={"terms": (*blow.terms, Term("Lucky", LUCKY))}) if lucky else blow
        if lucky or not blow.die:
            report.sections.append(land(scene, blow, report))
        return report


class BreakTie(Answer, stored="TroikaBreakTie"):
    def label(self, scene: Scene[Wanderer], fight: FightState) -> str:
        return f"Spend Luck to break the tie ({scene.get(self.actor).name[:30]})"

    def bar(self, scene: Scene[Wanderer], fight: FightState) -> Refusal | None:
        return helpless_bar(striker := scene.get(self.actor)) or luck_bar(striker)

    def perform(self, scene: Scene[Wanderer], fight: FightState) -> Report:
        settle(fight, blow := self.waiting(fight, Blow))
        report, lucky = roll_luck(scene, striker := scene.get(self.actor))
        report.lines.append(bold(f"{striker.name} wins the exchange." if lucky else "The tie stands."))
        if lucky:
            drop_chances(scene, fight, self.actor, blow.target)
            report.lines += mark(striker, blow.skill)
            strike_home(scene, fight, blow, report, at_once=blow.at_once)
        return report
