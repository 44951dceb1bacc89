"""The words of /attack and /act, and the actions that they mean."""

import re
from collections.abc import Callable, Sequence

from rules.contract.combat import AsAttack, Strike
from rules.contract.game import UserScene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.text import GM, code, listed, quoted
from rules.engine.fights.actions import FightAction
from rules.engine.fights.answers import waiting_in
from rules.engine.fights.naming import find_foe, read_heading
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.weapons import BARE_HANDS, carried, to_hand
from rules.games.zweihander.combat.arms import Load, PickUp, not_to_hand
from rules.games.zweihander.combat.blows.attack import CALLED_SHOT, OPPORTUNITY, MakeAttack, needs_melee
from rules.games.zweihander.combat.blows.defence import (
    RESIST,
    TAKE_IT,
    Defend,
    TakeIt,
    WaitingBlow,
    defences_against,
    skills_against,
)
from rules.games.zweihander.combat.blows.stunts import STUNTS
from rules.games.zweihander.combat.distance import CHARGE, HUSTLE, MANEUVER, PACES, RUN
from rules.games.zweihander.combat.movement import COVER, GetUp, Move, TakeCover
from rules.games.zweihander.combat.points import PaidAction
from rules.games.zweihander.combat.special import (
    INSPIRE,
    LEFT_TO_THE_GM,
    LITANY,
    SPELLS,
    BreakFree,
    CastSpell,
    Counterspell,
    LeftToTheGm,
    Refresh,
    Speech,
    TakeAim,
    Wait,
)
from rules.games.zweihander.combat.state import FightState
from rules.games.zweihander.testing import DIFFICULTIES, DODGE, PARRY, Modifiers, ZweihanderTesting
from rules.words.amounts import take_numbers
from rules.words.names import leading, match, phrases_in, require

FREE, DEFEND, WAIT, REFRESH = "Free", "Defend", "Wait", "Refresh"
AIM, LOAD, GET_UP, TAKE_COVER, PICK_UP = "Take Aim", "Load", "Get Up", "Take Cover", "Pick Up"
CAST, COUNTERSPELL = "Cast a Spell", "Counterspell"
_MANNERS = {
    CALLED_SHOT: "2 AP: no parry or dodge",
    OPPORTUNITY: "0 AP: a melee attack besides the turn's one",
    **{name: stunt.about for name, stunt in STUNTS.items()},
}
MOVES = {
    CHARGE: "2 AP more: twice your Movement, and one more Fury die in melee",
    **_MANNERS,
    FREE: "Overrule the count: no Action Points, and not the turn's one attack",
    **{name: f"Difficulty {value:+}" for name, value in DIFFICULTIES.items()},
    **ZweihanderTesting.twists,
}
_ANSWERS = {
    PARRY: "1 AP: against a melee attack, or with a shield against a shot",
    DODGE: "1 AP: Coordination against a shot",
    DEFEND: "1 AP: parry or dodge the blow that waits, whichever has the better chance",
    TAKE_IT: "Let the blow that waits land",
}
ACTIONS = {
    AIM: "1 or 2 AP: +10 or +20 to an attack this turn",
    LOAD: "1 to 4 AP, by the weapon; it may take two turns",
    HUSTLE: "1 AP: your Movement in yards",
    CHARGE: "2 AP: twice your Movement, and one more Fury die in melee",
    RUN: "3 AP: three times your Movement, and +3 Damage Threshold",
    MANEUVER: "2 AP: one yard, with no opportunity attack",
    GET_UP: "2 AP: no longer Prone",
    TAKE_COVER: "1 AP: low, medium or high, for +3, +6 or +9 Damage Threshold",
    INSPIRE: "1 AP: Leadership, for +1 to your allies' thresholds",
    LITANY: "1 AP: Intimidate, for -1 to your foes' thresholds",
    CAST: "1, 2 or 3 AP: petty, lesser or greater. It is the turn's attack",
    COUNTERSPELL: "1 AP: an Incantation test",
    **dict.fromkeys(LEFT_TO_THE_GM, f"1 AP: the {GM} says what comes of it"),
    RESIST: "0 AP: Athletics, to break out of a chokehold",
    PICK_UP: "1 AP: no longer Disarmed",
    WAIT: "0 AP: act after the others, with the Action Points that you have",
    **_ANSWERS,
    REFRESH: f"{GM}: give back the turn's attack and stunt, and 3 Action Points or the number that follows",
    **_MANNERS,
}
# What other games call them, and British spelling.
ACTION_ALIASES = {
    "Reload": LOAD,
    "Move": HUSTLE,
    "Walk": HUSTLE,
    "Sprint": RUN,
    "Stand": GET_UP,
    "Stand Up": GET_UP,
    "Manoeuvre": MANEUVER,
    "Disengage": MANEUVER,
    "Block": PARRY,
    "Grapple": "Chokehold",
    "Trip": "Takedown",
}
_WEAPON_ALIASES = dict.fromkeys(("Unarmed", "Fists", "Punch", "Kick"), BARE_HANDS)
_AIMS = {"": 1, "1": 1, "10": 1, "2": 2, "20": 2}
_FREE = re.compile(r"[\s,]*(?:\bfor\s+)?\bfree$", re.IGNORECASE)


def _one_of(moves: list[str], among: list[str]) -> str:
    found = [move for move in moves if move in among]
    if len(found) > 1:
        raise Refusal(f"{listed(found, 'and')} do not go together. Choose one.")
    return "".join(found)


def _weapon(character: Character[Survivor], typed: str, *, melee: bool = False) -> str:
    if not typed:
        return next((name for name, arm in to_hand(character.sheet).items() if not (melee and arm.ranged)), BARE_HANDS)
    if not (name := match(typed, arms := carried(character.sheet), _WEAPON_ALIASES)):
        raise Refusal(
            f"{character.name} has no weapon called {quoted(typed)}. Use {listed(list(arms)[:8])}, "
            f"or add one: {code('/gear add sword')}."
        )
    if refusal := not_to_hand(character, name, melee=melee):
        raise refusal
    return name


def read_attack(fight: FightState, strike: Strike[Survivor]) -> MakeAttack:
    attacker, moves = strike.attacker, phrases_in(strike.move, MOVES, "move")
    manner, charge = _one_of(moves, list(_MANNERS)), CHARGE in moves
    if charge and manner not in ("", CALLED_SHOT):
        raise Refusal(f"A charge adds a Fury die to the turn's attack, so it does nothing for {manner}.")
    weapon = _weapon(attacker, strike.weapon, melee=needs_melee(manner, charge=charge))
    difficulty, twists = _one_of(moves, list(DIFFICULTIES)), frozenset(moves).intersection(ZweihanderTesting.twists)
    return MakeAttack(
        actor=attacker.id,
        target=strike.target.id,
        weapon=BARE_HANDS if manner in STUNTS and STUNTS[manner].skills else weapon,
        manner=manner,
        charge=charge and not fight.combatants[attacker.id].charging,
        modifiers=Modifiers(difficulty=difficulty or None, modifier=strike.modifier, twists=twists),
        range=strike.range,
        free=FREE in moves,
    )


def _aim(typed: str) -> int:
    if points := _AIMS.get(typed.lower().removeprefix("+").removesuffix("ap").strip()):
        return points
    raise Refusal(f"Aim for 1 Action Point (+10) or 2 (+20), not {quoted(typed)}: {code('/act aim 2')}.")


def _points(sheet: Survivor, typed: str) -> int:
    bare, signed, rest = take_numbers(typed)
    if signed or rest or len(bare) > 1 or sum(bare) > 9:
        raise Refusal(f"Give 0 to 9 Action Points, not {quoted(typed)}: {code('/act refresh 2')}.")
    return bare[0] if bare else sheet.action_points


def _unloaded(fight: FightState, character: Character[Survivor]) -> str:
    for name in carried(character.sheet):
        if name in fight.combatants[character.id].unloaded:
            return name
    raise Refusal(f"{character.name} has nothing that needs loading.")


def _move(scene: UserScene[Survivor], fight: FightState, mover: Character[Survivor], pace: str, typed: str) -> Move:
    if not fight.places:
        return Move(actor=mover.id, pace=pace, remark=typed)
    heading, remark = read_heading(scene, fight, mover, typed)
    if not heading:  # a name alone, or no way at all
        heading, remark = read_heading(scene, fight, mover, "away" if pace == MANEUVER and not typed else f"to {typed}")
    return Move(actor=mover.id, pace=pace, heading=heading, remark=remark)


def _hearers(scene: UserScene[Survivor], fight: FightState, typed: str) -> tuple[str, ...]:
    hearers = []
    for part in scene.parts_of(typed) if typed else ():
        named: Sequence[Character | None] = ([] if scene.is_a_name(part) else scene.band(part)) or [
            find_foe(scene, fight, part)
        ]
        if not (found := [one.id for one in named if one and one.id in fight.combatants]):
            raise Refusal(f"Nobody in the fight is called {quoted(part)}. Part names with commas, or give none.")
        hearers += found
    return tuple(dict.fromkeys(hearers))


def _spell(scene: UserScene[Survivor], character: Character[Survivor], typed: str) -> CastSpell:
    principle, rest = leading(typed, SPELLS)
    if principle is None:
        example = code("/act cast petty easy")
        raise Refusal(f"Say whether it is Petty, Lesser or Greater, then any difficulty: {example}.")
    modifiers = Modifiers.read(scene, character, "Incantation", rest)
    return CastSpell(actor=character.id, principle=principle, modifiers=modifiers)


def _answer(
    scene: UserScene[Survivor], fight: FightState, character: Character[Survivor], answer: str, typed: str
) -> FightAction:
    if not (blows := waiting_in(scene, fight, WaitingBlow, character)):
        raise Refusal(f"No blow waits for an answer from {character.name}. Keep an Action Point for the next one.")
    blow = blows[-1].blow
    if answer == TAKE_IT:
        return TakeIt(actor=character.id, serial=blow.serial, remark=typed)
    defence = next(iter(defences_against(blow, character)), PARRY) if answer == DEFEND else answer
    skill = next(iter(skills_against(blow, character.sheet, defence)), "Coordination")
    modifiers = Modifiers.read(scene, character, skill, typed)
    return Defend(actor=character.id, serial=blow.serial, defence=defence, modifiers=modifiers)


def read_action(
    scene: UserScene[Survivor], fight: FightState, character: Character[Survivor], action: str, rest: str
) -> FightAction | AsAttack:
    key, typed = character.id, _FREE.sub("", rest)
    if action in _MANNERS or (action == CHARGE and typed and find_foe(scene, fight, typed)):
        if not typed:
            raise Refusal(f"Name the target: {code(f'/act {action.lower()} Bandit')}.")
        return AsAttack(target=rest, move=action)
    covers = {str(bonus): name for name, bonus in COVER.items()}
    readers: dict[str, Callable[[], FightAction]] = {
        **dict.fromkeys(_ANSWERS, lambda: _answer(scene, fight, character, action, typed)),
        **dict.fromkeys(PACES, lambda: _move(scene, fight, character, action, typed)),
        **dict.fromkeys(LEFT_TO_THE_GM, lambda: LeftToTheGm(actor=key, action=action, remark=typed)),
        AIM: lambda: TakeAim(actor=key, length=_aim(typed)),
        LOAD: lambda: Load(actor=key, weapon=_weapon(character, typed) if typed else _unloaded(fight, character)),
        GET_UP: lambda: GetUp(actor=key, remark=typed),
        TAKE_COVER: lambda: TakeCover(actor=key, cover=require(typed or "Low", COVER, "cover", covers)),
        INSPIRE: lambda: Speech(actor=key, inspiring=True, hearers=_hearers(scene, fight, typed)),
        LITANY: lambda: Speech(actor=key, inspiring=False, hearers=_hearers(scene, fight, typed)),
        CAST: lambda: _spell(scene, character, typed),
        COUNTERSPELL: lambda: Counterspell(actor=key, modifiers=Modifiers.read(scene, character, "Incantation", typed)),
        RESIST: lambda: BreakFree(actor=key, modifiers=Modifiers.read(scene, character, "Athletics", typed)),
        PICK_UP: lambda: PickUp(actor=key, remark=typed),
        WAIT: lambda: Wait(actor=key, remark=typed),
        REFRESH: lambda: Refresh(actor=key, points=_points(character.sheet, rest)),
    }
    meant = readers[action]()
    return meant.model_copy(update={"free": True}) if typed != rest and isinstance(meant, PaidAction) else meant
