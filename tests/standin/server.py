"""The stand-in as a whole: its sockets, and what befalls a request on its way to a route."""

from __future__ import annotations

import asyncio
import json
import re
import secrets
import socket
import struct
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Self

from aiohttp import web

from tests.standin import payloads
from tests.standin.faults import Fault, strike
from tests.standin.gateway import Gateway
from tests.standin.limits import Limits, RateLimited
from tests.standin.rest import COUNTED, ROUTES, TOKEN_SECONDS, WEBHOOKS, Refused, Rest
from tests.standin.world import Channel, Interaction, Message, Person, World

HOST = "127.0.0.1"
_API = "/api/v10"


class StandIn:
    """`latency` is the time of a round trip. Half of it passes in each direction.

    Tests give more `response_seconds` than Discord does, so as not to depend on the machine.
    """

    def __init__(
        self, latency: float = 0, limits: Limits | None = None, response_seconds: float = 3
    ) -> None:
        self.token = f"stand-in.{secrets.token_hex(24)}"
        self.latency = latency
        self.limits = limits or Limits()
        self.world = World()
        self.gateway = Gateway(self.world, self.token, latency)
        self.faults: list[Fault] = []
        self.requests: Counter[str] = Counter()
        """By route, whatever their outcome."""
        self.statuses: Counter[int] = Counter()
        self.counted_at: list[float] = []
        """When each request that counts against the global limit arrived."""
        self.rate_limited: list[tuple[float, str]] = []
        """When each 429 was given, and for which route's bucket, or else `global`."""
        self.last_request = time.monotonic()
        self._rest = Rest(self.world, self.gateway, response_seconds)

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        for name, (method, path) in ROUTES.items():
            app.router.add_route(method, _API + path, partial(self._serve, name))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.api_url = f"http://{HOST}:{port}{_API}"
        self.gateway.url = f"ws://{HOST}:{port}/gateway"
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.cleanup()

    @property
    def counted(self) -> int:
        """The requests so far that count against the global limit."""
        return sum(self.requests[route] for route in COUNTED)

    async def interact(self, interaction: Interaction) -> None:
        """Send it to the bot, and wait as its person would: for an answer, or for a failure.

        Nothing is sent from a locked thread, and no tap from an archived one.
        """
        channel = interaction.channel
        if channel.locked or (channel.archived and interaction.tapped):
            await asyncio.sleep(0.01)  # so that someone who keeps trying lets the test go on
            return
        self._rest.reopen(channel)
        fault = strike(self.faults, "interaction")
        kind = fault and fault.kind
        for _ in range(2 if kind == "twice" else 1):
            payload = payloads.interaction(interaction, self.world.application_id)
            self.gateway.dispatch("INTERACTION_CREATE", payload)
        if kind == "expired":
            await asyncio.sleep(fault.seconds)
            return
        self.world.interactions[interaction.token] = interaction
        with suppress(TimeoutError):
            async with asyncio.timeout(self._rest.response_seconds):
                await interaction.settled.wait()
        if interaction.deferred:
            await eventually(interaction.settled.is_set, within=TOKEN_SECONDS)

    def chat(self, person: Person, channel: Channel) -> Message:
        """They say something. Without a privileged intent, the bot is never told what."""
        self._rest.reopen(channel)
        message = channel.post({}, author=person)
        self.gateway.tell_of_message("MESSAGE_CREATE", message)
        return message

    def set_thread(
        self, thread: Channel, *, archived: bool | None = None, locked: bool | None = None
    ) -> None:
        """As a moderator would."""
        self._rest.set_thread(thread, archived, locked)

    def delete_thread(self, thread: Channel) -> None:
        self._rest.remove_thread(thread)

    def fail_unanswered(self) -> None:
        """The bot is dead, so nobody need sit out their three seconds."""
        for interaction in self.world.interactions.values():
            interaction.settled.set()
        self.world.interactions = {
            token: interaction
            for token, interaction in self.world.interactions.items()
            if interaction.response_seconds is not None
        }

    async def quiet(self, seconds: float) -> None:
        """Wait until the bot has made no request for this long."""
        await asyncio.sleep(seconds)
        await eventually(lambda: time.monotonic() - self.last_request > seconds, within=600)

    async def _serve(self, route: str, request: web.Request) -> web.Response:
        try:
            body = _parse(request.content_type, request.headers, await request.read())
        except ConnectionError:  # the bot was killed in mid-sentence
            return web.Response(status=400)
        if request.method == "GET":
            body = request.query
        await self._travel()
        self.requests[route] += 1
        self.last_request = time.monotonic()
        if route in COUNTED:
            self.counted_at.append(self.last_request)
        fault = strike(self.faults, route)
        kind = fault and fault.kind
        if kind == "reset":
            return _reset(request)
        response = self._reply(route, request, body, fault)
        self.statuses[response.status] += 1
        if kind == "lost reply":
            return _reset(request)
        if kind == "slow":
            await asyncio.sleep(fault.seconds)
        await self._travel()
        return response

    def _reply(
        self, route: str, request: web.Request, body: Any, fault: Fault | None
    ) -> web.Response:
        headers = {}
        try:
            if fault and fault.kind == 429:
                raise RateLimited(fault.seconds)
            if fault and isinstance(fault.kind, int):
                raise Refused(fault.kind, 0, "Injected fault")
            if route in COUNTED:
                if request.headers.get("Authorization") != f"Bot {self.token}":
                    raise Refused(401, 0, "401: Unauthorized")
                headers = self.limits.admit(route, request.match_info.get("channel"))
            elif route in WEBHOOKS:
                headers = self.limits.admit_token(request.match_info["token"])
            reply = getattr(self._rest, route)(body, **request.match_info)
        except RateLimited as limit:
            self.rate_limited.append((time.monotonic(), "global" if limit.is_global else route))
            reply = {"retry_after": limit.retry_after, "global": limit.is_global}
            return _json(429, reply | {"message": "You are being rate limited."}, headers)
        except Refused as refusal:
            return _json(refusal.status, refusal.body, headers)
        if reply is None:
            return web.Response(status=204, headers=headers)
        return _json(200, reply, headers)

    async def _travel(self) -> None:
        if self.latency:
            await asyncio.sleep(self.latency / 2)


async def eventually(condition: Callable[[], object], within: float = 30) -> None:
    """`within` only keeps a failure from hanging. Nothing should come near it."""
    async with asyncio.timeout(within):
        while not condition():  # noqa: ASYNC110 (the condition can be about another process)
            await asyncio.sleep(0.01)


def _parse(content_type: str, headers: Any, raw: bytes) -> Any:
    """The JSON of a body. Of the files beside it, only names and sizes are kept, as `uploads`."""
    if content_type != "multipart/form-data":
        return json.loads(raw) if raw else None
    # aiohttp's own reader takes longer than some of the responses that are to be timed.
    boundary = headers["Content-Type"].partition("boundary=")[2].strip('"')
    body, uploads = {}, {}
    for part in raw.split(f"--{boundary}".encode())[1:-1]:
        head, _, data = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if name := re.search(rb'filename="(.*?)"', head):
            uploads[name[1].decode()] = len(data)
        else:
            body = json.loads(data)
    body.get("data", body)["uploads"] = uploads
    return body


def _json(status: int, body: object, headers: dict[str, str]) -> web.Response:
    # discord.py wants this exact content type, and takes a 429 without `Via` for a ban.
    headers = headers | {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)


def _reset(request: web.Request) -> web.Response:
    if transport := request.transport:
        no_linger = struct.pack("ii", 1, 0)
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_LINGER, no_linger
        )
        transport.abort()
    return web.Response()
