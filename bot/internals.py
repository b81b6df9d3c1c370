"""Every use of something that a library does not promise to keep. Check it at each upgrade.

Pillow's are in `bot.pictures.surface`, since pictures know nothing of Discord.
"""

from __future__ import annotations

import asyncio
import secrets
import time
from asyncio import AbstractEventLoop
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from typing import TYPE_CHECKING, Any, NamedTuple, TextIO
from urllib.parse import quote

import aiohttp
import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, Route, handle_message_parameters
from dotenv.parser import parse_stream
from PIL import Image

from bot.settings import Settings

if TYPE_CHECKING:
    from simcord import Env
    from simcord.backend.models import Interaction
    from simcord.preview import Preview

REPLY_SECONDS = 20
"""A request that takes longer is given up and made again. Its table's messages wait behind it."""
SWEEP_SECONDS = 60

# discord.py and aiohttp


class ShardedClient(discord.AutoShardedClient):
    """It connects to the operator's own gateway, if they named one."""

    settings: Settings

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        if self.settings.gateway_url:
            gateway = DiscordWebSocket.DEFAULT_GATEWAY
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def close(self) -> None:
        # discord.py cannot close a sharded client that never began to log in.
        if isinstance(self.loop, AbstractEventLoop):
            await super().close()


class ReadyView(discord.ui.LayoutView):
    """Components that are already in the form in which they are sent."""

    def __init__(self, components: list[dict[str, Any]], *, is_layout: bool) -> None:
        super().__init__(timeout=None)
        self._ready, self._needs_layout_flag = components, is_layout

    def to_components(self) -> list[dict[str, Any]]:
        return self._ready

    def has_components_v2(self) -> bool:
        return self._needs_layout_flag

    def is_finished(self) -> bool:
        """So discord.py does not keep it. Taps are routed by their custom ids instead.

        That needs no memory, and also answers the stale and unknown ids that its store drops.
        """
        return True


class Upload(discord.File):
    """A file in memory, which is freed as soon as it has been sent."""

    def __init__(self, content: bytes, filename: str, description: str | None = None) -> None:
        super().__init__(BytesIO(content), filename, description=description)

    def close(self) -> None:
        """discord.py's ties the buffer to itself, and then only the collector can free it."""


def skip_unread_parts(client: discord.Client) -> None:
    """Discord echoes every message that it is sent, and discord.py makes objects of it all.

    For the whole process, a message's `components` are then left as plain data.
    """

    def keep_plain(message: discord.Message, data: Any) -> None:
        message.components = data

    discord.Message._handle_components = keep_plain  # type: ignore[assignment]
    for event in ("MESSAGE_UPDATE", "MESSAGE_DELETE"):
        client._connection.parsers[event] = lambda data: None


def use_addresses(settings: Settings) -> None:
    """discord.py keeps both on its classes, so they hold for the whole process."""
    if settings.api_url:
        Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.gateway_url))


class _WholeForm(aiohttp.FormData):
    """An upload as one piece. aiohttp's own form writes to the socket ten times for a picture."""

    def __init__(self, *, quote_fields: bool) -> None:
        self._boundary = secrets.token_hex(16)
        self._pieces: list[bytes] = []

    def add_field(
        self,
        name: str,
        value: Any,
        *,
        content_type: str | None = None,
        filename: str | None = None,
        **_: Any,
    ) -> None:
        head = f'--{self._boundary}\r\nContent-Disposition: form-data; name="{name}"'
        if filename:
            head += f'; filename="{quote(filename)}"'
        head += f"\r\nContent-Type: {content_type or 'text/plain; charset=utf-8'}\r\n\r\n"
        content = value.encode() if isinstance(value, str) else value.read()
        self._pieces += head.encode(), content, b"\r\n"

    def __call__(self) -> aiohttp.Payload:
        body = b"".join([*self._pieces, f"--{self._boundary}--\r\n".encode()])
        kind = f"multipart/form-data; boundary={self._boundary}"
        return aiohttp.BytesPayload(body, content_type=kind)


def tune_requests(client: discord.Client) -> None:
    """Call it before logging in. The time limit and the forms hold for the whole process."""
    # Cancelling a request from outside instead could leave the global rate limit on for good.
    aiohttp.client.DEFAULT_TIMEOUT = aiohttp.ClientTimeout(REPLY_SECONDS)  # type: ignore[misc]
    aiohttp.FormData = _WholeForm  # type: ignore[assignment, misc]
    http, swept = client.http, time.monotonic()

    def sweep_now_and_then() -> None:
        """discord.py looks through the buckets of all channels each time it meets a new one."""
        nonlocal swept
        if time.monotonic() - swept > SWEEP_SECONDS:
            swept = time.monotonic()
            HTTPClient._try_clear_expired_ratelimits(http)

    http._try_clear_expired_ratelimits = sweep_now_and_then  # type: ignore[method-assign]


async def edit_message(
    client: discord.Client, channel_id: int, message_id: int, **changes: Any
) -> None:
    """As `PartialMessage.edit`, without making a `Message` of the reply, which nobody reads."""
    with handle_message_parameters(**changes) as parameters:
        await client.http.edit_message(channel_id, message_id, params=parameters)


async def delete_answer(client: discord.Client, token: str) -> None:
    """An interaction's first response, when only its token is left."""
    webhook = discord.Webhook.partial(client.application_id or 0, token, client=client)
    await webhook.delete_message("@original")  # type: ignore[arg-type]


def note_deferred(interaction: discord.Interaction, *, thinking: bool) -> None:
    """discord.py counts a response as sent only once it has had the reply."""
    kinds = discord.InteractionResponseType
    kind = kinds.deferred_channel_message if thinking else kinds.deferred_message_update
    interaction.response._response_type = kind


def let_go(interaction: discord.Interaction) -> None:
    """After its first response. The two refer to each other, and would wait for the collector."""
    del interaction.response._parent


class Logins(NamedTuple):
    """Discord's count of the day's logins."""

    shards: int
    total: int
    remaining: int
    seconds_to_reset: float


async def logins(client: discord.Client) -> Logins:
    shards, _, limit = await client.http.get_bot_gateway()
    return Logins(shards, limit["total"], limit["remaining"], limit["reset_after"] / 1000)


async def registered_commands(
    client: discord.Client, guild_id: int | None
) -> Sequence[Mapping[str, Any]]:
    """As Discord sends them, with the translations that discord.py does not ask for."""
    listed: Sequence[Mapping[str, Any]] = await client.http.request(
        _commands_route("GET", client, guild_id), params={"with_localizations": "true"}
    )
    return listed


async def register_commands(
    client: discord.Client, guild_id: int | None, commands: Sequence[Mapping[str, Any]]
) -> None:
    """In place of all the others. discord.py's own sync cannot keep a kind that it doesn't know."""
    await client.http.request(_commands_route("PUT", client, guild_id), json=commands)


def _commands_route(method: str, client: discord.Client, guild_id: int | None) -> Route:
    scope = "/guilds/{guild_id}" if guild_id else ""
    path = f"/applications/{{application_id}}{scope}/commands"
    return Route(method, path, application_id=client.application_id, guild_id=guild_id)


def declared_commands(
    tree: app_commands.CommandTree[discord.Client], guild: discord.Object | None
) -> Sequence[Mapping[str, Any]]:
    """As a sync would send them."""
    return [command.to_dict(tree) for command in tree.get_commands(guild=guild)]


# python-dotenv


class EnvLine(NamedTuple):
    number: int
    name: str | None
    is_readable: bool


def env_lines(file: TextIO) -> Iterator[EnvLine]:
    """Its public functions skip a line that they cannot read."""
    for line in parse_stream(file):
        unreadable = line.error or (line.key and line.value is None)
        yield EnvLine(line.original.line, line.key, not unreadable)


# SimCord

ANSWER_SECONDS = 10
"""The longest that the demo's page is busy with one tap. A later answer still appears."""


def name_simulated_bot(env: Env, name: str) -> None:
    env.backend.bot_user.name = name


def run_in_real_time(env: Env) -> None:
    """Call it before `env.start`. The bot then runs by itself, as it does with the real Discord.

    SimCord is made for tests. It owns the bot's tasks and timers, and after each action waits
    until all are at rest. If that takes too long, its page takes no more taps.
    """
    unanswered: list[Interaction] = []

    def note(interaction: Interaction) -> None:
        interaction.initial_response_deadline = None  # a slow machine would miss it
        unanswered.append(interaction)

    async def wait_for_the_answer(**_: object) -> None:
        """With no interaction it never yields, so no tap can collide with a refresh."""
        if unanswered:
            interaction, patience = unanswered.pop(), time.monotonic() + ANSWER_SECONDS
            while not interaction.responded and time.monotonic() < patience:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    env.backend.clock.now = lambda: datetime.now(UTC)  # type: ignore[method-assign]
    env._bot_scope = env.time_context  # type: ignore[method-assign]
    env._settle_internal = wait_for_the_answer  # type: ignore[method-assign]
    env._register_dispatch_observer(note)


def accept_late_taps(preview: Preview) -> None:
    """SimCord drops a tap or a command from a page that has yet to fetch the latest refresh."""
    act = preview._action

    async def act_as_if_current(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        revision = preview._get_page(context_id).revision
        return await act(context_id, {**body, "published_revision": revision})

    preview._action = act_as_if_current  # type: ignore[method-assign]


def scroll_to_answers(preview: Preview) -> None:
    """Discord goes to a command's answer. SimCord does only if the page is at the very bottom."""
    act = preview._action

    async def act_and_follow(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        receipt = await act(context_id, body)
        if body.get("kind") == "run_command":
            page = preview._get_page(context_id)
            page.target_id = preview._initial_target(page.viewer, page.channel_id)
            preview._publish(page, reason="navigation")
        return receipt

    preview._action = act_and_follow  # type: ignore[method-assign]


def show_pictures_as_drawn(preview: Preview) -> None:
    """SimCord starts a process to check each picture and encode it again, and the page waits.

    Every PNG here is the bot's own.
    """
    from simcord.preview._media import MediaInfo, MediaWorker

    class TrustingWorker(MediaWorker):
        async def _decode(self, key: str, blob: bytes, media_time: float | None) -> MediaInfo:
            if not blob.startswith(b"\x89PNG"):
                return await super()._decode(key, blob, media_time)
            width, height = Image.open(BytesIO(blob)).size
            rgba_bytes = width * height * 4
            picture = MediaInfo("PNG", width, height, 1, rgba_bytes, blob, "image/png")
            # Or the page warns that the decoder, which never ran, had no memory limit.
            return replace(picture, capture=blob, memory_limited=True)

    preview._media_worker = TrustingWorker()
