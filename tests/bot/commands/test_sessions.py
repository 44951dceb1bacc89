async def test_an_evening_ends_with_awards_and_its_best_and_worst_public_rolls(party):
    await party.ann("/test perception", d100=[100])
    assert "Only the GM" in await party.ann.refused("/session start")
    await party.gm("/session start")
    await party.ann("/test perception hard", d100=[19])
    await party.ann("/test perception", d100=[30])
    await party.bob("/test stealth easy", d100=[90])
    await party.bob("/test dodge secret:true", d100=[100])
    ended = await party.gm.sees("/session end award:3")
    assert "3 tests: 2 passed, 1 failed" in ended
    assert "Best roll\nAgnes · Perception: Success, at a chance of 19%" in ended
    assert "Worst roll\nBarnaby · Stealth: Failure, at a chance of 80%" in ended
    assert ended.count("Improvement Points: 0 → 3") == 2
    assert "has ended" in await party.gm.refused("/session end")


async def test_a_rule_is_found_by_name_or_by_a_word_in_it(party):
    reminder = await party.ann.refused("/rule major wound")
    assert "Serious" in reminder
    assert "Chapter 5" in reminder
    assert "no rule" in await party.ann.refused("/rule xyzzy")
    assert "Luck" in await party.ann.refused("/rule luck game:kriegsmesser")


async def test_the_recap_counts_calls_contests_and_attacks(party):
    await party.gm("/session start")
    await party.gm("/call perception")
    await party.ann.press("Roll", d100=[30])
    await party.bob("/oppose stealth against:Agnes their_skill:perception", d100=[100])
    await party.ann.press("Roll for Agnes", d100=[1])
    await party.ann("/attack barnaby weapon:unarmed", d100=[98])
    ended = await party.gm.sees("/session end")
    assert "4 tests: 2 passed, 2 failed" in ended
    assert "Best roll\nAgnes · Perception: Critical Success" in ended
    assert "Worst roll\nBarnaby · Stealth: Fumble" in ended
