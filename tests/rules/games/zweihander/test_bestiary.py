import pytest

from rules.core.refusal import Refusal
from rules.games.zweihander import GAME
from rules.games.zweihander.character.sheet import Survivor
from tests.dice import Loaded

BESTIARY = GAME.bestiary


@pytest.mark.parametrize("face", [1, 10])
@pytest.mark.parametrize("kind", BESTIARY.kinds())
def test_every_kind_is_legal_and_armed_whatever_the_dice(kind, face):
    sheet = BESTIARY.make(kind, Loaded(d10=[face] * 21))
    assert Survivor.model_validate_json(sheet.model_dump_json()) == sheet
    assert sheet.kit[0].weapon
    assert sheet.attributes["Combat"] == BESTIARY.make(kind, None).attributes["Combat"] + 3 * face - 16


def test_armour_and_hide_are_worn():
    assert [BESTIARY.make(kind, None).damage_threshold for kind in ("Soldier", "Bear", "Thug")] == [7, 9, 4]


def test_two_of_a_kind_share_nothing():
    first = BESTIARY.make("Bandit", None)
    first.kit[0].count, first.ranks["Stealth"] = 5, 3
    second = BESTIARY.make("Bandit", None)
    assert (second.kit[0].count, second.ranks["Stealth"]) == (1, 1)


@pytest.mark.parametrize(("ratings", "threshold"), [([52], 5), ([52, 8], 8), ([52, 0], 0)])
def test_a_quick_one(ratings, threshold):
    sheet = BESTIARY.quick(ratings)
    assert (set(sheet.attributes.values()), sheet.damage_threshold) == ({52}, threshold)


@pytest.mark.parametrize("ratings", [[3], [151, 4]])
def test_a_rating_that_is_no_percentage_is_refused(ratings):
    with pytest.raises(Refusal, match="every attribute"):
        BESTIARY.quick(ratings)


def test_a_foe_shows_no_tier_and_only_the_fate_that_it_has():
    sheet = BESTIARY.quick([45])
    assert "tier" not in GAME.sheets.describe(sheet)
    assert [track.name for track in GAME.sheets.tracks(sheet)] == ["Damage", "Peril"]
    sheet.fate = 1
    assert [track.name for track in GAME.sheets.tracks(sheet)] == ["Damage", "Peril", "Fate"]
