import pytest

from rules.core.conditions import has
from rules.core.refusal import Refusal
from rules.core.time import DAY
from rules.engine.buttons.controls import EndFight
from rules.engine.fights.answers import unanswered
from rules.engine.fights.turns import fight_here, running_fight
from rules.engine.harm import all_conditions
from rules.engine.visibility import seen
from rules.games.clockwork import GAME
from rules.games.clockwork.cast.choosing import DismissSpell
from rules.games.clockwork.character.running_spells import about_spell
from rules.games.clockwork.lists.spells import spells
from rules.requests.characters.exports import exported
from rules.requests.fights.attacking import TypedAct, TypedAttack
from rules.requests.fights.fighting import StartFight
from tests.rules.games.clockwork.magick.casters import alchemist, answer, cast, duel, in_a_fight, victim, wait, witch
from tests.scenes import PLAYER, character, text

BOLT = "bolt from the blue"


@pytest.mark.parametrize(
    ("spell", "roll", "damage"),
    [(BOLT, 40, 0), (BOLT, 41, 3), ("dragon", 41, 2), ("frostbite", 41, 4), ("touch of death", 40, 1)],
)
def test_a_plain_success_resists_and_armour_counts_only_where_the_spell_says(spell, roll, damage):
    table, _, bob = duel(alchemist(spell), victim(armour=3))
    answer(table, cast(table, f"{spell} on Bob"), "Resist", roll, d6=[1, 1, 1], d8=[5])
    assert bob.damage == damage


def test_the_touch_of_death_does_the_major_wound_level():
    table, _, bob = duel(alchemist("touch of death"))
    answer(table, cast(table, "death on Bob"), "Take it", d10=[1])
    assert (bob.damage, len(bob.wounds)) == (6, 1)


def test_only_the_target_or_the_gm_answers():
    table, _, _ = duel(alchemist(BOLT))
    report = cast(table, "bolt on Bob")
    table.user, table.gm = PLAYER, False
    with pytest.raises(Refusal, match="not your character"):
        answer(table, report, "Take it")


def test_a_reroll_keeps_the_damage_dice_and_a_success_takes_it_back():
    table, _, bob = duel(alchemist(BOLT))
    failed = answer(table, cast(table, "bolt on Bob"), "Resist", 90, d6=[1, 1, 2])
    again = answer(table, failed, "reroll", 80, d6=[])
    assert bob.damage == 4
    answer(table, again, "reroll", 10)
    assert (bob.damage, bob.coins) == (0, 0)


def test_in_a_fight_casting_is_the_action_and_a_dodge_the_reaction():
    table, _, bob = duel(alchemist("dragon"))
    fight = in_a_fight(table)
    answer(table, cast(table, "dragon on Bob"), "Resist", 10)
    second = text(cast(table, "dragon on Bob", d8=[3]))
    assert (fight.fighter("bob-id").spent.reactions, bob.damage) == (1, 3)
    assert "no Reaction is left" in second
    assert "acted already" in second


def test_a_fumbled_dodge_is_a_fall():
    table, _, bob = duel(alchemist("dragon"))
    fight = in_a_fight(table)
    answer(table, cast(table, "dragon on Bob"), "Resist", 100, d8=[3])
    assert has(bob, "Prone")
    assert fight.fighter("bob-id").loses_turn


@pytest.mark.parametrize(("roll", "days"), [(25, 3), (90, 3), (100, 90), (35, 0)])
def test_a_withering_look_is_an_opposed_test_at_ten_less_a_magnitude(roll, days):
    table, _, bob = duel(witch())
    look = cast(table, "withering look 2 on Bob", 30)
    assert "Magnitude 2 -20 = 40%" in text(look)
    answer(table, look, "Resist", roll)
    assert [spell.seconds for spell in bob.conditions] == [days * DAY] * bool(days)
    assert (bob.score("STR"), bob.score("DEX")) == ((9, 13) if days else (11, 15))


def test_the_eye_of_someone_fighting_another_is_hard_to_catch():
    table, _, _ = duel(witch(), None, character(victim(), "Cat", 3))
    in_a_fight(table).fighter("bob-id").foe = "cat-id"
    assert "In Combat -40" in text(cast(table, "withering look on Bob"))


def gazed(table, spell, roll, **dice):
    held = answer(table, cast(table, f"{spell} 2 on Bob"), "Resist", 90)
    return answer(table, held, "Resist with Persistence (20%)", roll, **dice)


@pytest.mark.parametrize(
    ("roll", "note", "seconds"), [(21, "flees", 70), (20, "every test -20", 70), (2, "proof against", 30)]
)
def test_great_fear_follows_its_table(roll, note, seconds):
    table, _, bob = duel(witch("great fear"))
    gazed(table, "fear", roll)
    assert note in bob.conditions[0].note
    assert bob.conditions[0].seconds == seconds
    assert "untouched" in text(cast(table, "fear on Bob"))


def test_a_fumble_against_great_fear_stops_the_heart():
    table, _, bob = duel(witch("great fear"))
    report = gazed(table, "fear", 100)
    assert bob.dead
    assert any("cheat death" in offer.label for offer in report.offers)


def test_a_fumble_against_the_moon_costs_int_for_good():
    table, _, bob = duel(witch("curse of the moon"))
    gazed(table, "moon", 100, d4=[3])
    assert (bob.characteristics["INT"], has(bob, "Unconscious"), bob.conditions[0].seconds) == (11, True, 14 * 60)


@pytest.mark.parametrize(("magnitude", "damage"), [(2, 5), (3, 2)])
def test_a_charm_stops_weaker_spells_even_kind_ones(magnitude, damage):
    table, _, bob = duel(alchemist("touch of healing"), witch("protection against magick", damage=5))
    cast(table, "protection 3", by="Bob")
    cast(table, f"heal {magnitude} on Bob")
    assert bob.damage == damage


def test_a_resisted_spell_is_flung_back_for_one_reaction():
    table, ann, bob = duel(alchemist(BOLT), witch("fling back"))
    fight = in_a_fight(table)
    bolt = cast(table, "bolt on Bob, at once")
    answer(table, bolt, "Fling Back", 40)
    answer(table, answer(table, bolt, "Resist", 20), "Take it", d6=[1, 1, 1])
    assert (ann.damage, bob.damage, bob.fatigue, fight.fighter("bob-id").spent.reactions) == (3, 0, 1, 1)


@pytest.mark.parametrize(("kind", "magnitude", "gone"), [("Gnome", 4, True), ("Gnome", 3, False), ("Sylph", 4, False)])
def test_a_dismissal_needs_the_right_elemental_and_its_size(kind, magnitude, gone):
    thing = character(GAME.bestiary.make(f"Small {kind}", None), "Thing", None)
    table, _, _ = duel(alchemist("dismissal of a gnome"), None, thing)
    report = cast(table, f"dismissal {magnitude} on Thing")
    assert bool(report.offers) == gone
    if gone:
        answer(table, report, "Take it")
    assert thing.sheet.dead == gone


def test_a_spell_draws_nobody_into_a_fight():
    table, _, _ = duel(alchemist(BOLT, "touch of healing"))
    cast(table, "heal")
    assert fight_here(table) is None
    bolt = cast(table, "bolt on Bob")
    assert (fight_here(table).combatants, bolt.pings) == ({}, (2,))


def test_one_who_casts_from_outside_a_fight_stays_outside_it():
    table, _, _ = duel(alchemist(BOLT))
    fight = in_a_fight(table)
    del fight.combatants["ann-id"]
    fight.up = "bob-id"
    assert "Out of turn" not in cast(table, "bolt on Bob").footer
    assert (list(fight.combatants), fight.joined_battle) == (["bob-id"], False)


def test_a_spell_waits_through_the_start_and_end_of_a_fight_and_is_answered_once():
    table, _, bob = duel(alchemist(BOLT))
    bolt = cast(table, "bolt on Bob")
    StartFight().play(table)
    assert unanswered(table, running_fight(table)) == ["bob-id"]
    EndFight().play(table)
    answer(table, bolt, "Take it", d6=[1, 1, 1])
    with pytest.raises(Refusal, match="settled already"):
        answer(table, bolt, "Take it")
    assert bob.damage == 3


def test_one_reaction_dodges_one_of_two_spells():
    table, _, bob = duel(alchemist("dragon"))
    in_a_fight(table)
    first, second = cast(table, "dragon on Bob"), cast(table, "dragon on Bob")
    answer(table, first, "Resist", 10)
    with pytest.raises(Refusal, match="no Reaction is left"):
        answer(table, second, "Resist", 10)
    answer(table, second, "Take it", d8=[3])
    assert bob.damage == 3


def test_a_rerolled_gaze_withdraws_the_test_that_followed_it():
    table, _, bob = duel(witch("great fear"))
    held = answer(table, cast(table, "fear 2 on Bob", 20), "Resist", 90)
    assert len({offer.group for offer in held.offers}) == 1
    assert "loses their eye" in text(answer(table, held, "reroll", 35))
    assert (fight_here(table).waiting, bob.conditions) == ({}, [])


def test_an_npcs_chance_to_resist_is_not_on_its_button():
    table, _, _ = duel(alchemist(BOLT), None, character(victim(), "Thug", None))
    assert [offer.label for offer in cast(table, "bolt on Thug").offers] == ["Resist with Dodge", "Take it"]


@pytest.mark.parametrize(
    ("caster", "typed", "told"),
    [
        (alchemist("slowness", stones=[20]), "slowness 20", "Move changes"),
        (alchemist("slowness"), "slowness 3", "Move -3"),
        (witch("enhance power", mag=9), "wither power 9", "POW changes"),
    ],
)
def test_a_change_that_an_npcs_own_number_limits_is_not_given(caster, typed, told):
    table, _, _ = duel(caster, None, character(victim(), "Thug", None))
    assert told in text(answer(table, cast(table, f"{typed} on Thug"), "Take it"))


def test_how_long_an_npc_flees_would_tell_its_pow():
    table, _, _ = duel(witch("great fear"), None, character(victim(), "Thug", None))
    report = answer(table, answer(table, cast(table, "fear 2 on Thug"), "Take it"), "Take it")
    assert "Thug: flees, and fights only if cornered." in text(report)


def test_act_answers_whatever_has_waited_longest():
    table, _, bob = duel(alchemist(BOLT))
    cast(table, "bolt on Bob")
    for typed, dice, title in (
        (TypedAttack(target="Bob", character="Ann"), {"d100": [10]}, "Unarmed Combat: Success"),
        (TypedAct(action="take it", character="Bob"), {"d6": [1, 1, 1]}, "The spell lands"),
        (TypedAct(action="take it", character="Bob"), {"d3": [1]}, "The blow lands"),
    ):
        table.dice.load(**dice)
        assert typed.play(table).title == title
    assert bob.damage == 4


@pytest.mark.parametrize("word", ["resist", "dodge"])
def test_act_resists_a_spell_by_either_word(word):
    table, _, _ = duel(alchemist(BOLT))
    cast(table, "bolt on Bob")
    table.dice.load(d100=[40])
    assert TypedAct(action=word, character="Bob").play(table).title == "Dodge: Success"


def tongue_tied():
    table, ann, bob = duel(alchemist("confusion of the tongue", "cure a disease", "touch of healing", stones=[30]))
    answer(table, cast(table, "confusion on Bob"), "Resist", 100)
    return table, ann, bob


@pytest.mark.parametrize(("then", "stays"), [("cure a disease", False), ("heal 8", False), ("heal 7", True)])
def test_a_fumbled_resistance_lasts_until_healed(then, stays):
    table, _, bob = tongue_tied()
    answer(table, cast(table, "confusion on Bob"), "Take it")
    wait(table, "30 days")
    assert [about_spell(spell) for spell in bob.enchantments] == ["Magnitude 1; speaks only nonsense; until healed"]
    cast(table, f"{then} on Bob")
    assert bool(bob.enchantments) == stays


def test_the_caster_cannot_dismiss_what_a_fumble_made_permanent():
    table, _, _ = tongue_tied()
    with pytest.raises(Refusal, match="out of Ann's hands"):
        DismissSpell(actor="ann-id", bearer="bob-id", name="Confusion of the Tongue").play(table)


def test_fanaticism_that_is_made_permanent_never_ebbs():
    table, _, bob = duel(witch("stoke the fires"))
    before = bob.righteousness
    answer(table, cast(table, "stoke 2 on Bob"), "Resist", 100)
    wait(table, "30 days")
    assert bob.righteousness == before + 20


@pytest.mark.parametrize(
    "spell",
    [one for one in spells("witchcraft").values() if "MAG" in f"{one.traits}{one.does}" and one.magnitude < 7],
    ids=lambda spell: spell.label,
)
def test_an_npc_witchs_spell_reads_the_same_whatever_her_mag(spell):
    def seen_by_the_table(mag):
        table, _, bob = duel(victim(), victim(creature=spell.only_beasts), character(witch(mag=mag), "Hag", None))
        report = cast(table, spell.name + ("" if spell.targets == "0" else " on Bob") + ", +40", by="Hag")
        said = text(seen(report, gm=False))
        while any("Take it" in offer.label for offer in report.offers):
            said += text(seen(report := answer(table, report, "Take it"), gm=False))
        return said, [all_conditions(GAME, sheet) for sheet in (bob, table.cast[2].sheet)]

    assert seen_by_the_table(7) == seen_by_the_table(9)


def test_only_the_gms_export_tells_how_long_an_npc_witchs_spell_lasts():
    table, _, bob = duel(victim(), victim(), character(witch(mag=7), "Hag", None))
    answer(table, cast(table, "withering look on Bob, +40", by="Hag"), "Take it")
    sheets = [exported(GAME, table.cast[1], gm=gm).sheet for gm in (False, True)]
    assert [sheet["conditions"][0]["seconds"] for sheet in sheets] == [None, 7 * DAY]
    assert bob.conditions[0].seconds == 7 * DAY
