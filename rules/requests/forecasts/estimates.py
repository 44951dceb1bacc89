"""What the fights played so far say, and how many more are wanted."""

from dataclasses import dataclass, field
from math import sqrt

from rules.core.report import Bar, Chart, Report, Section
from rules.core.text import bold, clip, counted, listed
from rules.engine.fights.tracker import short_name
from rules.games.registry import GAMES
from rules.requests.forecasts.matchup import Entrant, Matchup, Tally

Z = 1.96  # for 95%
MARGIN, LADDER_MARGIN = 0.03, 0.06
LEAST_FIGHTS = 400  # for the sake of each character's figures
MOST_FOES, MOST_LISTED = 12, 12
SAFE = 0.8


def margin(wins: int, fights: int) -> float:
    """To the further end of Wilson's interval, which also holds near 0% and 100%."""
    if not fights:
        return 1
    share, spread = wins / fights, Z * Z / fights
    half = Z * sqrt(share * (1 - share) / fights + spread / fights / 4) / (1 + spread)
    return half + abs((share + spread / 2) / (1 + spread) - share)


def _share(count: int, fights: int) -> str:
    """Never 0% of what has happened, or 100% of what has failed to."""
    points = round(100 * count / fights)
    return f"{min(99, max(1, points)) if 0 < count < fights else points}%"


def _figure(tally: Tally) -> str:
    return f"{_share(tally.wins, tally.fights)} ± {max(1, round(100 * margin(tally.wins, tally.fights)))}"


def how_played(matchup: Matchup) -> str:
    game = GAMES[matchup.game]
    assert game.combat
    sheets = (game.sheets.model.model_validate_json(text) for text in {one.sheet: 0 for one in matchup.entrants})
    unplayed = dict.fromkeys(name for sheet in sheets for name in game.combat.unplayed(sheet))
    how = "Everyone takes their first button and their standing or best defence. NPCs may flee or yield; players' "
    coin = game.combat.rescue_coin
    how += f"characters fight on, and spend {f'{coin} only to stay alive' if coin else f'no {game.coins.name}'}."
    return f"{how} Not played: {clip(listed(unplayed, 'and'), 400)}." if unplayed else how


@dataclass
class Forecast:
    """Of one fight."""

    matchups: list[Matchup]
    seed: int
    about: str  # who against whom
    played: str  # how
    coin: str = ""  # what players' characters spend to stay alive
    tallies: list[Tally] = field(init=False)

    def __post_init__(self) -> None:
        self.tallies = [Tally() for _ in self.matchups]

    def wanted(self, tally: Tally) -> int:
        """How many fights in all, as things look now."""
        return max(LEAST_FIGHTS, _enough(tally, MARGIN))

    @property
    def progress(self) -> float:
        return sum(min(1, tally.fights / self.wanted(tally)) for tally in self.tallies) / len(self.tallies)

    def tell(self, report: Report) -> None:
        [tally], friends = self.tallies, [one for one in self.matchups[0].entrants if one.with_party][:MOST_LISTED]
        ended = tally.fights - tally.unended
        report.title = f"Party wins: {_figure(tally)}"
        report.lines = [self.about, f"About {counted(round(tally.rounds / ended), 'round')}." if ended else ""]
        if tally.unended:
            report.lines.append(f"{tally.unended:,} fights ({_share(tally.unended, tally.fights)}) never ended.")
        report.sections = [Section("The cost", [self._cost(one) for one in friends]), Section("How", [self.played])]
        bars = [Bar(f"{short_name(one.name, 16)} dies", tally.deaths[one.id] / tally.fights) for one in friends]
        deadliest = sorted(bars, key=lambda bar: -bar.chance)[:6]
        lost = Bar("Party loses", (ended - tally.wins) / tally.fights)
        never = [Bar("Never ends", tally.unended / tally.fights)] if tally.unended else []
        bars = [Bar("Party wins", tally.wins / tally.fights, marked=True), lost, *never, *deadliest]
        report.chart = Chart("How it ends", bars[:8])

    def _cost(self, one: Entrant) -> str:
        [tally] = self.tallies
        dies, wounded = (_share(count[one.id], tally.fights) for count in (tally.deaths, tally.wounds))
        spent = f" · {self.coin} {tally.coins[one.id] / tally.fights:.1f}" if one.player and self.coin else ""
        return f"{bold(one.name)}: dies {dies} · lasting wound {wounded}{spent}"


def _enough(tally: Tally, within: float) -> int:
    now = margin(tally.wins, tally.fights)
    return tally.fights if now <= within else max(tally.fights + 1, round(max(1, tally.fights) * (now / within) ** 2))


class Ladder(Forecast):
    """Of the party against one foe, two, and so on."""

    def wanted(self, tally: Tally) -> int:
        return _enough(tally, LADDER_MARGIN)

    def tell(self, report: Report) -> None:
        chances = [tally.wins / tally.fights for tally in self.tallies]
        safe, even = (next((n for n, one in enumerate(chances) if one < least), len(chances)) for least in (SAFE, 0.5))
        most = f"{safe} or more" if safe == len(chances) else safe or "none"
        report.title = f"The party can take {most}{'' if safe else ' safely'}"
        odds = f"The odds turn against them at {even + 1}." if even < len(chances) else ""
        report.lines = [self.about, f"To take is to win four times in five. {odds}".strip()]
        rows = [f"Against {count}: {bold(_figure(tally))}" for count, tally in enumerate(self.tallies, 1)]
        report.sections = [Section("Party wins", rows), Section("How", [self.played])]
        bars = [Bar(str(count), chance, marked=count <= safe) for count, chance in enumerate(chances, 1)]
        report.chart = Chart("Party wins, by number of foes", bars)
