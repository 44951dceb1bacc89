"""A character's sheet, a page at a time."""

from typing import ClassVar, Self

from pydantic import Field

from rules.contract.game import Game, Scene, UserScene
from rules.core.character import Character
from rules.core.report import Audience, Menu, Offer, Option, Report, Section, Track
from rules.core.sheet import Sheet
from rules.core.text import bold, code
from rules.engine.actions import RuleRequest
from rules.engine.harm import all_conditions
from rules.engine.kit.changes import item_line
from rules.engine.testing.wording import Wording
from rules.engine.visibility import audience_for
from rules.requests.rolls.testing import RollTest

KIT, STORY = "Kit", "Story"
Pages = dict[str, list[Section]]


def _weapons(game: Game, sheet: Sheet) -> Section:
    armed = ((item, game.outfitter.numbers(item)) for item in sheet.kit)
    return Section("Weapons", [f"{bold(item_line(item))}: {line}" for item, line in armed if line])


def written_on(sheet: Sheet, pages: Pages) -> list[Section]:
    """The page of prose, with what the game's own `pages` have for it. The newest note is first."""
    notes = [note for note in (sheet.notes, *reversed(sheet.earlier_notes)) if note]
    own = (Section("Notes", notes), Section("As imported", sheet.story))
    return [*pages.get(STORY, []), *(section for section in own if section.lines)]


def pages_of(scene: Scene, sheet: Sheet) -> Pages:
    game, outfitter = scene.game, scene.game.outfitter
    pages = game.sheets.pages(sheet)
    held = [Track("Purse", game.currency.show(sheet.purse)), *outfitter.burden(scene, sheet)]
    pages[KIT] = [
        _weapons(game, sheet),
        Section("Belongings", [", ".join(item_line(item) for item in sheet.kit if not outfitter.numbers(item))]),
        Section("In all", [str(track) for track in held]),
    ]
    story = written_on(sheet, pages)
    pages.pop(STORY, None)
    return pages | {STORY: story} if story else pages


def standing(game: Game, sheet: Sheet) -> list[Track]:
    conditions = ", ".join(all_conditions(game, sheet).values())
    return game.sheets.tracks(sheet) + ([Track("Conditions", conditions)] if conditions else [])


def front_page(game: Game, character: Character, pages: Pages | None = None) -> Report:
    sheet = character.sheet
    sections = next(iter((pages or game.sheets.pages(sheet)).values()))
    lines, tracks = [game.sheets.describe(sheet)], standing(game, sheet)
    return Report(character.name, lines, game.title, tracks=tracks, sections=sections, portrait=sheet.portrait)


def stat_block(game: Game, npc: Character) -> Report:
    """For the GM alone."""
    report, sheet = front_page(game, npc), npc.sheet
    report.sections, report.audience = [*game.sheets.block(sheet), _weapons(game, sheet)], Audience.PRIVATE
    report.lines += [f"True name: {bold(sheet.true_name)}"] if sheet.true_name else []
    report.lines += ["Hidden from the players."] if sheet.hidden else []
    report.offers = [
        Offer("Full sheet", ShowSheet(character=npc.id, page=next(iter(game.sheets.pages(sheet)))), once=False)
    ]
    return report


class ShowSheet(RuleRequest, stored="ShowSheet"):
    in_private: ClassVar[bool] = True
    character: str | None = None
    page: str = ""
    to_table: bool = False

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"character": values[0]}) if values else self

    def run(self, scene: UserScene) -> Report:
        character = scene.own(self.character)
        pages = pages_of(scene, character.sheet)
        front = next(iter(pages))
        page = self.page if self.page in pages else front
        if character.npc and not (self.page or self.to_table):
            report, page = stat_block(scene.game, character), ""
        elif page == front:
            report = front_page(scene.game, character, pages)
        else:
            report = Report(page, who=character.name, sections=pages[page])
        if self.to_table:
            return report
        if page == front and scene.gm:
            report.sections = [
                *report.sections,
                Section("Set by hand before they sat down", scene.made_by_hand(character)),
            ]
        report.audience, report.in_place = Audience.PRIVATE, bool(self.page)
        others = (name for name in pages if name != (page or front))
        report.offers += [Offer(name, ShowSheet(character=character.id, page=name), once=False) for name in others]
        if scene.at_table:
            report.offers.append(show_the_table(character.id, page or front))
        if scene.at_table and page not in (KIT, STORY):
            roll = RollTest(wording=Wording(phrase=""), character=character.id)
            if skills := [
                Option(name) for name in sorted(scene.game.testing.skills(character.sheet))[:75] if name.strip()
            ]:
                report.offers.append(Offer("Roll a skill", roll, Menu(skills), once=False))
        return report


def show_the_table(character: str, page: str = "") -> Offer:
    return Offer("Show the table", ShowSheet(character=character, page=page, to_table=True))


class SetPortrait(RuleRequest, stored="SetPortrait"):
    in_private: ClassVar[bool] = True
    portrait: str | None = Field(default="", exclude=True)  # None asks: Discord drops a name typed with no option
    character: str | None = None

    def run(self, scene: UserScene) -> Report:
        character = scene.own(self.character)
        if self.portrait is None:
            lines = [f"For a new one, attach a picture with {code('file:')}."]
            shown = Report("Portrait", lines, character.name, portrait=character.sheet.portrait)
            shown.audience = Audience.PRIVATE
            if shown.portrait:
                shown.offers.append(Offer("Remove it", SetPortrait(character=character.id)))
            return shown
        character.sheet.portrait = self.portrait
        report = Report(
            "A new portrait" if self.portrait else "Portrait removed", who=character.name, portrait=self.portrait
        )
        report.character, report.audience = character.id, audience_for(character)
        return report
