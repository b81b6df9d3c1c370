"""People whom a manager has taken off a server's boards. Their games count as before."""

from __future__ import annotations

import asyncio
from typing import NamedTuple

import aiosqlite

from storage.database import Database
from storage.standings.opponents import PEOPLE
from storage.standings.periods import ALL_TIME

HIDDEN = "SELECT user_id FROM hidden WHERE guild_id = :guild"
# SQLite uses the partial index of boards only if its condition, on 'retired', is spelt out.
_ON_A_BOARD = (
    "FROM boards CROSS JOIN standings ON board_id = boards.id WHERE guild_id = :guild"
    f" AND period = '{ALL_TIME}' AND state != 'retired' AND state = 'live' AND user_id > 0"
)


class ListedPerson(NamedTuple):
    user_id: int
    name: str
    hidden: bool


async def show_returned(db: aiosqlite.Connection, guild_id: int, table_id: int) -> None:
    """Whoever sat at a table that opened after they were hidden is back on the server."""
    await db.execute_fetchall(
        "DELETE FROM hidden WHERE guild_id = ?1 AND last_table < ?2"
        " AND user_id IN (SELECT user_id FROM placings WHERE table_id = ?2)",
        (guild_id, table_id),
    )


class HidingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def people(self, guild_id: int) -> list[ListedPerson]:
        """Everyone on any of the server's boards, hidden or not."""
        # With max(), SQLite takes the name from that row: the rated board's, if they are on it.
        rows = await self._database.read(
            f"SELECT user_id, name, user_id IN ({HIDDEN}), max(against = '{PEOPLE}')"
            f" {_ON_A_BOARD} GROUP BY user_id",
            {"guild": guild_id},
        )
        people = (ListedPerson(user_id, name, bool(hidden)) for user_id, name, hidden, _ in rows)
        return await asyncio.to_thread(list, people)  # a big server has thousands

    async def is_hidden(self, guild_id: int, user_id: int) -> bool:
        person = {"guild": guild_id, "user": user_id}
        return bool(await self._database.read(f"{HIDDEN} AND user_id = :user", person))

    async def set_hidden(self, guild_id: int, user_id: int, hidden: bool) -> None:
        """Only someone on a board can be hidden, so an id that was just erased is not kept."""
        hide = (
            "INSERT OR IGNORE INTO hidden SELECT :guild, :user, (SELECT max(id) FROM tables)"
            f" {_ON_A_BOARD} AND user_id = :user"
        )
        show = "DELETE FROM hidden WHERE guild_id = :guild AND user_id = :user"
        await self._database.write(hide if hidden else show, {"guild": guild_id, "user": user_id})
