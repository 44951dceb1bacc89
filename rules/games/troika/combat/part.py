"""Troika!'s part in a fight."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from rules.contract.combat import Combat, Strike
from rules.contract.fight import Departure
from rules.contract.game import Scene, UserScene
from rules.core.character import Character
from rules.core.conditions import has
from rules.core.report import Report
from rules.core.text import counted
from rules.engine.fights.actions import FightAction
from rules.engine.fights.tactics import first_legal
from rules.engine.visibility import is_secret, private
from rules.games.troika.character.equipment import UNARMED, arms
from rules.games.troika.character.sheet import Wanderer
from rules.games.troika.character.wielding import carried
from rules.games.troika.combat.actions import Aim, Eat, Ready, Retrieve
from rules.games.troika.combat.attack import Hold, TroikaAttack
from rules.games.troika.combat.bag import draw, refill
from rules.games.troika.combat.casting import castings
from rules.games.troika.combat.reading import ACTIONS, ALIASES, CAST, MOVES, bolts_of, read_action, read_attack
from rules.games.troika.combat.spell_words import read_spell
from rules.games.troika.combat.state import Fighter, FightState
from rules.games.troika.combat.tactics import sensible, usual_arm
from rules.games.troika.hazards import ROUND
from rules.games.troika.magic.spells import spells_of
from rules.games.zine.fighting import StandUp, foes_and_others
from rules.games.zine.ground import MOVE, read_run, runs
from rules.games.zine.luck import luck_left
from rules.games.zine.sheet import PRONE


def _attacks(
    scene: Scene[Wanderer], fight: FightState, attacker: Character[Wanderer], target: Character[Wanderer]
) -> list[TroikaAttack]:
    """The usual one first."""
    kit, usual = carried(attacker.sheet), usual_arm(scene, fight, attacker, target.id).name
    ways: list[tuple[str, Hold | None]] = [(name, None) for name in dict.fromkeys((usual, *kit))]
    ways += [(name, hold) for name, arm in kit.items() if arm.weapon.natural for hold in Hold]
    return [
        TroikaAttack(actor=attacker.id, target=target.id, weapon=name, hold=hold, at_once=True) for name, hold in ways
    ]


class TroikaCombat(Combat[Wanderer, FightState]):
    model = FightState
    round_seconds: ClassVar[int] = ROUND
    moves: ClassVar[Mapping[str, str]] = MOVES
    actions: ClassVar[Mapping[str, str]] = ACTIONS
    aliases: ClassVar[Mapping[str, str]] = ALIASES
    fixed_order: ClassVar[bool] = False
    heading: ClassVar[str] = "In the bag"
    awaited: ClassVar[str] = "to roll"

    def enlist(self, scene: Scene[Wanderer], fight: FightState, character: Character[Wanderer]) -> Fighter:
        return Fighter(id=character.id, tokens=character.sheet.initiative)

    def out(self, sheet: Wanderer) -> bool:
        return sheet.helpless

    def health(self, sheet: Wanderer) -> str:
        return "Dead" if sheet.dead else f"{sheet.stamina}/{sheet.most_stamina}"

    def state(self, scene: Scene[Wanderer], fight: FightState, character: Character[Wanderer]) -> list[str]:
        sheet, fighter = character.sheet, fight.combatants[character.id]
        if sheet.helpless:
            return ["Dying"] if sheet.dying else []
        tokens = private(character, counted(fighter.tokens, "token"))
        return list(
            filter(None, (luck_left(character, sheet.starting_luck), tokens, "aiming" if fighter.aiming else ""))
        )

    def spells(self, sheet: Wanderer) -> Sequence[str]:
        return list(spells_of(sheet))

    def weapons(self, sheet: Wanderer) -> Sequence[str]:
        return list(dict.fromkeys([*carried(sheet), *bolts_of(sheet), *arms().rows]))

    def candidates(
        self, scene: Scene[Wanderer], fight: FightState, character: Character[Wanderer]
    ) -> Iterator[FightAction]:
        key, sheet = character.id, character.sheet
        if has(sheet, PRONE):
            yield StandUp(actor=key)
        foes, others = foes_and_others(scene, fight, character)
        attacks = [_attacks(scene, fight, character, foe) for foe in foes]
        yield from (ways[0] for ways in attacks)
        yield from castings(scene, fight, character)
        yield from runs(scene, fight, character)
        yield from (attack for ways in attacks for attack in ways[1:])
        yield from (Eat(actor=key), Aim(actor=key))
        yield from (Ready(actor=key, weapon=name) for name in carried(sheet))
        yield from (Retrieve(actor=key, item=item.name) for item in sheet.kit)
        for other in others:
            yield from _attacks(scene, fight, character, other)

    def suggestion(
        self, scene: Scene[Wanderer], fight: FightState, character: Character[Wanderer]
    ) -> FightAction | None:
        return first_legal(scene, fight, sensible(scene, fight, character))

    def unplayed(self, sheet: Wanderer) -> list[str]:
        return [spell.name for spell in spells_of(sheet).values() if not spell.is_bolt]

    def ways_out(self, fight: FightState, character: Character[Wanderer]) -> Sequence[Departure]:
        beast = any(arm.weapon.natural and arm.weapon.kind != UNARMED for arm in carried(character.sheet).values())
        return (Departure.FLED,) if beast else super().ways_out(fight, character)

    def read_attack(self, scene: Scene[Wanderer], fight: FightState, strike: Strike[Wanderer]) -> FightAction:
        return read_attack(scene, fight, strike)

    def read_action(
        self, scene: UserScene[Wanderer], fight: FightState, character: Character[Wanderer], action: str, rest: str
    ) -> FightAction:
        if action == CAST:
            return read_spell(scene, fight, character, rest)
        return (
            read_run(scene, fight, character, rest) if action == MOVE else read_action(scene, character, action, rest)
        )

    def refresh(self, scene: Scene[Wanderer], fight: FightState, character: Character[Wanderer]) -> None:
        """A round limits nothing but turns: anyone may defend, and win, any number of times."""

    def begin_round(self, scene: Scene[Wanderer], fight: FightState, report: Report) -> None:
        refill(scene, fight)
        if fight.joined_battle:
            report.lines.append(f"The End of Round token closes round {fight.round - 1}, and all go back in the bag.")

    def next_up(
        self, scene: Scene[Wanderer], fight: FightState, waiting: Iterator[Character[Wanderer]]
    ) -> Character[Wanderer] | None:
        return draw(scene, fight)

    def can_put_off(
        self, fight: FightState, character: Character[Wanderer], waiting: list[Character[Wanderer]]
    ) -> bool:
        return True

    def put_off(self, fight: FightState, character: Character[Wanderer]) -> None:
        fight.combatants[character.id].tokens += 1

    def spent(self, fight: FightState, character: Character[Wanderer]) -> bool:
        """An NPC is never ticked off, for that would tell their Initiative."""
        return not (is_secret(character) or fight.combatants[character.id].tokens)

    def summary(self, scene: Scene[Wanderer], fight: FightState) -> str:
        return "Each turn is a token drawn, and one token ends the round."
