"""What is known of one table's messages, and of the people who read them."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

import discord

from bot.discord_io.publishing.alarms import Alarms
from bot.discord_io.publishing.lag import Lag
from storage import StorageError
from storage.deliveries import Delivery, Place, Posted, Unconfirmed

TOKEN_LIFE = timedelta(minutes=14)
"""Discord gives 15, and the last is for removing the token's panel."""
BURIED_UNDER = 5
"""Messages of a line or two. Under so many, a phone no longer shows the table."""


class Token(NamedTuple):
    """An answered interaction. Only through it can an ephemeral message be sent or changed."""

    webhook: discord.Webhook
    received: datetime
    interaction_id: int

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Token:
        return cls(interaction.followup, discord.utils.utcnow(), interaction.id)

    @property
    def expires(self) -> datetime:
        return self.received + TOKEN_LIFE


class EphemeralPanel(NamedTuple):
    posted: Posted
    token: Token


class BackOff(NamedTuple):
    until: datetime
    length: timedelta


@dataclass(slots=True)
class Reader:
    """One of the table's people."""

    token: Token | None = None
    """Of their newest interaction with the table."""
    panel: EphemeralPanel | None = None
    """While they have one, it is their live panel, and their DM is a spare."""
    old_panels: tuple[EphemeralPanel, ...] = ()
    """Still to be removed."""
    dm_back_off: BackOff | None = None
    dm_failed_at: int | None = None
    """The table's `notice` when a DM last failed. That turn's ping goes to the channel."""

    def replace_panel(self, panel: EphemeralPanel | None) -> None:
        kept = panel and panel.posted.message_id
        known = filter(None, (*self.old_panels, self.panel))
        self.old_panels = tuple(old for old in known if old.posted.message_id != kept)
        self.panel = panel


@dataclass(slots=True)
class Outbox:
    """Only `stored` outlives a restart."""

    alarms: Alarms
    store: Callable[[Delivery], Awaitable[None]]
    stored: Delivery = field(default_factory=Delivery)
    awaits_answer: Callable[[int], bool] = lambda user_id: False
    """Whether that person is being answered. If so, there will be another look afterwards."""
    unsaved: bool = False
    """`stored` has changed since it was last written."""
    last_round: bool = False
    """The table has ended, and every sync has been started since."""
    readers: dict[int, Reader] = field(default_factory=dict)
    lag: Lag = field(default_factory=Lag)
    chat_below: int = 0
    """How much has been said since the table's message was posted."""
    table_posted_as: int = 0
    """The id of the last table that the bot posted unasked, which buries the panels above it."""
    uploads_limited_until: datetime | None = None
    may_be_locked: bool = False
    """Its thread may have been locked while the bot could not hear of it."""
    may_be_put_off: bool = False
    """Nothing has happened at the table. It is only being looked at along with many others."""
    answers_under_way: tuple[str, ...] = ()
    """The tokens of those that are about to show the table."""

    @property
    def is_buried(self) -> bool:
        return self.chat_below >= BURIED_UNDER

    def reader(self, user_id: int) -> Reader:
        if user_id not in self.readers:
            self.readers[user_id] = Reader()
        return self.readers[user_id]

    def replace_table(self, posted: Posted | None) -> None:
        self._discard(self.stored.table)
        self.stored.table, self.chat_below = posted, 0

    def replace_ping(self, posted: Posted | None) -> None:
        self._discard(self.stored.reminder)
        self.stored.reminder = posted

    def replace_summons(self, kind: str, posted: Posted | None) -> None:
        self._discard(self.stored.summonses.pop(kind, None))
        if posted:
            self.stored.summonses[kind] = posted

    def replace_dm(self, user_id: int, posted: Posted) -> None:
        """With another of the same hand."""
        self._discard(self.stored.dms.get(user_id))
        self.stored.dms[user_id] = posted

    def plays_in(self, user_id: int, place: Place) -> None:
        if self.stored.places.get(user_id) != place:
            self.stored.places[user_id], self.unsaved = place, True

    def unconfirmed_in(self, channel_id: int) -> list[Unconfirmed]:
        return [
            each
            for each in self.stored.unconfirmed
            if each.channel_id == channel_id and each.key not in self.answers_under_way
        ]

    def account_for(self, key: str) -> None:
        """What became of that unconfirmed message is now known."""
        self.stored.unconfirmed = [each for each in self.stored.unconfirmed if each.key != key]
        self.unsaved = True

    async def save(self) -> None:
        self.unsaved = False
        try:
            await self.store(self.stored)
        except StorageError:
            self.unsaved = True
            raise

    def _discard(self, posted: Posted | None) -> None:
        if posted:
            self.stored.trash.append(posted)
            self.unsaved = True
