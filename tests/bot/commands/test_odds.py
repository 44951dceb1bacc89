async def test_dice_and_tests_come_with_a_chart(party):
    dice = await party.ann.at("dm")("/odds 3d6 >= 15")
    assert "9.26%" in dice.text
    await party.ann("/peril")
    test = await party.ann("/odds awareness")
    assert "Passes, in all: 49.00%" in test.text
    assert "Passes, in all: 73.99%" in test.text
    opposed = await party.ann("/odds stealth vs Barnaby")
    assert "Against Perception 59" in opposed.text
    assert all(answer.files["odds.png"].startswith(b"\x89PNG") for answer in (dice, test, opposed))


async def test_the_odds_of_testing_luck_offer_no_second_test_of_it(table):
    await table.gm("/campaign start troika")
    await table.ann("/newchar quick:true")
    await table.ann("/character set Luck 7")
    assert (await table.ann.sees("/odds luck")).count("58.33%") == 1
