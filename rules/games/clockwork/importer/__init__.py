"""Reads a stat block as it comes out of the book's PDF."""

import re
from typing import ClassVar

from pydantic import ValidationError

from rules.contract.fields import keep_story
from rules.contract.game import Imported, Importer
from rules.core.refusal import Refusal
from rules.core.text import clip, counted, listed, quoted
from rules.games.clockwork.character.sheet import Adventurer
from rules.games.clockwork.importer.attributes import (
    read_armour,
    read_attributes,
    read_characteristics,
    read_points,
    read_righteousness,
)
from rules.games.clockwork.importer.belongings import read_spells, read_wealth
from rules.games.clockwork.importer.block import Block
from rules.games.clockwork.importer.kit import read_equipment
from rules.games.clockwork.importer.labels import LABELLED
from rules.games.clockwork.importer.page import flatten, uncross
from rules.games.clockwork.importer.person import read_background, read_form, read_name
from rules.games.clockwork.importer.ratings import read_skills
from rules.games.clockwork.importer.scanning import scan
from rules.games.clockwork.importer.stock import follow_stock
from rules.games.clockwork.importer.vocabulary import skill_named
from rules.games.clockwork.importer.weapons import read_weapons
from rules.games.clockwork.lists.skills import CHARACTERISTICS, COMMON
from rules.words.blocks import split_blocks

__all__ = ["StatBlocks"]

LONGEST = 20_000
_MOST_QUOTED = 8
_SCORED = re.compile(r"(?:STR|SIZ|DEX)[\s:]{1,4}\d", re.IGNORECASE)
_STRENGTH = re.compile(r"\b(?:STR|Str|Strength)[\s:]{1,4}\d")
_REPORTED = (
    *("Hit Points", "Major Wound Level", "Damage Modifier", "Move", "Hero Points", "Righteousness", "MAG"),
    *("Social Class", "Profession", "Faction"),
)


class StatBlocks(Importer[Adventurer]):
    takes: ClassVar[str] = "a stat block from the book"

    def blocks(self, text: str) -> list[str]:
        return split_blocks(uncross(text), _STRENGTH, _is_label)

    def read(self, text: str) -> Imported[Adventurer] | None:
        if len(text) > LONGEST:
            if _SCORED.search(text):
                raise Refusal(f"A stat block can have {LONGEST:,} characters, and that has {len(text):,}. Paste one.")
            return None
        block = scan(flatten(text))
        scores = sum(name in block.values for name in CHARACTERISTICS)
        if scores < 3 and scores + sum(bool(skill_named(name)) for name, _ in block.ratings) < 4:
            return None
        if len(block.repeated) > 3:
            again = listed(sorted(block.repeated)[:3], "and")
            raise Refusal(f"That is more than one stat block: it gives {again} twice. Paste one at a time.")
        try:
            return _imported(block, text.strip().partition("\n")[0].strip())
        except ValidationError as error:
            fault = error.errors()[0]
            place = clip(" ".join(part for part in fault["loc"] if isinstance(part, str)), 80)
            raise Refusal(f"That stat block does not fit on a sheet, at {place}: {fault['msg'].lower()}.") from None


def _is_label(words: str) -> bool:
    return any(re.fullmatch(LABELLED, words + value, re.IGNORECASE) for value in (" 0", ":")) or bool(
        re.fullmatch(rf"(?:(?:{'|'.join(CHARACTERISTICS)}|MWL|MAG|HP|AP|DM|RP|NOTE)-* ?)+", words)
    )


def _imported(block: Block, first_line: str) -> Imported[Adventurer]:
    sheet = Adventurer(characteristics=read_characteristics(block))
    name = read_name(block, first_line)
    read_background(block, sheet)
    read_skills(block, sheet)
    follow_stock(block, sheet)
    read_armour(block, sheet)
    read_attributes(block, sheet)
    read_points(block, sheet)
    read_weapons(block, sheet)
    read_form(block, sheet)
    read_righteousness(block, sheet)
    read_spells(block, sheet)
    read_wealth(block, sheet)
    read_equipment(block, sheet, name)
    block.remarks += keep_story(sheet, block.unread)
    coins = sheet.coins if block.values.get("Hero Points", "")[:1].isdigit() else 0
    return Imported(
        name,
        Adventurer.model_validate(sheet.model_dump()),
        _read(block, sheet),
        _left(block, sheet),
        block.count,
        coins,
        block.plural,
    )


def _read(block: Block, sheet: Adventurer) -> list[str]:
    counts = {
        "characteristic": len(CHARACTERISTICS),
        "common skill": sum(skill in sheet.skills for skill in COMMON),
        "other skill": len(sheet.advanced_skills),
        "spell": len(sheet.spells),
        "Philosopher's Stone": len(sheet.stones),
        "potion": len(sheet.stores.potions),
        "charm": len(sheet.stores.charms),
        "weapon": sum(bool(item.weapon) for item in sheet.kit),
        "item": sum(not (item.weapon or item.worn) for item in sheet.kit),
    }
    return [
        *(counted(count, what) for what, count in counts.items() if count),
        *(label for label in _REPORTED if block.values.get(label, "").strip("-")),
        *(
            what
            for what, found in (
                ("Armour", sheet.armour),
                ("Wealth", sheet.purse),
                ("Substrate", sheet.stores.substrate),
            )
            if found
        ),
        *(fact.partition(":")[0] for fact in sheet.past),
    ]


def _left(block: Block, sheet: Adventurer) -> list[str]:
    left = [quoted(text) for text in block.unread[:_MOST_QUOTED]]
    if more := block.unread[_MOST_QUOTED:]:
        left.append(counted(len(more), "more passage"))
    if unlisted := sum(skill not in sheet.skills for skill in COMMON):
        left.append(f"Not listed, so at base: {counted(unlisted, 'common skill')}")
    return left + list(dict.fromkeys(block.remarks))[:20]


IMPORTER = StatBlocks()
