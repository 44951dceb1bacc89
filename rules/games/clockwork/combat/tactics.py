"""What is worth doing with a turn, the best first. Of others it uses only what the table can see."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import itemgetter

from rules.contract.check import sum_of
from rules.core.conditions import has
from rules.engine.fights.actions import FightAction
from rules.engine.fights.ground import Heading, distance, gap
from rules.engine.fights.sides import are_foes, foes_of, friends_of
from rules.engine.fights.tactics import BADLY_HURT, BLOODIED, first_legal, holds_ground, likeliest_target, targets
from rules.games.clockwork.arms.state import FightState
from rules.games.clockwork.arms.weapons import Arm, Use, arms_of
from rules.games.clockwork.character.conditions import PRONE
from rules.games.clockwork.character.derived import derived
from rules.games.clockwork.character.effects import counts_as
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter, ClockworkScene
from rules.games.clockwork.combat.actions.grappling import FollowUp, Wrestle
from rules.games.clockwork.combat.actions.morale import DismissGhost
from rules.games.clockwork.combat.actions.movement import Manoeuvre, Movement
from rules.games.clockwork.combat.actions.readying import Ready, Reload, SetWeapon
from rules.games.clockwork.combat.attack.attacking import WeaponAttack
from rules.games.clockwork.combat.attack.plan import CHARGE, CLUB, OFF_HAND, REACH, SPLIT, AttackPlan
from rules.games.clockwork.combat.attack.powers import FEAR, HARDENED, SPENT_BREATH, Power, UsePower, powers_of
from rules.games.clockwork.combat.body import handling, opponents, pace, partner
from rules.games.clockwork.combat.damage import modifier_for, most, unreadable
from rules.games.clockwork.combat.recalling import recalled
from rules.games.clockwork.testing.rating import rating_terms

_PLAIN = AttackPlan()
_CLUBBING, _SPLIT, _OFF_HAND = (_PLAIN.plus(word) for word in (CLUB, SPLIT, OFF_HAND))
Candidates = Callable[[ClockworkScene, FightState, ClockworkCharacter], Iterator[FightAction]]
Option = tuple[float, Callable[[], FightAction]]  # its worth a round; most are never built


def has_action(fight: FightState, character: ClockworkCharacter) -> bool:
    spent, hold = fight.fighter(character.id).spent, fight.holds.get(character.id)
    if not (spent.action or spent.no_action):
        return True
    return bool(spent.due or (hold and hold.fresh) or (not spent.moved and has(character.sheet, PRONE)))


def _worth(sheet: Adventurer, arm: Arm) -> float:
    """Its chance times its greatest damage."""
    if unreadable(arm.dice) or not (rating := rating_terms(sheet, arm.weapon.skill)):
        return 0
    chance = sum_of(rating + handling(sheet, arm))
    damage = most(arm.dice + modifier_for(sheet, arm))
    return min(100, max(5, chance)) * max(1, damage) * (2 if arm.has("paired") else 1)


@derived
def _weighed(sheet: Adventurer) -> list[tuple[Arm, float, float]]:
    """What tactics use, each with its worth, and a gun with its worth as a club."""
    arms = arms_of(sheet).values()
    clawed = any(arm.has("natural") for arm in arms)
    used = (arm for arm in arms if not (arm.has("explosive") or arm.artillery or (clawed and arm.bare_handed)))
    return [(arm, _worth(sheet, arm), _worth(sheet, arm.clubbed()) if arm.gun else 0) for arm in used]


class _Weighing:
    """A weapon that must first be picked up, loaded or carried nearer is worth that much less a round."""

    def __init__(self, scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, target: str) -> None:
        self.person, self.key, self.target, self.fighter = person, person.id, target, fight.fighter(person.id)
        self.apart = gap(scene, fight, person.id, target)
        self.pace = pace(scene, self.fighter, person) if self.apart and not holds_ground(person) else 0

    def options(self) -> Iterator[Option]:
        for arm, worth, as_club in _weighed(self.person.sheet):
            if self.fighter.at_hand(arm) <= 0:
                if self.fighter.peek(arm.name).dropped and not (self.apart and arm.use is Use.THROWN):
                    yield worth / 2, partial(Ready, actor=self.key, weapon=arm.name)
            elif arm.use is Use.CLOSE:
                yield from self._by_hand(arm, worth, _PLAIN)
            else:
                yield from self._at_range(arm, worth)
                if arm.gun:
                    yield from self._by_hand(arm, as_club, _CLUBBING)

    def _attack(self, arm: Arm, plan: AttackPlan) -> Callable[[], FightAction]:
        return partial(WeaponAttack, actor=self.key, target=self.target, weapon=arm.name, plan=plan)

    def _advance(self, how: Movement) -> Callable[[], FightAction]:
        return partial(Manoeuvre, actor=self.key, how=how, heading=Heading(other=self.target))

    def _by_hand(self, arm: Arm, worth: float, plan: AttackPlan) -> Iterator[Option]:
        run = self.apart - REACH
        if run <= self.pace:
            yield worth, self._attack(arm, plan)
        elif self.pace:
            if run <= 2 * self.pace:
                yield worth, self._attack(arm, plan.plus(CHARGE))
            yield worth / (1 + run / (2 * self.pace)), self._advance(Movement.SPRINT)
        elif arm.has("set") and not self.fighter.set_weapon:
            yield 0, partial(SetWeapon, actor=self.key, weapon=arm.name)

    def _at_range(self, arm: Arm, worth: float) -> Iterator[Option]:
        fighter, reach = self.fighter, arm.weapon.range or self.apart
        later = worth if self.apart - self.pace <= reach else worth / 2
        if fighter.unlit(arm):
            yield later / 2, partial(Ready, actor=self.key, weapon=arm.name)
        elif arm.use is Use.SHOT and fighter.loaded(arm) <= 0:
            rounds = max(1, arm.weapon.load - fighter.peek(arm.name).loading)
            yield later / (rounds + 1), partial(Reload, actor=self.key, weapon=arm.name)
        elif self.apart <= reach:
            yield worth, self._attack(arm, _PLAIN)
        else:
            yield worth / 2, self._attack(arm, _PLAIN)
            if self.pace:
                short = self.apart - self.pace <= reach
                heading = Heading(other=self.target, distance=self.apart - reach if short else None)
                worth = worth if short else worth / 3
                yield worth, partial(Manoeuvre, actor=self.key, how=Movement.MOVE, heading=heading)


def weapon_worth(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, target: str) -> float:
    """What a spell or a device must beat."""
    return max((worth for worth, _ in _Weighing(scene, fight, person, target).options()), default=0)


def hard_pressed(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> bool:
    """Whether a thing that serves once is worth using up. An NPC has no later fight to keep it for."""
    if person.npc:
        return True
    vigour, own = scene.game.harm.vigour, [person, *friends_of(scene, fight, person)]
    foes = [one.sheet for one in foes_of(scene, fight, person) if vigour(one.sheet) >= BADLY_HURT]
    bloodied = any(vigour(one.sheet) < BLOODIED for one in own)
    return len(foes) > len(own) or any(bloodied or foe.score("SIZ") > 20 for foe in foes)


def _powers(scene: ClockworkScene, fight: FightState, person: ClockworkCharacter) -> Iterator[UsePower]:
    fighter = fight.fighter(person.id)
    for power in () if fighter.spent.victims else powers_of(person.sheet):
        foes = targets(scene, fight, person)
        use = UsePower(actor=person.id, target=foes[0].id, power=power)
        use = use if power is Power.GAZE or fight.places else use.model_copy(update={"all_foes": len(foes) > 1})
        victims = use.victims(scene, fight)
        if power is Power.HOWL:
            wise = any(not (has(one.sheet, FEAR.name) or has(one.sheet, HARDENED)) for one in victims if one in foes)
        else:
            wise = all(are_foes(fight, person, one) for one in victims)
        if power is Power.FLAME and fighter.flames:
            wise = wise and person.sheet.rating("Resilience") + SPENT_BREATH * fighter.flames > 50
        if wise and (power is not Power.BREATH or fight.round % 2):
            yield use


def suggestion(
    scene: ClockworkScene, fight: FightState, person: ClockworkCharacter, further: Sequence[Candidates]
) -> FightAction | None:
    """`further` come before any weapon."""
    foe, spent = likeliest_target(scene, fight, person), fight.fighter(person.id).spent
    action = first_legal(scene, fight, _before_weapons(scene, fight, person, foe, further))
    if action or not foe or spent.due or spent.action or spent.no_action:
        return action

    def best() -> FightAction | None:
        options = sorted(_Weighing(scene, fight, person, foe.id).options(), key=itemgetter(0), reverse=True)
        return first_legal(scene, fight, (build() for _, build in options))

    if fight.waiting:
        return best()
    apart = distance(fight, person.id, foe.id)
    held_back = bool(apart and opponents(scene, fight, person))
    return recalled(scene, fight, person, None, ("weapon", person.id, foe.id, fight.up, apart, held_back), best)


def _before_weapons(
    scene: ClockworkScene,
    fight: FightState,
    person: ClockworkCharacter,
    foe: ClockworkCharacter | None,
    further: Sequence[Candidates],
) -> Iterator[FightAction]:
    key, fighter = person.id, fight.fighter(person.id)
    if fight.holds and partner(scene, fight, person):
        yield Wrestle(actor=key, how=FollowUp.PAIN if key in fight.holds else FollowUp.BREAK_FREE)
    if not foe:
        return
    if due := fighter.spent.due:
        for name in (fighter.wielding, *arms_of(person.sheet)) if due.share else (fighter.off_hand,):
            if name and not (holds_ground(person) and gap(scene, fight, key, foe.id)):
                yield WeaponAttack(actor=key, target=foe.id, weapon=name, plan=_SPLIT if due.share else _OFF_HAND)
        return
    if has(person.sheet, PRONE):
        yield Manoeuvre(actor=key, how=Movement.STAND)
    if fighter.spent.action or fighter.spent.no_action:
        return
    if fighter.aim and any(one.id == fighter.aim_at for one in foes_of(scene, fight, person)):
        yield WeaponAttack(actor=key, target=fighter.aim_at, weapon=fighter.aim_with)
    if counts_as(foe.sheet, "a ghost"):
        yield DismissGhost(actor=key, target=foe.id)
    for source in further:
        yield from source(scene, fight, person)
    if person.sheet.traits:
        yield from _powers(scene, fight, person)
