"""What belongs to a whole server."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from pydantic import TypeAdapter

from storage.database import Database
from storage.documents import Format
from storage.records import ServerSettings

_SETTINGS = Format(TypeAdapter(ServerSettings))


class ServerStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._changing = asyncio.Lock()

    async def settings(self, guild_id: int) -> ServerSettings:
        rows = await self._database.read(
            "SELECT settings FROM servers WHERE guild_id = ? AND settings IS NOT NULL", (guild_id,)
        )
        return _SETTINGS.load(rows[0][0]) if rows else ServerSettings()

    async def change_settings(
        self, guild_id: int, change: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        async with self._changing:
            settings = change(await self.settings(guild_id))
            await self._database.write(
                "INSERT INTO servers (guild_id, settings) VALUES (?, ?)"
                " ON CONFLICT (guild_id) DO UPDATE SET settings = excluded.settings",
                (guild_id, _SETTINGS.dump(settings)),
            )
        return settings
