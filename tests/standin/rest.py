"""The REST routes that the bot uses, as plain functions of the world."""

from __future__ import annotations

import time
from typing import Any

from tests.standin import payloads
from tests.standin.gateway import Gateway
from tests.standin.world import (
    COMPONENTS_V2,
    MANAGE_THREADS,
    Channel,
    Guild,
    Interaction,
    Json,
    Message,
    World,
)

TOKEN_SECONDS = 15 * 60
_MESSAGE, _DEFER_MESSAGE, _DEFER_UPDATE, _UPDATE = 4, 5, 6, 7

ROUTES = {
    "login": ("GET", "/users/@me"),
    "application": ("GET", "/oauth2/applications/@me"),
    "gateway": ("GET", "/gateway/bot"),
    "get_commands": ("GET", "/applications/{application}/commands"),
    "put_commands": ("PUT", "/applications/{application}/commands"),
    "get_guild_commands": ("GET", "/applications/{application}/guilds/{guild}/commands"),
    "put_guild_commands": ("PUT", "/applications/{application}/guilds/{guild}/commands"),
    "get_guilds": ("GET", "/users/@me/guilds"),
    "get_member": ("GET", "/guilds/{guild}/members/{user}"),
    "get_channel": ("GET", "/channels/{channel}"),
    "create_thread": ("POST", "/channels/{channel}/threads"),
    "edit_thread": ("PATCH", "/channels/{channel}"),
    "delete_thread": ("DELETE", "/channels/{channel}"),
    "open_dm": ("POST", "/users/@me/channels"),
    "post": ("POST", "/channels/{channel}/messages"),
    "edit": ("PATCH", "/channels/{channel}/messages/{message}"),
    "delete": ("DELETE", "/channels/{channel}/messages/{message}"),
    "callback": ("POST", "/interactions/{interaction}/{token}/callback"),
    "followup": ("POST", "/webhooks/{application}/{token}"),
    "edit_by_token": ("PATCH", "/webhooks/{application}/{token}/messages/{message}"),
    "delete_by_token": ("DELETE", "/webhooks/{application}/{token}/messages/{message}"),
}
"""By the name of the method of `Rest` that serves each."""
COUNTED = frozenset(name for name, (_, path) in ROUTES.items() if "{token}" not in path)
"""These need the bot's token, and count against its rate limits."""
WEBHOOKS = frozenset(name for name, (_, path) in ROUTES.items() if path.startswith("/webhooks"))
"""These are limited by their interaction's token."""


class Refused(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        self.status, self.body = status, {"code": code, "message": message}


class Rest:
    """Each route takes the request's body and its path's parts, and returns the reply's body.

    The body of a GET is its query.
    """

    def __init__(self, world: World, gateway: Gateway, response_seconds: float) -> None:
        self.response_seconds = response_seconds
        self._world = world
        self._gateway = gateway

    def login(self, query: Json) -> Json:
        return payloads.bot_user(self._world.application_id)

    def application(self, query: Json) -> Json:
        world = self._world
        installing = payloads.install_settings(world.install_scopes)
        return payloads.application(world.application_id) | installing

    def gateway(self, query: Json) -> Json:
        logins = {"total": 1000, "max_concurrency": 1, **self._world.logins}
        return {"url": self._gateway.url, "shards": 1, "session_start_limit": logins}

    def get_commands(self, query: Json, application: str, guild: str = "") -> list[Json]:
        in_full = query.get("with_localizations") == "true"
        commands = self._world.commands.get(guild, [])
        return [payloads.localised(command, in_full=in_full) for command in commands]

    def put_commands(self, body: list[Json], application: str, guild: str = "") -> list[Json]:
        commands = self._world.commands
        if _has_entry_point(commands.get(guild, [])) and not _has_entry_point(body):
            raise Refused(400, 50240, "You cannot remove this app's Entry Point command in bulk")
        commands[guild] = [payloads.registered(each, int(application), guild) for each in body]
        return commands[guild]

    get_guild_commands, put_guild_commands = get_commands, put_commands

    def get_guilds(self, query: Json) -> list[Json]:
        guilds = [guild for guild in self._world.joined if guild.id > int(query.get("after", 0))]
        return [payloads.listed_guild(guild) for guild in guilds[: int(query.get("limit", 200))]]

    def get_member(self, query: Json, guild: str, user: str) -> Json:
        person = self._world.people.get(int(user))
        departed = self._guild(guild).departed
        if person is None or person in departed:
            raise Refused(404, 10007, "Unknown Member")
        return payloads.member(payloads.user(person.id, person.name))

    def get_channel(self, query: Json, channel: str) -> Json:
        found = self._channel(channel)
        if found.guild:
            return self._channel_json(found)
        return payloads.dm_channel(next(p for p in self._world.people.values() if p.dm is found))

    def create_thread(self, body: Json, channel: str) -> Json:
        parent = self._channel(channel)
        if parent.parent or not parent.guild:
            raise Refused(400, 50024, "Cannot execute action on this channel type")
        thread = self._world.add_thread(parent, body["name"])
        self._gateway.tell_of_thread("THREAD_CREATE", thread)
        # Discord's own "… started a thread" is the creator's message, and has the thread's id.
        notice = parent.messages[thread.id] = Message(parent, thread.id, content=thread.name)
        self._gateway.tell_of_message("MESSAGE_CREATE", notice)
        return self._channel_json(thread)

    def edit_thread(self, body: Json, channel: str) -> Json:
        """Its creator may archive and reopen it without Manage Threads, unless it is locked."""
        thread = self._channel(channel)
        if thread.locked or "locked" in body:
            _require_manage_threads(thread)
        self.set_thread(thread, body.get("archived"), body.get("locked"))
        return self._channel_json(thread)

    def delete_thread(self, body: None, channel: str) -> Json:
        thread = self._channel(channel)
        _require_manage_threads(thread)
        self.remove_thread(thread)
        return self._channel_json(thread)

    def open_dm(self, body: Json) -> Json:
        if self._world.opening_dms_too_fast:
            raise Refused(400, 40003, "You are opening direct messages too fast")
        return payloads.dm_channel(self._world.people[int(body["recipient_id"])])

    def post(self, body: Json, channel: str) -> Json:
        found = self._channel(channel)
        if found.closed:
            raise Refused(403, 50007, "Cannot send messages to this user")
        nonce = body.get("nonce") if body.get("enforce_nonce") else None
        message = found.nonces.get(nonce) or self._post(found, body)
        if nonce:
            found.nonces[nonce] = message
        return self._json(message)

    def edit(self, body: Json, channel: str, message: str) -> Json:
        found = _existing(self._channel(channel).messages.get(int(message)))
        return self._json(self._edit(found, body))

    def delete(self, body: None, channel: str, message: str) -> None:
        self._delete(_existing(self._channel(channel).messages.get(int(message))))

    def callback(self, body: Json, interaction: str, token: str) -> Json:
        """One that is refused leaves the interaction open to another."""
        asked = self._world.interactions.get(token)
        if asked and asked.response_seconds is not None:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if asked is None or time.monotonic() - asked.created > self.response_seconds:
            raise Refused(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        if kind in (_MESSAGE, _DEFER_MESSAGE):
            shown = self._post_in_answer(asked, data)
        else:
            shown = _existing(asked.tapped)
            if kind == _UPDATE:
                self._edit(shown, data)
        asked.original = shown
        asked.response_seconds = time.monotonic() - asked.created
        private = shown.ephemeral or asked.channel.guild is None
        asked.deferred = kind == _DEFER_MESSAGE or (kind == _DEFER_UPDATE and private)
        if not asked.deferred:
            asked.settled.set()
        receipt = {
            "id": interaction,
            "response_message_id": str(shown.id),
            "response_message_loading": kind == _DEFER_MESSAGE,
            "response_message_ephemeral": shown.ephemeral,
        }
        if kind in (_DEFER_MESSAGE, _DEFER_UPDATE):
            return {"interaction": receipt}
        return {"interaction": receipt, "resource": {"type": kind, "message": self._json(shown)}}

    def followup(self, body: Json, application: str, token: str) -> Json:
        """It takes no nonce. The first one after "thinking…" takes that message's place."""
        asked = self._answered(token)
        if not asked.settled.is_set():
            return self._edit_answer(asked, "@original", body)
        message = self._post_in_answer(asked, body)
        asked.followups[message.id] = message
        if asked.original.ephemeral and not message.ephemeral:
            self._world.orphaned_replies.append(message)
        return self._json(message)

    def edit_by_token(self, body: Json, application: str, token: str, message: str) -> Json:
        asked = self._answered(token)
        if body.get("uploads") and self._world.refuses_patched_pictures:
            raise Refused(400, 0, "400: Bad Request")
        return self._edit_answer(asked, message, body)

    def delete_by_token(self, body: None, application: str, token: str, message: str) -> None:
        self._delete(_own_message(self._answered(token), message))

    # What people do to threads, as well as the bot.

    def set_thread(self, thread: Channel, archived: bool | None, locked: bool | None) -> None:
        """`None` leaves either as it is."""
        thread.archived = thread.archived if archived is None else archived
        thread.locked = thread.locked if locked is None else locked
        self._gateway.tell_of_thread("THREAD_UPDATE", thread)

    def reopen(self, channel: Channel) -> None:
        """Anything new in an archived thread does this."""
        if channel.archived:
            self.set_thread(channel, archived=False, locked=None)

    def remove_thread(self, thread: Channel) -> None:
        self._world.remove_channel(thread)
        self._gateway.tell_of_thread("THREAD_DELETE", thread)

    def _post(self, channel: Channel, body: Json) -> Message:
        _require_unlocked(channel)
        _check_contents(Message(channel), body)
        self.reopen(channel)
        message = channel.post(body)
        self._gateway.tell_of_message("MESSAGE_CREATE", message)
        return message

    def _post_in_answer(self, asked: Interaction, body: Json) -> Message:
        message = self._post(asked.channel, body)
        if message.ephemeral:
            asked.person.told_privately.append(message)
        return message

    def _edit(self, message: Message, body: Json) -> Message:
        _require_active(message.channel)
        _check_contents(message, body)
        message.edit(body)
        self._gateway.tell_of_message("MESSAGE_UPDATE", message)
        return message

    def _edit_answer(self, asked: Interaction, name: str, body: Json) -> Json:
        message = self._edit(_own_message(asked, name), body)
        asked.settled.set()
        return self._json(message)

    def _delete(self, message: Message) -> None:
        _require_active(message.channel)
        message.delete()
        self._gateway.tell_of_message("MESSAGE_DELETE", message)

    def _answered(self, token: str) -> Interaction:
        asked = self._world.interactions.get(token)
        if asked is None or asked.response_seconds is None:
            raise Refused(404, 10015, "Unknown Webhook")
        if time.monotonic() - asked.created > TOKEN_SECONDS:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return asked

    def _guild(self, guild_id: str) -> Guild:
        for guild in self._world.joined:
            if guild.id == int(guild_id):
                return guild
        raise Refused(404, 10004, "Unknown Guild")

    def _channel(self, channel_id: str) -> Channel:
        channel = self._world.channels.get(int(channel_id))
        if channel is None:
            raise Refused(404, 10003, "Unknown Channel")
        if channel.guild and not channel.guild.has_bot:
            raise Refused(403, 50001, "Missing Access")
        return channel

    def _channel_json(self, channel: Channel) -> Json:
        return payloads.guild_channel(channel, self._world.application_id)

    def _json(self, message: Message) -> Any:
        return payloads.message(message, self._world.application_id)


def _has_entry_point(commands: list[Json]) -> bool:
    return any(command["type"] == payloads.ENTRY_POINT for command in commands)


def _check_contents(before: Message, body: Json) -> None:
    words = body.get("content", before.content) or body.get("embeds")
    if words and (before.flags | body.get("flags", 0)) & COMPONENTS_V2:
        raise Refused(400, 50035, "The 'content' field cannot be used with IS_COMPONENTS_V2")
    guild = before.channel.guild
    if body.get("uploads") and guild and guild.uploads_limited:
        raise Refused(403, 400001, "Access to file uploads has been limited for this guild")


def _require_unlocked(channel: Channel) -> None:
    if channel.locked:
        raise Refused(403, 160005, "Thread is locked")


def _require_active(channel: Channel) -> None:
    if channel.archived:
        raise Refused(400, 50083, "Thread is archived")
    _require_unlocked(channel)


def _require_manage_threads(thread: Channel) -> None:
    if not thread.guild.permissions & MANAGE_THREADS:
        raise Refused(403, 50013, "Missing Permissions")


def _own_message(asked: Interaction, name: str) -> Message:
    if asked.original and name in ("@original", str(asked.original.id)):
        return _existing(asked.original)
    return _existing(asked.followups.get(int(name)))


def _existing(message: Message | None) -> Message:
    if message is None or message.deleted:
        raise Refused(404, 10008, "Unknown Message")
    return message
