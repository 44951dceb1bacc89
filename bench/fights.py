"""A turn of a forecast, choice included, against the d20 package rolling 1d20+5. Exits with 1 if a target is missed."""

import cProfile
import sys
from statistics import mean, median
from time import process_time
from typing import Any

import click
import d20

from bench.dice import seconds
from bot.chance import SeededDice
from bot.pipeline.forecasts import play_slice
from rules.contract.game import UserScene
from rules.contract.guide import Draft, Guide
from rules.core.character import Character
from rules.core.roster import Roster
from rules.games.registry import GAMES
from rules.requests.fights.fighting import StartFight
from rules.requests.fights.npcs import AddNpcs
from rules.requests.forecasts.estimates import MARGIN, Z
from rules.requests.forecasts.matchup import Matchup, Tally

FOES = {"clockwork": "ruffians", "kriegsmesser": "Thug 1", "troika": "Thug 6 10", "zweihander": "Thug 40"}
TURN_TARGET, CROWD_TARGET, WHOLE_TARGET = 20, 2, 10  # d20 rolls; times a turn among 8; seconds
ROUNDS, TURNS = 9, 4500  # together, about one worker's half of a Clockwork forecast at even odds
MOST_FIGHTS = (Z / MARGIN) ** 2 / 4  # at even odds


def matchup(key: str, each_side: int, party_number: int) -> Matchup:
    """Quick characters against as many foes."""
    game, dice = GAMES[key], SeededDice(1)
    sheets = (_quick(key, 4 * party_number + n) for n in range(each_side))
    party = [Character(f"{n:024x}", f"Hero {n}", n + 1, sheet) for n, sheet in enumerate(sheets)]
    scene: UserScene = UserScene(game, dice, Roster(party), user=0, gm=True)
    AddNpcs(kind=f"{each_side} {FOES[key]}").play(scene)
    StartFight(foes="npcs").muster(scene)
    return Matchup.of(scene, under_way=False)


def _quick(key: str, seed: int) -> Any:
    return GAMES[key].creation.create(Guide(Draft(), SeededDice(seed), quick=True))


def play(fight: Matchup, tally: Tally, turns: int) -> float:
    """Fights that the tally has not had yet, as a worker plays them. Returns the processor time for one turn."""
    before, began = tally.turns, process_time()
    while tally.turns < before + turns:
        tally.add(play_slice(fight, tally.fights, round(MOST_FIGHTS)))
    return (process_time() - began) / (tally.turns - before)


def measure(key: str, party: int) -> bool:
    """The rivals take turns. No fight is played twice, so a forecast recalls no more than it would in use."""
    fights = (matchup(key, 4, party), Tally()), (matchup(key, 20, party), Tally())
    rounds = [(*seconds(lambda: d20.roll("1d20+5")), *(play(*one, TURNS) for one in fights)) for _ in range(ROUNDS)]
    (roll, small, large), (_, tally) = map(median, zip(*rounds, strict=True)), fights[0]
    whole = MOST_FIGHTS * mean(turn for _, turn, _ in rounds) * tally.turns / tally.fights / 2
    click.echo(f"{key:<14}{small * 1e6:>10.0f}{small / roll:>12.1f}{large / small:>14.2f}{whole:>18.1f}")
    return bool(small / roll <= TURN_TARGET and large / small <= CROWD_TARGET and whole <= WHOLE_TARGET)


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--profile", is_flag=True, help="Show where the time goes.")
@click.option("--party", default=0, help="Each number is another four quick characters.")
def main(games: tuple[str, ...], profile: bool, party: int) -> None:
    if profile:
        for fight in (matchup(key, 4, party) for key in games or GAMES):
            with cProfile.Profile() as profiler:
                play(fight, Tally(), 5 * TURNS)
            profiler.print_stats("tottime")
        return
    click.echo(f"{'Game':<14}{'µs a turn':>10}{'d20 rolls':>12}{'40 against 8':>14}{'s to ±3, 2 cores':>18}")
    met = [measure(key, party) for key in games or GAMES]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
