import pytest

from rules.contract.scene import SceneOf
from rules.core.conditions import has, impose
from rules.core.refusal import Refusal
from rules.core.sheet import Condition, Manner
from rules.engine.fights.automatic import next_step
from rules.engine.fights.sides import Winner, take_side, winner
from rules.games.clockwork import GAME
from rules.requests.fights.fighting import StartFight
from tests.dice import Seeded
from tests.rules.games.clockwork.combat.duels import Duel, armed, labels
from tests.scenes import character, text


@pytest.mark.parametrize(
    ("kit", "apart", "label"),
    [
        (("Dagger", "Rapier"), None, "Attack Dick (Rapier, 55%)"),
        (("Rapier", "Flintlock Musket"), None, "Attack Dick (Flintlock Musket, 50%)"),
        (("Rapier",), 10, "Attack Dick (Rapier, 55%)"),
        (("Rapier",), 30, "Attack Dick (Rapier, Charge, 55%)"),
        (("Rapier",), 60, "Sprint toward Dick"),
        (("Matchlock Musket",), 30, "Light the match (Matchlock Musket)"),
        (("Flintlock Musket",), 40, "Move toward Dick"),
    ],
)
def test_the_first_button(kit, apart, label):
    assert Duel(armed(*kit), apart=apart).suggested() == label


def test_an_empty_gun_is_a_club_up_close_and_is_loaded_far_off():
    for apart, label in ((None, "Attack Dick (Flintlock Musket, Club, 55%)"), (60, "Reload Flintlock Musket")):
        duel = Duel(armed("Flintlock Musket", manner=Manner.HOLDS_GROUND), apart=apart)
        duel.attack(d100=[99])
        assert duel.suggested() is None
        duel.next_round()
        assert duel.suggested() == label


def test_one_who_holds_ground_sets_a_halberd_and_waits():
    duel = Duel(armed("Halberd", manner=Manner.HOLDS_GROUND), apart=10)
    assert duel.suggested() == "Set Halberd"
    duel.act("set")
    duel.next_round()
    assert duel.suggested() is None


def test_the_fallen_stand_and_the_disarmed_pick_up():
    duel = Duel()
    impose(duel.ann, Condition(name="Prone"))
    duel.fight.fighter("ann-id").piece("Rapier").dropped = 1
    assert duel.suggested() == "Stand Up"
    duel.act("stand")
    assert duel.suggested() == "Ready Rapier"


@pytest.mark.parametrize(("kind", "power"), [("Dragon", "Flame"), ("Ghoul", "Howl"), ("Stoorworm", "Breath")])
def test_a_creature_uses_its_power_on_all_its_foes(kind, power):
    slow = {"DEX": 1}
    duel = Duel(armed(scores=slow), GAME.bestiary.make(kind, None), character(armed(scores=slow), "Bob", 2))
    assert duel.suggested("Dick") == f"Attack Ann and 1 more ({power})"


def test_a_useless_parry_says_so_and_is_no_standing_answer():
    duel = Duel(armed("Halberd"), armed("Dagger", standing_answer="parry"))
    assert labels(duel.attack(d100=[10])) == ["Dodge", "Parry (Dagger, stops nothing)", "Take it"]
    assert next_step(duel.table, duel.fight).choice.how == "Dodge"


def test_bare_hands_do_not_parry_teeth():
    duel = Duel(armed(), GAME.bestiary.make("Wolf", None))
    assert labels(duel.attack(weapon="bite", by="Dick", d100=[20])) == ["Dodge (30%)", "Take it"]


def test_an_ally_counts_in_an_intimidation_and_the_cowed_are_beaten():
    duel = Duel(None, None, ally := character(armed(), "Reginald", None))
    take_side(duel.fight, ally, party=True)
    assert "Outnumbered +0" in text(duel.act("intimidate Dick", d100=[5, 90]))
    assert winner(duel.table, duel.fight) is Winner.PARTY
    duel.next_round()
    assert "Dick yielded" in duel.tracker


@pytest.mark.parametrize(("rolls", "order"), [([40, 90], ["Ann", "Dick"]), ([90, 40], ["Dick", "Ann"])])
def test_an_interrupt_is_an_opposed_test_to_act_first(rolls, order):
    duel = Duel(None, armed("Rapier", scores={"DEX": 9}), character(armed(scores={"DEX": 3}), "Joe", None))
    with pytest.raises(Refusal, match="/act delay"):
        duel.act("interrupt")
    duel.act("delay")
    duel.act("interrupt Dick", d100=rolls)
    assert [duel.table.get(duel.fight.up).name, duel.next_turn(), duel.next_turn()] == [*order, "Joe"]


def test_an_off_hand_attack_comes_at_half_dex():
    duel = Duel(
        armed("Rapier", "Main Gauche"), armed(scores={"DEX": 8}), character(armed(scores={"DEX": 7}), "Joe", None)
    )
    duel.act("ready rapier and main gauche")
    duel.next_round()
    duel.attack(d100=[99])
    assert [duel.next_turn(), duel.next_turn()] == ["Dick", "Ann"]
    assert duel.suggested() == "Attack Dick (Main Gauche, Off-Hand (Two Weapons), 35%)"
    duel.attack("off-hand", d100=[99])
    assert (duel.suggested(), duel.next_turn()) == (None, "Joe")


def test_six_rounds_of_resisting_harden_against_a_howl():
    duel = Duel(None, GAME.bestiary.make("Ghoul", None))
    for _ in range(6):
        assert not has(duel.ann, "Immune to howls")
        duel.attack(weapon="howl", by="Dick", d100=[95, 5])
        duel.next_round()
    assert "hardened" in text(duel.attack(weapon="howl", by="Dick"))


def test_a_sword_that_takes_3_from_a_basilisk_does_3_less():
    basilisk = GAME.bestiary.make("Basilisk", None)
    duel = Duel(armed("Rapier"), basilisk)
    basilisk.natural_armour, basilisk.stated["Major Wound Level"] = 0, 9
    duel.press(duel.attack(d100=[20]), "Take it", d8=[3])
    assert duel.ann.kit[0].weapon.damage == "1d8-3"


@pytest.mark.parametrize(("name", "severity"), [("Thug 2", "Grave"), ("Ruffian", "Grave"), ("Joe", "Serious")])
def test_the_house_rule_makes_the_nameless_minor(name, severity):
    duel = Duel(None, None, npc := character(armed(), name, None))
    duel.table.campaign.house_rules.append("Minor NPCs")
    duel.press(duel.attack(at=name, d100=[22]), "Take it", d8=[6])
    assert npc.sheet.wounds[0].name == f"{severity} Wound (Head)"


@pytest.mark.parametrize(("name", "alias", "severity"), [("Thug 2", "Joe", "Grave"), ("Joe", "Thug 2", "Serious")])
def test_an_alias_does_not_change_who_is_minor(name, alias, severity):
    duel = Duel(None, None, npc := character(armed(), alias, None))
    npc.sheet.true_name = name
    duel.table.campaign.house_rules.append("Minor NPCs")
    duel.press(duel.attack(at=alias, d100=[22]), "Take it", d8=[6])
    assert npc.sheet.wounds[0].name == f"{severity} Wound (Head)"


@pytest.mark.parametrize(
    ("dice", "said"),
    [
        ({"d100": [30, 90], "d6": [1, 2, 3]}, "gone for a time"),
        ({"d100": [1, 90]}, "gone for ever"),
        ({"d100": [90, 30]}, "remains"),
        ({"d100": [90, 1], "d6": [1, 2, 3, 4, 5]}, "loses 3 Righteousness, and cannot attack for 12 rounds"),
    ],
)
def test_a_puritan_dismisses_a_ghost(dice, said):
    duel = Duel(armed(faction="Puritan", righteousness=50), GAME.bestiary.make("Ghost", None))
    assert duel.suggested() == "Dismiss Dick"
    assert said in text(duel.act("dismiss", **dice))
    assert (winner(duel.table, duel.fight) is Winner.PARTY) == ("gone" in said)


def test_a_dragon_strikes_with_both_claws():
    duel = Duel(None, GAME.bestiary.make("Dragon", None))
    assert "2nd" in text(duel.attack(weapon="claw", by="Dick", d100=[98, 99]))


def play_out(kind, seed, apart):
    foes = [character(GAME.bestiary.make(kind, None), f"Foe {number}", None) for number in (1, 2)]
    gunner = character(armed("Matchlock Musket", "Dagger"), "Bob", 2)
    duel = Duel(armed("Rapier", "Flintlock Pistol"), GAME.bestiary.make(kind, None), gunner, *foes, start=False)
    table = duel.table
    table.quiet = True
    StartFight(foes="npcs", range=apart).play(table)
    quiet = SceneOf(GAME, Seeded(seed), table.cast, table.campaign, table.documents, tables=table.tables, quiet=True)
    for _ in range(5000):
        if not (step := next_step(quiet, duel.fight)):
            break
        step.resolve(quiet)
    return winner(quiet, duel.fight)


@pytest.mark.parametrize("apart", [None, 45])
def test_a_fight_on_automatic_ends_against_every_kind(apart):
    assert [kind for seed, kind in enumerate(GAME.bestiary.kinds()) if not play_out(kind, seed, apart)] == []
