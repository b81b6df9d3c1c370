"""The world's objects in Discord's JSON."""

from __future__ import annotations

from tests.standin.world import Channel, Guild, Interaction, Json, Message, Person

PERMISSIONS = "309237697536"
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


def guild(guild: Guild, application_id: int) -> Json:
    return {
        "id": str(guild.id),
        "name": "Card Club",
        "unavailable": False,
        "owner_id": "1",
        "member_count": 100,
        "roles": [{"id": str(guild.id), "name": "@everyone", "permissions": PERMISSIONS}],
        "members": [_member(bot_user(application_id))],
        "channels": [text_channel(channel) for channel in guild.channels],
    }


def text_channel(channel: Channel) -> Json:
    return {"id": str(channel.id), "type": 0, "name": "cards", "position": 0}


def dm_channel(person: Person) -> Json:
    return {"id": str(person.dm.id), "type": 1, "recipients": [user(person.id, person.name)]}


def message(message: Message, application_id: int) -> Json:
    attachments = [
        {"id": str(message.id), "filename": name, "size": size, "url": "", "proxy_url": ""}
        for name, size in message.uploads.items()
    ]
    return {
        "id": str(message.id),
        "channel_id": str(message.channel.id),
        "type": 0,
        "author": bot_user(application_id),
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
    payload = {
        "id": str(interaction.id),
        "application_id": str(application_id),
        "type": 3 if interaction.tapped else 2,
        "token": interaction.token,
        "version": 1,
        "data": interaction.data,
        "channel_id": str(channel.id),
        "app_permissions": PERMISSIONS,
        "attachment_size_limit": 10 << 20,
    }
    if interaction.tapped:
        payload["message"] = message(interaction.tapped, application_id)
    if channel.guild is None:
        return payload | {"channel": dm_channel(person), "user": user(person.id, person.name)}
    return payload | {
        "guild_id": str(channel.guild.id),
        "channel": text_channel(channel),
        "member": _member(user(person.id, person.name)) | {"permissions": PERMISSIONS},
    }


def command(path: str, options: Json) -> Json:
    """The data of a slash command such as `rummy start`."""
    name, _, subcommand = path.partition(" ")
    types = {str: 3, int: 4, bool: 5}
    given = [{"name": key, "type": types[type(v)], "value": v} for key, v in options.items()]
    if subcommand:
        given = [{"name": subcommand, "type": 1, "options": given}]
    return {"id": "1", "name": name, "type": 1, "options": given}


def registered(command: Json, application_id: int) -> Json:
    """A command as Discord gives it back: with more fields, and without the false ones."""
    added = {"id": "1", "application_id": str(application_id), "version": "1"}
    return _without_defaults(command) | added


def _without_defaults(item: Json) -> Json:
    kept = {key: value for key, value in item.items() if value is not False and value != []}
    if "options" in kept:
        kept["options"] = [_without_defaults(option) for option in kept["options"]]
    return kept


def _member(user: Json) -> Json:
    return {"user": user, "roles": [], "joined_at": _LONG_AGO, "flags": 0}
