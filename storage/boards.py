"""Keeping each period's standings in step with the results.

A board counts a server's games in order. A new result extends the live boards in its own
transaction. To recompute, a second board is built beside the live one, in steps short enough
for moves to pass between them, and then takes its place. A restart resumes the work.
"""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

import aiosqlite

from storage.database import Database, marks
from storage.skill import Entrant, rate
from storage.standing import PART_COLUMNS, STANDING_COLUMNS, Part, Standing

ALL_TIME = "all"
GAMES_PER_STEP, ROWS_PER_STEP = 10, 300


class _Board(NamedTuple):
    id: int
    guild_id: int
    period: str
    state: str
    last_game: int
    counted_to: int


_SELECT = f"SELECT {', '.join(_Board._fields)} FROM boards"
_INSERT = "INSERT INTO boards (guild_id, period, state, first_game, last_game, counted_to)"
_TO_TEND = f"{_SELECT} WHERE state != 'live' ORDER BY state, id LIMIT 1"


async def count_game(db: aiosqlite.Connection, guild_id: int, number: int) -> None:
    """Add the server's newest result to its boards."""
    for (period,) in await db.execute_fetchall(
        "SELECT period FROM periods WHERE guild_id = ? AND number = ?", (guild_id, number)
    ):
        returning = f"RETURNING {', '.join(_Board._fields)}"
        rows = await db.execute_fetchall(
            "UPDATE boards SET last_game = ?"
            f" WHERE guild_id = ? AND period = ? AND state != 'retired' {returning}",
            (number, guild_id, period),
        ) or await db.execute_fetchall(
            f"{_INSERT} VALUES (?, ?, 'live', ?, ?, ?) {returning}",
            (guild_id, period, number, number, number - 1),
        )
        for board in map(_Board._make, rows):
            if board.state == "live":
                await _count(db, board, number)


async def recount_game(db: aiosqlite.Connection, guild_id: int, number: int) -> None:
    """Begin again every board that holds this game. `BoardStore.tend` does the work."""
    holding = (
        "guild_id = ?1 AND state != 'retired'"
        " AND period IN (SELECT period FROM periods WHERE guild_id = ?1 AND number = ?2)"
    )
    spans = await db.execute_fetchall(
        f"SELECT DISTINCT period, first_game, last_game FROM boards WHERE {holding}",
        (guild_id, number),
    )
    await db.execute_fetchall(
        f"UPDATE boards SET state = 'retired' WHERE {holding} AND state = 'building'",
        (guild_id, number),
    )
    await db.executemany(
        f"{_INSERT} VALUES (?, ?, 'building', ?, ?, ?)",
        [(guild_id, period, first, last, first - 1) for period, first, last in spans],
    )


class BoardStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def tend(self) -> bool:
        """Take one short step of building or clearing away a board, if any is left to take."""
        if not await self._database.read(_TO_TEND):
            return False
        async with self._database.transaction() as db:
            for board in map(_Board._make, await db.execute_fetchall(_TO_TEND)):
                await (_build if board.state == "building" else _clear)(db, board)
        return True


async def _build(db: aiosqlite.Connection, board: _Board) -> None:
    up_to = min(board.counted_to + GAMES_PER_STEP, board.last_game)
    await _count(db, board, up_to)
    if up_to == board.last_game:
        await db.execute_fetchall(
            "UPDATE boards SET state = 'retired'"
            " WHERE guild_id = ? AND period = ? AND state != 'retired' AND id != ?",
            (board.guild_id, board.period, board.id),
        )
        await db.execute_fetchall("UPDATE boards SET state = 'live' WHERE id = ?", (board.id,))


async def _clear(db: aiosqlite.Connection, board: _Board) -> None:
    for name in ("ratings", "standings"):
        if await db.execute_fetchall(
            f"DELETE FROM {name} WHERE board_id = ?1 AND user_id IN"
            f" (SELECT user_id FROM {name} WHERE board_id = ?1 LIMIT ?2) RETURNING 1",
            (board.id, ROWS_PER_STEP),
        ):
            return
    await db.execute_fetchall("DELETE FROM boards WHERE id = ?", (board.id,))


async def _count(db: aiosqlite.Connection, board: _Board, up_to: int) -> None:
    rows = await db.execute_fetchall(
        f"SELECT number, {PART_COLUMNS} FROM results JOIN placings USING (table_id)"
        " WHERE guild_id = ?1 AND number > ?2 AND number <= ?3 AND NOT voided AND number IN"
        " (SELECT number FROM periods"
        "  WHERE guild_id = ?1 AND number > ?2 AND number <= ?3 AND period = ?4)"
        " ORDER BY number, seat",
        (board.guild_id, board.counted_to, up_to, board.period),
    )
    people = {row[2]: Standing(row[2]) for row in rows}
    for row in await db.execute_fetchall(
        f"SELECT {STANDING_COLUMNS} FROM standings"
        f" WHERE board_id = ? AND user_id IN ({marks(people)})",
        (board.id, *people),
    ):
        people[row[0]] = Standing.from_row(row)

    history = []
    for number, game in groupby(rows, key=lambda row: row[0]):
        parts = [(people[row[2]], Part.from_row(row[1:])) for row in game]
        skills = rate([Entrant(old.skill, p.side, p.place, p.forfeited) for old, p in parts])
        for (old, part), skill in zip(parts, skills, strict=True):
            people[old.user_id] = old.after(part, skill)
            change = skill.rating - old.skill.rating
            history.append((board.id, old.user_id, number, skill.rating, change))

    if updated := [(board.id, *standing.row) for standing in people.values()]:
        await db.executemany(f"REPLACE INTO standings VALUES ({marks(updated[0])})", updated)
    if board.period == ALL_TIME:
        await db.executemany("INSERT INTO ratings VALUES (?, ?, ?, ?, ?)", history)
    await db.execute_fetchall("UPDATE boards SET counted_to = ? WHERE id = ?", (up_to, board.id))
