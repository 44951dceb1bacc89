async def test_a_device_from_materials_to_winding_by_its_buttons(party):
    await party.ann("/character set Craft (Clockwork) 70")
    await party.ann("/purse +£5")
    await party.ann("/clockwork build tinderbox borrowed kit")
    assert "Failure" in (await party.ann.press("Build on", d100=[80])).text
    await party.world.restart()
    assert "It is built" in await party.ann.sees("/coin spend", d100=[30])
    assert "1 hour" in (await party.ann.press("Wind it")).text
    await party.ann("/undo")
    assert "run down" in await party.ann.refused("/clockwork")


async def test_a_gm_with_no_character_hands_out_devices(party):
    assert "55 Hit Points" in await party.gm.sees("/clockwork leviathan")
    await party.gm("/clockwork give iron horse to Agnes")
    assert "Iron Horse" in await party.gm.sees("/clockwork")
    await party.ann("/sheet")
    assert "SIZ 25" in (await party.ann.press("Devices")).text


async def test_suggestions_drop_no_typed_word(party):
    assert (await party.ann.suggest("/clockwork buy iron"))[0] == "buy Iron Horse"
    assert (await party.ann.suggest("/clockwork buy iron horse +20%"))[0] == "buy iron horse +20%"


async def test_another_game_is_told_whose_command_it_is(table):
    await table.gm("/campaign start kriegsmesser")
    assert "Clockwork & Chivalry" in await table.ann.refused("/clockwork")
