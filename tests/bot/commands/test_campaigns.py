async def test_another_game_shelves_the_campaign_whole(party):
    await party.ann("/damage 3")
    assert "Shelve it?" in await party.gm.refused("/campaign start zweihander")
    await party.gm.press("Confirm")
    assert "/newchar" in await party.ann.refused("/sheet")
    assert "characters are back" in await party.gm.sees("/campaign start clockwork")
    assert "Hit Points: 8/11" in await party.ann.sees("/sheet")


async def test_a_channel_or_a_category_can_have_its_own_and_threads_follow(table):
    table.world.venue.add_category("wing")
    table.world.venue.add_channel("attic", category="wing")
    table.world.venue.add_thread("rafters", "attic")
    await table.gm("/campaign start clockwork")
    await table.gm.at("thread")("/campaign start kriegsmesser here:true")
    await table.gm("/campaign start zweihander category:wing")
    games = {"tavern": "Kriegsmesser", "thread": "Kriegsmesser", "cellar": "Clockwork", "rafters": "Zweihänder"}
    for place, game in games.items():
        assert (await table.ann.at(place).sees("/campaign show")).startswith(game)


async def test_a_named_gm_is_one_until_removed(party):
    assert "Only the GM" in await party.bob.refused("/campaign gm bob")
    await party.gm("/campaign gm bob")
    assert "8/11" in await party.bob.sees("/damage 3 character:Agnes")
    await party.gm("/campaign gm bob remove:true")
    await party.bob.refused("/damage 3 character:Agnes")


async def test_a_channels_gm_cannot_reach_the_rest_of_the_server(party):
    await party.gm.at("cellar")("/campaign start zweihander here:true")
    await party.gm.at("cellar")("/campaign gm bob")
    assert "Manage Server" in await party.bob.at("cellar").refused("/campaign start kriegsmesser")


async def test_help_speaks_of_this_tables_game(party):
    assert "Hero Point" in await party.ann.sees("/help")


async def test_help_leads_a_new_gm_to_a_roll_by_its_buttons(table):
    await table.gm("/help")
    await table.gm.press("Play Clockwork")
    await table.gm("/help")
    await table.gm.press("Roll a character")
    assert "Perception: Failure" in await table.gm.sees("/test awareness hard", d100=[97])
    assert "/coin spend\nA Hero Point" in await table.gm.sees("/help")
    assert "Roll a character" in (await table.ann("/help")).labels


async def test_a_dialect_reaches_the_rules_but_not_the_rule_that_explains_it(table):
    await table.gm("/campaign start zweihander")
    await table.gm("/campaign rule flames of freedom on:true")
    assert "Corruption" not in await table.ann.sees("/rule corruption")
    assert "Conflict" in await table.ann.sees("/rule flames of freedom")


async def test_a_dialect_reaches_the_buttons_of_a_refusal(table):
    await table.gm("/campaign start zweihander")
    await table.gm("/campaign rule flames of freedom on:true")
    await table.ann("/newchar name:Otto quick:true")
    await table.gm("/fight start")
    answers = [await table.ann("/act hustle") for _ in range(4)]
    assert [label for answer in answers for label in answer.labels if "Fortune" in label] == []
    assert any("Coin" in label for answer in answers for label in answer.labels)
