"""Bringing one person's DMs up to date: a message for each hand, their ping, the ending."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta
from functools import partial

import discord

from bot.discord_io.drawing import Urgency
from bot.discord_io.failures import NETWORK_FAILURES, ErrorCode
from bot.discord_io.publishing.messenger import MakeScreen
from bot.discord_io.publishing.outbox import BackOff
from bot.discord_io.publishing.pings import (
    correct_ping,
    has_pinged,
    owed_ping,
    ping_if_due,
    retire_old_ping,
)
from bot.discord_io.publishing.sync import PersonSync
from bot.discord_io.screen import Screen
from bot.discord_io.table_screens import FINAL
from bot.text.catalogue import speaking
from domain.settings import Preferences
from storage.deliveries import Posted

FIRST_BACK_OFF, LONGEST_BACK_OFF = timedelta(minutes=1), timedelta(minutes=30)
_UNREACHABLE = (ErrorCode.DMS_CLOSED, ErrorCode.NO_SHARED_SERVER, ErrorCode.UNKNOWN_USER)
_SHOWDOWN, _TURNED_OFF = "showdown", "off"
"""Fingerprints of a hand's DM that is no longer a panel."""


class DmSync(PersonSync):
    async def run(self) -> None:
        back_off = self.reader.dm_back_off
        if self.user_id in self.outbox.stored.closed_dms:
            return
        until = back_off.until if back_off and self.table.is_open else None
        if self.must_wait(("back off", self.seat), until):
            return
        try:
            await self._news()
            await self._hand()
            self.reader.dm_back_off = None
            retire_old_ping(self)
            if self._posted:
                await correct_ping(self, self._posted.channel_id)
            if self.table.turn == self.seat and not self.table.timing.is_slow:
                await ping_if_due(self, "dm")
            await self._ending()
            if self._posted:
                await self.messenger.empty_trash(self._posted.channel_id)
        except discord.HTTPException as error:
            self._send_the_ping_elsewhere()
            await self._refused(error, back_off)
        except NETWORK_FAILURES:
            self._send_the_ping_elsewhere()
            raise

    def _send_the_ping_elsewhere(self) -> None:
        if self.reader.dm_failed_at != self.table.notice:
            self.reader.dm_failed_at = self.table.notice
            self.outbox.alarms.ring()

    @property
    def _posted(self) -> Posted | None:
        return self.outbox.stored.dms.get(self.user_id)

    @property
    def _plays_in_channel(self) -> bool:
        return self.outbox.stored.places.get(self.user_id) == "channel"

    @property
    def _is_a_slow_turn(self) -> bool:
        return self.table.timing.is_slow and self.table.turn == self.seat

    @property
    def _is_spare(self) -> bool:
        """With no panel left in the channel, the DM is the live one as soon as there is a move."""
        if self._is_a_slow_turn and has_pinged(self):
            return False
        waits_there = self._plays_in_channel and self.table.turn != self.seat
        return bool(self.reader.panel) or waits_there

    async def _hand(self) -> None:
        posted = self._posted
        if posted and posted.edition <= self.table.finished_hands:
            await self._turn_into_showdown(posted)
            if posted.edition == self.table.hand_number:
                return
            posted = None
        if self._is_a_slow_turn and (occasion := await owed_ping(self, "dm")):
            await self._ring(occasion)
            return
        is_current = self._fingerprint() == (posted.fingerprint if posted else FINAL)
        if self._may_lag(None if is_current else posted) or is_current:
            return
        preferences = await self.preferences()
        if preferences.dms_off:
            if posted and posted.fingerprint != _TURNED_OFF:
                await self._retire(posted, lambda: self.screens.dms_off(self.table), _TURNED_OFF)
        elif not (posted and not self._is_spare and self.must_wait_for_answer()):
            await self._show_hand(posted, preferences)

    async def _ring(self, occasion: str) -> None:
        """With a new panel, since an edit would not."""
        preferences = await self.preferences()
        sent = await self._send(
            lambda: self.screens.panel(self.table, self.seat, preferences),
            occasion,
            goes_stale=True,
            rings=True,
        )
        self.outbox.stored.pinged = occasion
        self.outbox.replace_ping(None)
        await self._replace(sent)

    async def _replace(self, sent: Posted) -> None:
        posted = self._posted  # an answer may have become the hand's DM meanwhile
        if posted and posted.edition == sent.edition:  # its controls would still look live
            self.outbox.replace_dm(self.user_id, sent)
        else:
            self.outbox.stored.dms[self.user_id] = sent
        await self.save()

    async def _show_hand(self, posted: Posted | None, preferences: Preferences) -> None:
        def make() -> Screen:
            screen = self.screens.spare_hand if self._is_spare else self.screens.panel
            return screen(self.table, self.seat, preferences)

        if posted and await self.messenger.edit(posted, make, self._urgency(posted)):
            self.save_edit()
        elif self._fingerprint() != FINAL:
            purpose = f"hand {self.table.hand_number} {posted and posted.message_id}"
            await self._replace(await self._send(make, purpose, goes_stale=True))

    def _urgency(self, posted: Posted) -> Urgency:
        """An outage moves every slow turn's deadline, and no hand in play must wait for those."""
        if self._is_spare and self.table.is_open:
            return Urgency.SPARE_HAND
        is_playable = not self.screens.lacks_moves(self.table, posted.fingerprint)
        return Urgency.REFRESH if is_playable and self.outbox.may_be_put_off else self.urgency

    def _fingerprint(self) -> str:
        screens = self.screens
        of = screens.spare_fingerprint if self._is_spare else screens.panel_fingerprint
        return of(self.table, self.seat)

    def _may_lag(self, posted: Posted | None) -> bool:
        in_use = self.table.turn == self.seat and not self._is_spare
        may_lag = posted and posted.fingerprint and not in_use
        return self.must_wait(("dm", self.seat), self.outbox.lag.dms if may_lag else None)

    async def _turn_into_showdown(self, posted: Posted) -> None:
        gone = self.table.seats[self.seat].left and posted.fingerprint == FINAL
        if gone or posted.fingerprint in (_SHOWDOWN, _TURNED_OFF):
            return
        showdown = await self.stored_showdown(posted.edition)
        if showdown is None:  # its controls must not look live
            self.outbox.replace_dm(self.user_id, replace(posted, fingerprint=_SHOWDOWN))
            return
        preferences = await self.preferences()
        await self._retire(
            posted, lambda: self.screens.showdown(self.table, showdown, preferences), _SHOWDOWN
        )

    async def _retire(self, posted: Posted, make: MakeScreen, fingerprint: str) -> None:
        """If it is past editing it is deleted, and a showdown is sent in its place."""
        if not await self.messenger.edit(posted, make, Urgency.HAND_TO_PLAY):
            successor = posted
            if fingerprint == _SHOWDOWN:
                successor = await self._send(make, f"showdown {posted.edition}")
            posted = replace(successor, edition=posted.edition)
            self.outbox.replace_dm(self.user_id, posted)
        posted.fingerprint = fingerprint
        await self.save()

    async def _news(self) -> None:
        told = self.outbox.stored.dm_news
        while (number := told.get(self.user_id, 0)) < len(self.table.news):
            was_sent = await self._announce(number)
            told[self.user_id], self.outbox.unsaved = number + 1, True
            if was_sent:
                await self.save()

    async def _announce(self, number: int) -> bool:
        """To those who do not watch the channel, and to someone who has been removed."""
        table, news = self.table, self.table.news[number]
        is_theirs = news.about is not None and news.about.user_id == self.user_id
        elsewhere = table.timing.is_slow or self.outbox.stored.places.get(self.user_id) == "dm"
        if not table.seats[self.seat].is_member:
            concerned = is_theirs and news.kind == "removed"
        elif news.kind == "stepped_aside":
            concerned = True
        else:
            concerned = elsewhere and all(person.user_id != self.user_id for person in news.by)
        screen = self.screens.news(table, news, "dm") if concerned else None
        if screen is None or (await self.preferences()).dms_off:
            return False
        # The turn that follows a pause rings by itself, and a lapse changes nothing.
        rings = news.kind not in ("resumed", "hints_lapsed") and await self._is_to_be_called_back()
        await self._send(lambda: screen, f"news {number}", rings=rings)
        return True

    async def _is_to_be_called_back(self) -> bool:
        return self.table.timing.is_slow and (await self.preferences()).pings != "never"

    async def _ending(self) -> None:
        table, told = self.table, self.outbox.stored.told_end
        if table.is_open or self.user_id in told or not table.seats[self.seat].is_member:
            return
        await self._hand()  # the game may have ended since, and its showdown comes first
        preferences = await self.preferences()
        if not preferences.dms_off:
            screen = await self.screens.ending(table, self.storage, preferences)
            await self._send(lambda: screen, "ending", rings=await self._is_to_be_called_back())
        told.add(self.user_id)
        await self.save()

    async def _send(
        self, make: MakeScreen, purpose: str, *, goes_stale: bool = False, rings: bool = False
    ) -> Posted:
        """Unless it `rings`, it is silent for someone who sees the same in the channel."""
        channel_id = await self.storage.people.dm_channel(self.user_id)
        if channel_id is None:
            channel_id = await self.messenger.open_dm(self.user_id)
            await self.storage.people.set_dm_channel(self.user_id, channel_id)
        silent = self._plays_in_channel and not (rings or self.table.closing == "unreachable")
        return await self.messenger.post(
            channel_id, make, purpose, Urgency.HAND_TO_PLAY, silent=silent, goes_stale=goes_stale
        )

    async def _refused(self, error: discord.HTTPException, earlier: BackOff | None) -> None:
        """Refused requests count towards a ban of the host's address, so none is repeated soon."""
        too_fast = error.code == ErrorCode.OPENING_DMS_TOO_FAST
        if too_fast and self.table.is_open:
            length = min(2 * earlier.length, LONGEST_BACK_OFF) if earlier else FIRST_BACK_OFF
            self.reader.dm_back_off = BackOff(self.tables.now() + length, length)
            self.must_wait(("back off", self.seat), self.reader.dm_back_off.until)
        elif too_fast or error.status == 403 or error.code in _UNREACHABLE:
            self.outbox.stored.closed_dms.add(self.user_id)
            await self.save()
        else:
            if error.code == ErrorCode.UNKNOWN_CHANNEL:
                self.outbox.stored.dms.pop(self.user_id, None)
                await self.storage.people.set_dm_channel(self.user_id, None)
            raise error
        if not (too_fast and earlier):
            await self._tell_of_no_dm(will_pass=too_fast)

    async def _tell_of_no_dm(self, *, will_pass: bool) -> None:
        table, token = self.table, self.reader.token
        loses_nothing = table.is_private and self._plays_in_channel and not table.timing.has_a_clock
        if loses_nothing or not (table.is_open and table.seats[self.seat].is_member):
            return
        make = partial(self.screens.no_dm, table, self.seat, will_pass)
        is_told = token and await self.messenger.tell_privately(token, make())
        if not (is_told or table.is_private):
            purpose = f"no DM {self.user_id} {will_pass}"
            with speaking(self.audiences.of_server(table.guild_id)):
                await self.messenger.post(table.channel_id, make, purpose, Urgency.TURN_NOTICE)
