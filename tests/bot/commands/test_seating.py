async def make(player, name, game="clockwork"):
    await player.at("dm")(f"/newchar name:{name} game:{game} quick:true")


async def test_with_two_that_fit_it_asks_and_then_carries_on(table):
    await make(table.ann, "Agnes")
    await make(table.ann, "Alice")
    assert "Who are you playing" in await table.ann.refused("/test awareness")
    answer = await table.ann.press("Alice")
    assert answer.text.startswith("Alice\nPerception")


async def test_only_one_of_the_tables_game_fits(table):
    await table.gm("/campaign start kriegsmesser")
    await make(table.ann, "Agnes")
    assert "/newchar" in await table.ann.refused("/sheet")
    await make(table.ann, "Jitka", "kriegsmesser")
    assert "Jitka" in await table.ann.sees("/sheet")


async def test_a_second_server_gets_a_copy_without_wounds_or_coins(table):
    await make(table.ann, "Agnes")
    await table.ann("/character set CON 8, SIZ 13, Armour 0, Hero Points 7")
    await table.ann("/damage 3")
    away = await table.ann.at("elsewhere").sees("/sheet")
    assert "Hit Points: 11/11" in away
    assert "Hero Points: 2" in away
    await table.ann.at("elsewhere")("/damage 1")
    assert "Hit Points: 8/11" in await table.ann.at("thread").sees("/sheet")


async def test_one_made_at_a_table_crosses_only_when_asked(party):
    assert "Who are you playing" in await party.ann.at("elsewhere").refused("/sheet")
    assert "A copy" in await party.ann.at("elsewhere").sees("/character use agnes")


async def test_a_refused_first_command_seats_nobody(table):
    await make(table.ann, "Agnes")
    await table.ann.refused("/test xyzzy")
    assert "Waiting for a table" in await table.ann.at("dm").sees("/character list")


async def test_a_seated_character_is_read_but_not_changed_from_a_dm(party):
    dm = party.ann.at("dm")
    assert "Hero Points: 2" in await dm.sees("/sheet")
    assert "sits at a table" in await dm.sees("/character set Hero Points 9")
    assert "Hero Points: 2" in await party.ann.sees("/sheet")


async def test_a_player_switches_between_characters(party):
    await party.ann("/newchar name:Alice quick:true")
    assert "Alice (in play)" in await party.ann.sees("/character list")
    await party.ann("/character use agnes")
    assert (await party.ann.sees("/test dodge")).startswith("Agnes")
    assert "no character of yours" in await party.ann.refused("/character use Barnaby")


async def test_two_at_a_table_never_share_a_name(party):
    assert "Agnes 2" in await party.bob.sees("/newchar name:Agnes quick:true")
    assert "whole party" in await party.bob.refused("/newchar name:ALL quick:true")
