import pytest


async def test_a_secret_roll_is_the_rollers_and_the_gms(party):
    assert "Failure" in await party.ann.refused("/test stealth secret:true", d100=[90, 91])
    assert "Failure" in await party.ann.refused("/coin spend")
    assert "Failure" not in await party.bob.sees("/log")
    for knower in (party.ann, party.gm):
        assert "Stealth: Failure" in await knower.sees("/log")
    assert "Stealth" not in await party.gm.sees("/undo")


async def test_the_roller_can_show_a_secret_roll(party):
    await party.ann("/roll d20 secret:true", d20=[17])
    shown = await party.ann.press("Show the table")
    assert "17" in shown.text
    assert not shown.private


@pytest.mark.parametrize("die", [20, 90])
async def test_a_blind_roll_reads_the_same_whatever_fell(party, die):
    made = await party.ann("/test perception blind:true", d100=[die])
    assert (made.text, made.labels) == ("Agnes\nA blind roll\nOnly the GM can see how it went.", ["Open (GM)"])
    assert "Only the GM" in (await party.ann.press("Open")).text
    assert "was blind" in await party.ann.refused("/coin spend")
    assert "Rolled" not in await party.ann.sees("/log")
    opened = await party.gm.press("Open")
    assert f"Rolled {die}" in opened.text
    assert opened.private
    assert "Rolled" not in await party.ann.sees("/undo")
