"""What a person carries from server to server: their settings and their DM channel."""

from __future__ import annotations

from pydantic import TypeAdapter

from domain.settings import Preferences
from storage.database import Database
from storage.documents import Format

_PREFERENCES = Format(TypeAdapter(Preferences))


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def preferences(self, user_id: int) -> Preferences:
        rows = await self._database.read(
            "SELECT preferences FROM people WHERE user_id = ?", (user_id,)
        )
        return _PREFERENCES.load_or(rows[0][0] if rows else None, Preferences())

    async def set_preferences(self, user_id: int, preferences: Preferences) -> None:
        await self._database.write(
            "INSERT INTO people (user_id, preferences) VALUES (?, ?)"
            " ON CONFLICT (user_id) DO UPDATE SET preferences = excluded.preferences",
            (user_id, _PREFERENCES.dump(preferences)),
        )

    async def dm_channel(self, user_id: int) -> int | None:
        rows = await self._database.read(
            "SELECT dm_channel_id FROM people WHERE user_id = ?", (user_id,)
        )
        return rows[0][0] if rows else None

    async def set_dm_channel(self, user_id: int, channel_id: int | None) -> None:
        await self._database.write(
            "INSERT INTO people (user_id, dm_channel_id) VALUES (?, ?)"
            " ON CONFLICT (user_id) DO UPDATE SET dm_channel_id = excluded.dm_channel_id",
            (user_id, channel_id),
        )
