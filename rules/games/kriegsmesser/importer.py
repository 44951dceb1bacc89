"""A character, an NPC or one of the zine's backgrounds, pasted as text."""

import re
from typing import ClassVar

from rules.contract.fields import Field, entry
from rules.contract.game import Imported
from rules.core.sheet import MOST_ITEMS, Item
from rules.core.text import quoted
from rules.games.kriegsmesser.character.equipment import ARMOUR_CLASSES, Gear, arms, gear, named_gear
from rules.games.kriegsmesser.character.sheet import FIGHT, HIGHEST_RANK, LUCK, Rogue
from rules.games.kriegsmesser.creation import EVERYONE_HAS, starting_silver
from rules.games.kriegsmesser.fields import rogue_fields
from rules.games.zine.backgrounds import plain_word
from rules.games.zine.importer.block import DAMAGE, MARKS, POSSESSIONS, SKILLS, Block, tidied
from rules.games.zine.importer.lists import Thing, split_outside, thing
from rules.games.zine.importer.reading import ZineImporter, armour_in, likened_to
from rules.words.blocks import split_blocks
from rules.words.names import singulars, words

_DICE = re.compile(r"\b(?:\d di(?:c?e)|(?:Dice|Fight):? \d)\b(?=[\s,;|•-]{0,8}Toughness)", re.IGNORECASE)
_OWN_SCORES = frozenset(("Toughness", "Corruption", "Dice"))


def _armour(name: str) -> int:
    """By the last words of its name: a dented breastplate, an old buff coat."""
    ends = (" ".join(words(name)[-length:]).replace("armor", "armour") for length in (2, 1))
    return next(filter(None, map(arms().armour.get, ends)), 0)


class KriegsmesserImporter(ZineImporter[Rogue]):
    takes: ClassVar[str] = "a Kriegsmesser background or block with Skills or Toughness"
    title: ClassVar[str] = "Kriegsmesser"
    scores: ClassVar[tuple[str, ...]] = ("Toughness", "Luck", "Armour", "Corruption", "Silver", "Dice")

    def blocks(self, text: str) -> list[str]:
        def is_label(name: str) -> bool:
            return bool(MARKS.fullmatch(name) or MARKS.fullmatch(f"{name} 1"))

        return split_blocks(tidied(text), _DICE, is_label) if len(re.findall("(?i)toughness", text)) > 1 else [text]

    def is_ours(self, block: Block) -> bool:
        skills = block.parts.get(SKILLS, "")
        if block.advanced or {"Skill", "Stamina"} & block.scores.keys() or re.search(r"%|\bSpell\b", skills):
            return False
        listed = POSSESSIONS in block.parts or "Luck" in block.scores or bool(block.background)
        return bool(_OWN_SCORES & block.scores.keys()) or (listed and any(map(str.isdigit, skills)))

    def read(self, text: str) -> Imported[Rogue] | None:
        # An NPC's one skill may stand before any score, where it would be taken for part of the name.
        found = super().read(re.sub(r"(?i)\bFight:? (\d)(?=[\s,;|•-]{0,8}(?:Toughness|Armou?r))", r"Dice \1", text))
        if found and not _OWN_SCORES & set(found.read):
            found.shared = text
        return found

    def blank(self) -> Rogue:
        return Rogue(coins=LUCK)

    def fields(self, sheet: Rogue) -> dict[str, Field]:
        return rogue_fields(sheet) | {"Dice": entry(sheet.skills, FIGHT, 1, HIGHEST_RANK)}

    def is_weapon(self, item: Item) -> bool:
        return isinstance(item, Gear) and (item.weapon is not None or item.shield)

    def gear(self, found: Thing) -> Gear:
        name = found.name
        names = (
            form for one in (*likened_to(found.remarks), name, plain_word(name)) for form in singulars(one.lower())
        )
        weapon = next(filter(None, map(arms().weapons.get, names)), None)
        item = named_gear(name, Gear(name=name, weapon=weapon) if weapon else None)
        said = ARMOUR_CLASSES.index(found.remarks) if found.remarks in ARMOUR_CLASSES else armour_in(found.remarks)
        item.armour = said or armour_in(name) or _armour(name)
        return item

    def finish(self, block: Block, imported: Imported[Rogue]) -> None:
        sheet = imported.sheet
        for found in map(thing, split_outside(r"[\n,.]| or ", block.parts.get(DAMAGE, ""))):
            if self.has_numbers(found):
                self.pack(imported, found)
            else:
                imported.left.append(quoted(found.name))
        if sheet.toughness and "/" not in block.scores.get("Toughness", "/") and sheet.skills.keys() <= {FIGHT}:
            sheet.stated["Toughness"], sheet.damage = sheet.toughness, 0  # an NPC is frail, not wounded
        imported.coins = sheet.coins if "Luck" in block.scores else 0
        if block.scores or not block.background:
            return
        sheet.purse += starting_silver(sheet.origin) if sheet.origin else 0
        names = {item.name.casefold() for item in sheet.kit}
        basics = [gear(one) for one in EVERYONE_HAS if one.name.casefold() not in names]
        sheet.kit += basics[: MOST_ITEMS - len(sheet.kit)]
        imported.read.append("a new character's Luck, silver and belongings")


IMPORTER = KriegsmesserImporter()
