"""Tournaments, the tables that they have dealt, and the titles won in them."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import aiosqlite
from pydantic import TypeAdapter

from domain.table import Table
from domain.tournaments.scoring import champions_of
from domain.tournaments.tournament import Tournament
from storage.database import Database
from storage.deliveries import DELIVERY, Delivery
from storage.documents import Format
from storage.errors import UnreadableDocument

log = logging.getLogger(__name__)

TOURNAMENT = Format(TypeAdapter(Tournament), {"id": True, "number": True})
_SELECT = "SELECT id, number, CAST(document AS BLOB) FROM tournaments"
_LAST = "SELECT coalesce(max(number), 0) FROM tournaments WHERE guild_id = ?1"
_PER_READ = 50


class DealtFixture(NamedTuple):
    fixture: int
    table_id: int
    void: bool


def read_tournament(row: Sequence[Any]) -> Tournament:
    tournament_id, number, document = row
    return TOURNAMENT.load(document, lambda data: data | {"id": tournament_id, "number": number})


async def link_table(db: aiosqlite.Connection, table: Table) -> None:
    """Part of the transaction that stores the table. A second for a fixture breaks a constraint."""
    assert table.assignment
    await db.execute_fetchall(
        "INSERT INTO tournament_tables VALUES (?, ?, ?)",
        (table.id, table.origin.source_id, table.assignment.fixture),
    )


async def unsettle(db: aiosqlite.Connection, table_id: int) -> None:
    """Part of a transaction that changes a game's result, so that its tournament will follow."""
    await db.execute_fetchall(
        "UPDATE tournaments SET settled = FALSE"
        " WHERE id = (SELECT tournament_id FROM tournament_tables WHERE table_id = ?)",
        (table_id,),
    )


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, tournament: Tournament) -> Tournament:
        """Store a new one, and return it with its id and number."""
        async with self._database.transaction() as db:
            return await _insert(db, tournament)

    async def save(self, tournament: Tournament, successor: Tournament | None) -> Tournament | None:
        """With next week's, all or nothing. That is returned as by `create`."""
        champions = await asyncio.to_thread(champions_of, tournament) if tournament.is_over else []
        async with self._database.transaction() as db:
            await db.execute_fetchall(
                "UPDATE tournaments SET stage = ?, settled = FALSE, document = ? WHERE id = ?",
                (tournament.stage, TOURNAMENT.dump(tournament), tournament.id),
            )
            if tournament.is_over:
                await _write_titles(db, tournament, champions)
            return await _insert(db, successor) if successor else None

    async def settle(self, tournament_id: int) -> None:
        sql = "UPDATE tournaments SET settled = TRUE WHERE id = ?"
        await self._database.write(sql, (tournament_id,))

    async def unsettled(self) -> list[Tournament]:
        """A damaged one is set aside, and its games are played to their end."""
        tournaments = []
        for row in await self._database.read(f"{_SELECT} WHERE NOT settled ORDER BY id"):
            try:
                tournaments.append(read_tournament(row))
            except UnreadableDocument as error:
                log.error("tournament %s: unreadable (%s), so it is set aside", row[0], error)
                sql = "UPDATE tournaments SET stage = 'damaged', settled = TRUE WHERE id = ?"
                await self._database.write(sql, (row[0],))
        return tournaments

    async def get(self, tournament_id: int) -> Tournament | None:
        return next(iter(await self._where("id = ?", tournament_id)), None)

    async def last_number(self, guild_id: int) -> int:
        return int((await self._database.read(_LAST, (guild_id,)))[0][0])

    async def between(self, guild_id: int, first: int, last: int) -> list[Tournament]:
        """By their numbers, the newest first."""
        condition = "guild_id = ? AND number BETWEEN ? AND ? ORDER BY number DESC"
        return await self._where(condition, guild_id, first, last)

    async def last_in(self, guild_id: int, channel_id: int) -> Tournament | None:
        condition = "guild_id = ? AND channel_id = ? ORDER BY number DESC LIMIT 1"
        return next(iter(await self._where(condition, guild_id, channel_id)), None)

    async def id_of_table(self, table_id: int) -> int | None:
        sql = "SELECT tournament_id FROM tournament_tables WHERE table_id = ?"
        return next((row[0] for row in await self._database.read(sql, (table_id,))), None)

    async def dealt_fixtures(self, tournament_id: int) -> list[DealtFixture]:
        rows = await self._database.read(
            "SELECT fixture, table_id, voided FROM tournament_tables"
            " LEFT JOIN results USING (table_id) WHERE tournament_id = ?",
            (tournament_id,),
        )
        return [DealtFixture(fixture, table_id, bool(void)) for fixture, table_id, void in rows]

    async def game_numbers(self, tournament_id: int) -> dict[int, int]:
        """By table id, of those that have a result."""
        rows = await self._database.read(
            "SELECT table_id, number FROM tournament_tables JOIN results USING (table_id)"
            " WHERE tournament_id = ?",
            (tournament_id,),
        )
        return dict(rows)

    async def titles(self, guild_id: int, user_id: int) -> list[str]:
        """The names of the tournaments that they won, the newest first."""
        rows = await self._database.read(
            "SELECT name FROM titles CROSS JOIN tournaments ON id = tournament_id"
            " WHERE user_id = ? AND guild_id = ? ORDER BY number DESC",
            (user_id, guild_id),
        )
        return [name for (name,) in rows]

    async def delivery(self, tournament_id: int) -> Delivery:
        """One that is missing or damaged only means posting again."""
        sql = "SELECT delivery FROM tournaments WHERE id = ?"
        rows = await self._database.read(sql, (tournament_id,))
        return DELIVERY.load_or(rows[0][0] if rows else None, Delivery())

    async def save_delivery(self, tournament_id: int, delivery: Delivery) -> None:
        sql = "UPDATE tournaments SET delivery = ? WHERE id = ?"
        await self._database.write(sql, (DELIVERY.dump(delivery), tournament_id))

    async def naming(self, user_id: int) -> list[Tournament]:
        ids = await self._ids_naming(user_id)
        found = [await self.get(tournament_id) for tournament_id in ids]
        return [each for each in found if each and each.names_of(user_id)]

    async def erase(self, user_id: int, alias: int) -> None:
        """Those in memory are the caller's to change first."""
        for tournament_id in await self._ids_naming(user_id):
            async with self._database.erasure() as db:
                (row,) = await db.execute_fetchall(f"{_SELECT} WHERE id = ?", (tournament_id,))
                try:
                    document = TOURNAMENT.dump(read_tournament(row).anonymised(user_id, alias))
                except UnreadableDocument:
                    document = ""
                sql = "UPDATE tournaments SET document = ? WHERE id = ?"
                await db.execute_fetchall(sql, (document, tournament_id))
        async with self._database.erasure() as db:
            await db.execute_fetchall("DELETE FROM titles WHERE user_id = ?", (user_id,))

    async def _ids_naming(self, user_id: int) -> list[int]:
        """Other reads pass between these."""
        found, last = [], 0
        while rows := await self._database.read(
            "SELECT id, instr(document, ?) FROM tournaments WHERE id > ? ORDER BY id LIMIT ?",
            (str(user_id), last, _PER_READ),
        ):
            found += [tournament_id for tournament_id, names_them in rows if names_them]
            last = rows[-1][0]
        return found

    async def _where(self, condition: str, *parameters: int) -> list[Tournament]:
        rows = await self._database.read(f"{_SELECT} WHERE {condition}", parameters)
        return await asyncio.to_thread(_readable, rows)


def _readable(rows: Iterable[Sequence[Any]]) -> list[Tournament]:
    tournaments = []
    for row in rows:
        with suppress(UnreadableDocument):
            tournaments.append(read_tournament(row))
    return tournaments


async def _insert(db: aiosqlite.Connection, tournament: Tournament) -> Tournament:
    ((tournament_id, number),) = await db.execute_fetchall(
        "INSERT INTO tournaments (guild_id, channel_id, stage, name, document, number)"
        f" VALUES (?1, ?2, ?3, ?4, ?5, ({_LAST}) + 1) RETURNING id, number",
        (
            tournament.guild_id,
            tournament.channel_id,
            tournament.stage,
            tournament.plan.name,
            TOURNAMENT.dump(tournament),
        ),
    )
    return replace(tournament, id=tournament_id, number=number)


async def _write_titles(
    db: aiosqlite.Connection, tournament: Tournament, champions: list[int]
) -> None:
    await db.execute_fetchall("DELETE FROM titles WHERE tournament_id = ?", (tournament.id,))
    user_ids = (tournament.contestants[index].user_id for index in champions)
    rows = [(tournament.id, user_id) for user_id in user_ids if user_id > 0]
    await db.executemany("INSERT INTO titles VALUES (?, ?)", rows)
