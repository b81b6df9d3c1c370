"""Each server's daily deals, and how its people did in them."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from datetime import UTC, date, datetime
from hashlib import sha256
from typing import Any, NamedTuple

import aiosqlite

from domain.daily import PERSON, DailyDeal, margin_of, next_day
from domain.outcome import Outcome
from domain.table import Table
from storage.database import Database
from storage.errors import StorageError
from storage.servers import settings_in

_DEALS = "SELECT id, guild_id, day, ends_at, seed FROM daily_deals"
_BEING_PLAYED = (
    "EXISTS (SELECT 1 FROM daily_entries JOIN tables ON tables.id = table_id"
    " WHERE deal_id = daily_deals.id AND status = 'playing')"
)


class DailyEntry(NamedTuple):
    """Someone who played the hand out."""

    table_id: int
    user_id: int
    name: str
    margin: int
    place: int
    """Equal margins share one."""


async def enter(db: aiosqlite.Connection, table: Table) -> None:
    """Part of the transaction that stores the table. A second try breaks a constraint."""
    seat = table.seats[PERSON]
    ticket = _ticket(table.game.seed, seat.user_id)
    if not await db.execute_fetchall(
        "INSERT INTO daily_entries (table_id, deal_id, user_id, name, ticket)"
        " SELECT ?, id, ?, ?, ? FROM daily_deals WHERE id = ? AND NOT settled RETURNING 1",
        (table.id, seat.user_id, seat.name, ticket, table.origin.source_id),
    ):
        raise StorageError("the day ended meanwhile")
    # Playing shows that they are back on the server.
    await db.execute_fetchall(
        "DELETE FROM hidden WHERE guild_id = ? AND user_id = ?", (table.guild_id, seat.user_id)
    )


async def record_margin(db: aiosqlite.Connection, table: Table, outcome: Outcome) -> None:
    await db.execute_fetchall(
        "UPDATE daily_entries SET margin = ? WHERE table_id = ?", (margin_of(outcome), table.id)
    )


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def today(self, guild_id: int, now: datetime) -> DailyDeal:
        """It is shuffled when the first person asks. A change of time zone leaves it as it is."""
        newest = f"{_DEALS} WHERE guild_id = ? ORDER BY day DESC LIMIT 1"
        last = await self._one(newest, guild_id)
        if last and now < last.ends_at:
            return last
        async with self._database.transaction() as db:
            zone = (await settings_in(db, guild_id)).zone
            day, ends_at = next_day(now, zone, last.day if last else None)
            await db.execute_fetchall(
                "INSERT INTO daily_deals (guild_id, day, ends_at, seed) SELECT ?1, ?2, ?3, ?4"
                " WHERE NOT EXISTS (SELECT 1 FROM daily_deals WHERE guild_id = ?1 AND day > ?5)",
                (
                    guild_id,
                    day.isoformat(),
                    ends_at.timestamp(),
                    f"{secrets.randbits(256):x}",
                    last.day.isoformat() if last else "",
                ),
            )
            (row,) = await db.execute_fetchall(newest, (guild_id,))
        return _deal(row)

    async def get(self, deal_id: int | None) -> DailyDeal | None:
        return await self._one(f"{_DEALS} WHERE id = ?", deal_id)

    async def before(self, deal: DailyDeal) -> DailyDeal | None:
        sql = f"{_DEALS} WHERE guild_id = ? AND day < ? ORDER BY day DESC LIMIT 1"
        return await self._one(sql, deal.guild_id, deal.day.isoformat())

    async def is_over(self, deal_id: int | None, now: datetime) -> bool:
        """Not while anyone who began before midnight could still use its secrets."""
        sql = f"{_DEALS} WHERE id = ? AND ends_at <= ? AND NOT {_BEING_PLAYED}"
        return await self._one(sql, deal_id, now.timestamp()) is not None

    async def has_tried(self, deal: DailyDeal, user_id: int) -> bool:
        sql = "SELECT 1 FROM daily_entries WHERE deal_id = ? AND ticket = ?"
        return bool(await self._database.read(sql, (deal.id, _ticket(deal.seed, user_id))))

    async def ranking(self, deal_id: int) -> list[DailyEntry]:
        rows = await self._database.read(
            "SELECT table_id, user_id, name, margin, rank() OVER (ORDER BY margin DESC)"
            " FROM daily_entries JOIN daily_deals ON daily_deals.id = deal_id"
            " WHERE deal_id = ? AND margin IS NOT NULL"
            " AND (guild_id, user_id) NOT IN (SELECT guild_id, user_id FROM hidden)"
            " ORDER BY margin DESC, table_id",
            (deal_id,),
        )
        return [*map(DailyEntry._make, rows)]

    async def days_finished(self, guild_id: int, user_id: int) -> set[date]:
        rows = await self._database.read(
            "SELECT day FROM daily_entries JOIN daily_deals ON daily_deals.id = deal_id"
            " WHERE user_id = ? AND guild_id = ? AND margin IS NOT NULL",
            (user_id, guild_id),
        )
        return {date.fromisoformat(day) for (day,) in rows}

    async def to_settle(self, now: datetime) -> list[DailyDeal]:
        sql = f"{_DEALS} WHERE NOT settled AND ends_at <= ? AND NOT {_BEING_PLAYED}"
        return [*map(_deal, await self._database.read(sql, (now.timestamp(),)))]

    async def next_end(self, now: datetime) -> datetime | None:
        sql = f"{_DEALS} WHERE NOT settled AND ends_at > ? ORDER BY ends_at LIMIT 1"
        deal = await self._one(sql, now.timestamp())
        return deal.ends_at if deal else None

    async def settle(self, deal_id: int) -> None:
        async with self._database.erasure() as db:
            for sql in (
                "UPDATE daily_entries SET ticket = NULL WHERE deal_id = ?",
                "UPDATE daily_deals SET settled = TRUE WHERE id = ?",
            ):
                await db.execute_fetchall(sql, (deal_id,))

    async def _one(self, sql: str, *parameters: Any) -> DailyDeal | None:
        return next(map(_deal, await self._database.read(sql, parameters)), None)


def _deal(row: Sequence[Any]) -> DailyDeal:
    deal_id, guild_id, day, ends_at, seed = row
    end = datetime.fromtimestamp(ends_at, UTC)
    return DailyDeal(deal_id, guild_id, date.fromisoformat(day), end, int(seed, 16))


def _ticket(seed: int | None, user_id: int | None) -> str:
    return sha256(f"{seed} {user_id}".encode()).hexdigest()
