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
_ALL = discord.Permissions.all()


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE)


def permission_names(permissions: discord.Permissions) -> list[str]:
    """As Discord's settings call them. Only those that the bot is invited with have a name."""
    # Translators: A permission, as Discord's own settings call it.
    names = {
        "view_channel": _("View Channel"),
        "send_messages": _("Send Messages"),
        "send_messages_in_threads": _("Send Messages in Threads"),
        "create_public_threads": _("Create Public Threads"),
        "embed_links": _("Embed Links"),
        "attach_files": _("Attach Files"),
    }
    return [name for flag, name in names.items() if getattr(permissions, flag)]


def missing(interaction: discord.Interaction, needed: discord.Permissions) -> list[str]:
    """The names of those that the bot lacks in the interaction's channel."""
    return permission_names(needed & ~interaction.app_permissions)


def missing_to_post(interaction: discord.Interaction) -> list[str]:
    """The names of the permissions without which no table can be kept in its channel."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = discord.Permissions(
        view_channel=True, send_messages=not in_thread, send_messages_in_threads=in_thread
    )
    return missing(interaction, needed)


def ask_for(names: Sequence[str]) -> str:
    return ngettext(
        "I need the {permissions} permission in this channel. Ask an admin to give it to me.",
        "I need the {permissions} permissions in this channel. Ask an admin to give them to me.",
        len(names),
        permissions=listed([bold(name) for name in names]),
    )


def why_not_pingable(interaction: discord.Interaction, role: discord.Role) -> str | None:
    if role.mentionable or interaction.app_permissions.mention_everyone:
        return None
    return _(
        "I can't ping {role}. An admin can turn on **Allow anyone to @mention this role**.",
        role=role.mention,
    )


def may_send(client: discord.Client, guild_id: int, channel_id: int) -> bool:
    """True unless the cache says otherwise."""
    held = _held(client, guild_id, channel_id)
    guild = client.get_guild(guild_id)
    if guild and guild.get_thread(channel_id):
        return held.send_messages_in_threads
    return held.send_messages


def may_attach(client: discord.Client, guild_id: int, channel_id: int) -> bool:
    """Without leave to send, discord.py reports none to attach, whatever the settings say."""
    held = _held(client, guild_id, channel_id)
    return held.attach_files or not may_send(client, guild_id, channel_id)


def _held(client: discord.Client, guild_id: int, channel_id: int) -> discord.Permissions:
    """All of them, if the cache cannot tell."""
    guild = client.get_guild(guild_id)
    channel = guild and guild.get_channel_or_thread(channel_id)
    if guild and channel and guild.me:
        with suppress(discord.ClientException):  # a thread whose parent is not cached
            return channel.permissions_for(guild.me)
    return _ALL
