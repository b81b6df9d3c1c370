"""What the bot needs in a channel."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.text.catalogue import _, listed, ngettext
from bot.text.markup import bold

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
)


def missing_to_post(interaction: discord.Interaction) -> list[str]:
    """The names of the permissions without which no table can be kept in its channel."""
    held = interaction.app_permissions
    needed = {_("View Channel"): held.view_channel}
    if isinstance(interaction.channel, discord.Thread):
        needed[_("Send Messages in Threads")] = held.send_messages_in_threads
    else:
        needed[_("Send Messages")] = held.send_messages
    return [name for name, is_held in needed.items() if not is_held]


def ask_for(names: Sequence[str]) -> str:
    return ngettext(
        "I need the {permissions} permission in this channel. Ask an admin to give it to me.",
        "I need the {permissions} permissions in this channel. Ask an admin to give them to me.",
        len(names),
        permissions=listed([bold(name) for name in names]),
    )


def may_attach(client: discord.Client, guild_id: int, channel_id: int) -> bool:
    """True unless the cache says otherwise."""
    guild = client.get_guild(guild_id)
    channel = guild and guild.get_channel_or_thread(channel_id)
    if guild and channel and guild.me:
        with suppress(discord.ClientException):  # a thread whose parent is not cached
            return channel.permissions_for(guild.me).attach_files
    return True
