import pytest

from rules.core.refusal import Refusal
from rules.games.kriegsmesser import GAME
from rules.games.kriegsmesser.character.sheet import Rogue
from rules.games.kriegsmesser.importer import IMPORTER
from rules.requests.characters.exports import completed, read_character, read_characters
from tests.dice import Loaded, Seeded

HUNTER = (
    "42: The Hunter\nLong years gave you skills and little else.\n"
    "Skills • Track 3 • Sleight of hand2 • Boil, skin, cure 1 • History or Gossip 1\n"
    "Possessions • Bow or old musket • d3+1 snares • Buff coat & hat • 2d6x10 extra silver"
)


def read(text):
    game, imported = read_character(text)
    assert game is GAME
    assert Rogue.model_validate_json(imported.sheet.model_dump_json()) == imported.sheet
    return imported


def test_a_character():
    imported = read(
        "Greta, Forester. Toughness 8/10, Luck 4, Silver 12. Skills: Climb 2, Track 1. "
        "Possessions: axe, buff coat, 3 snares"
    )
    sheet = imported.sheet
    assert (imported.name, sheet.background, imported.left) == ("Greta", "Forester", [])
    assert (sheet.toughness, sheet.most_toughness, sheet.coins, sheet.purse, sheet.armour) == (8, 10, 4, 12, 2)
    assert sheet.skills == {"Climb": 2, "Tracking": 1}
    assert [(item.name, item.count) for item in sheet.kit] == [("Axe", 1), ("Buff coat", 1), ("Snares", 3)]


@pytest.mark.parametrize("text", [HUNTER, HUNTER.replace("\n", " "), HUNTER.replace(" • ", "\n")])
def test_a_background_is_a_new_character(text):
    sheet = completed(GAME.key, read(text), GAME.key, Loaded(d3=[2], d6=[1, 2]))[1].sheet
    assert (sheet.background, sheet.coins, sheet.purse, sheet.armour) == ("Hunter", 6, 36, 2)
    assert sheet.skills == {"Tracking": 3, "Sleight of Hand": 2, "Boil, skin, cure": 1, "History": 1}
    kit = {item.name: item.count for item in sheet.kit}
    assert kit == {"Bow": 1, "Snares": 3, "Buff coat": 1, "Hat": 1, "Clothes": 1, "Knife": 1, "Spoon": 1}


def test_a_background_suits_the_game_that_is_played():
    key, imported = completed(GAME.key, read(HUNTER), "troika", Seeded())
    assert (key, imported.sheet.skills["Tracking"], imported.sheet.skill >= 4) == ("troika", 3, True)
    assert completed(GAME.key, read(f"{HUNTER}\nToughness 9"), "troika", Seeded())[0] == GAME.key


@pytest.mark.parametrize(
    "text",
    [
        "Thug, 2 dice, Toughness 8, Armour 1, halberd",
        "Thug Fight 2 Toughness 8 Armor 1 Weapons: halberd",
        "## Thug\r* Dice: 2\r* Toughness: 8\r* Armour: 1\rDamage as Halberd",
    ],
)
def test_an_npc(text):
    imported = read(text)
    sheet = imported.sheet
    assert (imported.name, sheet.skills, sheet.most_toughness, sheet.armour) == ("Thug", {"Fight": 2}, 8, 1)
    assert ([item.weapon.category for item in sheet.kit], imported.coins, imported.left) == (["Spear"], 0, [])


def test_several_npcs():
    found = read_characters("Thug\n2 dice, Toughness 8, club\n\nHounds (3)\n1 die, Toughness 4, fangs")
    assert [(one.name, one.count, one.sheet.toughness) for _, one in found] == [("Thug", 1, 8), ("Hounds", 3, 4)]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Thug 7 dice Toughness 8", "Dice takes"),
        ("Thug Toughness 8 Armour 4", "Armour takes"),
        ("Greta Luck 4 Skills: Climb 9", "Climb takes"),
        ("Skills • Beg 3\nSkills • Boating 4\nPossessions • Cup", "one column"),
    ],
)
def test_a_block_that_cannot_be_right_is_refused(text, why):
    with pytest.raises(Refusal, match=why):
        read(text)


@pytest.mark.parametrize("text", ["Skills: Dodge 40% Possessions: rope", '{"name": "Toughness 3"}', "Good luck 2 you"])
def test_other_text_is_left_to_other_games(text):
    assert IMPORTER.read(text) is None
