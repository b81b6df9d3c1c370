"""Everything stored about one person: handing it over, and deleting it."""

from __future__ import annotations

import secrets
from dataclasses import replace
from typing import Any

from storage.database import Database
from storage.errors import UnreadableDocument
from storage.records import Table
from storage.rows import SELECT_TABLES, TABLE, read_table
from storage.standing import PART_COLUMNS, STANDING_COLUMNS

DELETED_NAME = "Deleted player"
_ALL_BOARDS = "FROM standings JOIN boards ON boards.id = board_id WHERE user_id = ?1"
# A table that was cut short may have no placings to find its people by.
_THEIR_ENDED_TABLES = (
    "SELECT table_id FROM placings WHERE user_id = ?1 UNION SELECT id FROM tables"
    " WHERE status IN ('closed', 'damaged') AND instr(document, CAST(?1 AS TEXT))"
)


def new_alias() -> int:
    """Takes a user id's place, so that recomputing the others' ratings gives the same figures."""
    return -1 - secrets.randbelow(1 << 62)


def anonymised(table: Table, user_id: int, alias: int) -> Table:
    def swap(someone: int) -> int:
        return alias if someone == user_id else someone

    seats, channel_name = [], table.channel_name
    for seat in table.seats:
        if seat.user_id == user_id:
            channel_name = channel_name.replace(seat.name, "…")  # a thread is named for its host
            seat = replace(seat, user_id=alias, name=DELETED_NAME)
        seats.append(replace(seat, kick_votes=frozenset(map(swap, seat.kick_votes))))
    changed = replace(
        table, seats=tuple(seats), host_id=swap(table.host_id), channel_name=channel_name
    )
    return table if changed == table else changed


class PersonalData:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def export(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        """It holds no card and nothing about anyone else."""
        queries = {
            "settings": ("dm_channel_id, preferences", "FROM people WHERE user_id = ?1"),
            "standings": (
                f"guild_id, period, rating, {STANDING_COLUMNS}",
                f"{_ALL_BOARDS} AND state = 'live'",
            ),
            "games": (
                f"guild_id, number, season, finished_at, between_people, voided, {PART_COLUMNS}",
                "FROM placings JOIN results USING (table_id) WHERE user_id = ?1"
                " ORDER BY guild_id, number",
            ),
            "ended_tables": (
                "guild_id, channel_id, status",
                f"FROM tables WHERE id IN ({_THEIR_ENDED_TABLES})",
            ),
        }
        data = {}
        for name, (columns, source) in queries.items():
            rows = await self._database.read(f"SELECT {columns} {source}", (user_id,))
            data[name] = [dict(zip(columns.split(", "), row, strict=True)) for row in rows]
        return data

    async def erase(self, user_id: int, alias: int) -> None:
        """Open tables are the caller's to change. If this is cut off, asking again finishes it."""
        for (table_id,) in await self._database.read(_THEIR_ENDED_TABLES, (user_id,)):
            await self._erase_from_table(table_id, user_id, alias)
        ids = (user_id, alias)
        async with self._database.transaction() as db:
            await db.execute_fetchall(
                "UPDATE ratings SET user_id = ?2"
                f" WHERE user_id = ?1 AND board_id IN (SELECT board_id {_ALL_BOARDS})",
                ids,
            )
            for name in ("standings", "placings"):
                await db.execute_fetchall(
                    f"UPDATE {name} SET user_id = ?2, name = ?3 WHERE user_id = ?1",
                    (*ids, DELETED_NAME),
                )
            await db.execute_fetchall("DELETE FROM people WHERE user_id = ?", (user_id,))
        await self._database.drop_old_pages()

    async def _erase_from_table(self, table_id: int, user_id: int, alias: int) -> None:
        async with self._database.transaction() as db:
            for row in await db.execute_fetchall(f"{SELECT_TABLES} WHERE id = ?", (table_id,)):
                try:
                    document = TABLE.dump(anonymised(read_table(row), user_id, alias))
                except UnreadableDocument:
                    document = ""
                await db.execute_fetchall(
                    "UPDATE tables SET document = ? WHERE id = ?", (document, table_id)
                )
