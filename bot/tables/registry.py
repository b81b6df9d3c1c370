"""The open tables, and the one path by which any of them changes."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.tables import clock, limits
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.side_threads import FOR_MOVES
from bot.worker import uninterrupted
from domain.journal import Journal, journal, proxies_after
from domain.table import Table
from storage import StorageError
from storage.tables import TableStore

log = logging.getLogger(__name__)

Transition = Callable[[Table], Table]


class Change(NamedTuple):
    """What observers are told, once it is stored."""

    table: Table
    journal: Journal = Journal()
    by: int | None = None
    """The person who asked for it, if anyone did."""
    postponed: bool = False
    """Only its deadline has moved, to give lost time back."""


class Registry:
    """The database is the truth. This holds a copy of each table until its messages are out."""

    def __init__(self, store: TableStore, now: Callable[[], datetime], pause: timedelta) -> None:
        self.now = now
        self.observers: list[Callable[[Change], None]] = []
        self.refusal_observers: list[Callable[[Table], None]] = []
        """Told of a table whose change the database would not store."""
        self._store = store
        self._pause = pause
        self._tables: dict[int, Table] = {}
        self._by_channel: dict[int, int] = {}
        self._by_person: dict[int, set[int]] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._venue_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """By channel, for taking one, or by host, for opening a table that takes none."""

    async def load(self) -> None:
        await self._store.forgive_downtime(self.now())
        for table in await self._store.unsettled():
            self._remember(clock.within_its_life(table, self.now()))

    def __getitem__(self, table_id: int) -> Table:
        return self._tables[table_id]

    def all(self) -> list[Table]:
        return list(self._tables.values())

    def get(self, table_id: int) -> Table | None:
        return self._tables.get(table_id)

    def open_table(self, table_id: int) -> Table:
        table = self._tables.get(table_id)
        if table is None or not table.is_open:
            raise TableRefusal(Grounds.TABLE_CLOSED)
        return table

    def in_channel(self, channel_id: int) -> Table | None:
        """The open table that has taken it."""
        return self._tables.get(self._by_channel.get(channel_id, 0))

    def in_guild(self, guild_id: int) -> list[Table]:
        return [table for table in self._tables.values() if table.guild_id == guild_id]

    def of_person(self, user_id: int) -> list[Table]:
        """The open tables at which they sit."""
        return [self._tables[table_id] for table_id in sorted(self._by_person.get(user_id, ()))]

    def amend_ended(self, transition: Transition) -> None:
        """Change only the copies of tables that have ended, and still have something to say."""
        self._tables |= {n: transition(t) for n, t in self._tables.items() if not t.is_open}

    def forget(self, table_id: int) -> None:
        """Drop a table that has ended and has nothing left to say."""
        del self._tables[table_id]

    async def open(self, table: Table, by: int | None = None) -> Table:
        async with self._room_for(table):
            return await uninterrupted(self._commit(None, table, by))

    async def change(self, table_id: int, transition: Transition, by: int | None = None) -> Table:
        """Apply a transition and store the outcome. Whatever it raises leaves the table as it was.

        No call to Discord belongs under this lock: a rate limit would freeze the table.
        """
        async with self._lock(table_id):
            before = self.open_table(table_id)
            after = await FOR_MOVES.run_if_long(transition, before)
            if after is before:
                return before
            try:
                moves_in = after.takes_its_channel and not before.takes_its_channel
                async with self._room_for(after) if moves_in else nullcontext():
                    return await uninterrupted(self._commit(before, after, by))
            except StorageError:
                for observer in self.refusal_observers:
                    observer(before)
                raise

    async def postpone(self, delays: Mapping[int, timedelta]) -> None:
        """Move many deadlines in one write, for which their tables and all other writes wait."""
        async with AsyncExitStack() as locks:
            for table_id in sorted(delays):  # in one order, so that two of these cannot deadlock
                await locks.enter_async_context(self._lock(table_id))
            try:
                await self._store.postpone(delays)
            except StorageError as error:
                log.warning("could not store the postponed deadlines, which still hold: %s", error)
            for table in filter(None, map(self.get, delays)):
                deadline = table.deadline and table.deadline + delays[table.id]
                later = replace(table, deadline=deadline)
                self._tables[table.id] = clock.within_its_life(later, self.now())
                self._announce(Change(self._tables[table.id], postponed=True))

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    @asynccontextmanager
    async def _room_for(self, table: Table) -> AsyncIterator[None]:
        """Refuses a table for which there is none, and keeps rivals out until it is stored."""
        key = table.channel_id if table.takes_its_channel else table.host_id or 0
        async with self._venue_locks.setdefault(key, asyncio.Lock()):
            if not table.takes_its_channel:
                limits.check_another_aside(table, self.of_person(key))
            elif key in self._by_channel:
                raise TableRefusal(Grounds.TABLE_EXISTS)
            yield

    async def _commit(self, before: Table | None, after: Table, by: int | None) -> Table:
        entries, now = journal(before, after, by_person=by is not None), self.now()
        after = replace(
            after,
            revision=after.revision + 1,
            step=after.step + len(entries.moves),
            proxies=proxies_after(after, entries.moves),
        )
        after = clock.set_deadline(before, after, now, self._pause)
        if before:
            await self._store.save(after, entries, now)
        else:
            after = await self._store.create(after, entries, now)
        if before is None or before.status != after.status:
            log.info("table %s: %s", after.id, after.status)
        self._remember(after)
        self._announce(Change(after, entries, by))
        return after

    def _announce(self, change: Change) -> None:
        for observer in self.observers:
            observer(change)

    def _remember(self, table: Table) -> None:
        if before := self._tables.get(table.id):
            if before.takes_its_channel:
                del self._by_channel[before.channel_id]
            for user_id in before.members:
                self._by_person[user_id].discard(table.id)
                if not self._by_person[user_id]:
                    del self._by_person[user_id]
        self._tables[table.id] = table
        if table.is_open:
            if table.takes_its_channel:
                self._by_channel[table.channel_id] = table.id
            for user_id in table.members:
                self._by_person.setdefault(user_id, set()).add(table.id)
