from rules.clockwork import GAME


async def test_a_fault_of_ours_is_logged_rolled_back_and_answered(party, monkeypatch, caplog):
    def hurt_and_fail(scene, character, amount, kind):
        character.sheet.damage += amount
        raise ZeroDivisionError

    monkeypatch.setattr(GAME.harm, "damage", hurt_and_fail)
    assert "on my side" in await party.ann.refused("/damage 3")
    assert "ZeroDivisionError" in caplog.text
    assert "Traceback" in caplog.text
    assert "Hit Points: 11/11" in await party.ann.sees("/sheet")
    caplog.clear()
