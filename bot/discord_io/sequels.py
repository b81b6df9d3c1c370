"""Answers that say "working…" at once, and become the real thing later."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable

from bot.discord_io.failures import log_failure


class Sequels:
    """A message awaits at most one, so that an old one never lands on a page turned since."""

    def __init__(self) -> None:
        self._awaited: dict[int, asyncio.Task[None]] = {}

    def begin(self, message_id: int, deliver: Callable[[], Awaitable[None]]) -> None:
        self.drop(message_id)
        self._awaited[message_id] = asyncio.create_task(self._run(message_id, deliver))

    def drop(self, message_id: int) -> None:
        if task := self._awaited.pop(message_id, None):
            task.cancel()

    async def stop(self, grace: float) -> None:
        """Those that are on their way have `grace` seconds to arrive."""
        if tasks := [*self._awaited.values()]:
            await asyncio.wait(tasks, timeout=grace)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _run(self, message_id: int, deliver: Callable[[], Awaitable[None]]) -> None:
        try:
            await deliver()
        except Exception as error:
            log_failure(None, "follow up", error)
        finally:
            if self._awaited.get(message_id) is asyncio.current_task():
                del self._awaited[message_id]
