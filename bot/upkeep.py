"""Slow work in the background: recomputing boards, and forgetting servers that removed the bot."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from storage import Storage

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = timedelta(days=30)
RETRY_SECONDS = 60


class Upkeep:
    """What is left to do is in the database, so stopping at any moment loses nothing."""

    def __init__(
        self, storage: Storage, now: Callable[[], datetime], servers: Callable[[], set[int] | None]
    ) -> None:
        """`servers` gives all those that the bot is in, or `None` until Discord has listed them."""
        self._storage = storage
        self._now = now
        self._servers = servers
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._again = False
        self._stopped = False

    def wake(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._again = True
        if not self._stopped:
            self._task = self._task or asyncio.create_task(self._work())

    async def stop(self) -> None:
        self._stopped = True
        if self._timer:
            self._timer.cancel()
        if self._task:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    async def _work(self) -> None:
        delay: float | None = None
        while self._again:
            self._again = False
            try:
                delay = await self._catch_up()
            except Exception:
                log.exception("upkeep failed; trying again in %s s", RETRY_SECONDS)
                delay = RETRY_SECONDS
        self._task = None
        if delay is not None:
            self._timer = asyncio.get_running_loop().call_later(delay, self.wake)

    async def _catch_up(self) -> float | None:
        """Do what is due, and say in how many seconds more will be."""
        later = []
        for guild_id, moment in (await self._removals()).items():
            if (due := moment + KEPT_AFTER_REMOVAL) > self._now():
                later.append(due)
            else:
                await self._storage.servers.delete(guild_id)
                log.info("deleted the data of a server that removed the bot")
        while await self._storage.boards.tend():
            pass
        return (min(later) - self._now()).total_seconds() if later else None

    async def _removals(self) -> dict[int, datetime]:
        """Compared afresh each time, since no event tells what happened during downtime."""
        store = self._storage.servers
        known, removed = await store.known(), (await store.removed()).keys()
        if (present := self._servers()) is None:
            return {}
        await store.set_removed(removed & present, None)
        await store.set_removed(known - present - removed, self._now())
        return await store.removed()
