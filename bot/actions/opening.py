"""Opening a table where, and as, the server wants it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

import discord

from bot.actions.lobby import join
from bot.actions.request import Answer, Request
from bot.delivery.permissions import missing_to_post
from bot.render import refusals
from bot.render.text import plain
from bot.tables import lobby
from bot.tables.refusals import Refusal, Why
from bot.tables.setup import adjusted
from bot.ui.lobby import lobby_screen
from game.ai import Level
from storage.records import Seat, ServerSettings, Table

MOST_THREADS_HOSTED = 3


async def start(
    request: Request, changes: Mapping[str, object], hints: bool, computers: Iterable[Level]
) -> Answer:
    """`changes` are to the server's default rules and pace."""
    interaction = request.interaction
    server = await request.storage.servers.settings(request.guild_id)
    setup = adjusted(server, **changes)
    table = Table(
        guild_id=request.guild_id,
        channel_id=interaction.channel_id or 0,
        guild_name=interaction.guild.name if interaction.guild else "",
        channel_name=getattr(interaction.channel, "name", ""),
        host_id=request.user_id,
        seats=(Seat(interaction.user.display_name, request.user_id),),
        rules=setup.rules,
        pace=setup.pace,
        hints=hints,
    )
    for level in computers:
        table = lobby.add_computer(table, request.user_id, level)
    if table.has_computers:
        table = lobby.deal(table, request.user_id)
    return await _open(request, table, server)


async def rematch(request: Request, table_id: int) -> Answer:
    """The first player to ask opens the lobby, and the rest join it."""
    finished = await request.storage.tables.get(table_id)
    if finished is None:
        raise Refusal(Why.TABLE_CLOSED)
    current = request.services.registry.in_channel(finished.channel_id)
    if current and current.rematch_of == finished.id:
        return await join(request, current)
    server = await request.storage.servers.settings(request.guild_id)
    # It stays where its button is, so that the others' taps find it.
    stay = replace(server, threads=False)
    return await _open(request, lobby.rematch(finished, request.user_id), stay)


async def _open(request: Request, table: Table, server: ServerSettings) -> Answer:
    channel = request.interaction.channel
    in_thread = isinstance(channel, discord.Thread)
    home = channel.parent_id if isinstance(channel, discord.Thread) else table.channel_id
    if server.channels and home not in server.channels:
        return Answer(refusals.wrong_channel(server.channels))
    aside = None
    if server.threads and isinstance(channel, discord.TextChannel):
        if answer := await _open_in_thread(request, table, channel):
            return answer
        aside = refusals.NO_THREAD
    if missing := missing_to_post(request.interaction.app_permissions, in_thread=in_thread):
        return Answer(refusals.missing_permissions(missing))
    request.table = table = await request.services.registry.open(table)
    if table.state is None:
        return Answer(lobby_screen(table), "table", aside)
    return Answer((await request.panel(table)).main(), aside=aside)


async def _open_in_thread(
    request: Request, table: Table, channel: discord.TextChannel
) -> Answer | None:
    registry, allowed = request.services.registry, request.interaction.app_permissions
    hosted = [
        other
        for other in registry.of_person(request.user_id)
        if (other.guild_id, other.host_id) == (table.guild_id, table.host_id)
    ]
    if waiting := next((other for other in hosted if other.state is None), None):
        return Answer(f"You already have a table open in <#{waiting.channel_id}>.")
    if len(hosted) >= MOST_THREADS_HOSTED:
        raise Refusal(Why.TOO_MANY_TABLES)
    if not (allowed.create_public_threads and allowed.send_messages_in_threads):
        return None
    # Not named for its host, since the name is stored with every later game in it.
    name = f"Rummy table {await request.storage.tables.count(table.guild_id) + 1}"
    try:
        thread = await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
    except discord.HTTPException:
        return None
    request.table = await registry.open(
        replace(table, channel_id=thread.id, channel_name=thread.name)
    )
    host = request.interaction.user.display_name
    return Answer(f"{plain(host)} opened a table in {thread.mention}.", "public")
