"""Bringing a table's channel up to date: score sheets, the table, the reminder, the ending."""

from __future__ import annotations

from dataclasses import replace

import discord

from bot.discord_io.drawing import Urgency
from bot.discord_io.failures import ErrorCode
from bot.discord_io.publishing.messenger import MakeScreen
from bot.discord_io.publishing.sync import Sync
from bot.discord_io.screen import Screen
from storage.deliveries import Posted


class ChannelSync(Sync):
    async def run(self) -> None:
        if self.table.closing == "unreachable":
            return
        try:
            await self._score_sheets()
            await self._table()
            await self._open_calls()
            await self._reminder()
            await self._ending()
            await self._empty_trash()
        except discord.HTTPException as error:
            if error.code != ErrorCode.UNKNOWN_CHANNEL:
                raise
            await self.tables.venue_lost(self.table_id)

    async def _score_sheets(self) -> None:
        while self.outbox.stored.sheets < self.table.finished_hands:
            await self._score_sheet(self.outbox.stored.sheets + 1)

    async def _score_sheet(self, number: int) -> None:
        hand = await self.storage.tables.finished_hand(self.table_id, number)
        view, seal = hand.view(None), hand.seal
        await self._post_once(
            lambda: self.screens.score_sheet(self.table, view, seal), f"sheet {number}"
        )
        self.outbox.stored.sheets = number
        await self.save()

    async def _table(self) -> None:
        table, posted = self.table, self.outbox.stored.table
        if table.status == "closed":
            self.outbox.replace_table(None)
        elif posted is None or (table.is_open and posted.edition != table.notice):
            await self._post_table(notify=True)
        elif posted.fingerprint == self.screens.table_fingerprint(table):
            return
        elif await self.messenger.edit(posted, self._table_screen, self._urgency):
            await self.save()
        elif table.is_open:
            await self._post_table(notify=False)

    async def _post_table(self, *, notify: bool) -> None:
        old = self.outbox.stored.table
        make = self._table_screen if notify else lambda: replace(self._table_screen(), ping=None)
        posted = await self._post(make, f"table {self.table.revision} {old and old.message_id}")
        self.outbox.replace_table(posted)
        await self.save()

    async def _open_calls(self) -> None:
        table, posted = self.table, self.outbox.stored.table
        if (
            table.discard_unseen
            and posted
            and posted.fingerprint == self.screens.table_fingerprint(table)
        ):
            await self.tables.discard_shown(table.id, table.step)

    async def _reminder(self) -> None:
        table, stored = self.table, self.outbox.stored
        if stored.reminder and not (table.reminded and stored.reminder.edition == table.notice):
            stored.trash.append(stored.reminder)
            stored.reminder = None
        if table.reminded and stored.reminder is None:
            screen = self.screens.reminder(table)
            stored.reminder = await self._post(lambda: screen, f"reminder {table.notice}")
            await self.save()

    async def _ending(self) -> None:
        stored = self.outbox.stored
        # The game may have ended since the sheets were posted, and its last sheet comes first.
        if self.table.is_open or stored.announced_end or stored.sheets < self.table.finished_hands:
            return
        screen = await self.screens.ending(self.table, self.storage)
        await self._post_once(lambda: screen, "ending")
        stored.announced_end = True
        await self.save()

    async def _empty_trash(self) -> None:
        trash = self.outbox.stored.trash
        while trash:
            await self.messenger.delete(trash[0])
            del trash[0]
            self.outbox.unsaved = True

    @property
    def _urgency(self) -> Urgency:
        """An edit of the table is urgent only if something urgent has to follow it."""
        table = self.table
        holds_up = table.reminded or table.discard_unseen or not table.is_open
        return Urgency.TURN_NOTICE if holds_up else Urgency.REFRESH

    async def _post_once(self, make: MakeScreen, purpose: str) -> None:
        await self.messenger.post_once(self.table.channel_id, make, purpose, Urgency.TURN_NOTICE)

    def _table_screen(self) -> Screen:
        return self.screens.table(self.table)

    async def _post(self, make: MakeScreen, purpose: str) -> Posted:
        return await self.messenger.post(self.table.channel_id, make, purpose, Urgency.TURN_NOTICE)
