"""Zweihänder, Revised Core."""

from rules.contract.game import Game
from rules.core.dates import Date
from rules.core.text import GM, term
from rules.games.zweihander.advancement.part import ZweihanderAdvancement
from rules.games.zweihander.bestiary import ZweihanderBestiary
from rules.games.zweihander.character.equipment import CURRENCY
from rules.games.zweihander.character.outfitter import ZweihanderOutfitter
from rules.games.zweihander.character.terms import CORRUPTION, FATE
from rules.games.zweihander.character.tracks import EQUAL_HITS
from rules.games.zweihander.coins import ONE_WAY, Fortune
from rules.games.zweihander.combat.blows.attack import CRITICAL_FURY
from rules.games.zweihander.combat.part import ZweihanderCombat
from rules.games.zweihander.creation import ZweihanderCreation
from rules.games.zweihander.flames import FLAMES, TERMS
from rules.games.zweihander.harm import ZweihanderHarm
from rules.games.zweihander.hazards import ZweihanderHazards
from rules.games.zweihander.pages import ZweihanderSheets
from rules.games.zweihander.sessions import ZweihanderSessions
from rules.games.zweihander.testing import ZweihanderTesting

GAME = Game(
    key="zweihander",
    title="Zweihänder",
    blurb="Low fantasy where wounds linger. Percentile skills, and a shared pool of Fortune.",
    sheets=ZweihanderSheets(),
    creation=ZweihanderCreation(),
    testing=ZweihanderTesting(),
    coins=Fortune(),
    harm=ZweihanderHarm(),
    advancement=ZweihanderAdvancement(),
    begins=Date(1618, 10, 1),
    currency=CURRENCY,
    outfitter=ZweihanderOutfitter(),
    help={
        "/test awareness hard": "a skill test. You can add +10, focus or flip to succeed",
        "/coin spend": f"{term('Fortune rerolls')} your last failed test, and passes to the {GM}",
        "/attack bandit": "an attack for 1 of your 3 Action Points. You can add charge or a stunt",
        "/peril fear": "a Resolve test against stress, fear or terror",
        "/character set Combat 45, Awareness 1": "copies values from your paper sheet. A skill takes its ranks",
        "/gear add leather armour": "armour or a plain weapon",
        "/gear add mortuary sword like:hatchet": "a weapon from your book",
        "/act aim": "the rest of a turn: move, aim, load, take cover",
        "/act cast petty": "a Petty, Lesser or Greater spell",
        "/damage 4+1d6!": f"a hit against the Damage Threshold. It can injure, and a button spends {FATE}",
        "/peril 2d10+2": "Peril against its threshold; -1 recovers a step",
        "/heal bandage": "a Heal test, once a day. Add a name to tend someone else",
        "/rest": "a night's sleep clears Peril",
        "/session start": f"the {GM} fills the pool of {term('Fortune')}",
        "/session end": f"Reward Points, and what comes of the evening's {CORRUPTION}",
        "/improve": "spends Reward Points",
    },
    hazards=ZweihanderHazards(),
    sessions=ZweihanderSessions(),
    dialects={FLAMES: TERMS},
    combat=ZweihanderCombat(),
    bestiary=ZweihanderBestiary(),
    fury_die=True,
    house_rules={
        EQUAL_HITS: "Damage or Peril that equals a threshold moves the track",
        ONE_WAY: term("Misfortune that the GM spends is gone, and does not return as Fortune"),
        CRITICAL_FURY: "A critical hit rolls one more Fury die",
        FLAMES: "That game's words (Coins, Conflict, Determination, Historian, pounds), and injuries on a d100",
    },
)
