"""A fight as data that can go to another process, and playing it out there."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import NamedTuple

from rules.contract.fight import Departure, Fight, fight_key
from rules.contract.game import Scene
from rules.contract.scene import CampaignState, SceneOf
from rules.core.character import Character
from rules.core.dice import Dice
from rules.core.report import Report
from rules.core.roster import Roster
from rules.core.sheet import Sheet
from rules.engine.fights.automatic import next_step
from rules.engine.fights.ground import lay_ground
from rules.engine.fights.sides import Winner, winner, with_party
from rules.engine.fights.turns import combat_of, enlist, open_first_round, running_fight
from rules.games.registry import GAMES
from rules.tables.library import TableLibrary

MOST_ROUNDS, MOST_STEPS = 200, 20_000


class Entrant(NamedTuple):
    id: str
    name: str
    player: int | None
    sheet: str  # JSON, which opens faster than a sheet is copied
    with_party: bool


def _in_short(sheet: Sheet) -> str:
    return sheet.model_dump_json(exclude={"portrait", "notes", "earlier_notes", "story"}, exclude_defaults=True)


@dataclass(frozen=True)
class Matchup:
    game: str
    campaign: str
    fight: str
    entrants: tuple[Entrant, ...]
    under_way: bool  # or each playing rolls for the order anew

    @classmethod
    def of(cls, scene: Scene, *, under_way: bool) -> "Matchup":
        fight = running_fight(scene)
        keys = (key for key in (*fight.combatants, *fight.left) if under_way or not fight.rider_of(key))
        present = (one for key in keys if (one := scene.present(key)))
        entrants = tuple(
            Entrant(one.id, one.name, one.player, _in_short(one.sheet), with_party(fight, one)) for one in present
        )
        kept = None if under_way else {"round", "opening", "switched", "range"}
        return cls(
            scene.game.key, scene.campaign.model_dump_json(), fight.model_dump_json(include=kept), entrants, under_way
        )

    def against(self, count: int) -> "Matchup":
        """That many foes, each like one of these in turn."""
        friends = [one for one in self.entrants if one.with_party]
        foes = islice(cycle(one for one in self.entrants if not one.with_party), count)
        copies = (one._replace(id=f"foe {place}", player=None) for place, one in enumerate(foes))
        return replace(self, entrants=(*friends, *copies))

    def scene(self, dice: Dice) -> Scene:
        game = GAMES[self.game]
        read = game.sheets.model.model_validate_json
        cast = [Character(one.id, one.name, one.player, read(one.sheet)) for one in self.entrants]
        tables, campaign = (
            TableLibrary(built_in=lambda: game.tables.tables),
            CampaignState.model_validate_json(self.campaign),
        )
        scene: Scene = SceneOf(game, dice, Roster(cast), campaign, tables=tables, quiet=True)
        fight = scene.documents.put(fight_key(scene.channel), combat_of(scene).model.model_validate_json(self.fight))
        if not self.under_way:
            for character in cast:
                enlist(scene, fight, character)
            if fight.range is not None:
                lay_ground(scene, fight, fight.range)
            open_first_round(scene, fight, Report(""))
        return scene


@dataclass
class Tally:
    fights: int = 0
    wins: int = 0
    unended: int = 0
    rounds: int = 0  # of those that ended
    turns: int = 0
    deaths: Counter[str] = field(default_factory=Counter)  # by id, as are these
    wounds: Counter[str] = field(default_factory=Counter)
    coins: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        for name, count in vars(other).items():
            setattr(self, name, getattr(self, name) + count)


def _fight_it_out(scene: Scene, fight: Fight, coins: Counter[str]) -> None:
    combat, last_round, played = combat_of(scene), fight.round + MOST_ROUNDS, scene.party
    for _ in range(MOST_STEPS):
        if fight.round > last_round or not (action := next_step(scene, fight)):
            return
        action.resolve_legal(scene, fight)
        for rescue in combat.rescues(scene, fight, played):
            rescue.resolve(scene)
            coins[rescue.actor] += 1


def play_once(matchup: Matchup, dice: Dice, tally: Tally) -> Scene:
    """Adds the outcome to the tally, and returns how things stand."""
    scene = matchup.scene(dice)
    fight, harm = running_fight(scene), scene.game.harm
    first_round, first_turn = fight.round, fight.turn
    wounds = {one: harm.lasting_wounds(one.sheet) for one in scene.cast if with_party(fight, one)}
    _fight_it_out(scene, fight, tally.coins)
    won = None if Departure.BROKE_OFF in fight.departed.values() else winner(scene, fight)
    tally.fights += 1
    tally.wins += won is Winner.PARTY
    tally.unended += won is None
    tally.rounds += fight.round - first_round + 1 if won else 0
    tally.turns += fight.turn - first_turn + 1
    for character, before in wounds.items():
        if not harm.alive(character.sheet):
            tally.deaths[character.id] += 1
        elif harm.lasting_wounds(character.sheet) > before:
            tally.wounds[character.id] += 1
    return scene
