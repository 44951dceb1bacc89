"""Kriegsmesser's part in a fight."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from rules.contract.combat import Combat, Strike
from rules.contract.fight import Departure
from rules.contract.game import Scene, UserScene
from rules.core.character import Character
from rules.core.conditions import has, lift
from rules.core.report import Report
from rules.core.time import show_time
from rules.engine.fights.actions import FightAction
from rules.engine.fights.answers import waiting_in
from rules.engine.fights.tactics import first_legal
from rules.engine.fights.turns import end_turn
from rules.games.kriegsmesser.bestiary import monstrous
from rules.games.kriegsmesser.character.conditions import BRIEF, DAZED, DISARMED, ROUND, shake_off
from rules.games.kriegsmesser.character.sheet import LUCK, Rogue
from rules.games.kriegsmesser.combat.actions import Ready, Reload
from rules.games.kriegsmesser.combat.answers import Blow, DeadlyBlow, SpendLuck
from rules.games.kriegsmesser.combat.attack import KriegsmesserAttack
from rules.games.kriegsmesser.combat.initiative import OPENINGS, rank, settle_initiative, who_leads
from rules.games.kriegsmesser.combat.moves import MOVES
from rules.games.kriegsmesser.combat.reading import ACTIONS, ALIASES, read_action, read_attack, weapon_names
from rules.games.kriegsmesser.combat.state import Fighter, FightState
from rules.games.kriegsmesser.combat.tactics import sensible
from rules.games.kriegsmesser.combat.weapons import UNARMED, carried, to_hand
from rules.games.zine.fighting import StandUp, foes_and_others
from rules.games.zine.ground import runs
from rules.games.zine.luck import luck_left
from rules.games.zine.sheet import PRONE


class KriegsmesserCombat(Combat[Rogue, FightState]):
    model = FightState
    rescue_coin: ClassVar[str] = "Luck"
    round_seconds: ClassVar[int] = ROUND
    moves: ClassVar[Mapping[str, str]] = MOVES
    actions: ClassVar[Mapping[str, str]] = ACTIONS
    aliases: ClassVar[Mapping[str, str]] = ALIASES
    openings: ClassVar[Mapping[str, str]] = OPENINGS

    def enlist(self, scene: Scene[Rogue], fight: FightState, character: Character[Rogue]) -> Fighter:
        return Fighter(id=character.id, rank=rank(fight, character))

    def out(self, sheet: Rogue) -> bool:
        return sheet.helpless

    def health(self, sheet: Rogue) -> str:
        return "Dead" if sheet.dead else f"{sheet.toughness}/{sheet.most_toughness}"

    def state(self, scene: Scene[Rogue], fight: FightState, character: Character[Rogue]) -> list[str]:
        sheet, fighter = character.sheet, fight.fighter(character.id)
        if sheet.dead:
            return []
        # An NPC's looks say that they are at death's door.
        states = [
            "" if sheet.toughness or character.npc else "At death's door",
            "" if sheet.in_play else "Lost to Chaos",
        ]
        states += [
            injury.name + (f", {show_time(injury.seconds_left)}" if injury.row.bleeds and injury.seconds_left else "")
            for injury in sheet.injuries
        ]
        states += [f"{gun} empty" for gun in fighter.fired]
        return list(filter(None, [*states, luck_left(character, LUCK)]))

    def weapons(self, sheet: Rogue) -> Sequence[str]:
        return weapon_names(sheet)

    def candidates(self, scene: Scene[Rogue], fight: FightState, character: Character[Rogue]) -> Iterator[FightAction]:
        key, fighter, disarmed = character.id, fight.fighter(character.id), has(character.sheet, DISARMED)
        readying = (
            Ready(actor=key, weapon=arm.name, use=use) for arm in to_hand(character, fighter) for use in arm.weapon.uses
        )
        for blow in waiting_in(scene, fight, Blow, character):
            yield from blow.rarer_answers(scene, fight)
        if has(character.sheet, PRONE):
            yield StandUp(actor=key)
        if disarmed:
            yield from readying
        foes, others = foes_and_others(scene, fight, character)
        yield from (KriegsmesserAttack(actor=key, target=foe.id) for foe in foes)
        yield from runs(scene, fight, character)
        yield from (Reload(actor=key, gun=gun) for gun in dict.fromkeys(reversed(fighter.fired)))
        for foe in foes:
            yield from KriegsmesserAttack(actor=key, target=foe.id).variants(scene, fight)
        if not disarmed:
            yield from readying
        for other in others:
            yield (attack := KriegsmesserAttack(actor=key, target=other.id))
            yield from attack.variants(scene, fight)

    def suggestion(self, scene: Scene[Rogue], fight: FightState, character: Character[Rogue]) -> FightAction | None:
        return first_legal(scene, fight, sensible(scene, fight, character))

    def rescues(self, scene: Scene[Rogue], fight: FightState, party: list[Character[Rogue]]) -> Iterator[FightAction]:
        for character in party if fight.waiting else ():
            blows = waiting_in(scene, fight, DeadlyBlow, character)
            if blows and (luck := SpendLuck(actor=character.id, serial=blows[0].serial)).is_legal(scene, fight):
                yield luck

    def beaten(self, fight: FightState, character: Character[Rogue]) -> bool:
        return (sheet := character.sheet).helpless or bool(sheet.injuries and sheet.strain)

    def ways_out(self, fight: FightState, character: Character[Rogue]) -> Sequence[Departure]:
        if monstrous(character.sheet):
            return ()
        beast = any(arm.weapon.natural and arm.use != UNARMED for arm in carried(character.sheet).values())
        return (Departure.FLED,) if beast else super().ways_out(fight, character)

    def read_attack(self, scene: Scene[Rogue], fight: FightState, strike: Strike[Rogue]) -> FightAction:
        return read_attack(scene, fight, strike)

    def read_action(
        self, scene: UserScene[Rogue], fight: FightState, character: Character[Rogue], action: str, rest: str
    ) -> FightAction:
        return read_action(scene, fight, character, action, rest)

    def refresh(self, scene: Scene[Rogue], fight: FightState, character: Character[Rogue]) -> None:
        """A scuffle keeps no turns, so what lasts only a turn is over by the next blow."""
        shake_off(character.sheet, *BRIEF)

    def begin_round(self, scene: Scene[Rogue], fight: FightState, report: Report) -> None:
        if not fight.joined_battle:
            settle_initiative(scene, fight, report)

    def begin_turn(self, scene: Scene[Rogue], fight: FightState, character: Character[Rogue], report: Report) -> None:
        # Until the first blow the order may yet change, and passing a turn would fix it.
        if has(character.sheet, DAZED) and fight.joined_battle:
            lift(character.sheet, DAZED)
            report.lines.append(f"{character.name} is dazed, and loses the turn.")
            end_turn(scene, fight, report)

    def summary(self, scene: Scene[Rogue], fight: FightState) -> str:
        return who_leads(fight)
