"""Rerolls of 0.1.0 whose typed words the kept scenes do not hold."""

import pytest
from pydantic import TypeAdapter

from migrations.formats import v2
from rules.contract.check import SkillTest
from rules.engine.testing.rerolls import Reroll
from rules.games.clockwork.testing import skill_test
from tests.rules.games.clockwork.hazards.sickroom import Sickroom


def press_old(room, kind, name, detail, skill, tape, roller=0, **dice):
    """The failed roll did nothing to Ann, so there is nothing to take back."""
    character = room.scene.cast[roller]
    test = TypeAdapter(SkillTest).dump_python(skill_test(room.scene, character, skill), mode="json")
    deed = {"kind": kind, "name": name, "character": "ann-id", "detail": detail, "healer": character.id}
    miss = {"character": character.id, "place": len(tape["tests"]) - 1, "test": test}
    old = {"tag": "HazardReroll", "deed": deed, "miss": miss, "tape": tape, "consequences": {"effects": []}}
    return room.play(Reroll.model_validate(v2.tagged(old, "clockwork")), character.player, **dice)


@pytest.mark.parametrize(("detail", "damage"), [("13 feet", 5), ("8m, soft", 5), ("5", 11)])
def test_a_fall_keeps_its_height(detail, damage):
    room = Sickroom()
    press_old(room, "affliction", "Fall", detail, "Athletics", {"tests": [90], "d6": [5, 6, 1, 1]}, d100=[10])
    assert room.ann.damage == damage


def test_a_run_of_tests_keeps_the_others():
    room = Sickroom()
    press_old(room, "affliction", "Heavy Activity", "24 rounds", "Athletics", {"tests": [10, 90, 90]}, d100=[10])
    assert room.ann.fatigue == 1


def test_a_treatment_keeps_its_healer():
    room = Sickroom(damage=5)
    press_old(room, "treatment", "First Aid", "no kit", "First Aid", {"tests": [90]}, roller=1, d100=[10], d6=[3])
    assert (room.ann.damage, room.ann.coins, room.bob.coins) == (2, 2, 1)


def test_a_described_venom_keeps_its_potency_and_damage():
    room, tape = Sickroom(), {"tests": [90], "potency": [60], "d4": [3]}
    press_old(room, "affliction", "Venom", "65 1d4", "Resilience", tape, d100=[50])
    assert (room.ann.damage, room.ann.ailments) == (3, [])
