"""Names as people type them: in any case, abbreviated or slightly misspelt. Every typed word must count."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from rules.core.refusal import Refusal
from rules.core.report import Offer
from rules.core.request import Request
from rules.core.text import listed, one_line, quoted

Words = tuple[str, ...]
EVERYONE = ("all", "everyone", "party")
LONGEST_NAME = 60
_SMALL_WORDS = ("the", "and", "for", "with")
_LONGEST = 16  # words; more than any name has


class Ambiguous(Refusal):
    def __init__(self, typed: str, names: list[str]) -> None:
        super().__init__(f"{quoted(typed)} could be {listed(names[:8])}. Which one?")
        self.names = names[:8]

    def offer_each(self, request: Callable[[str], Request], group: str = "") -> None:
        """A button for each name, with the request that is made of it."""
        self.offers = [Offer(name, request(name), group=group) for name in self.names]


@lru_cache(maxsize=4096)
def words(text: str) -> Words:
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c) and c not in "'’")
    # A name of nothing but signs is still a name.
    return tuple(re.findall(r"[^\W_]+", bare.casefold().replace("&", " and ")) or text.split())


@lru_cache(maxsize=4096)
def squashed(text: str) -> str:
    """Two spellings are the same name when this is equal."""
    return "".join(words(text))


def singulars(typed: str) -> list[str]:
    """The text, and what it may be the plural of."""
    endings = (("ves$", "f"), ("(?<=i)ves$", "fe"), ("men$", "man"), ("ies$", "y"), ("es$", ""), ("s$", ""))
    return list(dict.fromkeys([typed, *(re.sub(plural, one, typed, flags=re.IGNORECASE) for plural, one in endings)]))


def singular(name: str) -> str:
    """One of a band that is named in the plural. `singulars` of the plural always finds it again."""
    endings = (("(?<=l)ves|(?<=ie)ves", "f"), ("men", "man"), ("(?<!zomb)ies", "y"), ("(?<=ch|sh|ss)es|(?<=x)es", ""))
    for plural, one in (*endings, ("(?<![su'’])s", "")):
        if (found := re.sub(f"(?:{plural})$", one, name, flags=re.IGNORECASE)) != name:
            return found.upper() if name.isupper() else found
    return name


def misspells(typed: str, word: str) -> bool:
    if any(c.isdigit() for c in typed) or len(word) < 4:
        return False  # Ruffian 2 is no slip for Ruffian 3
    if len(word) == 4:  # too many short words are one letter apart: only swapped or doubled letters count
        return set(typed) == set(word) and OSA.distance(typed, word) == 1
    return OSA.distance(typed, word) <= (1 if min(len(typed), len(word)) < 8 else 2)


def _begins(typed: str, word: str) -> bool:
    return typed == word if typed.isdigit() else word.startswith(typed)


def _resembles(typed: str, word: str) -> bool:
    return _begins(typed, word) or misspells(typed, word)


def _covers(typed: Words, name: Words, fits: Callable[[str, str], bool]) -> bool:
    """Each typed word fits a word of its own, in any order."""
    free = list(name)
    for word in sorted(typed, key=len, reverse=True):
        found = word if word in free else next((other for other in free if fits(word, other)), None)
        if found is None:
            return False
        free.remove(found)
    return True


def readings(typed: str, names: Iterable[str], aliases: Mapping[str, str] | None = None) -> list[str]:
    """The names that fit best. An alias counts where its name is among `names`, and no name fits as well."""
    spellings = {name: name for name in names}
    if typed in spellings:
        return [typed]
    spellings = {alias: name for alias, name in (aliases or {}).items() if name in spellings} | spellings
    if not 0 < len(words(typed)) <= _LONGEST:
        return []
    fits = {name: fit for name in spellings if (fit := _fit(typed, name))}
    best = max(fits.values(), default=0)
    found = [name for name, fit in fits.items() if fit == best]
    proper = [name for name in found if spellings[name] == name]
    return list(dict.fromkeys(spellings[name] for name in _plainest(proper or found))) if found else []


@lru_cache(maxsize=8192)
def _fit(typed: str, name: str) -> int:
    """From 4, the same name, through whole words, beginnings and slips, to 0."""
    given, parts, whole = words(typed), words(name), squashed(typed)
    if whole == squashed(name):
        return 4
    resembles = _covers(given, parts, _resembles)
    if resembles and _covers(given, parts, str.__eq__):
        return 3
    if (resembles and _covers(given, parts, _begins)) or (len(whole) > 3 and squashed(name).startswith(whole)):
        return 2
    return int(resembles or (len(given) < 3 and _slip(whole, squashed(name))))


def _slip(typed: str, name: str) -> bool:
    return misspells(typed, name) and OSA.distance(typed, name) == 1


def spells_out(typed: str, name: str) -> bool:
    """Whether whole words of the name were typed, and not just beginnings."""
    return _covers(words(typed), words(name), misspells)


def _plainest(found: list[str]) -> list[str]:
    """Close Combat, rather than Close Combat (Polearms), when both fit."""
    shortest = min(found, key=len)
    return [shortest] if all(name == shortest or name.startswith(f"{shortest} (") for name in found) else found


def match(typed: str, names: Iterable[str], aliases: Mapping[str, str] | None = None) -> str | None:
    """The one name meant, or None. Asks when two readings are close."""
    found = readings(typed, names, aliases)
    if len(found) > 1:
        raise Ambiguous(typed, found)
    return found[0] if found else None


def require(typed: str, names: Iterable[str], what: str, aliases: Mapping[str, str] | None = None) -> str:
    """As `match`, but a name that fits nothing is refused with the nearest ones."""
    known = list(names)
    if found := match(typed, known, aliases):
        return found
    raise unknown(typed, known, what)


def unknown(typed: str, known: Sequence[str], what: str) -> Refusal:
    ways = known if len(known) <= 8 else guesses(typed, known, 3)
    advice = f" Try {listed(ways)}." if ways else f" There are {len(known)}, such as {listed(known[:3], 'and')}."
    return Refusal(f"I know no {what} called {quoted(typed)}." + (advice if known else ""))


def _akin(typed: str, word: str) -> bool:
    return len(typed) > 2 and (
        word.startswith(typed[:4]) or fuzz.ratio(typed, word) >= (70 if typed[0] == word[:1] else 80)
    )


def guesses(typed: str, names: Iterable[str], most: int) -> list[str]:
    """For a refusal, where a wild guess is worse than none."""
    given = [word for word in (*words(typed)[:_LONGEST], squashed(typed)) if word not in _SMALL_WORDS]
    near = nearest(typed, names)
    return [name for name in near if any(_akin(a, b) for a in given for b in (*words(name), squashed(name)))][:most]


def nearest(typed: str, names: Iterable[str], most: int = 25, aliases: Mapping[str, str] | None = None) -> list[str]:
    """Suggestions, best first. The first is what `match` would take, since Enter takes it."""
    known = list(names)
    if not typed.strip():
        return known[:most]
    alike = process.extract(typed[:100], known, scorer=fuzz.WRatio, processor=str.casefold, limit=most, score_cutoff=60)
    return list(dict.fromkeys(readings(typed, known, aliases) + [name for name, _, _ in alike]))[:most]


def leading(typed: str, names: Iterable[str], aliases: Mapping[str, str] | None = None) -> tuple[str | None, str]:
    """The name that a text begins with, and the rest of the text. An alias counts only when typed in full."""
    known, parts = list(names), typed.split()
    exact = {squashed(alias): name for alias, name in (aliases or {}).items() if name in known}
    exact |= {squashed(name): name for name in known if squashed(name) in exact}
    for length in range(min(len(parts), 5), 0, -1):
        if found := exact.get(squashed(head := " ".join(parts[:length]))) or match(head, known):
            return found, " ".join(parts[length:])
    return None, typed


def phrases_in(typed: str, names: Iterable[str], what: str) -> list[str]:
    """Several names, with or without commas between. Anything else is refused."""
    known, found = list(names), []
    for part in typed.split(","):
        rest = part.strip()
        while rest:
            name, after = leading(rest, known)
            if name is None:
                raise unknown(rest, known, what)
            found.append(name)
            rest = after
    return list(dict.fromkeys(found))


def proper_name(typed: str) -> str:
    """A character's."""
    name = one_line(typed)
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(f"A name takes 1 to {LONGEST_NAME} characters.")
    if squashed(name) in EVERYONE:
        raise Refusal(f"“{name}” means the whole party, so nobody can be called that. Choose another name.")
    return name


def numbered(name: str, number: int) -> str:
    """A long name makes room for it."""
    return f"{name[: LONGEST_NAME - 4].rstrip()} {number}"


def unnumbered(name: str) -> str:
    """What a band is called."""
    stem, _, number = name.rpartition(" ")
    return stem if stem and number.isdecimal() else name
