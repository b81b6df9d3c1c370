"""The long-lived parts of the bot, wired together."""

from __future__ import annotations

import asyncio
import logging
from datetime import timedelta

import discord

from bot.coaching.service import Coach
from bot.discord_io.audiences import Audiences
from bot.discord_io.controls import Control
from bot.discord_io.drawing import DrawingQueue
from bot.discord_io.publishing.publisher import Publisher
from bot.discord_io.publishing.sync import SyncTools
from bot.discord_io.request import Request
from bot.discord_io.sequels import Sequels
from bot.features import TABLE_SCREENS, Director, Podiums, TournamentTools
from bot.metrics import Metrics
from bot.pictures.warming import warm_up
from bot.settings import Settings
from bot.tables.registry import Registry
from bot.tables.scheduler import Scheduler
from bot.tables.service import TableService
from bot.tables.thinking import Thinkers
from bot.text.seats import labels_of
from bot.tournaments.service import TournamentService
from bot.upkeep import Upkeep
from storage import Storage, StorageError

log = logging.getLogger(__name__)

GRACE_SECONDS = 3
MANY_TABLES = 50


class Services:
    def __init__(self, client: discord.Client, settings: Settings, metrics: Metrics) -> None:
        pause = timedelta(seconds=settings.pause_seconds)
        self.storage = Storage(settings.database)
        # Looked up at each call, and not `time.time`, so that a simulated Discord can move it.
        self.registry = Registry(self.storage.tables, lambda: discord.utils.utcnow(), pause)
        self.thinkers = Thinkers(settings.thinkers)
        self.tables = TableService(self.registry, self.thinkers)
        self.scheduler = Scheduler(self.registry, self.thinkers)
        self.coach = Coach(self.storage)
        self.drawing = DrawingQueue()
        self.sequels = Sequels()
        self.audiences = audiences = Audiences(client, self.storage)
        tools = SyncTools(self.tables, self.storage, TABLE_SCREENS, audiences)
        self.publisher = Publisher(client, self.registry, self.drawing, tools)
        self.upkeep = Upkeep(self.storage, self.registry.now, lambda: _servers(client))
        self.podiums = Podiums(
            client, self.storage, audiences, self.drawing, self.upkeep, self.registry.now
        )
        self.registry.observers.append(lambda change: self.podiums.follow(change.table))
        self.tournaments = TournamentService(self.registry, self.storage)
        for_tournaments = TournamentTools(client, self.tournaments, self.storage, self.drawing)
        self.director = Director(for_tournaments, audiences)
        self.registry.observers.append(lambda change: self.director.follow(change.table))
        metrics.watch_tables(self.registry.all)
        self.registry.observers.append(lambda change: metrics.count_moves(change.journal))

    def new_request(self, interaction: discord.Interaction, control: Control | None) -> Request:
        return Request(
            interaction,
            control,
            tables=self.tables,
            tournaments=self.tournaments,
            coach=self.coach,
            storage=self.storage,
            upkeep=self.upkeep,
            screens=TABLE_SCREENS,
            forget_messages=self.publisher.forget,
            last_used=self.publisher.last_used,
            redraw_server=self.redraw_server,
            audiences=self.audiences,
        )

    def redraw_server(self, guild_id: int) -> None:
        """Whichever of its tables' and tournaments' messages are out of date."""
        self.director.look_at(guild_id)
        for table in self.registry.in_guild(guild_id):
            self.publisher.retry(table)

    async def start(self) -> None:
        """Load every table. Their clocks stay stopped until their shard has connected."""
        await self.storage.open()
        last_seen = await self.storage.tables.last_seen() or self.registry.now()
        await self.registry.load()
        await self.publisher.load()
        await self.tournaments.load()
        self.director.note_downtime(last_seen)
        self.scheduler.hold(self.registry.all())
        self.upkeep.wake()
        games = [table for table in self.registry.all() if table.is_dealt][:MANY_TABLES]
        if len(games) == MANY_TABLES:
            await asyncio.to_thread(warm_up, ((t.view(), labels_of(t.seats)) for t in games))

    async def stop(self) -> None:
        await self.coach.stop()
        await self.sequels.stop(GRACE_SECONDS)  # which tell those who were waiting for it
        await self.director.stop(GRACE_SECONDS)
        await self.podiums.stop()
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
    """The ids of the bot's servers, unavailable ones too. `None` until Discord has listed them."""
    return {guild.id for guild in client.guilds} if client.is_ready() else None
