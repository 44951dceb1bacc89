"""Orders that stand: how an NPC fights, and how anyone answers a blow."""

from typing import Self

from rules.contract.game import Scene, UserScene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Report
from rules.core.sheet import Manner, StandingAnswer
from rules.core.text import GM, bold, code, listed
from rules.engine.actions import Action, RuleRequest
from rules.engine.fights.turns import fight_here
from rules.engine.visibility import about, audience_for
from rules.words.names import require

MANNERS = {
    Manner.STEADY: "Gives up at death's door, when bloodied with half their side lost, or when three in four are lost",
    Manner.BOLD: "Fights to the end",
    Manner.WARY: "Gives up when bloodied, or when half their side is lost",
    Manner.HOLDS_GROUND: "Fights to the end, and does not advance",
    Manner.BY_HAND: f"Waits for the {GM}, to act and to defend",
}
MANNER_NAMES = {manner.name.replace("_", " ").capitalize(): manner for manner in MANNERS}
_MANNER_ALIASES = {"manual": "By hand", "take over": "By hand", "auto": "Steady", "normal": "Steady"}
STANDING_ANSWERS = {
    StandingAnswer.BEST: "Each blow is met at once with the best defence",
    StandingAnswer.DODGE: "Each blow is dodged at once, or else met with the best defence",
    StandingAnswer.PARRY: "Each blow is parried at once, or else met with the best defence",
    StandingAnswer.ASK: "Each blow waits for a press",
}
_ANSWER_ALIASES = {"defend": "best", "block": "parry", "evade": "dodge", "off": "ask", "none": "ask", "ask me": "ask"}


def _wake(scene: Scene) -> None:
    """So that whatever was waiting for this order goes ahead."""
    if scene.game.combat and (fight := fight_here(scene)) and fight.waiting:
        fight.next_serial(scene.moment)


class SetManner(RuleRequest, stored="SetManner"):
    who: str = ""
    manner: str = ""

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"who": ",".join(values)}) if values else self

    def run(self, scene: UserScene) -> Report:
        scene.require_gm("say how an NPC fights")
        npcs = scene.find_all(self.who)
        if played := [one.name for one in npcs if not one.npc]:
            raise Refusal(f"{played[0]} is a player's character, who can use {code('/act always best')}.")
        report = Report("Manner", who=listed((one.name for one in npcs), "and"), audience=Audience.PRIVATE)
        if self.manner:
            manner = MANNER_NAMES[name := require(self.manner, MANNER_NAMES, "manner", _MANNER_ALIASES)]
            for npc in npcs:
                npc.sheet.manner = manner
            report.lines = [f"{bold(name)}. {MANNERS[manner]}."]
            return report
        for name, manner in MANNER_NAMES.items():
            report.lines.append(f"{bold(name)}. {MANNERS[manner]}.")
            order = SetManner(who=",".join(npc.id for npc in npcs), manner=name)
            report.offers.append(Offer(name, order, group="manner"))
        return report


class SetStandingAnswer(Action, stored="SetStandingAnswer"):
    actor: str
    answer: StandingAnswer

    def resolve(self, scene: Scene) -> Report:
        character = scene.get(self.actor)
        character.sheet.standing_answer = self.answer
        _wake(scene)
        report = Report(f"Always: {self.answer}", [f"{STANDING_ANSWERS[self.answer]}."])
        report.audience = audience_for(character)
        report.footer = "" if self.answer is StandingAnswer.ASK else "/act always ask ends it"
        return about(scene, character, report)


def read_standing_answer(character: Character, typed: str) -> SetStandingAnswer:
    if not typed:
        ways = [
            Offer(one.capitalize(), SetStandingAnswer(actor=character.id, answer=one), group="always")
            for one in STANDING_ANSWERS
        ]
        raise Refusal(
            f"How should {character.name} always answer a blow? Now: {character.sheet.standing_answer}.", ways
        )
    answer = require(typed, STANDING_ANSWERS, "standing answer", _ANSWER_ALIASES)
    return SetStandingAnswer(actor=character.id, answer=StandingAnswer(answer))
