"""How a character comes to sit at a table."""

from collections.abc import Iterable, Mapping
from typing import Any

from bot.store.cast import found_campaign, new_character, players_own, scene_of, sheet_of, stored
from bot.store.rows import CharacterRow
from bot.store.schema import characters
from bot.store.unit_of_work import UnitOfWork
from rules.contract.scene import LARGEST_CAST
from rules.core.refusal import Refusal
from rules.core.text import GM, code
from rules.engine.calendar import now
from rules.games.registry import GAMES
from rules.words.names import numbered, squashed

MOST_CHARACTERS = 200  # a player's own, everywhere, retired ones too
MOST_AT_A_TABLE = 50  # so that no one player can fill a campaign


def free_name(name: str, others: Iterable[Mapping[str, Any]]) -> str:
    """Commands find a character by name, so no two at a table share one."""
    taken = {squashed(row["name"]) for row in others}
    tries = (name if count == 1 else numbered(name, count) for count in range(1, len(taken) + 2))
    return next(tried for tried in tries if squashed(tried) not in taken)


def seated_here(unit: UnitOfWork) -> list[CharacterRow]:
    return [row for row in unit.at_hand if row["player"] == unit.caller.user]


def could_join(unit: UnitOfWork) -> list[CharacterRow]:
    """The caller's characters from elsewhere that fit this table: of several copies, the newest."""
    here = {row["origin"] for row in seated_here(unit)}
    fitting = {
        row["origin"]: row
        for row in players_own(unit)
        if not row["retired"] and row["origin"] not in here and fits(unit, row["game"])
    }
    return list(fitting.values())


def fits(unit: UnitOfWork, game: str) -> bool:
    return not unit.campaign or unit.campaign["game"] == game


def has_character(unit: UnitOfWork) -> bool:
    return any(row["active"] for row in seated_here(unit))


def seat_newcomer(unit: UnitOfWork, *, copies: bool = False) -> CharacterRow | None:
    """Seats the one character that is waiting. With `copies`, one from a DM that already plays elsewhere will do."""
    if not unit.caller.guild or has_character(unit):
        return None
    fitting = could_join(unit)
    waiting = [row for row in fitting if not row["campaign"]]
    if copies and not waiting and len(fitting) == 1 and not seated_here(unit):
        waiting = [row for row in fitting if row["travels"]]
    return seat(unit, waiting[0]) if len(waiting) == 1 else None


def _chair(unit: UnitOfWork, row: CharacterRow) -> CharacterRow:
    """The row as it would be at this table. The first one brought in picks the game."""
    if len(seated_here(unit)) >= MOST_AT_A_TABLE:
        raise Refusal(
            f"A player can have {MOST_AT_A_TABLE} characters at one table, counting retired ones. "
            f"Make room with {code('/character delete')}."
        )
    if len(unit.cast) >= LARGEST_CAST:
        raise Refusal(
            f"A campaign holds at most {LARGEST_CAST} characters. The {GM} can make room with {code('/npc remove')}."
        )
    unit.campaign = unit.campaign or found_campaign(unit, GAMES[row["game"]])
    sheet, seated = sheet_of(row), row | {"campaign": unit.campaign["id"], "name": free_name(row["name"], unit.cast)}
    if sheet.clock != (time := now(scene_of(unit, GAMES[row["game"]]))):
        seated["sheet"] = stored(sheet.model_copy(update={"clock": time}))
    return seated


def seat(unit: UnitOfWork, row: CharacterRow) -> CharacterRow:
    """One that plays elsewhere comes as a copy, without its wounds and coins."""
    if row["campaign"]:
        _require_room(unit)
        game, sheet = GAMES[row["game"]], sheet_of(row)
        game.sheets.refresh(sheet)
        sheet.conditions = []
        row = new_character(unit, game, row["name"], sheet) | {"origin": row["origin"], "travels": row["travels"]}
        row = _chair(unit, row) | {"active": not has_character(unit)}
        unit.changes.insert(characters, row, lasting=True)
    else:
        unit.changes.update(characters, row, lasting=True, **_chair(unit, row) | {"active": not has_character(unit)})
    unit.cast.append(row)
    return row


def _require_room(unit: UnitOfWork) -> list[CharacterRow]:
    if len(own := players_own(unit)) >= MOST_CHARACTERS:
        raise Refusal(f"A player can keep {MOST_CHARACTERS} characters. Make room with {code('/character delete')}.")
    return own


def bring_in(unit: UnitOfWork, row: CharacterRow) -> CharacterRow:
    """Saves a new character, at this table if it fits, as its player's active one."""
    own = _require_room(unit)
    if unit.caller.guild and fits(unit, row["game"]):
        row |= _chair(unit, row)
        others = seated_here(unit)
        unit.cast.append(row)
    else:
        others = [other for other in own if not other["campaign"]]
        row |= {"name": free_name(row["name"], others), "travels": True}
    # It arrives retired and is then put in play, so that /undo retires it and nothing is lost.
    row |= {"active": False, "retired": True}
    unit.changes.insert(characters, row, lasting=True)
    activate(unit, row, others)
    return row


def activate(unit: UnitOfWork, row: CharacterRow, others: Iterable[CharacterRow]) -> None:
    for other in others:
        if other["id"] != row["id"]:
            unit.changes.update(characters, other, active=False)
    unit.changes.update(characters, row, active=True, retired=False)
