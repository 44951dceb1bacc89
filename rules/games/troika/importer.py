"""A character, an enemy or a background, pasted in the book's shape."""

import re
from typing import ClassVar

from rules.contract.fields import Field, whole
from rules.contract.game import Imported, Unrolled
from rules.core.refusal import Refusal
from rules.core.sheet import MOST_ITEMS, MOST_SKILLS, Item
from rules.core.text import code, one_line, quoted
from rules.dice import Dice
from rules.games.troika.character.equipment import (
    Gear,
    Weapon,
    armed,
    arms,
    bulk_of,
    gear,
    named_gear,
    read_row,
    weapons,
)
from rules.games.troika.character.outfitter import TroikaOutfitter
from rules.games.troika.character.sheet import HIGHEST, Wanderer
from rules.games.troika.creation import EVERYONE_HAS, SCORES
from rules.games.troika.fields import wanderer_fields
from rules.games.troika.magic.spells import SPELL, random_spells, roll_d66, spell_in, spells_of
from rules.games.zine.backgrounds import plain_word
from rules.games.zine.importer.block import DAMAGE, MARKS, POSSESSIONS, SKILLS, SPECIAL, Block, tidied
from rules.games.zine.importer.lists import Thing
from rules.games.zine.importer.reading import SILVER, ZineImporter, armour_in, leave, likened_to
from rules.words.amounts import without_article
from rules.words.blocks import split_blocks
from rules.words.names import singulars, squashed

_SKILL = re.compile(r"\bSkill[ :]{0,5}\d+\b(?=[\s,;|•-]{0,8}(?:Stamina|Luck|Initiative))", re.IGNORECASE)
_UNNAMED = {"weapon": "sword", "super weapon": "greatsword"}  # the book leaves their rows to the GM
_OF_THE_BODY = ("claws", "fangs", "hide", "hooves", "horn", "horns", "skin", "teeth", "tusks")
_CHOSEN_SKILL = re.compile(r"fighting in your .*weapon|(?:in )?(?:an? )?fighting skill of .*choice", re.IGNORECASE)
_SMALL = 0.05  # slots


def _weapon(name: str) -> Weapon | None:
    forms = singulars(without_article(name).lower())
    return next(filter(None, (weapons().get(_UNNAMED.get(form, form)) for form in forms)), None)


def _weapon_of(found: Thing) -> Weapon | None:
    """What it is said to be comes before what it is called."""
    wielded_by = re.findall(r"\bto (\w+) Fighting\b", found.remarks)
    names = *likened_to(found.remarks), *wielded_by, found.name, plain_word(found.name)
    return next(filter(None, map(_weapon, names)), None)


def _assumed(name: str, weapon: Weapon) -> str:
    return f"{name} has no row of its own, so I took {weapon.kind}. For another: {code('/gear add axe')}."


def _arm(imported: Imported[Wanderer], text: str) -> None:
    """`Weapon or Large Beast`, and then perhaps a description."""
    kit, rest = imported.sheet.kit, one_line(text)
    if re.fullmatch(r"[^\d.]{0,60}(?:\d{1,3}[ ,/-]{1,3}){6}\d{1,3}", first := text.partition("\n")[0]) and (
        typed := read_row(first)
    ):
        kit.append(typed)
        rest = one_line(text.partition("\n")[2])
    while rest and len(kit) < MOST_ITEMS:
        parts = without_article(rest).split()
        names = (" ".join(parts[:length]).strip(".,") for length in (2, 1))
        if not (name := next(filter(_weapon, names), "")) or not (weapon := _weapon(name)):
            break
        unnamed = name.lower() in _UNNAMED
        item = armed(name.capitalize() if unnamed else weapon.kind, weapon)
        kit += [] if any(held.name == item.name for held in kit) else [item]
        imported.left += [_assumed(item.name, weapon)] if unnamed else []
        rest, more = re.subn(r"(?i)^(?:,? ?(?:or|and) |, )(?:as )?", "", without_article(rest)[len(name) :].lstrip(" "))
        if not more:
            break
    if rest := rest.lstrip(" ."):
        leave(imported, rest)


def _special_armour(sheet: Wanderer, special: str) -> int:
    if half := re.search(r"Armour equal to half[^.]* number of (\w+)", special):
        like = _weapon(half[1])
        return sum(item.count for item in sheet.kit if like and item.weapon and item.weapon.kind == like.kind) // 2
    return armour_in(always[0]) if (always := re.search(r"always counts? as[^.]*", special)) else 0


class TroikaImporter(ZineImporter[Wanderer]):
    takes: ClassVar[str] = "a Troika! background or block with Skill and Stamina"
    title: ClassVar[str] = "Troika!"
    scores: ClassVar[tuple[str, ...]] = ("Skill", "Stamina", "Luck", "Initiative", "Armour", "Silver")

    def blocks(self, text: str) -> list[str]:
        def is_label(words: str) -> bool:
            return words in ("GM", "NPC") or bool(MARKS.fullmatch(words) or MARKS.fullmatch(f"{words} 1"))

        return split_blocks(tidied(text), _SKILL, is_label) if len(re.findall("(?i)stamina", text)) > 1 else [text]

    def is_ours(self, block: Block) -> bool:
        given = {"Skill", "Stamina"} & block.scores.keys()
        listed = POSSESSIONS in block.parts or block.advanced or bool(block.background)
        background = listed and SKILLS in block.parts and "%" not in block.parts[SKILLS]
        return len(given) == 2 or bool(given and "Initiative" in block.scores) or background

    def blank(self) -> Wanderer:
        return Wanderer(skill=0, starting_stamina=1)

    def fields(self, sheet: Wanderer) -> dict[str, Field]:
        return wanderer_fields(sheet)

    def is_weapon(self, item: Item) -> bool:
        return isinstance(item, Gear) and item.weapon is not None

    def gear(self, found: Thing) -> Gear:
        name, word, wares = found.name, plain_word(found.name), TroikaOutfitter().wares()
        ware = wares.get(name.capitalize()) or wares.get(name.capitalize().removesuffix("s"))
        armour = armour_in(found.remarks) or armour_in(name) or arms().armour.get(word, 0)
        if ware and isinstance(ware.item, Gear) and not found.remarks:
            return ware.item.model_copy(deep=True)
        if weapon := _weapon_of(found):
            item = armed(name, weapon.model_copy(update={"natural": weapon.natural or word in _OF_THE_BODY}))
        elif meals := re.search(r"(?i)(?:([1-9]\d{0,2})|counts as a) provisions?", found.remarks):
            item = Gear(name=name, provision=True, count=int(meals[1] or 1), bulk=bulk_of("Provision") or 1)
        else:
            item, listed = named_gear(name), bulk_of(name)
            item.weapon, item.bulk = None, listed if listed is not None else 1 if found.count in "12" else _SMALL
        item.core |= "counts as a plasmic core" in found.remarks.casefold()
        if armour:
            item.armour, item.bulk = armour, 0 if word in _OF_THE_BODY else 2 * armour
        item.bulk = 0 if re.search(r"(?i)\bno slots?\b", found.remarks) else item.bulk
        return item

    def learn(self, imported: Imported[Wanderer], name: str, rank: str) -> bool:
        spell = spell_in(name)
        if spell and squashed(spell.name) == "random":
            imported.unrolled.append(Unrolled(SPELL, "d66", rank=whole(rank, 0, HIGHEST)))
            return True
        return super().learn(imported, spell.skill if spell and SPELL.lower() in name.lower() else name, rank)

    def finish(self, block: Block, imported: Imported[Wanderer]) -> None:
        sheet, missing = imported.sheet, [label for label in ("Skill", "Stamina") if label not in block.scores]
        if len(missing) == 1:
            raise Refusal(f"That gives no {missing[0]} as a plain number. Add it: {code('Skill 5 Stamina 18')}.")
        sheet.starting_stamina = sheet.stated.pop("Stamina", 1)
        vague = (item for item in sheet.kit if item.weapon and plain_word(item.name) in _UNNAMED)
        imported.left += [_assumed(item.name, item.weapon) for item in vague if item.weapon]
        _arm(imported, block.parts.get(DAMAGE, ""))
        held = next((item.weapon for item in sheet.kit if item.weapon), None)
        for skill in [skill for skill in sheet.skills if _CHOSEN_SKILL.fullmatch(skill)]:
            if held and (named := f"{held.kind} Fighting") not in sheet.skills:
                sheet.skills[named] = sheet.skills.pop(skill)
                imported.left.append(f"Took {named} for {quoted(skill)}")
        if (armour := _special_armour(sheet, one_line(block.parts.get(SPECIAL, "")))) and "Armour" not in block.scores:
            sheet.stated["Armour"] = min(sheet.most_armour, max(armour, *(item.armour for item in sheet.kit), 0))
        if missing:
            imported.unrolled[:0] = [
                Unrolled(label, dice) for label, dice in SCORES.items() if label not in block.scores
            ]
        if missing and self.owns_nothing(block):
            imported.unrolled = [one for one in imported.unrolled if one.kind != SILVER]
        elif missing:
            basics = (gear(one, int(one.count)) for one in EVERYONE_HAS)
            names = {item.name.casefold() for item in sheet.kit}
            sheet.kit += [item for item in basics if item.name.casefold() not in names][: MOST_ITEMS - len(sheet.kit)]

    def roll(self, imported: Imported[Wanderer], unrolled: Unrolled, dice: Dice) -> str:
        sheet = imported.sheet
        if unrolled.kind != SPELL:
            told = super().roll(imported, unrolled, dice)
            sheet.starting_stamina = sheet.stated.pop("Stamina", sheet.starting_stamina)
            return told
        known = {spell.name for spell in spells_of(sheet).values()}
        unknown = {number: spell for number, spell in random_spells().items() if spell.name not in known}
        if not unknown or len(sheet.skills) == MOST_SKILLS:
            raise Refusal("That has more random spells than a sheet can hold.")
        while not (spell := unknown.get(roll_d66(dice))):  # one that they know is rolled again
            pass
        sheet.skills[spell.skill] = unrolled.rank
        return f"{spell.name} {unrolled.rank} (d66)"


IMPORTER = TroikaImporter()
