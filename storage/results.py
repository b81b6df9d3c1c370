"""Finished games, and the leaderboard that derives from them."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import aiosqlite

from storage.database import Database
from storage.records import Placing, Table


class Standing(NamedTuple):
    user_id: int
    name: str
    games: int
    wins: int
    points: int


async def record_result(
    db: aiosqlite.Connection, table: Table, placings: Sequence[Placing], now: datetime
) -> None:
    """Part of the transaction that stores the last move. A second result breaks a constraint."""
    await db.execute_fetchall(
        "INSERT INTO results VALUES (?, ?, ?, ?)",
        (table.id, table.guild_id, now.timestamp(), not table.has_computers),
    )
    for seat, place, score in placings:
        await db.execute_fetchall(
            "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?)",
            (table.id, seat, table.seats[seat].user_id, table.seats[seat].name, place, score),
        )


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def standings(self, guild_id: int) -> list[Standing]:
        """Everyone with a finished game between people on this server, most wins first."""
        # Beside max(), SQLite takes `name` from the same row: the latest game.
        rows = await self._database.read(
            "SELECT user_id, name, count(*) AS games, sum(place = 1) AS wins,"
            " sum(score) AS points, max(finished_at)"
            " FROM results JOIN placings USING (table_id) WHERE guild_id = ? AND between_people"
            " GROUP BY user_id ORDER BY wins DESC, games, points DESC, user_id",
            (guild_id,),
        )
        return [Standing(*row[:-1]) for row in rows]
