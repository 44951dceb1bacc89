"""Kriegsmesser, by the zine's own rules."""

from rules.game import Game
from rules.kriegsmesser.advancement import KriegsmesserAdvancement
from rules.kriegsmesser.almanac import ALMANAC
from rules.kriegsmesser.bestiary import KriegsmesserBestiary
from rules.kriegsmesser.combat.referee import KriegsmesserCombat
from rules.kriegsmesser.corruption import CORRUPTION
from rules.kriegsmesser.creation import KriegsmesserCreation
from rules.kriegsmesser.hazards import KriegsmesserHazards
from rules.kriegsmesser.luck import Luck
from rules.kriegsmesser.outfitter import KriegsmesserOutfitter
from rules.kriegsmesser.pages import KriegsmesserSheets
from rules.kriegsmesser.testing import KriegsmesserTesting
from rules.kriegsmesser.toughness import TERRIBLE_INJURIES, KriegsmesserHarm
from rules.zine.sheet import CURRENCY

GAME = Game(
    key="kriegsmesser",
    title="Kriegsmesser",
    blurb="Rogues in a crumbling sixteenth-century Empire. A handful of d6, and the best one counts.",
    sheets=KriegsmesserSheets(),
    creation=KriegsmesserCreation(),
    testing=KriegsmesserTesting(),
    coins=Luck(),
    harm=KriegsmesserHarm(),
    advancement=KriegsmesserAdvancement(),
    currency=CURRENCY,
    outfitter=KriegsmesserOutfitter(),
    almanac=ALMANAC,
    hazards=KriegsmesserHazards(),
    combat=KriegsmesserCombat(),
    bestiary=KriegsmesserBestiary(),
    help={
        "/test notice easy": "a d6 for each rank, and a bonus die: 6 succeeds, 4 or 5 is a Bargain",
        "/coin spend amount:2": "a Luck roll, with a die for each point spent",
        "/damage 4": "a blow, through armour, off Toughness",
        "/attack Bandit weapon:sword": "4 or 5 hits, and each 6 is a mighty blow; the target answers with a button",
        "/rest merriment": "a safe night: d6 Toughness, and 2 Luck in place of 1",
        "/peril": "a Corruption Check",
        "/test notice corruption": "adds the Corruption die, once Corruption is in play",
    },
    house_rules={
        CORRUPTION: "Chaos is real: Corruption Checks, and a Corruption die for those who dare",
        TERRIBLE_INJURIES: "Damage at 0 Toughness rolls an injury instead of killing",
    },
)
