"""A character's sheet, a page at a time."""

from typing import ClassVar

from rules.game import Game
from rules.moves.secrets import share
from rules.moves.testing import RollTest, Wording
from rules.report import Audience, Menu, Offer, Option, Report, Section, Track
from rules.request import Move
from rules.scene import Character, Scene
from rules.sheet import Item, Sheet

KIT, STORY = "Kit", "Story"


def item_line(item: Item) -> str:
    return item.name + (f" ×{item.count}" if item.count > 1 else "") + (" (worn)" if item.worn else "")


def pages_of(game: Game, sheet: Sheet) -> dict[str, list[Section]]:
    pages = game.sheets.pages(sheet)
    purse = Section("Money", [str(Track("Purse", game.currency.show(sheet.purse)))])
    pages[KIT] = [*pages.get(KIT, []), Section("Kit", [", ".join(map(item_line, sheet.kit)) or "Nothing"]), purse]
    if story := pages.pop(STORY, []) + ([Section("Notes", [sheet.notes])] if sheet.notes else []):
        pages[STORY] = story
    return pages


def front_page(game: Game, character: Character) -> Report:
    sheet = character.sheet
    sections = next(iter(game.sheets.pages(sheet).values()))
    lines, tracks = [game.sheets.describe(sheet)], game.sheets.tracks(sheet)
    return Report(game.title, lines, character.name, tracks=tracks, sections=sections, portrait=sheet.portrait)


class ShowSheet(Move):
    in_private: ClassVar[bool] = True
    character: str | None = None
    page: str = ""

    def play(self, scene: Scene) -> Report:
        character = scene.own(self.character)
        pages = pages_of(scene.game, character.sheet)
        front = next(iter(pages))
        page = self.page if self.page in pages else front
        if page == front:
            report = front_page(scene.game, character)
        else:
            report = Report(page, who=character.name, sections=pages[page], portrait=character.sheet.portrait)
        report.audience, report.in_place = Audience.PRIVATE, bool(self.page)
        report.offers = [
            Offer(name, ShowSheet(character=character.id, page=name), once=False) for name in pages if name != page
        ]
        if scene.at_table:
            report.offers.append(share(report))
            roll = RollTest(wording=Wording(phrase=""), character=character.id)
            if skills := [Option(name) for name in sorted(scene.game.testing.skills(character.sheet))[:75]]:
                report.offers.append(Offer("Roll a skill", roll, Menu(skills), once=False))
        return report
