"""Troika!, by its public reference document, with the Kriegsmesser zine's backgrounds."""

from rules.contract.game import Game
from rules.core.dates import Date
from rules.games.troika.advancement import TroikaAdvancement
from rules.games.troika.bestiary import TroikaBestiary
from rules.games.troika.character.outfitter import TroikaOutfitter
from rules.games.troika.coins import TroikaLuck
from rules.games.troika.combat.part import TroikaCombat
from rules.games.troika.creation import TroikaCreation
from rules.games.troika.harm import TroikaHarm
from rules.games.troika.hazards import TroikaHazards
from rules.games.troika.pages import TroikaSheets
from rules.games.troika.tables import TABLES
from rules.games.troika.testing import TroikaTesting
from rules.games.zine.sheet import CURRENCY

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
    begins=Date(666, 6, 6),
    currency=CURRENCY,
    outfitter=TroikaOutfitter(),
    tables=TABLES,
    hazards=TroikaHazards(),
    combat=TroikaCombat(),
    bestiary=TroikaBestiary(),
    help={
        "/test awareness -2": "2d6 at or under Skill plus the advanced skill, with any modifier",
        "/coin spend": "tests your Luck, which then drops by 1",
        "/attack Bandit": "both roll, and the winner deals the damage",
        "/rest": "a night's sleep: 2d6 Stamina and 2d6 Luck",
        "/oppose sneak against:7": "roll versus: each side rolls 2d6 and adds its total",
        "/cast jolt on Bandit": "pays the Stamina and rolls under; a double 6 is Oops!",
        "/damage 4": "off Stamina: 0 is dying, and less is dead",
        "/heal provision": "a meal: d6 Stamina, three times a day",
        "/gear add sword": "fills one of your 12 slots, and brings its damage row",
        "/improve all": "2d6 for up to three skills that have succeeded: over its total, one rises",
        "/character set Skill 5, Stamina 18, Luck 9, Climb 2": "copies in a character of your own",
        "/npc add Thug 7/10/2": "the GM adds a foe, by Skill, Stamina and Initiative",
        "/fight start foes:npcs": "fills the bag; each Next turn draws a token",
    },
)
