"""A character coming in from a paste or a file, and going out as one."""

import re
from typing import Any, ClassVar, Literal, Self

from pydantic import Field

from bot.handlers.characters.creation import introduce
from bot.handlers.request import StoreRequest, require_campaign, require_gm
from bot.handlers.scenes import playing, scene_for
from bot.store.unit_of_work import UnitOfWork
from rules.contract.game import Game, Imported
from rules.core.refusal import Refusal
from rules.core.report import Audience, File, Form, Offer, Report, Section
from rules.core.text import clip, code
from rules.games.registry import GAMES
from rules.requests.characters.exports import completed, export, printable, read_character, read_characters
from rules.requests.characters.skill_names import ask_skill_names, translate
from rules.requests.fights.bestiaries import import_kinds
from rules.requests.fights.npcs import import_npcs
from rules.words.names import LONGEST_NAME


class Pasted(StoreRequest):
    """With no text, it opens a form to paste into."""

    form: ClassVar[Form]
    text: str | None = Field(default=None, exclude=True)  # the ledger keeps what it made, not a megabyte of source

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"text": "".join(values)})

    def asking(self) -> Report:
        return Report(
            "", offers=[Offer("Paste", self, form=self.form, once=False)], audience=Audience.PRIVATE, asks=True
        )


class PastedCharacter(Pasted):
    read: Any = Field(default=None, exclude=True)  # from a file, by a worker: a game's key, and who

    def character(self) -> tuple[Game, Imported]:
        return (GAMES[self.read[0]], self.read[1]) if self.read else read_character(self.text or "")


def account_of(imported: Imported) -> list[Section]:
    kept = f"All its prose, under Story in {code('/sheet')}. {code('/journal')} searches it."
    read = Section("Read", [", ".join(imported.read)])
    return [read, Section("Left", imported.left), Section("Kept", [kept] if imported.sheet.story else [])]


def file_name(name: str, ending: str) -> str:
    return f"{'-'.join(re.findall('[a-z0-9]+', name.lower()))[:40] or 'hazard'}.{ending}"


class ImportCharacter(PastedCharacter, stored="ImportCharacter"):
    seats: ClassVar[bool] = False
    form: ClassVar[Form] = Form(
        "Import a character", "Paste a stat block or an export", "NAME STR 11 CON 8 …", long=True
    )
    name: str | None = None

    def run(self, unit: UnitOfWork) -> Report:
        if self.text is None and not self.read:
            return self.asking()
        game, imported = self.character()
        key, imported = completed(game.key, imported, unit.campaign["game"] if unit.campaign else "", unit.dice)
        game = GAMES[key]
        if not (self.name or imported.name):
            imported.left.append(f"No name was given: choose one with {code('/character rename')}.")
        scene = scene_for(unit) if unit.campaign and unit.campaign["game"] == game.key else None
        if scene:
            translate(scene, [imported])
        report = introduce(unit, game, self.name or clip(imported.name, LONGEST_NAME) or "Stranger", imported.sheet)
        seated = any(row["id"] == report.character and row["campaign"] for row in unit.cast)
        report.sections += account_of(imported)
        report.offers += ask_skill_names(scene, [imported.sheet], report.character) if scene and seated else []
        return report


class ImportNpcs(Pasted, stored="ImportNpcs"):
    form: ClassVar[Form] = Form("Import NPCs", "Paste one stat block, or several", "NAME STR 11 CON 8 …", long=True)
    read: Any = Field(default=None, exclude=True)  # from a file, by a worker: what `read_characters` gives
    count: int = 1
    name: str = ""

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "add NPCs")
        played = require_campaign(unit)["game"]
        if self.text is None and not self.read:
            return self.asking()
        read: list[tuple[str, Imported]] = self.read or read_characters(self.text or "")
        read = [completed(key, imported, played, unit.dice) for key, imported in read]
        if other := next((key for key, _ in read if key != played), None):
            raise Refusal(f"That is a character of {GAMES[other].title}, which is not the game played here.")
        if len(read) > 1 and (self.name or self.count > 1):
            raise Refusal("A name or a count is for one stat block, and that has several. Leave them out.")
        with playing(unit) as scene:
            translate(scene, found := [imported for _, imported in read])
            report = import_npcs(scene, found, self.name, self.count)
            report.offers += ask_skill_names(scene, (imported.sheet for imported in found))
            report.sections += account_of(read[0][1]) if len(read) == 1 else []
            return report


class ImportBestiary(StoreRequest, stored="ImportBestiary"):
    read: Any = Field(default=(), exclude=True)  # by a worker: what `bestiary_in` gives

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "add NPCs")
        with playing(unit) as scene:
            return import_kinds(scene, self.read)


class ExportCharacter(StoreRequest, stored="ExportCharacter"):
    character: str | None = None
    format: Literal["json", "text"] = "json"

    def run(self, unit: UnitOfWork) -> Report:
        scene = scene_for(unit, self.character)
        character = scene.own(self.character)
        if self.format == "json":
            file = File(file_name(character.name, "json"), export(scene.game, character, gm=scene.gm).encode())
            line = f"{code('/character import')} brings this back whole, in any server."
        else:
            file, line = File(file_name(character.name, "txt"), printable(scene, character).encode()), "For printing."
        return Report("Exported", [line], character.name, file=file, audience=Audience.PRIVATE)
