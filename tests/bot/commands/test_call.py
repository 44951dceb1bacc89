async def test_one_message_gathers_the_results(party):
    assert "Only the GM" in await party.ann.refused("/call perception")
    called = await party.gm("/call awareness hard")
    await party.ann.press("Roll", d100=[19])
    assert "already rolled" in (await party.ann.press("Roll")).text
    await party.world.restart()
    [gathered] = (await party.bob.press("Roll", d100=[20])).messages
    assert gathered.id == called.messages[0].id
    assert "Agnes: Success" in gathered.text
    assert "Barnaby: Failure" in gathered.text


async def test_a_coin_answers_only_ones_own_failure(party):
    await party.gm("/call perception")
    await party.ann.press("Roll", d100=[90])
    assert "no failed roll" in (await party.bob.press("Hero Point")).text
    await party.bob.press("Roll", d100=[90])
    assert "Agnes: Success" in (await party.ann.press("Hero Point", d100=[30])).text
    assert "Barnaby: Success" in await party.bob.sees("/coin spend", d100=[30])
    await party.ann.refused("/coin spend")
    assert "Hero Points: 1" in await party.ann.sees("/coin show")


async def test_a_blind_call_is_the_gms_to_open(party):
    await party.gm("/call insight blind:true")
    rolled = await party.ann.press("Roll", d100=[99])
    assert ("Failure" in rolled.text, rolled.labels) == (False, ["Roll", "Open (GM)"])
    assert "Failure" not in await party.ann.sees("/log")
    assert "Only the GM" in (await party.ann.press("Open")).text
    assert "Agnes: Failure" in (await party.gm.press("Open")).text


async def test_others_still_roll_after_one_takes_theirs_back(party):
    await party.gm("/call perception")
    await party.ann.press("Roll")
    await party.ann("/undo")
    assert "Waiting for Agnes" in (await party.bob.press("Roll")).text
