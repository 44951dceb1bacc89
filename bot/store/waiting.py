"""Jobs that wait for the database, and which of them may go together."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from bot.store.unit_of_work import Caller, UnitOfWork

LARGEST_BATCH = 64


@dataclass(eq=False)
class Job:
    caller: Caller
    work: Callable[[UnitOfWork], Any]
    done: asyncio.Future[Any]
    alone: bool = False
    result: Any = None
    error: Exception | None = None
    since: float = field(default_factory=time.monotonic)
    not_before: float = 0

    def finish(self) -> None:
        if not self.done.cancelled():
            self.done.set_exception(self.error) if self.error else self.done.set_result(self.result)


class JobQueue:
    """Settles one batch at a time. The jobs of one server, or one user, go in the order of their coming."""

    def __init__(self, settle: Callable[[list[Job]], Awaitable[None]], gathering: float = 0) -> None:
        """After a batch of several it lets the next gather for that many seconds, to share its fixed cost."""
        self._settle, self._gathering = settle, gathering
        self._waiting, self._arrived = list[Job](), asyncio.Event()
        self._worker: asyncio.Task[None] | None = None

    def add(self, caller: Caller, work: Callable[[UnitOfWork], Any]) -> asyncio.Future[Any]:
        self._waiting.append(job := Job(caller, work, asyncio.get_running_loop().create_future()))
        self._arrived.set()
        self._worker = self._worker or asyncio.create_task(self._drain())
        return job.done

    def put_back(self, job: Job, pause: float) -> None:
        """One of the batch being settled. Only those of its own server and user wait behind it."""
        job.not_before = time.monotonic() + pause
        self._waiting.insert(0, job)

    async def emptied(self) -> None:
        if self._worker:
            await self._worker

    async def _drain(self) -> None:
        try:
            while self._waiting:
                now = time.monotonic()
                if batch := self._next_batch(now):
                    await self._settle(batch)
                    if len(batch) > 1:
                        await asyncio.sleep(self._gathering)
                    continue
                self._arrived.clear()
                soonest = min(job.not_before for job in self._waiting if job.not_before > now)
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._arrived.wait(), soonest - now)
        finally:
            self._worker = None

    def _next_batch(self, now: float) -> list[Job]:
        """No two of one server or one user, so none can depend on another. The rest keep their order."""
        batch, later, taken = list[Job](), list[Job](), set[int]()
        for job in self._waiting:
            locks = job.caller.locks
            room = not batch or (len(batch) < LARGEST_BATCH and not (job.alone or batch[0].alone))
            (batch if room and job.not_before <= now and taken.isdisjoint(locks) else later).append(job)
            taken |= locks
        self._waiting = later
        return batch
