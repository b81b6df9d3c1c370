"""One look at a table's messages, which sends what is missing. There are two kinds."""

from __future__ import annotations

from abc import ABC, abstractmethod
from datetime import timedelta
from typing import NamedTuple

from bot.discord_io.publishing.messenger import Messenger
from bot.discord_io.publishing.outbox import Outbox
from bot.discord_io.table_screens import TableScreens
from bot.tables.service import TableService
from domain.table import Table
from storage import Storage, StorageError


class SyncTools(NamedTuple):
    """The same for every table."""

    tables: TableService
    storage: Storage
    screens: TableScreens
    pause: timedelta


class Sync(ABC):
    def __init__(
        self, tools: SyncTools, table: Table, outbox: Outbox, messenger: Messenger
    ) -> None:
        self.tables, self.storage, self.screens, self.pause = tools
        self.table_id = table.id
        self.outbox = outbox
        self.messenger = messenger
        self._first_seen = table

    @abstractmethod
    async def run(self) -> float | None:
        """Send what is missing. The result, if any, is how soon to look again, in seconds."""

    @property
    def table(self) -> Table:
        """The newest state, which can change during any await."""
        return self.tables.get(self.table_id) or self._first_seen

    async def save(self) -> None:
        self.outbox.unsaved = False
        try:
            await self.storage.deliveries.save(self.table_id, self.outbox.stored)
        except StorageError:
            self.outbox.unsaved = True
            raise
