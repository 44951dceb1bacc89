"""Clockwork & Chivalry, 2nd edition."""

from rules.contract.game import Game
from rules.core.dates import Date
from rules.games.clockwork.advancement import ClockworkAdvancement
from rules.games.clockwork.ageing import ABOUT_AGEING, AGEING
from rules.games.clockwork.alchemy.potions.using import potion_candidates
from rules.games.clockwork.bestiary import ClockworkBestiary
from rules.games.clockwork.cast.candidates import spell_candidates
from rules.games.clockwork.cast.tactics import sensible_magick, unplayed_magick
from rules.games.clockwork.character.outfitter import ENCUMBRANCE, ClockworkOutfitter
from rules.games.clockwork.coins import HeroPoints
from rules.games.clockwork.combat.part import ClockworkCombat
from rules.games.clockwork.creation import ClockworkCreation
from rules.games.clockwork.devices.actions import device_candidates
from rules.games.clockwork.devices.tactics import sensible_devices, unplayed_devices
from rules.games.clockwork.harm import ClockworkHarm
from rules.games.clockwork.hazards.part import ClockworkHazards
from rules.games.clockwork.lists.equipment import CURRENCY
from rules.games.clockwork.pages import ClockworkSheets
from rules.games.clockwork.reminders import faction_reminders
from rules.games.clockwork.sessions import ClockworkSessions
from rules.games.clockwork.tables import TABLES
from rules.games.clockwork.testing import ClockworkTesting
from rules.games.clockwork.travel.whereabouts import WHEREABOUTS, Whereabouts
from rules.games.clockwork.witchcraft.charms import charm_candidates
from rules.games.clockwork.wounds.damage import ABOUT_MINOR_NPCS, MINOR_NPCS

GAME = Game(
    key="clockwork",
    title="Clockwork & Chivalry",
    blurb="The English Civil War, with alchemy and clockwork. Percentile skills.",
    sheets=ClockworkSheets(),
    creation=ClockworkCreation(),
    testing=ClockworkTesting(),
    coins=HeroPoints(),
    harm=ClockworkHarm(),
    advancement=ClockworkAdvancement(),
    begins=Date(1645, 12, 1),
    currency=CURRENCY,
    outfitter=ClockworkOutfitter(),
    help={
        "/test perception hard": "d100 under the skill, at -40",
        "/coin spend": "a Hero Point rerolls your last failed test",
        "/damage 1d8+1": "a blow, through armour, with any Major Wound",
        "/attack Thug with rapier, charge": "the defender dodges or parries with a button",
        "/act reload": "also aim, ready, defend and flee",
        "/heal first aid Otto": "tends a companion's hurts",
        "/peril": "one more level of Fatigue",
        "/condition fall 4m": "also fire, poison, disease and darkness",
        "/cast": "an alchemist's or a witch's spell",
        "/alchemy": "Philosopher's Stones, potions and familiars",
        "/witchcraft": "charms, covens and ingredients",
        "/clockwork": "design, build, wind and drive a device",
        "/righteous won a fight": "Righteousness rises and falls",
        "/debate Puritan 47": "your Righteousness against theirs",
        "/travel 3 days on horseback": "distance, weather and encounters",
        "/map Oxford": "the towns, the sides and the party's trail",
        "/haggle buy rapier against:45": "a better price, or a worse",
        "/wages captain 4 weeks": "draws an income, or pays one",
        "/improve dodge": "spends an Improvement Point",
    },
    further_reminders=faction_reminders,
    tables=TABLES,
    sessions=ClockworkSessions(),
    documents={WHEREABOUTS: Whereabouts},
    hazards=ClockworkHazards(),
    combat=ClockworkCombat(
        [spell_candidates, potion_candidates, charm_candidates, device_candidates],
        [sensible_magick, sensible_devices],
        lambda sheet: unplayed_magick(sheet) + unplayed_devices(sheet),
    ),
    bestiary=ClockworkBestiary(),
    house_rules={
        ENCUMBRANCE: "Carrying more than STR + SIZ costs 20 on physical tests and halves Move.",
        AGEING: ABOUT_AGEING,
        MINOR_NPCS: ABOUT_MINOR_NPCS,
    },
)
