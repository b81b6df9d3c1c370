"""Committing the writes of many tables at once.

A transaction for each would cost a wait for the disk, and a trip to another thread for each
statement. On a slow disk or a busy processor, moves would then arrive faster than they are stored.
"""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]
Shapes = list[tuple[str, list[Parameters]]]

MOST_RIDERS = 50


class _Write(NamedTuple):
    statements: Sequence[Statement]
    stored: asyncio.Future[None] | None = None
    """`None` for a rider, for which nobody waits."""

    def finish(self, error: Exception | None) -> None:
        if self.stored is None or self.stored.cancelled():
            return
        if error:
            self.stored.set_exception(error)
        else:
            self.stored.set_result(None)


class BatchWriter:
    """What arrives during one commit goes into the next, so a lone write never waits."""

    def __init__(self, lock: asyncio.Lock, commit: Callable[[Shapes], Awaitable[None]]) -> None:
        """`lock` keeps other writers out during each `commit`."""
        self._lock = lock
        self._commit_shapes = commit
        self._waiting: list[_Write] = []
        self._is_due = False
        self._task: asyncio.Task[None] | None = None

    async def write(self, statements: Sequence[Statement]) -> None:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(statements, stored))
        self._begin()
        await stored

    def write_later(self, statements: Sequence[Statement]) -> None:
        """They ride in the next commit, ahead of whatever causes it."""
        self._waiting.append(_Write(statements))
        if len(self._waiting) % MOST_RIDERS == 0:
            self._begin()

    async def flush(self) -> None:
        """Give the riders their commit now."""
        if any(write.stored is None for write in self._waiting):
            await self.write([])

    async def drain(self) -> None:
        with suppress(sqlite3.Error):
            await self.flush()
        if self._task:
            await self._task

    def _begin(self) -> None:
        self._is_due = True
        self._task = self._task or asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._is_due:
            async with self._lock:
                batch, self._waiting, self._is_due = self._waiting, [], False
                await self._commit(batch)
        self._task = None

    async def _commit(self, batch: Sequence[_Write]) -> None:
        failure = None
        try:
            await self._commit_shapes(by_shape(write.statements for write in batch))
        except Exception as error:
            failure = error
        # A locked or full database refuses them all. Anything else is the fault of one.
        if isinstance(failure, sqlite3.OperationalError):
            self._waiting[:0] = (write for write in batch if write.stored is None)
        elif failure and len(batch) > 1:
            for write in batch:
                await self._commit([write])
            return
        for write in batch:
            write.finish(failure)


class BatchConnection:
    """It takes a whole batch in one trip to its thread. aiosqlite makes one for each statement."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(1, "batches")

    async def commit(self, shapes: Shapes) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, shapes)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._connection.close)
        self._thread.shutdown(wait=False)

    def _commit(self, shapes: Shapes) -> None:
        with self._connection:
            for sql, rows in shapes:
                self._connection.executemany(sql, rows)


def by_shape(writes: Iterable[Sequence[Statement]]) -> Shapes:
    """Statements with the same SQL as one `executemany`, as far as the order allows.

    Each write's statements keep their order, and so do all those with the same SQL.
    """
    groups: Shapes = []
    latest: dict[str, int] = {}
    for statements in writes:
        reached = 0
        for sql, parameters in statements:
            if latest.get(sql, -1) < reached:
                latest[sql] = len(groups)
                groups.append((sql, []))
            reached = latest[sql]
            groups[reached][1].append(parameters)
    return groups
