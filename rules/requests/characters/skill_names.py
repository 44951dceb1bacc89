"""What a translated skill name in an imported sheet means. It is asked once, and the campaign remembers."""

from collections.abc import Iterable
from typing import Self

from rules.contract.game import Imported, Scene
from rules.contract.scene import MOST_SKILL_NAMES
from rules.core.refusal import Refusal
from rules.core.report import Audience, Menu, Offer, Option, Report
from rules.core.sheet import Sheet
from rules.core.text import bold, clip, counted, quoted
from rules.engine.actions import Action
from rules.engine.kinds import own_sheets
from rules.games.registry import importer_of

NONE = "None of these"


def translate(scene: Scene, found: Iterable[Imported]) -> None:
    """By the answers so far. A line of `left` that quotes such a name is no longer true."""
    names = scene.campaign.skill_names
    for imported in found:
        known = [name for name in _open_names(scene, [imported.sheet]) if names.get(name)]
        imported.left = [line for line in imported.left if not any(quoted(name) in line for name in known)]
        imported.read += [f"{name} as {names[name]}" for name in known]
        _translate(scene, [imported.sheet])


def _translate(scene: Scene, sheets: Iterable[Sheet]) -> None:
    if importer := importer_of(scene.game.key):
        for sheet in sheets:
            importer.translate(sheet, scene.campaign.skill_names)


def _open_names(scene: Scene, sheets: Iterable[Sheet]) -> list[str]:
    importer = importer_of(scene.game.key)
    return list(dict.fromkeys(name for sheet in sheets for name in importer.untranslated(sheet))) if importer else []


def ask_skill_names(scene: Scene, sheets: Iterable[Sheet], owner: str | None = None) -> list[Offer]:
    """A menu for the next name. The GM answers, or the player of `owner`."""
    if not (names := _open_names(scene, sheets)):
        return []
    menu = Menu([Option(skill) for skill in (*scene.game.testing.skills(None), NONE)])
    prompt = f"Which skill is {quoted(names[0])}? {counted(len(names), 'name')} to go. This campaign will remember."
    return [Offer(f"{clip(names[0], 40)} is…", NameSkill(actor=owner, name=names[0]), menu, prompt=prompt)]


class NameSkill(Action, stored="NameSkill"):
    name: str
    skill: str = ""

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"skill": values[0]}) if values else self

    def gm_deed(self) -> str:
        return "" if self.actor else "say what a skill's name means"

    def resolve(self, scene: Scene) -> Report:
        names = scene.campaign.skill_names
        if self.skill not in (*scene.game.testing.skills(None), NONE):
            raise Refusal("Pick a skill from the menu.")
        if self.name not in names and len(names) >= MOST_SKILL_NAMES:
            raise Refusal(f"A campaign remembers at most {MOST_SKILL_NAMES} names of skills.")
        meant = names.setdefault(self.name, "" if self.skill == NONE else self.skill)  # an earlier answer stands
        sheets = [*(one.sheet for one in scene.cast if not one.retired), *own_sheets(scene)]
        _translate(scene, sheets)
        line = f"{quoted(self.name)} is {bold(meant) if meant else 'left out'}, in every import here."
        offers = ask_skill_names(scene, [scene.get(self.actor).sheet] if self.actor else sheets, self.actor)
        audience = Audience.TABLE if self.actor else Audience.PRIVATE
        return Report("Skill names", [line], footer="Wrong? /undo", offers=offers, audience=audience)
