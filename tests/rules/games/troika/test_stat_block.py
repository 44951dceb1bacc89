import pytest

from rules.core.refusal import Refusal
from rules.games.troika import GAME
from rules.games.troika.character.sheet import Wanderer
from rules.games.troika.character.wielding import carried, in_hand, skill_for
from rules.games.troika.importer import IMPORTER
from rules.requests.characters.exports import completed, read_character, read_characters
from tests.dice import Loaded


def read(text):
    game, imported = read_character(text)
    assert game is GAME
    assert Wanderer.model_validate_json(imported.sheet.model_dump_json()) == imported.sheet
    return imported


@pytest.mark.parametrize(
    "text",
    [
        "Mire Hound Skill 6 Stamina 9 Initiative 3 Armour 1 Damage as Modest Beast",
        "**Mire Hound**\r\n\r\nSKILL: 6\r\nSTAMINA: 9\r\nINITIATIVE: 3\r\nARMOR: 1\r\nDamage as modest beast.",
        "Mire Hound, skill 6, stamina 9, initiative 3, armour 1, damage as a modest beast",
    ],
)
def test_an_enemy_is_read_however_it_is_laid_out(text):
    imported = read(text)
    sheet = imported.sheet
    assert (imported.name, imported.left) == ("Mire Hound", [])
    assert (sheet.skill, sheet.stamina, sheet.initiative, sheet.armour, sheet.coins) == (6, 9, 3, 1, 0)
    assert in_hand(sheet).weapon.kind == "Modest beast"


def test_a_character_brings_skills_and_possessions():
    sheet = read(
        "Odola\nSkill 5 Stamina 12/18 Luck 9\nAdvanced Skills\n2 Climb\n• Notice 3\n"
        "Possessions: a rusty sword, 6 provisions, light armour, 7 silver pence, Lute"
    ).sheet
    assert (sheet.stamina, sheet.most_stamina, sheet.starting_luck) == (12, 18, 9)
    assert sheet.skills == {"Climb": 2, "Awareness": 3}
    assert (sheet.purse, sheet.armour, sheet.load, in_hand(sheet).name) == (7, 1, 5, "Rusty sword")


def test_what_is_not_used_is_listed_and_prose_sets_no_score():
    imported = read("Imp\nSkill 4 Stamina 3\nDamage as Weapon\nSpecial\nIn the dark it has Skill 9.")
    assert (imported.sheet.skill, imported.sheet.story) == (4, ["Special: In the dark it has Skill 9."])
    assert imported.left[0] == "“Special: In the dark it has Skill 9.”"
    assert "Weapon has no row of its own, so I took Sword" in imported.left[1]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Imp Skill 4 Stamina 3 Ogre Skill 9 Stamina 18", "Skill twice"),
        ("Imp Skill 4 Stamina 2d6 Initiative 2", "no Stamina"),
        ("Imp Skill 4.5 Stamina 3", "Skill takes"),
        ("Imp Skill 4 Stamina 3 Possessions " + "Long Thing " * 7, "where one possession ends"),
        ("Imp Skill 4 Stamina 3 Armour 70", "Armour takes"),
        ("Imp Skill 4 Stamina 3 " + "and so on " * 400, "at most 4,000"),
    ],
)
def test_a_block_that_cannot_be_right_is_refused(text, why):
    with pytest.raises(Refusal, match=why):
        read(text)


def test_other_text_is_left_to_other_games():
    assert IMPORTER.read("Skills: Dodge 40%, Stamina 3") is None


def test_an_enemys_special_is_kept_whole():
    special = "It sings to the drowned, " * 8 + "and they answer."
    assert read(f"Mire Hound Skill 6 Stamina 9\nSpecial\n{special}").sheet.story == [f"Special: {special}"]


WREN = "Wren\nSkill 5\nStamina 18\nLuck 9\n"
FERRYMAN = [
    "26 Ferryman of the Sunken Wards",
    "You have many skills and few possessions, and nothing special to say of either.",
    "Possessions",
    "- A Long, Tarred Punt Pole (Damage as Staff).",
    "- Quilted Smock, stiff enough for a wall (counts as Modest Armour).",
    "- Crossbow and 9 Bolts.",
    "- d6 Eel Traps that leak. You may sell them as sieves.",
    "- Brass Bell or Tin Horn.",
    "Advanced Skills",
    "- 3 Pole Fighting",
    "- 2 Spell – Jolt",
    "- 1 Spell – Random",
    "Special",
    "Roll twice for Skills to do with water.",
]


def kit(sheet):
    return [(item.name, item.count, item.weapon and item.weapon.kind) for item in sheet.kit]


@pytest.mark.parametrize("between", ["\n", "\r", "\r\n", " "])
@pytest.mark.parametrize("bullet", ["- ", "• ", "* ", ""])
def test_a_bare_background_is_a_new_character_however_it_is_pasted(between, bullet):
    imported = read(between.join(FERRYMAN).replace("- ", bullet))
    dice = Loaded(d3=[2], d6=[3, 4, 5, 1, 2, 4, 6, 5, 1, 4])  # the first random spell is Jolt again
    sheet = completed("troika", imported, "troika", dice)[1].sheet
    assert imported.name == sheet.background == "Ferryman of the Sunken Wards"
    assert (sheet.skill, sheet.stamina, sheet.starting_luck, sheet.purse, sheet.armour) == (5, 19, 11, 3, 2)
    assert sheet.skills == {"Pole Fighting": 3, "Spell - Jolt": 2, "Spell - Light": 1}
    assert kit(sheet)[:7] == [
        ("Long, Tarred Punt Pole", 1, "Staff"),
        ("Quilted Smock", 1, None),
        ("Crossbow", 1, "Crossbow"),
        ("Bolt", 9, None),
        ("Eel Traps", 4, None),
        ("Brass Bell", 1, None),
        ("Knife", 1, "Knife"),
    ]
    assert "“Not taken: Tin Horn”" in imported.left


@pytest.mark.parametrize(
    "text", [WREN + "\n".join(FERRYMAN), "\n".join([*FERRYMAN, "Skill 5", "Stamina 18", "Luck 9"])]
)
def test_scores_before_or_after_a_background_are_kept(text):
    sheet = read(text).sheet
    assert (sheet.skill, sheet.stamina, sheet.coins, len(sheet.kit)) == (5, 18, 9, 6)
    assert sheet.background == "Ferryman of the Sunken Wards"


def test_wrapped_lines_are_one_possession():
    sheet = read(f"{WREN}Possessions\nA Very Large and Badly Dented Copper\nKettle (Damage as\nMace).\nRope.").sheet
    assert kit(sheet) == [("Very Large and Badly Dented Copper Kettle", 1, "Mace"), ("Rope", 1, None)]


@pytest.mark.parametrize(
    ("line", "armour", "slots"),
    [
        ("Scaly Hide (you count as Lightly Armoured)", 1, 0),
        ("Glass Mail (Heavy Armour, takes no slots)", 3, 0),
        ("Mail (Armour 2)", 2, 4),
        ("Light Armour\n- Heavy Armour", 3, 8),
        ("Hamper (15 Provisions worth)", 0, 2),
        ("18 Plasmic Cores", 0, 1),
        ("4 Axes\nSpecial\nYou have Armour equal to half the number of Axes you hold.", 2, 4),
        ("Tired Horse\nSpecial\nYou always count as Lightly Armoured.", 1, 0),
    ],
)
def test_armour_and_slots(line, armour, slots):
    sheet = read(f"{WREN}Possessions\n- {line}").sheet
    assert (sheet.armour, sheet.load) == (armour, slots)


@pytest.mark.parametrize(
    ("possession", "skill"),
    [
        ("Hooves (Damage as Club)", "Hoof Fighting"),
        ("Greataxe", "Great Axe Fighting"),
        ("Mace", "Fighting in your Weapon"),
    ],
)
def test_a_weapon_finds_its_skill(possession, skill):
    sheet = read(f"{WREN}Possessions\n{possession}\nAdvanced Skills\n3 {skill}").sheet
    assert sheet.total(skill_for(sheet, next(iter(carried(sheet).values())))) == 8


@pytest.mark.parametrize(
    ("damage", "kinds"),
    [
        ("Weapon or Large Beast", ["Sword", "Large beast"]),
        ("Medium Beast\nIt fears a sword.", ["Modest beast"]),
        ("Fusil or Small Beast Mien 1 Shy 2 Sly", ["Fusil", "Small beast"]),
        ("1 2 3 4 5 6 7", [""]),
        ("Lava", []),
    ],
)
def test_an_enemys_weapons(damage, kinds):
    sheet = read(f"Hulk Skill 9 Stamina 15 Initiative 2 Armour 4 Damage as {damage}").sheet
    assert ([item.weapon.kind for item in sheet.kit], sheet.armour) == (kinds, 4)


def test_several_enemies_with_bullets_and_bare_returns():
    text = "Imp\r- Skill 4\r- Stamina 3\rSpecial\rAsk the GM.\rHulk\r- Skill 9\r- Stamina 15"
    assert [(one.name, one.sheet.skill) for _, one in read_characters(text)] == [("Imp", 4), ("Hulk", 9)]
