"""Bringing each player's hand up to date: one DM a deal, and their newest ephemeral panel."""

from __future__ import annotations

import asyncio
from functools import partial

import discord

from bot.discord_io.drawing import Urgency
from bot.discord_io.failures import ErrorCode
from bot.discord_io.publishing.messenger import MakeScreen
from bot.discord_io.publishing.sync import Sync
from bot.discord_io.table_screens import FINAL
from domain.settings import Preferences
from storage.deliveries import Posted

PAUSES_OF_DM_LAG = 10
_UNREACHABLE = (ErrorCode.DMS_CLOSED, ErrorCode.NO_SHARED_SERVER, ErrorCode.UNKNOWN_USER)


class HandsSync(Sync):
    async def run(self) -> float | None:
        if not self.table.is_dealt:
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
            if error.code == ErrorCode.UNKNOWN_CHANNEL:
                self.outbox.stored.dms.pop(user_id, None)
                await self.storage.people.set_dm_channel(user_id, None)
            if not _is_unreachable(error):
                raise
            await self._give_up_on_dms(seat, user_id)
        return None

    async def _ephemeral(self, seat: int, user_id: int) -> None:
        posted = self.outbox.panels.get(user_id)
        if posted and posted.fingerprint != self.screens.panel_fingerprint(self.table, seat):
            make = self._panel(seat, await self.storage.people.preferences(user_id))
            edited = await self.messenger.edit_by_token(posted, make, self._urgency(seat))
            if not edited and self.outbox.panels.get(user_id) is posted:
                del self.outbox.panels[user_id]

    def _lag(self, seat: int, user_id: int) -> float:
        """Seconds that the DM may wait, while its owner plays this turn on a panel in the channel.

        Most turns end within them, and then cost one DM edit instead of several.
        """
        table, panel = self.table, self.outbox.panels.get(user_id)
        token = panel and self.outbox.message_tokens.get(panel.message_id)
        if not token or not table.is_open or (table.turn, table.view().phase) != (seat, "play"):
            return 0.0
        return (token.received + self.pause * PAUSES_OF_DM_LAG - self.tables.now()).total_seconds()

    async def _dm(self, seat: int, user_id: int) -> None:
        posted = self.outbox.stored.dms.get(user_id)
        if posted and posted.edition <= self.table.finished_hands:
            if posted.fingerprint != FINAL:
                await self._turn_into_sheet(seat, posted)
            if posted.edition == self.table.hand_number:
                return
            posted = None
        fingerprint = self.screens.panel_fingerprint(self.table, seat)
        if fingerprint == (posted.fingerprint if posted else FINAL):
            return
        preferences = await self.storage.people.preferences(user_id)
        if preferences.dms_off:
            return
        make = self._panel(seat, preferences)
        spare = self.table.is_open and user_id in self.outbox.panels
        urgency = Urgency.SPARE_HAND if spare else self._urgency(seat)
        if not (posted and await self.messenger.edit(posted, make, urgency)):
            if fingerprint == FINAL:
                return
            await self._send(user_id, make, replacing=posted)
        await self.save()

    def _urgency(self, seat: int) -> Urgency:
        """A table that has ended stays in memory until its last message is out."""
        pressing = self.table.turn == seat or not self.table.is_open
        return Urgency.HAND_TO_PLAY if pressing else Urgency.REFRESH

    async def _turn_into_sheet(self, seat: int, posted: Posted) -> None:
        hand = await self.storage.tables.finished_hand(self.table_id, posted.edition)
        make = partial(self.screens.finished_hand, self.table, hand.view(seat))
        # The next hand's DM waits behind this.
        await self.messenger.edit(posted, make, Urgency.HAND_TO_PLAY)
        posted.fingerprint = FINAL
        await self.save()

    async def _send(self, user_id: int, make: MakeScreen, replacing: Posted | None) -> None:
        channel_id = await self.storage.people.dm_channel(user_id)
        if channel_id is None:
            channel_id = await self.messenger.open_dm(user_id)
            await self.storage.people.set_dm_channel(user_id, channel_id)
        purpose = f"hand {self.table.hand_number} {replacing and replacing.message_id}"
        posted = await self.messenger.post_once(channel_id, make, purpose, Urgency.HAND_TO_PLAY)
        self.outbox.stored.dms[user_id] = posted

    async def _give_up_on_dms(self, seat: int, user_id: int) -> None:
        """For this table only. Refused requests count towards a ban of the host's address."""
        table = self.table
        self.outbox.stored.closed_dms.add(user_id)
        await self.save()
        if table.is_open and table.seats[seat].is_member:
            screen = self.screens.closed_dms(table, seat)
            if not await self.messenger.tell_privately(user_id, screen):
                await self.messenger.post(
                    table.channel_id, lambda: screen, f"closed {user_id}", Urgency.TURN_NOTICE
                )

    def _panel(self, seat: int, preferences: Preferences) -> MakeScreen:
        return lambda: self.screens.panel(self.table, seat, preferences)


def _is_unreachable(error: discord.HTTPException) -> bool:
    """Any unexplained 403 counts, since repeating those gets the host's address banned."""
    forbidden = error.status == 403 and error.code != ErrorCode.OPENING_DMS_TOO_FAST
    return forbidden or error.code in _UNREACHABLE
