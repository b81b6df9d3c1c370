"""Bringing a table's channel up to date: score sheets, the table, the reminder, the ending."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery.allowance import Urgency
from bot.delivery.messenger import Code, Draw
from bot.delivery.passes import Pass
from bot.tables import calls
from bot.tables.refusals import Refusal
from bot.tables.seating import close
from bot.ui import public, results
from bot.ui.screen import Screen
from storage.records import Posted


class ChannelPass(Pass):
    async def run(self) -> None:
        if self.table.closing == "unreachable":
            return
        try:
            await self._score_sheets()
            await self._table()
            await self._start_the_race()
            await self._reminder()
            await self._ending()
            await self._empty_trash()
        except discord.HTTPException as error:
            if error.code != Code.UNKNOWN_CHANNEL:
                raise
            if self.table.is_open:
                await self.registry.change(self.table_id, lambda t: close(t, "unreachable"))

    async def _score_sheets(self) -> None:
        while self.outbox.stored.sheets < self.finished_hands:
            await self._score_sheet(self.outbox.stored.sheets + 1)

    async def _score_sheet(self, number: int) -> None:
        hand = await self.storage.tables.finished_hand(self.table_id, number)
        await self._post_once(lambda: results.sheet_screen(self.table, hand), f"sheet {number}")
        self.outbox.stored.sheets = number
        await self.save()

    async def _table(self) -> None:
        table, posted = self.table, self.outbox.stored.table
        if table.status == "closed":
            self.outbox.replace_table(None)
        elif posted is None or (table.is_open and posted.edition != table.notice):
            await self._post_table(notify=True)
        elif posted.mark == public.table_mark(table):
            return
        elif await self.messenger.edit(posted, self._draw_table, self._urgency):
            await self.save()
        elif table.is_open:
            await self._post_table(notify=False)

    async def _post_table(self, *, notify: bool) -> None:
        old = self.outbox.stored.table
        draw = self._draw_table if notify else lambda: replace(self._draw_table(), ping=None)
        posted = await self._post(draw, f"table {self.table.revision} {old and old.message_id}")
        self.outbox.replace_table(posted)
        await self.save()

    async def _start_the_race(self) -> None:
        table, posted = self.table, self.outbox.stored.table
        showing = posted is not None and posted.mark == public.table_mark(table)
        if table.discard_unseen and showing:
            with suppress(Refusal):  # closed meanwhile
                await self.registry.change(
                    self.table_id, lambda t: calls.shown(t, table.step, self.registry.now())
                )

    async def _reminder(self) -> None:
        table, stored = self.table, self.outbox.stored
        if stored.reminder and not (table.reminded and stored.reminder.edition == table.notice):
            stored.trash.append(stored.reminder)
            stored.reminder = None
        if table.reminded and stored.reminder is None:
            screen = public.reminder_screen(table)
            stored.reminder = await self._post(lambda: screen, f"reminder {table.notice}")
            await self.save()

    async def _ending(self) -> None:
        stored = self.outbox.stored
        # The game may have ended since the sheets were posted, and its last sheet comes first.
        if self.table.is_open or stored.announced_end or stored.sheets < self.finished_hands:
            return
        if self.table.closing:
            screen = results.closing_screen(self.table)
        else:
            hands = await self.storage.tables.finished_hands(self.table_id)
            changes = await self.storage.leaderboards.changes(self.table.guild_id, self.table_id)
            screen = results.standings_screen(self.table, hands, changes)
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

    async def _post_once(self, draw: Draw, purpose: str) -> None:
        await self.messenger.post_once(self.table.channel_id, draw, purpose, Urgency.TURN_NOTICE)

    def _draw_table(self) -> Screen:
        return public.table_screen(self.table)

    async def _post(self, draw: Draw, purpose: str) -> Posted:
        return await self.messenger.post(self.table.channel_id, draw, purpose, Urgency.TURN_NOTICE)
