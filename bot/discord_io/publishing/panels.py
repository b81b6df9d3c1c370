"""Keeping one person's ephemeral panel up to date, and removing those that it has replaced."""

from __future__ import annotations

from bot.discord_io.publishing.outbox import EphemeralPanel
from bot.discord_io.publishing.sync import PersonSync


class PanelSync(PersonSync):
    async def run(self) -> None:
        reader = self.reader
        if (panel := reader.panel) and not await self._keep(panel) and reader.panel is panel:
            reader.replace_panel(None)
            self.outbox.alarms.ring()  # their DM takes over
        while reader.old_panels:
            old, reader.old_panels = reader.old_panels[0], reader.old_panels[1:]
            await self.messenger.delete_panel(old)

    async def _keep(self, panel: EphemeralPanel) -> bool:
        """False once it is past editing, and so would go stale."""
        if not self.must_wait(("panel", self.seat), panel.token.expires):
            return False
        if panel.posted.fingerprint == self.screens.panel_fingerprint(self.table, self.seat):
            return True
        preferences = await self.preferences()
        return await self.messenger.edit_panel(
            panel, lambda: self.screens.panel(self.table, self.seat, preferences), self.urgency
        )
