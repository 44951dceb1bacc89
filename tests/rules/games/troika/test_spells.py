import pytest

from migrations.formats import v2
from rules.core.conditions import has
from rules.core.refusal import Refusal
from rules.core.sheet import Condition
from rules.engine.fights.tactics import suggestion
from rules.engine.fights.turn_actions import legal
from rules.engine.fights.turns import fight_here
from rules.games.troika import GAME
from rules.games.troika.character.equipment import Gear
from rules.games.troika.combat.casting import CastSpell
from rules.games.troika.importer import IMPORTER
from rules.games.troika.magic.price import mishaps
from rules.games.troika.magic.spells import random_spells, spell_in, spells
from rules.games.zine.importer.lists import Thing
from rules.requests.characters.gear import ChangeGear
from rules.requests.fights.attacking import TypedAct, TypedAttack
from rules.requests.fights.fighting import StartFight
from rules.tables.table import totals
from tests.dice import Seeded
from tests.scenes import press, roll, text


@pytest.fixture(autouse=True)
def wizard(sheet):
    """Each totals 7."""
    sheet.skills |= {f"Spell - {name}": 2 for name in ("Jolt", "Fire Bolt", "Sleep", "Leech", "Undo", "Ironhand")}


def cast(table, words, **options):
    return TypedAct(action=f"cast {words}", **options).play(table)


def fighting(table):
    """With Ann up."""
    scene = table(gm=True)
    scene.dice = Seeded()
    StartFight(foes="npcs").play(scene)
    fight_here(scene).up = "ann-id"
    return scene, fight_here(scene), scene.get("ann-id")


@pytest.mark.parametrize(
    ("skill", "name"),
    [
        *((skill, "Jolt") for skill in ("Spell - Jolt", "Spell: jolt", "Spell (Jolt)", "Jolt (spell)", "Jolt")),
        ("Spell - Poison", "Poison"),
        ("Spell - Summon Tea", "Summon Tea"),
        ("Poison", None),
        ("Spelling", None),
    ],
)
def test_which_skills_are_spells(skill, name):
    assert getattr(spell_in(skill), "name", None) == name


def test_both_tables_fill_a_d66():
    assert sorted(mishaps()) == sorted(random_spells()) == list(totals("d66"))


@pytest.mark.parametrize(
    ("words", "dice", "outcome", "lost"),
    [
        ("jolt on Thug", (3, 4, 6), "Success", 7),
        ("fire bolt at the thug", (3, 4, 6), "Success", 7),
        ("jolt thug", (4, 4), "Failure", 0),
        ("jolt on Thug +1", (4, 4, 1), "Success", 2),
        ("jolt on Thug -9", (1, 1, 5), "Success", 5),
        ("jolt on Thug +9", (6, 6, 2, 5), "Fumble", 0),
    ],
)
def test_a_bolt_costs_stamina_whether_or_not_it_works(table, sheet, thug, words, dice, outcome, lost):
    thug.stated["Armour"] = 2
    report = cast(table(*dice), words)
    assert (report.outcome, sheet.damage, thug.damage) == (outcome, 1, lost)
    assert ("Oops!" in text(report), bool(sheet.marks)) == (outcome == "Fumble", outcome == "Success")


def test_a_bolt_can_be_named_as_a_weapon(table, sheet, thug):
    TypedAttack(target="Thug with jolt").play(table(3, 4, 6))
    assert (sheet.damage, thug.damage) == (1, 7)


def test_a_bare_test_pays_and_fumbles_too(table, sheet):
    assert "Oops!" in text(roll(table(6, 6, 1, 5), "sleep"))
    assert sheet.damage == 2
    assert "Hiccups -4 = 3 or under" in text(roll(table(2, 2), "jolt"))
    assert "Hiccups" not in text(roll(table(2, 2), "fencing"))


def test_swearing_stops_spells_for_its_hours(table, sheet):
    cast(table(6, 6, 6, 4, 3), "jolt on Thug")
    assert sheet.conditions == [Condition(name="Swearing", seconds=3 * 3600)]
    with pytest.raises(Refusal, match="cannot cast"):
        cast(table(), "jolt on Thug")


@pytest.mark.parametrize("how", [cast, roll])
def test_the_last_point_of_stamina_is_never_spent(table, sheet, how):
    sheet.damage = 18
    with pytest.raises(Refusal, match="costs 2 Stamina"):
        how(table(), "sleep")


@pytest.mark.parametrize(("dice", "asleep"), [((3, 4), False), ((4, 4), True)])
def test_an_enemy_resists_with_skill(table, thug, dice, asleep):
    cast(table(3, 3, *dice), "sleep on Thug")
    assert thug.helpless == asleep


def test_a_blow_wakes_a_sleeper_and_cannot_hurt_the_affixed(table, sheet, thug):
    sheet.coins, thug.conditions = 0, [Condition(name="Asleep")]
    TypedAttack(target="Thug").play(table(1))
    assert (thug.damage, thug.helpless) == (6, False)
    cast(table(2, 2), "affix on Thug")
    TypedAttack(target="Thug").play(table(6))
    assert thug.damage == 6


@pytest.mark.parametrize(("answer", "dice", "asleep", "luck"), [("Luck", (4, 5), False, 8), ("Take", (), True, 9)])
def test_an_enemy_casts_for_nothing_and_a_player_chooses(table, sheet, thug, answer, dice, asleep, luck):
    scene = table(3, 4, *dice, gm=True)
    report = cast(scene, "sleep on Ann", character="Thug")
    assert not sheet.helpless
    press(scene, report, answer)
    assert (has(sheet, "Asleep"), sheet.coins, thug.damage) == (asleep, luck, 0)


def test_a_typed_coin_resists(table, sheet):
    scene = table(3, 4, 5, 5, gm=True)
    cast(scene, "sleep on Ann", character="Thug")
    GAME.coins.spend(scene, scene.get("ann-id"), None, 1)
    assert (has(sheet, "Asleep"), sheet.coins) == (True, 8)


def test_a_touch_is_rolled_versus_and_leech_feeds(table, sheet, thug):
    sheet.damage = 10
    cast(table(4, 4, 3, 4, 4, 5), "leech on Thug")
    assert (sheet.damage, thug.damage) == (8, 9)
    assert cast(table(1, 1, 3, 4, 2, 5), "leech on Thug").outcome == "Fumble"


def test_undo_costs_double(table, sheet):
    assert cast(table(4, 4, 3, 4), "undo cockroach on Thug").outcome == "Success"
    assert sheet.damage == 10


def test_a_helpful_spell_falls_on_its_caster(table, sheet):
    cast(table(3, 3), "iron")
    assert sheet.conditions == [Condition(name="Ironhand", modifier=1, seconds=180)]


@pytest.mark.parametrize(("dice", "told"), [((3, 4), "Failure"), ((4, 4), "bursts"), ((6, 6), "until it is destroyed")])
def test_posthumous_vitality_reads_its_own_chart(table, dice, told):
    assert told in text(cast(table(*dice), "posthumous vitality"))


@pytest.mark.parametrize(("dice", "dead"), [((4, 4), False), ((6, 6, 2, 5), True)])
def test_a_plasmic_core_pays_and_can_kill(table, sheet, dice, dead):
    sheet.kit.append(Gear(name="Plasmic Cores", count=2, core=True))
    cast(table(*dice), "sleep on Thug with a core")
    assert (sheet.damage, sheet.kit[-1].count, sheet.dead) == (0, 1, dead)


@pytest.mark.parametrize(("name", "like"), [("plasmic cores", ""), ("star shards", "plasmic core")])
def test_a_core_pays_under_any_name(table, sheet, name, like):
    ChangeGear(what=f"add 2 {name}", like=like).play(table())
    cast(table(4, 4), "sleep on Thug with a core")
    assert (sheet.damage, sheet.kit[-1].count) == (0, 1)


def test_a_thing_that_is_only_named_for_a_core_is_none(table, sheet):
    ChangeGear(what="add plasmic core pouch", like="rucksack").play(table())
    with pytest.raises(Refusal, match="no plasmic core"):
        cast(table(), "sleep on Thug with a core")


def test_a_core_that_was_stored_with_only_its_name_pays(table, sheet):
    [core] = v2.sheet({"kit": [{"name": "Plasmic Cores", "count": 2}]}, "troika")["kit"]
    sheet.kit.append(Gear(**core))
    cast(table(4, 4), "sleep on Thug with a core")
    assert (sheet.damage, sheet.kit[-1].count) == (0, 1)


def test_an_imported_thing_may_count_as_a_core():
    found = Thing(name="Star shard", count="1", remarks="counts as a Plasmic Core")
    assert IMPORTER.gear(found).core


@pytest.mark.parametrize(("die", "lost"), [(1, 4), (2, 0)])
def test_mirror_selves_take_two_blows_in_three(table, sheet, thug, die, lost):
    sheet.coins, thug.conditions = 0, [Condition(name="Mirrored")]
    TypedAttack(target="Thug").play(table(5, 5, 2, 2, *([1] if lost else []), d3=[die]))
    assert thug.damage == lost


def test_tactics_cast_bolts_while_stamina_lasts_and_name_the_rest(table, sheet):
    scene, fight, ann = fighting(table)
    first = suggestion(scene, fight, ann)
    assert first in legal(scene, ann)
    assert first.label(scene, fight) == "Cast Fire Bolt on Thug (1 Stamina, 58%)"
    sheet.damage = 10
    assert not isinstance(suggestion(scene, fight, ann), CastSpell)
    assert GAME.combat.unplayed(sheet) == ["Sleep", "Leech", "Undo", "Ironhand"]


@pytest.mark.parametrize("name", [name for name, spell in spells().items() if not spell.undoes])
def test_every_spell_is_offered_and_is_what_its_typed_name_means(table, sheet, name):
    sheet.skills = {f"Spell - {name}": 4}
    scene, fight, ann = fighting(table)
    [offered] = [one for one in legal(scene, ann) if isinstance(one, CastSpell)]
    assert TypedAct(action=f"cast {name}", character="Ann").read(scene) == offered
    assert f"{name}:" in offered.resolve(scene).title
    assert (fight.acted == fight.turn) != spells()[name].reaction
