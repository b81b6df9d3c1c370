"""Bringing a table's channel up to date: showdowns, the table, the ping, the ending.

Nothing here goes through an interaction's token. A public follow-up to a private answer would show
as a reply to a deleted message, and a token's own rate limit would hold the game up.
"""

from __future__ import annotations

from dataclasses import replace

import discord

from bot.discord_io.drawing import Urgency
from bot.discord_io.failures import ErrorCode
from bot.discord_io.publishing.messenger import MakeScreen
from bot.discord_io.publishing.pings import correct_ping, ping_if_due, retire_old_ping
from bot.discord_io.publishing.sync import Sync
from bot.discord_io.screen import Screen
from bot.tables import clock
from storage.deliveries import Posted


class ChannelSync(Sync):
    async def run(self) -> None:
        if self.table.closing == "unreachable":
            return
        try:
            if await self._is_locked():
                return
            await self._showdowns()
            await self._news()
            await self._table()
            await self._open_calls()
            retire_old_ping(self)
            await correct_ping(self, self.table.channel_id)
            await ping_if_due(self, "channel")
            await self._ending()
            await self.empty_trash(self.table.channel_id)
        except discord.HTTPException as error:
            if error.code == ErrorCode.UNKNOWN_CHANNEL:
                await self.tables.venue_lost(self.table_id)
                return
            if error.code == ErrorCode.THREAD_LOCKED:
                await self.tables.venue_locked(self.table_id, True)
            raise

    async def _is_locked(self) -> bool:
        """Discord is asked each time, since the news of an unlocking can be missed."""
        if not (self.table.is_open and (self.table.locked or self.outbox.may_be_locked)):
            return False
        locked = await self.messenger.is_locked(self.table.channel_id)
        self.outbox.may_be_locked = False
        if locked:
            await self.tables.venue_locked(self.table_id, True)
        elif self.table.locked:
            await self._post_table()  # this proves it, and reopens the thread if it is archived
            await self.tables.venue_locked(self.table_id, False)
        return locked

    async def _showdowns(self) -> None:
        while self.outbox.stored.sheets < self.table.finished_hands:
            await self._showdown(self.outbox.stored.sheets + 1)

    async def _showdown(self, number: int) -> None:
        """It takes the table's place, and the next hand gets a table below it."""
        if showdown := await self.stored_showdown(number):
            await self._post(
                lambda: self.screens.showdown(self.table, showdown, None), f"sheet {number}"
            )
        self.outbox.stored.sheets = number
        self.outbox.replace_table(None)
        await self.save()

    async def _news(self) -> None:
        stored = self.outbox.stored
        while stored.news < len(self.table.news):
            await self._announce(stored.news)
            stored.news += 1
            await self.save()

    async def _announce(self, number: int) -> None:
        if screen := self.screens.news(self.table, self.table.news[number], "channel"):
            await self._post(lambda: screen, f"news {number}")
            self.outbox.chat_below += 1

    async def _table(self) -> None:
        table, outbox, posted = self.table, self.outbox, self.outbox.stored.table
        if table.status == "closed":
            outbox.replace_table(None)
        elif posted is None:
            if table.is_open and clock.waiting_for(table) != "next_hand":
                await self._post_table()
        elif not self.must_wait("table", outbox.lag.table):
            outbox.lag.table = None
            if posted.fingerprint != self._fingerprint():
                await self._update_table(posted)

    async def _update_table(self, posted: Posted) -> None:
        """A pause is news, and an edit would tell nobody."""
        notice = self.table.notice
        stays = not (self.outbox.is_buried or (self.table.is_paused and posted.edition != notice))
        if stays and await self.messenger.edit(posted, self._table_screen, self._urgency(posted)):
            posted.edition = notice
            self.save_edit()
        elif self.table.is_open:
            await self._post_table()

    async def _post_table(self) -> None:
        old = self.outbox.stored.table
        purpose = f"table {self.table.revision} {old and old.message_id}"
        posted = await self._post(self._table_screen, purpose, goes_stale=True)
        self.outbox.replace_table(posted)
        self.outbox.table_posted_as = posted.message_id
        await self.save()
        if any(reader.panel for reader in self.outbox.readers.values()):
            self.outbox.alarms.ring()

    async def _open_calls(self) -> None:
        table, posted = self.table, self.outbox.stored.table
        if table.discard_unseen and posted and posted.fingerprint == self._fingerprint():
            await self.tables.discard_shown(table.id, table.step)

    async def _ending(self) -> None:
        stored = self.outbox.stored
        # The game may have ended since the showdowns were posted, and its last comes first.
        if self.table.is_open or stored.announced_end or stored.sheets < self.table.finished_hands:
            return
        await self._news()
        screen = await self.screens.ending(self.table, self.storage, None)
        await self._post(lambda: screen, "ending")
        stored.announced_end = True
        await self.save()

    def _urgency(self, posted: Posted) -> Urgency:
        """An edit is urgent if it gives someone the turn, or something urgent has to follow it."""
        table = self.table
        holds_up = table.reminded or table.discard_unseen or not table.is_open
        urgent = holds_up or posted.edition != table.notice
        return Urgency.TURN_NOTICE if urgent else Urgency.REFRESH

    def _table_screen(self) -> Screen:
        return replace(self.screens.table(self.table), fingerprint=self._fingerprint())

    def _fingerprint(self) -> str:
        """The table gets its picture back as soon as it is allowed one."""
        fingerprint = self.screens.table_fingerprint(self.table)
        may_attach = self.messenger.may_attach(self.table.channel_id)
        return fingerprint if may_attach else f"{fingerprint} in words"

    async def _post(self, make: MakeScreen, purpose: str, *, goes_stale: bool = False) -> Posted:
        return await self.messenger.post(
            self.table.channel_id, make, purpose, Urgency.TURN_NOTICE, goes_stale=goes_stale
        )
