"""The connections to SQLite, and transactions on them."""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence, Sized
from contextlib import asynccontextmanager, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

from storage.batches import BatchConnection, BatchWriter, Parameters, Statement
from storage.errors import DatabaseInUse, translated_errors
from storage.schema import migrate

BUSY_SECONDS = 1.0
"""How long a write waits for another program's lock. A player is waiting too."""
_READERS_MILLISECONDS = 10
"""How long emptying the log waits for readers, while every write waits for it."""

_WRITING = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
_LENIENT_TEXT = partial(str, encoding="utf-8", errors="replace")
"""On one bad byte the usual decoder fails the whole query, and quotes the row in its error."""


class Database:
    """Writes take turns. Reads have their own connection, so they never see half a transaction."""

    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection
    _batch_writer: BatchConnection

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.has_old_pages = True
        """Whether the files may still hold something deleted. An earlier run's may."""
        self._writing = asyncio.Lock()
        self._connections: list[aiosqlite.Connection | BatchConnection] = []
        self._batches = BatchWriter(self._writing, lambda shapes: self._batch_writer.commit(shapes))

    @property
    def is_open(self) -> bool:
        return bool(self._connections)

    @contextmanager
    def claim(self) -> Iterator[None]:
        """Keep any other bot off this file. The system frees the lock if the process dies."""
        with translated_errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(f"{self.path.resolve()}.lock")
            try:
                lock.acquire(blocking=False)
            except Timeout:
                raise DatabaseInUse("another rummy500 is already running on it") from None
        try:
            yield
        finally:
            lock.release()

    def prepare(self) -> None:
        """Create the file or bring it up to date, and prove that it can be written."""
        with translated_errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
                connection.execute("PRAGMA secure_delete = ON")
                migrate(connection, self.path)

    async def open(self) -> None:
        await self.close()
        await asyncio.to_thread(self.prepare)
        try:
            self._writer = await self._connect(*_WRITING)
            self._reader = await self._connect("query_only = ON")
            self._batch_writer = BatchConnection(await asyncio.to_thread(self._connect_for_batches))
        except BaseException:
            await self.close()  # an open connection's thread would keep the process from ending
            raise
        self._connections.append(self._batch_writer)

    async def close(self) -> None:
        await self._batches.drain()
        while self._connections:
            await self._connections.pop().close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """Everything inside is on disk when the block ends, or none of it is."""
        with translated_errors():
            await self._batches.flush()
        # One connection would interleave the statements of different coroutines.
        async with self._writing:
            with translated_errors():
                async with self._committing() as db:
                    await db.execute_fetchall("BEGIN IMMEDIATE")
                    yield db

    @asynccontextmanager
    async def erasure(self) -> AsyncIterator[aiosqlite.Connection]:
        """A transaction that deletes people's data, which `drop_old_pages` must follow."""
        async with self.transaction() as db:
            self.has_old_pages = True
            yield db

    async def write(self, sql: str, parameters: Parameters = ()) -> None:
        """One statement, which is a transaction by itself."""
        await self.write_all([(sql, parameters)])

    async def write_all(self, statements: Sequence[Statement]) -> None:
        """As `transaction`, and much cheaper, for statements that need no results."""
        with translated_errors():
            await self._batches.write(statements)

    def write_later(self, sql: str, parameters: Parameters = ()) -> None:
        """For what a crash may lose. It is stored no later than the next write."""
        self._batches.write_later([(sql, parameters)])

    async def read(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        with translated_errors():
            return list(await self._reader.execute_fetchall(sql, parameters))

    async def stream(self, sql: str) -> AsyncIterator[Any]:
        """Rows too many to hold at once. Until the last, other reads see no newer writes."""
        with translated_errors():
            async with self._reader.execute(sql) as rows:
                async for row in rows:
                    yield row

    async def drop_old_pages(self) -> None:
        """Try to empty the write-ahead log. Until then, it and the file hold what was deleted.

        Any reader, such as a backup, prevents it, and then `has_old_pages` stays true.
        """
        async with self._writing:
            with translated_errors():
                run = self._writer.execute_fetchall
                try:
                    await run(f"PRAGMA busy_timeout = {_READERS_MILLISECONDS}")
                    ((blocked, _, _),) = await run("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    await run(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
            if not blocked:
                self.has_old_pages = False

    async def _connect(self, *pragmas: str) -> aiosqlite.Connection:
        with translated_errors():
            connection = await aiosqlite.connect(
                self.path, isolation_level="IMMEDIATE", timeout=BUSY_SECONDS
            )
            self._connections.append(connection)
            connection.text_factory = _LENIENT_TEXT
            for pragma in pragmas:
                await connection.execute_fetchall(f"PRAGMA {pragma}")
        return connection

    def _connect_for_batches(self) -> sqlite3.Connection:
        with translated_errors():
            connection = sqlite3.connect(
                self.path,
                timeout=BUSY_SECONDS,
                isolation_level="IMMEDIATE",
                check_same_thread=False,
            )
            for pragma in _WRITING:
                connection.execute(f"PRAGMA {pragma}").fetchall()
        return connection

    @asynccontextmanager
    async def _committing(self) -> AsyncIterator[aiosqlite.Connection]:
        try:
            yield self._writer
            await self._writer.commit()
        except BaseException:
            await self._writer.rollback()
            raise


def placeholders(values: Sized) -> str:
    return ", ".join("?" * len(values))
