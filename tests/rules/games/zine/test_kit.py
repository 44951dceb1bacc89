"""What a thing does is in its fields, which its name sets once."""

import pytest

from migrations.formats import v2
from rules.core.text import unmarked
from rules.engine.fights.turn_actions import legal
from rules.engine.fights.turns import fight_here
from rules.engine.kit.actions import AddItem
from rules.games.kriegsmesser.combat.actions import Reload
from rules.games.kriegsmesser.combat.tactics import sensible
from rules.games.registry import GAMES
from rules.requests.characters.gear import ChangeGear
from rules.requests.characters.sheet import stat_block
from rules.requests.fights.attacking import TypedAttack
from rules.requests.fights.fighting import StartFight
from tests.dice import Seeded
from tests.scenes import GM, character, scene, text

KRIEGSMESSER, TROIKA = GAMES["kriegsmesser"], GAMES["troika"]
both_games = pytest.mark.parametrize("game", [KRIEGSMESSER, TROIKA], ids=lambda game: game.key)


def seated(game):
    """Ann has skills that are named for weapons, and a wound for a provision to heal."""
    sheet = game.bestiary.quick([2 if game is KRIEGSMESSER else 6, 40])
    sheet.kit, sheet.coins, sheet.damage = [], 3, 9
    sheet.skills = {"Rapier Fighting": 3, "Halberd": 2, "Musket Fighting": 2, "Fighting": 1}
    return scene(game, sheet, character(game.bestiary.make("Landsknecht", None), "Foe", None), user=GM)


def fight_with(game, ware, name):
    table = seated(game)
    table.dice, told = Seeded(len(ware)), []
    AddItem(actor="ann-id", item=name, like=ware).play(table)
    table.cast[0].sheet.kit[0].worn = True
    StartFight(foes="Foe").play(table)
    for step in range(12):
        for actions in (list(legal(table, one)) for one in table.cast):
            told.append([type(action) for action in actions])
            if actions:
                turn = next((one for one in actions if one.tag == "EndTurn"), actions[0])
                told.append((turn if step % 3 == 2 else actions[0]).play(table).outcome)
    return told, [one.sheet.model_dump(exclude={"kit", "wielded"}) for one in table.cast]


@both_games
def test_renamed_kit_behaves_as_the_original(game):
    for name, ware in game.outfitter.wares().items():
        if not ware.service:
            assert fight_with(game, name, "Old Faithful") == fight_with(game, name, name), name


@pytest.mark.parametrize(
    ("order", "said"),
    [
        ({"what": "add masterwork sword"}, "masterwork +1 = 3 damage"),
        ({"what": "add masterwork messer", "like": "sword"}, "masterwork +1 = 3 damage"),
        ({"what": "add rusty sword (chipped)"}, "Rusty sword (chipped): 2 damage"),
        ({"what": "add masterwork sword", "like": "rope"}, "Unarmed: 1 damage"),
    ],
)
def test_a_plain_name_makes_a_kriegsmesser_weapon(order, said):
    table = seated(KRIEGSMESSER)
    table.cast[0].sheet.skills = {"Fight": 1}
    assert "no numbers" not in text(ChangeGear(character="Ann", **order).play(table))
    table.dice.load(d6=[4])
    assert said in text(TypedAttack(target="Foe", character="Ann").play(table))


def test_a_buckler_and_a_balanced_masterwork_each_add_to_vantage():
    table = seated(KRIEGSMESSER)
    for thing in ("buckler", "balanced masterwork sword"):
        ChangeGear(what=f"add {thing}", character="Ann").play(table)
    table.dice.load(d6=[1] * 4)
    assert "Vantage (5 against 4)" in text(TypedAttack(target="Foe", character="Ann").play(table))


def test_a_skill_named_for_a_borrowed_row_or_for_its_new_name_wields_it():
    for skill in ("Scimitar Fighting", "Rapier Fighting", "Sword Fighting"):
        table = seated(TROIKA)
        table.cast[0].sheet.skills = {skill: 2}
        ChangeGear(what="add scimitar", like="rapier", character="Ann").play(table)
        table.dice.load(d6=[5, 6, 1, 2])
        assert f"{skill} +2" in unmarked(TypedAttack(target="Foe", character="Ann").play(table).lines[0])


@both_games
@pytest.mark.parametrize(
    "name",
    [
        *("Rusty Zweihänder", "Balanced masterwork halberd", "Balanced masterwork musket", "Masterwork pistol (fine)"),
        *("Battered shield", "Buckler", "Sword belt", "Stale provisions", "Old claws", "?!"),
    ],
)
def test_an_old_sheet_gets_the_fields_that_its_names_stood_for(game, name):
    [item] = v2.sheet({"kit": [{"name": name, "weapon": None}]}, game.key)["kit"]
    new = game.outfitter.named(name)
    assert game.outfitter.item(**item, bulk=new.bulk) == new


@both_games
def test_an_npcs_block_names_each_weapon_once_and_bare_hands_if_there_is_none(game):
    foe = seated(game).cast[1]
    foe.sheet.kit = [game.outfitter.named("Old Faithful", game.outfitter.wares()["Sword"].item)]
    armed = text(stat_block(game, foe))
    assert (armed.count("Old Faithful"), "In a fight\nArmour" in armed) == (1, True)
    foe.sheet.kit = []
    assert "In a fight\nUnarmed" in text(stat_block(game, foe))


@pytest.mark.parametrize("name", ["Unarmed", "Fists", "Old Faithful"])
def test_an_empty_gun_is_loaded_rather_than_fight_with_bare_hands_of_any_name(name):
    table = seated(KRIEGSMESSER)
    foe, named = table.cast[1], KRIEGSMESSER.outfitter.named
    foe.sheet.kit = [named("Pistol"), named(name, named("Fists"))]
    table.dice = Seeded(1)
    StartFight(foes="Foe").play(table)
    (fight := fight_here(table)).fighter(foe.id).fired.append("Pistol")
    assert next(sensible(table, fight, foe)) == Reload(actor=foe.id, gun="Pistol")
