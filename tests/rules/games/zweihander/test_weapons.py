import pytest

from rules.core.refusal import Refusal
from rules.games.zweihander import GAME
from rules.requests.characters.gear import ChangeGear
from rules.requests.characters.sheet import front_page
from rules.requests.fights.attacking import TypedAttack
from tests.dice import Seeded
from tests.rules.games.zweihander.combat.duel import Duel, arm
from tests.rules.games.zweihander.survivors import table_of
from tests.scenes import roll, text


@pytest.mark.parametrize(
    ("changes", "arms", "skill", "chance"),
    [
        ("Martial Melee 2, Simple Melee 1", ["Hatchet", "Sword"], "Martial Melee", "65%"),
        ("Martial Melee 2, Simple Melee 1", ["Longbow"], "Simple Melee", "55%"),
        ("", ["Sword"], "Simple Melee", "45%"),
    ],
)
def test_a_parry_uses_the_best_skill_to_hand(changes, arms, skill, chance):
    table = table_of(changes, d100=[40])
    arm(table.mine, *arms)
    said = text(roll(table, "parry"))
    assert f"{skill}: Success" in said
    assert chance in said
    assert f"Parry {chance}, Dodge 45%" in text(front_page(GAME, table.mine))


@pytest.mark.parametrize(
    ("typed", "name"), [("leather armor", "Leather Armour"), ("chainmail", "Mail"), ("zweihander", "Greatsword")]
)
def test_gear_goes_by_its_other_names(typed, name):
    table = table_of()
    ChangeGear(what=f"add {typed}").play(table)
    assert [item.name for item in table.mine.sheet.kit] == [name]


def played_with(name, like, seed):
    """All that is said in three rounds with one thing in the kit, less its name."""
    duel, said = Duel("Brawn 95", "Brawn 95"), []
    duel.ann.sheet.kit, duel.table.dice.otherwise = [], Seeded(seed)
    arm(duel.bandit, "Hatchet", "Crossbow")
    ChangeGear(what=f"add {name}", like=like, character="Ann").play(duel.table)
    [item] = duel.ann.sheet.kit
    item.worn = bool(item.armour)
    turns = [
        (duel.attack, ""),
        (duel.act, "load"),
        (duel.attack, "charge free"),
        (lambda action: duel.act(action, "Bandit"), "defend"),
        (duel.attacked, "crossbow free"),
        (duel.act, "parry free"),
        (duel.attacked, "disarm free"),
        (duel.attacked, "splinter shield free"),
        (duel.next, 2),
    ]
    for play, words in turns * 3:
        try:
            said.append(text(play(words)).replace(name, "It"))
        except Refusal as refusal:
            said.append(str(refusal).replace(name, "It"))
    return said, duel.ann.sheet.encumbrance


@pytest.mark.parametrize("ware", GAME.outfitter.wares())
def test_renamed_kit_behaves_as_the_original(ware):
    def nameless(played):
        said, load = played
        return [line.replace(ware, "It") for line in said], load  # the foe may hold one too

    for seed in range(3):
        renamed = played_with("Old Faithful", ware, seed)
        assert nameless(renamed) == played_with(ware, "", seed)


@pytest.mark.parametrize("pattern", ["Shield", "Dagger", "Cudgel", "Greatsword", "Pistol", "Bow and arrows"])
def test_a_weapon_under_another_name_fights_as_the_original(pattern):
    def fought(name):
        duel = Duel()
        arm(duel.ann)
        ChangeGear(what=f"add {name}", like=pattern, character="Ann").play(duel.table)
        duel.table.dice = Seeded()
        attack = TypedAttack(target="Bandit", weapon=name, modifier=30, character="Ann").play(duel.table)
        return text(attack).replace(name, pattern), duel.bandit.sheet, duel.points(duel.ann)

    assert fought("Old Faithful") == fought(pattern)
