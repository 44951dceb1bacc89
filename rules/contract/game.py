"""What a game provides. Shared code knows games only through these parts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Generic, TypeAlias

from rules.contract.advancement import Advancement
from rules.contract.bestiary import Bestiary
from rules.contract.check import Faces, SkillTest, Term
from rules.contract.coins import Coins
from rules.contract.combat import Combat
from rules.contract.fields import Field
from rules.contract.guide import Guide
from rules.contract.hazards import Hazards
from rules.contract.outfitter import Outfitter
from rules.contract.reminders import Reminder, reminders
from rules.contract.scene import SceneOf
from rules.contract.sessions import Sessions
from rules.contract.user import UserSceneOf
from rules.core.character import Character
from rules.core.dates import Date
from rules.core.dice import Dice
from rules.core.refusal import Refusal
from rules.core.report import Offer, Outcome, Report, Section, Track
from rules.core.sheet import SheetT, Stored
from rules.core.text import term
from rules.tables.built_in import BuiltInTables
from rules.words.money import Currency


@dataclass
class Ask(Generic[SheetT]):
    """A test as it was understood."""

    skill: str  # a skill that `Testing` lists; other text only in a game with free skills, or beside a rating
    difficulty: str | None = None  # one of `Testing.difficulties`
    modifier: int = 0
    rating: int | None = None  # typed in place of the sheet's; always there when no character is
    twists: frozenset[str] = frozenset()  # of `Testing.twists`
    helpers: Sequence[Character[SheetT]] = ()
    opposed: bool = False  # one side of a contest, which some games roll in another way
    terms: Sequence[Term] = ()  # from `Testing.take_terms`


class Testing(ABC, Generic[SheetT]):
    difficulties: ClassVar[Mapping[str, int]]  # "Very Hard": -60
    twists: ClassVar[Mapping[str, str]] = {}  # other words that change a test, each with what it does
    aliases: ClassVar[Mapping[str, str]] = {}  # another word for a skill, and the skill
    not_skills: ClassVar[Mapping[str, str]] = {}  # a word that is taken for a skill, and what to do instead
    free_skills: ClassVar[bool] = False  # whether any text names a skill
    kindred: ClassVar[Sequence[Sequence[str]]] = ()  # sets of free skills that could stand in for each other
    example: ClassVar[str]  # what to type after /test
    opposed_by: ClassVar[Mapping[str, str]] = {}  # what usually answers a skill or its family, if not the same one
    tie: ClassVar[Outcome | None] = None  # what a tied opposed test counts as
    advice: ClassVar[Mapping[Outcome, str]] = {}  # a line under a test that ends so

    @abstractmethod
    def skills(self, sheet: SheetT | None) -> Sequence[str]:
        """The character's own skills; with no character, those that everyone has."""

    def other_skills(self, sheet: SheetT | None) -> Sequence[str]:
        """Skills that can be named, though they are not on the sheet."""
        return ()

    def take_terms(self, typed: str) -> tuple[str, Sequence[Term]]:
        """Reads what no single twist can say, such as a distance. Returns the rest of the phrase too."""
        return typed, ()

    @abstractmethod
    def prepare(self, scene: SceneOf[SheetT], character: Character[SheetT] | None, ask: Ask[SheetT]) -> SkillTest:
        """Works out the whole sum. Rolls nothing and changes nothing: odds and suggestions call it too."""

    def settle(
        self, scene: SceneOf[SheetT], character: Character[SheetT] | None, test: SkillTest, faces: Faces, report: Report
    ) -> None:
        """Applies what follows from having rolled, and adds it to the report."""

    def prevail(self, character: Character[SheetT], test: SkillTest) -> list[str]:
        """Applies what follows from winning an opposed test, and says what that was."""
        return []


class Harm(ABC, Generic[SheetT]):
    """Each method reports on one character; the caller says who, and how the amount was rolled."""

    kinds: ClassVar[Mapping[str, str]]  # of damage, each with what it means; the first is the default
    perils: ClassVar[Mapping[str, str]] = {}  # what to suggest for /peril

    @abstractmethod
    def damage(self, scene: SceneOf[SheetT], character: Character[SheetT], amount: int, kind: str) -> Report: ...

    @abstractmethod
    def heal(self, scene: SceneOf[SheetT], character: Character[SheetT], amount: int) -> Report: ...

    @abstractmethod
    def alive(self, sheet: SheetT) -> bool: ...

    @abstractmethod
    def vigour(self, sheet: SheetT) -> float:
        """From 1, unhurt, to 0."""

    def lasting_wounds(self, sheet: SheetT) -> int:
        """How many they bear that rest alone will not soon mend."""
        return 0

    def looks(self, sheet: SheetT) -> str:
        """All that players know of an NPC's hurts."""
        left = self.vigour(sheet)
        words = ((1, "Unhurt"), (0.7, "Scratched"), (0.4, "Bloodied"), (0.001, "Badly hurt"))
        return (
            next((word for least, word in words if left >= least), "At death's door") if self.alive(sheet) else "Dead"
        )

    def peril(self, scene: SceneOf[SheetT], character: Character[SheetT], amount: int | str | None) -> Report:
        """`amount` is a number, one of `perils`, or nothing."""
        raise Refusal(f"{scene.game.title} has no track for peril.")


class Sheets(ABC, Generic[SheetT]):
    model: type[SheetT]
    example: ClassVar[str]  # what to type after /character set
    aliases: ClassVar[Mapping[str, str]] = {}  # another word for a field, and the field
    named_numbers: ClassVar[Sequence[str]] = ()  # words that some fields take in place of a number

    @abstractmethod
    def describe(self, sheet: SheetT) -> str:
        """Who they are, in a line."""

    @abstractmethod
    def tracks(self, sheet: SheetT) -> list[Track]:
        """What moves in play."""

    @abstractmethod
    def pages(self, sheet: SheetT) -> dict[str, list[Section]]:
        """The first page is the front. Kit, purse and notes are added for every game."""

    def block(self, sheet: SheetT) -> list[Section]:
        """An NPC in short, with its skills. Weapons are added for every game."""
        return next(iter(self.pages(sheet).values()))

    @abstractmethod
    def fields(self, sheet: SheetT) -> dict[str, Field]:
        """What `/character set` can change, and what a roll can name."""

    @abstractmethod
    def refresh(self, sheet: SheetT) -> None:
        """Clears wounds and coins from a copy that is bound for another table."""

    def new_field(self, sheet: SheetT, label: str) -> tuple[str, Field] | None:
        """A field that is not on the sheet yet, such as a new skill, under its proper name."""
        return None


class Creation(ABC, Generic[SheetT]):
    @abstractmethod
    def create(self, guide: Guide) -> SheetT:
        """Goes through the book's steps in order. All chance and choice must come from the guide."""

    @abstractmethod
    def name(self, dice: Dice) -> str: ...

    def first_steps(self, character: Character[SheetT]) -> list[Offer]:
        """Under a new character who is at a table."""
        return []


@dataclass(frozen=True)
class Unrolled:
    """What a text leaves to the dice. Only its importer reads this."""

    kind: str
    dice: str
    name: str = ""
    rank: int = 0


@dataclass
class Imported(Generic[SheetT]):
    name: str  # empty if the text gives none
    sheet: SheetT
    read: list[str]  # what was found, a few words each: "7 characteristics", "9 common skills"
    left: list[str]  # what was not used, quoted or named, and any value that had to be derived or assumed
    count: int = 1  # how many of them the text says there are
    coins: int = 0  # that the text states, and so an NPC keeps
    plural: bool = False  # the name is of several, though no count is given
    unrolled: list[Unrolled] = field(default_factory=list)
    shared: str = ""  # the text, if it names nothing that ties it to this game


class Importer(ABC, Generic[SheetT]):
    takes: ClassVar[str]  # "a stat block from the book"

    @abstractmethod
    def read(self, text: str) -> Imported[SheetT] | None:
        """None if the text is plainly not of this kind. One that is, but cannot be read, is refused with the cause."""

    def blocks(self, text: str) -> list[str]:
        """A paste of several NPCs, parted."""
        return [text]

    def roll(self, imported: Imported[SheetT], unrolled: Unrolled, dice: Dice) -> str:
        """Reading has no dice, so this comes after. Says what was rolled."""
        raise NotImplementedError

    def untranslated(self, sheet: SheetT) -> Sequence[str]:
        """Names of skills that it has kept aside, since they may be the game's own in another language."""
        return ()

    def translate(self, sheet: SheetT, names: Mapping[str, str]) -> None:
        """Moves what was kept under each name to its skill, or drops it if that is empty."""
        return


@dataclass(frozen=True)
class Game(Generic[SheetT]):
    key: str  # its folder's name; stored with campaigns and characters
    title: str
    blurb: str
    sheets: Sheets[SheetT]
    creation: Creation[SheetT]
    testing: Testing[SheetT]
    coins: Coins[SheetT]
    harm: Harm[SheetT]
    advancement: Advancement[SheetT]
    currency: Currency
    outfitter: Outfitter[SheetT]
    help: Mapping[str, str]  # an example command, and what it does in this game
    begins: Date  # the date of a new campaign
    hazards: Hazards[SheetT] = field(default_factory=Hazards)
    tables: BuiltInTables = field(default_factory=BuiltInTables)
    sessions: Sessions[SheetT] = field(default_factory=Sessions)
    dialects: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # a house rule, and its terms
    combat: Combat[SheetT] | None = None
    bestiary: Bestiary[SheetT] | None = None
    house_rules: Mapping[str, str] = field(default_factory=dict)  # each is off until the GM turns it on
    further_reminders: Callable[[], Sequence[Reminder]] = tuple  # made from the game's other data
    documents: Mapping[str, type[Stored]] = field(default_factory=dict)  # by key, those that an import must check
    fury_die: bool = False  # whether its players may write an exploding d6 as Foundry does, d6x6

    @cached_property
    def reminders(self) -> dict[str, Reminder]:
        return reminders(f"rules.games.{self.key}") | {one.name: one for one in self.further_reminders()}

    def terms(self, house_rules: Collection[str]) -> Mapping[str, str]:
        """What a table with these rules says in place of each `term`."""
        return next((terms for rule, terms in self.dialects.items() if rule in house_rules), {})

    def shown(self, name: str) -> str:
        """The name of a field or a rule, which is looked up unmarked, as a report has it."""
        return term(name) if any(name in terms for terms in self.dialects.values()) else name


# The parts above cannot name the game that holds them, so they take a scene of any game.
Scene: TypeAlias = SceneOf[SheetT, Game[SheetT]]
UserScene: TypeAlias = UserSceneOf[SheetT, Game[SheetT]]
