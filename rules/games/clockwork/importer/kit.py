"""What a character carries, as the things that the rules use: wares with their counts, Stones, potions and charms."""

import re

from rules.core.refusal import Refusal
from rules.core.text import quoted
from rules.games.clockwork.character.sheet import Adventurer
from rules.games.clockwork.character.stones import add_stone
from rules.games.clockwork.character.stores import Charm, Potion
from rules.games.clockwork.importer.attributes import average
from rules.games.clockwork.importer.block import Block
from rules.games.clockwork.importer.labels import NOTHING
from rules.games.clockwork.importer.page import entries
from rules.games.clockwork.importer.vocabulary import ware_named
from rules.games.clockwork.lists.equipment import MECHANICS_KIT, Gear, gear_named, wares
from rules.games.clockwork.lists.spells import Magick, Spell, spells
from rules.words.amounts import take_count, take_measure, without_article
from rules.words.names import match, singular, singulars

_LONGEST = 80
_AMOUNT = r"\d{1,2}d\d{1,2}|\d{1,4}"
_POINTS = r"(?:Magick?[ -])?(?:points?|MPs?)"
_STONES = re.compile(
    rf"(?:(?P<count>{_AMOUNT}) (?:x )?)??(?:(?P<before>{_AMOUNT})[ -]?{_POINTS} )?Philosopher'?s?'? Stones?"
    rf"(?:(?: with| of| holding|:)? \(?(?P<after>{_AMOUNT})(?: ?{_POINTS})?(?: in)?(?: each)?\)?)?",
    re.IGNORECASE,
)
_SUBSTRATE = re.compile(r"(?:(?:flask|jack|dose)s? of )?(?:potion )?substrate", re.IGNORECASE)
_STORED = re.compile(
    r"(?:(?P<kind>potion|charm)s?(?: of|:) (?P<spell>.+?)|(?P<first>.+?) (?P<last>potion|charm)s?)"
    r"(?: \((?:Magnitude:? )?(?P<magnitude>\d{1,3})\))?",
    re.IGNORECASE,
)
_RATIONS = re.compile(r"(?:'s?)? ?(?:worth )?(?:of )?(?:travel |trail )?rations(?: \( ?\))?", re.IGNORECASE)
_DAYS = {"day": 1, "week": 7, "fortnight": 14}
_BRACE = r"(?:brace|pair) of (?=(?:[\w-]+ ){0,2}(?:pistols|daggers|knives)\b)"
_MEASURE = re.compile(r"(?:shilling|pound|penn|crown|met(?:re|er)|yard|mile|inch|ounce|point|day|week)", re.IGNORECASE)
_TOOLS = re.compile(r"(?:small )?(?:tool ?(?:set|kit)|set of tools)", re.IGNORECASE)
_PLATE = re.compile(r"(?:full )?(?:(?:set|suit) of )?(?:full )?plate armou?r", re.IGNORECASE)
_CARRIES = re.compile(r"(?:Carries|Carrying) ", re.IGNORECASE)
_ALSO_OWNS = re.compile(r"[^.]{1,40} also owns ([^.,(]{1,60}?)(?= \(| that| which|[.,]|$)", re.IGNORECASE)


def read_equipment(block: Block, sheet: Adventurer, name: str) -> None:
    """After skills and weapons."""
    text = block.values.get("Equipment", "")
    end = _story_start(text, name)
    for entry in entries(text[:end]):
        if entry.casefold() not in NOTHING:
            _carry(block, sheet, entry)
    block.leave(story := text[end:].lstrip(". "))
    if (owned := _ALSO_OWNS.match(story)) and (item := _ware(block, sheet, without_article(owned[1]))):
        sheet.kit.append(item.model_copy(update={"carried": False}))  # it is with the baggage
    _read_unlabelled(block, sheet)


def _story_start(text: str, name: str) -> int:
    """The list ends at a full stop, or where a sentence opens with the character's name."""
    stop = re.search(r"\.(?: |$)", text)
    if not stop:
        return len(text)
    names = "|".join(word for word in re.findall(r"[^\W\d]{3,}", name) if word.casefold() not in ("and", "the"))
    opening = re.search(rf"\b(?:{names or 'he|she'})\b(?: [^ ,]+){{3}}", text[: stop.start()], re.IGNORECASE)
    return (opening or stop).start()


def _read_unlabelled(block: Block, sheet: Adventurer) -> None:
    """An NPC has no list. Only what opens a passage counts: a Stone in the midst of a story may be anyone's."""
    passages, block.unread = block.unread, []
    for passage in passages:
        carries = _CARRIES.match(passage)
        opening = passage[carries.end() if carries else 0 :]
        first = next(iter(entries(opening[: 2 * _LONGEST].partition(". ")[0])), "").rstrip(".")
        if (carries or _STONES.search(first)) and _carry_known(block, sheet, first):
            block.leave(opening[len(first) :].lstrip(",. "))
        else:
            block.unread.append(passage)
    pistols = [item for item in sheet.kit if item.weapon and "pistol" in item.weapon.traits]
    braced = any(re.search(r"(?i)\b(?:has|carries|keeps) a brace of pistols", text) for text in block.unread)
    if braced and [item.count for item in pistols] == [1]:
        pistols[0].count = 2
        block.remarks.append(f"The story gives a brace of pistols: 2 of {pistols[0].name}")


def _counted(entry: str) -> tuple[int, str]:
    entry = re.sub(r"(?i)^and ", "", entry)
    count, what = take_count(entry)
    if count and _MEASURE.match(what) and not _STONES.fullmatch(what):
        return 1, entry  # a 200 shilling ring is one ring
    what, braces = re.subn(f"(?i)^{_BRACE}", "", what if count else without_article(what))
    return (count or 1) * (2 if braces else 1), what


def _carry(block: Block, sheet: Adventurer, entry: str) -> None:
    if _carry_known(block, sheet, entry):
        return
    if len(entry) > _LONGEST:
        block.leave(entry)
        return
    if _STONES.search(entry) or _STORED.fullmatch(entry):
        block.remarks.append(f"{quoted(entry)} is only a name in the kit: its magick was not understood")
    count, what = _counted(entry)
    head, link, tail = (*re.split(r"( of | \()", what, maxsplit=1), "", "")[:3]
    if (count == 1 and not re.match(r"(?i)(?:1|one) ", entry)) or (count > 1 and singular(head) == head):
        sheet.kit.append(_plain(entry))
        return
    what = singular(head) + link + tail if count > 1 else what
    # 3 hats (2 plain, 1 fine)
    name, _, inside = what.partition(" (")
    sorts = [take_count(sort) for sort in entries(inside.removesuffix(")"))]
    if all(number for number, _ in sorts) and sum(number or 0 for number, _ in sorts) == count:
        sheet.kit += [_plain(f"{name} ({sort})", number or 1) for number, sort in sorts]
    else:
        sheet.kit.append(_plain(what, count))


def _plain(name: str, count: int = 1) -> Gear:
    return gear_named(name[0].upper() + name[1:]).model_copy(update={"count": count})


def _carry_known(block: Block, sheet: Adventurer, entry: str) -> bool:
    """False for what no rule knows."""
    if len(entry) > 2 * _LONGEST:
        return False
    count, what = _counted(entry)
    days, rest = take_measure(entry, _DAYS)
    if days and days >= 1 and _RATIONS.fullmatch(rest):
        count, what = int(days), "Travel Rations"
    if stones := _STONES.fullmatch(what) or _STONES.fullmatch(entry):
        return _add_stones(block, sheet, stones, count if stones.string == what else 1)
    if _SUBSTRATE.fullmatch(what):
        sheet.stores.substrate += count
    elif item := _ware(block, sheet, what):
        item.count = count
        _add(sheet, item)
    else:
        stored = _STORED.fullmatch(what)
        return bool(stored and _add_stored(sheet, stored, count))
    return True


def _ware(block: Block, sheet: Adventurer, what: str) -> Gear | None:
    if _TOOLS.fullmatch(what) or _PLATE.fullmatch(what):
        tools = MECHANICS_KIT if sheet.knows("Craft (Clockwork)") else "Craft Tools"
        name = tools if _TOOLS.fullmatch(what) else "Very Heavy Armour"
        block.remarks.append(f"{quoted(what)} was taken for {name}")
        return wares()[name].gear()
    head, link, tail = what.partition(" of ")
    for spelling in (*singulars(what), *(one + link + tail for one in singulars(head)), what.replace("ives", "ife")):
        if found := ware_named(spelling):
            return found[1].gear().model_copy(update={"name": found[0]})
    return None


def _add(sheet: Adventurer, item: Gear) -> None:
    """A weapon may be listed twice: with its numbers, and among the equipment."""
    armed = [one for one in sheet.kit if one.weapon and item.weapon]
    same = [one for one in armed if one.name == item.name] or [one for one in armed if item.name in one.name]
    if same and (same[0].name == item.name or item.count > 1):
        same[0].count = max(same[0].count, item.count)
    else:
        sheet.kit.append(item)


def _add_stones(block: Block, sheet: Adventurer, stones: re.Match[str], count: int) -> bool:
    if not (points := average(stones["before"] or stones["after"] or "0")):
        return False
    for _ in range(average(stones["count"]) if stones["count"] else count):
        add_stone(sheet, points)
    if re.search(r"(?i)\dd\d", stones[0]):
        block.remarks.append(
            f"The Stones have only dice, so by their average: {len(sheet.stones)}, of {points} points each"
        )
    return True


def _spell(magick: Magick, typed: str) -> Spell | None:
    try:
        return spells(magick).get(match(typed, spells(magick)) or "")
    except Refusal:  # it could be several
        return None


def _add_stored(sheet: Adventurer, stored: re.Match[str], count: int) -> bool:
    potion = (stored["kind"] or stored["last"]).casefold() == "potion"
    if not (spell := _spell("alchemy" if potion else "witchcraft", stored["spell"] or stored["first"])):
        return False
    magnitude = int(stored["magnitude"] or spell.magnitude)
    if not spell.allows(magnitude):
        return False
    if potion:
        sheet.stores.potions += [Potion(name=spell.name, magnitude=magnitude) for _ in range(count)]
    elif "Charm" in spell.traits and sheet.knows("Witchcraft"):  # it is rolled at its maker's skill
        skill, mag = sheet.rating("Witchcraft"), sheet.magick or 0
        charm = Charm(name=spell.name, magick="witchcraft", magnitude=magnitude, mag=mag, skill=skill)
        sheet.stores.charms += [charm.model_copy() for _ in range(count)]
    else:
        return False
    return True
