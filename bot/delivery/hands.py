"""Bringing each player's hand up to date: one DM a deal, and their newest ephemeral panel."""

from __future__ import annotations

import asyncio
from functools import partial

import discord

from bot.delivery.allowance import Urgency
from bot.delivery.messenger import Code, Draw
from bot.delivery.passes import Pass
from bot.ui.panel import FINAL, Panel, finished_hand_screen, panel_mark
from bot.ui.public import closed_dms_screen
from storage.records import Posted, Preferences

PAUSES_OF_DM_LAG = 10
_UNREACHABLE = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER, Code.UNKNOWN_USER)


class HandsPass(Pass):
    async def run(self) -> float | None:
        if self.table.state is None:
            return None
        people = [(n, seat.user_id) for n, seat in enumerate(self.table.seats) if seat.user_id]
        # One person's failure must not cost the others their hands.
        outcomes = await asyncio.gather(
            *(self._update(seat, user_id) for seat, user_id in people), return_exceptions=True
        )
        for outcome in outcomes:
            if isinstance(outcome, BaseException):
                raise outcome
        return min((wait for wait in outcomes if isinstance(wait, float)), default=None)

    async def _update(self, seat: int, user_id: int) -> float | None:
        await self._ephemeral(seat, user_id)
        if user_id in self.outbox.stored.closed_dms:
            return None
        if (lag := self._lag(seat, user_id)) > 0:
            return lag
        try:
            await self._dm(seat, user_id)
        except discord.HTTPException as error:
            if error.code == Code.UNKNOWN_CHANNEL:
                self.outbox.stored.dms.pop(user_id, None)
                await self.storage.people.set_dm_channel(user_id, None)
            if not _is_unreachable(error):
                raise
            await self._give_up_on_dms(seat, user_id)
        return None

    async def _ephemeral(self, seat: int, user_id: int) -> None:
        posted = self.outbox.panels.get(user_id)
        if posted and posted.mark != panel_mark(self.table, seat):
            draw = self._panel(seat, await self.storage.people.preferences(user_id))
            edited = await self.messenger.edit_by_token(posted, draw, self._urgency(seat))
            if not edited and self.outbox.panels.get(user_id) is posted:
                del self.outbox.panels[user_id]

    def _lag(self, seat: int, user_id: int) -> float:
        """Seconds that the DM may wait, while its owner plays this turn on a panel in the channel.

        Most turns end within them, and then cost one DM edit instead of several.
        """
        state, panel = self.table.game, self.outbox.panels.get(user_id)
        key = panel and self.outbox.keys.get(panel.message_id)
        if not key or not self.table.is_open or (state.phase, state.turn) != ("play", seat):
            return 0.0
        return (key.received + self.pause * PAUSES_OF_DM_LAG - self.registry.now()).total_seconds()

    async def _dm(self, seat: int, user_id: int) -> None:
        posted = self.outbox.stored.dms.get(user_id)
        if posted and posted.edition <= self.finished_hands:
            if posted.mark != FINAL:
                await self._turn_into_sheet(seat, posted)
            if posted.edition == self.table.game.hand_number:
                return
            posted = None
        mark = panel_mark(self.table, seat)
        if mark == (posted.mark if posted else FINAL):
            return
        preferences = await self.storage.people.preferences(user_id)
        if preferences.dms_off:
            return
        draw = self._panel(seat, preferences)
        spare = self.table.is_open and user_id in self.outbox.panels
        urgency = Urgency.SPARE_HAND if spare else self._urgency(seat)
        if not (posted and await self.messenger.edit(posted, draw, urgency)):
            if mark == FINAL:
                return
            await self._send(user_id, draw, replacing=posted)
        await self.save()

    def _urgency(self, seat: int) -> Urgency:
        """A table that has ended stays in memory until its last message is out."""
        pressing = self.table.game.turn == seat or not self.table.is_open
        return Urgency.HAND_TO_PLAY if pressing else Urgency.REFRESH

    async def _turn_into_sheet(self, seat: int, posted: Posted) -> None:
        state = await self.storage.tables.finished_hand(self.table_id, posted.edition)
        draw = partial(finished_hand_screen, self.table, state.view(seat))
        # The next hand's DM waits behind this.
        await self.messenger.edit(posted, draw, Urgency.HAND_TO_PLAY)
        posted.mark = FINAL
        await self.save()

    async def _send(self, user_id: int, draw: Draw, replacing: Posted | None) -> None:
        channel_id = await self.storage.people.dm_channel(user_id)
        if channel_id is None:
            channel_id = await self.messenger.open_dm(user_id)
            await self.storage.people.set_dm_channel(user_id, channel_id)
        purpose = f"hand {self.table.game.hand_number} {replacing and replacing.message_id}"
        posted = await self.messenger.post_once(channel_id, draw, purpose, Urgency.HAND_TO_PLAY)
        self.outbox.stored.dms[user_id] = posted

    async def _give_up_on_dms(self, seat: int, user_id: int) -> None:
        """For this table only. Refused requests count towards a ban of the host's address."""
        table = self.table
        self.outbox.stored.closed_dms.add(user_id)
        await self.save()
        if table.is_open and table.seats[seat].is_member:
            screen = closed_dms_screen(table, seat)
            if not await self.messenger.whisper(user_id, screen):
                await self.messenger.post(
                    table.channel_id, lambda: screen, f"closed {user_id}", Urgency.TURN_NOTICE
                )

    def _panel(self, seat: int, preferences: Preferences) -> Draw:
        return lambda: Panel(self.table, seat, preferences).main()


def _is_unreachable(error: discord.HTTPException) -> bool:
    """Any unexplained 403 counts, since repeating those gets the host's address banned."""
    forbidden = error.status == 403 and error.code != Code.OPENING_DMS_TOO_FAST
    return forbidden or error.code in _UNREACHABLE
