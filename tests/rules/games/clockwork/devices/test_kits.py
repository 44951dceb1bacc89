"""The workshop's kits serve whatever they are called."""

import pytest

from migrations.formats import v2
from rules.games.clockwork.lists.equipment import DRAWING_KIT, MECHANICS_KIT, Gear
from rules.requests.characters.gear import ChangeGear
from tests.rules.games.clockwork.devices.workshop import ann, bench, order
from tests.scenes import text


def lacking(table):
    """The jobs that are at the penalty."""
    order(table, "design Pulpit, size 12, complexity 3")
    design = order(table, "design Pulpit", d100=[15])
    order(table, "build Clockwork Mule")
    build = order(table, "build Clockwork Mule", d100=[15])
    return [job for job, report in {"design": design, "build": build}.items() if "No Kit" in text(report)]


@pytest.mark.parametrize(("ware", "jobs"), [(DRAWING_KIT, ["build"]), (MECHANICS_KIT, ["design"])])
def test_a_renamed_kit_serves_for_its_own_job(ware, jobs):
    table = bench(kit=[])
    ChangeGear(what="add Old Faithful", like=ware).play(table)
    assert lacking(table) == jobs


def stored_by_0_1_0(*items):
    return list(map(Gear.model_validate, v2.sheet({"kit": items}, "clockwork")["kit"]))


def test_kits_that_were_stored_with_only_their_names_serve():
    kit = stored_by_0_1_0({"name": "Father's mechanic's kit"}, {"name": "Superior Technical Drawing Kit"})
    assert lacking(bench(kit=kit)) == []


def test_a_bought_kit_joins_one_that_was_stored_with_only_its_name():
    table = bench(kit=stored_by_0_1_0({"name": DRAWING_KIT, "bulk": 1}))
    ChangeGear(what=f"buy {DRAWING_KIT}").play(table)
    assert [(item.name, item.count) for item in ann(table).kit] == [(DRAWING_KIT, 2)]
