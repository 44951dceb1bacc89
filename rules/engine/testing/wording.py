"""A test as it was typed."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Self

from pydantic import BaseModel

from rules.contract.check import SkillTest
from rules.contract.game import Ask, Scene, UserScene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.request import Request
from rules.core.text import keyboard
from rules.engine.testing.phrase import Phrases, WhichSkill
from rules.words.names import require

MOST_HELPERS = 10
_HELPED = re.compile(
    r"(?P<test>.+?),? (?:(?:assisted|helped|aided) by|with (?:the )?help (?:from|of)) (?P<helpers>.+)", re.IGNORECASE
)
_MULTIPLE = re.compile(r"(?P<value>[a-z]{3,}?) ?[x×*] ?(?P<times>[1-9]|10)\b(?P<rest>.*)", re.IGNORECASE)


def phrases_for(scene: Scene, character: Character | None) -> Phrases:
    testing, sheet = scene.game.testing, character.sheet if character else None
    return Phrases(testing, testing.skills(sheet), testing.other_skills(sheet))


class Wording(BaseModel, frozen=True, defer_build=True):
    phrase: str
    extra: str = ""  # difficulty and twists from options of their own
    modifier: int = 0
    helpers: str = ""
    opposed: bool = False
    careful: bool = False  # as for `Phrases.read`

    def ask(self, scene: UserScene, character: Character | None) -> Ask:
        if helped := _HELPED.fullmatch(self.phrase):
            helpers = ", ".join(filter(None, (self.helpers, helped["helpers"])))
            return self.model_copy(update={"phrase": helped["test"], "helpers": helpers}).ask(scene, character)
        if character and (multiple := _MULTIPLE.fullmatch(keyboard(self.phrase).strip())):
            return self._multiple(scene, character, multiple)
        try:
            ask = phrases_for(scene, character).read(self.phrase, self.extra, self.modifier, careful=self.careful)
        except Refusal:
            if character is None and not re.search("[0-9]", self.phrase):
                scene.own()
            raise
        if character is None and ask.rating is None:
            scene.own()
        ask.helpers, ask.opposed = self._helpers(scene, character) if self.helpers else (), self.opposed
        return ask

    def _multiple(self, scene: UserScene, character: Character, typed: re.Match[str]) -> Ask:
        """`INT x5`, as other percentile games have it."""
        sheets = scene.game.sheets
        fields = {name: one for name, one in sheets.fields(character.sheet).items() if isinstance(one.get(), int)}
        name = require(typed["value"], fields, "number on the sheet", sheets.aliases)
        rating = int(fields[name].get()) * int(typed["times"])
        ask = self.model_copy(update={"phrase": f"{rating} {typed['rest']}"}).ask(scene, character)
        return replace(ask, skill=f"{name} ×{typed['times']}")

    def prepare(
        self, scene: UserScene, character: Character | None, again: Callable[[Self], Request] | None = None
    ) -> SkillTest:
        """`again` makes the request anew from other words, so that a question can be answered with one press."""
        try:
            return scene.game.testing.prepare(scene, character, self.ask(scene, character))
        except WhichSkill as question:
            if again:
                rest = question.rest
                question.offer_each(lambda name: again(self.model_copy(update={"phrase": f'"{name}" {rest}'})), "skill")
            raise

    def _helpers(self, scene: UserScene, character: Character | None) -> list[Character]:
        helpers = scene.find_all(self.helpers)
        if len(helpers) > MOST_HELPERS:
            raise Refusal(f"At most {MOST_HELPERS} can help with one test.")
        if character in helpers:
            raise Refusal("Nobody is their own helper. Name another character.")
        if any(helper.npc for helper in helpers):
            scene.require_gm("bring in an NPC as a helper")
        return helpers
