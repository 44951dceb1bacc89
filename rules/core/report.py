"""What a rule has to say, as data. All text in it is plain, with the marks of `rules.core.text` for emphasis."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal

from rules.core.maps import Map
from rules.core.request import Request
from rules.core.text import bold, for_gm, unmarked

IN_MENU = 25  # options, as many as Discord shows in one


class Outcome(StrEnum):
    CRITICAL_SUCCESS = "Critical Success"
    SUCCESS = "Success"
    BARGAIN = "Bargain"
    FAILURE = "Failure"
    CRITICAL_FAILURE = "Critical Failure"
    FUMBLE = "Fumble"

    @property
    def passed(self) -> bool:
        return self in _PASSED

    @property
    def failed(self) -> bool:
        return self in _FAILED


_PASSED = Outcome.CRITICAL_SUCCESS, Outcome.SUCCESS
_FAILED = Outcome.FAILURE, Outcome.CRITICAL_FAILURE, Outcome.FUMBLE


class Audience(StrEnum):
    TABLE = "table"
    PRIVATE = "private"  # whoever asked
    SECRET = "secret"  # the roller, and the GM on request
    BLIND = "blind"  # the GM alone; the table sees that a roll was made

    @classmethod
    def of_roll(cls, *, secret: bool, blind: bool) -> "Audience":
        return cls.BLIND if blind else cls.SECRET if secret else cls.TABLE

    def hides_from_player(self, *, by_gm: bool) -> bool:
        """`by_gm`: the GM rolls for another's character."""
        return self is Audience.BLIND or (by_gm and self is Audience.SECRET)


@dataclass(slots=True)
class Track:
    """A value under its label. `before` shows that it moved; `bar` is what is left, and out of how much."""

    label: str
    value: str | int
    before: str | int | None = None
    bar: tuple[int, int] | None = None
    readers: Literal["all", "gm", "players"] = "all"  # see `rules.engine.visibility`

    def __str__(self) -> str:
        moved = "" if self.before in (None, self.value) else f"{self.before} → "
        text = f"{self.label}: {moved}{bold(self.value)}"
        return text if self.readers == "all" else for_gm(text) if self.readers == "gm" else for_gm("", text)

    @property
    def name(self) -> str:
        """To compare it by: a label may be a term."""
        return unmarked(self.label)

    def since(self, earlier: "Track") -> "Track":
        return replace(self, before=earlier.value)


@dataclass(slots=True)
class Section:
    title: str
    lines: Sequence[str]
    tracks: Sequence[Track] = ()  # they follow the lines


@dataclass(slots=True)
class Option:
    """A menu entry."""

    label: str
    about: str = ""
    value: str = ""

    @property
    def answer(self) -> str:
        """What comes back, in whatever terms the label was shown."""
        return self.value or unmarked(self.label)


@dataclass(frozen=True)
class Menu:
    options: Sequence[Option]
    least: int = 1
    most: int = 1


@dataclass(frozen=True)
class Form:
    title: str
    label: str
    example: str = ""
    long: bool = False
    text: str = ""  # what the box holds at first


@dataclass(slots=True)
class Offer:
    """Something that can be done next: a button, a menu, or a button that opens a form."""

    label: str
    request: Request
    menu: Menu | None = None
    form: Form | None = None
    users: tuple[int, ...] = ()  # who may take it; with none named, anyone whom the request allows
    personal: bool = False  # for the player of `character`, whom `users` will name
    once: bool = True
    group: str = ""  # taking one offer closes the report's others of the same group
    coin: str = ""  # the `use` by which /coin spend finds it
    character: str | None = None  # whose coin
    shown: bool = True  # with no coin in hand there is no button, but the GM may yet give one
    main: bool = False  # the likely next step
    fresh: bool = False  # taking it is no part of the exchange that offered it
    prompt: str = ""  # a line of the message for as long as the offer is open: "Bob must answer."


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


@dataclass(frozen=True)
class Bar:
    label: str  # a total, a range of totals, or an outcome
    chance: float  # 0 to 1
    marked: bool = False  # meets the comparison, or is a good outcome


@dataclass(frozen=True)
class Chart:
    title: str
    bars: Sequence[Bar]
    expected: float | None = None  # drawn as a line across them


@dataclass(slots=True)
class Card:
    """The part of a report that is read."""

    title: str
    lines: list[str] = field(default_factory=list)
    who: str = ""
    outcome: Outcome | None = None
    tracks: list[Track] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    footer: str = ""
    portrait: str = ""  # a WebP in base64


@dataclass(slots=True)
class Report(Card):
    offers: list[Offer] = field(default_factory=list)
    audience: Audience = Audience.TABLE
    file: File | None = None
    chart: Chart | Map | None = None
    later: "Callable[[], Report] | None" = None  # heavy work, done in another process; its report replaces this one
    forecast: Any = None  # fights to play in other processes; its figures replace this report as they come
    in_place: bool = False  # rewrites the message whose button was pressed
    character: str | None = None  # whose action the ledger takes it for
    logged: "Report | None" = None  # what the ledger records in its place: one roll, of a message that gathers many
    aside: "Report | None" = None  # sent as well, to whoever asked alone
    then: "Report | None" = None  # sent after it, to the table
    brief: str = ""  # in place of the title, in a run of NPCs' turns
    answered: bool = False  # others have acted on it in the same command, so that only the GM can undo it
    shows: str = ""  # the key of a document: from now on this message, and no other, is kept true to it
    exchange: bool = False  # /undo takes it back together with all that its offers do
    pings: tuple[int, ...] = ()  # players who are up, or must answer; whoever is typing is left out
    unseen: bool = False  # a roll that its character's own player does not see
    asks: bool = False  # opens the form of its first offer, in place of a message
    chance: float | None = None  # of passing, for the evening's recap; never an NPC's
    lasted: int | None = None  # of a span of time: the seconds that passed, which dice may have cut short
    recorded: bool = False  # goes in the log though it rolled and changed nothing
    listed: bool = True  # whether /log shows it, if it rolled or changed anything

    def footnote(self, *notes: str) -> None:
        self.footer = " · ".join(filter(None, (self.footer, *notes)))

    @property
    def prompts(self) -> list[str]:
        return list(dict.fromkeys(offer.prompt for offer in self.offers if offer.prompt))

    def texts(self) -> Iterator[str]:
        """All that can be read of it."""
        yield from (self.who, self.title, *self.lines, self.footer)
        for track in self.tracks:
            yield from (text for text in (track.label, track.value, track.before) if isinstance(text, str))
        for section in self.sections:
            yield from (section.title, *section.lines)
        for offer in self.offers:
            yield offer.label + offer.prompt
            yield from (option.label + option.about for option in (offer.menu.options if offer.menu else ()))


Reword = Callable[[str], str]


def _reworded_track(track: Track, say: Reword) -> Track:
    value = say(track.value) if isinstance(track.value, str) else track.value
    before = say(track.before) if isinstance(track.before, str) else track.before
    return replace(track, label=say(track.label), value=value, before=before)


def _reworded_options(options: Sequence[Option], say: Reword) -> list[Option]:
    """What comes back stays as it was."""
    return [Option(say(one.label), say(one.about), one.answer) for one in options]


def reworded_offer(offer: Offer, say: Reword) -> Offer:
    menu = offer.menu and replace(offer.menu, options=_reworded_options(offer.menu.options, say))
    form = offer.form and replace(offer.form, title=say(offer.form.title), label=say(offer.form.label))
    return replace(offer, label=say(offer.label), prompt=say(offer.prompt), menu=menu, form=form)


def reworded(report: Report, say: Reword) -> Report:
    return replace(
        report,
        who=say(report.who),
        title=say(report.title),
        lines=list(map(say, report.lines)),
        tracks=[_reworded_track(track, say) for track in report.tracks],
        sections=[replace(one, title=say(one.title), lines=list(map(say, one.lines))) for one in report.sections],
        offers=[reworded_offer(offer, say) for offer in report.offers],
        footer=say(report.footer),
        aside=report.aside and reworded(report.aside, say),
        then=report.then and reworded(report.then, say),
        logged=report.logged and reworded(report.logged, say),
    )
