"""Sharing out the processor and Discord's allowance of requests, the most urgent message first."""

from __future__ import annotations

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from enum import IntEnum

BURST_SECONDS = 0.05
"""How much unused allowance may be saved up. A longer burst risks a 429."""
SHORTEST_TIMER = 0.001
"""uvloop rings a shorter one at once, which would spin."""
MOST_DRAWN_AT_ONCE = 2
"""One picture is being drawn, and the next is ready for the thread."""
MOST_ANSWERS_TO_DRAW = 12
"""With so many waiting for their pictures, the next answer goes in words, and so in time."""
A_CROWD = 40
"""Of refreshes. It is about a second of Discord's allowance."""
LONGEST_REFRESH_HOLD = 0.25
"""Answers can overlap without end, on a slow disk too. One refresh still goes this often."""

_Line = OrderedDict[Hashable, list[asyncio.Future[bool]]]
"""Each wait ends with whether its turn has come."""


class Urgency(IntEnum):
    TURN_NOTICE = 0
    HAND_TO_PLAY = 1
    REFRESH = 2
    SPARE_HAND = 3
    """A DM whose owner plays on another panel."""


class Superseded(Exception):
    """The table changed while a message waited, so something more urgent may be due instead."""


class TokenBucket:
    """Staying under Discord's limit beats hitting it: a global 429 stops urgent requests too."""

    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._tokens = self._capacity = 1 + per_second * BURST_SECONDS
        self._filled_at = float("-inf")

    def seconds_until_token(self, now: float) -> float:
        earned = (now - self._filled_at) * self._per_second
        self._tokens, self._filled_at = min(self._tokens + earned, self._capacity), now
        return max(1 - self._tokens, 0) / self._per_second

    def take(self) -> None:
        self._tokens -= 1


class DrawingQueue:
    """Updates wait here to be drawn, and those that Discord counts wait for a token too.

    Both are handed out at once, by urgency. So a message is drawn from the newest state and sent
    straight away, and when either runs short it is the refreshes that fall behind and merge.
    Answers to players never wait: they have a thread of their own.
    """

    def __init__(self, bucket: TokenBucket | None = None) -> None:
        self.bucket = bucket
        """`None` for no limit."""
        self._lines: dict[tuple[Urgency, bool], _Line] = {
            (urgency, counted): OrderedDict() for urgency in Urgency for counted in (True, False)
        }
        self._updates = self._answers = 0
        """How many of each are under way."""
        self._answers_to_draw = 0
        self._refreshes_held_since: float | None = None
        self._update_thread = ThreadPoolExecutor(1, "updates")
        self._answer_thread = ThreadPoolExecutor(1, "answers")
        self._refill: asyncio.TimerHandle | None = None

    async def turn(self, sender: Hashable, urgency: Urgency, *, counted: bool = True) -> ExitStack:
        """Draw one message inside `with await turn(...)`, and send it after.

        Equally urgent senders take turns.
        """
        called = asyncio.get_running_loop().create_future()
        self._lines[urgency, counted].setdefault(sender, []).append(called)
        self._call_next()
        try:
            # Not raised by the future, which would keep this frame, and its table, in a cycle.
            if not await called:
                raise Superseded
        except asyncio.CancelledError:
            if called.done() and not called.cancelled() and called.result():
                self._end_turn()
            raise
        turn = ExitStack()
        turn.callback(self._end_turn)
        return turn

    async def wait(self, sender: Hashable, urgency: Urgency, *, counted: bool = True) -> None:
        """For a request that has nothing to draw."""
        (await self.turn(sender, urgency, counted=counted)).close()

    def interrupt(self, sender: Hashable) -> None:
        """End the sender's waits, but for turn notices. It keeps its places in the lines."""
        for (urgency, _), line in self._lines.items():
            while urgency is not Urgency.TURN_NOTICE and line.get(sender):
                if not (called := line[sender].pop()).done():
                    called.set_result(False)

    async def paint_update(self, draw: Callable[[], bytes]) -> bytes:
        return await _in_thread(self._update_thread, draw)

    async def paint_answer(self, draw: Callable[[], bytes]) -> bytes:
        self._answers_to_draw += 1
        try:
            with self.making_an_answer():
                return await _in_thread(self._answer_thread, draw)
        finally:
            self._answers_to_draw -= 1

    @property
    def is_swamped(self) -> bool:
        return self._answers_to_draw >= MOST_ANSWERS_TO_DRAW

    @property
    def is_crowded(self) -> bool:
        return len(self._lines[Urgency.REFRESH, True]) >= A_CROWD

    @contextmanager
    def making_an_answer(self) -> Iterator[None]:
        """Refreshes wait meanwhile, so only for work that is soon over."""
        self._answers += 1
        try:
            yield
        finally:
            self._answers -= 1
            # Not at once, since a move that has just been stored goes on to draw its answer.
            asyncio.get_running_loop().call_soon(self._call_next)

    def _end_turn(self) -> None:
        self._updates -= 1
        self._call_next()

    def _call_next(self) -> None:
        for (urgency, counted), line in self._lines.items():
            while line and self._has_room(urgency) and (not counted or self._has_token()):
                if _call_first(line):
                    self._updates += 1
                    if urgency >= Urgency.REFRESH:
                        self._refreshes_held_since = None
                    if counted and self.bucket:
                        self.bucket.take()

    def _has_room(self, urgency: Urgency) -> bool:
        """A mere refresh waits until no answer and no other update is under way."""
        if urgency < Urgency.REFRESH:
            return self._updates < MOST_DRAWN_AT_ONCE
        now = asyncio.get_running_loop().time()
        if self._refreshes_held_since is None:
            self._refreshes_held_since = now
        overdue = now - self._refreshes_held_since >= LONGEST_REFRESH_HOLD
        return not self._updates and (overdue or not self._answers)

    def _has_token(self) -> bool:
        """If not, the lines are called again when there is one."""
        loop = asyncio.get_running_loop()
        wait = self.bucket.seconds_until_token(loop.time()) if self.bucket else 0
        if wait and not self._refill:
            self._refill = loop.call_later(max(wait, SHORTEST_TIMER), self._refilled)
        return not wait

    def _refilled(self) -> None:
        self._refill = None
        self._call_next()


def _call_first(line: _Line) -> bool:
    """False if the first sender is no longer waiting."""
    sender, waits = line.popitem(last=False)
    if len(waits) > 1:
        line[sender] = waits[1:]
    if not waits or waits[0].done():
        return False
    waits[0].set_result(True)
    return True


async def _in_thread(thread: Executor, draw: Callable[[], bytes]) -> bytes:
    """The context goes along, since it holds the reader's language."""
    return await asyncio.get_running_loop().run_in_executor(thread, copy_context().run, draw)
