"""An NPC's damage dice, beside their total, would tell what the NPC adds. They are a press away for the GM."""

from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.report import Audience, Offer, Report
from rules.core.text import GM
from rules.engine.actions import Action
from rules.engine.visibility import is_secret


class ShowDamageDice(Action, stored="ShowDamageDice"):
    who: str
    working: str

    def gm_deed(self) -> str:
        return "see an NPC's damage dice"

    def resolve(self, scene: Scene) -> Report:
        return Report("Damage dice", [self.working], self.who, audience=Audience.PRIVATE)


def dice_for_gm(character: Character | None, working: str) -> list[Offer]:
    if not (character and is_secret(character)):
        return []
    return [Offer(f"Damage dice ({GM})", ShowDamageDice(who=character.name, working=working), once=False)]
