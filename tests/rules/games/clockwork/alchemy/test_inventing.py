import pytest

from rules.core.refusal import Refusal
from rules.core.report import Outcome
from rules.games.clockwork.cast.casting import Cast
from tests.rules.games.clockwork.alchemy.workroom import Workroom
from tests.scenes import GM, text


def inventor():
    room = Workroom(stones=[10])
    room("invent For to Boil a Kettle, fire 2")
    room("research")
    return room


def test_it_takes_180_hours_and_the_gm():
    room = Workroom()
    room("invent For to Boil a Kettle, fire 2")
    room("research 100 hours")
    with pytest.raises(Refusal, match="80 more hours"):
        room("judge", user=GM)
    with pytest.raises(Refusal, match="Only the GM"):
        inventor()("judge")


@pytest.mark.parametrize(("roll", "coins", "hours"), [(6, 2, 0), (60, 1, 0), (61, 2, 30), (100, 1, 0)])
def test_what_each_result_costs(roll, coins, hours):
    room = inventor()
    room("judge", user=GM, d100=[roll])
    [spell] = room.ann.stores.inventions
    assert (room.ann.coins, spell.hours, spell.finished) == (coins, hours, not hours)


def test_the_table_cannot_tell_a_fumble_from_a_success():
    sound, flawed = inventor(), inventor()
    assert text(sound("judge", user=GM, d100=[50])) == text(flawed("judge", user=GM, d100=[100]))
    assert (sound.play(Cast(spell="kettle"), d100=[50]).outcome, sound.ann.stones) == (Outcome.SUCCESS, [8])
    assert flawed.play(Cast(spell="kettle"), d100=[50, 50], d6=[1]).outcome is Outcome.FUMBLE


def test_an_invention_can_be_bottled_and_given_away():
    room = inventor()
    room("judge", user=GM, d100=[50])
    room.ann.stores.substrate = 1
    room("potion kettle", d100=[50])
    room("give to Bob")
    assert "agreed with the GM" in text(room("drink", user=2))


def test_one_at_a_time():
    room = inventor()
    with pytest.raises(Refusal, match="not finished"):
        room("invent Frost, water 1")
    room("abandon")
    assert not room.ann.stores.inventions


def test_a_flaw_is_not_on_the_sheet():
    sound, flawed = inventor(), inventor()
    sound("judge", user=GM, d100=[50])
    flawed("judge", user=GM, d100=[100])
    assert sound.ann == flawed.ann
    assert ["always fumbles" in text(flawed("", user=user)) for user in (1, GM)] == [False, True]


def test_a_flaw_on_an_older_sheet_still_tells():
    room = inventor()
    room("judge", user=GM, d100=[50])
    room.ann.stores.inventions[0].flawed = True
    assert not room.ann.for_player().stores.inventions[0].flawed
    assert room.play(Cast(spell="kettle"), d100=[50, 50], d6=[1]).outcome is Outcome.FUMBLE
    assert "always fumbles" in text(room("", user=GM))


def test_two_inventors_cannot_share_a_name():
    room = inventor()
    room.bob.set_rating("Alchemy", 50)
    with pytest.raises(Refusal, match="already"):
        room("invent for to boil a kettle, water 1", user=2)
