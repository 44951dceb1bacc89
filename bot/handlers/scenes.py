"""Setting the scene for a move: at a table, or in a DM around one of the player's own characters."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial

from bot.handlers.characters.seating import seat_newcomer
from bot.handlers.request import require_campaign, require_server
from bot.store.cast import players_own, save_scene, scene_of
from bot.store.rows import CharacterRow
from bot.store.unit_of_work import UnitOfWork
from rules.contract.game import UserScene
from rules.contract.scene import CampaignState
from rules.contract.user import NoCharacter
from rules.core.refusal import Refusal
from rules.core.report import Report, reworded
from rules.core.text import GM, TERM, code, in_terms
from rules.engine.actions import RuleRequest
from rules.engine.buttons.turn_message import carrying_on
from rules.games.registry import GAMES
from rules.requests.fights.attacking import TypedAct
from rules.words.names import require


def named_among(own: list[CharacterRow], typed: str) -> CharacterRow:
    """By id or name. Of those that share a name, the last."""
    by_name = {row["name"]: row for row in own}
    return (
        next((row for row in own if row["id"] == typed), None) or by_name[require(typed, by_name, "character of yours")]
    )


def in_private(unit: UnitOfWork, typed: str | None = None) -> CharacterRow:
    """Unless one is named: the one that is waiting for a table, or else the newest in play."""
    own = sorted(players_own(unit), key=lambda row: (not row["retired"], not row["campaign"], row["active"]))
    if not own or (not typed and own[-1]["retired"]):
        raise NoCharacter
    return named_among(own, typed) if typed else own[-1]


def _set(unit: UnitOfWork, character: str | None) -> tuple[UserScene, CharacterRow | None]:
    if not unit.caller.guild:
        only: CharacterRow = in_private(unit, character) | {"active": True, "retired": False}
        return scene_of(unit, GAMES[only["game"]], only=only), only
    if not unit.campaign and not seat_newcomer(unit, copies=True):
        raise NoCharacter(f"Or the {GM} picks the game first, with {code('/campaign start')}.")
    return scene_of(unit, GAMES[require_campaign(unit)["game"]]), None


def scene_for(unit: UnitOfWork, character: str | None = None) -> UserScene:
    """To look at: changes to it are not saved."""
    return _set(unit, character)[0]


def require_own(unit: UnitOfWork, character: str | None) -> None:
    """One who has no character here is left to the request, which can offer them a seat."""
    with suppress(NoCharacter):
        seat_newcomer(unit)
        scene_for(unit, character).own(character)


def terms_at(unit: UnitOfWork) -> Mapping[str, str]:
    if not (unit.campaign and (game := GAMES[unit.campaign["game"]]).dialects):
        return {}
    return game.terms(CampaignState.model_validate_json(unit.campaign["commons"]).house_rules)


def spoken_at(unit: UnitOfWork, report: Report) -> Report:
    """In the table's terms. Their marks go at any table, since the log is searched for words as they were read."""
    if (terms := terms_at(unit)) or TERM in "".join(report.texts()):
        return reworded(report, partial(in_terms, terms=terms))
    return report


@contextmanager
def playing(unit: UnitOfWork, character: str | None = None) -> Iterator[UserScene]:
    """A scene whose changes are saved, unless the block fails."""
    scene, only = _set(unit, character)
    yield scene
    save_scene(unit, scene, only)


def require_game(unit: UnitOfWork, wanted: str, played: str = "") -> None:
    played = played or (unit.campaign["game"] if unit.campaign else wanted)
    if wanted not in ("", played):
        here = GAMES[played].title
        raise Refusal(
            f"That belongs to {GAMES[wanted].title}, and the game here is {here}. See {code(f'/help {here}')}."
        )


def _in_this_game(unit: UnitOfWork, move: RuleRequest) -> RuleRequest:
    words, played = move.as_act(), unit.campaign["game"] if unit.campaign else move.belongs_to
    if words and played != move.belongs_to and (combat := GAMES[played].combat) and words.split()[0] in combat.actions:
        return TypedAct(action=words, character=getattr(move, "character", None))
    return move


def make_move(unit: UnitOfWork, move: RuleRequest) -> Report:
    move = _in_this_game(unit, move)
    if not move.in_private:
        require_server(unit)
    require_game(unit, move.belongs_to)
    try:
        with playing(unit, getattr(move, "character", None)) as scene:
            require_game(unit, move.belongs_to, scene.game.key)
            return move.play(scene, carrying_on(scene))
    except NoCharacter:
        if not seat_newcomer(unit, copies=True):
            raise
    return make_move(unit, move)
