"""Which messages each table has out, so that a restart neither repeats nor forgets one."""

from __future__ import annotations

import logging

from pydantic import TypeAdapter

from storage.database import Database
from storage.documents import Format
from storage.errors import UnreadableDocument
from storage.records import Delivery

log = logging.getLogger(__name__)

_DELIVERY = Format(TypeAdapter(Delivery))


class DeliveryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self) -> dict[int, Delivery]:
        """By table id. One that is missing or damaged only means posting again."""
        deliveries = {}
        async for table_id, document in self._database.stream(
            "SELECT table_id, document FROM deliveries WHERE document IS NOT NULL"
        ):
            try:
                deliveries[table_id] = _DELIVERY.load(document)
            except UnreadableDocument:
                log.warning("table %s: its messages are unknown, so they are sent again", table_id)
        return deliveries

    async def save(self, table_id: int, delivery: Delivery) -> None:
        await self._database.write(
            "UPDATE deliveries SET document = ? WHERE table_id = ?",
            (_DELIVERY.dump(delivery), table_id),
        )

    async def settle(self, table_id: int) -> None:
        await self._database.write("DELETE FROM deliveries WHERE table_id = ?", (table_id,))
