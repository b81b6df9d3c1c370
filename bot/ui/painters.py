"""The threads that draw pictures, so that the event loop never does."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor


class Painter:
    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self.waiting = 0
        """Pictures asked for and not yet done."""
        self.after_next: set[Callable[[], None]] = set()
        """Each is called once, when the next picture is done."""

    async def paint(self, draw: Callable[[], bytes]) -> bytes:
        self.waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, draw)
        finally:
            self.waiting -= 1
            while self.after_next:
                self.after_next.pop()()


# A player's answer never queues behind other tables' updates.
ANSWERS, UPDATES = Painter("answers"), Painter("updates")
