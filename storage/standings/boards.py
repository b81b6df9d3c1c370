"""Keeping each board's standings in step with the results.

A board counts a server's games in order. A new result extends the live boards in its own
transaction. To recompute, a second board is built beside the live one, in steps short enough
for moves to pass between them, and then takes its place. A restart resumes the work.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import aiosqlite

from domain.outcome import Stakes
from game.ai import Level
from storage.database import Database, placeholders
from storage.standings.entries import ENTRY_COLUMNS, PARTICIPANT_COLUMNS, BoardEntry, Participant
from storage.standings.opponents import PEOPLE, Opponents, opponents_of, stakes_against
from storage.standings.periods import ALL_TIME, periods_of
from storage.standings.skill import Entrant, Skill, rate

GAMES_PER_STEP, ROWS_PER_STEP = 10, 300


class _Board(NamedTuple):
    id: int
    guild_id: int
    period: str
    against: Opponents
    state: str
    last_game: int
    counted_to: int


_Key = tuple[str, Opponents]
"""The period and the opponents, which tell a server's boards apart."""

_FIELDS = ", ".join(_Board._fields)
_INSERT = "INSERT INTO boards (guild_id, period, against, state, first_game, last_game, counted_to)"
_TO_TEND = f"SELECT {_FIELDS} FROM boards WHERE state != 'live' ORDER BY state, id LIMIT 1"
_WITH_KEY = "guild_id = ? AND period = ? AND against = ? AND state != 'retired'"
_WHEN = "season, finished_at, utc_offset"
_GAMES = f"SELECT number, stakes, solo_level, {_WHEN} FROM results WHERE guild_id = ?"


async def count_game(db: aiosqlite.Connection, guild_id: int, number: int) -> None:
    """Add the server's newest result to its boards."""
    for key in await _keys(db, guild_id, number):
        rows = await db.execute_fetchall(
            f"UPDATE boards SET last_game = ? WHERE {_WITH_KEY} RETURNING {_FIELDS}",
            (number, guild_id, *key),
        ) or await db.execute_fetchall(
            f"{_INSERT} VALUES (?, ?, ?, 'live', ?, ?, ?) RETURNING {_FIELDS}",
            (guild_id, *key, number, number, number - 1),
        )
        for board in map(_Board._make, rows):
            if board.state == "live":
                await _count(db, board, [number])


async def recount_game(db: aiosqlite.Connection, guild_id: int, number: int) -> None:
    """Begin again every board that holds this game. `BoardStore.tend` does the work."""
    for key in await _keys(db, guild_id, number):
        ((first, last),) = await db.execute_fetchall(
            f"SELECT min(first_game), max(last_game) FROM boards WHERE {_WITH_KEY}",
            (guild_id, *key),
        )
        await _begin(db, guild_id, key, first or number, last or number)


class BoardStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def begin_rebuilds(self) -> None:
        """Begin every board of the servers that a migration named. `tend` does the work."""
        for (guild_id,) in await self._database.read("SELECT guild_id FROM rebuilds"):
            async with self._database.transaction() as db:
                await _begin_all(db, guild_id)
                await db.execute_fetchall("DELETE FROM rebuilds WHERE guild_id = ?", (guild_id,))

    async def tend(self) -> bool:
        """Take one short step of building or clearing away a board, if any is left to take."""
        if not await self._database.read(_TO_TEND):
            return False
        # A retired board may be the last that is left of a server.
        async with self._database.erasure() as db:
            for board in map(_Board._make, await db.execute_fetchall(_TO_TEND)):
                await (_build if board.state == "building" else _clear)(db, board)
        return True


def _keys_of(
    stakes: Stakes, solo_level: Level | None, season: int, finished_at: float, utc_offset: int
) -> list[_Key]:
    against = opponents_of(stakes, solo_level)
    periods = periods_of(season, finished_at, utc_offset)
    return [(period, against) for period in periods] if against else []


async def _keys(db: aiosqlite.Connection, guild_id: int, number: int) -> list[_Key]:
    for _, *game in await db.execute_fetchall(f"{_GAMES} AND number = ?", (guild_id, number)):
        return _keys_of(*game)
    return []


async def _begin_all(db: aiosqlite.Connection, guild_id: int) -> None:
    spans: dict[_Key, list[int]] = {}
    for number, *game in await db.execute_fetchall(f"{_GAMES} ORDER BY number", (guild_id,)):
        for key in _keys_of(*game):
            spans.setdefault(key, [number, number])[1] = number
    for board_id, period, against in await db.execute_fetchall(
        "SELECT id, period, against FROM boards WHERE guild_id = ? AND state != 'retired'",
        (guild_id,),
    ):
        if (period, against) not in spans:
            await db.execute_fetchall(
                "UPDATE boards SET state = 'retired' WHERE id = ?", (board_id,)
            )
    # Boards are built in this order, and the all-time ones are the most read.
    for key in sorted(spans, key=lambda key: (key[0] != ALL_TIME, key[1] != PEOPLE)):
        await _begin(db, guild_id, key, *spans[key])


async def _begin(db: aiosqlite.Connection, guild_id: int, key: _Key, first: int, last: int) -> None:
    await db.execute_fetchall(
        f"UPDATE boards SET state = 'retired' WHERE {_WITH_KEY} AND state = 'building'",
        (guild_id, *key),
    )
    await db.execute_fetchall(
        f"{_INSERT} VALUES (?, ?, ?, 'building', ?, ?, ?)", (guild_id, *key, first, last, first - 1)
    )


async def _build(db: aiosqlite.Connection, board: _Board) -> None:
    games = await db.execute_fetchall(
        "SELECT number FROM results WHERE guild_id = ? AND stakes = ? AND solo_level IS ?"
        f" AND number > ? AND number <= ? ORDER BY number LIMIT {GAMES_PER_STEP}",
        (board.guild_id, *stakes_against(board.against), board.counted_to, board.last_game),
    )
    if numbers := [number for (number,) in games]:
        await _count(db, board, numbers)
    if not numbers or numbers[-1] == board.last_game:
        await db.execute_fetchall(
            f"UPDATE boards SET state = 'retired' WHERE {_WITH_KEY} AND id != ?",
            (board.guild_id, board.period, board.against, board.id),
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


async def _count(db: aiosqlite.Connection, board: _Board, numbers: Sequence[int]) -> None:
    """`numbers` are the next games against the board's opponents, in order."""
    found = await db.execute_fetchall(
        f"SELECT {_WHEN}, number, {PARTICIPANT_COLUMNS}"
        " FROM results JOIN placings USING (table_id)"
        f" WHERE guild_id = ? AND number IN ({placeholders(numbers)}) AND NOT voided"
        " AND user_id IS NOT NULL ORDER BY number, seat",
        (board.guild_id, *numbers),
    )
    rows = [row[3:] for row in found if board.period in periods_of(*row[:3])]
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
        placed = [(old, part) for old, part in parts if part.place]
        for (old, part), skill in zip(placed, _skills_after(board, parts), strict=True):
            people[old.user_id] = old.after(part, skill)
            change = skill.rating - old.skill.rating
            history.append((board.id, old.user_id, number, skill.rating, change))

    if updated := [(board.id, *standing.row) for standing in people.values() if standing.games]:
        await db.executemany(f"REPLACE INTO standings VALUES ({placeholders(updated[0])})", updated)
    if (board.period, board.against) == (ALL_TIME, PEOPLE):
        await db.executemany("INSERT INTO ratings VALUES (?, ?, ?, ?, ?)", history)
    await db.execute_fetchall(
        "UPDATE boards SET counted_to = ? WHERE id = ?", (numbers[-1], board.id)
    )


def _skills_after(board: _Board, parts: Sequence[tuple[BoardEntry, Participant]]) -> list[Skill]:
    """Of those who have a place."""
    everyone = [Entrant(old.skill, p.side, p.place or 0, p.forfeited) for old, p in parts]
    placed = [entrant for entrant in everyone if entrant.place]
    if board.against != PEOPLE or not placed:  # a solo game can be given up for nothing
        return [entrant.skill for entrant in placed]
    among_placed = iter(rate(placed))
    skills = []
    for index, (_, part) in enumerate(parts):
        if part.place:
            skill = next(among_placed)
            # An override costs a loss to the whole table, even to those left with no result.
            skills.append(rate(everyone)[index] if part.fate == "overrode" else skill)
    return skills
