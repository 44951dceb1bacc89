import pytest

from rules.contract.coins import THE_GM
from rules.core.refusal import Refusal
from rules.games.zweihander.character.sheet import MOST_LISTED, Injury, Survivor
from rules.games.zweihander.coins import pools
from rules.requests.characters.harm import Damage, Heal
from tests.rules.games.zweihander.survivors import as_user, bandit, labels, table_of
from tests.scenes import GM, PLAYER, press, text


def struck(changes, amount="7", kind=None, **dice):
    table = table_of(f"Damage Threshold 6, {changes}", **dice)
    return table, Damage(amount=amount, kind=kind).play(table)


def injuries(table):
    return [str(injury) for injury in table.mine.sheet.injuries]


def test_fury_of_six_six_two_leaves_a_serious_injury():
    table, report = struck("Damage 1", "CB+1d6!", d6=[6, 6, 2, 3, 6], d12=[5], d10=[7, 2])
    assert report.title == "18 damage"
    assert "Chaos dice: 3, 6." in text(report)
    assert "Serious injury: look up entry 5" in text(report)
    assert "Recuperation takes 2d10 (7, 2) + 2 = 11 days" in text(report)
    assert "Damage: Lightly Wounded → Seriously Wounded\nCorruption: 0 → 6" in text(report)
    assert injuries(table) == ["Serious (entry 5)"]


@pytest.mark.parametrize(
    ("before", "kind", "rolled"),
    [(0, None, 0), (1, None, 1), (2, None, 2), (3, None, 3), (4, None, 0), (0, "vicious", 0), (3, "vicious", 4)],
)
def test_how_many_chaos_dice(before, kind, rolled):
    table, _ = struck(f"Damage {before}", kind=kind, d6=[5] * 9)
    assert (9 - len(table.dice.faces[6]), injuries(table)) == (rolled, [])


def test_a_hit_that_moves_nothing_rolls_nothing():
    _, report = struck("Damage 3", "6")
    assert "Chaos" not in text(report)


@pytest.mark.parametrize(
    ("before", "kind", "d12", "taken", "corruption"),
    [
        (1, None, [2], ["Moderate (entry 2)"], 3),
        (3, None, [11], ["Grievous (entry 11)"], 9),
        (2, None, [1], [], 0),
        (1, None, [12, 7], ["Serious (entry 7)"], 6),
        (1, None, [12, 1], [], 0),
        (3, "pummelling", [4], ["Moderate (entry 4)"], 3),
        (3, "pummeling", [12], ["Moderate (entry 11)"], 3),
    ],
)
def test_the_injury_die(before, kind, d12, taken, corruption):
    table, _ = struck(f"Damage {before}", kind=kind, d6=[6, 6, 6], d12=d12, d10=[4, 4, 4])
    assert (injuries(table), table.mine.sheet.corruption) == (taken, corruption)


def test_past_the_grievous_table_is_death():
    _, report = struck("Damage 2", d6=[6, 1], d12=[12, 12])
    assert "Moderately Wounded → Slain!" in text(report)
    assert labels(report) == ["Spend Fate to avoid death"]


@pytest.mark.parametrize(("changes", "turns"), [("Brawn 38", 3), ("Armour 1", 0), ("Bleeding 1", 1), ("BB 0", 1)])
def test_an_injury_without_armour_bleeds(changes, turns):
    table, _ = struck(f"Damage 1, {changes}", d6=[6], d12=[5], d10=[4])
    assert table.mine.sheet.bleeding == turns


def test_a_full_sheet_says_which_injury_it_drops():
    table = table_of("Damage 1", d6=[6], d12=[5], d10=[4])
    table.mine.sheet.injuries = [Injury(severity="Moderate", name=f"old {n}") for n in range(MOST_LISTED)]
    assert "Moderate (old 0)" in text(Damage(amount="5").play(table))
    assert Survivor.model_validate(table.mine.sheet.model_dump()).injuries[-1].name == "entry 5"


def test_the_gm_turns_a_chaos_die_with_misfortune():
    table, report = struck("", "13", d6=[2, 3, 4], d12=[9], d10=[4, 4])
    assert report.offers == []
    table.campaign.pool = {"Fortune": 1, "Misfortune": 1}
    report = Damage(amount="7").play(table)
    assert [(offer.coin, offer.character) for offer in report.offers] == [("chaos die", THE_GM.id)]
    with pytest.raises(Refusal, match="Only the GM"):
        press(table, report, "Spend Misfortune")
    turned = press(as_user(table, GM), report, "Spend Misfortune")
    assert "Serious injury" in text(turned)
    assert pools(table) == {"Fortune": 2, "Misfortune": 0}


def test_a_player_turns_a_chaos_die_against_an_npc():
    foe = bandit("Damage 2")
    table = table_of("", foe, user=GM, d6=[2, 3], d12=[9], d10=[4, 4])
    report = Damage(amount="5", kind="pummeling", character="Bandit").play(table)
    assert labels(report) == ["Spend Fortune for a Chaos 6"]
    with pytest.raises(Refusal, match="no character"):
        press(as_user(table, 7), report, "Fortune")
    assert "BB turns" in text(press(as_user(table, PLAYER), report, "Fortune"))
    assert [str(injury) for injury in foe.sheet.injuries] == ["Moderate (entry 9)"]
    assert pools(table) == {"Fortune": 1, "Misfortune": 1}


def test_a_chaos_die_cannot_be_turned_once_the_track_has_moved():
    table = table_of("Damage 1", d6=[2])
    table.campaign.pool = {"Fortune": 1, "Misfortune": 1}
    report = Damage(amount="5").play(table)
    Heal(amount="1").play(table)
    with pytest.raises(Refusal, match="too late"):
        press(as_user(table, GM), report, "Misfortune")


def test_turning_a_chaos_die_shows_none_of_an_npcs_tracks():
    table = table_of("", bandit("Damage 1"), user=GM, d6=[2], d12=[9], d10=[4])
    report = Damage(amount="5", character="Bandit").play(table)
    turned = press(as_user(table, PLAYER), report, "Fortune")
    assert [track.name for track in turned.tracks] == ["Looks", "Fortune", "Misfortune"]
    assert "armour" not in text(turned)
