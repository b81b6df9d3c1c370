"""Looking at thousands of tables, after a start or an outage, without keeping players waiting."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from itertools import islice

AT_A_TIME = 10
REST_SECONDS = 0.01
CROWDED_REST_SECONDS = 0.1


class CrowdedOut(Exception):
    """A refresh that nobody is waiting for has to come back when the queue is shorter."""


class Backlog:
    """Each table gets one early look, for anything urgent. Mere refreshes are then fed in slowly.

    Left waiting in the drawing queue they would fill the memory, and hold up the tables in play.
    """

    def __init__(self, look: Callable[[int], None], is_crowded: Callable[[], bool]) -> None:
        self._look = look
        self._is_crowded = is_crowded
        self._unseen: dict[int, None] = {}
        self._put_off: dict[int, None] = {}
        self._next: asyncio.Handle | None = None

    def add(self, table_id: int) -> None:
        self._put_off.pop(table_id, None)
        self._unseen[table_id] = None
        self._next = self._next or asyncio.get_running_loop().call_soon(self._work)

    def put_off(self, table_id: int) -> None:
        self._put_off[table_id] = None
        self._next = self._next or asyncio.get_running_loop().call_soon(self._work)

    def clear(self) -> None:
        self._unseen.clear()
        self._put_off.clear()
        if self._next:
            self._next.cancel()
        self._next = None

    def _work(self) -> None:
        due = self._unseen or ({} if self._is_crowded() else self._put_off)
        rest = REST_SECONDS if due else CROWDED_REST_SECONDS
        for table_id in list(islice(due, AT_A_TIME)):
            del due[table_id]
            self._look(table_id)
        more = self._unseen or self._put_off
        self._next = asyncio.get_running_loop().call_later(rest, self._work) if more else None
