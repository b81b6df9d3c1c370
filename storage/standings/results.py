"""Finished games: recording, listing and voiding them, and the seasons that they fall in."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import groupby
from typing import Any, NamedTuple

import aiosqlite

from domain.judging import outcome_of
from domain.outcome import Outcome, Stakes, listing_order
from domain.table import Table
from game.ai import Level
from game.review import Feats, feats
from storage.database import Database, placeholders
from storage.documents import SELECT_HANDS, SELECT_TABLES, read_table, readable_hands
from storage.errors import UnreadableDocument
from storage.servers import settings_in
from storage.standings import boards, hiding
from storage.standings.entries import PARTICIPANT_COLUMNS, Participant
from storage.tournaments import unsettle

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
    """No computer had a seat of its own."""
    voided: bool
    cut_short: bool
    stakes: Stakes
    solo_level: Level | None
    parts: list[Participant]
    """In the order of the outcome's placings."""

    @property
    def outcome(self) -> Outcome:
        placings = tuple(part.placing for part in self.parts)
        return Outcome(placings, self.cut_short, self.stakes, self.solo_level, self.voided)


async def record_result(
    db: aiosqlite.Connection, table: Table, outcome: Outcome, now: datetime
) -> None:
    """Part of the transaction that stores the last move. A second result breaks a constraint."""
    offset = now.astimezone((await settings_in(db, table.guild_id)).zone).utcoffset() or timedelta()
    ((number,),) = await db.execute_fetchall(
        "INSERT INTO results"
        " (guild_id, table_id, finished_at, between_people, utc_offset, number, season)"
        f" VALUES (?1, ?2, ?3, ?4, ?5, ({_LAST_GAME}) + 1, ({_SEASON})) RETURNING number",
        (
            table.guild_id,
            table.id,
            now.timestamp(),
            not table.has_computers,
            offset.total_seconds(),
        ),
    )
    await _write_outcome(db, table, outcome, {})
    await boards.count_game(db, table.guild_id, number)
    await hiding.show_returned(db, table.guild_id, table.id)


async def _write_outcome(
    db: aiosqlite.Connection, table: Table, outcome: Outcome, known: dict[int, Feats]
) -> None:
    """`known` are the feats, by seat, that need not be worked out from the hands."""
    measured: dict[int, Feats] = {}
    if len(known) < len(table.seats):
        hands = await db.execute_fetchall(SELECT_HANDS, (table.id,))
        measured = await asyncio.to_thread(_feats_by_seat, hands, len(table.seats))
    rows = []
    for placing in outcome.placings:
        number, seat = placing.seat, table.seats[placing.seat]
        # A computer played some of an absent person's hands, so they set no records.
        played = measured if placing.fate in ("finished", "stayed") else {}
        part = Participant(
            **placing._asdict(),
            user_id=seat.user_id,
            name=seat.name,
            side=table.rules.side(number),
            level=seat.level,
            forfeited=placing.forfeited,
            feats=(played | known).get(number, Feats()),
            ordinal=seat.ordinal,
        )
        rows.append((table.id, *part.row))
    await db.executemany(
        f"REPLACE INTO placings (table_id, {PARTICIPANT_COLUMNS}) VALUES ({placeholders(rows[0])})",
        rows,
    )
    await db.execute_fetchall(
        "UPDATE results SET cut_short = ?, stakes = ?, solo_level = ?, measured = TRUE,"
        " judged = TRUE WHERE table_id = ?",
        (outcome.cut_short, outcome.stakes, outcome.solo_level, table.id),
    )


def _feats_by_seat(rows: Iterable[Sequence[Any]], seats: int) -> dict[int, Feats]:
    hands = readable_hands(rows)
    return {seat: feats(hands, seat) for seat in range(seats)}


async def _judge_older(db: aiosqlite.Connection, table_id: int, measured: bool) -> None:
    (row,) = await db.execute_fetchall(f"{SELECT_TABLES} WHERE id = ?", (table_id,))
    stored = await db.execute_fetchall(
        f"SELECT {PARTICIPANT_COLUMNS} FROM placings WHERE table_id = ?", (table_id,)
    )
    known = {part.seat: part.feats for part in map(Participant.from_row, stored) if measured}
    await db.execute_fetchall("UPDATE results SET judged = TRUE WHERE table_id = ?", (table_id,))
    with suppress(UnreadableDocument):  # its places still count
        table = read_table(row)
        # A game that was rated in spite of its hints stays rated.
        table = replace(table, hints=table.hints and table.has_computers)
        if table.is_dealt:
            await _write_outcome(db, table, outcome_of(table), known)


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def measure_older(self) -> None:
        """Work out what earlier formats did not store with a result. It precedes any counting."""
        while older := await self._database.read(
            f"SELECT table_id, measured FROM results WHERE NOT judged LIMIT {GAMES_PER_READ}"
        ):
            async with self._database.transaction() as db:
                for table_id, measured in older:
                    await _judge_older(db, table_id, measured)

    async def last_number(self, guild_id: int) -> int:
        return int((await self._database.read(_LAST_GAME, (guild_id,)))[0][0])

    async def number(self, guild_id: int, table_id: int) -> int:
        """0, which no game has, unless that table has a result on this server."""
        rows = await self._database.read(
            "SELECT number FROM results WHERE guild_id = ? AND table_id = ?", (guild_id, table_id)
        )
        return int(rows[0][0]) if rows else 0

    async def numbers_of(self, guild_id: int, user_id: int) -> list[int]:
        """Of one person's games, the newest first."""
        rows = await self._database.read(
            "SELECT number FROM placings CROSS JOIN results USING (table_id)"
            " WHERE user_id = ? AND guild_id = ? ORDER BY number DESC",
            (user_id, guild_id),
        )
        return [number for (number,) in rows]

    async def of_table(self, guild_id: int, table_id: int) -> GameResult | None:
        return await self.get(guild_id, await self.number(guild_id, table_id))

    async def between(self, guild_id: int, first: int, last: int) -> list[GameResult]:
        rows = await self._database.read(
            f"SELECT {', '.join(GameResult._fields[:-1])}, {PARTICIPANT_COLUMNS}"
            " FROM results JOIN placings USING (table_id)"
            " WHERE guild_id = ? AND number BETWEEN ? AND ? ORDER BY number",
            (guild_id, first, last),
        )
        results, width = [], len(GameResult._fields) - 1
        for head, group in groupby(rows, key=lambda row: row[:width]):
            table_id, number, season, finished_at, *flags, stakes, solo_level = head
            moment = datetime.fromtimestamp(finished_at, UTC)
            parts = [Participant.from_row(row[width:]) for row in group]
            parts.sort(key=lambda part: listing_order(part.placing))
            results.append(
                GameResult._make(
                    [table_id, number, season, moment, *map(bool, flags), stakes, solo_level, parts]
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

    async def set_voided(self, guild_id: int, number: int, voided: bool) -> bool:
        """Whether that changed anything."""
        async with self._database.transaction() as db:
            changed = await db.execute_fetchall(
                "UPDATE results SET voided = ?3"
                " WHERE guild_id = ?1 AND number = ?2 AND voided != ?3 RETURNING table_id",
                (guild_id, number, voided),
            )
            for (table_id,) in changed:
                await boards.recount_game(db, guild_id, number)
                await unsettle(db, table_id)
        return bool(changed)

    async def season(self, guild_id: int) -> int:
        """The current one."""
        return int((await self._database.read(_SEASON, (guild_id,)))[0][0])

    async def start_season(self, guild_id: int, number: int, now: datetime) -> bool:
        """Whether this started it. `number` must be the next, so that asking twice starts one."""
        async with self._database.transaction() as db:
            started = await db.execute_fetchall(
                f"INSERT INTO seasons SELECT ?1, ?2, ?3 WHERE ?2 = ({_SEASON}) + 1 RETURNING 1",
                (guild_id, number, now.timestamp()),
            )
        return bool(started)
