"""The world's objects in Discord's JSON."""

from __future__ import annotations

from tests.standin.world import (
    INVITED_WITH,
    MANAGE_EVENTS,
    MANAGE_SERVER,
    Channel,
    Guild,
    Interaction,
    Json,
    Message,
    Person,
)

ENTRY_POINT = 4
_LONG_AGO = "2026-01-01T00:00:00+00:00"


def user(user_id: int, name: str) -> Json:
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


def bot_user(application_id: int) -> Json:
    return user(application_id, "Rummy") | {"bot": True}


def application(application_id: int) -> Json:
    return {
        "id": str(application_id),
        "name": "Rummy",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1, "Owner"),
        "verify_key": "",
        "flags": 0,
    }


def install_settings(scopes: list[str]) -> Json:
    """More of the application."""
    defaults = {"scopes": scopes, "permissions": str(INVITED_WITH if "bot" in scopes else 0)}
    return {"integration_types_config": {"0": {"oauth2_install_params": defaults}}}


def listed_guild(guild: Guild) -> Json:
    return {"id": str(guild.id), "name": "Card Club"}


def guild(guild: Guild, application_id: int) -> Json:
    active = [channel for channel in guild.channels if not channel.archived]
    return listed_guild(guild) | {
        "unavailable": False,
        "owner_id": "1",
        "member_count": 100,
        "roles": [{"id": str(guild.id), "name": "@everyone", "permissions": guild.permissions}],
        "members": [member(bot_user(application_id))],
        "channels": [guild_channel(each, application_id) for each in active if not each.parent],
        "threads": [guild_channel(each, application_id) for each in active if each.parent],
    }


def guild_channel(channel: Channel, application_id: int) -> Json:
    """Every thread is public, and the bot's own."""
    common = {
        "id": str(channel.id),
        "guild_id": str(channel.guild.id),
        "name": channel.name,
        "last_message_id": channel.last_message_id and str(channel.last_message_id),
    }
    if channel.parent is None:
        return common | {"type": 0, "position": 0}
    return common | {
        "type": 11,
        "parent_id": str(channel.parent.id),
        "owner_id": str(application_id),
        "message_count": len(channel.messages),
        "member_count": 1,
        "thread_metadata": {
            "archived": channel.archived,
            "locked": channel.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": _LONG_AGO,
        },
    }


def member(user: Json) -> Json:
    return {"user": user, "roles": [], "joined_at": _LONG_AGO, "flags": 0}


def dm_channel(person: Person) -> Json:
    return {"id": str(person.dm.id), "type": 1, "recipients": [user(person.id, person.name)]}


def message(message: Message, application_id: int) -> Json:
    author = message.author
    attachments = [
        {"id": str(message.id), "filename": name, "size": size, "url": "", "proxy_url": ""}
        for name, size in message.uploads.items()
    ]
    return {
        "id": str(message.id),
        "channel_id": str(message.channel.id),
        "type": 0,
        "author": user(author.id, author.name) if author else bot_user(application_id),
        "content": message.content,
        "components": message.components,
        "attachments": attachments,
        "flags": message.flags,
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def interaction(interaction: Interaction, application_id: int) -> Json:
    person, channel = interaction.person, interaction.channel
    everyones = channel.guild.permissions if channel.guild else INVITED_WITH
    payload = {
        "id": str(interaction.id),
        "application_id": str(application_id),
        "type": 3 if interaction.tapped else 2,
        "token": interaction.token,
        "version": 1,
        "data": interaction.data,
        "channel_id": str(channel.id),
        "app_permissions": str(everyones),
        "attachment_size_limit": 10 << 20,
    }
    if interaction.tapped:
        payload["message"] = message(interaction.tapped, application_id)
    if channel.guild is None:
        return payload | {"channel": dm_channel(person), "user": user(person.id, person.name)}
    theirs = everyones | MANAGE_SERVER * person.is_manager | MANAGE_EVENTS * person.manages_events
    return payload | {
        "guild_id": str(channel.guild.id),
        "channel": guild_channel(channel, application_id),
        "member": member(user(person.id, person.name)) | {"permissions": str(theirs)},
    }


def command(path: str, options: Json) -> Json:
    """The data of a slash command such as `rummy start`."""
    name, _, subcommand = path.partition(" ")
    types = {str: 3, int: 4, bool: 5}
    given = [{"name": key, "type": types[type(v)], "value": v} for key, v in options.items()]
    if subcommand:
        given = [{"name": subcommand, "type": 1, "options": given}]
    return {"id": "1", "name": name, "type": 1, "options": given}


def registered(command: Json, application_id: int, guild_id: str) -> Json:
    """A command as Discord keeps it: with more fields, and without the false ones."""
    permissions = command.get("default_member_permissions")
    kept = _without_defaults(command) | {
        "id": "1",
        "application_id": str(application_id),
        "version": "1",
        "default_member_permissions": None if permissions is None else str(permissions),
        "nsfw": command.get("nsfw", False),
    }
    if guild_id:
        only_global = ("contexts", "integration_types", "dm_permission")
        return {key: kept[key] for key in kept if key not in only_global} | {"guild_id": guild_id}
    return {"contexts": None, "integration_types": [0], "dm_permission": True} | kept


def entry_point(application_id: int) -> Json:
    """The command that Discord adds when Activities are enabled."""
    launch = {"name": "launch", "description": "Launch an activity", "type": ENTRY_POINT}
    return registered(launch | {"handler": 2, "contexts": [0, 1, 2]}, application_id, "")


def localised(item: Json, *, in_full: bool) -> Json:
    """A command, option or choice with its translations, which are null if it has none, or not."""
    fields = [f"{key}_localizations" for key in ("name", "description") if key in item]
    shown = {key: value for key, value in item.items() if key not in fields}
    for key in shown.keys() & {"options", "choices"}:
        shown[key] = [localised(inner, in_full=in_full) for inner in shown[key]]
    return shown | {key: item.get(key) for key in fields if in_full}


def _without_defaults(item: Json) -> Json:
    kept = {
        key: value for key, value in item.items() if value is not False and value not in ([], None)
    }
    if "options" in kept:
        kept["options"] = [_without_defaults(option) for option in kept["options"]]
    return kept
