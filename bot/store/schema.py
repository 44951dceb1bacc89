"""The tables, whose columns `rows` explains. A change here needs a migration; a test checks that they all agree."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar, cast

from sqlalchemy import BigInteger, Boolean, Column, Float, Index, Integer, MetaData, String, Table, Text

from bot.store import rows

RowT = TypeVar("RowT", bound=Mapping[str, Any])
metadata = MetaData()
DISCARDED = 0  # the guild of a campaign that is being deleted


class TableOf(Table, Generic[RowT]):
    inherit_cache = True


def _column(name: str, kind: Any, *, null: bool = False) -> Column[Any]:
    return Column(name, kind, nullable=null)


campaigns = TableOf[rows.CampaignRow](
    "campaigns",
    metadata,
    Column("id", String, primary_key=True),
    _column("guild", BigInteger),
    _column("place", BigInteger),
    _column("game", String),
    _column("active", Boolean),
    _column("gms", Text),
    _column("commons", Text),
    _column("messages", Text),
    Index("campaigns_by_guild", "guild"),
)

characters = TableOf[rows.CharacterRow](
    "characters",
    metadata,
    Column("id", String, primary_key=True),
    _column("campaign", String, null=True),
    _column("player", BigInteger, null=True),
    _column("game", String),
    _column("name", String),
    _column("sheet", Text),
    _column("active", Boolean),
    _column("retired", Boolean),
    _column("origin", String),
    _column("travels", Boolean),
    _column("bound", Boolean),
    Index("characters_by_campaign", "campaign", "id", "name", "player", "active", "retired"),  # the whole roster
    Index("characters_by_player", "player"),
)

drafts = TableOf[rows.CharacterDraftRow](
    "drafts",
    metadata,
    Column("id", String, primary_key=True),
    _column("player", BigInteger),
    _column("game", String),
    _column("name", String),
    _column("draft", Text),
    _column("shown", BigInteger),
    Index("drafts_by_player", "player"),
)

macros = TableOf[rows.MacroRow](
    "macros",
    metadata,
    Column("id", String, primary_key=True),
    _column("player", BigInteger),
    _column("name", String),
    _column("dice", Text),
    Index("macros_by_player", "player"),
)

papers = TableOf[rows.DocumentRow](
    "papers",
    metadata,
    Column("id", String, primary_key=True),
    _column("campaign", String),
    _column("made", BigInteger),
    _column("body", Text),
    Index("papers_by_campaign", "campaign"),
)

roll_tables = TableOf[rows.TableRow](
    "roll_tables",
    metadata,
    Column("id", String, primary_key=True),
    _column("scope", String),
    _column("name", String),
    _column("body", Text),
    _column("shared", Boolean, null=True),
    Index("roll_tables_by_scope", "scope"),
)

offers = TableOf[rows.OffersRow](
    "offers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    _column("scope", String),
    _column("actor", BigInteger),
    _column("channel", BigInteger),
    _column("exchange", BigInteger),
    _column("offers", Text),
    _column("closed", Text),
    _column("coins", Boolean),
    Index("offers_by_scope", "scope", "coins", "id"),
    Index("offers_by_actor", "actor"),
)

ledger = TableOf[rows.LedgerRow](
    "ledger",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _column("version", Integer),
    _column("interaction", BigInteger),
    _column("scope", String),
    _column("actor", BigInteger),
    _column("actor_name", String, null=True),
    _column("as_gm", Boolean, null=True),
    _column("channel", BigInteger, null=True),
    _column("character", String, null=True),
    _column("request", Text),
    _column("dice", Text),
    _column("changes", Text),
    _column("summary", Text),
    _column("outcome", String, null=True),
    _column("chance", Float, null=True),
    _column("audience", String),
    _column("exchange", BigInteger),
    _column("undoable", Boolean),
    _column("undone", Boolean),
    _column("skills", Text, null=True),
    Index("ledger_by_interaction", "interaction", unique=True),
    Index("ledger_by_scope", "scope", "id"),
    Index("ledger_by_actor", "actor"),
)

journal = TableOf[rows.JournalRow](
    "journal",
    metadata,
    Column("id", String, primary_key=True),
    _column("campaign", String),
    _column("author", BigInteger, null=True),
    _column("speaker", BigInteger, null=True),
    _column("secret", Boolean),
    _column("pinned", Boolean),
    _column("session", Integer),
    _column("moment", BigInteger),
    _column("size", Integer),
    _column("place", String),
    _column("heading", String),
    _column("words", Text),
    _column("text", Text),
    _column("picture", Text),  # last, so that reading the rest never passes through it
    Index("journal_by_campaign", "campaign", "id", "author", "size"),
    Index("journal_by_session", "campaign", "session", "id"),
    Index("journal_by_pin", "campaign", "pinned", "id"),
    Index("journal_by_author", "author"),
    Index("journal_by_speaker", "speaker"),
)

journal_words = Table(
    "journal_words",
    metadata,
    Column("campaign", String, primary_key=True),
    Column("prefix", String, primary_key=True),
    Column("id", String, primary_key=True),  # the entry's
    Index("journal_words_by_entry", "id"),
    sqlite_with_rowid=False,
)

departures = TableOf[rows.DepartureRow](
    "departures",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    _column("since", BigInteger),
)

memberships = TableOf[rows.MembershipRow](
    "memberships",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
)

# What belongs to a campaign and is deleted with it, by the column that says which.
OWNED: dict[Table, Column[Any]] = {
    characters: characters.c.campaign,
    papers: papers.c.campaign,
    roll_tables: roll_tables.c.scope,
    offers: offers.c.scope,
    ledger: ledger.c.scope,
    journal: journal.c.campaign,
    journal_words: journal_words.c.campaign,
}


def table_named(name: str) -> TableOf[rows.Columns]:
    return cast("TableOf[rows.Columns]", metadata.tables[name])
