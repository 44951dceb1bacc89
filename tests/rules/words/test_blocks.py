import pytest

from rules.games.registry import importer_of
from rules.words.names import singular, singulars

SCORES = "STR 11 CON 12 SIZ 11 INT 10 POW 10 DEX 11 CHA 10 MWL 6 AP 0/0"


@pytest.mark.parametrize(
    ("game", "paste"),
    [
        ("clockwork", f"IMP {SCORES} Dodge 40% They run. OGRES (2) Age: 30 {SCORES} Dodge 20%"),
        ("clockwork", f"Imp\n{SCORES}\nEquipment: rope\n\nOgres (2)\nProfession: Cook\n{SCORES}"),
        ("clockwork", f"Imp {SCORES} Close Combat 45% (Cudgel 1D6) Ogres (2) {SCORES}"),
        ("clockwork", f"Name: Imp {SCORES} Dodge 40% Name: Ogres (2) {SCORES}"),
        ("troika", "Imp Skill 4 Stamina 3 Ogres (2) Skill 9 Stamina 18"),
        ("troika", "Imp\nSkill 4\nStamina 3\nDamage as Knife\n\nOgres (2)\nSkill 9\nStamina 18"),
    ],
)
def test_each_block_keeps_its_name_and_number(game, paste):
    importer = importer_of(game)
    found = map(importer.read, importer.blocks(paste))
    assert [(one.name.title(), one.count) for one in found] == [("Imp", 1), ("Ogres", 2)]


@pytest.mark.parametrize(
    ("plural", "one"),
    [("Dandies", "Dandy"), ("Wolves", "Wolf"), ("Slaves", "Slave"), ("Witches", "Witch"), ("Pikemen", "Pikeman")],
)
def test_a_band_is_named_in_the_singular(plural, one):
    assert singular(plural) == one
    assert one in singulars(plural)
