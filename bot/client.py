"""The Discord client: start-up, shut-down, and the gateway events that tables care about."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from typing import Any

import discord

from bot import features, internals
from bot.discord_io.drawing import TokenBucket
from bot.discord_io.responder import Responder
from bot.discord_io.taps import TapRouter
from bot.discord_io.tree import Tree
from bot.discord_io.venues import shard_of
from bot.metrics import Metrics
from bot.services import Services
from bot.settings import Settings
from bot.text import languages
from domain.table import Table


class RummyBot(internals.ShardedClient):
    services: Services
    responder: Responder

    def __init__(self, settings: Settings) -> None:
        self.metrics = Metrics()
        trace: Any = self.metrics.trace() if settings.metrics_port else None
        super().__init__(
            # Messages come without their text, and only tell when chat has buried a table.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shards,
            http_trace=trace,
        )
        self.settings = settings
        self.tree = Tree(self, features.HANDLERS, features.GROUPS, lambda: self.responder)
        self._taps = TapRouter(features.HANDLERS, features.read_r5_id)
        self._serving = False
        self._outages: set[int] = set()

    async def setup_hook(self) -> None:
        await self._stop_serving()
        await asyncio.to_thread(languages.load_all)
        await self.tree.sync_if_changed(self.settings.dev_guild)
        self.services = services = Services(self, self.settings, self.metrics)
        self.responder = Responder(
            services.new_request,
            services.publisher,
            services.drawing,
            services.sequels,
            self.metrics,
        )
        self._serving = True
        await self.services.start()

    async def connect(self, *, reconnect: bool = True) -> None:
        # Only from here on. A simulated Discord has no gateway and no limit, and its clock stands
        # still, so a request that waited for its share of a second would wait for ever.
        self.services.drawing.bucket = TokenBucket(self.settings.requests_per_second)
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        await self._stop_serving()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self._taps.route(interaction, self.responder)

    async def on_message(self, message: discord.Message) -> None:
        """The bot's own posts are the table or soon gone, but its public answers stay."""
        is_own_post = message.author == self.user and message.interaction_metadata is None
        table = self.services.registry.in_channel(message.channel.id)
        if table and not is_own_post and not message.flags.ephemeral:
            self.services.publisher.chatted(table, message)

    # While players cannot reach the bot, their clocks stand still.

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.services.scheduler.hold(self._on_shard(shard_id))
        self.services.director.shard_lost(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        self._outages |= {guild.id for guild in self.guilds if guild.unavailable}
        self.services.director.shard_connected(shard_id)
        await self._resume([t for t in self._on_shard(shard_id) if t.guild_id not in self._outages])

    on_shard_resumed = on_shard_ready

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._outages.add(guild.id)
        self.services.director.look_at(guild.id)
        self.services.scheduler.hold(self.services.registry.in_guild(guild.id))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():
            self.services.upkeep.wake()
        self.services.director.look_at(guild.id)
        if guild.id in self._outages:
            self._outages.remove(guild.id)
            await self._resume(self.services.registry.in_guild(guild.id))

    # A table whose channel is gone is over, and a server that removed the bot is forgotten in time.

    async def on_ready(self) -> None:
        self.services.upkeep.wake()
        self.services.podiums.wake()

    on_guild_join = on_guild_available

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._close_tables(self.services.registry.in_guild(guild.id))
        self.services.director.look_at(guild.id)
        self.services.upkeep.wake()

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """discord.py reports each of its threads as deleted too."""
        await self._close_tables(self.services.tables.all_in(channel.id))
        self.services.director.look_at(channel.guild.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_tables(self.services.tables.all_in(event.thread_id))

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Only the raw event comes for a thread that was archived."""
        if table := self.services.registry.in_channel(event.thread_id):
            if event.data["thread_metadata"].get("locked"):
                await self.services.tables.venue_locked(table)
            else:
                self.services.publisher.retry(table)

    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if before.preferred_locale != after.preferred_locale:
            self.services.redraw_server(after.id)

    # Permissions may have come back.

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        self.services.redraw_server(after.guild.id)

    async def on_guild_channel_update(
        self, before: object, after: discord.abc.GuildChannel | discord.Thread
    ) -> None:
        if isinstance(after, discord.TextChannel):
            self.services.director.look_at(after.guild.id)
        if table := self.services.registry.in_channel(after.id):
            self.services.publisher.retry(table)

    on_thread_update = on_guild_channel_update

    async def _resume(self, tables: list[Table]) -> None:
        for table in tables:
            if not table.is_open:  # it has no clock, but its last messages are still to be sent
                self.services.publisher.retry(table)
            elif self._may_be_locked(table):
                self.services.publisher.check_for_a_lock(table)
        await self.services.scheduler.release(tables)

    def _may_be_locked(self, table: Table) -> bool:
        """Discord lists no archived thread at the start, locked or not."""
        if not table.takes_its_channel:
            return False
        guild = self.get_guild(table.guild_id)
        channel = guild and guild.get_channel_or_thread(table.channel_id)
        return channel is None or (isinstance(channel, discord.Thread) and channel.locked)

    def _on_shard(self, shard_id: int) -> list[Table]:
        tables = self.services.registry.all()
        return [table for table in tables if shard_of(self, table.guild_id) == shard_id]

    async def _close_tables(self, tables: Iterable[Table]) -> None:
        for table in tables:
            await self.services.tables.venue_lost(table)

    async def _stop_serving(self) -> None:
        if self._serving:
            self._serving = False
            await self.services.stop()


def create_bot(settings: Settings) -> RummyBot:
    """The client, not yet logged in. Building it needs no token and touches no file."""
    internals.use_addresses(settings)
    return RummyBot(settings)
