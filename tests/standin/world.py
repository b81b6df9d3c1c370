"""What Discord knows: servers, channels, people, messages and interactions."""

from __future__ import annotations

import asyncio
import json
import re
import secrets
import time
from dataclasses import dataclass, field
from itertools import count
from typing import Any

Json = dict[str, Any]

EPHEMERAL, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 12, 1 << 15
MANAGE_SERVER, MANAGE_EVENTS, MANAGE_THREADS = 1 << 5, 1 << 33, 1 << 34
INVITED_WITH = 309237697536
_DISCORD_EPOCH_MS = 1_420_070_400_000
_serial = count()


def snowflake() -> int:
    return (int(time.time() * 1000) - _DISCORD_EPOCH_MS) << 22 | next(_serial) % (1 << 22)


@dataclass(eq=False)
class Guild:
    id: int = field(default_factory=snowflake)
    channels: list[Channel] = field(default_factory=list)
    """Threads too."""
    permissions: int = INVITED_WITH
    """Everyone's, the bot's included."""
    has_bot: bool = True
    """Not if it was installed without the `bot` scope. Its commands work all the same."""
    uploads_limited: bool = False
    departed: set[Person] = field(default_factory=set)
    """Everyone else in the world is a member."""


class Ping(float):
    """When a message notified someone."""

    message: Message
    user_ids: set[int]
    content: str
    """The text of the push notification, which is empty for Components V2."""

    def __new__(cls, message: Message) -> Ping:
        ping = super().__new__(cls, time.monotonic())
        ping.message, ping.user_ids, ping.content = message, message.mentions, message.content
        return ping


@dataclass(eq=False)
class Channel:
    """A server's text channel, or with `parent` a thread, or without `guild` a DM."""

    guild: Guild | None = None
    id: int = field(default_factory=snowflake)
    name: str = "cards"
    parent: Channel | None = None
    archived: bool = False
    locked: bool = False
    """Once the bot is connected, change these two with `StandIn.set_thread`."""
    closed: bool = False
    """A DM whose owner takes no messages from the bot."""
    messages: dict[int, Message] = field(default_factory=dict)
    """Oldest first, without the deleted and the ephemeral."""
    last_message_id: int | None = None
    """As on Discord, it may be that of a deleted message."""
    nonces: dict[str, Message] = field(default_factory=dict)
    pings: list[Ping] = field(default_factory=list)
    updates: list[float] = field(default_factory=list)
    """When each post or edit that everyone sees arrived."""
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def threads(self) -> list[Channel]:
        """Oldest first."""
        return [channel for channel in self.guild.channels if channel.parent is self]

    def post(self, body: Json, author: Person | None = None) -> Message:
        message = Message(self, flags=body.get("flags", 0), author=author)
        message.edit(body)
        if not message.ephemeral:
            self.messages[message.id] = message
            self.last_message_id = message.id
            if message.mentions and not message.silent:
                self.pings.append(Ping(message))
        return message


@dataclass(eq=False)
class Message:
    channel: Channel
    id: int = field(default_factory=snowflake)
    flags: int = 0
    author: Person | None = None
    """`None` is the bot."""
    content: str = ""
    components: list[Json] = field(default_factory=list)
    uploads: dict[str, int] = field(default_factory=dict)
    """The size of each attached file, by name."""
    mentions: set[int] = field(default_factory=set)
    """Those whom it names and was allowed to. Each edit works them out anew."""
    deleted: bool = False

    @property
    def ephemeral(self) -> bool:
        return bool(self.flags & EPHEMERAL)

    @property
    def silent(self) -> bool:
        return bool(self.flags & SILENT)

    def edit(self, body: Json) -> None:
        self.flags |= body.get("flags", 0) & COMPONENTS_V2
        self.content = body.get("content", self.content) or ""
        self.components = body.get("components", self.components)
        if "attachments" in body:
            kept = {attachment.get("filename") for attachment in body["attachments"]}
            self.uploads = {name: size for name, size in self.uploads.items() if name in kept}
        self.uploads = self.uploads | body.get("uploads", {})
        self.mentions = self._mentioned(body.get("allowed_mentions", {"parse": ["users"]}))
        if not self.ephemeral:
            self.channel.updates.append(time.monotonic())
        self.channel.changed.set()

    def delete(self) -> None:
        self.deleted = True
        self.channel.messages.pop(self.id, None)
        self.channel.changed.set()

    def _mentioned(self, allowed: Json) -> set[int]:
        anyone, listed = "users" in allowed.get("parse", ()), allowed.get("users", ())
        if not (anyone or listed):
            return set()
        named = set(map(int, re.findall(r"<@(\d+)>", self.content + json.dumps(self.components))))
        return named if anyone else named & set(map(int, listed))


@dataclass(eq=False)
class Person:
    name: str
    id: int = field(default_factory=snowflake)
    dm: Channel = field(default_factory=Channel)
    is_manager: bool = False
    """They have Manage Server everywhere."""
    manages_events: bool = False
    told_privately: list[Message] = field(default_factory=list)

    @property
    def ephemerals(self) -> list[Message]:
        """Those that they still have, oldest first. They never dismiss one."""
        return [message for message in self.told_privately if not message.deleted]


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
        self.install_scopes = ["applications.commands", "bot"]
        """The portal's Default Install Settings."""
        self.opening_dms_too_fast = False
        self.refuses_patched_pictures = False
        """A new picture in an edit through an interaction's token gets a 400."""
        self.orphaned_replies: list[Message] = []
        """Public follow-ups to ephemeral answers. Others see a reply to a deleted message."""

    @property
    def joined(self) -> list[Guild]:
        return [guild for guild in self.guilds if guild.has_bot]

    def add_channel(self, per_guild: int = 10) -> Channel:
        """A server's channel. The bot learns of servers when it connects."""
        if not self.guilds or len(self.guilds[-1].channels) >= per_guild:
            self.guilds.append(Guild())
        return self._add(Channel(self.guilds[-1]))

    def add_thread(self, parent: Channel, name: str) -> Channel:
        return self._add(Channel(parent.guild, name=name, parent=parent))

    def make_thread(self, channel: Channel) -> None:
        """Turn a channel, such as a party's, into a thread of a new one."""
        channel.parent = self._add(Channel(channel.guild))

    def remove_channel(self, channel: Channel) -> None:
        channel.guild.channels.remove(channel)
        del self.channels[channel.id]

    def add_person(self, name: str) -> Person:
        person = Person(name)
        self.people[person.id] = person
        self.channels[person.dm.id] = person.dm
        return person

    def _add(self, channel: Channel) -> Channel:
        channel.guild.channels.append(channel)
        self.channels[channel.id] = channel
        return channel
