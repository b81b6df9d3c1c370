"""What Discord knows: servers, channels, people, messages and interactions."""

from __future__ import annotations

import asyncio
import secrets
import time
from dataclasses import dataclass, field
from itertools import count
from typing import Any

Json = dict[str, Any]

EPHEMERAL = 1 << 6
_DISCORD_EPOCH_MS = 1_420_070_400_000
_serial = count()


def snowflake() -> int:
    return (int(time.time() * 1000) - _DISCORD_EPOCH_MS) << 22 | next(_serial) % (1 << 22)


@dataclass(eq=False)
class Guild:
    id: int = field(default_factory=snowflake)
    channels: list[Channel] = field(default_factory=list)


@dataclass(eq=False)
class Channel:
    """A server's text channel, or without `guild` a DM."""

    guild: Guild | None = None
    id: int = field(default_factory=snowflake)
    messages: dict[int, Message] = field(default_factory=dict)
    """Oldest first, without the deleted and the ephemeral."""
    nonces: dict[str, Message] = field(default_factory=dict)
    pings: list[float] = field(default_factory=list)
    """When each message that notified someone was posted."""
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def post(self, body: Json) -> Message:
        nonce = body.get("nonce") if body.get("enforce_nonce") else None
        if nonce in self.nonces:
            return self.nonces[nonce]
        message = Message(self, flags=body.get("flags", 0))
        message.edit(body)
        if nonce:
            self.nonces[nonce] = message
        if not message.flags & EPHEMERAL:
            self.messages[message.id] = message
            if body.get("allowed_mentions", {}).get("users"):
                self.pings.append(time.monotonic())
        return message


@dataclass(eq=False)
class Message:
    channel: Channel
    id: int = field(default_factory=snowflake)
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list)
    uploads: dict[str, int] = field(default_factory=dict)
    """The size of each attached file, by name."""
    deleted: bool = False

    def edit(self, body: Json) -> None:
        self.content = body.get("content", self.content) or ""
        self.components = body.get("components", self.components)
        self.uploads = body.get("uploads", self.uploads)
        self.channel.changed.set()

    def delete(self) -> None:
        self.deleted = True
        self.channel.messages.pop(self.id, None)
        self.channel.changed.set()


@dataclass(eq=False)
class Person:
    name: str
    id: int = field(default_factory=snowflake)
    dm: Channel = field(default_factory=Channel)


@dataclass(eq=False)
class Interaction:
    person: Person
    channel: Channel
    data: Json
    tapped: Message | None = None
    id: int = field(default_factory=snowflake)
    token: str = field(default_factory=lambda: f"interaction-{secrets.token_hex(80)}")
    created: float = field(default_factory=time.monotonic)
    response_seconds: float | None = None
    """From its creation until Discord had the first response."""
    deferred: bool = False
    """That response only promised an answer."""
    original: Message | None = None
    followups: dict[int, Message] = field(default_factory=dict)
    settled: asyncio.Event = field(default_factory=asyncio.Event)
    """The person has their answer, or has been told that the bot did not respond."""


class World:
    def __init__(self) -> None:
        self.application_id = snowflake()
        self.guilds: list[Guild] = []
        self.channels: dict[int, Channel] = {}
        self.people: dict[int, Person] = {}
        self.interactions: dict[str, Interaction] = {}
        """By token."""
        self.commands: dict[str, list[Json]] = {}
        """By server id, with the global ones under the empty string."""
        self.logins = {"remaining": 1000, "reset_after": 0}

    def add_channel(self, per_guild: int = 10) -> Channel:
        """A server's channel. The bot learns of servers when it connects."""
        if not self.guilds or len(self.guilds[-1].channels) >= per_guild:
            self.guilds.append(Guild())
        channel = Channel(self.guilds[-1])
        self.guilds[-1].channels.append(channel)
        self.channels[channel.id] = channel
        return channel

    def add_person(self, name: str) -> Person:
        person = Person(name)
        self.people[person.id] = person
        self.channels[person.dm.id] = person.dm
        return person
