"""The coach's own process, so that no turn and no hint ever waits behind a review."""

from __future__ import annotations

import asyncio
import logging
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from bot.tables.spawning import Spawner, start_worker

log = logging.getLogger(__name__)

T = TypeVar("T")

DEADLINE_SECONDS = 60.0
"""For a batch of a second or two. The process may have to start first, and on a busy host."""
NICENESS = 10
FAULTS = (BrokenExecutor, OSError, TimeoutError)


class CoachProcess:
    """It is started when first needed. No thread stands in for it, as that would slow the loop."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._spawner = Spawner()
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, batch: Callable[[], T]) -> T:
        """In the order of asking. One of `FAULTS` if a fresh process fails at it too."""
        async with self._turn:
            try:
                return await self._attempt(batch)
            except FAULTS as error:
                log.warning("the coach's process is replaced, after %s", type(error).__name__)
            return await self._attempt(batch)

    def kill(self) -> None:
        if self._pool:
            self._spawner.kill_all()
            self._pool.shutdown(wait=False)
        self._spawner, self._pool = Spawner(), None

    async def _attempt(self, batch: Callable[[], T]) -> T:
        try:
            self._pool = self._pool or ProcessPoolExecutor(1, self._spawner, _start_meekly)
            async with asyncio.timeout(DEADLINE_SECONDS):
                return await asyncio.wrap_future(self._pool.submit(batch))
        except FAULTS:
            self.kill()
            raise


def _start_meekly() -> None:
    """Where there are too few cores for both, games come first."""
    start_worker()
    if sys.platform != "win32":
        os.nice(NICENESS)
