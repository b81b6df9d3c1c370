"""`rummy500 demo`: the real bot in SimCord's browser preview, with a throwaway database."""

from __future__ import annotations

import argparse
import asyncio
import threading
import time
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from discord import Permissions

from bot import Settings, create_bot, internals
from bot.cli import process
from bot.cli.console import Problem

if TYPE_CHECKING:
    from simcord import Env
    from simcord.preview import Preview

PEOPLE = ("South", "West", "East")
TICK_SECONDS = 0.2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=0, help="loopback port (default: any free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(options: argparse.Namespace) -> int:
    return start(options.port, open_browser=not options.no_browser)


def start(port: int, *, open_browser: bool) -> int:
    if find_spec("simcord") is None:
        raise Problem('the demo needs its extra. In the project folder: pip install ".[demo]"')
    import simcord

    process.start_logging("WARNING")
    try:
        with TemporaryDirectory(prefix="rummy500-") as folder:
            asyncio.run(_serve(Path(folder), port, open_browser))
    except (OSError, simcord.SetupError) as error:
        raise Problem(f"cannot start the demo: {error}") from None
    return 0


async def _serve(folder: Path, port: int, open_browser: bool) -> None:
    import simcord

    # Built without reading the environment, whose token and addresses are for the real Discord.
    client = create_bot(Settings.model_construct(database=folder / "demo.db"))
    async with simcord.run(client, shard_count=1, check_errors=False, settle_timeout=1.0) as env:
        try:
            internals.name_simulated_bot(env, "Rummy")
            guild = env.create_guild("Demo server")
            managers = guild.create_role("Managers", permissions=Permissions(manage_guild=True))
            channel = guild.create_text_channel("rummy")
            people = [guild.add_member(env.create_user(name), roles=[managers]) for name in PEOPLE]
            await env.settle()
            await people[0].slash(channel, "rummy start", computers=1, pace="relaxed")
            async with env.preview(channel, viewers=people, layout="channel", port=port) as preview:
                _announce(preview.url, open_browser)
                await _keep_showing(env, preview, channel.id)
        finally:
            await client.close()


def _announce(url: str, open_browser: bool) -> None:
    print(f"The demo is at {url}")
    print("You are South, playing a computer. For a game between people, type /rummy end and")
    print('/rummy start, and switch players with "Viewing as". Ctrl+C stops the demo.', flush=True)
    if open_browser:
        # A text-mode browser would block until it quits.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


async def _keep_showing(env: Env, preview: Preview, channel_id: int) -> None:
    """SimCord's clock stands still, and its page shows only what it is told to."""
    from simcord import SetupError

    closed = asyncio.create_task(preview.wait_closed())
    process.on_termination(closed.cancel)
    started, simulated_start, shown = time.monotonic(), env.now(), 0
    while not closed.done():
        await asyncio.wait([closed], timeout=TICK_SECONDS)
        behind = time.monotonic() - started - (env.now() - simulated_start).total_seconds()
        internals.advance_simulated_clock(env, max(behind, 0))
        # A refresh closes any open menu, so the DMs, which the page does not show, cause none.
        visible = (f"/channels/{channel_id}/", "/webhooks/")
        if any(request.path.startswith(visible) for request in env.http_requests[shown:]):
            with suppress(SetupError, TimeoutError):  # a tap is being handled: next tick
                await preview.refresh()
                shown = len(env.http_requests)
