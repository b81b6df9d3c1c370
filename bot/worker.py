"""Background work that is done when woken, and tried again if it fails."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


class Worker:
    """It runs once at a time, and once more if woken meanwhile. At rest it has no task."""

    __slots__ = (
        "_about",
        "_failed",
        "_failures",
        "_rest",
        "_stopped",
        "_task",
        "_timer",
        "_work",
        "woken",
    )

    def __init__(
        self,
        work: Callable[..., Awaitable[float | None]],
        failed: Callable[..., float | None],
        rest: Callable[..., Awaitable[None]] | None = None,
        about: tuple[object, ...] = (),
    ) -> None:
        """`work` and `failed` say in how many seconds to run again. With `None`, `rest` follows.

        Each is called with `about`, since partials would double the memory of thousands of
        workers. `failed` is then given the error, and how many runs in a row have failed.
        """
        self._work, self._failed, self._rest, self._about = work, failed, rest, about
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._failures = 0
        self.woken = False
        """Since the current run began, which is therefore out of date."""
        self._stopped = False

    def wake(self) -> None:
        if self._stopped:
            return
        if self._timer:
            self._timer.cancel()
        self.woken = True
        self._task = self._task or asyncio.create_task(self._run())

    async def wait(self, seconds: float) -> None:
        """Until the current run is over, or for so long."""
        if self._task:
            await asyncio.wait([self._task], timeout=seconds)

    async def stop(self, grace: float = 0) -> None:
        """What is running has `grace` seconds to finish."""
        self._stopped = True
        if task := self._task:
            await asyncio.wait([task], timeout=grace)
            task.cancel()
            await asyncio.wait([task])
        if self._timer:
            self._timer.cancel()

    async def _run(self) -> None:
        delay = None
        while self.woken:
            self.woken = False
            try:
                delay = await self._work(*self._about)
                if not self.woken:  # or else it may have given way to the next run unfinished
                    self._failures = 0
            except Exception as error:
                self._failures += 1
                delay = self._failed(*self._about, error, self._failures)
        self._task = None
        if delay is not None:
            self._timer = asyncio.get_running_loop().call_later(delay, self.wake)
        elif self._rest:
            await self._rest(*self._about)


async def uninterrupted(commit: Coroutine[Any, Any, T]) -> T:
    """A cancellation waits until the commit is over, and the caller's lock with it.

    Landing between the write and the update of memory, it would leave memory behind for good.
    """
    task = asyncio.create_task(commit)
    try:
        return await asyncio.shield(task)
    finally:
        while not task.done():
            with suppress(asyncio.CancelledError):  # a repeat of the one being raised
                await asyncio.wait([task])
