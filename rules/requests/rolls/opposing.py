"""An opposed test, by each game's own rule."""

import re
from collections.abc import Callable

from pydantic import BaseModel

from rules.contract.check import SkillTest
from rules.contract.game import Ask, UserScene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.request import Request
from rules.core.text import GM, code
from rules.engine.actions import RuleRequest
from rules.engine.testing.contest import begin_contest
from rules.engine.testing.sides import Side
from rules.engine.testing.wording import Wording
from rules.engine.visibility import is_secret

_VERSUS = re.compile(r"\s(?:vs\.?|versus|against)\s", re.IGNORECASE)


def versus(phrase: str, against: str) -> tuple[str, str]:
    """`stealth vs Bob` names the other side as well as `against:` does."""
    phrase, *rival = (phrase, against) if against else _VERSUS.split(phrase, maxsplit=1)
    return phrase, "".join(rival)


class Matchup(BaseModel, frozen=True, defer_build=True):
    """Two sides as they were typed."""

    wording: Wording
    against: str
    their_skill: str = ""

    def _rival(self, scene: UserScene) -> Character | None:
        """None for a rating."""
        if not self.against:
            raise Refusal(f"Against whom? Name a character or a rating: {code('/oppose stealth against:45')}.")
        if self.against.strip(" %").isdigit():
            return None
        if (rival := scene.named(self.against)) or re.search(r"(?<![\w+-])\d", self.against):
            return rival
        try:
            return scene.find(self.against)
        except Refusal as refusal:
            raise Refusal(f"{refusal} For anyone else, put their rating in {code('against:')}.") from None

    def sides(
        self, scene: UserScene, character: Character | None, again: Callable[["Matchup"], Request]
    ) -> tuple[Side, Side]:
        wording = self.wording.model_copy(update={"opposed": True})
        mine = wording.prepare(scene, character, lambda words: again(self.model_copy(update={"wording": words})))
        rival = self._rival(scene)
        if rival and rival is character:
            raise Refusal(f"{rival.name} cannot oppose themselves. Name another character, or a rating.")
        usual = scene.game.testing.opposed_by.get(mine.skill.partition(" (")[0], mine.skill)
        skill = self.their_skill or f'"{usual}"'
        if rival is None:
            named = not self.their_skill and re.search(r"[^\W\d]", self.against)
            skill = self.against if named else f"{skill} {self.against}"
        theirs = _their_test(scene, rival, Wording(phrase=skill, opposed=True))
        return Side.of(character, mine, mine.skill), Side.of(rival, theirs)


def _their_test(scene: UserScene, rival: Character | None, wording: Wording) -> SkillTest:
    veiled = rival if is_secret(rival) and not scene.gm else None
    try:
        ask = wording.ask(scene, rival)
        test = scene.game.testing.prepare(scene, rival, ask)
    except Refusal as refusal:
        cause = f"{veiled.name} cannot answer with that." if veiled else refusal
        raise Refusal(f"{cause} Say what they roll with {code('their_skill:')}.") from None
    if veiled and ask != Ask(ask.skill, opposed=True):  # their sum is not shown, so nobody would know
        scene.require_gm("give an NPC a rating, a difficulty or a modifier")
    return test


class Oppose(RuleRequest, stored="Oppose"):
    matchup: Matchup
    character: str | None = None
    secret: bool = False

    def run(self, scene: UserScene) -> Report:
        character = scene.own_if_any(self.character)
        sides = self.matchup.sides(scene, character, lambda new: self.model_copy(update={"matchup": new}))
        rival = scene.present(sides[1].character)
        if self.secret and rival and not (rival.npc or scene.commands(rival)):
            raise Refusal(
                f"{rival.name}'s player would have to roll, and so would know. Ask the {GM} to roll it in secret."
            )
        by_gm = scene.gm and not (character and character.player == scene.user)
        return begin_contest(scene, *sides, by_gm=by_gm, secret=self.secret)
