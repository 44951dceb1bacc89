"""Chapters 12 and 13: creatures and stock NPCs."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rules.bestiary import Bestiary
from rules.clockwork.equipment import Gear, Weapon, wares
from rules.clockwork.sheet import Adventurer
from rules.clockwork.skills import CHARACTERISTICS
from rules.dice import Dice


class ClockworkBestiary(Bestiary[Adventurer]):
    example: ClassVar[str] = "Thug 45"

    def kinds(self) -> Mapping[str, str]:
        return {"Ruffian": "HP 12, Cudgel 45%", "Wolf": "HP 12, Armour 3/1, Bite 60%"}

    def make(self, kind: str, dice: Dice | None) -> Adventurer:
        if kind == "Ruffian":
            sheet = Adventurer(characteristics=dict(zip(CHARACTERISTICS, (12, 11, 12, 9, 9, 10, 10), strict=True)))
            sheet.kit, skills = [wares()["Cudgel"].gear()], {"Close Combat": 45, "Dodge": 40, "Resilience": 50}
        else:
            sheet = Adventurer(characteristics=dict(zip(CHARACTERISTICS, (10, 13, 10, 5, 10, 13, 5), strict=True)))
            sheet.kit = [Gear(name="Bite", weapon=Weapon(skill="Bite", damage="1d8", size="M", traits=["natural"]))]
            sheet.creature, sheet.natural_armour, skills = True, 3, {"Bite": 60, "Dodge": 30, "Resilience": 45}
        for skill, rating in skills.items():
            sheet.set_rating(skill, rating)
        return sheet

    def quick(self, ratings: Sequence[int]) -> Adventurer:
        sheet = Adventurer(characteristics=dict.fromkeys(CHARACTERISTICS, 11), kit=[wares()["Side-Sword"].gear()])
        for skill in ("Close Combat", "Gun Combat", "Ranged Combat", "Unarmed Combat", "Dodge"):
            sheet.set_rating(skill, ratings[0])
        if len(ratings) > 1:
            sheet.stated["Hit Points"] = max(1, ratings[1])
        return sheet
