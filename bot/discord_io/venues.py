"""Finding a table's channel from a DM, which says nothing of it."""

from __future__ import annotations

from typing import NamedTuple

import discord

from domain.seats import Venue


class Access(NamedTuple):
    home_channel_id: int
    """The venue's channel, or its thread's parent."""
    name: str
    """What the person is called on that server."""


async def access_to(client: discord.Client, venue: Venue, user_id: int) -> Access | None:
    """`None` unless they and the bot can use the venue."""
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
        home, may_post = channel.parent_id, ours.send_messages_in_threads and not channel.locked
    else:
        home, may_post = channel.id, ours.send_messages
    return Access(home, member.display_name) if may_post else None
