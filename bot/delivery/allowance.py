"""Sharing out Discord's global allowance of requests, the most urgent first."""

from __future__ import annotations

import asyncio
from collections import OrderedDict
from collections.abc import Hashable
from enum import IntEnum

BURST_SECONDS = 0.05
"""How much unused allowance may be spent at once. A longer burst risks a 429."""


class Urgency(IntEnum):
    TURN_NOTICE = 0
    HAND_TO_PLAY = 1
    REFRESH = 2
    SPARE_HAND = 3
    """A DM whose owner has the same hand before them in the channel."""


class Superseded(Exception):
    """The table changed while a request waited, so something more urgent may be due instead."""


class Allowance:
    """Staying under the limit beats hitting it: a global 429 stops the urgent requests too."""

    def __init__(self, per_second: int) -> None:
        self._gap = 1 / per_second
        self._next = float("-inf")
        self._queues: dict[Urgency, OrderedDict[Hashable, list[asyncio.Future[None]]]] = {
            urgency: OrderedDict() for urgency in Urgency
        }
        self._timer: asyncio.TimerHandle | None = None

    async def wait(self, sender: Hashable, urgency: Urgency) -> None:
        """Senders of equal urgency take turns."""
        turn = asyncio.get_running_loop().create_future()
        self._queues[urgency].setdefault(sender, []).append(turn)
        self._grant()
        await turn

    def interrupt(self, sender: Hashable) -> None:
        """End the sender's waits, but for turn notices. It keeps its places in the queues."""
        for urgency, queue in self._queues.items():
            while urgency is not Urgency.TURN_NOTICE and queue.get(sender):
                if not (turn := queue[sender].pop()).done():
                    turn.set_exception(Superseded())

    def _grant(self) -> None:
        loop = asyncio.get_running_loop()
        if self._timer:
            self._timer.cancel()
        for queue in self._queues.values():
            while queue:
                if self._next > loop.time():
                    self._timer = loop.call_at(self._next, self._grant)
                    return
                sender, turns = queue.popitem(last=False)
                if turns and not (turn := turns.pop(0)).done():
                    self._next = max(self._next, loop.time() - BURST_SECONDS) + self._gap
                    turn.set_result(None)
                if turns:
                    queue[sender] = turns
