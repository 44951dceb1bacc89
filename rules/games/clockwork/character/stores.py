"""What an alchemist or a witch keeps between sessions. Anyone may carry a potion or a charm."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.sheet import Label, Stored
from rules.core.time import WEEK

MOST_STOCK, MOST_HELD, MOST_INVENTIONS, MOST_RESEARCH = 9999, 48, 30, 9999
STOCKS = {  # each label, and its place in Stores
    "Stone Ingredients": "stone_ingredients",
    "Potion Ingredients": "potion_ingredients",
    "Substrate": "substrate",
    "Powdered Stone": "powder",
}

Stock = Annotated[int, Field(ge=0, le=MOST_STOCK)]
Element = Literal["Air", "Earth", "Fire", "Water"]


class StoredSpell(Stored):
    """A spell that waits to be set off."""

    name: Label
    magick: Literal["alchemy", "witchcraft"] = "alchemy"
    magnitude: int = Field(ge=1, le=9999)
    mag: Stock = 0  # its maker's, as is the skill
    skill: Stock = 0
    batch: Label = ""  # tells it from all others, so that a secret can be about it
    truly: Label = ""  # only in a sheet from 0.1.0: see `secret`

    def secret(self, spell: str) -> str:
        """Among the campaign's secrets, this says that a fumble put that spell there instead."""
        return f"in {self.batch}: {spell}"

    def wrong_spell(self, secrets: list[str]) -> str:
        start = self.secret("")
        return next((one.removeprefix(start) for one in secrets if one.startswith(start)), self.truly)

    @property
    def states(self) -> dict[str, bool]:
        return {}

    @property
    def label(self) -> str:
        """What tells it from any that differs, and so how an action names it."""
        return f"{self.name} ({', '.join([str(self.magnitude), *(word for word, so in self.states.items() if so)])})"


class Potion(StoredSpell):
    glass: bool = True
    aired: int | None = Field(default=None, ge=0, lt=WEEK)  # seconds since it last weakened; None while it is sealed

    @property
    def states(self) -> dict[str, bool]:
        return {"earthenware": not self.glass, "open": self.aired is not None}


class Charm(StoredSpell):
    lasting: bool = False  # a besom: cast once and for all, and for its maker alone

    @property
    def states(self) -> dict[str, bool]:
        return {"besom": self.lasting}


class Ingredient(Stored):
    name: Label
    seconds: int | None = Field(default=None, ge=1, le=WEEK)  # until it spoils


class Familiar(Stored):
    name: Label
    kind: Label
    wild: bool = False
    stranger: bool = False
    skittish: bool = False  # not used to magick
    calm: bool = False
    load: StoredSpell | None = None


class Invention(Stored):
    name: Label
    element: Element
    magnitude: int = Field(ge=1, le=99)
    hours: int = Field(default=0, ge=0, le=MOST_RESEARCH)  # of research still to do
    progressive: bool = False
    finished: bool = False
    flawed: bool = False  # only in a sheet from 0.1.0: see `flaw_of`


def flaw_of(spell: str) -> str:
    """Among the campaign's secrets, this says that an invented spell always fumbles."""
    return f"flawed: {spell}"


class Stores(Stored):
    stone_ingredients: Stock = 0  # in Magick Points
    potion_ingredients: Stock = 0  # in potions
    substrate: Stock = 0  # in jacks
    powder: Stock = 0  # in Magick Points
    hot_stone: Stock = 0  # the Magick Points of the one that a fumble heated, while its condition lasts
    potions: list[Potion] = Field(default_factory=list, max_length=MOST_HELD)
    charms: list[Charm] = Field(default_factory=list, max_length=MOST_HELD)
    ingredients: list[Ingredient] = Field(default_factory=list, max_length=MOST_HELD)
    familiar: Familiar | None = None
    inventions: list[Invention] = Field(default_factory=list, max_length=MOST_INVENTIONS)

    @property
    def project(self) -> Invention | None:
        """The new spell that is being worked on."""
        return next((one for one in self.inventions if not one.finished), None)

    @property
    def fallible(self) -> list[StoredSpell]:
        """Those that a fumble may have filled with the wrong spell."""
        return [*self.potions, *([self.familiar.load] if self.familiar and self.familiar.load else [])]

    def spoil(self, seconds: int) -> list[str]:
        """An open potion loses a point of Magnitude a week, and a poultice goes off. Returns the news."""
        news = []
        for potion in self.potions:
            if potion.aired is not None:
                weeks, potion.aired = divmod(potion.aired + seconds, WEEK)
                potion.magnitude -= weeks
                left = f"weakens to Magnitude {potion.magnitude}" if potion.magnitude > 0 else "has spoiled"
                news += [f"The open potion of {potion.name} {left}."] if weeks else []
        for ingredient in self.ingredients:
            if ingredient.seconds:
                ingredient.seconds = max(0, ingredient.seconds - seconds)
                news += [] if ingredient.seconds else [f"The {ingredient.name.lower()} has spoiled."]
        self.potions = [potion for potion in self.potions if potion.magnitude > 0]
        self.ingredients = [ingredient for ingredient in self.ingredients if ingredient.seconds != 0]
        return news
