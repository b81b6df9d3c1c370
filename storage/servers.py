"""What belongs to a whole server."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

import aiosqlite
from pydantic import TypeAdapter

from domain.seats import NO_SERVER
from domain.settings import ServerSettings
from storage.database import Database
from storage.documents import Format

SETTINGS = Format(TypeAdapter(ServerSettings))
TABLES_PER_STEP = 10
_SETTINGS_OF = "SELECT settings FROM servers WHERE guild_id = ?"


async def settings_in(db: aiosqlite.Connection, guild_id: int) -> ServerSettings:
    """As part of a transaction."""
    return _settings(await db.execute_fetchall(_SETTINGS_OF, (guild_id,)))


def _settings(rows: Iterable[Any]) -> ServerSettings:
    return SETTINGS.load_or(next((row[0] for row in rows), None), ServerSettings())


class ServerStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._changing = asyncio.Lock()
        self._languages: dict[int, str | None] = {}
        """Every shared message needs its server's."""

    async def load_languages(self) -> None:
        rows = await self._database.read(
            "SELECT settings, guild_id FROM servers WHERE instr(settings, ?)", ('"language":"',)
        )
        self._languages = {row[1]: _settings([row]).language for row in rows}

    def language(self, guild_id: int) -> str | None:
        return self._languages.get(guild_id)

    async def settings(self, guild_id: int) -> ServerSettings:
        return _settings(await self._database.read(_SETTINGS_OF, (guild_id,)))

    async def change_settings(
        self, guild_id: int, change: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        async with self._changing:
            settings = change(await self.settings(guild_id))
            await self._database.write(
                "INSERT INTO servers (guild_id, settings) VALUES (?, ?)"
                " ON CONFLICT (guild_id) DO UPDATE SET settings = excluded.settings",
                (guild_id, SETTINGS.dump(settings)),
            )
            self._languages[guild_id] = settings.language
        return settings

    async def reserve_role_call(
        self, guild_id: int, now: datetime, rest: timedelta
    ) -> datetime | None:
        """`None` if its role may be called now, which begins a new `rest`. Or else, when."""
        async with self._database.transaction() as db:
            for (last,) in await db.execute_fetchall(
                "SELECT role_called_at FROM servers WHERE guild_id = ? AND role_called_at > ?",
                (guild_id, (now - rest).timestamp()),
            ):
                return datetime.fromtimestamp(last, UTC) + rest
            await db.execute_fetchall(
                "UPDATE servers SET role_called_at = ? WHERE guild_id = ?",
                (now.timestamp(), guild_id),
            )
        return None

    async def known(self) -> set[int]:
        """Every server that has anything stored."""
        rows = await self._database.read(
            "SELECT DISTINCT guild_id FROM tables"
            " UNION SELECT guild_id FROM servers UNION SELECT guild_id FROM seasons"
            " UNION SELECT guild_id FROM daily_deals UNION SELECT guild_id FROM tournaments"
        )
        return {guild_id for (guild_id,) in rows} - {NO_SERVER}

    async def removed(self) -> dict[int, datetime]:
        """The servers that the bot is no longer in, and since when."""
        rows = await self._database.read(
            "SELECT guild_id, removed_at FROM servers WHERE removed_at IS NOT NULL"
        )
        return {guild_id: datetime.fromtimestamp(moment, UTC) for guild_id, moment in rows}

    async def set_removed(self, guild_ids: Iterable[int], moment: datetime | None) -> None:
        """`None` says that the bot is back."""
        if rows := [(guild_id, moment and moment.timestamp()) for guild_id in guild_ids]:
            async with self._database.transaction() as db:
                await db.executemany(
                    "INSERT INTO servers (guild_id, removed_at) VALUES (?, ?)"
                    " ON CONFLICT (guild_id) DO UPDATE SET removed_at = excluded.removed_at",
                    rows,
                )

    async def delete(self, guild_id: int) -> None:
        """In short steps, and the server's own row last, so that a restart finishes the job.

        Its boards are only retired: `BoardStore.tend` clears them away.
        """
        some_tables = (
            "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE guild_id = ? LIMIT ?)"
            " RETURNING 1"
        )
        more = True
        while more:
            async with self._database.erasure() as db:
                more = bool(await db.execute_fetchall(some_tables, (guild_id, TABLES_PER_STEP)))
        async with self._database.erasure() as db:
            for statement in (
                "UPDATE boards SET state = 'retired' WHERE guild_id = ?",
                "DELETE FROM daily_deals WHERE guild_id = ?",
                "DELETE FROM tournaments WHERE guild_id = ?",
                "DELETE FROM hidden WHERE guild_id = ?",
                "DELETE FROM seasons WHERE guild_id = ?",
                "DELETE FROM servers WHERE guild_id = ?",
            ):
                await db.execute_fetchall(statement, (guild_id,))
        self._languages.pop(guild_id, None)
