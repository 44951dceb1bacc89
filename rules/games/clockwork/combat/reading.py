"""The words of `/attack` and `/act`, read into actions."""

import re
from dataclasses import replace

from rules.contract.combat import Strike
from rules.contract.game import UserScene
from rules.core.refusal import Refusal
from rules.core.report import Offer
from rules.core.text import code, keyboard, quoted
from rules.engine.fights.actions import FightAction
from rules.engine.fights.ground import gap
from rules.engine.fights.naming import find_foe, read_heading
from rules.engine.fights.sides import are_foes
from rules.engine.fights.turns import enlist, in_order
from rules.engine.testing.phrase import LARGEST
from rules.games.clockwork.arms.state import FightState
from rules.games.clockwork.arms.weapons import UNARMED, Arm, Use, arm_called, arms_of, broken_weapons, find_arm
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter
from rules.games.clockwork.combat.actions.grappling import FollowUp, Wrestle
from rules.games.clockwork.combat.actions.morale import DISMISS, DismissGhost, Intimidate
from rules.games.clockwork.combat.actions.movement import ADVANCES, WITHDRAWALS, Manoeuvre, Movement, default_heading
from rules.games.clockwork.combat.actions.readying import AT_RANGE, Aim, Ready, Reload, Repair, SetWeapon
from rules.games.clockwork.combat.actions.turn import Restore
from rules.games.clockwork.combat.attack.attacking import WeaponAttack
from rules.games.clockwork.combat.attack.choosing import default_arm, preferred, throws
from rules.games.clockwork.combat.attack.interrupts import INTERRUPT, Interrupt
from rules.games.clockwork.combat.attack.petards import LightPetard
from rules.games.clockwork.combat.attack.plan import (
    GROUP,
    INTIMIDATE,
    RIGHTEOUS,
    TARGETED,
    THROWN,
    AttackPlan,
    read_plan,
)
from rules.games.clockwork.combat.attack.powers import Power, UsePower, powers_of
from rules.games.clockwork.combat.attack.situations import UNAWARE
from rules.games.clockwork.combat.body import partner
from rules.games.clockwork.combat.defence.answering import AnswerBlow, WaitingBlow
from rules.games.clockwork.combat.defence.reactions import DODGE, PARRY, RESIST, TAKE, Choice, Defence
from rules.games.clockwork.combat.rounds import ActOnInt
from rules.games.clockwork.lists.wound_table import WOUNDS
from rules.words.amounts import take_numbers, without_article
from rules.words.lists import split_list
from rules.words.names import match

AIM, RELOAD, READY, SET, REPAIR = "Aim", "Reload", "Ready Weapon", "Set Weapon", "Repair"
CAST, RESTORE, LIGHT = "Cast Spell", "Restore", "Light"
ACTIONS: dict[str, str] = {
    AIM: "+20 to the next shot for each round: aim Dick",
    RELOAD: "A round of loading, or of clearing a jam",
    READY: "Draw or pick up a weapon, or two: ready rapier and dagger",
    LIGHT: "A matchlock's match, before its first shot; or a fuse: light petard, light petard loose",
    INTERRUPT: "After a delay: an opposed test to act before whoever is up",
    SET: "Brace a pike, to strike first at whoever charges",
    INTIMIDATE: "Make a foe yield or flee: intimidate Dick, or intimidate Dick, group",
    DISMISS: "A religious Faction's Righteousness against its Persistence",
    REPAIR: "A craftsman has mended a broken weapon",
    Movement.DEFEND: "No attack, but two Reactions at -20",
    Movement.STAND: "Get up from prone",
    Movement.DROP: "Harder to shoot, and easier to strike",
    Movement.MOVE: "Up to your Move, and you may still attack: move toward Dick, move 10m back",
    Movement.SPRINT: "Twice your Move, with no attack and no parry",
    Movement.RETREAT: "Back off at half Move, and attack or defend but not both",
    Movement.DISENGAGE: "Move out of a melee: no attack, and foes get a parting blow",
    Movement.FLEE: "Sprint out of a melee: no attack or Reaction, and foes get a parting blow",
    Movement.MOUNT: "Fight from the saddle: of any horse, or mount Dobbin, or mount Iron Horse",
    Movement.MOUNT_UNTRAINED: "On a mount unused to battle: Ride is tested each round",
    Movement.DISMOUNT: "Fight on foot",
    CAST: "Act on INT this round",
    RESTORE: "GM: give back a round's actions, and pick up and load every weapon",
    DODGE: "Answer a blow or a spell that waits",
    PARRY: "Answer a blow that waits: parry dagger, or parry 75 to split a skill over 100",
    RESIST: "Answer a spell, or an elemental's Engulf",
    TAKE: "Let a blow or a spell that waits land",
    FollowUp.IMMOBILISE: "In a grapple: leave them helpless",
    FollowUp.PAIN: "In a grapple: 1d4 and the Damage Modifier, through armour",
    FollowUp.THROW: "In a grapple: 1d4 through armour, and they land prone",
    FollowUp.BREAK_FREE: "In a grapple: get out of it",
    FollowUp.RELEASE: "In a grapple: let go",
}
_EVERYONE = ("all", "everyone")
ALIASES: dict[str, str] = {
    **dict.fromkeys(("load", "unjam", "clear jam"), RELOAD),
    **dict.fromkeys(("draw", "unsheathe", "pick up", "wield"), READY),
    **dict.fromkeys(("get down", "lie down", "go prone"), Movement.DROP),
    **dict.fromkeys(("withdraw", "back off"), Movement.RETREAT),
    **dict.fromkeys(("walk", "take cover"), Movement.MOVE),
    "get up": Movement.STAND,
    "run": Movement.SPRINT,
    "run away": Movement.FLEE,
    "brace": SET,
    **dict.fromkeys(("dismiss", "exorcise", "banish"), DISMISS),
    "block": PARRY,
    "escape": FollowUp.BREAK_FREE,
    "let go": FollowUp.RELEASE,
}


def read_attack(scene: UserScene[Adventurer], fight: FightState, strike: Strike[Adventurer]) -> FightAction:
    strike, others, all_foes = _take_victims(scene, fight, strike)
    person, target, plan = strike.attacker, strike.target.id, read_plan(strike.move, strike.range, strike.modifier)
    if INTIMIDATE in plan.words or GROUP in plan.words:
        if INTIMIDATE not in plan.words or plan.words - {INTIMIDATE, GROUP, RIGHTEOUS} or strike.weapon:
            raise Refusal(f"{INTIMIDATE} takes no weapon, and goes only with {GROUP} and {RIGHTEOUS}.")
        group, righteous = GROUP in plan.words, RIGHTEOUS in plan.words
        return Intimidate(actor=person.id, target=target, group=group, righteous=righteous, modifier=plan.modifier)
    if power := _power_named(person.sheet, strike.weapon):
        if spare := plan.words - ({UNAWARE} if power is Power.FLAME else set()):
            raise Refusal(f"{power} takes no roll to hit, so leave out {min(spare)}.")
        if plan.modifier and power in (Power.FLAME, Power.BREATH):
            raise Refusal(f"{power} takes no roll to hit, so leave out the modifier.")
        use = UsePower(
            actor=person.id, target=target, power=power, modifier=plan.modifier, unaware=UNAWARE in plan.words
        )
        return use.model_copy(update={"others": others, "all_foes": all_foes and not fight.places})
    arm = find_arm(person, strike.weapon) if strike.weapon else _unnamed_arm(scene, fight, strike, plan)
    plan = plan.plus(THROWN) if throws(plan, arm) and not arm.natural else plan
    attack = WeaponAttack(actor=person.id, target=target, weapon=arm.name, plan=plan)
    if TARGETED in plan.words and not plan.location:
        ways = [
            Offer(at, attack.model_copy(update={"plan": replace(plan, location=at)}), group="where") for at in WOUNDS
        ]
        raise Refusal(f"Where is it aimed? Next time you can type it: {code('targeted head')}.", ways)
    return attack


def _unnamed_arm(scene: UserScene[Adventurer], fight: FightState, strike: Strike[Adventurer], plan: AttackPlan) -> Arm:
    person, target, fighter = strike.attacker, strike.target.id, fight.fighter(strike.attacker.id)
    if strike.shoots:
        return default_arm(person, fighter, replace(plan, distant=True))
    far = gap(scene, fight, person.id, target) and not plan.stated
    for arm in preferred(person, fighter, plan) if far else ():
        if not WeaponAttack(actor=person.id, target=target, weapon=arm.name, plan=plan).bar(scene, fight):
            return arm
    return default_arm(person, fighter, plan)


def _take_victims(
    scene: UserScene[Adventurer], fight: FightState, strike: Strike[Adventurer]
) -> tuple[Strike[Adventurer], tuple[str, ...], bool]:
    """`Ann, Bob and Cat with flame`, or `Ann with flame, all`: the rest of the strike, who else, and whether all."""
    sheet = strike.attacker.sheet
    if not powers_of(sheet):
        return strike, (), False
    parts = split_list(re.sub(r"(?i)\b(?:with|using)\b|^and\b", ",", strike.move))
    weapon = strike.weapon or next((part for part in reversed(parts) if _power_named(sheet, part)), "")
    if _power_named(sheet, weapon) in (None, Power.GAZE):
        return strike, (), False
    words = [part for part in parts if part != weapon and part.casefold() not in _EVERYONE]
    named = {part: None if match(part, [UNAWARE]) else find_foe(scene, fight, part) for part in words}
    others = [one for one in named.values() if one]
    for one in others:
        enlist(scene, fight, one)
    move = ", ".join(part for part, one in named.items() if not one)
    all_foes = any(part.casefold() in _EVERYONE for part in parts)
    return replace(strike, weapon=weapon, move=move), tuple(one.id for one in others), all_foes


def _power_named(sheet: Adventurer, typed: str) -> Power | None:
    if not (typed and (powers := powers_of(sheet))):
        return None
    name = match(typed, [*arms_of(sheet), *powers], dict.fromkeys((Power.BREATH, "Fire"), Power.FLAME))
    return Power(name) if name and name in powers else None


def read_action(
    scene: UserScene[Adventurer], fight: FightState, person: ClockworkCharacter, action: str, rest: str
) -> FightAction:
    if action in (DODGE, PARRY, RESIST, TAKE):
        return _answer(scene, fight, person, action, rest)
    if action == AIM:
        return _aim(scene, fight, person, rest)
    if action == INTIMIDATE:
        name, group = re.subn(r"(?i)(?:^|[\s,]+)group\b,?", " ", rest)
        foe = _foe(scene, fight, person, name.strip(), "/act intimidate Dick, group")
        return Intimidate(actor=person.id, target=foe.id, group=bool(group))
    if action in (RELOAD, READY, SET, REPAIR):
        return _with_weapon(fight, person, action, rest)
    if action == DISMISS:
        return DismissGhost(actor=person.id, target=_foe(scene, fight, person, rest, "/act dismiss Ghost").id)
    if action == LIGHT:
        return _light(fight, person, rest)
    if action == INTERRUPT:
        if rest and (foe := _foe(scene, fight, person, rest, "/act interrupt")).id != fight.up:
            raise Refusal(f"{foe.name} is not up. Interrupt when their turn comes.")
        return Interrupt(actor=person.id)
    return _read_bodily(scene, fight, person, action, rest)


def _read_bodily(
    scene: UserScene[Adventurer], fight: FightState, person: ClockworkCharacter, action: str, rest: str
) -> FightAction:
    """Moves, grapples, and what takes no more words."""
    if action in (*ADVANCES, *WITHDRAWALS):
        return _move(scene, fight, person, Movement(action), rest)
    if rest and action in (Movement.MOUNT, Movement.MOUNT_UNTRAINED):
        return Manoeuvre(actor=person.id, how=Movement(action), mount=_mount(scene, fight, person, rest))
    wrestles = action in list(FollowUp)
    if rest and not (wrestles and partner(scene, fight, person) in (None, find_foe(scene, fight, rest))):
        raise Refusal(
            f"{action} takes no more words, so I cannot use {quoted(rest)}. Say who with {code('character:')}."
        )
    if action in (CAST, RESTORE):
        return ActOnInt(actor=person.id) if action == CAST else Restore(actor=person.id)
    return (
        Wrestle(actor=person.id, how=FollowUp(action)) if wrestles else Manoeuvre(actor=person.id, how=Movement(action))
    )


def _mount(scene: UserScene[Adventurer], fight: FightState, person: ClockworkCharacter, typed: str) -> str:
    """A device of theirs or an NPC. `horse` is any horse."""
    if (name := without_article(typed)).casefold() == "horse":
        return ""
    if device := match(name, person.sheet.devices):
        return device
    beast = find_foe(scene, fight, name) or scene.find(name)
    if beast.id not in fight.combatants:
        scene.require_gm("bring a mount into the fight")
    return beast.id


def _move(
    scene: UserScene[Adventurer], fight: FightState, person: ClockworkCharacter, how: Movement, typed: str
) -> Manoeuvre:
    heading, rest = read_heading(scene, fight, person, typed)
    if rest.strip(" ,"):
        ways = f"{code('toward Dick')}, {code('away')} or {code('10m back')}"
        raise Refusal(f"I cannot use {quoted(rest)} there. Try {ways}, and say who moves with {code('character:')}.")
    if person.id not in fight.places:
        return Manoeuvre(actor=person.id, how=how)
    if heading and heading.other == person.id:
        raise Refusal(f"Name someone else, or say who moves with {code('character:')}.")
    heading = heading or default_heading(scene, fight, person)
    return Manoeuvre(
        actor=person.id, how=how, heading=heading.model_copy(update={"away": True}) if how in WITHDRAWALS else heading
    )


def _light(fight: FightState, person: ClockworkCharacter, typed: str) -> FightAction:
    fighter, (rest, loose) = fight.fighter(person.id), re.subn(r"(?i),?\s*\bloose\b", "", typed)
    rest = re.sub(r"(?i)^(?:the |my )?(?:match|fuse)$", "", rest.strip())
    arms = [find_arm(person, rest)] if rest else sorted(arms_of(person.sheet).values(), key=lambda arm: arm.petard)
    for arm in arms:
        if arm.petard:
            return LightPetard(actor=person.id, weapon=arm.name, fixed=not loose)
        if fighter.unlit(arm):
            return Ready(actor=person.id, weapon=arm.name)
    raise Refusal(f"{person.name} has no unlit matchlock and no petard{' of that name' if rest else ''}.")


def _answer(
    scene: UserScene[Adventurer], fight: FightState, person: ClockworkCharacter, how: str, rest: str
) -> FightAction:
    """To what has waited longest, of all that takes such an answer. With nothing that does, a blow says why not."""
    queue = [one for one in fight.waiting.values() if one.answerer == person.id and one.is_open(scene, fight)]
    offered = (answer for one in queue for answer in one.answers(scene, fight) if isinstance(answer, Defence))
    blows = (
        AnswerBlow(actor=person.id, serial=one.serial, choice=Choice(how=how))
        for one in queue
        if isinstance(one, WaitingBlow)
    )
    if not (answer := next((one for one in offered if how in one.goes_by(fight)), None) or next(blows, None)):
        other = f"The GM answers for another with {code('character:')}."
        raise Refusal(f"No blow is waiting for {person.name}, and no spell that takes that answer. {other}")
    if isinstance(answer, AnswerBlow):
        return answer.model_copy(update={"choice": _choice(person, how, rest)})
    if rest:
        raise Refusal(f"An answer to a spell takes no more words, so I cannot use {quoted(rest)}.")
    return answer


def _choice(person: ClockworkCharacter, how: str, rest: str) -> Choice:
    """`parry dagger`, `parry 75`, `dodge +20 righteous`."""
    text, righteous = re.subn(RIGHTEOUS, " ", keyboard(rest), flags=re.IGNORECASE)
    shares, signed, text = take_numbers(text)
    weapon = re.sub(r"(?i)^with\s+", "", text.strip(" ,"))
    if (rest and how == TAKE) or (weapon and how != PARRY) or len(shares) > 1 or any(abs(n) > LARGEST for n in signed):
        raise Refusal(
            f"I cannot use {quoted(rest)} there. Try {code('/act dodge +20')} or {code('/act parry dagger')}."
        )
    weapon, share = weapon and find_arm(person, weapon).name, next(iter(shares), None)
    return Choice(how=how, weapon=weapon, share=share, modifier=sum(signed), righteous=bool(righteous))


def _with_weapon(fight: FightState, person: ClockworkCharacter, action: str, rest: str) -> FightAction:
    """With no name, the weapon that needs it."""
    key, fighter = person.id, fight.fighter(person.id)
    if action == REPAIR:
        broken = broken_weapons(person.sheet)
        return Repair(actor=key, weapon=(match(rest, broken) if rest else next(iter(broken), None)) or "")
    if action == READY:
        dropped = [name for name, piece in fighter.pieces.items() if piece.dropped]
        if not 0 < len(names := split_list(rest, arms_of(person.sheet)) or dropped[:1]) <= 2:
            raise Refusal(f"Name one weapon, or two: {code('/act ready rapier and dagger')}.")
        main, *off = (find_arm(person, name).name for name in names)
        return Ready(actor=key, weapon=main, off_hand="".join(off))
    named = rest and find_arm(person, rest).name
    if action == SET:
        pikes = (arm.name for arm in arms_of(person.sheet).values() if arm.has("set") and arm.use is Use.CLOSE)
        return SetWeapon(actor=key, weapon=named or next(pikes, UNARMED))
    if not (gun := named or next((name for name in fighter.unloaded() if arm_called(person, name)), "")):
        raise Refusal(f"{person.name} has nothing that needs loading.")
    return Reload(actor=key, weapon=gun)


def _foe(
    scene: UserScene[Adventurer], fight: FightState, person: ClockworkCharacter, typed: str, example: str
) -> ClockworkCharacter:
    """With no name, the only foe that there is."""
    if typed:
        foe = find_foe(scene, fight, typed) or scene.find(typed)
    else:
        foes = [one for one in in_order(scene, fight) if are_foes(fight, one, person) and not one.sheet.dead]
        foe = foes[0] if len(foes) == 1 else person
    if foe is person:
        raise Refusal(f"Name a foe: {code(example)}.")
    enlist(scene, fight, foe)
    return foe


def _aim(scene: UserScene[Adventurer], fight: FightState, person: ClockworkCharacter, rest: str) -> Aim:
    """`at Dick with musket`. Alone, it goes on with the aim that was begun."""
    fighter = fight.fighter(person.id)
    whom, *weapon = re.split(r"(?:^|\s)with\s|,", re.sub(r"(?i)^at\s+", "", rest), maxsplit=1, flags=re.IGNORECASE)
    if not weapon and whom and not find_foe(scene, fight, whom) and match(whom, arms_of(person.sheet)):
        whom, weapon = "", [whom]
    target, typed = _foe(scene, fight, person, whom.strip() or fighter.aim_at, "/act aim Dick"), "".join(weapon).strip()
    arm = find_arm(person, typed) if typed else default_arm(person, fighter, AT_RANGE)
    return Aim(actor=person.id, target=target.id, weapon=arm.name)
