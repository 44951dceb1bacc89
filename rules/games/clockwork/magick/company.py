"""The characters that are named in a spell, a piece of work or an order to a device."""

import re

from rules.contract.game import UserScene
from rules.core.refusal import Refusal
from rules.core.report import Menu, Option
from rules.engine.fights.naming import find_foe
from rules.engine.fights.turns import fight_here, in_order
from rules.games.clockwork.character.sheet import Adventurer, ClockworkCharacter
from rules.words.amounts import without_article
from rules.words.lists import split_list
from rules.words.names import EVERYONE, singulars, spells_out, squashed, words

MOST_NAMED, MOST_LISTED = 12, 25
_SELF = ("me", "myself", "self")


def split_names(scene: UserScene[Adventurer], typed: str) -> list[str]:
    if len(names := split_list(typed, (one.name for one in scene.cast))) > MOST_NAMED:
        raise Refusal(f"Name at most {MOST_NAMED} characters.")
    return names


def find_person(scene: UserScene[Adventurer], speaker: ClockworkCharacter, name: str) -> ClockworkCharacter | None:
    if name.casefold() in _SELF:
        return speaker
    return find_foe(scene, fight_here(scene), name if scene.is_a_name(name) else without_article(name))


def find_group(scene: UserScene[Adventurer], speaker: ClockworkCharacter, name: str) -> list[ClockworkCharacter]:
    """One character, `all`, or for the GM a band. A band is named in the plural: `ruffian` asks which."""
    bare = without_article(name)
    if squashed(bare) in EVERYONE or (scene.gm and singulars(bare)[1:] and scene.band(bare)):
        return scene.group(bare)
    return [one] if (one := find_person(scene, speaker, name)) else []


def named_last(
    scene: UserScene[Adventurer], speaker: ClockworkCharacter, text: str, *links: str
) -> tuple[str, list[ClockworkCharacter]]:
    """Those whom a text ends with, as in `at Dick` or `with Agnes and Bob`, and the words before them."""
    for link in reversed(list(re.finditer(rf"(?i)(?:^|[\s,]+)(?:{'|'.join(links)})\s+", text))):
        groups = [find_group(scene, speaker, name) for name in split_names(scene, text[link.end() :])]
        if groups and all(groups):
            return text[: link.start()], list(dict.fromkeys(one for group in groups for one in group))
    return text, []


def known_people(scene: UserScene[Adventurer], typed: str = "") -> list[ClockworkCharacter]:
    """Whoever is fighting, then the party. A player knows of another NPC only by a whole word of its name."""
    fight = fight_here(scene)
    npcs = (npc for npc in scene.npcs if scene.gm or any(spells_out(word, npc.name) for word in words(typed)))
    return list(dict.fromkeys([*(in_order(scene, fight) if fight else ()), *scene.party, *npcs]))


def target_menu(scene: UserScene[Adventurer], *first: Option, most: int = 1) -> Menu:
    living = (Option(one.name, value=one.id) for one in known_people(scene) if not one.sheet.dead)
    options = [*first, *living][:MOST_LISTED]
    return Menu(options, most=min(most, MOST_NAMED, len(options)))
