"""How a character comes to sit at a table."""

from collections.abc import Iterable

from bot.store.cast import found_campaign, new_character, players_own, sheet_of
from bot.store.schema import Row, characters
from bot.store.visit import Visit
from rules.names import squashed
from rules.refusal import Refusal
from rules.registry import GAMES
from rules.scene import LARGEST_CAST
from rules.text import code

MOST_CHARACTERS = 200  # a player's own, everywhere, retired ones too
MOST_AT_A_TABLE = 50  # so that no one player can fill a campaign


def free_name(name: str, others: Iterable[Row]) -> str:
    """Commands find a character by name, so no two at a table share one."""
    taken = {squashed(row["name"]) for row in others}
    tries = (name if count == 1 else f"{name} {count}" for count in range(1, len(taken) + 2))
    return next(tried for tried in tries if squashed(tried) not in taken)


def seated_here(visit: Visit) -> list[Row]:
    return [row for row in visit.cast if row["player"] == visit.caller.user]


def could_join(visit: Visit) -> list[Row]:
    """The caller's characters from elsewhere that fit this table: of several copies, the newest."""
    here = {row["origin"] for row in visit.cast if row["player"] == visit.caller.user}
    fitting = {
        row["origin"]: row
        for row in players_own(visit)
        if not row["retired"] and row["origin"] not in here and fits(visit, row["game"])
    }
    return list(fitting.values())


def fits(visit: Visit, game: str) -> bool:
    return not visit.campaign or visit.campaign["game"] == game


def has_character(visit: Visit) -> bool:
    return any(row["active"] for row in seated_here(visit))


def seat_newcomer(visit: Visit, *, copies: bool = False) -> Row | None:
    """Seats the one character that is waiting. With `copies`, one from a DM that already plays elsewhere will do."""
    if not visit.caller.guild or has_character(visit):
        return None
    fitting = could_join(visit)
    waiting = [row for row in fitting if not row["campaign"]]
    if copies and not waiting and len(fitting) == 1 and not seated_here(visit):
        waiting = [row for row in fitting if row["travels"]]
    return seat(visit, waiting[0]) if len(waiting) == 1 else None


def _chair(visit: Visit, row: Row) -> Row:
    """The columns that put a character at this table. The first one brought in picks the game."""
    if len(seated_here(visit)) >= MOST_AT_A_TABLE:
        raise Refusal(
            f"A player can have {MOST_AT_A_TABLE} characters at one table, counting retired ones. "
            f"Make room with {code('/character delete')}."
        )
    if len(visit.cast) >= LARGEST_CAST:
        raise Refusal(
            f"A campaign holds at most {LARGEST_CAST} characters. The GM can make room with {code('/npc remove')}."
        )
    visit.campaign = visit.campaign or found_campaign(visit, GAMES[row["game"]])
    return {"campaign": visit.campaign["id"], "name": free_name(row["name"], visit.cast)}


def seat(visit: Visit, row: Row) -> Row:
    """One that plays elsewhere comes as a copy, without its wounds and coins."""
    if row["campaign"]:
        _require_room(visit)
        game, sheet = GAMES[row["game"]], sheet_of(row)
        game.sheets.refresh(sheet)
        sheet.conditions = []
        row = new_character(visit, game, row["name"], sheet) | {"origin": row["origin"], "travels": row["travels"]}
        row |= _chair(visit, row) | {"active": not has_character(visit)}
        visit.changes.insert(characters, row, lasting=True)
    else:
        visit.changes.update(characters, row, lasting=True, **_chair(visit, row), active=not has_character(visit))
    visit.cast.append(row)
    return row


def _require_room(visit: Visit) -> list[Row]:
    if len(own := players_own(visit)) >= MOST_CHARACTERS:
        raise Refusal(f"A player can keep {MOST_CHARACTERS} characters. Make room with {code('/character delete')}.")
    return own


def bring_in(visit: Visit, row: Row) -> Row:
    """Saves a new character, at this table if it fits, as its player's active one."""
    own = _require_room(visit)
    if visit.caller.guild and fits(visit, row["game"]):
        row |= _chair(visit, row)
        others = seated_here(visit)
        visit.cast.append(row)
    else:
        others = [other for other in own if not other["campaign"]]
        row |= {"name": free_name(row["name"], others), "travels": True}
    # It arrives retired and is then put in play, so that /undo retires it and nothing is lost.
    row |= {"active": False, "retired": True}
    visit.changes.insert(characters, row, lasting=True)
    activate(visit, row, others)
    return row


def activate(visit: Visit, row: Row, others: Iterable[Row]) -> None:
    for other in others:
        if other["id"] != row["id"]:
            visit.changes.update(characters, other, active=False)
    visit.changes.update(characters, row, active=True, retired=False)
