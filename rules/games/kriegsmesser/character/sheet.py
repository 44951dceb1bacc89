"""A character's sheet, and who is still fit to act."""

from typing import Self

from pydantic import Field, model_validator

from rules.core.character import Character
from rules.core.conditions import has
from rules.core.refusal import Refusal
from rules.core.sheet import Label
from rules.core.text import code
from rules.games.kriegsmesser.character.equipment import Gear
from rules.games.kriegsmesser.injuries.table import Injury
from rules.games.zine.sheet import MOST_ARMOUR, UNCONSCIOUS, ZineSheet, helpless_bar
from rules.games.zine.skills import Spelling

SPELLING = Spelling()
HIGHEST_RANK = 6
TOUGHNESS = 10
LUCK = 6
UNTAINTED, MUTATING, LOST = 1, 5, 6  # Corruption scores
MOST_INJURIES = 100
FIGHT = "Fight"  # an NPC's one skill: the dice with which they oppose the players
_STATED = {"Toughness": range(1, 1000), "Armour": range(MOST_ARMOUR + 1)}


class Rogue(ZineSheet[Gear]):
    spelling = SPELLING
    highest_rank = HIGHEST_RANK

    feature: Label = ""
    monster: bool = False
    injuries: list[Injury] = Field(default_factory=list, max_length=MOST_INJURIES)
    taint: int | None = Field(default=None, ge=UNTAINTED, le=LOST)  # Corruption, once it has come into their story

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if any(value not in _STATED.get(label, ()) for label, value in self.stated.items()):
            raise ValueError(f"only Toughness (1 to 999) and Armour (0 to {MOST_ARMOUR}) can be stated")
        return self

    @property
    def most_toughness(self) -> int:
        return self.stated.get("Toughness", TOUGHNESS)

    @property
    def toughness(self) -> int:
        return max(0, self.most_toughness - self.damage)

    @property
    def corruption(self) -> int:
        return self.taint or UNTAINTED

    @property
    def in_play(self) -> bool:
        return not self.dead and self.corruption < LOST

    @property
    def helpless(self) -> bool:
        return self.dead or self.taint == LOST or has(self, UNCONSCIOUS)

    @property
    def pace(self) -> int:
        return super().pace // (2 if self.injuries and any(injury.row.slows for injury in self.injuries) else 1)

    @property
    def strain(self) -> str:
        for injury in self.injuries:
            if injury.row.strains and not injury.treated:
                return injury.name
        return ""

    @property
    def one_armed(self) -> bool:
        return bool(self.injuries) and any(injury.row.disables for injury in self.injuries)

    def why_helpless(self, name: str) -> str:
        if self.dead or self.in_play:
            return super().why_helpless(name)
        return f"{name} is lost to Chaos. To overrule that: {code(f'/character set Corruption {MUTATING}')}."


def out_of_play_bar(character: Character[Rogue]) -> Refusal | None:
    return None if character.sheet.in_play else helpless_bar(character)
