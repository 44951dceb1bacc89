import re
from pathlib import Path

import pytest

from rules.core.report import Report
from rules.core.sheet import Condition
from rules.games.clockwork.alchemy.stored_spells import set_off, stored
from rules.games.clockwork.character.ailments import Ailment
from rules.games.clockwork.character.derived import likeness, remember
from rules.games.clockwork.character.devices import Device
from rules.games.clockwork.character.enchantments import Enchantment
from rules.games.clockwork.character.sheet import DERIVES_NOTHING
from rules.games.clockwork.hazards.catching import dose
from rules.games.clockwork.lists.spells import spell_list
from rules.games.clockwork.lists.stock_devices import stock
from rules.games.clockwork.magick.working import Working
from tests.dice import Loaded, Seeded
from tests.rules.games.clockwork.magick.casters import answer, duel, victim, witch
from tests.scenes import text

EVERY_SPELL = [*spell_list("alchemy"), *spell_list("witchcraft")]
PAGE = (Path(__file__).parents[5] / "docs/clockwork/left-to-the-gm.md").read_text(encoding="utf-8")
LEFT_TO_THE_GM = tuple(re.findall(r"\*(.+?)\*", PAGE.partition("## Spells")[2].partition("\n## ")[0]))
# These change nothing, but answer from the sheets or the dice.
ANSWERS = {
    "Discover Magick": "Bob bears Raise a Great Fog",
    "Reveal the Secrets of the Heart": "Righteousness about",
    "Create a Phantasm": "Perception",
    "Create a Potion of Mystic Vision": "Bob: Raise a Great Fog",
}
ONLY_TOLD = {"name", "note", "seconds", "magnitude", "caster", "veiled"}


def patient(spell):
    """Someone whom it suits, with every trouble that a spell can mend."""
    sheet = victim(damage=2, fatigue=1, drained={"STR": 1}, creature=spell.only_beasts)
    sheet.characteristics |= {"INT": 5, "SIZ": 8}
    sheet.traits = [spell.only_trait] if spell.only_trait else []
    sheet.ailments = [Ailment(name="Large Fire", step="onset"), dose("Hemlock", "mild")]
    sheet.conditions = [Enchantment(name="Raise a Great Fog", magnitude=1, halves=["Perception"])]
    sheet.conditions.append(Condition(name="Darkness", modifier=-40))
    sheet.devices["Horse"] = Device(plan=stock()["Iron Horse"].drawn(), damage=2)
    return sheet


def mechanics(table):
    """All that rules read. A condition with only a name, a note and a time does not count."""

    def counts(condition):
        return not isinstance(condition, Enchantment) or condition.model_dump(exclude=ONLY_TOLD, exclude_defaults=True)

    return [
        (
            one.sheet.model_dump(exclude={"conditions"}),
            [held.model_dump() for held in one.sheet.conditions if counts(held)],
        )
        for one in table.cast
    ]


def test_the_list_names_only_spells():
    assert len(EVERY_SPELL) == 128
    assert all(any(spell.label.startswith(name) for spell in EVERY_SPELL) for name in LEFT_TO_THE_GM)


def members(spell):
    return [spell.variant(word) for word in spell.variants if word != "Toad"] or [spell]  # no bestiary has one


def suffer(table, spell):
    table.dice, report = Loaded(otherwise=Seeded(1)), Report("")
    working = Working(spell=spell, magnitude=max(8, spell.magnitude), caster="ann-id", mag=8, coven=5, skill=60)
    table.dice.load(d100=[99, 50, 99, 50])
    set_off(table, stored(working), working, [table.cast[1]], report)
    while any("Take it" in offer.label for offer in report.offers):
        report = answer(table, report, "Take it")
    return report


@pytest.mark.parametrize("spell", EVERY_SPELL, ids=lambda spell: f"{spell.magick}: {spell.label}")
def test_a_spell_changes_what_rules_read_or_is_left_to_the_gm(spell):
    listed = spell.label.startswith(LEFT_TO_THE_GM)
    for member in members(spell):
        table, _, _ = duel(witch(), patient(member))
        before, report = mechanics(table), suffer(table, member)
        if spell.label in ANSWERS:
            assert ANSWERS[spell.label] in text(report)
        else:
            assert (mechanics(table) == before) == listed, member.name


def test_a_forecast_sees_whatever_a_spell_changes():
    def read(sheet):
        return sheet.model_dump(exclude={*DERIVES_NOTHING, "care", "stones", "stores"})

    for spell in (member for family in EVERY_SPELL for member in members(family)):
        table, *sheets = duel(witch(), patient(spell))
        for sheet in sheets:
            remember(sheet)
        before = [(read(sheet), likeness(sheet)) for sheet in sheets]
        suffer(table, spell)
        for sheet, (values, like) in zip(sheets, before, strict=True):
            assert read(sheet) == values or likeness(sheet) is not like, spell.name
