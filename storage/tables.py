"""Lobbies and games, with their moves and finished hands."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import aiosqlite

from domain.journal import PROXIES, Journal
from domain.seats import Chooser, Proxies
from domain.showdown import Showdown
from domain.table import Table
from game import State
from storage import daily
from storage.batches import Statement
from storage.database import Database
from storage.documents import (
    HAND,
    SELECT_HAND,
    SELECT_HANDS,
    SELECT_TABLES,
    TABLE,
    read_table,
    readable_hands,
)
from storage.errors import UnreadableDocument
from storage.standings.results import record_result
from storage.tournaments import link_table

log = logging.getLogger(__name__)

_SET_ASIDE = (
    "UPDATE tables SET status = 'damaged' WHERE id = ?",
    "DELETE FROM deliveries WHERE table_id = ?",
)
_SEEN = "INSERT OR REPLACE INTO uptime VALUES (1, ?)"
_DEAL = "SELECT number FROM moves WHERE table_id = ?1 AND move = 'deal' ORDER BY number LIMIT 1"
_MOVES_OF_A_HAND = (
    f"SELECT move, chosen_by FROM moves WHERE table_id = ?1 AND number > ({_DEAL} OFFSET ?2 - 1)"
    f" AND number < coalesce(({_DEAL} OFFSET ?2), 1 << 62) ORDER BY number"
)
_PULSE_SECONDS = 1
_LONG_HAND = 1000
"""In moves. Writing out one that is longer would hold up the event loop."""


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_pulse = 0.0

    async def create(self, table: Table, journal: Journal, now: datetime) -> Table:
        """Store a new table, and return it with its id."""
        async with self._database.transaction() as db:
            (row,) = await db.execute_fetchall(
                "INSERT INTO tables"
                " (guild_id, channel_id, takes_channel, status, deadline, document)"
                " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
                (table.guild_id, table.channel_id, table.takes_its_channel, *_changing(table)),
            )
            table = replace(table, id=row[0])
            await db.execute_fetchall("INSERT INTO deliveries (table_id) VALUES (?)", (table.id,))
            if table.is_daily:
                await daily.enter(db, table)
            if table.assignment:
                await link_table(db, table)
            await _execute(db, _history(table, journal), table, journal, now)
        return table

    async def save(self, table: Table, journal: Journal, now: datetime) -> None:
        """Store the table, its new moves and any result, all or nothing."""
        statements = _changes(table, journal)
        is_long = table.state and len(table.state.log) > _LONG_HAND
        changes = await asyncio.to_thread(list, statements) if is_long else list(statements)
        if journal.result:
            async with self._database.transaction() as db:
                await _execute(db, changes, table, journal, now)
        else:
            await self._database.write_all([*changes, *self._pulse(now)])

    async def delete(self, table_id: int) -> None:
        """With its moves, hands and messages."""
        await self._database.write("DELETE FROM tables WHERE id = ?", (table_id,))

    async def get(self, table_id: int) -> Table | None:
        rows = await self._database.read(
            f"{SELECT_TABLES} WHERE id = ? AND status != 'damaged'", (table_id,)
        )
        return read_table(rows[0]) if rows else None

    async def unsettled(self) -> list[Table]:
        """Open tables, and those with messages still to send. A damaged one is set aside."""
        sql = (
            f"{SELECT_TABLES} WHERE id IN (SELECT table_id FROM deliveries) AND status != 'damaged'"
        )
        tables = []
        async for row in self._database.stream(sql):
            try:
                tables.append(read_table(row))
            except UnreadableDocument as error:
                log.error("table %s: unreadable (%s), so it is kept but set aside", row[0], error)
                await self._database.write_all([(sql, (row[0],)) for sql in _SET_ASIDE])
        return tables

    async def count(self, guild_id: int, before: int | None = None) -> int:
        """A server's tables, or those opened `before` the one with that id."""
        sql = "SELECT count(*) FROM tables WHERE guild_id = ?1 AND (?2 IS NULL OR id < ?2)"
        return int((await self._database.read(sql, (guild_id, before)))[0][0])

    async def finished_hand(self, table_id: int, number: int) -> State:
        """A `LookupError` unless that hand is over."""
        rows = await self._database.read(SELECT_HAND, (table_id, number))
        return await asyncio.to_thread(HAND.load, rows[0][0])

    async def showdown(self, table_id: int, number: int) -> Showdown:
        hand = await self.finished_hand(table_id, number)
        return Showdown(
            hand.view(None), hand.hands, hand.seal, await self.proxies(table_id, number)
        )

    async def proxies(self, table_id: int, hand_number: int) -> Proxies:
        """There are none among moves that were stored without their chooser."""
        log = await self.choosers(table_id, hand_number)
        return tuple((place, chooser) for place, chooser in enumerate(log) if chooser in PROXIES)

    async def choosers(self, table_id: int, hand_number: int) -> list[Chooser | None]:
        """Who chose each move in the hand's log. Version 0.1.0 did not store that."""
        log: list[Chooser | None] = []
        for move, chooser in await self._database.read(_MOVES_OF_A_HAND, (table_id, hand_number)):
            if move == "undo":
                del log[-1:]
            else:
                log.append(chooser)
        return log

    async def finished_hands(self, table_id: int) -> list[State]:
        """Those that can be read."""
        rows = await self._database.read(SELECT_HANDS, (table_id,))
        return await asyncio.to_thread(readable_hands, rows)

    async def note_running(self, now: datetime) -> None:
        await self._database.write(_SEEN, (now.timestamp(),))

    async def last_seen(self) -> datetime | None:
        """When the bot is last known to have been running."""
        rows = await self._database.read("SELECT last_seen FROM uptime")
        return datetime.fromtimestamp(rows[0][0], UTC) if rows else None

    async def postpone(self, delays: Mapping[int, timedelta]) -> None:
        sql = "UPDATE tables SET deadline = deadline + ? WHERE id = ?"
        await self._database.write_all(
            [(sql, (delay.total_seconds(), table_id)) for table_id, delay in delays.items()]
        )

    async def forgive_downtime(self, now: datetime) -> None:
        """Push every deadline back by the time since the bot was last seen running."""
        async with self._database.transaction() as db:
            await db.execute_fetchall(
                "UPDATE tables SET deadline = deadline + max(0, ? - (SELECT last_seen FROM uptime))"
                " WHERE status IN ('lobby', 'playing')",
                (now.timestamp(),),
            )
            await db.execute_fetchall(_SEEN, (now.timestamp(),))

    def _pulse(self, now: datetime) -> list[Statement]:
        """Now and then, a move also notes that the bot is running, for `forgive_downtime`."""
        if abs(now.timestamp() - self._last_pulse) < _PULSE_SECONDS:
            return []
        self._last_pulse = now.timestamp()
        return [(_SEEN, (self._last_pulse,))]


def _changing(table: Table) -> tuple[str, float | None, str]:
    return table.status, table.deadline.timestamp() if table.deadline else None, TABLE.dump(table)


async def _execute(
    db: aiosqlite.Connection,
    statements: Iterable[Statement],
    table: Table,
    journal: Journal,
    now: datetime,
) -> None:
    """And record the result, if there is one."""
    for statement in (*statements, (_SEEN, (now.timestamp(),))):
        await db.execute_fetchall(*statement)
    if journal.result and table.is_daily:
        await daily.record_margin(db, table, journal.result)
    elif journal.result:
        await record_result(db, table, journal.result, now)


def _changes(table: Table, journal: Journal) -> Iterator[Statement]:
    sql = (
        "UPDATE tables SET channel_id = ?, takes_channel = ?, status = ?, deadline = ?,"
        " document = ? WHERE id = ?"
    )
    yield sql, (table.channel_id, table.takes_its_channel, *_changing(table), table.id)
    yield from _history(table, journal)


def _history(table: Table, journal: Journal) -> Iterator[Statement]:
    first = table.step - len(journal.moves) + 1
    for number, logged in enumerate(journal.moves, first):
        yield "INSERT INTO moves VALUES (?, ?, ?, ?, ?)", (table.id, number, *logged)
    if hand := journal.finished_hand:
        yield "INSERT INTO hands VALUES (?, ?, ?)", (table.id, hand.hand_number, HAND.dump(hand))
