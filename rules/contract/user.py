"""A scene with someone typing: whom their words can name, and for whom they may act."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from rules.contract.scene import GameT, SceneOf
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.sheet import SheetT
from rules.core.text import GM, TYPED_MENTION, code, listed, quoted
from rules.words.lists import split_list
from rules.words.names import EVERYONE, match, singulars, spells_out, squashed, unnumbered, words

MOST_NAMED = 60


class NoCharacter(Refusal):
    def __init__(self, otherwise: str = "", *, for_gm: str = "") -> None:
        usual = f"You have no character here yet. Make one with {code('/newchar')}. {otherwise}"
        super().__init__(for_gm or usual.strip())


def gm_only(deed: str) -> Refusal:
    return Refusal(f"Only the {GM} can {deed}: anyone with Manage Server, or named with {code('/campaign gm')}.")


@dataclass(kw_only=True, slots=True)
class UserSceneOf(SceneOf[SheetT, GameT]):
    """For reading words and checking rights. Outside this folder, use `rules.contract.game.UserScene`."""

    user: int
    gm: bool
    at_table: bool = True  # not in a DM
    name_of: Callable[[int], str] = lambda player: ""  # on Discord
    made_by_hand: Callable[[Character], list[str]] = lambda character: []  # what was set where no GM saw it
    skills_used: Callable[[Character, int], set[str]] = lambda character, since: set()  # since a moment

    @property
    def mine(self) -> Character[SheetT] | None:
        """The user's own characters are always at hand."""
        return next((one for one in self.cast.at_hand if one.active and one.player == self.user), None)

    def named(self, typed: str) -> Character[SheetT] | None:
        """By name, by their player's name or mention, or by the id that a button holds."""
        if found := self.called(typed) or self._of_player(typed):
            return found
        # A player must not find the GM's NPCs by trying letters.
        known = (one for one in self.cast if not one.retired and (self.gm or self._is_open(one, typed)))
        by_name = {character.name: character for character in known}
        if not (name := match(typed, by_name)) and self.gm:  # only now, since it opens every sheet
            by_name = {npc.sheet.true_name: npc for npc in self.npcs if npc.sheet.true_name}
            name = match(typed, by_name)
        return by_name[name] if name else None

    def _is_open(self, character: Character[SheetT], typed: str) -> bool:
        return not character.npc or (spells_out(typed, character.name) and not character.hidden)

    def called(self, typed: str) -> Character[SheetT] | None:
        """By their id or their whole name."""
        found = self.cast.called(typed, str.casefold)
        return found if found and (self.gm or not found.hidden) else None

    def is_a_name(self, typed: str) -> bool:
        return bool(self.cast.called(typed, squashed))

    def _of_player(self, typed: str) -> Character[SheetT] | None:
        if mentioned := TYPED_MENTION.fullmatch(typed.strip()):
            return next((one for one in self.party if one.player == int(mentioned[2])), None)
        if not (name := squashed(typed)) or self.is_a_name(typed):
            return None
        found = [one for one in self.party if one.player and squashed(self.name_of(one.player)) == name]
        return found[0] if len(found) == 1 else None

    def find(self, typed: str) -> Character[SheetT]:
        if found := self.named(typed):
            return found
        if re.fullmatch("[0-9a-f]{24}", typed):  # an id
            return self.get(typed)
        here = f" At the table: {listed((c.name for c in self.party[:10]), 'and')}." if self.party else ""
        raise Refusal(f"No character in this campaign is called {quoted(typed)}.{here}")

    def parts_of(self, typed: str) -> list[str]:
        parts = split_list(typed, (one.name for one in self.cast))
        if not 0 < len(parts) <= MOST_NAMED:
            raise Refusal(f"Name a character, or up to {MOST_NAMED} with commas between.")
        return parts

    def band(self, typed: str) -> list[Character[SheetT]]:
        """`Ruffians` are all the numbered Ruffians, and `npcs` is every NPC."""
        names, stems = set(map(squashed, singulars(typed))), {unnumbered(npc.name) for npc in self.npcs}
        found = {stem for stem in stems if "npcs" in names or squashed(stem) in names}
        # In the plural, the end of a name will do: `Dandies` for the Royalist Dandies.
        ends = [words(one) for one in singulars(typed)[1:]] if self.gm and not found else []
        ending = {stem for stem in stems if any(words(stem)[-len(end) :] == end for end in ends if end)}
        return [npc for npc in self.npcs if unnumbered(npc.name) in (ending if len(ending) == 1 else found)]

    def group(self, typed: str) -> list[Character[SheetT]]:
        """What one part of a list names, if anyone: a character, `all`, or for the GM a band."""
        if squashed(typed) in EVERYONE:
            if not self.party:
                raise Refusal(f"Nobody has a character here yet. Players make one with {code('/newchar')}.")
            return self.party
        band = self.band(typed) if self.gm and not self.is_a_name(typed) else []
        return band or ([one] if (one := self.named(typed)) else [])

    def find_all(self, typed: str) -> list[Character[SheetT]]:
        return list(
            dict.fromkeys(one for part in self.parts_of(typed) for one in self.group(part) or [self.find(part)])
        )

    def commands(self, character: Character[SheetT]) -> bool:
        return self.gm or character.player == self.user

    def require_command(self, character: Character[SheetT]) -> Character[SheetT]:
        if not self.commands(character):
            keeper = f"the {GM}" if character.npc else f"their player or the {GM}"
            raise Refusal(f"{character.name} is not your character. Ask {keeper}.")
        return character

    def require_gm(self, deed: str) -> None:
        if not self.gm:
            raise gm_only(deed)

    def own(self, typed: str | None = None) -> Character[SheetT]:
        """The character that this user acts for: their own, or for the GM anyone named."""
        character = self.find(typed) if typed else self.mine
        if character is None:
            other = next((one for one in self.cast if self.gm and not (one.retired or one.hidden)), None)
            raise NoCharacter(for_gm=f"As the {GM}, say who: {code(f'character:{other.name}')}." if other else "")
        return self.require_command(character)

    def own_if_any(self, typed: str | None = None) -> Character[SheetT] | None:
        return self.own(typed) if typed else self.mine

    def own_all(self, typed: str | None) -> list[Character[SheetT]]:
        """As `own`, for a list."""
        if typed and squashed(typed) in EVERYONE:
            self.require_gm("name everyone at once")
        return list(map(self.require_command, self.find_all(typed))) if typed else [self.own()]
