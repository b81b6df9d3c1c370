"""Committing the writes of many tables at once.

A transaction for each would cost a wait for the disk, and a trip to another thread for each
statement. On a slow disk or a busy processor, moves would then arrive faster than they are stored.
"""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]


class BatchWriter:
    """What arrives during one commit goes into the next, so a lone write never waits."""

    def __init__(self, connection: sqlite3.Connection, writing: asyncio.Lock) -> None:
        self._connection = connection
        self._writing = writing
        self._thread = ThreadPoolExecutor(1, "commits")
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    async def write(self, statements: Sequence[Statement]) -> None:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, stored))
        self._task = self._task or asyncio.create_task(self._work())
        await stored

    async def close(self) -> None:
        if self._task:
            await self._task
        self._thread.shutdown()
        self._connection.close()

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            async with self._writing:
                batch, self._waiting = self._waiting, []
                writes = [statements for statements, _ in batch]
                errors = await loop.run_in_executor(self._thread, self._commit, writes)
            for (_, stored), error in zip(batch, errors, strict=True):
                if stored.cancelled():
                    continue
                if error:
                    stored.set_exception(error)
                else:
                    stored.set_result(None)
        self._task = None

    def _commit(self, writes: Sequence[Sequence[Statement]]) -> list[Exception | None]:
        """The outcome of each write."""
        try:
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                for statements in writes:
                    for statement in statements:
                        connection.execute(*statement)
        except Exception as error:
            # A locked or full database refuses them all. Anything else is the fault of one.
            if len(writes) == 1 or isinstance(error, sqlite3.OperationalError):
                return [error] * len(writes)
            return [self._commit([statements])[0] for statements in writes]
        return [None] * len(writes)
