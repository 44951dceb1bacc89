"""Characters and campaigns: from rows to a scene, and back."""

from collections.abc import Callable
from functools import partial

from pydantic import BaseModel, ValidationError
from sqlalchemy import bindparam, select

from bot.store import ledger
from bot.store.people import name_of
from bot.store.rows import CampaignRow, CharacterRow, DocumentRow
from bot.store.schema import campaigns, characters, papers
from bot.store.tables import library_of
from bot.store.unit_of_work import UnitOfWork
from rules.contract.game import Game, Scene, UserScene
from rules.contract.scene import CampaignState
from rules.core.character import Character, LazyCharacter
from rules.core.documents import Documents
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.sheet import Sheet, Stored
from rules.core.text import GM
from rules.games.registry import GAMES

_OF_PLAYER = select(characters).where(characters.c.player == bindparam("player")).order_by(characters.c.id)
_OF_CAMPAIGN = select(characters).where(characters.c.campaign == bindparam("campaign")).order_by(characters.c.id)


def players_own(unit: UnitOfWork) -> list[CharacterRow]:
    """The caller's characters everywhere, oldest first. Those at this table are the rows of `unit.at_hand`."""
    here = {row["id"]: row for row in unit.at_hand}
    own = unit.rows(_OF_PLAYER, player=unit.caller.user)
    return [here.get(row["id"], row) for row in own if row["id"] in here or not row["bound"]]


def cast_of(unit: UnitOfWork, campaign: CampaignRow) -> list[CharacterRow]:
    return unit.rows(_OF_CAMPAIGN, campaign=campaign["id"])


def found_campaign(unit: UnitOfWork, game: Game, place: int = 0, gms: str = "[]") -> CampaignRow:
    row: CampaignRow = {
        "id": unit.new_id(),
        "guild": unit.caller.guild,
        "place": place,
        "game": game.key,
        "active": True,
        "gms": gms,
        "commons": CampaignState().model_dump_json(),
        "messages": "{}",
    }
    unit.campaigns.append(unit.changes.insert(campaigns, row, lasting=True))
    return row


def sheet_of(row: CharacterRow) -> Sheet:
    sheet: Sheet = GAMES[row["game"]].sheets.model.model_validate_json(row["sheet"])
    return sheet


def character_of(row: CharacterRow, read: Callable[[CharacterRow], Sheet] = sheet_of) -> Character:
    sheet = partial(read, row)
    return LazyCharacter(row["id"], row["name"], row["player"], sheet, active=row["active"], retired=row["retired"])


def stored(value: Stored) -> str:
    """Only what will open again is ever saved."""
    text = value.model_dump_json()
    try:
        value.model_validate_json(text)
    except ValidationError as error:
        problem = error.errors()[0]
        raise Refusal(f"There is no room for that ({problem['loc'][0]}: {problem['msg']}).") from None
    return text


def new_character(unit: UnitOfWork, game: Game, name: str, sheet: Sheet) -> CharacterRow:
    """A row that is not yet saved, and sits nowhere."""
    key = unit.new_id()
    return {
        "id": key,
        "campaign": None,
        "player": unit.caller.user,
        "game": game.key,
        "name": name,
        "sheet": stored(sheet),
        "active": True,
        "retired": False,
        "origin": key,
        "bound": False,
        "travels": not unit.caller.guild,
    }


def _roster_of(unit: UnitOfWork) -> Roster:
    def fetch_sheet(listed: CharacterRow) -> Sheet:
        row = listed if "sheet" in listed else unit.row(characters, listed["id"])
        assert row
        return sheet_of(row)

    def everyone() -> list[Character]:
        return [character_of(row, fetch_sheet) for row in unit.roster()]

    return Roster(map(character_of, unit.at_hand), everyone, unit.ids_and_names)


def scene_of(unit: UnitOfWork, game: Game, *, only: CharacterRow | None = None, channel: int = 0) -> UserScene:
    """Of the whole campaign, or away from a table of `only` one character."""
    commons = CampaignState.model_validate_json(unit.campaign["commons"]) if unit.campaign else CampaignState()
    return UserScene(
        game,
        unit.dice,
        Roster([character_of(only)]) if only else _roster_of(unit),
        commons,
        user=unit.caller.user,
        gm=unit.gm,
        at_table=bool(unit.campaign),
        documents=Documents(partial(_fetch_paper, unit), partial(_document_keys, unit)),
        channel=channel or unit.channel,
        moment=unit.caller.interaction,
        tables=library_of(unit),
        name_of=partial(name_of, unit),
        tested=unit.tested,
        skills_used=lambda one, since: ledger.skills_used(unit, one.id, since),
        made_by_hand=lambda one: ledger.made_by_hand(unit, row) if (row := unit.row(characters, one.id)) else [],
    )


def _fetch_paper(unit: UnitOfWork, key: str) -> str | None:
    row = unit.row(papers, unit.document_id(key))
    return row["body"] if row else None


def _document_keys(unit: UnitOfWork, kind: str) -> list[str]:
    query = select(papers.c.id).where(
        papers.c.campaign == unit.scope, papers.c.id.startswith(unit.document_id(f"{kind} "))
    )
    return [key.removeprefix(unit.document_id("")) for key in unit.connection.scalars(query)]


def _differs(value: BaseModel, text: str) -> bool:
    """Text can differ where the value does not, once a release has added a field."""
    return value.model_dump_json() != text and value != value.model_validate_json(text)


def _save_papers(unit: UnitOfWork, scene: Scene) -> None:
    for key, document in scene.documents.opened.items():
        row = unit.row(papers, unit.document_id(key))
        if document is None:
            if row:
                unit.delete(papers, row)
        elif row:
            if _differs(document, row["body"]):
                unit.changes.update(papers, row, body=document.model_dump_json())
        else:
            made, body = unit.caller.interaction, document.model_dump_json()
            unit.insert(papers, DocumentRow(id=unit.document_id(key), campaign=unit.scope, made=made, body=body))


def seated_elsewhere(name: str) -> Refusal:
    return Refusal(f"{name} sits at a table, so changes are made there, where the {GM} sees them.")


def _save_character(unit: UnitOfWork, character: Character, row: CharacterRow) -> None:
    if character.npc and character.retired:
        unit.delete(characters, row)
    elif _differs(character.sheet, row["sheet"]):
        if row["campaign"] and not unit.campaign:
            raise seated_elsewhere(character.name)
        unit.changes.update(characters, row, name=character.name, sheet=stored(character.sheet))


def save_scene(unit: UnitOfWork, scene: Scene, only: CharacterRow | None = None) -> None:
    for character in scene.cast.at_hand:
        if character in scene.cast.added:
            npc = new_character(unit, scene.game, character.name, character.sheet)
            npc |= {"id": character.id, "origin": character.id, "campaign": unit.scope, "player": None}
            unit.insert(characters, npc)
        elif character.opened or (character.npc and character.retired):
            row = only or unit.row(characters, character.id)
            assert row
            _save_character(unit, character, row)
    if unit.campaign and _differs(scene.campaign, unit.campaign["commons"]):
        unit.changes.update(campaigns, unit.campaign, commons=stored(scene.campaign))
    _save_papers(unit, scene)
