"""Running GM Characters: so many dice in a fight, a weapon, and perhaps some protection."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import ClassVar

from rules.contract.bestiary import Bestiary
from rules.core.data import Entry, load
from rules.core.refusal import Refusal
from rules.core.text import code, counted
from rules.dice import Dice
from rules.games.kriegsmesser.character.equipment import Gear, arms, gear
from rules.games.kriegsmesser.character.sheet import FIGHT, HIGHEST_RANK, TOUGHNESS, Rogue
from rules.games.zine.backgrounds import Possession


class Foe(Entry):
    dice: int
    toughness: int = TOUGHNESS
    weapons: tuple[str, ...] = ("knife",)
    armour: str = ""
    hide: int = 0
    shield: str = ""
    monster: bool = False

    def __str__(self) -> str:
        armour = self.hide or arms().armour.get(self.armour, 0)
        return f"{counted(self.dice, 'die', 'dice')}, Toughness {self.toughness}, Armour {armour}, {self.weapons[0]}"

    def sheet(self, name: str = "") -> Rogue:
        kit = [gear(Possession(name=word.capitalize(), weapon=word)) for word in self.weapons]
        kit += [gear(Possession(name=self.armour.capitalize(), armour=self.armour))] if self.armour else []
        kit += [Gear(name=self.shield.capitalize(), shield=True)] if self.shield else []
        stated = {"Toughness": self.toughness} | ({"Armour": self.hide} if self.hide else {})
        return Rogue(background=name, skills={FIGHT: self.dice}, kit=kit, stated=stated, monster=self.monster)


@cache
def _kinds() -> dict[str, Foe]:
    return load("rules.games.kriegsmesser", "bestiary", dict[str, Foe])


def monstrous(sheet: Rogue) -> bool:
    """A GM makes anyone else a monster by their Background."""
    kind = _kinds().get(sheet.background)
    return sheet.monster or (kind.monster if kind else sheet.background.casefold() == "monster")


class KriegsmesserBestiary(Bestiary[Rogue]):
    example: ClassVar[str] = "Thug 2"

    def kinds(self) -> Mapping[str, str]:
        return {name: str(kind) for name, kind in _kinds().items()}

    def make(self, kind: str, dice: Dice | None) -> Rogue:
        return _kinds()[kind].sheet(kind)

    def quick(self, ratings: Sequence[int]) -> Rogue:
        dice, toughness = (*ratings, TOUGHNESS)[:2]
        if not (1 <= dice <= HIGHEST_RANK and toughness):
            raise Refusal(
                f"Give their dice in a fight (1 untried, 2 able, 3 a big deal, at most {HIGHEST_RANK}), "
                f"then any Toughness other than {TOUGHNESS}, from 1 up: {code('/npc add Thug 2 8')}."
            )
        return Foe(dice=dice, toughness=toughness).sheet()
