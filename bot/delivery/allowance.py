"""Sharing out Discord's global allowance of requests, the most urgent first."""

from __future__ import annotations

import asyncio
import heapq
from collections import deque
from enum import IntEnum
from itertools import count


class Urgency(IntEnum):
    TURN_NOTICE = 0
    HAND_TO_PLAY = 1
    REFRESH = 2


class Allowance:
    """Staying under the limit beats hitting it: a global 429 stops the urgent requests too."""

    def __init__(self, per_second: int) -> None:
        self._granted: deque[float] = deque(maxlen=per_second)
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._timer: asyncio.TimerHandle | None = None

    async def wait(self, urgency: Urgency) -> None:
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (urgency, next(self._arrivals), turn))
        self._grant()
        await turn

    def _grant(self) -> None:
        loop = asyncio.get_running_loop()
        if self._timer:
            self._timer.cancel()
        while self._waiting:
            full = len(self._granted) == self._granted.maxlen
            if full and (delay := self._granted[0] + 1 - loop.time()) > 0:
                self._timer = loop.call_later(delay, self._grant)
                return
            *_, turn = heapq.heappop(self._waiting)
            if not turn.done():
                self._granted.append(loop.time())
                turn.set_result(None)
