"""The seven stunts: who rolls what, and what each does."""

from typing import NamedTuple

from rules.contract.coins import THE_GM
from rules.contract.game import Scene
from rules.core.character import Character
from rules.core.refusal import Refusal
from rules.core.report import Report
from rules.core.text import bold
from rules.games.zweihander.character.conditions import (
    BLINDED,
    CHOKED,
    DISARMED,
    EFFECTS,
    PRONE,
    SPLINTERED,
    STUNNED,
    inflict,
)
from rules.games.zweihander.character.sheet import Survivor
from rules.games.zweihander.character.weapons import lost_to, to_hand
from rules.games.zweihander.combat.state import Blow
from rules.games.zweihander.peril import imperil


class Stunt(NamedTuple):
    skills: tuple[str, ...]  # the best of them is rolled; with none, the weapon's
    resisted_by: str
    condition: str = ""
    peril: str = ""  # dice, to which BB is added

    @property
    def about(self) -> str:
        against = f" against {self.resisted_by}" if self.resisted_by else ""
        effects = filter(None, (self.peril and f"{self.peril}+BB Peril", self.condition))
        return f"Stunt, 1 AP: {' or '.join(self.skills) or 'your weapon'}{against}. {', '.join(effects)}"


STUNTS = {
    "Chokehold": Stunt(("Athletics",), "Athletics", CHOKED, "1d10"),
    "Dirty Tricks": Stunt(("Guile",), "Awareness", BLINDED),
    "Disarm": Stunt(("Coordination",), "Coordination", DISARMED),
    "Knockout": Stunt(("Athletics",), "", peril="2d10"),
    "Splinter Shield": Stunt((), "Toughness", SPLINTERED),
    "Stunning Blow": Stunt(("Athletics",), "Toughness", STUNNED),
    "Takedown": Stunt(("Athletics", "Coordination"), "Coordination", PRONE),
}


def nothing_to_take(stunt: Stunt, target: Character[Survivor]) -> Refusal | None:
    lacking = {DISARMED: "weapon to drop", SPLINTERED: "shield to splinter"}.get(stunt.condition)
    if lacking and stunt.condition not in map(lost_to, to_hand(target.sheet).values()):
        return Refusal(f"{target.name} holds no {lacking}.")
    return None


def apply_stunt(scene: Scene[Survivor], target: Character[Survivor], stunt: Stunt, blow: Blow, report: Report) -> None:
    if stunt.condition:
        inflict(target.sheet, stunt.condition)
        report.lines.append(f"{target.name}: {bold(stunt.condition)}, {EFFECTS[stunt.condition]}.")
    if stunt.peril:
        imperil(scene, target, f"{stunt.peril}+{blow.bonus}", report, scene.present(blow.attacker) or THE_GM)
