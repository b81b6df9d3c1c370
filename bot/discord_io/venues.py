"""Finding a table's channel from a DM, which says nothing of it."""

from __future__ import annotations

import discord

from domain.seats import Venue


async def home_channel_id(client: discord.Client, venue: Venue, user_id: int) -> int | None:
    """The venue's channel, or its thread's parent. `None` unless they and the bot can use it."""
    guild = client.get_guild(venue.guild_id)
    if guild is None:
        return None
    try:
        member = await guild.fetch_member(user_id)
        # An archived thread is not in the cache.
        channel = guild.get_channel_or_thread(venue.channel_id) or await guild.fetch_channel(
            venue.channel_id
        )
        theirs, ours = channel.permissions_for(member), channel.permissions_for(guild.me)
    except (discord.NotFound, discord.Forbidden, discord.ClientException):
        return None
    if member.is_timed_out() or not (theirs.view_channel and ours.view_channel):
        return None
    if isinstance(channel, discord.Thread):
        return channel.parent_id if ours.send_messages_in_threads and not channel.locked else None
    return channel.id if ours.send_messages else None
