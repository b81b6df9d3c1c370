"""What a person carries from server to server: their settings and their DM channel."""

from __future__ import annotations

import asyncio
from collections import OrderedDict
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from domain.settings import Preferences
from storage.database import Database
from storage.documents import Format

PREFERENCES = Format(TypeAdapter(Preferences))
_DEFAULTS = Preferences()
MOST_REMEMBERED = 10_000


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._recent: OrderedDict[int, Preferences] = OrderedDict()
        """Every hand that is drawn needs its owner's."""
        self._changes = 0
        self._changing = asyncio.Lock()

    async def preferences(self, user_id: int) -> Preferences:
        if user_id in self._recent:
            self._recent.move_to_end(user_id)
            return self._recent[user_id]
        changes = self._changes
        rows = await self._database.read(
            "SELECT preferences FROM people WHERE user_id = ?", (user_id,)
        )
        preferences = PREFERENCES.load_or(rows[0][0] if rows else None, _DEFAULTS)
        if changes == self._changes:  # or else what was read may be out of date
            self._recent[user_id] = preferences
            if len(self._recent) > MOST_REMEMBERED:
                self._recent.popitem(last=False)
        return preferences

    async def change_preferences(self, user_id: int, **changes: Any) -> Preferences:
        async with self._changing:
            preferences = replace(await self.preferences(user_id), **changes)
            await self.set_preferences(user_id, preferences)
        return preferences

    async def set_preferences(self, user_id: int, preferences: Preferences) -> None:
        try:
            await self._database.write(
                "INSERT INTO people (user_id, preferences) VALUES (?, ?)"
                " ON CONFLICT (user_id) DO UPDATE SET preferences = excluded.preferences",
                (user_id, PREFERENCES.dump(preferences)),
            )
        finally:
            self.forget(user_id)

    def forget(self, user_id: int) -> None:
        """Drop the copy in memory. Whatever changes their row calls this afterwards."""
        self._changes += 1
        self._recent.pop(user_id, None)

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
