"""What the two kinds of pass over a table's messages have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import timedelta

from bot.delivery.messenger import Messenger
from bot.delivery.outbox import Outbox
from bot.tables.registry import Registry
from storage import Storage, StorageError
from storage.records import Table


@dataclass
class Pass(ABC):
    registry: Registry
    storage: Storage
    messenger: Messenger
    outbox: Outbox
    table_id: int
    pause: timedelta

    @abstractmethod
    async def run(self) -> float | None:
        """Send what is missing. The result, if any, is how soon to look again, in seconds."""

    @property
    def table(self) -> Table:
        """The newest state, which can change during any await."""
        return self.registry[self.table_id]

    @property
    def finished_hands(self) -> int:
        state = self.table.state
        return state.hand_number - state.in_play if state else 0

    async def save(self) -> None:
        self.outbox.unsaved = False
        try:
            await self.storage.deliveries.save(self.table_id, self.outbox.stored)
        except StorageError:
            self.outbox.unsaved = True
            raise
