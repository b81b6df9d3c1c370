"""Sharing out Discord's allowance of requests and the processor's time, the most urgent first."""

from __future__ import annotations

import asyncio
from collections import OrderedDict
from collections.abc import Hashable
from enum import IntEnum

from bot.ui.painters import ANSWERS, UPDATES, Painter

BURST_SECONDS = 0.05
"""How much unused allowance may be spent at once. A longer burst risks a 429."""
IDLE_ROUND_SECONDS = 0.0005
"""A round of the event loop that is over this soon had nothing else to do."""
MOST_ROUNDS_SKIPPED = 12

_Queue = OrderedDict[Hashable, list[asyncio.Future[None]]]


class Urgency(IntEnum):
    TURN_NOTICE = 0
    HAND_TO_PLAY = 1
    REFRESH = 2
    SPARE_HAND = 3
    """A DM whose owner has the same hand before them in the channel."""


class Superseded(Exception):
    """The table changed while a request waited, so something more urgent may be due instead."""


class Allowance:
    """Staying under the limit beats hitting it: a global 429 stops the urgent requests too.

    Counted or not, at most one request starts in a round of the event loop, and a mere refresh
    waits for an idle round. Answers to players do not wait here, so when the processor runs short
    they get it, and refreshes fall behind and merge.
    """

    def __init__(self, per_second: int | None = None) -> None:
        self.per_second = per_second
        """`None` for no limit."""
        self._next_counted = self._last_round = float("-inf")
        self._rounds_skipped = 0
        self._queues: dict[tuple[Urgency, bool], _Queue] = {
            (urgency, counted): OrderedDict() for urgency in Urgency for counted in (True, False)
        }
        self._round: asyncio.Handle | None = None

    async def wait(self, sender: Hashable, urgency: Urgency, *, counted: bool = True) -> None:
        """Senders of equal urgency take turns."""
        turn = asyncio.get_running_loop().create_future()
        self._queues[urgency, counted].setdefault(sender, []).append(turn)
        self._resume()
        await turn

    def interrupt(self, sender: Hashable) -> None:
        """End the sender's waits, but for turn notices. It keeps its places in the queues."""
        for (urgency, _), queue in self._queues.items():
            while urgency is not Urgency.TURN_NOTICE and queue.get(sender):
                if not (turn := queue[sender].pop()).done():
                    turn.set_exception(Superseded())

    def _resume(self) -> None:
        if isinstance(self._round, asyncio.TimerHandle):
            self._round.cancel()
            self._round = None
        self._round = self._round or asyncio.get_running_loop().call_soon(self._grant)

    def _grant(self) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time()
        busy, self._last_round = now - self._last_round > IDLE_ROUND_SECONDS, now
        self._round = loop.call_soon(self._grant)
        for (urgency, counted), queue in self._queues.items():
            if not queue or (counted and now < self._next_counted):
                continue
            if painter := _busy_painter(urgency):
                self._round.cancel()
                self._round = None
                painter.after_next.add(self._resume)
                return
            if urgency >= Urgency.REFRESH:
                if busy and self._rounds_skipped < MOST_ROUNDS_SKIPPED:
                    self._rounds_skipped += 1
                    return
                self._rounds_skipped = 0
            if _release_one(queue):
                if counted and self.per_second:
                    earliest = max(self._next_counted, now - BURST_SECONDS)
                    self._next_counted = earliest + 1 / self.per_second
                return
        self._round.cancel()
        waiting = any(self._queues.values())
        self._round = loop.call_at(self._next_counted, self._grant) if waiting else None


def _busy_painter(urgency: Urgency) -> Painter | None:
    """Requests left to queue for their pictures would lose their order, then go out in a burst."""
    if urgency >= Urgency.REFRESH:
        return next((painter for painter in (UPDATES, ANSWERS) if painter.waiting), None)
    return UPDATES if UPDATES.waiting > 1 else None


def _release_one(queue: _Queue) -> bool:
    while queue:
        sender, turns = queue.popitem(last=False)
        if len(turns) > 1:
            queue[sender] = turns[1:]
        if turns and not turns[0].done():
            turns[0].set_result(None)
            return True
    return False
