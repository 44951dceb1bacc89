async def test_the_other_player_rolls_their_side_and_either_can_spend_a_coin(party):
    assert "Barnaby is to roll Perception" in await party.ann.sees("/oppose stealth against:barn", d100=[90])
    assert "not your character" in (await party.ann.press("Roll for")).text
    assert "Neither wins" in (await party.bob.press("Roll for", d100=[80])).text
    assert "Barnaby wins" in await party.bob.sees("/coin spend", d100=[30])
    assert "Agnes wins" in await party.ann.sees("/coin spend", d100=[31])
    await party.ann.refused("/coin spend")
    assert "Hero Points: 1" in await party.ann.sees("/coin show")


async def test_a_rating_rolls_at_once(party):
    answer = await party.ann.sees("/oppose stealth against:55", d100=[30, 31])
    assert "Stealth against Perception: Failure" in answer
    assert "Perception 55%" in answer


async def test_degrees_decide_in_zweihander(table):
    await table.ann("/newchar game:zweihander quick:true")
    assert "The opposition wins" in await table.ann.sees("/oppose athletics 55 against:60", d100=[18, 52])


async def test_a_full_tie_is_a_bargain_in_kriegsmesser(table):
    await table.ann("/newchar game:kriegsmesser quick:true")
    assert "Sneak: Bargain" in await table.ann.sees("/oppose sneak 2 against:2", d6=[5, 2, 2, 5])


async def test_a_stranger_is_refused_with_the_way_to_give_a_rating(party):
    assert "their rating" in await party.ann.refused("/oppose stealth against:guard")


async def test_a_troika_npcs_dice_are_not_taken_for_its_total(table):
    await table.gm("/campaign start troika")
    await table.gm("/npc add Goblin 9")
    await table.ann("/newchar quick:true")
    for line in ("/oppose sneak against:Goblin", "/attack Goblin"):
        assert "Rolled 4 + 1 = 5, before their Skill" in await table.ann.sees(line, d6=[3, 2, 4, 1])
