"""Troika!'s part in a fight."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rules.fights.combat import Combat, Strike
from rules.report import Report
from rules.scene import Character, Scene
from rules.text import counted
from rules.troika.combat.actions import ACTIONS, ALIASES, act
from rules.troika.combat.attack import attack
from rules.troika.combat.bag import draw, refill
from rules.troika.combat.blows import waiting
from rules.troika.combat.fight import Contender, Stack
from rules.troika.combat.orders import MOVES
from rules.troika.equipment import arms
from rules.troika.hazards import ROUND
from rules.troika.sheet import Wanderer
from rules.troika.wielding import carried


class TroikaCombat(Combat[Wanderer, Stack]):
    model = Stack
    round_seconds: ClassVar[int] = ROUND
    moves: ClassVar[Mapping[str, str]] = MOVES
    actions: ClassVar[Mapping[str, str]] = ACTIONS
    aliases: ClassVar[Mapping[str, str]] = ALIASES
    heading: ClassVar[str] = "In the bag"
    awaited: ClassVar[str] = "to roll damage"

    def enlist(self, scene: Scene[Wanderer], fight: Stack, character: Character[Wanderer]) -> Contender:
        return Contender(id=character.id, tokens=character.sheet.initiative)

    def out(self, sheet: Wanderer) -> bool:
        return sheet.helpless

    def health(self, sheet: Wanderer) -> str:
        return "Dead" if sheet.dead else f"{sheet.stamina}/{sheet.most_stamina}"

    def state(self, scene: Scene[Wanderer], fight: Stack, character: Character[Wanderer]) -> list[str]:
        sheet, contender = character.sheet, fight.combatants[character.id]
        if sheet.helpless:
            return ["Dying"] * sheet.dying
        own = [] if character.npc else [f"Luck {sheet.coins}", counted(contender.tokens, "token")]
        return own + ["aiming"] * contender.aiming

    def weapons(self, sheet: Wanderer) -> Sequence[str]:
        return list(dict.fromkeys([*carried(sheet), *arms().rows]))

    def attack(self, scene: Scene[Wanderer], fight: Stack, strike: Strike[Wanderer]) -> Report:
        return attack(scene, fight, strike)

    def act(
        self, scene: Scene[Wanderer], fight: Stack, character: Character[Wanderer], action: str, rest: str
    ) -> Report:
        return act(scene, fight, character, action, rest)

    def refresh(self, scene: Scene[Wanderer], fight: Stack, character: Character[Wanderer]) -> None:
        """A round limits nothing but turns: anyone may defend, and win, any number of times."""

    def begin_round(self, scene: Scene[Wanderer], fight: Stack, report: Report) -> None:
        refill(scene, fight)
        fight.blows = [blow for blow in fight.blows if not blow.tied]
        if fight.joined_battle:
            report.lines.append(f"The End of Round token closes round {fight.round - 1}, and all go back in the bag.")

    def next_up(
        self, scene: Scene[Wanderer], fight: Stack, waiting: list[Character[Wanderer]]
    ) -> Character[Wanderer] | None:
        return draw(scene, fight)

    def put_off(self, fight: Stack, character: Character[Wanderer], waiting: list[Character[Wanderer]]) -> bool:
        fight.combatants[character.id].tokens += 1
        return True

    def unanswered(self, scene: Scene[Wanderer], fight: Stack) -> list[str]:
        return [blow.striker for blow in waiting(scene, fight) if not blow.tied]

    def spent(self, fight: Stack, character: Character[Wanderer]) -> bool:
        """An NPC is never ticked off, for that would tell their Initiative."""
        return not (character.npc or fight.combatants[character.id].tokens)

    def summary(self, scene: Scene[Wanderer], fight: Stack) -> str:
        return "Each turn is a token drawn, and one token ends the round."
