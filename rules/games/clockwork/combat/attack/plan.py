"""How an attack is made, and reading that from its `move` and `range`."""

import re
from dataclasses import dataclass, replace
from itertools import combinations
from math import ceil

from rules.core.refusal import Refusal
from rules.core.text import code, keyboard, quoted
from rules.games.clockwork.combat.attack.situations import HIGHER, LOWER, SITUATIONS, WET
from rules.games.clockwork.lists.wound_table import WOUNDS, Location
from rules.words.amounts import measures_in, take_numbers
from rules.words.names import match, phrases_in

CHARGE, UPHILL, ALL_OUT, GREAT = "Charge", "Uphill", "All-Out Attack", "Great Attack"
TARGETED, DISARM, GRAPPLE = "Targeted Attack", "Disarming Attack", "Grapple"
INTIMIDATE, GROUP, THROWN, CLUB = "Intimidate", "Group", "Thrown", "Club"
BOTH_HANDS, OFF_HAND, SPLIT = "Two-Handed", "Off-Hand (Two Weapons)", "Split"
MOUNTED, PARTING, CROWD, RIGHTEOUS = "Mounted", "Parting Blow", "Into a Crowd", "Righteous"
FIRST_GUN = "First Gun"
REACH = 2  # metres
MOST_SHARES = 4

MOVES = {
    CHARGE: "+1d6 damage, but no Reaction this round",
    ALL_OUT: "Two blows at -20, or two pistols at once, but no Reaction this round",
    GREAT: "In two hands: +20 and the full Damage Modifier, but no Reaction this round",
    TARGETED: "-20, and you name where a Major Wound falls: targeted head",
    DISARM: "-20, to send their weapon flying",
    GRAPPLE: "Take hold, then immobilise, hurt or throw",
    INTIMIDATE: "Influence against Persistence, to make them yield or flee",
    THROWN: "Throw a close combat weapon",
    CLUB: "Swing a gun by the barrel",
    BOTH_HANDS: "A flex weapon in both hands, for more damage",
    OFF_HAND: "An extra attack with a second weapon, at -20",
    SPLIT: "Share a skill over 100 between attacks: split 90/30, or split 60 for one now",
    MOUNTED: "+20 against a foe on foot, with the skill held to Ride",
    PARTING: "Spend your Reaction on a foe who runs",
    CROWD: "The crowd is cover, and a near miss hits someone else",
    RIGHTEOUS: "For the Faction's cause: adds the tens digit of Righteousness",
    FIRST_GUN: "They have never used one: Gun Combat to have loaded it right",
    UPHILL: "A charge with no extra damage",
    GROUP: "Intimidate their whole side, with the target as its leader",
    **{name: situation.about for name, situation in SITUATIONS.items()},
    **{str(place): "A Targeted Attack there, at -20" for place in WOUNDS},
}
_OTHER_WORDS = {"grappling": GRAPPLE, "intimidating": INTIMIDATE, "persuade": INTIMIDATE, "charging": CHARGE}
_OTHER_WORDS |= {"rain": WET, "raining": WET}
# The ways to attack, each before those that it outweighs. Any other word is a grip, or what only the table can state.
MANNERS = (PARTING, OFF_HAND, SPLIT, GRAPPLE, DISARM, TARGETED, ALL_OUT, GREAT, CHARGE, BOTH_HANDS)
_CLASHES = (
    *((ALL_OUT, other) for other in (GREAT, TARGETED, DISARM, GRAPPLE, SPLIT, OFF_HAND)),
    *((PARTING, other) for other in (CHARGE, ALL_OUT, GREAT, SPLIT, OFF_HAND)),
    *((OFF_HAND, other) for other in (CHARGE, GREAT, BOTH_HANDS, SPLIT, GRAPPLE)),
    *combinations((TARGETED, DISARM, GRAPPLE), 2),
    (SPLIT, GRAPPLE),
    (HIGHER, LOWER),
)


@dataclass(frozen=True, slots=True)
class AttackPlan:
    words: frozenset[str] = frozenset()  # of MOVES
    location: Location | None = None
    shares: tuple[int, ...] = ()
    modifier: int = 0
    metres: int | None = None
    long: bool = False  # past the weapon's range, whatever that is
    distant: bool = False  # out of reach
    stated: bool = False  # the range was typed, and so outweighs the ground

    def plus(self, *words: str) -> "AttackPlan":
        return replace(self, words=self.words.union(words))

    def bare(self) -> "AttackPlan":
        """The grip, and the chief manner."""
        manner = [word for word in MANNERS if word in self.words][:1]
        return AttackPlan(self.words & {THROWN, CLUB} | {*manner}, self.location if TARGETED in manner else None)


def read_plan(move: str, distance: str, modifier: int) -> AttackPlan:
    typed = re.sub(r"[a-z]+", lambda word: _OTHER_WORDS.get(word[0], word[0]), keyboard(move).lower())
    typed = re.sub(r"\b(?:called shot|(?:aim(?:ed|ing)?|go) (?:for|at))\b", f"{TARGETED},", typed)
    typed = re.sub(r"[;+&:/]|\band\b|\b(?:at |to |in )?(?:the|his|her|their|its)\b", ",", typed)
    shares, signed, typed = take_numbers(typed) if SPLIT.lower() in typed else ([], [], typed)
    words = set(phrases_in(typed, MOVES, "move"))
    places = [place for place in WOUNDS if place in words]
    if len(places) > 1:
        raise Refusal(f"One attack cannot be aimed at both the {places[0].lower()} and the {places[1].lower()}.")
    words = words - set(places) | ({TARGETED} if places else set()) | ({CHARGE} if UPHILL in words else set())
    for one, other in _CLASHES:
        if one in words and other in words:
            raise Refusal(f"{one} and {other} cannot be combined. Choose one.")
    if len(shares) > MOST_SHARES or 0 in shares or signed:
        raise Refusal(f"A split takes up to {MOST_SHARES} shares at a time, each 1 or more: {code('split 90/30')}.")
    location, stated = next(iter(places), None), bool(distance.strip())
    return AttackPlan(frozenset(words), location, tuple(shares), modifier, *_distance(distance), stated=stated)


def _distance(typed: str) -> tuple[int | None, bool, bool]:
    text = keyboard(typed).strip().lower()
    found, rest = measures_in(f"{text}m" if text[-1:].isdigit() else text, ("metre", "meter"), {"m": "metre"})
    if len(found) == 1 and not rest:
        metres = ceil(found[0][0])
        return metres, False, metres > REACH
    band = match(text.removesuffix(" range"), ["close", "short", "normal", "long"]) if text else "close"
    if band is None:
        raise Refusal(f"I cannot read {quoted(typed)} as a range. Give metres, like {code('12')}, or {code('long')}.")
    return None, band == "long", band != "close"
