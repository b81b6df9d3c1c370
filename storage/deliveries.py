"""Which messages each table has out, so that a restart neither repeats nor forgets one."""

from __future__ import annotations

import logging
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from pydantic import TypeAdapter

from storage.database import Database
from storage.documents import Format, Json
from storage.errors import UnreadableDocument

log = logging.getLogger(__name__)

Place = Literal["channel", "dm"]


@dataclass(slots=True)
class Posted:
    """A message of ours, and what it shows."""

    channel_id: int
    message_id: int
    edition: int
    """The hand that a panel is of, or the table's `notice` that anything else is for."""
    fingerprint: str
    """Of its content. If the table now gives another, the message needs an edit."""
    is_plain: bool = False
    """It has no layout, and so cannot be edited into a message that has one."""


@dataclass(slots=True)
class Unconfirmed:
    """A message that may be out, though its id never came back or was never stored."""

    channel_id: int
    key: str
    """Its nonce, or for an answer the interaction's token."""
    identity: str = ""
    """Of its purpose and content, for as long as a repeat may take its place."""
    is_answer: bool = False


@dataclass(slots=True)
class Delivery:
    """How far a table's messages have got."""

    table: Posted | None = None
    reminder: Posted | None = None
    """The ping or the reminder that is out."""
    dms: dict[int, Posted] = field(default_factory=dict)
    closed_dms: set[int] = field(default_factory=set)
    sheets: int = 0
    announced_end: bool = False
    trash: list[Posted] = field(default_factory=list)
    pinged: str = ""
    """What the last ping was for, so that it is not sent again once it has been removed."""
    places: dict[int, Place] = field(default_factory=dict)
    """Where each person last played."""
    told_end: set[int] = field(default_factory=set)
    """Those who have had the ending by DM."""
    news: int = 0
    """How much of the table's news the channel has had."""
    dm_news: dict[int, int] = field(default_factory=dict)
    unconfirmed: list[Unconfirmed] = field(default_factory=list)
    summonses: dict[str, Posted] = field(default_factory=dict)
    """The newest of each kind, until it is stale."""
    recaps: dict[int, int] = field(default_factory=dict)
    """At a private table, the last hand whose showdown has followed each person's panel."""
    recapped_end: set[int] = field(default_factory=set)
    kept_until: datetime | None = None
    """How long an ending waits for a panel to follow."""

    def forget(self, user_id: int, dm_channel_id: int | None) -> None:
        """Drop all that it knows of one person. Their DMs are left as they are."""
        for people in self._by_person:
            if isinstance(people, set):
                people.discard(user_id)
            else:
                people.pop(user_id, None)
        self.trash[:] = [each for each in self.trash if each.channel_id != dm_channel_id]
        self.unconfirmed = [each for each in self.unconfirmed if each.channel_id != dm_channel_id]
        if self.reminder and self.reminder.channel_id == dm_channel_id:
            self.reminder = None

    def knows(self, user_id: int) -> bool:
        return any(user_id in people for people in self._by_person)

    @property
    def _by_person(self) -> tuple[dict[int, Any] | set[int], ...]:
        """Every field that holds user ids."""
        maps = self.dms, self.places, self.dm_news, self.recaps
        return (*maps, self.closed_dms, self.told_end, self.recapped_end)


def _name_fingerprints(old: Json) -> Json:
    for posted in filter(
        None, [old["table"], old["reminder"], *old["dms"].values(), *old["trash"]]
    ):
        posted["fingerprint"] = posted.pop("mark")
    return old


DELIVERY = Format(TypeAdapter(Delivery), upgrades=[_name_fingerprints])
_SAVE = "UPDATE deliveries SET document = ? WHERE table_id = ?"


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
                deliveries[table_id] = DELIVERY.load(document)
            except UnreadableDocument:
                log.warning("table %s: its messages are unknown, so they are sent again", table_id)
        return deliveries

    async def save(self, table_id: int, delivery: Delivery) -> None:
        await self._database.write(_SAVE, (DELIVERY.dump(delivery), table_id))

    def save_later(self, table_id: int, delivery: Delivery) -> None:
        """After an edit. If a crash comes before the next write, the edit is only made again."""
        self._database.write_later(_SAVE, (DELIVERY.dump(delivery), table_id))

    async def settle(self, table_id: int) -> None:
        """Its last message is out, so its news has been told."""
        drop_news = (
            "UPDATE tables SET document = json_remove(document, '$.data.news')"
            " WHERE id = ? AND json_valid(document)"
        )
        statements = "DELETE FROM deliveries WHERE table_id = ?", drop_news
        await self._database.write_all([(sql, (table_id,)) for sql in statements])
