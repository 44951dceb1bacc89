"""A character's sheet, and who is still fit to act."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from rules.kriegsmesser.equipment import MOST_ARMOUR, Gear
from rules.kriegsmesser.injury_table import Injury
from rules.kriegsmesser.skills import HIGHEST_RANK, proper_name
from rules.names import squashed
from rules.refusal import Refusal
from rules.scene import Character
from rules.sheet import MOST_SKILLS, Label, Sheet
from rules.text import code
from rules.zine.backgrounds import Background, backgrounds

TOUGHNESS = 10
LUCK = 6
UNTAINTED, MUTATING, LOST = 1, 5, 6  # Corruption scores
MOST_INJURIES = 100
_STATED = {"Toughness": range(1, 1000), "Armour": range(MOST_ARMOUR + 1)}


class Rogue(Sheet[Gear]):
    background: Label = ""
    feature: Label = ""
    pronouns: Label = ""
    skills: dict[Label, Annotated[int, Field(ge=0, le=HIGHEST_RANK)]] = Field(
        default_factory=dict, max_length=MOST_SKILLS
    )
    marks: list[Label] = Field(default_factory=list, max_length=MOST_SKILLS)  # skills used, for advancement

    damage: int = Field(default=0, ge=0, le=999)
    injuries: list[Injury] = Field(default_factory=list, max_length=MOST_INJURIES)
    dead: bool = False
    taint: int | None = Field(default=None, ge=UNTAINTED, le=LOST)  # Corruption, once it has come into their story

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        skills = {proper_name(name): rank for name, rank in self.skills.items()}
        if "" in skills or len({squashed(name) for name in skills}) < len(self.skills):
            raise ValueError("each skill needs a name of its own")
        self.skills, self.marks = skills, list(dict.fromkeys(map(proper_name, self.marks)))
        if not skills.keys() >= set(self.marks):
            raise ValueError("only a skill on the sheet can be marked")
        if any(value not in _STATED.get(label, ()) for label, value in self.stated.items()):
            raise ValueError(f"only Toughness (1 to 999) and Armour (0 to {MOST_ARMOUR}) can be stated")
        return self

    @property
    def origin(self) -> Background | None:
        """The book's background of that name; a table may invent others."""
        name = squashed(self.background).removeprefix("the")
        return next((entry for entry in backgrounds().values() if squashed(entry.name) == name), None)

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


def require_alive(character: Character[Rogue]) -> None:
    if character.sheet.dead:
        raise Refusal(f"{character.name} is dead. To overrule that: {code('/character set Status alive')}.")


def require_in_play(character: Character[Rogue]) -> None:
    require_alive(character)
    if character.sheet.corruption == LOST:
        overrule = code(f"/character set Corruption {MUTATING}")
        raise Refusal(f"{character.name} is lost to Chaos. To overrule that: {overrule}.")
