"""Keeping each period's standings in step with the results.

A board counts a server's games in order. A new result extends the live boards in its own
transaction. To recompute, a second board is built beside the live one, in steps short enough
for moves to pass between them, and then takes its place. A restart resumes the work.
"""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

import aiosqlite

from storage.database import Database, placeholders
from storage.standings.entries import ENTRY_COLUMNS, PARTICIPANT_COLUMNS, BoardEntry, Participant
from storage.standings.periods import ALL_TIME, periods_of
from storage.standings.skill import Entrant, rate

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
    for period in await _periods(db, guild_id, number):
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
    periods = await _periods(db, guild_id, number)
    holding = f"guild_id = ? AND state != 'retired' AND period IN ({placeholders(periods)})"
    spans = await db.execute_fetchall(
        f"SELECT DISTINCT period, first_game, last_game FROM boards WHERE {holding}",
        (guild_id, *periods),
    )
    await db.execute_fetchall(
        f"UPDATE boards SET state = 'retired' WHERE {holding} AND state = 'building'",
        (guild_id, *periods),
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


async def _periods(db: aiosqlite.Connection, guild_id: int, number: int) -> tuple[str, ...]:
    for row in await db.execute_fetchall(
        "SELECT season, finished_at FROM results"
        " WHERE guild_id = ? AND number = ? AND between_people",
        (guild_id, number),
    ):
        return periods_of(*row)
    return ()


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
    found = await db.execute_fetchall(
        f"SELECT season, finished_at, number, {PARTICIPANT_COLUMNS}"
        " FROM results JOIN placings USING (table_id)"
        " WHERE guild_id = ? AND number > ? AND number <= ? AND between_people AND NOT voided"
        " AND place IS NOT NULL ORDER BY number, seat",
        (board.guild_id, board.counted_to, up_to),
    )
    rows = [row[2:] for row in found if board.period in periods_of(*row[:2])]
    people = {row[2]: BoardEntry(row[2]) for row in rows}
    for row in await db.execute_fetchall(
        f"SELECT {ENTRY_COLUMNS} FROM standings"
        f" WHERE board_id = ? AND user_id IN ({placeholders(people)})",
        (board.id, *people),
    ):
        people[row[0]] = BoardEntry.from_row(row)

    history = []
    for number, game in groupby(rows, key=lambda row: row[0]):
        parts = [(people[row[2]], Participant.from_row(row[1:])) for row in game]
        skills = rate([Entrant(old.skill, p.side, p.place or 0, p.forfeited) for old, p in parts])
        for (old, part), skill in zip(parts, skills, strict=True):
            people[old.user_id] = old.after(part, skill)
            change = skill.rating - old.skill.rating
            history.append((board.id, old.user_id, number, skill.rating, change))

    if updated := [(board.id, *standing.row) for standing in people.values()]:
        await db.executemany(f"REPLACE INTO standings VALUES ({placeholders(updated[0])})", updated)
    if board.period == ALL_TIME:
        await db.executemany("INSERT INTO ratings VALUES (?, ?, ?, ?, ?)", history)
    await db.execute_fetchall("UPDATE boards SET counted_to = ? WHERE id = ?", (up_to, board.id))
