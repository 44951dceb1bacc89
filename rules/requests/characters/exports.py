"""A character as a file: our own export, a sheet for printing, and whatever a game can import."""

import json
import textwrap
from copy import deepcopy
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from migrations.formats import v2
from rules.contract.game import Game, Imported, Scene
from rules.core.character import Character
from rules.core.dice import Dice
from rules.core.refusal import Refusal
from rules.core.text import as_typed, clip, code, listed, unmarked
from rules.games.registry import GAMES, importer_of
from rules.requests.characters.sheet import pages_of

VERSION = 2
MOST_BLOCKS, LONGEST_PARTED = 20, 100_000


class Export(BaseModel, defer_build=True):
    """Names no player: whoever imports it owns it."""

    hazard: Literal["character"] = "character"
    version: int = VERSION
    game: str
    name: str
    sheet: dict[str, Any]


def exported(game: Game, character: Character, *, gm: bool = False) -> Export:
    sheet = character.sheet if gm else character.sheet.for_player()
    return Export(game=game.key, name=character.name, sheet=sheet.model_dump(mode="json"))


def export(game: Game, character: Character, *, gm: bool = False) -> str:
    return exported(game, character, gm=gm).model_dump_json(indent=2)


def printable(scene: Scene, character: Character) -> str:
    sheets, sheet = scene.game.sheets, character.sheet
    lines = [
        character.name.upper(),
        f"{scene.game.title}: {sheets.describe(sheet)}",
        "",
        *map(str, sheets.tracks(sheet)),
    ]
    for sections in pages_of(scene, sheet).values():
        for section in (section for section in sections if any(section.lines)):
            lines += ["", section.title, "-" * len(unmarked(section.title)), *section.lines]
    return "".join(textwrap.fill(unmarked(line), 78) + "\n" for line in lines)


def damaged(error: ValidationError, what: str) -> Refusal:
    problem = error.errors()[0]
    place = clip(".".join(map(str, problem["loc"])), 100)
    return Refusal(
        f"That {what} is damaged at {code(place or 'its start')}: {clip(problem['msg'], 200)}. Export it again."
    )


def require_known_version(found: dict[str, Any], newest: int) -> None:
    if isinstance(version := found.get("version"), int) and version > newest:
        raise Refusal("That was exported by a newer Hazard than this one, which could lose parts of it. Update first.")


def unfenced(text: str) -> str:
    return text.strip().removeprefix("```json").strip("`")


def our_own(text: str) -> dict[str, Any] | None:
    """The JSON of an export of any kind, even as pasted from a message with its fence."""
    body = unfenced(text)
    if not (body.lstrip().startswith("{") and '"hazard"' in body):
        return None
    try:
        found = json.loads(body)
    except (ValueError, RecursionError):
        raise Refusal(
            "That export is cut short or damaged. A form holds 4,000 characters: attach the file instead."
        ) from None
    if "hazard" not in found:
        return None
    plain: dict[str, Any] = json.loads(as_typed(json.dumps(found, ensure_ascii=False)))
    return plain


def _read_export(found: dict[str, Any]) -> tuple[Game, Imported]:
    if found["hazard"] != "character":
        raise Refusal(f"That export is not of one character. For a campaign, use {code('/campaign import')}.")
    require_known_version(found, VERSION)
    try:
        given = Export.model_validate(v2.character_export(found) if found.get("version", 1) == 1 else found)
        if given.game not in GAMES:
            raise Refusal("That character is from a game that this Hazard does not play.")
        game = GAMES[given.game]
        sheet = game.sheets.model.model_validate_json(json.dumps(given.sheet))
    except ValidationError as error:
        raise damaged(error, "export") from None
    return game, Imported(given.name, sheet, ["the whole sheet, from Hazard's own export"], [])


def read_character(text: str) -> tuple[Game, Imported]:
    if found := our_own(text):
        return _read_export(found)
    importers = {key: importer for key in GAMES if (importer := importer_of(key))}
    for key, importer in importers.items():
        if imported := importer.read(text):
            return GAMES[key], imported
    kinds = listed([*(importer.takes for importer in importers.values()), "Hazard's own export"])
    raise Refusal(f"I find no character in that, so nothing was changed. I can read {kinds}.")


def completed(key: str, imported: Imported, played: str, dice: Dice) -> tuple[str, Imported]:
    """A text that suits the game played here is read as that game's. Then its dice are rolled."""
    here = importer_of(played) if imported.shared and played not in ("", key) else None
    if here and (ours := here.read(imported.shared)):
        key, imported = played, ours
    if imported.unrolled and (importer := importer_of(key)):
        imported = deepcopy(imported)  # a command may be run again
        rolled = [importer.roll(imported, one, dice) for one in imported.unrolled]
        imported.read.append(f"and rolled {listed(rolled, 'and')}")
    return key, imported


def read_characters(text: str) -> list[tuple[str, Imported]]:
    """Each stat block of a paste, with its game's key."""
    whole = len(text) > LONGEST_PARTED or text.lstrip("` \r\n").startswith(("{", "json"))
    partings = (importer.blocks(text) for importer in map(importer_of, GAMES) if importer and not whole)
    blocks, found = max(partings, key=len, default=[text]), []
    if len(blocks) > MOST_BLOCKS:
        raise Refusal(f"One paste holds up to {MOST_BLOCKS} stat blocks, and that has {len(blocks)}.")
    for place, block in enumerate(blocks, 1):
        try:
            game, imported = read_character(block)
        except Refusal as refusal:
            raise Refusal(f"Stat block {place} of {len(blocks)}: {refusal}") if len(blocks) > 1 else refusal from None
        found.append((game.key, imported))
    return found
