"""Troika!, by its public reference document, with the Kriegsmesser zine's backgrounds."""

from rules.game import Game
from rules.troika.advancement import TroikaAdvancement
from rules.troika.almanac import ALMANAC
from rules.troika.bestiary import TroikaBestiary
from rules.troika.combat.referee import TroikaCombat
from rules.troika.creation import TroikaCreation
from rules.troika.hazards import TroikaHazards
from rules.troika.luck import TroikaLuck
from rules.troika.outfitter import TroikaOutfitter
from rules.troika.pages import TroikaSheets
from rules.troika.stamina import TroikaHarm
from rules.troika.testing import TroikaTesting
from rules.zine.sheet import CURRENCY

GAME = Game(
    key="troika",
    title="Troika!",
    blurb="Kriegsmesser's rogues under other rules: 2d6, dwindling Luck, and turns drawn from a bag.",
    sheets=TroikaSheets(),
    creation=TroikaCreation(),
    testing=TroikaTesting(),
    coins=TroikaLuck(),
    harm=TroikaHarm(),
    advancement=TroikaAdvancement(),
    currency=CURRENCY,
    outfitter=TroikaOutfitter(),
    almanac=ALMANAC,
    hazards=TroikaHazards(),
    combat=TroikaCombat(),
    bestiary=TroikaBestiary(),
    help={
        "/test awareness -2": "2d6 at or under Skill plus the advanced skill, with any modifier",
        "/oppose sneak against:7": "each side rolls 2d6 and adds its total",
        "/coin spend": "tests your Luck, which then drops by 1",
        "/damage 4": "off Stamina: 0 is dying, and less is dead",
        "/attack Bandit weapon:sword": "both roll, and the winner deals the damage",
        "/heal provision": "d6 Stamina, three times a day",
        "/rest": "a night's sleep: 2d6 Stamina and 2d6 Luck",
    },
)
