"""The rows of each table in `schema`. They are dictionaries, since the ledger keeps their columns as JSON."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

Columns = dict[str, Any]  # some of any row's


class CampaignRow(TypedDict):
    id: str
    guild: int  # negated while an import waits to take its place, so that no command finds it
    place: int  # a channel or a category; 0 is the whole server
    game: str
    active: bool  # starting another game shelves a campaign, whole
    gms: str  # JSON: user ids
    commons: str  # JSON: rules.contract.scene.CampaignState
    messages: str  # JSON: for each document that a message shows, the channel and the message


class CharacterRow(TypedDict):
    id: str
    campaign: str | None  # none until it sits down
    player: int | None  # an NPC has none
    game: str
    name: str
    sheet: str  # JSON: the game's sheet
    active: bool
    retired: bool
    origin: str  # the same in every copy of a character
    travels: bool  # made in a DM, so it sits down by itself in any server
    bound: bool  # came in a campaign's file, so it is its player's in that server alone


class CharacterDraftRow(TypedDict):
    id: str
    player: int
    game: str
    name: str
    draft: str  # JSON: rules.contract.guide.Draft
    shown: int  # the interaction that showed the present step


class MacroRow(TypedDict):
    id: str
    player: int
    name: str
    dice: str


class DocumentRow(TypedDict):
    id: str  # the campaign's, a space, and the document's key
    campaign: str
    made: int  # by this interaction
    body: str  # JSON: see rules.core.documents


class TableRow(TypedDict):
    id: str
    scope: str  # as in the ledger
    name: str
    body: str  # JSON: rules.tables.table.RollTable
    shared: bool | None  # whether players may read its rows


class OffersRow(TypedDict):
    id: int  # the interaction whose reply holds them
    scope: str
    actor: int
    channel: int
    exchange: int  # see the ledger
    offers: str  # JSON: rules.core.report.Offer, in the order of their buttons
    closed: str  # JSON: places in that list
    coins: bool  # whether /coin spend should look here


class LedgerRow(TypedDict):
    id: NotRequired[int]  # the database gives it
    version: int
    interaction: int
    scope: str  # a campaign; else the server, or in a DM the user
    actor: int
    actor_name: str | None  # as Discord showed it then
    as_gm: bool | None  # unknown in the oldest entries, as is the channel
    channel: int | None
    character: str | None
    request: str  # JSON
    dice: str  # JSON: [sides, faces] for each throw
    changes: str  # JSON: bot.store.changes.Change
    summary: str  # what /log shows; empty for a step that is nobody's business
    outcome: str | None
    chance: float | None
    audience: str
    exchange: int  # the interaction of the attack that this is or answers; else 0
    undoable: bool
    undone: bool
    skills: str | None  # JSON: [character, skill] for each test


class JournalRow(TypedDict):
    id: str
    campaign: str
    author: int | None  # the start and end of a session have none
    speaker: int | None  # whose message the author saved
    secret: bool
    pinned: bool
    session: int
    moment: int  # by the game's calendar
    size: int  # of the text and the picture, in bytes
    place: str
    heading: str  # who wrote it, or what it marks
    words: str  # see rules.words.searching
    text: str
    picture: str  # a WebP in base64


class DepartureRow(TypedDict):
    id: int  # a server that has removed the bot
    since: int  # as a Discord id


class MembershipRow(TypedDict):
    id: int  # a server that the bot was last seen to be in
