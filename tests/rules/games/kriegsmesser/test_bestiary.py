import pytest

from rules.core.refusal import Refusal
from rules.games.kriegsmesser import GAME
from rules.games.kriegsmesser.bestiary import monstrous
from rules.games.kriegsmesser.character.sheet import Rogue
from rules.games.kriegsmesser.combat.weapons import carried
from tests.dice import Loaded


@pytest.mark.parametrize("kind", GAME.bestiary.kinds())
def test_every_kind_is_armed_and_on_the_books_scale(kind):
    sheet = GAME.bestiary.make(kind, None)
    assert Rogue.model_validate_json(sheet.model_dump_json()) == sheet
    assert sheet.skills["Fight"] in (1, 2, 3)
    assert carried(sheet)


def test_a_rolled_one_has_10_toughness_like_anyone():
    knights = [GAME.bestiary.make("Robber Knight", Loaded(d3=[die])) for die in (1, 3)]
    assert [(knight.toughness, knight.armour) for knight in knights] == [(10, 3), (10, 3)]


@pytest.mark.parametrize(("ratings", "toughness"), [([2], 10), ([2, 4], 4)])
def test_a_quick_one_is_dice_and_toughness(ratings, toughness):
    sheet = GAME.bestiary.quick(ratings)
    assert (sheet.skills, sheet.toughness) == ({"Fight": 2}, toughness)


@pytest.mark.parametrize("ratings", [[0], [45], [2, 0]])
def test_other_numbers_are_refused(ratings):
    with pytest.raises(Refusal, match="dice in a fight"):
        GAME.bestiary.quick(ratings)


def test_a_werewolf_with_a_background_of_its_own_is_still_a_monster():
    werewolf, bear = (GAME.bestiary.make(kind, Loaded()) for kind in ("Werewolf", "Bear"))
    werewolf.background = bear.background = "Cursed miller"
    assert (monstrous(werewolf), monstrous(bear)) == (True, False)
