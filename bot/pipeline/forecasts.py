"""Plays a forecast's fights in the workers, a moment at a time, and keeps its message up to date."""

import asyncio
import gc
from contextlib import suppress
from dataclasses import replace
from time import monotonic, process_time

from bot.chance import SeededDice
from bot.pipeline.workers import PROCESSES, Workers
from bot.views.reply import Reply
from rules.core.report import Report
from rules.requests.forecasts.estimates import Forecast
from rules.requests.forecasts.matchup import Matchup, Tally, play_once

# Seconds. Other work waits for a slice at the most.
SLICE, FIRST_FIGURE, BETWEEN_FIGURES, LONGEST = 0.1, 2.0, 2.0, 40.0
WORTH_SHOWING = 0.25  # of the fights wanted
SEEDS_EACH = 10_000  # more fights than a slice can hold


def play_slice(matchup: Matchup, first_seed: int, most: int) -> Tally:
    """Runs in a worker."""
    tally, until = Tally(), process_time() + SLICE
    gc.disable()  # one collection after the slice finds what a hundred would within it
    try:
        while tally.fights < most and not (tally.fights and process_time() > until):
            play_once(matchup, SeededDice(first_seed + tally.fights), tally)
    finally:
        gc.enable()
    return tally


class _Run:
    def __init__(self, workers: Workers, forecast: Forecast) -> None:
        self.forecast, self.stopped, self.ready = forecast, "", asyncio.Event()
        self._workers, self._began, self._slices = workers, monotonic(), 0
        self.lanes = asyncio.gather(*map(self._lane, range(PROCESSES)))

    async def _lane(self, lane: int) -> None:
        forecast = self.forecast
        try:
            while forecast.progress < 1 and not (self.stopped and self._has_figure):
                unfinished = [at for at, tally in enumerate(forecast.tallies) if tally.fights < forecast.wanted(tally)]
                at, self._slices = unfinished[self._slices % len(unfinished)], self._slices + 1
                tally, seed = forecast.tallies[at], forecast.seed + self._slices * SEEDS_EACH
                most = forecast.wanted(tally) - tally.fights
                tally.add(await self._workers.run_in_lane(lane, play_slice, forecast.matchups[at], seed, most))
                if (age := monotonic() - self._began) > LONGEST:
                    self.stopped = "too large to sharpen further"
                if self._has_figure and (age > FIRST_FIGURE or self.stopped or forecast.progress >= WORTH_SHOWING):
                    self.ready.set()
        except BaseException:
            self.stopped = "cut short"
            self.ready.set()
            raise

    @property
    def _has_figure(self) -> bool:
        return all(tally.fights for tally in self.forecast.tallies)

    async def figures(self, report: Report) -> tuple[Report, bool]:
        """And whether they are the last."""
        last, forecast, report = self.lanes.done(), self.forecast, replace(report, forecast=None)
        if not self._has_figure or (last and self.lanes.exception()):
            await self.lanes  # raises
        forecast.tell(report)
        cells = int(10 * forecast.progress)
        state = self.stopped if last else f"{'▰' * cells}{'▱' * (10 - cells)} sharpening"
        report.footnote(f"{sum(tally.fights for tally in forecast.tallies):,} fights", "± is a 95% interval", state)
        return await self._workers.finish(report), last


class Forecasts:
    def __init__(self, workers: Workers) -> None:
        self._workers, self._runs = workers, dict[int, _Run]()  # by user

    def stop(self) -> None:
        for run in self._runs.values():
            run.stopped = "cut short by a restart"

    async def tell(self, user: int, report: Report, reply: Reply) -> None:
        if earlier := self._runs.get(user):
            earlier.stopped = "stopped for your newer forecast"
        run = self._runs[user] = _Run(self._workers, report.forecast)
        try:
            await reply.wait_for(run.ready.wait())
            figures, last = await reply.wait_for(run.figures(report))
            message = await reply.send(figures)
            while message and not last:
                with suppress(TimeoutError):
                    await asyncio.wait_for(asyncio.shield(run.lanes), BETWEEN_FIGURES)
                figures, last = await run.figures(report)
                await reply.revise(message, figures)
        finally:
            run.stopped = run.stopped or "cut short"
            if self._runs.get(user) is run:
                del self._runs[user]
