"""Runs commands in transactions. Those that wait share a commit, and none is answered before it."""

import asyncio
import os
import time
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.store.changes import Changes, write
from bot.store.database.engine import EVERYTHING, PATIENCE, begin_reading, file_of, open_engine, try_lock, was_locked
from bot.store.database.upgrading import migrate, versions
from bot.store.unit_of_work import Caller, NeedsEverything, UnitOfWork, begin_units
from bot.store.waiting import Job, JobQueue
from rules.dice import Dice

T = TypeVar("T")
# Seconds before another try. One that waited for its lock kept the others waiting too, so it tries less often.
_SHORT_PAUSE, _LONG_PAUSE = 0.02, 0.5
_GATHERING = 0.02  # seconds; nobody notices it, and only a busy bot waits


class NotSaved(Exception):
    """The database failed, and nothing of the command is in it."""


class InDoubt(Exception):
    """The connection was lost during the commit, which may have landed."""


class Store:
    def __init__(self, url: str, dice: Dice) -> None:
        self.engine, self.dice = open_engine(url), dice
        self._file, self._inode = file_of(self.engine.url), 0
        self._writers, self._readers = JobQueue(self._settle, _GATHERING), JobQueue(self._look, _GATHERING)

    async def open(self) -> None:
        async with self.engine.begin() as connection:
            current, newest = await connection.run_sync(versions)
            if current != newest:  # otherwise no lock, so that a database which takes no writes still opens
                await connection.run_sync(migrate)

    async def close(self) -> None:
        await self._writers.emptied()
        await self._readers.emptied()
        await self.engine.dispose()

    def run(self, caller: Caller, work: Callable[[UnitOfWork], T]) -> asyncio.Future[T]:
        """`work` is synchronous, never touches Discord, and writes only through `UnitOfWork.changes`."""
        return self._writers.add(caller, work)

    def read(self, caller: Caller, work: Callable[[UnitOfWork], T]) -> asyncio.Future[T]:
        """As `run`, but it takes no lock, waits for no commit, and saves nothing."""
        return self._readers.add(caller, work)

    async def _look(self, batch: list[Job], *, again: bool = False) -> None:
        if not (batch := [job for job in batch if not job.done.cancelled()]):
            return
        try:
            await self._follow_file()
            async with self.engine.connect() as connection:
                await connection.run_sync(begin_reading)
                await connection.run_sync(self._work, batch, read_only=True)
        except Exception as error:  # noqa: BLE001  (it reaches whoever waits)
            if not again:  # a connection that has gone stale is opened anew
                await self._look(batch, again=True)
                return
            for job in batch:
                job.error = NotSaved()
                job.error.__cause__ = error
        for job in batch:
            job.finish()

    async def _settle(self, batch: list[Job], *, again: bool = False) -> None:
        locked_out, pause = list[Job](), _SHORT_PAUSE
        try:
            locked_out = await self._commit(batch)
        except NotSaved as failure:
            if len(batch) == 1 and was_locked(failure.__cause__):
                locked_out, pause = batch, _LONG_PAUSE
            elif again:
                batch[0].error = failure
            else:  # one bad write must not fail the others, and a connection that has gone stale is opened anew
                for job in batch:
                    await self._settle([job], again=True)
                return
        except InDoubt as doubt:
            for job in batch:
                job.error = doubt
        for job in batch:
            if job in locked_out:
                self._try_later(job, pause)
            elif isinstance(job.error, NeedsEverything):
                job.alone = True
                self._writers.put_back(job, 0)
            else:
                job.finish()

    def _try_later(self, job: Job, pause: float) -> None:
        if (waited := time.monotonic() - job.since) < PATIENCE:
            self._writers.put_back(job, max(pause, waited / 10))
        else:
            job.error = NotSaved(f"Its lock was held elsewhere for {PATIENCE} s")
            job.finish()

    async def _commit(self, batch: list[Job]) -> list[Job]:
        """Returns those that were left out, since another process holds a lock of theirs."""
        committing = False
        try:
            await self._follow_file()
            async with self.engine.begin() as connection:
                locked_out = await connection.run_sync(self._write, batch)
                committing = True
        except Exception as error:
            raise (InDoubt if committing and not self._file else NotSaved)() from error
        return locked_out

    async def _follow_file(self) -> None:
        """SQLite would go on writing to a file that has been deleted or replaced, and all of that would be lost."""
        if self._file and (inode := os.stat(self._file).st_ino) != self._inode:  # noqa: PTH116
            if self._inode:
                await self.engine.dispose()
            self._inode = inode

    def _write(self, connection: Connection, batch: list[Job]) -> list[Job]:
        held = try_lock(connection, None if batch[0].alone else (key for job in batch for key in job.caller.locks))
        locked_out = [job for job in batch if held and not held.isdisjoint({EVERYTHING, *job.caller.locks})]
        if free := [job for job in batch if job not in locked_out]:
            write(connection, self._work(connection, free))
        return locked_out

    def _work(self, connection: Connection, batch: list[Job], *, read_only: bool = False) -> list[Changes]:
        succeeded = []
        for job, unit in zip(batch, begin_units(connection, [job.caller for job in batch], self.dice), strict=True):
            unit.alone, unit.read_only = job.alone or read_only, read_only
            try:
                job.result, job.error = job.work(unit), None
                succeeded.append(unit.changes)
            except DBAPIError:
                raise  # the transaction itself is lost
            except Exception as error:  # noqa: BLE001  (it reaches whoever waits)
                job.error = error
        return succeeded
