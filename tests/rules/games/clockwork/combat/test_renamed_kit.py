"""A weapon does what its fields say, whatever it is called."""

from copy import deepcopy

import pytest

from migrations.formats import v2
from rules.core.refusal import Refusal
from rules.games.clockwork.arms.enchanted import fits
from rules.games.clockwork.arms.weapons import arms_of
from rules.games.clockwork.character.outfitter import encumbrance
from rules.games.clockwork.lists.equipment import Gear, wares
from rules.requests.characters.gear import ChangeGear
from tests.dice import Seeded
from tests.rules.games.clockwork.combat.duels import Duel, armed
from tests.scenes import text

NAME = "Old Faithful"
WEAPONS = [name for name, ware in wares().items() if ware.weapon]
NEW_TRAITS = {"sword", "blunt", "longbow", "sling", "carbine"}
MOVES = ["", "mounted", "rain", "all-out", "charge", "great", "thrown", "club", "off-hand", "disarm"]


def owner(ware, name):
    duel = Duel(armed(skills={"Artillery": 50}), armed("Rapier", armour=2, scores={"CON": 40}))
    duel.play(ChangeGear(what=f"add 2 {name}", like=ware, character="Ann"))
    return duel


def played(ware, name, move, seed):
    """What is said and done, with the name left out."""
    duel = owner(ware, name)
    duel.table.dice = Seeded(seed)
    duel.play = lambda request: request.play(duel.table)
    said = []
    for by, weapon in (("Ann", name), ("Dick", ""), ("Ann", "blade")):
        try:
            said.append(text(report := duel.attack(move if by == "Ann" else "", weapon, by=by)))
            said += [text(offer.request.play(duel.table)) for offer in report.offers if "Parry" in offer.label]
        except Refusal as refusal:
            said.append(str(refusal))
    kinds = [fits(kind, arm) for arm in arms_of(duel.ann).values() for kind in ("blade", "blunt")]
    return "\n".join(said).replace(name, "it"), kinds, duel.ann.damage, duel.dick.damage


@pytest.mark.parametrize("ware", WEAPONS)
def test_a_renamed_weapon_fights_as_the_original(ware):
    for seed, move in enumerate(MOVES):
        original, renamed = (played(ware, name, move, seed) for name in (f"Own {ware}", NAME))
        assert renamed == original, move


def test_old_faithful_cannot_be_shot_from_the_saddle():
    with pytest.raises(Refusal, match="saddle"):
        owner("Long Bow", NAME).attack("mounted", NAME)


def test_a_renamed_ware_weighs_as_the_original():
    for ware in wares().values():
        lot = ware.gear().model_copy(update={"count": 40})
        original, renamed = armed(), armed()
        original.kit, renamed.kit = [lot], [lot.model_copy(update={"name": NAME})]
        assert encumbrance(renamed) == encumbrance(original), ware.name
        assert bool(encumbrance(renamed)) == ware.carried


def test_a_sword_called_unarmed_can_be_taken_from_its_owner():
    assert owner("Rapier", "Unarmed").ann.kit[-1].portable


def as_first_released(gear):
    old = deepcopy(gear.model_dump(mode="json", include={"name", "count", "bulk", "armour", "worn", "weapon"}))
    if old["weapon"]:
        old["weapon"]["traits"] = [trait for trait in old["weapon"]["traits"] if trait not in NEW_TRAITS]
    return old


def upgraded(old):
    [gear] = v2.sheet({"kit": [old]}, "clockwork")["kit"]
    return Gear.model_validate(gear)


def test_an_old_sheets_wares_become_todays_and_its_weapons_under_any_name():
    for ware in wares().values():
        for name in (ware.name, NAME) if ware.weapon else (ware.name,):
            gear = ware.gear().model_copy(update={"name": name})
            assert upgraded(as_first_released(gear)) == gear, ware.name


def test_an_old_sheets_broken_weapon_is_still_broken():
    gear = upgraded(as_first_released(wares()["Rapier"].gear()) | {"name": "Rapier (broken)"})
    assert (gear.name, gear.broken, gear.shown) == ("Rapier", True, "Rapier (broken)")


def test_a_broken_weapon_is_kept_apart_from_a_whole_one():
    duel = Duel()
    duel.attack(d100=[100], d20=[15])
    duel.play(ChangeGear(what="add 2 rapiers", character="Ann"))
    assert "Rapier (broken)" in text(duel.play(ChangeGear(character="Ann")))
    mended = deepcopy(duel.ann.kit)
    duel.play(ChangeGear(what="drop broken rapier", character="Ann"))
    assert [(gear.shown, gear.count) for gear in duel.ann.kit] == [("Rapier", 2)]
    duel.ann.kit = mended
    duel.act("repair")
    assert [(gear.shown, gear.count) for gear in duel.ann.kit] == [("Rapier", 3)]
