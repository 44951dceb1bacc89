import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.refusal import Refusal
from rules.core.text import unmarked
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.tracks import DAMAGE_STEPS, PERIL_STEPS
from rules.games.zweihander.importer import FoundryActors

SCORES = {"combat": 45, "brawn": 38, "agility": 41, "perception": 47, "intelligence": 33, "willpower": 52}
SCORES |= {"fellowship": 29}


def read(actor):
    return FoundryActors().read(json.dumps(actor))


def stats(peril=3, damage=4):
    return {
        "primaryAttributes": {name: {"value": value} for name, value in SCORES.items()},
        "secondaryAttributes": {"perilCurrent": {"value": peril}, "damageCurrent": {"value": damage}},
    }


def character(version):
    """The same woman, as each version from 4.0 exports her."""
    root, old = "system" if version >= 5 else "data", version < 4.3

    def item(kind, name, **fields):
        return {"type": kind, "name": name, root: fields}

    def wrapped(value):
        return {"value": value} if old else value

    def offers(*bought, unbought):
        return [{"value" if old else "name": name, "purchased": name in bought} for name in (*bought, unbought)]

    modifiers = {"positive": ["[CB]", "[BB]"], "negative": ["[AB]"]}
    if version >= 5.5:
        modifiers["value"] = [{"key": "[CB]", "value": 1}, {"key": "[BB]", "value": 1}, {"key": "[AB]", "value": -1}]
    damage = {"formula": "[AB] + 0 + (1+[#])d6x6"}
    if version >= 5.6:
        damage = {"formula": {"override": False, "value": "[CB] + 9"}, "attributeBonus": "[AB]"}
    if old:
        fields = {"stats": stats(), "fate": {"value": 2}, "rewardPoints": {"total": 1500, "current": 1000}}
        fields |= {"corruption": {"value": 7}, "orderRanks": {"value": 1}, "chaosRanks": {"value": 3}}
        fields |= {"coinage": {"gold": 2, "silver": 3, "brass": 5}}
    else:
        fields = {"stats": stats() | {"fate": 2, "rewardPoints": {"total": 1500, "current": 1000}}}
        fields |= {"alignment": {"corruption": 7, "order": {"rank": 1}, "chaos": {"rank": 3}}}
        fields |= {"currency": {"gc": 2, "ss": 3, "bp": 5}}
    items = [
        item("ancestry", "Marsh folk", ancestralModifiers=modifiers),
        item("profession", "Ferrywoman", tier=wrapped("Intermediate"), skillRanks=offers("Awareness", unbought="Ride")),
        item(
            "profession",
            "Eel catcher",
            tier=wrapped("Basic"),
            skillRanks=offers("Awareness", "Pilot", unbought="Stealth"),
            bonusAdvances=offers("[CB]", "[WB]", unbought="[FB]"),
            talents=offers("Sea legs", unbought="Night eyes"),
        ),
        item("talent", "Sea legs"),
        item("talent", "Night eyes"),
        item("skill", "Pilot", associatedPrimaryAttribute=wrapped("agility"), requiresTraining=True),
        item("uniqueAdvance", "Fog", associatedFocusSkill=wrapped("Awareness"), rewardPointCost=wrapped(100)),
        item("weapon", "Gaff", associatedSkill=wrapped("Simple Melee"), damage=damage, encumbrance=wrapped(1)),
        item("armor", "Leather", damageThresholdModifier=wrapped(2), equipped=True),
        item("armor", "Mail", damageThresholdModifier=wrapped(4), equipped=False),
        item("trapping", "Hook", quantity=wrapped(9), encumbrance=wrapped(0)),
        item("injury", "Torn ear", severity=wrapped("Serious" if old else 1), active=True),
        item("spell", "Marsh light"),
    ]
    return {"name": "Grete Aal", "type": "character", root: fields, "items": items}


@pytest.mark.parametrize("version", [4.0, 4.3, 5.4, 5.8])
def test_a_character_of_each_version(version):
    found = read(character(version))
    sheet = found.sheet
    assert (found.name, sheet.ancestry, sheet.professions) == ("Grete Aal", "Marsh folk", ["Eel catcher", "Ferrywoman"])
    assert list(sheet.attributes.values()) == list(SCORES.values())
    assert [sheet.bonus(name) for name in sheet.attributes] == [6, 4, 3, 4, 3, 6, 2]
    assert (sheet.ranks, sheet.talents) == ({"Awareness": 2, "Pilot": 1}, ["Sea legs"])
    assert [*map(str, sheet.focuses + sheet.injuries)] == ["Awareness (Fog)", "Serious (Torn ear)"]
    assert (sheet.fate, sheet.corruption, sheet.order_ranks, sheet.chaos_ranks, sheet.purse) == (2, 7, 1, 3, 521)
    assert sheet.reward_points == 1500 - 6 * 100 - 2 * 200 - 100
    assert (sheet.damage_threshold, sheet.peril_threshold, sheet.encumbrance, sheet.stated) == (6, 9, 2, {})
    assert sheet.kit[0].weapon.attribute == "Agility"
    assert "1 item of the type “spell”: “Marsh light”" in found.left


def test_the_tracks_count_down():
    sheet = read(character(5.8)).sheet
    assert (PERIL_STEPS[sheet.peril], DAMAGE_STEPS[sheet.damage]) == ("Ignore 1 Skill Rank", "Lightly Wounded")


def test_the_oldest_version_stores_ranks_and_bonuses():
    data = {"stats": stats("5", "2"), "rewardPoints": {"total": 1000, "spent": 800}}
    data["stats"]["primaryAttributes"]["combat"]["bonus"] = 6
    ranks = {"apprentice": {"purchased": True}, "journeyman": {"purchased": True}, "master": {"purchased": False}}
    items = [
        {"type": "skill", "name": "Guile", "data": {"ranks": ranks, "focuses": {"value": "Cards, Dice"}}},
        {"type": "ancestry", "name": "Elf", "data": {"ancestralModifiers": {"positive": {"value": "[AB], [PB]"}}}},
        {"type": "profession", "name": "Cheat", "data": {"skillRanks": {"value": "Guile", "arrayOfValues": []}}},
        {"type": "weapon", "name": "Sling", "data": {"associatedSkill": {"value": "simpleRanged"}}},
    ]
    sheet = read({"name": "Ulf", "type": "character", "data": data, "items": items}).sheet
    assert (sheet.ranks, sheet.stated, sheet.bonus("Agility")) == ({"Guile": 2}, {"CB": 6}, 5)
    assert (sheet.peril, sheet.damage, sheet.reward_points, len(sheet.focuses)) == (0, 3, 200, 2)
    assert sheet.kit[0].weapon.skill == "Simple Ranged"


@pytest.mark.parametrize("kind", ["npc", "creature"])
def test_npcs_and_creatures(kind):
    system = {"stats": stats(), "skillRanks": {"Athletics": 2, "Charm": 0, "Burrow": 1}}
    system["stats"]["primaryAttributes"]["brawn"]["bonusAdvances"] = 3
    system["stats"]["primaryAttributes"]["agility"]["bonusAdvances"] = -1
    system["stats"]["secondaryAttributes"]["damageThreshold"] = {"value": 11}
    actor = {"name": "Bog thing", "type": kind, "system": system}
    found = read(actor)
    assert (found.sheet.ranks, found.sheet.damage_threshold, found.sheet.movement) == ({"Athletics": 2}, 6, 6)
    assert "“Burrow” is not one of the game's skills" in found.left
    system["stats"]["manualMode"] = True
    assert read(actor).sheet.damage_threshold == 11


def test_overrides_in_either_place():
    overrides = {"dthAttribute": "willpower", "pthAttribute": "willpower", "initiativeModifier": 2}
    new, old = character(5.8), character(5.4) | {"flags": {"zweihander": {"actorConfig": overrides}}}
    new["system"]["settings"] = overrides
    assert read(new).sheet.stated == read(old).sheet.stated == {"Damage Threshold": 8, "Initiative": 9}


def test_what_cannot_be_applied_is_listed():
    actor = character(5.8) | {"effects": [{"name": "Drunk"}, {"name": "Blessed", "disabled": True}]}
    actor["system"]["currency"]["thaler"] = 4
    actor["items"][7]["system"]["damage"]["formula"]["override"] = True
    left = read(actor).left
    assert left[0].startswith("1 active effect, “Drunk”")
    assert {"4 in “thaler”, a coin of unknown worth", "The damage of “Gaff”, “[CB]+9”"} <= set(left)


def test_case_and_the_spelling_of_numbers_make_no_difference():
    text = json.dumps(character(5.8))
    changed = text.replace('"profession"', '"PROFESSION"').replace('"severity": 1', '"severity": 1.0')
    assert FoundryActors().read(changed.replace('"value": 45', '"value": "45"')) == FoundryActors().read(text)


def test_a_paste_in_a_code_block():
    actor = character(5.8)
    assert FoundryActors().read(f"\ufeff```json\r\n{json.dumps(actor, indent=2)}\r\n```\r\n") == read(actor)


@pytest.mark.parametrize(
    ("right", "wrong", "place"),
    [
        ('"value": 45', '"value": "high"', "system.stats.primaryAttributes.combat.value"),
        ('"value": 45', '"value": NaN', "combat.value"),
        ('"value": 45', '"value": 0', "combat.value"),
        ('"brawn"', '"brown"', "brawn.value"),
        ('"fate": 2', '"fate": true', "system.stats.fate"),
        ('"equipped": true', '"equipped": []', "items[8].system.equipped"),
        ('"items": [', '"items": [7, ', "items[0]"),
        ('{"name": "Grete', '// mine\n{"name": "Grete', "comes before"),
        ('"character"', '"vehicle"', "character, npc or creature"),
        ('"type": "character",', '\n"type" "character",', "line 2, column 8"),
        ('"fate": 2', '"fate": ' + "9" * 5000, "too long"),
        ('"fate": 2', '"fate": ' + "[" * 100_000, "too deeply"),
        ('"items": [', '"items": [' + '{"type": "trait"}, ' * 31, "traits"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_place(right, wrong, place):
    with pytest.raises(Refusal, match=re.escape(place)):
        FoundryActors().read(json.dumps(character(5.8)).replace(right, wrong))


@pytest.mark.parametrize("text", ["", "Dear diary", "[1]", "{}", '{"type": "character", "system": {"stats": 3}}'])
def test_other_text_is_no_actor(text):
    assert FoundryActors().read(text) is None


def slots(value):
    for key, held in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(held, dict | list):
            yield from slots(held)


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["value", "name"]), inner),
    max_leaves=3,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from([4.0, 5.8]), st.integers(0, 999), _JSON)
def test_any_value_anywhere_gives_nothing_a_refusal_or_a_sheet_that_opens(version, at, value):
    actor = character(version)
    places = list(slots(actor))
    holder, key = places[at % len(places)]
    holder[key] = value
    try:
        found = read(actor)
    except Refusal:
        return
    assert found is None or Survivor.model_validate_json(found.sheet.model_dump_json()) == found.sheet


@pytest.mark.parametrize("version", [4.0, 5.8])
def test_disorders_are_read(version):
    actor = character(version)
    actor["items"].append({"type": "disorder", "name": "Night terrors"})
    found = read(actor)
    assert found.sheet.disorders == ["Night terrors"]
    assert "1 disorder" in map(unmarked, found.read)
    assert "Night terrors" not in " ".join(found.left)


@pytest.mark.parametrize("version", [4.0, 5.8])
def test_prose_is_kept_as_plain_text(version):
    actor = character(version)
    root = actor.get("system") or actor["data"]
    root["description"] = {"@en": "<p>Born in a <b>ditch</b> &amp; proud.</p><p>" + "Long tale. " * 150 + "</p>"}
    root["notes"] = "Owes the ferryman"
    root.setdefault("details", {})["distinguishingMarks"] = "One ear" if version > 5 else {"value": "One ear"}
    person, first, *tale, notes = read(actor).sheet.story
    assert (first, notes, " ".join(tale).count("Long tale.")) == ("Born in a ditch & proud.", "Owes the ferryman", 150)
    assert "Distinguishing marks: One ear" in person
