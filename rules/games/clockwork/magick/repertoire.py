"""Which spells someone can cast, and which of them was meant."""

from collections.abc import Iterable
from functools import cache, lru_cache

from rules.core.refusal import Refusal
from rules.core.text import code, listed, quoted
from rules.games.clockwork.character.derived import derived
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter
from rules.games.clockwork.character.stores import Invention
from rules.games.clockwork.lists.creatures import kinds
from rules.games.clockwork.lists.spells import Magick, Spell, find_spell, open_families, spell_called, spells
from rules.words.names import Ambiguous, guesses, match, readings

WITCHCRAFT, WITHERING_LOOK = "Witchcraft", "For to Give a Withering Look"
INVENTED = "It does what its inventor agreed with the GM."
MAGICKS: tuple[Magick, ...] = ("alchemy", "witchcraft")
_LONGEST_NAME = 12  # words
_LONGEST_MEMBER = 30  # letters
_NO_LAST_WORD = ("on", "at", "upon", "against", "with", "without", "no", "for", "in", "a", "an", "the")


class WhichSpell(Ambiguous):
    def __init__(self, typed: str, names: list[str], rest: str) -> None:
        super().__init__(typed, names)
        self.rest = rest


@derived
def mag_of(sheet: Adventurer) -> int:
    """With what running spells lend."""
    return max(0, (sheet.base_magick if sheet.magick is None else sheet.magick) + sheet.boost("MAG"))


def learnt(sheet: Adventurer, magick: Magick = "witchcraft") -> list[str]:
    return [known.name for known in sheet.spells if known.magick == magick]


def halves(name: str) -> list[str]:
    """A witch's spell, with its dual if it has one."""
    spell = spells("witchcraft").get(name)
    return [name, spell.pair] if spell and spell.pair else [name]


def remembered(names: Iterable[str]) -> int:
    """Against a witch's INT, a dual spell counts as one."""
    return len({min(halves(name)) for name in names})


def elemental_casting(element: str) -> str:
    return f"Elemental Casting ({element})"


_CASTING_SKILLS = frozenset([WITCHCRAFT, *map(elemental_casting, ("Earth", "Air", "Fire", "Water"))])


def casting_skills(spell: Spell) -> list[str]:
    return list(map(elemental_casting, spell.elements)) or [WITCHCRAFT]


@lru_cache(maxsize=1024)
def _with_dual(magick: Magick, name: str) -> list[Spell]:
    try:
        spell = find_spell(magick, name)
    except Refusal:  # a sheet from a file can name anything
        return []
    return [spell, find_spell(magick, spell.pair)] if spell.pair else [spell]


@derived
def known_spells(sheet: Adventurer, magick: Magick) -> list[Spell]:
    """Both of a dual spell, and for every witch the Withering Look."""
    names = learnt(sheet, magick) + ([WITHERING_LOOK] if magick == "witchcraft" and sheet.knows(WITCHCRAFT) else [])
    found = {spell.name: spell for name in names for spell in _with_dual(magick, name)}
    invented = [_invented(one) for one in sheet.stores.inventions if one.finished and magick == "alchemy"]
    return [*found.values(), *invented]


def _invented(invention: Invention) -> Spell:
    facts = invention.model_dump(include={"name", "magnitude", "progressive", "flawed"})
    return Spell(magick="alchemy", elements=(invention.element,), effect=INVENTED, **facts)


def _by_name(found: list[Spell]) -> dict[str, Spell]:
    """Three names are in both magicks, and the second then says which it is."""
    named: dict[str, Spell] = {}
    for spell in found:
        taken = named.setdefault(spell.name, spell)
        if taken.magick != spell.magick:
            named[f"{spell.name} ({spell.magick.title()})"] = spell
    return named


@cache
def _cast_by(skills: frozenset[str]) -> list[Spell]:
    every = (spell for magick in MAGICKS for spell in spells(magick).values())
    return [spell for spell in every if skills.intersection(casting_skills(spell))]


def repertoire(person: ClockworkCharacter) -> dict[str, Spell]:
    """An NPC has every spell that its skills allow."""
    return _spells_of(person.sheet, person.npc)


@derived
def _spells_of(sheet: Adventurer, by_skill: bool) -> dict[str, Spell]:
    known = [spell for magick in MAGICKS for spell in known_spells(sheet, magick)]
    return _by_name(known + (_cast_by(_CASTING_SKILLS.intersection(sheet.skills)) if by_skill else []))


def _allowed(person: ClockworkCharacter, spell: Spell) -> bool:
    return person.npc and any(skill in person.sheet.skills for skill in casting_skills(spell))


def castable(person: ClockworkCharacter, name: str) -> Spell | None:
    """Beyond its repertoire, an NPC has any member of a family: any beast's form, and any substance to seek."""
    if own := repertoire(person).get(name):
        return own
    found = (spell_called(magick, name) for magick in MAGICKS)
    return next((spell for spell in found if spell and _allowed(person, spell)), None)


def _member(person: ClockworkCharacter, words: list[str]) -> Spell | None:
    """From the end of a family's name, and then one word or a beast of the bestiary: `form of a brown bear`."""
    families = {one.stem: one for magick in MAGICKS for one in open_families(magick) if _allowed(person, one)}
    for size in (2, 1):
        start, member = " ".join(words[:-size]), " ".join(words[-size:]).strip("()").title()
        if start and (member in kinds() or (member.isalpha() and len(member) <= _LONGEST_MEMBER)):
            stems = [stem for stem in families if stem.casefold().endswith(f" {words[-size - 1].casefold()}")]
            if len(meant := readings(start, stems)) == 1:
                return families[meant[0]].variant(member)
    return None


def studied(sheet: Adventurer, *, npc: bool) -> dict[str, Spell]:
    """For menus and tactics: an NPC whose sheet lists spells keeps to those."""
    return _spells_of(sheet, npc and not sheet.spells)


def name_in_repertoire(person: ClockworkCharacter, spell: Spell) -> str:
    return next((name for name, own in repertoire(person).items() if own == spell), spell.name)


def aliases_of(named: dict[str, Spell]) -> dict[str, str]:
    return {alias: name for name, spell in reversed(named.items()) for alias in spell.aliases}


def spell_named(magick: Magick, typed: str) -> Spell:
    """Any in the book, by an alias too."""
    return find_spell(magick, match(typed, spells(magick), aliases_of(spells(magick))) or typed)


def leading_spell(person: ClockworkCharacter, typed: str) -> tuple[Spell, str]:
    """The spell that a text begins with, and the rest. The longest reading wins, even if it is a spell not known."""
    own, book = repertoire(person), _by_name(_cast_by(_CASTING_SKILLS))
    own_aliases, book_aliases, words = aliases_of(own), aliases_of(book), typed.replace(",", " , ").split()
    words = words[1:] if words[1:] and words[0].casefold() in ("a", "an", "the") else words
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        start = " ".join(words[:length])
        if (last := words[length - 1].casefold()) in _NO_LAST_WORD or not any(map(str.isalpha, last)):
            continue
        meant, rest = readings(start, own, own_aliases), " ".join(words[length:])
        if len(meant) > 1:
            raise WhichSpell(start, meant, rest)
        if meant:
            return own[meant[0]], rest
        if member := _member(person, words[:length]):
            return member, rest
        if names := readings(start, book, book_aliases):
            raise _lacking(person, names[0] if len(names) == 1 else quoted(start), own)
    near = guesses(typed, own, 3) or list(own)[:3]
    raise Refusal(f"I know no spell called {quoted(typed)}." + (f" Try {listed(near)}." if near else ""))


def _lacking(person: ClockworkCharacter, name: str, own: dict[str, Spell]) -> Refusal:
    if person.npc:
        how = code(f"/character set Elemental Casting (Fire) 50 character:{person.name}")
        return Refusal(f"{person.name} has no skill that casts {name}. Give Witchcraft, or an element: {how}.")
    others = f"They know {listed(list(own)[:4], 'and')}{', and more' if len(own) > 4 else ''}. " if own else ""
    return Refusal(f"{person.name} does not know {name}. {others}Spells are learnt with {code('/improve')}.")
