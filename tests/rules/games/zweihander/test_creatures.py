"""Foundry's creatures roll here what they roll there."""

import json

import pytest

from rules.core.refusal import Refusal
from rules.engine.kinds import own_kinds, sheet_of_kind
from rules.games.zweihander import GAME
from rules.games.zweihander.character.skills import ATTRIBUTES
from rules.games.zweihander.character.weapons import defences
from rules.games.zweihander.importer import IMPORTER
from rules.requests.characters.skill_names import translate
from rules.requests.fights.bestiaries import import_kinds
from tests.rules.games.zweihander.combat.duel import Duel, arm
from tests.rules.games.zweihander.survivors import labels, table_of
from tests.scenes import GM, text

VICIOUS = "Compendium.zweihander.zh-qualities.Item.X2xAsrK45rfNL591"


def creature(*, size=1, mind=40, stated=None, ranks=None, damage=None, name="Fen ox", settings=None, **weapon):
    scores = {key.lower(): {"value": 40} for key in ATTRIBUTES} | {"willpower": {"value": mind}}
    secondary = {key: {"value": value} for key, value in (stated or {}).items()}
    stats = {"primaryAttributes": scores, "secondaryAttributes": secondary, "manualMode": bool(stated)}
    system = {"stats": stats, "details": {"size": size}, "skillRanks": ranks or {}, "settings": settings}
    damage = {"fury": {"value": True, "explodesOn": ["6"]}} | (damage or {})
    horns = {"type": "weapon", "name": "Horns", "system": {"damage": damage, **weapon}}
    return IMPORTER.read(json.dumps({"name": name, "type": "creature", "system": system, "items": [horns]}))


def against(**changes):
    duel = Duel()
    vars(duel.bandit.sheet).update(vars(creature(**changes).sheet))
    return duel


def formula(text):
    return {"damage": {"formula": {"override": True, "value": text}}}


@pytest.mark.parametrize(
    ("changes", "faces", "total"),
    [
        ({"size": "3"}, [2, 2, 2], 10),
        ({"size": 0}, [], 4),
        ({"damage": {"number": 2, "bonus": -1}}, [2, 2], 7),
        ({"damage": {"fury": {"value": False}}}, [6], 10),
        ({"damage": {"fury": {"value": True, "explodesOn": ["1", "6"]}}}, [1, 2], 7),
        ({"size": 2} | formula("[CB] + 1 + (1+[#])d6x6"), [2, 2], 9),
        ({"size": 2} | formula("[CB] + 1d6x6 - 1"), [6, 1], 10),
    ],
)
def test_damage(changes, faces, total):
    assert f"takes {total} damage" in text(against(**changes).attacked(d100=[11], d6=faces))


def test_a_formula_that_cannot_be_played_is_listed():
    assert "The damage of “Horns”, “8+1d10”" in creature(**formula("8 + 1d10")).left


def test_qualities_come_from_links_and_never_from_the_bonus():
    weapon = creature(qualities=[VICIOUS], damage={"attributeBonus": "[BB]"}).sheet.kit[0].weapon
    assert (weapon.qualities, weapon.attribute) == (["Vicious"], "Brawn")


@pytest.mark.parametrize("mind", [0, None])
def test_the_mindless_neither_flee_nor_suffer_peril(mind):
    duel = against(mind=mind)
    duel.attacked(d100=[100], d10=[10, 10])
    assert (duel.bandit.sheet.peril, GAME.combat.ways_out(duel.fight, duel.bandit)) == (0, ())


def test_a_stated_defence_is_rolled_and_one_of_0_is_not_offered():
    duel = against(stated={"parry": None, "dodge": 65})
    assert "has no defence" in text(duel.attack(d100=[30], d6=[1]))
    arm(duel.ann, "Pistol")
    assert labels(duel.attack("free", d100=[30]))[0] == "Dodge"
    assert duel.act("dodge", "Bandit", d100=[65]).title == "Dodge: Success"


def test_an_unstated_parry_is_the_best_combat_skill():
    assert defences(creature(ranks={"Simple Ranged": 2}).sheet) == {"Parry": 60, "Dodge": 40}


def test_action_points_follow_the_settings():
    duel = against(settings={"apModifier": 1})
    duel.next()
    assert duel.points(duel.bandit) == 4


def test_a_translated_name_is_asked_once_and_mends_what_has_it():
    table, german = table_of(user=GM), {"ranks": {"Nahkampf": 2}, "associatedSkill": "Nahkampf"}
    question = import_kinds(table, [("ox.json", (GAME.key, creature(**german)))]).offers[0]
    assert not question.request.answered(["Martial Melee"]).play(table).offers
    translate(table, [later := creature(**german)])
    for sheet in (sheet_of_kind(table, "Fen ox"), later.sheet):
        assert (sheet.ranks, sheet.kit[0].weapon.skill) == ({"Martial Melee": 2}, "Martial Melee")
    assert "Nahkampf" not in "".join(later.left)


def test_many_files_become_kinds_and_each_refusal_has_its_cause():
    table, ox = table_of(user=GM), (GAME.key, creature())
    report = import_kinds(table, [("a.json", ox), ("b.json", ox), ("c.json", "It is broken.")])
    assert (list(own_kinds(table)), table.npcs) == (["Fen ox"], [])
    assert report.sections[0].lines == ["b.json: An earlier file has an actor of that name.", "c.json: It is broken."]
    with pytest.raises(Refusal, match="It is broken"):
        import_kinds(table, [("c.json", "It is broken.")])
