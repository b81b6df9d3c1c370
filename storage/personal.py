"""Everything stored about one person: handing it over, and deleting it."""

from __future__ import annotations

import asyncio
import secrets
from contextlib import suppress
from typing import Any

from domain.seats import NO_SERVER
from domain.tournaments.scoring import standings_of
from domain.tournaments.tournament import Tournament
from storage.database import Database
from storage.documents import SELECT_TABLES, TABLE, read_table
from storage.errors import StorageError, UnreadableDocument
from storage.invitations import disown
from storage.people import PeopleStore
from storage.standings.entries import ENTRY_COLUMNS, PERSON_COLUMNS, UNRATED_COLUMNS
from storage.standings.opponents import PEOPLE
from storage.tournaments import TournamentStore

_ALL_BOARDS = "FROM standings JOIN boards ON boards.id = board_id WHERE user_id = ?1"
_TABLES_PER_READ = 200


def new_alias() -> int:
    """Takes a user id's place, so that recomputing the others' ratings gives the same figures."""
    return -1 - secrets.randbelow(1 << 62)


class PersonalData:
    def __init__(
        self, database: Database, people: PeopleStore, tournaments: TournamentStore
    ) -> None:
        self._database = database
        self._people = people
        self._tournaments = tournaments

    async def export(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        """It holds no card and nothing about anyone else."""
        queries = {
            "settings": ("dm_channel_id, preferences", "FROM people WHERE user_id = ?1"),
            "standings": (
                f"guild_id, period, rating, {ENTRY_COLUMNS}",
                f"{_ALL_BOARDS} AND state = 'live' AND against = '{PEOPLE}'",
            ),
            "rating_history": (
                "guild_id, period, number, finished_at, rating, change",
                "FROM ratings JOIN boards ON boards.id = board_id"
                " JOIN results USING (guild_id, number)"
                f" WHERE user_id = ?1 AND board_id IN (SELECT board_id {_ALL_BOARDS})"
                f" AND state = 'live' AND against = '{PEOPLE}' ORDER BY guild_id, period, number",
            ),
            "solo_standings": (
                f"guild_id, period, against, {UNRATED_COLUMNS}",
                f"{_ALL_BOARDS} AND state = 'live' AND against != '{PEOPLE}'",
            ),
            "hidden_from_boards": ("guild_id", "FROM hidden WHERE user_id = ?1"),
            "games": (
                f"guild_id, number, season, finished_at, between_people, voided, cut_short, "
                f"stakes, solo_level, {PERSON_COLUMNS}",
                "FROM placings JOIN results USING (table_id) WHERE user_id = ?1"
                " ORDER BY guild_id, number",
            ),
            "daily_deals": (
                "guild_id, day, name, margin",
                "FROM daily_entries JOIN daily_deals ON daily_deals.id = deal_id"
                " WHERE user_id = ?1 ORDER BY guild_id, day",
            ),
            "invitations_sent": ("sent_at", "FROM invitations WHERE sender_id = ?1"),
            "invitations_received": ("sent_at, declined", "FROM invitations WHERE user_id = ?1"),
        }
        data = {}
        for name, (columns, source) in queries.items():
            rows = await self._database.read(f"SELECT {columns} {source}", (user_id,))
            data[name] = [dict(zip(columns.split(", "), row, strict=True)) for row in rows]
        tournaments = await self._tournaments.naming(user_id)
        parts = await asyncio.to_thread(lambda: [_part_in(each, user_id) for each in tournaments])
        return data | {"tables_cut_short": await self._cut_short(user_id), "tournaments": parts}

    async def erase(self, user_id: int, alias: int) -> bool:
        """Whether it is out of the files too. If not, `Database.drop_old_pages` is still owed.

        What is in memory is the caller's to change. If this is cut off, asking again finishes it.
        """
        placed = await self._database.read(
            "SELECT table_id FROM placings WHERE user_id = ?1"
            " UNION SELECT table_id FROM daily_entries WHERE user_id = ?1"
            # Until its last message is out, a game's news can name a moderator.
            " UNION SELECT id FROM deliveries CROSS JOIN tables ON id = table_id"
            " WHERE status = 'finished' AND instr(tables.document, CAST(?1 AS TEXT))",
            (user_id,),
        )
        cut_short = [table["id"] for table in await self._cut_short(user_id)]
        for table_id in {*cut_short, *(row[0] for row in placed)}:
            await self._erase_from_table(table_id, user_id, alias)
        await self._tournaments.erase(user_id, alias)
        try:
            await self._erase_rows(user_id, alias)
        finally:
            self._people.forget(user_id)
        with suppress(StorageError):  # such as a full disk, and the deletion still stands
            await self._database.drop_old_pages()
        return not self._database.has_old_pages

    async def _cut_short(self, user_id: int) -> list[dict[str, Any]]:
        """These may have no placings to find a person by. Moves pass between the reads."""
        found, last = [], 0
        while rows := await self._database.read(
            "SELECT id, guild_id, channel_id, instr(document, ?) FROM tables"
            " WHERE status IN ('closed', 'damaged') AND id > ? ORDER BY id LIMIT ?",
            (str(user_id), last, _TABLES_PER_READ),
        ):
            found += [row for row in rows if row[-1]]
            last = rows[-1][0]
        return [{"id": row[0], "guild_id": row[1], "channel_id": row[2]} for row in found]

    async def _erase_rows(self, user_id: int, alias: int) -> None:
        ids = (user_id, alias)
        async with self._database.erasure() as db:
            await db.execute_fetchall(
                "UPDATE ratings SET user_id = ?2"
                f" WHERE user_id = ?1 AND board_id IN (SELECT board_id {_ALL_BOARDS})",
                ids,
            )
            for name in ("standings", "placings", "daily_entries"):
                await db.execute_fetchall(
                    f"UPDATE {name} SET user_id = ?2, name = '' WHERE user_id = ?1", ids
                )
            await disown(db, user_id)
            for name in ("hidden", "invitations", "people"):
                await db.execute_fetchall(f"DELETE FROM {name} WHERE user_id = ?", (user_id,))

    async def _erase_from_table(self, table_id: int, user_id: int, alias: int) -> None:
        async with self._database.erasure() as db:
            # A game in their DM is nobody else's.
            await db.execute_fetchall(
                "DELETE FROM tables WHERE id = ? AND guild_id = ?", (table_id, NO_SERVER)
            )
            for row in await db.execute_fetchall(f"{SELECT_TABLES} WHERE id = ?", (table_id,)):
                try:
                    document = TABLE.dump(read_table(row).anonymised(user_id, alias))
                except UnreadableDocument:
                    document = ""
                await db.execute_fetchall(
                    "UPDATE tables SET document = ? WHERE id = ?", (document, table_id)
                )


def _part_in(tournament: Tournament, user_id: int) -> dict[str, Any]:
    index = tournament.index_of(user_id)
    standing = next((each for each in standings_of(tournament) if each.contestant == index), None)
    return {
        "guild_id": tournament.guild_id,
        "number": tournament.number,
        "tournament": tournament.plan.name,
        "stage": tournament.stage,
        "names": sorted(tournament.names_of(user_id)),
        "organiser": tournament.organiser.user_id == user_id,
        "attendance": None if index is None else tournament.contestants[index].attendance,
        "place": standing.place if standing and tournament.fixtures else None,
        "points": standing.points if standing else None,
    }
