"""Slow work in the background: recomputing boards, forgetting what is old, wiping deletions."""

from __future__ import annotations

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from bot.worker import Worker
from storage import Storage

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = timedelta(days=30)
RETRY_SECONDS = 60
WIPE_AGAIN_SECONDS = 10


class Upkeep:
    """What is left to do is in the database, so stopping at any moment loses nothing."""

    def __init__(
        self, storage: Storage, now: Callable[[], datetime], servers: Callable[[], set[int] | None]
    ) -> None:
        """`servers` gives all those that the bot is in, or `None` until Discord has listed them."""
        self._storage = storage
        self._now = now
        self._servers = servers
        self._worker = Worker(self._catch_up, _retry)
        self._wiper = Worker(self._wipe, _retry)
        self._forgetter = Worker(self._forget_invitations, _retry)

    def wake(self) -> None:
        self._worker.wake()
        self.wipe()
        self.watch_invitations()

    def watch_invitations(self) -> None:
        """Have each deleted when it is old."""
        self._forgetter.wake()

    def wipe(self) -> None:
        """Get what has been deleted out of the files, however many tries that takes."""
        if self._storage.database.has_old_pages:
            self._wiper.wake()

    async def stop(self) -> None:
        await self._worker.stop()
        await self._wiper.stop()
        await self._forgetter.stop()

    async def _forget_invitations(self) -> float | None:
        due = await self._storage.invitations.forget_old(self._now())
        return max((due - self._now()).total_seconds(), RETRY_SECONDS) if due else None

    async def _wipe(self) -> float | None:
        database = self._storage.database
        await database.drop_old_pages()
        return WIPE_AGAIN_SECONDS if database.has_old_pages else None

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
        self.wipe()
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


def _retry(error: Exception, failures: int) -> float:
    log.error("upkeep failed; trying again in %s s", RETRY_SECONDS, exc_info=error)
    return RETRY_SECONDS
