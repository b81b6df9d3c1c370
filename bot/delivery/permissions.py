"""What the bot needs in a channel."""

from __future__ import annotations

from contextlib import suppress

import discord

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
)
NO_PICTURES = "-# I need the **Attach Files** permission to show pictures here."


def missing_to_post(permissions: discord.Permissions, *, in_thread: bool) -> list[str]:
    """The names of the permissions without which no table can be kept in a channel."""
    needed = {"View Channel": permissions.view_channel}
    if in_thread:
        needed["Send Messages in Threads"] = permissions.send_messages_in_threads
    else:
        needed["Send Messages"] = permissions.send_messages
    return [name for name, held in needed.items() if not held]


def may_attach(client: discord.Client, guild_id: int, channel_id: int) -> bool:
    """True unless the cache says otherwise."""
    guild = client.get_guild(guild_id)
    channel = guild and guild.get_channel_or_thread(channel_id)
    if guild and channel and guild.me:
        with suppress(discord.ClientException):  # a thread whose parent is not cached
            return channel.permissions_for(guild.me).attach_files
    return True
