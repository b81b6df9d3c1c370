"""Keeping one person's ephemeral panel up to date, and removing those that it has replaced."""

from __future__ import annotations

from bot.discord_io.drawing import Urgency
from bot.discord_io.publishing.messenger import MakeScreen
from bot.discord_io.publishing.outbox import EphemeralPanel
from bot.discord_io.publishing.sync import PersonSync
from bot.discord_io.screen import Screen


class PanelSync(PersonSync):
    async def run(self) -> None:
        reader = self.reader
        if reader.panel and self.table.is_private and not await self._is_told_by_dm():
            await self._recap(reader.panel)
        if (panel := reader.panel) and not await self._keep(panel) and reader.panel is panel:
            reader.replace_panel(None)
            self.outbox.alarms.ring()  # their DM takes over
        while reader.old_panels:
            old, reader.old_panels = reader.old_panels[0], reader.old_panels[1:]
            await self.messenger.delete_panel(old)

    async def _is_told_by_dm(self) -> bool:
        stored = self.outbox.stored
        plays_there = stored.places.get(self.user_id) == "dm" and self.user_id in stored.dms
        is_open = self.user_id not in stored.closed_dms
        return plays_there and is_open and not (await self.preferences()).dms_off

    async def _recap(self, panel: EphemeralPanel) -> None:
        """A private table has no channel, so its showdowns and its ending follow the panel."""
        stored, hand = self.outbox.stored, panel.posted.edition
        preferences = await self.preferences()
        seen = stored.recaps.get(self.user_id, stored.sheets)
        if seen < hand <= self.table.finished_hands:
            if showdown := await self.stored_showdown(hand):
                await self._follow(panel, self.screens.showdown(self.table, showdown, preferences))
            seen = stored.recaps[self.user_id] = hand
            await self.save()
        # It may have ended since that look at its hands, and the last showdown comes first.
        is_told = stored.announced_end or self.user_id in stored.recapped_end
        if self.table.status == "finished" and seen >= hand and not is_told:
            ending = await self.screens.ending(self.table, self.storage, preferences)
            await self._follow(panel, ending)
            stored.recapped_end.add(self.user_id)
            await self.save()

    async def _follow(self, panel: EphemeralPanel, screen: Screen) -> None:
        if sent := await self.messenger.follow_panel(panel, lambda: screen, Urgency.TURN_NOTICE):
            self.outbox.table_posted_as = sent.posted.message_id

    async def _keep(self, panel: EphemeralPanel) -> bool:
        """False once it is past editing, and so would go stale."""
        if not self.must_wait(("panel", self.seat), panel.token.expires):
            return False
        if self._is_buried(panel) and await self._bring_down(panel):
            return True
        if panel.posted.fingerprint == self.screens.panel_fingerprint(self.table, self.seat):
            return True
        if self.must_wait_for_answer():
            return True
        edited = await self.messenger.edit_panel(panel, await self._maker(), self.urgency)
        newer = self.reader.panel
        if newer and newer is not panel and newer.posted.message_id == panel.posted.message_id:
            newer.posted.fingerprint = ""  # the edit may have landed on top of a tap's answer
            self.outbox.alarms.ring()
        return edited

    def _is_buried(self, panel: EphemeralPanel) -> bool:
        """It matters only once they have a move to make."""
        table, posted = self.table, panel.posted
        above = posted.message_id < self.outbox.table_posted_as
        to_move = table.is_open and table.view(self.seat).to_move
        return above and to_move and (table.is_private or posted.channel_id == table.channel_id)

    async def _bring_down(self, old: EphemeralPanel) -> bool:
        """The old one stays as a line, since its token's follow-up shows as a reply to it."""
        new = await self.messenger.follow_panel(old, await self._maker(), self.urgency)
        if new is None:
            return False
        if self.reader.panel is not old:  # they have opened one themselves meanwhile
            self.reader.old_panels += (new,)
            return True
        self.reader.panel = new
        await self.messenger.edit_panel(old, self.screens.panel_moved, Urgency.TURN_NOTICE)
        return True

    async def _maker(self) -> MakeScreen:
        preferences = await self.preferences()
        return lambda: self.screens.panel(self.table, self.seat, preferences)
