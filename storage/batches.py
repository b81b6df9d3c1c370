"""Committing the writes of many tables at once.

A transaction for each would cost a wait for the disk, and a trip to aiosqlite's thread for each
statement. On a slow disk or a busy processor, moves would then arrive faster than they are stored.
"""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple

import aiosqlite

Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]
Transaction = Callable[[], AbstractAsyncContextManager[aiosqlite.Connection]]


class _Write(NamedTuple):
    statements: Sequence[Statement]
    stored: asyncio.Future[None]

    def finish(self, error: Exception | None) -> None:
        if self.stored.cancelled():
            return
        if error:
            self.stored.set_exception(error)
        else:
            self.stored.set_result(None)


class BatchWriter:
    """What arrives during one commit goes into the next, so a lone write never waits."""

    def __init__(self, lock: asyncio.Lock, transaction: Transaction) -> None:
        """`lock` keeps other writers off the connection during each `transaction`."""
        self._lock = lock
        self._transaction = transaction
        self._waiting: list[_Write] = []
        self._task: asyncio.Task[None] | None = None

    async def write(self, statements: Sequence[Statement]) -> None:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(statements, stored))
        self._task = self._task or asyncio.create_task(self._work())
        await stored

    async def drain(self) -> None:
        if self._task:
            await self._task

    async def _work(self) -> None:
        while self._waiting:
            async with self._lock:
                batch, self._waiting = self._waiting, []
                await self._commit(batch)
        self._task = None

    async def _commit(self, batch: Sequence[_Write]) -> None:
        failure = None
        try:
            async with self._transaction() as db:
                for sql, rows in by_shape(write.statements for write in batch):
                    await db.executemany(sql, rows)
        except Exception as error:
            failure = error
        # A locked or full database refuses them all. Anything else is the fault of one.
        if failure and len(batch) > 1 and not isinstance(failure, sqlite3.OperationalError):
            for write in batch:
                await self._commit([write])
        else:
            for write in batch:
                write.finish(failure)


def by_shape(writes: Iterable[Sequence[Statement]]) -> list[tuple[str, list[Parameters]]]:
    """Statements with the same SQL as one `executemany`, as far as the order allows.

    Each write's statements keep their order, and so do all those with the same SQL.
    """
    groups: list[tuple[str, list[Parameters]]] = []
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
