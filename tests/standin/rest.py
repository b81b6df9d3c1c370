"""The REST routes that the bot uses, as plain functions of the world."""

from __future__ import annotations

import time
from typing import Any

from tests.standin import payloads
from tests.standin.world import EPHEMERAL, Channel, Interaction, Json, Message, World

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


class Refused(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        self.status, self.body = status, {"code": code, "message": message}


class Rest:
    """Each route takes the request's body and its path's parts, and returns the reply's body."""

    def __init__(self, world: World, response_seconds: float) -> None:
        self.response_seconds = response_seconds
        self.gateway_url = ""
        self._world = world

    def login(self, body: None) -> Json:
        return payloads.bot_user(self._world.application_id)

    def application(self, body: None) -> Json:
        return payloads.application(self._world.application_id)

    def gateway(self, body: None) -> Json:
        logins = {"total": 1000, "max_concurrency": 1, **self._world.logins}
        return {"url": self.gateway_url, "shards": 1, "session_start_limit": logins}

    def get_commands(self, body: None, application: str, guild: str = "") -> list[Json]:
        return self._world.commands.get(guild, [])

    def put_commands(self, body: list[Json], application: str, guild: str = "") -> list[Json]:
        self._world.commands[guild] = [payloads.registered(each, int(application)) for each in body]
        return self._world.commands[guild]

    get_guild_commands, put_guild_commands = get_commands, put_commands

    def open_dm(self, body: Json) -> Json:
        return payloads.dm_channel(self._world.people[int(body["recipient_id"])])

    def post(self, body: Json, channel: str) -> Json:
        return self._json(self._channel(channel).post(body))

    def edit(self, body: Json, channel: str, message: str) -> Json:
        found = _existing(self._channel(channel).messages.get(int(message)))
        found.edit(body)
        return self._json(found)

    def delete(self, body: None, channel: str, message: str) -> None:
        _existing(self._channel(channel).messages.get(int(message))).delete()

    def callback(self, body: Json, interaction: str, token: str) -> Json:
        asked = self._world.interactions.get(token)
        if asked and asked.response_seconds is not None:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if asked is None or time.monotonic() - asked.created > self.response_seconds:
            raise Refused(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        if kind in (_MESSAGE, _DEFER_MESSAGE):
            asked.original = shown = asked.channel.post(data)
        else:
            asked.original = shown = _existing(asked.tapped)
            if kind == _UPDATE:
                shown.edit(data)
        asked.response_seconds = time.monotonic() - asked.created
        private = shown.flags & EPHEMERAL or asked.channel.guild is None
        asked.deferred = kind == _DEFER_MESSAGE or bool(kind == _DEFER_UPDATE and private)
        if not asked.deferred:
            asked.settled.set()
        receipt = {
            "id": interaction,
            "response_message_id": str(shown.id),
            "response_message_loading": kind == _DEFER_MESSAGE,
            "response_message_ephemeral": bool(shown.flags & EPHEMERAL),
        }
        if kind in (_DEFER_MESSAGE, _DEFER_UPDATE):
            return {"interaction": receipt}
        return {"interaction": receipt, "resource": {"type": kind, "message": self._json(shown)}}

    def followup(self, body: Json, application: str, token: str) -> Json:
        """It takes no nonce. The first one after "thinking…" takes that message's place."""
        asked = self._answered(token)
        if not asked.settled.is_set():
            return self.edit_by_token(body, application, token, "@original")
        message = asked.channel.post(body | {"enforce_nonce": False})
        asked.followups[message.id] = message
        return self._json(message)

    def edit_by_token(self, body: Json, application: str, token: str, message: str) -> Json:
        asked = self._answered(token)
        found = _own_message(asked, message)
        found.edit(body)
        asked.settled.set()
        return self._json(found)

    def delete_by_token(self, body: None, application: str, token: str, message: str) -> None:
        _own_message(self._answered(token), message).delete()

    def _answered(self, token: str) -> Interaction:
        asked = self._world.interactions.get(token)
        if asked is None or asked.response_seconds is None:
            raise Refused(404, 10015, "Unknown Webhook")
        if time.monotonic() - asked.created > TOKEN_SECONDS:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return asked

    def _channel(self, channel_id: str) -> Channel:
        if channel := self._world.channels.get(int(channel_id)):
            return channel
        raise Refused(404, 10003, "Unknown Channel")

    def _json(self, message: Message) -> Any:
        return payloads.message(message, self._world.application_id)


def _own_message(asked: Interaction, name: str) -> Message:
    if asked.original and name in ("@original", str(asked.original.id)):
        return _existing(asked.original)
    return _existing(asked.followups.get(int(name)))


def _existing(message: Message | None) -> Message:
    if message is None or message.deleted:
        raise Refused(404, 10008, "Unknown Message")
    return message
