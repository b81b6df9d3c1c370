"""Naming a table's place, and finding its channel from a DM, which says nothing of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import discord

from bot.text.catalogue import _
from domain.seats import NO_SERVER, Venue
from domain.table import Table


def venue_name(table: Table, escape: Callable[[str], str]) -> str:
    """It tells a person's tables apart."""
    if table.is_daily:
        # Translators: The one hand a day that everyone on a server is dealt.
        place = _("Daily deal")
    elif table.is_tutorial:
        place = _("Tutorial")
    elif table.is_private and table.assignment:
        place = table_title(table.assignment.round, table.assignment.number)
    elif table.is_private:
        place = _("Private game {number}", number=table.id)
    elif table.is_a_challenge:
        # Translators: A noun: an invitation to a game.
        place = _("Challenge {number}", number=table.id)
    else:
        place = f"#{escape(table.venue.channel_name)}"
    return place if table.guild_id == NO_SERVER else f"{escape(table.venue.guild_name)} › {place}"


def table_title(round_number: int, number: int) -> str:
    """In a tournament."""
    # Translators: Also a thread's name. At most 100 characters.
    return _("Round {round}, table {number}", round=round_number, number=number)


def shard_of(client: discord.Client, guild_id: int) -> int:
    return (guild_id >> 22) % (client.shard_count or 1)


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
