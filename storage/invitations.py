"""Who has lately been asked to a game, so that nobody can be pestered."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime

import aiosqlite

from domain.invitations import REMEMBERED, Invitation, may_invite
from storage.database import Database

_BETWEEN = "WHERE user_id = ? AND sender_id = ?"


class InvitationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def reserve(
        self, sender_id: int, user_ids: Sequence[int], now: datetime, *, all_or_none: bool
    ) -> list[int]:
        """Note an invitation to each who may have one, and return those who may not."""
        async with self._database.transaction() as db:
            resting = [
                user_id
                for user_id in user_ids
                if not may_invite(sender_id, await _received(db, user_id, now), now)
            ]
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

    async def declined(self, sender_id: int, user_id: int, now: datetime) -> None:
        """The wait begins now, since a slow challenge can outlast the note of its sending."""
        pair = user_id, sender_id
        await self._database.write_all(
            [
                (f"DELETE FROM invitations {_BETWEEN}", pair),
                ("INSERT INTO invitations VALUES (?, ?, ?, TRUE)", (*pair, now.timestamp())),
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


async def _received(db: aiosqlite.Connection, user_id: int, now: datetime) -> list[Invitation]:
    rows = await db.execute_fetchall(
        "SELECT sender_id, sent_at, declined FROM invitations WHERE user_id = ? AND sent_at > ?",
        (user_id, (now - REMEMBERED).timestamp()),
    )
    return [Invitation(row[0], datetime.fromtimestamp(row[1], UTC), bool(row[2])) for row in rows]
