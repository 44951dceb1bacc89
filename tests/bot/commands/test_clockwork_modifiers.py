import pytest


@pytest.mark.parametrize(
    ("words", "term"),
    [
        ("athletics climbing kit", "Climbing Kit +20"),
        ("climb climbing kit", "Climbing Kit +20"),
        ("brute force crowbar", "Crowbar +10"),
        ("survival fishing kit", "Fishing Kit +20"),
        ("perception beak mask", "Beak Mask -40"),
    ],
)
async def test_kit_named_in_a_test_counts(party, words, term):
    await party.ann("/character set Survival 40")
    assert term in await party.ann.sees(f"/test {words}", d100=[50])


async def test_a_grappler_is_at_minus_20_on_other_tests(party):
    await party.ann("/attack Barnaby move:grapple, helpless", d100=[20, 3, 99])
    assert "Grappling -20" in await party.bob.sees("/test perception", d100=[50])
    assert "Grappling" not in await party.ann.sees("/test unarmed combat", d100=[50])
    await party.ann("/act release")
    assert "Grappling" not in await party.bob.sees("/test perception", d100=[50])
