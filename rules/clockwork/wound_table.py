"""Chapter 5: the Major Wounds table."""

from enum import StrEnum

from rules.clockwork.skills import Characteristic
from rules.data import Entry, load
from rules.sheet import Stored


class Severity(StrEnum):
    SERIOUS = "Serious"
    GRAVE = "Grave"


class Location(StrEnum):
    FACE = "Face"
    HEAD = "Head"
    LEFT_LEG = "Left Leg"
    RIGHT_LEG = "Right Leg"
    RIBS = "Ribs"
    STOMACH = "Stomach"
    HEART = "Heart"
    BACK = "Back"
    LEFT_ARM = "Left Arm"
    RIGHT_ARM = "Right Arm"

    @classmethod
    def of_roll(cls, roll: int) -> "Location":
        """By the units die of a d100, or a d10."""
        return list(cls)[(roll - 1) % 10]


class WoundRow(Entry):
    effect: str
    penalty: int = 0
    skills: tuple[str, ...] = ()
    lose: dict[Characteristic, int] = {}
    move: int | None = None
    fatigue: int = 0
    scar: bool = False
    bleeds: bool = False
    shock: bool = False
    fatal: bool = False


WOUNDS = load(__package__, "wounds", dict[Location, dict[Severity, WoundRow]])


class Wound(Stored):
    severity: Severity
    location: Location
    tended: bool = False

    @property
    def row(self) -> WoundRow:
        return WOUNDS[self.location][self.severity]

    @property
    def name(self) -> str:
        return f"{self.severity} Wound ({self.location})"
