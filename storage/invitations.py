"""Who has lately been asked to a game, so that nobody can be pestered."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime
from zlib import crc32

import aiosqlite

from domain.invitations import REMEMBERED, Invitation, rests_until
from storage.database import Database

_BETWEEN = "WHERE user_id = ? AND sender_id = ?"


class InvitationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def reserve(
        self, sender_id: int, user_ids: Sequence[int], now: datetime, *, all_or_none: bool
    ) -> dict[int, datetime]:
        """Note an invitation to each who may have one. Of the others, say when they may."""
        async with self._database.transaction() as db:
            resting = {
                user_id: until
                for user_id in user_ids
                if (until := rests_until(await _received(db, user_id, sender_id), now))
            }
            if not (resting and all_or_none):
                await db.executemany(
                    "INSERT INTO invitations (user_id, sender_id, sent_at) VALUES (?, ?, ?)",
                    [(n, sender_id, now.timestamp()) for n in user_ids if n not in resting],
                )
        return resting

    async def release(self, sender_id: int, user_ids: Sequence[int], reserved: datetime) -> None:
        """Those that were reserved at that moment were never sent."""
        sql = f"DELETE FROM invitations {_BETWEEN} AND sent_at = ?"
        await self._database.write_all(
            [(sql, (user_id, sender_id, reserved.timestamp())) for user_id in user_ids]
        )

    async def accepted(self, sender_id: int, user_id: int) -> None:
        await self._database.write(f"DELETE FROM invitations {_BETWEEN}", (user_id, sender_id))

    async def declined(
        self, sender_id: int, user_id: int, others: Sequence[int], now: datetime
    ) -> None:
        """The wait begins now, since a slow challenge can outlast the note of its sending.

        The `others` had no chance to answer. So they can be asked again, within the day's limit.
        """
        pair = user_id, sender_id
        overtaken = f"UPDATE invitations SET overtaken = TRUE {_BETWEEN}"
        await self._database.write_all(
            [
                (f"DELETE FROM invitations {_BETWEEN}", pair),
                ("INSERT INTO invitations VALUES (?, ?, ?, TRUE, FALSE)", (*pair, now.timestamp())),
                *((overtaken, (other, sender_id)) for other in others),
            ]
        )

    async def forget_old(self, now: datetime) -> datetime | None:
        """And say when the next will be old."""
        oldest, cutoff = "SELECT min(sent_at) FROM invitations", (now - REMEMBERED).timestamp()
        ((sent_at,),) = await self._database.read(oldest)
        if sent_at is not None and sent_at <= cutoff:
            await self._database.write("DELETE FROM invitations WHERE sent_at <= ?", (cutoff,))
            ((sent_at,),) = await self._database.read(oldest)
        return None if sent_at is None else datetime.fromtimestamp(sent_at, UTC) + REMEMBERED


async def disown(db: aiosqlite.Connection, sender_id: int) -> None:
    """Take their id off those that they sent, without making deletion a way to ask again."""
    sql = "SELECT DISTINCT user_id FROM invitations WHERE sender_id = ?"
    for (user_id,) in await db.execute_fetchall(sql, (sender_id,)):
        await db.execute_fetchall(
            f"UPDATE invitations SET sender_id = ? {_BETWEEN}",
            (_disguised(sender_id, user_id), user_id, sender_id),
        )


def _disguised(sender_id: int, user_id: int) -> int:
    """Too short to tell who it was, and long enough to tell this sender from a few others."""
    return -1 - crc32(f"{sender_id} {user_id}".encode()) % 0x10000


async def _received(db: aiosqlite.Connection, user_id: int, sender_id: int) -> list[Invitation]:
    rows = await db.execute_fetchall(
        "SELECT sent_at, declined, overtaken, sender_id IN (?, ?) FROM invitations"
        " WHERE user_id = ?",
        (sender_id, _disguised(sender_id, user_id), user_id),
    )
    return [Invitation(datetime.fromtimestamp(row[0], UTC), *map(bool, row[1:])) for row in rows]
