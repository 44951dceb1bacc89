"""Chapter 1: an Adventurer, and all that follows from the seven characteristics."""

from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, field_validator

from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.sheet import MOST_CONDITIONS, MOST_SKILLS, Condition, Label, Prose, Sheet
from rules.games.clockwork.character.ailments import MOST_AILMENTS, Ailment, Care
from rules.games.clockwork.character.devices import MOST_DEVICES, Device
from rules.games.clockwork.character.enchantments import Enchantment
from rules.games.clockwork.character.stores import Stores
from rules.games.clockwork.lists.equipment import Gear, armour_of_pieces
from rules.games.clockwork.lists.skills import CHARACTERISTICS, COMMON, Characteristic, roots
from rules.games.clockwork.lists.spell_effects import Quantity
from rules.games.clockwork.lists.spells import KnownSpell
from rules.games.clockwork.lists.wound_table import Wound

MOST_IMPROVEMENT_POINTS = 999
MOST_HOURS = 9999
MOST_OWED = 30
MOST_DEVOTION = 7
OLDEST = 999
MOST_STONES = 30
MOST_MAGICK_POINTS = 999
DERIVES_NOTHING = ("damage", "clock", "coins")

Level = Literal["Novice", "Seasoned", "Veteran", "Master"]
Score = Annotated[int, Field(ge=0, le=999)]


class Adventurer(Sheet[Gear]):
    __slots__ = ("memo",)  # of derived.py; it is neither stored nor copied

    characteristics: dict[Characteristic, Score]  # before any loss to wounds
    # Points above the base, so that a skill follows its characteristics. An advanced skill is known if it is here.
    skills: dict[Label, Annotated[int, Field(ge=-2000, le=999)]] = Field(default_factory=dict, max_length=MOST_SKILLS)
    level: Level = "Novice"
    social_class: Label = ""
    profession: Label = ""
    faction: Label = ""
    zeal: Score = 0
    righteousness: Score = 0
    devotion: int = Field(default=0, ge=0, le=MOST_DEVOTION)  # points for furthering the cause, in the month last begun
    month_ends: int = Field(default=0, ge=0, le=10**14)  # that month's, by the clock
    leaning: Label = ""  # the Faction that they are drifting towards
    age: int = Field(default=0, ge=0, le=OLDEST)  # 0 until one is given
    spells: list[KnownSpell] = Field(default_factory=list, max_length=200)
    stones: list[Annotated[int, Field(ge=1, le=MOST_MAGICK_POINTS)]] = Field(
        default_factory=list, max_length=MOST_STONES
    )  # the Magick Points in each Philosopher's Stone
    stores: Stores = Field(default_factory=Stores)
    witchery: int | None = Field(default=None, ge=0, le=99)  # MAG above its base; None for those with no MAG
    past: list[Prose] = Field(default_factory=list, max_length=30)  # connections, events and scars

    devices: dict[Label, Device] = Field(default_factory=dict, max_length=MOST_DEVICES)

    improvement_points: int = Field(default=0, ge=0, le=MOST_IMPROVEMENT_POINTS)
    # Hours put into a skill since its last improvement by practice.
    study: dict[Label, Annotated[int, Field(ge=0, le=MOST_HOURS)]] = Field(default_factory=dict, max_length=MOST_SKILLS)
    owed: list[Characteristic] = Field(default_factory=list, max_length=MOST_OWED)  # each did not rise: a skill will

    damage: int = Field(default=0, ge=0, le=99999)
    fatigue: int = Field(default=0, ge=0, le=5)
    wounds: list[Wound] = Field(default_factory=list, max_length=100)
    ailments: list[Ailment] = Field(default_factory=list, max_length=MOST_AILMENTS)
    conditions: list[Enchantment | Condition] = Field(default_factory=list, max_length=MOST_CONDITIONS)
    # Points lost to a witch's Drain. Below 0, points that a spell has given back of what wounds took.
    drained: dict[Characteristic, Annotated[int, Field(ge=-999, le=999)]] = Field(default_factory=dict)
    care: Care = Field(default_factory=Care)
    dead: bool = False
    minor: bool = False  # an NPC whom any Major Wound fells
    creature: bool = False  # not humanoid, so it has Major Wounds of its own (chapter 12)
    natural_armour: int = Field(default=0, ge=0, le=99)
    overruled: list[Label] = Field(default_factory=list, max_length=30)  # traits whose effects are set aside by the GM
    traits: list[Label] = Field(default_factory=list, max_length=20)  # such as Night Sight

    @field_validator("characteristics")
    @classmethod
    def _all_seven(cls, scores: dict[Characteristic, int]) -> dict[Characteristic, int]:
        if len(scores) < len(CHARACTERISTICS):
            raise ValueError("needs all seven characteristics")
        return scores

    if not TYPE_CHECKING:  # a type checker would take this as leave to set any name

        def __setattr__(self, name, value):
            """Whichever rule hurts or heals, First Aid's limit and poison's share of the damage keep step."""
            if name == "damage":
                self.care.follow(self.damage, value)
            elif name == "traits":
                self.overruled = [trait for trait in self.overruled if trait in value]
            if name not in DERIVES_NOTHING and (memo := getattr(self, "memo", None)):
                memo.watched.clear()
            object.__setattr__(self, name, value)

    def for_player(self) -> Self:
        sheet = self.model_copy(deep=True)
        for spell in sheet.enchantments:
            spell.seconds = None if spell.veiled else spell.seconds
        for held in sheet.stores.fallible:
            held.truly = ""
        for invention in sheet.stores.inventions:
            invention.flawed = False
        return sheet

    def lost(self, characteristic: Characteristic) -> int:
        to_sickness = to_wounds = 0
        for ailment in self.ailments:
            to_sickness += ailment.lost.get(characteristic, 0)
        for wound in self.wounds:
            to_wounds += wound.row.lose.get(characteristic, 0)
        return to_sickness + max(0, to_wounds + self.drained.get(characteristic, 0))

    @property
    def enchantments(self) -> list[Enchantment]:
        return [one for one in self.conditions if type(one) is Enchantment] if self.conditions else []

    def boost(self, quantity: Quantity) -> int:
        """What running spells add to it, or take."""
        return sum(spell.changes.get(quantity, 0) for spell in self.enchantments) if self.conditions else 0

    def score(self, characteristic: Characteristic) -> int:
        score = self.characteristics[characteristic]
        if self.wounds or self.ailments or self.drained:
            score -= self.lost(characteristic)
        if self.conditions:
            score += self.boost(characteristic)
        return max(0, score)

    def knows(self, skill: str) -> bool:
        return skill in COMMON or skill in self.skills

    def base(self, skill: str) -> int:
        return sum(map(self.score, roots(skill)))

    def rating(self, skill: str) -> int:
        return max(0, self.base(skill) + self.skills.get(skill, 0))

    def set_rating(self, skill: str, rating: int) -> None:
        self.skills |= {skill: rating - self.base(skill)}

    @property
    def advanced_skills(self) -> list[str]:
        return sorted(skill for skill in self.skills if skill not in COMMON)

    @property
    def most_hit_points(self) -> int:
        return max(1, self.stated.get("Hit Points", half(self.score("SIZ") + self.score("CON"))))

    @property
    def hit_points(self) -> int:
        return self.most_hit_points - self.damage

    @property
    def in_shock(self) -> bool:
        return bool(self.wounds) and any(wound.row.shock and not wound.tended for wound in self.wounds)

    @property
    def major_wound_level(self) -> int:
        return max(1, self.stated.get("Major Wound Level", half(self.most_hit_points)))

    @property
    def armour(self) -> int:
        return max(0, self.mundane_armour + self.boost("Armour"))

    @property
    def mundane_armour(self) -> int:
        return max(0, self.stated.get("Armour", max(self.worn_armour, self.natural_armour)))

    @property
    def worn_armour(self) -> int:
        """What slows its wearer. A figure stated for a creature is its hide, which does not."""
        if "Armour" in self.stated:
            return 0 if self.creature or self.natural_armour else max(0, self.stated["Armour"])
        return max(0, super().armour, armour_of_pieces(self.kit))

    @property
    def armour_against_guns(self) -> int:
        mundane = self.stated.get("Armour against guns", self.mundane_armour // 2)
        return max(0, mundane + self.boost("Armour against guns"))

    @property
    def damage_modifier(self) -> str:
        if "Damage Modifier dice" in self.stated:
            count, sides = self.stated["Damage Modifier dice"], self.stated.get("Damage Modifier sides", 6)
            return f"{max(-99, min(99, count)):+}d{sides}" if count and sides > 0 else "+0"
        return damage_modifier(self.score("STR") + self.score("SIZ"))

    @property
    def magick(self) -> int | None:
        """MAG."""
        return None if self.witchery is None else max(0, self.stated.get("MAG", self.base_magick + self.witchery))

    @property
    def base_magick(self) -> int:
        return -(-(self.score("INT") + self.score("POW")) // 10)


def half(number: int) -> int:
    """Fractions round up."""
    return -(-number // 2)


def tenth(number: int) -> int:
    """A critical score rounds to the nearest, halves up."""
    return max(0, (number + 5) // 10)


def damage_modifier(strength_and_size: int) -> str:
    for most, modifier in ((10, "-1d6"), (15, "-1d4"), (25, "+0"), (30, "+1d4")):
        if strength_and_size <= most:
            return modifier
    return f"+{(strength_and_size - 16) // 15}d6"


ClockworkCharacter = Character[Adventurer]
ClockworkScene = Scene[Adventurer]
