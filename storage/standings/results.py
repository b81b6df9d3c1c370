"""Finished games: recording, listing and voiding them, and the seasons that they fall in."""

from __future__ import annotations

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

import aiosqlite

from domain.journal import Placing
from domain.table import Table
from game.review import Feats, feats
from storage.database import Database, placeholders
from storage.documents import HAND, SELECT_HANDS, SELECT_TABLES, read_table
from storage.errors import UnreadableDocument
from storage.standings import boards
from storage.standings.entries import PARTICIPANT_COLUMNS, Participant

GAMES_PER_READ = 100
_SEASON = "SELECT coalesce(max(number), 1) FROM seasons WHERE guild_id = ?1"
_LAST_GAME = "SELECT coalesce(max(number), 0) FROM results WHERE guild_id = ?1"


class GameResult(NamedTuple):
    table_id: int
    number: int
    """Games count from 1 on each server."""
    season: int
    finished_at: datetime
    between_people: bool
    voided: bool
    parts: list[Participant]
    """Best first."""


async def record_result(
    db: aiosqlite.Connection, table: Table, placings: Sequence[Placing], now: datetime
) -> None:
    """Part of the transaction that stores the last move. A second result breaks a constraint."""
    ((number,),) = await db.execute_fetchall(
        "INSERT INTO results"
        " (guild_id, table_id, finished_at, between_people, number, season, measured)"
        f" VALUES (?1, ?2, ?3, ?4, ({_LAST_GAME}) + 1, ({_SEASON}), TRUE) RETURNING number",
        (table.guild_id, table.id, now.timestamp(), not table.has_computers),
    )
    await _write_parts(db, table, placings)
    await boards.count_game(db, table.guild_id, number)


async def _write_parts(db: aiosqlite.Connection, table: Table, placings: Sequence[Placing]) -> None:
    hands = []
    for (document,) in await db.execute_fetchall(SELECT_HANDS, (table.id,)):
        with suppress(UnreadableDocument):  # a damaged hand must not keep the game from ending
            hands.append(HAND.load(document))
    rows = []
    for number, place, score in placings:
        seat, side = table.seats[number], table.rules.side(number)
        # A computer played some of a forfeited seat's hands, so they set no records.
        done = Feats() if seat.has_forfeited else feats(hands, number)
        part = Participant(
            number,
            seat.user_id,
            seat.name,
            place,
            score,
            side,
            seat.level,
            seat.has_forfeited,
            done,
            seat.ordinal,
        )
        rows.append((table.id, *part.row))
    await db.executemany(
        f"REPLACE INTO placings (table_id, {PARTICIPANT_COLUMNS}) VALUES ({placeholders(rows[0])})",
        rows,
    )


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def measure_older(self) -> None:
        """Work out what earlier formats did not store with a result. It precedes any counting."""
        for (table_id,) in await self._database.read(
            "SELECT table_id FROM results WHERE NOT measured"
        ):
            async with self._database.transaction() as db:
                (row,) = await db.execute_fetchall(f"{SELECT_TABLES} WHERE id = ?", (table_id,))
                placings = await db.execute_fetchall(
                    "SELECT seat, place, score FROM placings WHERE table_id = ?", (table_id,)
                )
                with suppress(UnreadableDocument):  # its places still count
                    await _write_parts(db, read_table(row), [*map(Placing._make, placings)])
                await db.execute_fetchall(
                    "UPDATE results SET measured = TRUE WHERE table_id = ?", (table_id,)
                )

    async def last_number(self, guild_id: int) -> int:
        return int((await self._database.read(_LAST_GAME, (guild_id,)))[0][0])

    async def number(self, guild_id: int, table_id: int) -> int:
        """0, which no game has, unless that table has a result on this server."""
        rows = await self._database.read(
            "SELECT number FROM results WHERE guild_id = ? AND table_id = ?", (guild_id, table_id)
        )
        return int(rows[0][0]) if rows else 0

    async def between(self, guild_id: int, first: int, last: int) -> list[GameResult]:
        rows = await self._database.read(
            f"SELECT {', '.join(GameResult._fields[:-1])}, {PARTICIPANT_COLUMNS}"
            " FROM results JOIN placings USING (table_id)"
            " WHERE guild_id = ? AND number BETWEEN ? AND ? ORDER BY number, place, score DESC",
            (guild_id, first, last),
        )
        results, width = [], len(GameResult._fields) - 1
        for head, group in groupby(rows, key=lambda row: row[:width]):
            table_id, number, season, finished_at, between_people, voided = head
            moment = datetime.fromtimestamp(finished_at, UTC)
            parts = [Participant.from_row(row[width:]) for row in group]
            results.append(
                GameResult(
                    table_id, number, season, moment, bool(between_people), bool(voided), parts
                )
            )
        return results

    async def get(self, guild_id: int, number: int) -> GameResult | None:
        return next(iter(await self.between(guild_id, number, number)), None)

    async def all(self, guild_id: int) -> AsyncIterator[GameResult]:
        """Read a few at a time, since other reads share the connection."""
        for first in range(1, await self.last_number(guild_id) + 1, GAMES_PER_READ):
            for result in await self.between(guild_id, first, first + GAMES_PER_READ - 1):
                yield result

    async def set_voided(self, guild_id: int, number: int, voided: bool) -> None:
        async with self._database.transaction() as db:
            if await db.execute_fetchall(
                "UPDATE results SET voided = ?3"
                " WHERE guild_id = ?1 AND number = ?2 AND voided != ?3 RETURNING 1",
                (guild_id, number, voided),
            ):
                await boards.recount_game(db, guild_id, number)

    async def season(self, guild_id: int) -> int:
        """The current one."""
        return int((await self._database.read(_SEASON, (guild_id,)))[0][0])

    async def start_season(self, guild_id: int, number: int, now: datetime) -> None:
        """Only if `number` is the next one, so that asking twice starts one."""
        await self._database.write(
            f"INSERT INTO seasons SELECT ?1, ?2, ?3 WHERE ?2 = ({_SEASON}) + 1",
            (guild_id, number, now.timestamp()),
        )
