async def test_players_hurt_only_their_own_and_the_gm_anyone(party):
    assert "not your character" in await party.bob.refused("/damage 3 character:Agnes")
    assert "Only the GM" in await party.bob.refused("/damage 3 character:all")
    assert (await party.gm.sees("/damage 1d4+1 character:all", d4=[2])).count("11/11 → 8/11") == 2


async def test_words_after_the_amount_name_the_kind_or_the_character(party):
    await party.ann("/character set Armour 3")
    assert "Gunshot 4, Armour -1 = 3" in await party.ann.sees("/damage 4 gunshot")
    assert "not your character" in await party.ann.refused("/damage 4 Barnaby")


async def test_an_amount_may_name_a_value_on_the_sheet(party):
    await party.ann("/character set DM +1d4")
    assert "5 damage" in await party.ann.sees("/damage 1d8+DM", d8=[2], d4=[3])


async def test_a_bad_amount_changes_nothing(party):
    assert "/heal 2" in await party.ann.refused("/damage -2")
    assert "fish" in await party.ann.refused("/damage 2 + fish")
    assert "9,999" in await party.ann.refused("/damage 99999")
    assert "Hit Points: 11/11" in await party.ann.sees("/sheet")


async def test_another_tracks_name_is_no_label(party):
    assert "/peril -1" in await party.ann.refused("/heal 1 fatigue")
    assert "/peril 2" in await party.ann.refused("/damage 2 peril")


async def test_healing_a_name_asks_how(party):
    assert "First Aid" in (await party.ann("/heal barnaby")).labels


async def test_a_time_can_be_spelt_out(party):
    assert "2 days" in await party.ann.sees("/rest two days")


async def test_money_moves_by_words(party):
    await party.ann("/character set Purse 10s")
    assert "10s → 8s" in await party.ann.sees("/purse pay 2 shillings")
    assert "To Barnaby" in await party.ann.sees("/purse give 3s to barnaby")
    assert "5s → 6s" in await party.ann.sees("/purse gain 1s")


async def test_a_thing_named_like_a_weapon_says_that_it_has_no_numbers(party):
    assert "like:Rapier" in await party.ann.sees("/gear add grandfather's rapier")
