"""The open tables, and the one path by which any of them changes."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

from bot.tables import clock
from bot.tables.journal import journal
from bot.tables.refusals import Refusal, Why
from storage.records import Journal, Table
from storage.tables import TableStore

log = logging.getLogger(__name__)

Transition = Callable[[Table], Table]


class Registry:
    """The database is the truth. This holds a copy of each table until its messages are out."""

    def __init__(self, store: TableStore, now: Callable[[], datetime], pause: timedelta) -> None:
        self.now = now
        self.observers: list[Callable[[Table, Journal], None]] = []
        """Told of each change once it is stored."""
        self._store = store
        self._pause = pause
        self._tables: dict[int, Table] = {}
        self._by_channel: dict[int, int] = {}
        self._by_person: dict[int, set[int]] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load(self) -> None:
        await self._store.forgive_downtime(self.now())
        for table in await self._store.unsettled():
            self._remember(table)

    def __getitem__(self, table_id: int) -> Table:
        return self._tables[table_id]

    def all(self) -> list[Table]:
        return list(self._tables.values())

    def get(self, table_id: int) -> Table | None:
        return self._tables.get(table_id)

    def in_channel(self, channel_id: int) -> Table | None:
        """The open table there."""
        return self._tables.get(self._by_channel.get(channel_id, 0))

    def of_person(self, user_id: int) -> list[Table]:
        """The open tables at which they sit."""
        return [self._tables[table_id] for table_id in sorted(self._by_person.get(user_id, ()))]

    def forget(self, table_id: int) -> None:
        """Drop a table that has ended and has nothing left to say."""
        del self._tables[table_id]

    async def open(self, table: Table) -> Table:
        async with self._lock(table.channel_id):
            if table.channel_id in self._by_channel:
                raise Refusal(Why.TABLE_EXISTS)
            table, entries = self._stamp(None, table)
            table = await self._store.create(table, entries, self.now())
            self._announce(table, entries)
        return table

    async def change(self, table_id: int, transition: Transition) -> Table:
        """Apply a transition and store the outcome. Whatever it raises leaves the table as it was.

        No call to Discord belongs under this lock: a rate limit would freeze the table.
        """
        async with self._lock(self._open(table_id).channel_id):
            before = self._open(table_id)
            after = transition(before)
            if after is before:
                return before
            after, entries = self._stamp(before, after)
            await self._store.save(after, entries, self.now())
            self._announce(after, entries)
        return after

    async def postpone(self, delays: Mapping[int, timedelta]) -> None:
        """Move many deadlines in one write. A move that overtakes it errs on the generous side."""
        for table_id, delay in delays.items():
            if table := self._tables.get(table_id):
                async with self._lock(table.channel_id):
                    if (table := self._tables.get(table_id)) and table.deadline:
                        self._tables[table_id] = replace(table, deadline=table.deadline + delay)
        if delays:
            await self._store.postpone(delays)

    def _open(self, table_id: int) -> Table:
        table = self._tables.get(table_id)
        if table is None or not table.is_open:
            raise Refusal(Why.TABLE_CLOSED)
        return table

    def _lock(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())

    def _stamp(self, before: Table | None, after: Table) -> tuple[Table, Journal]:
        entries = journal(before, after)
        after = replace(after, revision=after.revision + 1, step=after.step + len(entries.moves))
        return clock.wind(before, after, self.now(), self._pause), entries

    def _announce(self, table: Table, entries: Journal) -> None:
        before = self._tables.get(table.id)
        if before is None or before.status != table.status:
            log.info("table %s: %s", table.id, table.status)
        self._remember(table)
        for observer in self.observers:
            observer(table, entries)

    def _remember(self, table: Table) -> None:
        if before := self._tables.get(table.id):
            del self._by_channel[before.channel_id]
            for user_id in before.members:
                self._by_person[user_id].discard(table.id)
                if not self._by_person[user_id]:
                    del self._by_person[user_id]
        self._tables[table.id] = table
        if table.is_open:
            self._by_channel[table.channel_id] = table.id
            for user_id in table.members:
                self._by_person.setdefault(user_id, set()).add(table.id)
