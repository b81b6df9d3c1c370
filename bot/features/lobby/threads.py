"""Giving a table a thread of its own."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

import discord

from bot.discord_io.request import Request
from bot.text.catalogue import _
from domain.seats import Venue
from domain.settings import ServerSettings

_DAY: Final = 1440
_WEEK: Final = 10080
"""In minutes. Buttons fail in an archived thread, and a slow table can be quiet for days."""


def home_channel_id(request: Request) -> int:
    """The request's channel, or its thread's parent."""
    channel = request.interaction.channel
    if isinstance(channel, discord.Thread):
        return channel.parent_id
    return request.interaction.channel_id or 0


def wants_a_thread(request: Request, server: ServerSettings) -> bool:
    return server.threads and isinstance(request.interaction.channel, discord.TextChannel)


def thread_parent(request: Request) -> discord.TextChannel | None:
    """Where a thread can be opened. None is opened from a private one, which it would give away."""
    channel: object = request.interaction.channel
    if isinstance(channel, discord.Thread) and not channel.is_private():
        channel = channel.parent
    allowed = request.interaction.app_permissions
    may_open = allowed.create_public_threads and allowed.send_messages_in_threads
    return channel if may_open and isinstance(channel, discord.TextChannel) else None


async def public_thread(
    parent: discord.TextChannel, name: str, *, is_brief: bool = False
) -> discord.Thread:
    """A brief one is archived sooner, since a server can have only so many active."""
    return await parent.create_thread(
        name=name,
        type=discord.ChannelType.public_thread,
        auto_archive_duration=_DAY if is_brief else _WEEK,
    )


async def new_thread(request: Request, table_id: int | None = None) -> Venue | None:
    """`None` if Discord will not make it. A table that is not yet stored has no id."""
    if not (parent := thread_parent(request)):
        return None
    # Not named for its host, since the name is stored with every later game in it.
    number = await request.storage.tables.count(request.guild_id, before=table_id) + 1
    with request.to_everyone():
        # Translators: A thread's name. At most 100 characters.
        name = _("Rummy table {number}", number=number)
    try:
        thread = await public_thread(parent, name)
    except discord.HTTPException:
        return None
    return replace(request.venue, channel_id=thread.id, channel_name=thread.name)
