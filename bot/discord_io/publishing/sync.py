"""One look at some of a table's messages, which sends what is missing."""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from collections.abc import Hashable
from datetime import datetime
from typing import NamedTuple

from bot.discord_io.audiences import Audiences
from bot.discord_io.drawing import Urgency
from bot.discord_io.publishing.messenger import Messenger
from bot.discord_io.publishing.outbox import Outbox
from bot.discord_io.table_screens import TableScreens
from bot.tables import calls
from bot.tables.service import TableService
from bot.text.catalogue import Language
from domain.settings import Preferences
from domain.showdown import Showdown
from domain.table import Table
from storage import Storage
from storage.errors import UnreadableDocument

log = logging.getLogger(__name__)


class SyncTools(NamedTuple):
    """The same for every table."""

    tables: TableService
    storage: Storage
    screens: TableScreens
    audiences: Audiences


class Sync(ABC):
    def __init__(
        self, tools: SyncTools, table: Table, outbox: Outbox, messenger: Messenger
    ) -> None:
        self.tables, self.storage, self.screens, self.audiences = tools
        self.table_id = table.id
        self.outbox = outbox
        self.messenger = messenger
        self.first_seen = table

    @abstractmethod
    async def run(self) -> None:
        """Send what is missing."""

    async def language(self) -> Language:
        """Of those who read its messages."""
        return self.audiences.of_server(self.first_seen.guild_id)

    @property
    def table(self) -> Table:
        """The newest state, which can change during any await."""
        return self.tables.get(self.table_id) or self.first_seen

    async def save(self) -> None:
        await self.outbox.save()

    async def stored_showdown(self, number: int) -> Showdown | None:
        """`None` if the hand is damaged, which must not hold up the messages that follow it."""
        try:
            return await self.storage.tables.showdown(self.table_id, number)
        except (LookupError, UnreadableDocument) as error:
            log.warning("table %s: hand %s is unreadable (%s)", self.table_id, number, error)
            return None

    def save_edit(self) -> None:
        self.storage.deliveries.save_later(self.table_id, self.outbox.stored)

    def must_wait(self, name: Hashable, until: datetime | None) -> bool:
        """If so, there will be another look by then."""
        if until is None:
            self.outbox.alarms.cancel(name)
            return False
        return not self.outbox.alarms.has_come(name, until)


class PersonSync(Sync):
    """Of one person's messages, so that their trouble holds up nobody else."""

    def __init__(
        self, tools: SyncTools, table: Table, outbox: Outbox, messenger: Messenger, seat: int
    ) -> None:
        super().__init__(tools, table, outbox, messenger)
        self.seat = seat
        self.user_id = table.seats[seat].user_id or 0
        self.reader = outbox.reader(self.user_id)

    @property
    def urgency(self) -> Urgency:
        """A table that has ended stays in memory until its last message is out."""
        table = self.table
        pressing = table.turn == self.seat or not table.is_open or calls.are_open(table.view())
        return Urgency.HAND_TO_PLAY if pressing else Urgency.REFRESH

    def must_wait_for_answer(self) -> bool:
        """A slow answer may be their panel. A redraw could land after it, and close a menu."""
        return self.table.is_open and self.outbox.awaits_answer(self.user_id)

    async def language(self) -> Language:
        return await self.audiences.of_person(self.user_id)

    async def preferences(self) -> Preferences:
        return await self.storage.people.preferences(self.user_id)
