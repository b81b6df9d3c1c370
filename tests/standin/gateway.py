"""The gateway, for one shard: identify, heartbeats, events, and resuming after a drop."""

from __future__ import annotations

import asyncio
import json
import secrets
import zlib
from collections import deque
from contextlib import suppress
from enum import IntEnum

from aiohttp import WSMsgType, web

from tests.standin import payloads
from tests.standin.world import Channel, Json, Message, World

AUTHENTICATION_FAILED = 4004
_GUILD_MESSAGES = 1 << 9


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class _Connection:
    """Sends frames in order, each after the time that the network takes."""

    def __init__(self, request: web.Request, delay: float) -> None:
        self.request = request
        self.socket = web.WebSocketResponse()
        self._delay = delay
        self._frames: asyncio.Queue[tuple[float, Json]] = asyncio.Queue()

    def send(self, frame: Json) -> None:
        self._frames.put_nowait((asyncio.get_running_loop().time() + self._delay, frame))

    async def write(self) -> None:
        loop, stream = asyncio.get_running_loop(), zlib.compressobj(1)
        compressed = self.request.query.get("compress") == "zlib-stream"
        with suppress(ConnectionError):
            while True:
                due, frame = await self._frames.get()
                if due > loop.time():
                    await asyncio.sleep(due - loop.time())
                text = json.dumps(frame)
                if compressed:
                    data = stream.compress(text.encode()) + stream.flush(zlib.Z_SYNC_FLUSH)
                    await self.socket.send_bytes(data)
                else:
                    await self.socket.send_str(text)


class Gateway:
    def __init__(self, world: World, token: str, latency: float) -> None:
        self.url = ""
        self.token = token
        self.identifies = self.resumes = 0
        self._world = world
        self._latency = latency
        self._connection: _Connection | None = None
        self._session: str | None = None
        self._sequence = self._intents = 0
        self._replay: deque[Json] = deque(maxlen=2000)

    @property
    def connected(self) -> bool:
        return self._connection is not None

    def dispatch(self, event: str, data: Json) -> None:
        """While the connection is down, the event waits for the session to be resumed."""
        self._sequence += 1
        frame = {"op": Op.DISPATCH, "t": event, "s": self._sequence, "d": data}
        self._replay.append(frame)
        if self._connection:
            self._connection.send(frame)

    def tell_of_message(self, event: str, message: Message) -> None:
        """Only a bot that asked for a server's messages hears of them, its own included."""
        guild = message.channel.guild
        if self._intents & _GUILD_MESSAGES and guild and guild.has_bot and not message.ephemeral:
            data = payloads.message(message, self._world.application_id)
            if event == "MESSAGE_DELETE":
                data = {key: data[key] for key in ("id", "channel_id")}
            self.dispatch(event, data | {"guild_id": str(guild.id)})

    def tell_of_thread(self, event: str, thread: Channel) -> None:
        data = payloads.guild_channel(thread, self._world.application_id)
        self.dispatch(event, data | ({"newly_created": True} if event == "THREAD_CREATE" else {}))

    def drop(self, *, resumable: bool = True) -> None:
        """Cut the connection without a goodbye."""
        if self._connection and (transport := self._connection.request.transport):
            transport.abort()
        self._connection = None
        if not resumable:
            self._session = None

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        connection = _Connection(request, self._latency / 2)
        await connection.socket.prepare(request)
        writer = asyncio.create_task(connection.write())
        connection.send({"op": Op.HELLO, "d": {"heartbeat_interval": 41_250}})
        try:
            async for frame in connection.socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, frame.json())
        finally:
            writer.cancel()
            if self._connection is connection:
                self._connection = None
        return connection.socket

    async def _receive(self, connection: _Connection, frame: Json) -> None:
        op, data = frame["op"], frame["d"]
        if op == Op.HEARTBEAT:
            connection.send({"op": Op.HEARTBEAT_ACK})
        elif op in (Op.IDENTIFY, Op.RESUME) and data["token"] != self.token:
            await connection.socket.close(code=AUTHENTICATION_FAILED)
        elif op == Op.IDENTIFY:
            self._identify(connection, data["intents"])
        elif op == Op.RESUME:
            self._resume(connection, data["session_id"], data["seq"])

    def _identify(self, connection: _Connection, intents: int) -> None:
        world, self._intents = self._world, intents
        self.identifies += 1
        self._connection, self._session, self._sequence = connection, secrets.token_hex(16), 0
        self._replay.clear()
        ready = {
            "v": 10,
            "user": payloads.bot_user(world.application_id),
            "application": {"id": str(world.application_id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in world.joined],
            "session_id": self._session,
            "resume_gateway_url": self.url,
            "shard": [0, 1],
        }
        self.dispatch("READY", ready)
        for guild in world.joined:
            self.dispatch("GUILD_CREATE", payloads.guild(guild, world.application_id))

    def _resume(self, connection: _Connection, session: str, received: int) -> None:
        if session != self._session:
            connection.send({"op": Op.INVALID_SESSION, "d": False})
            return
        self.resumes += 1
        self._connection = connection
        for frame in self._replay:
            if frame["s"] > received:
                connection.send(frame)
        self.dispatch("RESUMED", {})
