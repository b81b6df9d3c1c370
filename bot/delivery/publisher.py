"""Running the passes: one at a time per table and kind, and again until they succeed."""

from __future__ import annotations

import asyncio
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

import discord

from bot.delivery.allowance import Allowance, Superseded, Urgency
from bot.delivery.channel import ChannelPass
from bot.delivery.failures import log_failure
from bot.delivery.hands import HandsPass
from bot.delivery.messenger import Messenger
from bot.delivery.outbox import Outbox, Token
from bot.delivery.passes import Pass
from bot.tables.registry import Registry
from storage import Storage, StorageError
from storage.records import Posted, Table

RETRY_SECONDS = (1, 6, 10, 20, 40, 60, 120, 300, 600)
_KINDS: tuple[type[Pass], ...] = (ChannelPass, HandsPass)
"""They run apart, so that a slow DM never delays a turn notice."""


@dataclass(slots=True, eq=False)
class _Lane:
    """Exists only while a pass is running or due."""

    task: asyncio.Task[None] | None = None
    timer: asyncio.TimerHandle | None = None
    again: bool = False
    failures: int = 0


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        registry: Registry,
        storage: Storage,
        allowance: Allowance,
        pause: timedelta,
    ) -> None:
        self._client = client
        self._registry = registry
        self._storage = storage
        self._allowance = allowance
        self._pause = pause
        self._outboxes: defaultdict[int, Outbox] = defaultdict(Outbox)
        self._lanes: dict[tuple[int, type[Pass]], _Lane] = {}
        self._stopping = False

    async def load(self) -> None:
        for table_id, stored in (await self._storage.deliveries.all()).items():
            self._outboxes[table_id].stored = stored

    def wake(self, table_id: int) -> None:
        """Bring the table's messages up to date, in the background."""
        for kind in _KINDS:
            self._wake(table_id, kind)

    def answered(self, table: Table, interaction: discord.Interaction) -> None:
        """Keep an answered interaction's token, to send through it."""
        outbox, token = self._outboxes[table.id], Token.of(interaction)
        if interaction.channel_id == table.channel_id:
            outbox.voice = token
        if interaction.user.id in table.members:
            outbox.whispers[interaction.user.id] = token

    def adopt_table(self, table: Table, interaction: discord.Interaction, posted: Posted) -> None:
        """An answer has shown the table to everyone, and is the table message from now on."""
        outbox = self._outboxes[table.id]
        outbox.replace_table(posted)
        outbox.keys[posted.message_id] = Token.of(interaction)
        outbox.unsaved = True

    def adopt_panel(self, table: Table, interaction: discord.Interaction, posted: Posted) -> None:
        """An answer has shown someone their panel, in their DM or as an ephemeral message."""
        outbox, user_id = self._outboxes[table.id], interaction.user.id
        outbox.keys[posted.message_id] = Token.of(interaction)
        dm = outbox.stored.dms.get(user_id)
        if dm and dm.message_id == posted.message_id:
            dm.mark = posted.mark if dm.edition == posted.edition else ""
        else:
            outbox.panels[user_id] = posted

    def redraw_hands(self, user_id: int) -> None:
        """A person's settings have changed how their hands look."""
        for table in self._registry.of_person(user_id):
            if dm := self._outboxes[table.id].stored.dms.get(user_id):
                dm.mark = ""
            self._wake(table.id, HandsPass)

    async def stop(self, grace: float) -> None:
        """Let running passes finish, for a while. The next start sends whatever they did not."""
        self._stopping = True
        tasks = [lane.task for lane in self._lanes.values() if lane.task]
        if tasks:
            await asyncio.wait(tasks, timeout=grace)
        for lane in self._lanes.values():
            if lane.timer:
                lane.timer.cancel()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _wake(self, table_id: int, kind: type[Pass]) -> None:
        if self._stopping or self._registry.get(table_id) is None:
            return
        lane = self._lanes.setdefault((table_id, kind), _Lane())
        lane.again = True
        self._allowance.interrupt(lane)
        if lane.timer:
            lane.timer.cancel()
        lane.task = lane.task or asyncio.create_task(self._work(table_id, kind, lane))

    async def _work(self, table_id: int, kind: type[Pass], lane: _Lane) -> None:
        delay = None
        while lane.again:
            lane.again = False
            delay = await self._attempt(table_id, kind, lane)
        lane.task = None
        if delay is not None:
            lane.timer = asyncio.get_running_loop().call_later(delay, self._wake, table_id, kind)
            return
        del self._lanes[table_id, kind]
        if not any((table_id, other) in self._lanes for other in _KINDS):
            await self._rest(self._registry[table_id])

    async def _attempt(self, table_id: int, kind: type[Pass], lane: _Lane) -> float | None:
        """Run one pass, and say how soon another is due."""
        outbox, before = self._outboxes[table_id], self._registry[table_id]
        messenger = Messenger(self._client, partial(self._wait, lane), before, outbox)
        work = kind(self._registry, self._storage, messenger, outbox, table_id, self._pause)
        try:
            delay = await work.run()
            if outbox.unsaved:
                await work.save()
        except Superseded:
            return None
        except Exception as error:
            log_failure(table_id, "update", error)
            lane.failures += 1
            if lane.failures > len(RETRY_SECONDS) and not before.is_open:
                return None
            return RETRY_SECONDS[min(lane.failures, len(RETRY_SECONDS)) - 1]
        lane.failures = 0
        return delay

    async def _wait(self, lane: _Lane, urgency: Urgency, *, counted: bool = True) -> None:
        """A pass that is already out of date must not keep the next, and its notice, waiting."""
        if lane.again and urgency is not Urgency.TURN_NOTICE:
            raise Superseded
        await self._allowance.wait(lane, urgency, counted=counted)

    async def _rest(self, table: Table) -> None:
        """Nothing more is due. A table that has ended is let go."""
        outbox = self._outboxes[table.id]
        outbox.drop_unused_keys()
        if table.is_open:
            return
        if not outbox.last_round:
            # It may have ended after the passes looked at it, so they look once more.
            outbox.last_round = True
            self.wake(table.id)
        else:
            del self._outboxes[table.id]
            self._registry.forget(table.id)
            with suppress(StorageError):  # the next start finds nothing to send, and tries again
                await self._storage.deliveries.settle(table.id)
