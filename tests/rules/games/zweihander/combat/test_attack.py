import pytest

from rules.core.refusal import Refusal
from rules.core.report import Outcome
from rules.engine.buttons.controls import EndFight
from rules.games.zweihander.combat.blows.attack import CRITICAL_FURY
from rules.games.zweihander.combat.blows.defence import WaitingBlow
from rules.requests.fights.attacking import TypedAttack
from rules.requests.fights.fighting import StartFight
from tests.rules.games.zweihander.combat.duel import Duel, arm
from tests.rules.games.zweihander.survivors import as_user, labels
from tests.scenes import GM, PLAYER, text


def test_fury_of_six_six_two_leaves_a_serious_injury():
    duel = Duel("", "Damage Threshold 6, Damage 1")
    said = text(duel.press(duel.attack(d100=[30]), "Take it", d6=[6, 6, 2, 3, 6], d12=[5], d10=[4, 4]))
    assert "18 damage (CB 4 + Fury 6!, 6!, 2)" in said
    assert "Chaos dice: 3, 6." in said
    assert (duel.bandit.sheet.damage, duel.bandit.sheet.injuries[0].severity) == (3, "Serious")


@pytest.mark.parametrize(
    ("weapon", "d6", "working"),
    [
        ("Hatchet", [1], "5 damage (CB 4 + Fury 1)"),
        ("Dagger", [2], "5 damage (AB 3 + Fury 2)"),
        ("Cudgel", [2], "7 damage (BB 5 + Fury 2)"),
        ("Pistol", [1, 6, 2], "13 damage (CB 4 + Fury 1!, 6!, 2)"),
    ],
)
def test_damage_by_weapon(weapon, d6, working):
    duel = Duel("Agility 35, Brawn 55", "Armour 9")
    arm(duel.ann, weapon)
    assert working in text(duel.attack(d100=[22], d6=d6))


def test_a_vicious_weapon_adds_a_chaos_die():
    duel = Duel("Martial Melee 1", "Damage 1")
    arm(duel.ann, "Battle Axe")
    assert "Chaos dice: 3, 4." in text(duel.attack(d100=[22], d6=[2, 3, 4]))


@pytest.mark.parametrize(
    ("weapon", "held", "answers"),
    [
        ("Hatchet", "Hatchet", ["Parry (45%)", "Take it"]),
        ("Pistol", "Hatchet", ["Dodge (55%)", "Take it"]),
        ("Pistol", "Shield", ["Dodge (55%)", "Parry (45%)", "Take it"]),
    ],
)
def test_melee_is_parried_and_shots_are_dodged(weapon, held, answers):
    duel = Duel("Coordination 1")
    arm(duel.bandit, weapon)
    arm(duel.ann, held)
    assert labels(duel.attacked(d100=[30])) == answers


def test_a_parry_uses_the_best_weapon_and_cancels_the_damage():
    duel = Duel("Martial Melee 2")
    arm(duel.ann, "Hatchet", "Sword")
    parried = duel.press(duel.attacked(d100=[30]), "Parry (65%)", d100=[65])
    assert (parried.title, duel.ann.sheet.damage) == ("Parry: Success", 0)


def test_an_npcs_numbers_stay_hidden():
    duel = Duel()
    blow = duel.attack(d100=[30])
    assert labels(blow) == ["Parry", "Take it"]
    said = text(duel.press(blow, "Parry", d100=[70], d6=[2])) + text(duel.attacked(d100=[22], d6=[3]))
    assert "45" not in said
    assert "Against the threshold" in said
    assert "7 damage (Fury 3)" in said


@pytest.mark.parametrize(
    ("words", "roll", "foe", "cost"), [("", 22, "", 1), ("called", 30, "", 2), ("", 30, "Peril 5", 1)]
)
def test_what_cannot_be_defended_lands_at_once(words, roll, foe, cost):
    duel = Duel("", foe)
    duel.attack(words, d100=[roll], d6=[2])
    assert (duel.bandit.sheet.damage, duel.fight.waiting, duel.points(duel.ann)) == (1, {}, 3 - cost)


def test_a_second_blow_gets_no_reaction_that_is_not_there():
    duel = Duel()
    duel.act("maneuver")
    first, second = duel.attacked(d100=[30]), duel.attacked("opportunity", d100=[30])
    duel.press(first, "Parry", d100=[30])
    assert "no Action Point to defend with" in text(duel.attacked("opportunity", d100=[30], d6=[2]))
    with pytest.raises(Refusal, match="Parry takes 1 Action Point, and Ann has 0"):
        duel.press(second, "Parry")
    assert duel.points(duel.bandit) == 2


def test_a_blow_is_answered_once_and_only_for_its_target():
    duel = Duel()
    blow = duel.attack(d100=[30])
    as_user(duel.table, PLAYER)
    with pytest.raises(Refusal, match="not your character"):
        duel.press(blow, "Parry")
    as_user(duel.table, GM)
    duel.press(blow, "Take it", d6=[2])
    with pytest.raises(Refusal, match="has been settled"):
        duel.press(blow, "Parry")


def test_a_button_from_an_earlier_fight_answers_nothing():
    duel = Duel()
    old = duel.attack(d100=[30])
    EndFight().play(duel.table)
    duel.table.moment += 1000
    duel.table.dice.load(d10=[9, 2])
    StartFight(foes="Bandit").play(duel.table)
    duel.attack(d100=[30])
    with pytest.raises(Refusal, match="its fight is over"):
        duel.press(old, "Take it")


def test_answers_can_be_typed_with_a_difficulty():
    duel = Duel()
    duel.attacked(d100=[30])
    assert "Hard -20 = 25%" in text(duel.act("parry hard", d100=[20]))
    duel.attacked("free", d100=[30])
    with pytest.raises(Refusal, match="parried, not dodged"):
        duel.act("dodge")


def test_blows_cannot_pile_up_without_end():
    duel = Duel(started=False)
    for _ in range(WaitingBlow.most):
        duel.attack(d100=[30])
    with pytest.raises(Refusal, match="Settle one first"):
        duel.attack()


def test_a_critically_failed_attack_costs_peril():
    duel = Duel()
    report = duel.attack(d100=[77], d10=[7, 5])
    assert "Ann suffers 2d10 (7, 5) + 2 = 14 Peril" in text(report)
    assert (report.outcome, duel.ann.sheet.peril, report.offers) == (Outcome.CRITICAL_FAILURE, 2, [])


def test_by_house_rule_a_critical_has_one_more_fury_die():
    duel = Duel()
    duel.table.campaign.house_rules = [CRITICAL_FURY]
    assert "Fury 2, 3" in text(duel.attack(d100=[22], d6=[2, 3]))


@pytest.mark.parametrize(("before", "words"), [("charge", ""), ("", "charge")])
def test_a_charge_adds_a_fury_die(before, words):
    duel = Duel()
    if before:
        assert "14 yards" in text(duel.act(before))
    assert "Fury 2, 3" in text(duel.attack(words, d100=[22], d6=[2, 3]))
    assert duel.points(duel.ann) == 0


def test_aim_and_difficulty_count_outside_the_cap():
    duel = Duel("Simple Melee 3")
    duel.act("aim 2")
    said = text(duel.attack("hard", modifier=10, d100=[98]))
    assert "3 ranks +30, Modifier +10, Over the ±30 cap -10, Hard -20, Aim +20 = 75%" in said
    assert "Aim" not in text(duel.attack("free", d100=[98]))


def test_a_musket_takes_two_turns_to_load():
    duel = Duel()
    arm(duel.ann, "Musket")
    duel.attack(d100=[70])
    assert "needs 2 more Action Points" in text(duel.act("reload"))
    duel.next(2)
    assert "Musket is loaded" in text(duel.act("load musket"))
    duel.attack(d100=[70])
    duel.next(2)
    with pytest.raises(Refusal, match="not loaded: that takes 4 more"):
        duel.attack()


def test_a_bow_is_loaded_on_the_way_to_the_shot():
    duel = Duel()
    arm(duel.ann, "Bow and arrows")
    duel.attack(d100=[70])
    duel.next(2)
    assert "Action Points: 3 → 1\nLoaded first" in text(duel.attack(d100=[70]))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("pistol charge", "takes a melee weapon"),
        ("easy, hard", "do not go together"),
        ("charge takedown", "does nothing for Takedown"),
        ("backflip", "no move called"),
    ],
)
def test_an_attack_that_makes_no_sense_is_refused(words, cause):
    duel = Duel()
    arm(duel.ann, "Pistol")
    with pytest.raises(Refusal, match=cause):
        duel.attack(words)


def test_a_scuffle_rolls_no_initiative_and_keeps_no_count():
    duel = Duel(started=False)
    duel.table.dice.load(d10=[])
    for _ in range(4):
        duel.press(duel.attack(d100=[30]), "Parry", d100=[30])
    duel.table.dice.load(d100=[70])
    report = TypedAttack(target="Bandit", weapon="fists", range="20", character="Ann").play(duel.table)
    assert report.title == "Bare Hands: Failure"
    assert "Range “20” changes nothing" in text(report)


def test_a_reroll_that_hits_calls_the_defender():
    duel = Duel()
    assert duel.press(duel.attacked(d100=[70]), "reroll", d100=[20]).pings == (duel.ann.player,)


def test_the_tracker_leaves_out_a_ready_bow():
    duel = Duel()
    arm(duel.ann, "Longbow", "Pistol")
    assert duel.table.game.combat.state(duel.table, duel.fight, duel.ann) == ["3 AP", "Pistol loaded"]
