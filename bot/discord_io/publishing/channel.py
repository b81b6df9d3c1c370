"""Bringing a table's channel up to date: showdowns, the table, the ping, the ending.

Nothing here goes through an interaction's token. A public follow-up to a private answer would show
as a reply to a deleted message, and a token's own rate limit would hold the game up.
"""

from __future__ import annotations

from dataclasses import replace
from typing import get_args

import discord

from bot.discord_io.drawing import Superseded, Urgency
from bot.discord_io.failures import ErrorCode, is_temporary
from bot.discord_io.publishing.messenger import MakeScreen
from bot.discord_io.publishing.pings import (
    as_people_wish,
    correct_ping,
    ping_if_due,
    retire_old_ping,
)
from bot.discord_io.publishing.sync import Sync
from bot.discord_io.screen import Mentions, Screen
from bot.tables import clock
from domain.news import Summons
from domain.seats import NO_SERVER
from storage.deliveries import Posted

_SHUT_OUT = (ErrorCode.MISSING_ACCESS, ErrorCode.MISSING_PERMISSIONS)


class ChannelSync(Sync):
    async def run(self) -> None:
        if self.table.closing == "unreachable":
            return
        if self.table.is_private:
            await self._vacate()
            return
        try:
            if await self._is_locked():
                return
            await self._leave_the_lobby_behind()
            await self._showdowns()
            await self._news()
            await self._table()
            await self._open_calls()
            await self._ping()
            await self._ending()
            await self.messenger.empty_trash(self.table.channel_id)
        except discord.HTTPException as error:
            # A tournament's round cannot wait for a permission to come back.
            is_shut_out = self.table.assignment and self.table.is_open and error.code in _SHUT_OUT
            if error.code == ErrorCode.UNKNOWN_CHANNEL or is_shut_out:
                await self.tables.venue_lost(self.first_seen)
                return
            if error.code == ErrorCode.THREAD_LOCKED:
                await self.tables.venue_locked(self.first_seen)
            raise

    async def _vacate(self) -> None:
        """It has messages there if it was once public.

        Nobody chose a tournament's private table, so those who take no DMs are still pinged.
        """
        stored, channel_id = self.outbox.stored, self.table.channel_id
        if self.table.guild_id == NO_SERVER:
            return
        self.outbox.replace_table(None)
        if self.table.assignment and self.messenger.may_send(channel_id):
            await self._ping()
        elif stored.reminder and stored.reminder.channel_id == channel_id:
            self.outbox.replace_ping(None)
        await self.messenger.empty_trash(channel_id)

    async def _ping(self) -> None:
        retire_old_ping(self)
        await correct_ping(self, self.table.channel_id)
        await ping_if_due(self, "channel")

    async def _leave_the_lobby_behind(self) -> None:
        """A challenge cannot be edited into a table, so it stays as a line that points to it."""
        outbox, posted = self.outbox, self.outbox.stored.table
        if self.table.status == "lobby":
            return
        for kind in list(outbox.stored.summonses):
            if kind != "filled" or self.table.finished_hands or not self.table.is_open:
                outbox.replace_summons(kind, None)
        if posted and posted.is_plain and self.table.is_dealt:
            accepted = self.screens.challenge_accepted(self.table)
            try:
                await self.messenger.edit(posted, lambda: accepted, Urgency.TURN_NOTICE)
            except discord.HTTPException as error:  # its channel need not be the game's
                if is_temporary(error):
                    raise
            outbox.stored.table = None
            await self.save()
        elif posted and posted.channel_id != self.table.channel_id:  # it has a new thread
            outbox.stored.table, outbox.unsaved = None, True

    async def _is_locked(self) -> bool:
        """Discord is asked each time, since the news of an unlocking can be missed."""
        if not (self.table.is_open and (self.table.locked or self.outbox.may_be_locked)):
            return False
        locked = await self.messenger.is_locked(self.table.channel_id)
        self.outbox.may_be_locked = False
        if locked:
            await self.tables.venue_locked(self.first_seen)
        elif self.table.locked:
            await self._post_table()  # this proves it, and reopens the thread if it is archived
            await self.tables.venue_unlocked(self.table_id)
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
        news = self.table.news[number]
        if told := self.screens.news(self.table, news, "channel"):
            screen = await as_people_wish(told, self.storage.people)
            if news.kind in get_args(Summons):
                await self._summon(screen, news.kind, number)
            else:
                await self._post(lambda: screen, f"news {number}")
                self.outbox.chat_below += 1

    async def _summon(self, screen: Screen, kind: str, number: int) -> None:
        """The lobby already says what this does, so it is only worth sending as a ping."""
        if screen.ping and screen.ping.reach_anyone:
            posted = await self._post(lambda: screen, f"news {number}", goes_stale=True)
            self.outbox.replace_summons(kind, posted)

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
        make = self._table_without_ping if old else self._table_screen
        posted = await self._post(make, purpose, goes_stale=True)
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
        ending = await self.screens.ending(self.table, self.storage, None)
        screen = await as_people_wish(ending, self.storage.people)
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
        posted = self.outbox.stored.table
        if posted and posted.is_plain and self.table.is_dealt:
            raise Superseded  # a challenge was dealt during this look, so there will be another
        return replace(self.screens.table(self.table), fingerprint=self._fingerprint())

    def _table_without_ping(self) -> Screen:
        """A challenge pings only the first time that it is posted."""
        screen = self._table_screen()
        return replace(screen, ping=Mentions()) if screen.ping else screen

    def _fingerprint(self) -> str:
        """The table gets its picture back as soon as it is allowed one."""
        fingerprint = self.screens.table_fingerprint(self.table)
        may_attach = self.messenger.may_attach(self.table.channel_id)
        return fingerprint if may_attach else f"{fingerprint} in words"

    async def _post(self, make: MakeScreen, purpose: str, *, goes_stale: bool = False) -> Posted:
        if self.table.is_private:
            raise Superseded  # it has given up its channel during this look
        return await self.messenger.post(
            self.table.channel_id, make, purpose, Urgency.TURN_NOTICE, goes_stale=goes_stale
        )
