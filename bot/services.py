"""The long-lived parts of the bot, wired together."""

from __future__ import annotations

import logging
from datetime import timedelta

import discord

from bot.delivery.allowance import Allowance
from bot.delivery.publisher import Publisher
from bot.metrics import Metrics
from bot.settings import Settings
from bot.tables.flood import FloodGuard
from bot.tables.registry import Registry
from bot.tables.scheduler import Scheduler
from bot.tables.thinking import Thinkers
from bot.upkeep import Upkeep
from storage import Storage, StorageError

log = logging.getLogger(__name__)

GRACE_SECONDS = 3


class Services:
    def __init__(self, client: discord.Client, settings: Settings, metrics: Metrics) -> None:
        pause = timedelta(seconds=settings.pause_seconds)
        self.storage = Storage(settings.database)
        # Looked up at each call, and not `time.time`, so that a simulated Discord can move it.
        self.registry = Registry(self.storage.tables, lambda: discord.utils.utcnow(), pause)
        self.allowance = Allowance()
        self.publisher = Publisher(client, self.registry, self.storage, self.allowance, pause)
        self.thinkers = Thinkers(settings.thinkers)
        self.scheduler = Scheduler(self.registry, self.thinkers, self.publisher.wake)
        self.upkeep = Upkeep(self.storage, self.registry.now, lambda: _servers(client))
        self.flood = FloodGuard()
        self.metrics = metrics
        metrics.watch_tables(self.registry.all)
        self.registry.observers.append(lambda table, journal: metrics.count_moves(journal))

    async def start(self) -> None:
        """Load every table. Their clocks stay stopped until their shard has connected."""
        await self.storage.open()
        await self.registry.load()
        await self.publisher.load()
        self.scheduler.hold(self.registry.all())
        self.upkeep.wake()

    async def stop(self) -> None:
        await self.upkeep.stop()
        await self.scheduler.stop()
        self.thinkers.close()
        await self.publisher.stop(GRACE_SECONDS)
        try:
            if self.storage.database.is_open:
                await self.storage.tables.note_running(self.scheduler.running_until)
        except StorageError as error:
            log.warning("could not note the time of stopping: %s", error)
        finally:
            await self.storage.database.close()


def _servers(client: discord.Client) -> set[int] | None:
    """Those in an outage are among them."""
    return {guild.id for guild in client.guilds} if client.is_ready() else None
