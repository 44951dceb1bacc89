"""Kriegsmesser, by the zine's own rules."""

from rules.contract.game import Game
from rules.core.dates import Date
from rules.games.kriegsmesser.advancement import KriegsmesserAdvancement
from rules.games.kriegsmesser.bestiary import KriegsmesserBestiary
from rules.games.kriegsmesser.character.outfitter import KriegsmesserOutfitter
from rules.games.kriegsmesser.coins import Luck
from rules.games.kriegsmesser.combat.part import KriegsmesserCombat
from rules.games.kriegsmesser.corruption import CORRUPTION
from rules.games.kriegsmesser.creation import KriegsmesserCreation
from rules.games.kriegsmesser.harm import TERRIBLE_INJURIES, KriegsmesserHarm
from rules.games.kriegsmesser.hazards import KriegsmesserHazards
from rules.games.kriegsmesser.pages import KriegsmesserSheets
from rules.games.kriegsmesser.tables import TABLES
from rules.games.kriegsmesser.testing import KriegsmesserTesting
from rules.games.zine.sheet import CURRENCY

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
    begins=Date(1525, 3, 1),
    currency=CURRENCY,
    outfitter=KriegsmesserOutfitter(),
    tables=TABLES,
    hazards=KriegsmesserHazards(),
    combat=KriegsmesserCombat(),
    bestiary=KriegsmesserBestiary(),
    help={
        "/test notice easy": "a d6 for each rank, and a bonus die: 6 succeeds, 4 or 5 is a Bargain",
        "/coin spend amount:2": "a Luck roll against disaster, with a die for each point spent",
        "/attack Bandit": "4 or 5 hits, and each 6 is a mighty blow; the target answers with a button",
        "/rest merriment": "a safe night: d6 Toughness, and 2 Luck in place of 1",
        "/oppose sneak against:Bandit": "both roll, and the higher top die wins",
        "/damage 4": "a blow, through armour, off Toughness",
        "/gear buy rope": "pays in silver; weapons and armour bring their numbers",
        "/improve all": "a d6 for each skill that you have tested: over its rank, it rises",
        "/improve career thief": "a new career, with its skills at 0",
        "/npc add Thug 2": "the GM adds a foe who rolls 2 dice",
        "/generate town": "a town; also an NPC, an encounter or a scenario",
        "/campaign rule Terrible Injuries": "the GM lets injuries take the place of death",
        "/peril": "a Corruption Check; the first brings Corruption into play",
        "/test notice corruption": "adds the Corruption die",
    },
    house_rules={
        CORRUPTION: "Chaos is real: Corruption Checks, and a Corruption die for those who dare",
        TERRIBLE_INJURIES: "Damage at 0 Toughness rolls an injury instead of killing",
    },
)
