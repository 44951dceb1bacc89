"""The game's part in `/damage`, `/heal` and `/peril`."""

from collections.abc import Mapping
from typing import ClassVar

from rules.contract.game import Harm, Scene
from rules.core.character import Character
from rules.core.report import Report
from rules.engine.visibility import private
from rules.games.clockwork.character.derived import derived
from rules.games.clockwork.character.fatigue import tire
from rules.games.clockwork.character.sheet import Adventurer
from rules.games.clockwork.testing import require_alive
from rules.games.clockwork.wounds.damage import BLOW, GUNSHOT, HARM, PIERCING, take_damage
from rules.games.clockwork.wounds.mending import restore


@derived
def _most_hit_points(sheet: Adventurer) -> int:
    return sheet.most_hit_points


class ClockworkHarm(Harm[Adventurer]):
    kinds: ClassVar[Mapping[str, str]] = {
        BLOW: "Full armour counts; so too for a shot beyond the gun's range",
        GUNSHOT: "Half armour counts",
        PIERCING: "A blow that can wound, with no armour",
        HARM: "Poison, drowning and the like: no armour, no Major Wound",
    }

    def alive(self, sheet: Adventurer) -> bool:
        return not sheet.dead

    def lasting_wounds(self, sheet: Adventurer) -> int:
        return len(sheet.wounds)

    def vigour(self, sheet: Adventurer) -> float:
        return ((most := _most_hit_points(sheet)) - sheet.damage) / most if sheet.damage else 1

    def damage(self, scene: Scene[Adventurer], character: Character[Adventurer], amount: int, kind: str) -> Report:
        require_alive(character)
        return take_damage(scene, character, amount, kind, amount_known=True)

    def heal(self, scene: Scene[Adventurer], character: Character[Adventurer], amount: int) -> Report:
        require_alive(character)
        return restore(character.sheet, amount)

    def peril(self, scene: Scene[Adventurer], character: Character[Adventurer], amount: int | str | None) -> Report:
        require_alive(character)
        report = tire(character.sheet, amount if isinstance(amount, int) else 1)
        report.lines = [private(character, line) for line in report.lines]  # they give Move
        return report
