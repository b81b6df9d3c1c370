"""Hearing of each change, and syncing that table's messages until it succeeds."""

from __future__ import annotations

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.discord_io.drawing import DrawingQueue, Superseded
from bot.discord_io.failures import log_failure
from bot.discord_io.publishing.channel import ChannelSync
from bot.discord_io.publishing.hands import HandsSync
from bot.discord_io.publishing.messenger import Messenger
from bot.discord_io.publishing.outbox import Outbox, Token
from bot.discord_io.publishing.sync import Sync, SyncTools
from bot.discord_io.request import Request
from bot.tables.registry import Change, Registry
from bot.worker import Worker
from domain.table import Table
from storage import StorageError
from storage.deliveries import Posted

RETRY_SECONDS = (1, 6, 10, 20, 40, 60, 120, 300, 600)
_KINDS: tuple[type[Sync], ...] = (ChannelSync, HandsSync)
"""They run apart, so that a slow DM never delays a turn notice."""


class Publisher:
    def __init__(
        self, client: discord.Client, registry: Registry, queue: DrawingQueue, tools: SyncTools
    ) -> None:
        self._client = client
        self._registry = registry
        self._queue = queue
        self._tools = tools
        self._storage = tools.storage
        self._outboxes: defaultdict[int, Outbox] = defaultdict(Outbox)
        self._workers: dict[tuple[int, type[Sync]], Worker] = {}
        """One exists only while a sync is running or due."""
        self._being_answered: Counter[int] = Counter()
        self._after_answer: defaultdict[int, set[int]] = defaultdict(set)
        """By person, the tables to sync once they have all their answers."""
        self._stopping = False
        registry.observers.append(self._observe)

    async def load(self) -> None:
        for table_id, stored in (await self._storage.deliveries.all()).items():
            self._outboxes[table_id].stored = stored

    @contextmanager
    def answering(self, request: Request) -> Iterator[None]:
        """What its sender changes meanwhile is published after the answer.

        The answer may itself be the table or their panel, and it brings a token to send through.
        """
        user_id = request.user_id
        self._being_answered[user_id] += 1
        try:
            yield
        finally:
            self._being_answered -= Counter([user_id])
            due = {request.table.id} if request.table else set()
            if user_id not in self._being_answered:
                due |= self._after_answer.pop(user_id, set())
            for table_id in due:
                self._sync(table_id)

    def retry(self, table: Table) -> None:
        """Something that kept its messages from going out may have been mended."""
        self._sync(table.id)

    def answered(self, table: Table, interaction: discord.Interaction) -> None:
        """Keep an answered interaction's token, to send through it."""
        outbox, token = self._outboxes[table.id], Token.of(interaction)
        if interaction.channel_id == table.channel_id:
            outbox.channel_token = token
        if interaction.user.id in table.members:
            outbox.people_tokens[interaction.user.id] = token

    def adopt_table(self, table: Table, interaction: discord.Interaction, posted: Posted) -> None:
        """An answer has shown the table to everyone, and is the table message from now on."""
        outbox = self._outboxes[table.id]
        outbox.replace_table(posted)
        outbox.message_tokens[posted.message_id] = Token.of(interaction)
        outbox.unsaved = True

    def adopt_panel(self, table: Table, interaction: discord.Interaction, posted: Posted) -> None:
        """An answer has shown someone their panel, in their DM or as an ephemeral message."""
        outbox, user_id = self._outboxes[table.id], interaction.user.id
        outbox.message_tokens[posted.message_id] = Token.of(interaction)
        dm = outbox.stored.dms.get(user_id)
        if dm and dm.message_id == posted.message_id:
            dm.fingerprint = posted.fingerprint if dm.edition == posted.edition else ""
        else:
            outbox.panels[user_id] = posted

    def redraw_hands(self, user_id: int) -> None:
        """A person's settings have changed how their hands look."""
        for table in self._registry.of_person(user_id):
            if dm := self._outboxes[table.id].stored.dms.get(user_id):
                dm.fingerprint = ""
            self._wake(table.id, HandsSync)

    async def stop(self, grace: float) -> None:
        """Let running syncs finish, for a while. The next start sends whatever they did not."""
        self._stopping = True
        await asyncio.gather(*(worker.stop(grace) for worker in self._workers.values()))

    def _observe(self, change: Change) -> None:
        if change.by and change.by in self._being_answered:
            self._after_answer[change.by].add(change.table.id)
        else:
            self._sync(change.table.id)

    def _sync(self, table_id: int) -> None:
        for kind in _KINDS:
            self._wake(table_id, kind)

    def _wake(self, table_id: int, kind: type[Sync]) -> None:
        if self._stopping or self._registry.get(table_id) is None:
            return
        key = table_id, kind
        if key not in self._workers:
            self._workers[key] = Worker(self._run, self._failed, self._rest, about=key)
        worker = self._workers[key]
        self._queue.interrupt(worker)
        worker.wake()

    async def _run(self, table_id: int, kind: type[Sync]) -> float | None:
        table, outbox = self._registry[table_id], self._outboxes[table_id]
        worker = self._workers[table_id, kind]
        sync = kind(
            self._tools, table, outbox, Messenger(self._client, self._queue, worker, table, outbox)
        )
        try:
            delay = await sync.run()
        except Superseded:
            return None
        if outbox.unsaved:
            await sync.save()
        return delay

    def _failed(
        self, table_id: int, kind: type[Sync], error: Exception, failures: int
    ) -> float | None:
        """An open table is tried for ever, and one that has ended is given up on."""
        log_failure(table_id, "update", error)
        if failures > len(RETRY_SECONDS) and not self._registry[table_id].is_open:
            return None
        return RETRY_SECONDS[min(failures, len(RETRY_SECONDS)) - 1]

    async def _rest(self, table_id: int, kind: type[Sync]) -> None:
        """Once nothing more is due, a table that has ended is let go."""
        del self._workers[table_id, kind]
        if any((table_id, other) in self._workers for other in _KINDS):
            return
        table, outbox = self._registry[table_id], self._outboxes[table_id]
        outbox.drop_unused_tokens()
        if table.is_open:
            return
        if not outbox.last_round:
            # It may have ended after the syncs looked at it, so they look once more.
            outbox.last_round = True
            self._sync(table.id)
        else:
            del self._outboxes[table.id]
            self._registry.forget(table.id)
            with suppress(StorageError):  # the next start finds nothing to send, and tries again
                await self._storage.deliveries.settle(table.id)
