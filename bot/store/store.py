"""Runs commands in transactions. Those that wait share a commit, and none is answered before it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.store.changes import write
from bot.store.engine import migrate, open_engine
from bot.store.visit import Caller, Visit, begin_visits
from rules.dice import Dice

T = TypeVar("T")
LARGEST_BATCH = 64


@dataclass
class _Job:
    caller: Caller
    work: Callable[[Visit], Any]
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Store:
    def __init__(self, url: str, dice: Dice) -> None:
        self.engine, self.dice = open_engine(url), dice
        self._waiting: list[_Job] = []
        self._worker: asyncio.Task[None] | None = None

    async def open(self) -> None:
        async with self.engine.begin() as connection:
            await connection.run_sync(migrate)

    async def close(self) -> None:
        if self._worker:
            await self._worker
        await self.engine.dispose()

    def run(self, caller: Caller, work: Callable[[Visit], T]) -> asyncio.Future[T]:
        """`work` is synchronous, never touches Discord, and writes only through `Visit.changes`."""
        job = _Job(caller, work, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        if not self._worker:
            self._worker = asyncio.create_task(self._drain())
        return job.done

    async def _drain(self) -> None:
        try:
            while self._waiting:
                await self._commit(self._next_batch())
        finally:
            self._worker = None

    def _next_batch(self) -> list[_Job]:
        """No two of one server or one user, so none can depend on another. The rest keep their order."""
        batch, later, taken = list[_Job](), list[_Job](), set[int]()
        for job in self._waiting:
            locks = job.caller.locks
            (batch if taken.isdisjoint(locks) and len(batch) < LARGEST_BATCH else later).append(job)
            taken |= locks
        self._waiting = later
        return batch

    async def _commit(self, batch: list[_Job]) -> None:
        committing = False
        try:
            async with self.engine.begin() as connection:
                await connection.run_sync(self._work, batch)
                committing = True
        except Exception as error:  # noqa: BLE001  (it reaches whoever waits)
            # One bad write must not fail the others. A commit that failed may have landed, so it is not tried again.
            if len(batch) > 1 and not committing:
                for job in batch:
                    await self._commit([job])
                return
            for job in batch:
                job.error = error
        for job in batch:
            if job.done.cancelled():
                continue
            if job.error:
                job.done.set_exception(job.error)
            else:
                job.done.set_result(job.result)

    def _work(self, connection: Connection, batch: list[_Job]) -> None:
        succeeded = []
        for job, visit in zip(batch, begin_visits(connection, [job.caller for job in batch], self.dice), strict=True):
            try:
                job.result, job.error = job.work(visit), None
                succeeded.append(visit.changes)
            except DBAPIError:
                raise  # the transaction itself is in doubt
            except Exception as error:  # noqa: BLE001
                job.error = error
        write(connection, succeeded)
