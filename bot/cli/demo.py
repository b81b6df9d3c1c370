"""`rummy500 demo`: the real bot in SimCord's browser preview, with a throwaway database."""

from __future__ import annotations

import argparse
import asyncio
import os
import threading
import webbrowser
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from pydantic import TypeAdapter, ValidationError

from bot import Settings
from bot.cli import process
from bot.cli.console import NEEDS_THE_OPERATOR, Problem
from bot.text.languages import SPOKEN

IN_THE_CHANNEL = (
    "You are South, playing a computer. For a game between people, type /rummy end and\n"
    '/rummy start, and switch players with "Viewing as". Ctrl+C stops the demo.'
)
IN_THE_DM = "You are South, playing a computer from your DM with the bot. Ctrl+C stops the demo."
NEW_TO_THE_GAME = "New to the game? Type /rummy tutorial for a guided first hand."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=0, help="loopback port (default: any free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--dm", action="store_true", help="play from a DM instead of the channel")
    parser.add_argument("--language", choices=SPOKEN, help="of the server and its players")


def run(options: argparse.Namespace) -> int:
    return start(
        options.port,
        open_browser=not options.no_browser,
        in_dm=options.dm,
        language=options.language,
    )


def start(
    port: int, *, open_browser: bool, in_dm: bool = False, language: str | None = None
) -> int:
    if find_spec("simcord") is None:
        raise Problem('the demo needs its extra. In the project folder: pip install ".[demo]"')
    import simcord

    process.start_logging("WARNING")
    try:
        with TemporaryDirectory(prefix="rummy500-") as folder:
            asyncio.run(_serve(_settings(Path(folder)), port, open_browser, in_dm, language))
    except (OSError, simcord.SetupError) as error:
        raise Problem(f"cannot start the demo: {error}") from None
    return 0


def _settings(folder: Path) -> Settings:
    """Only the pause is read from the environment, whose token and addresses are for Discord."""
    variable, field = Settings.variable("pause_seconds"), Settings.model_fields["pause_seconds"]
    seconds: TypeAdapter[float] = TypeAdapter(Annotated[float, field])
    try:
        pause = seconds.validate_python(os.environ.get(variable) or field.default)
    except ValidationError as error:
        fault = f"bad setting. {variable}: {error.errors()[0]['msg']}. Fix it in the environment."
        raise Problem(fault, NEEDS_THE_OPERATOR) from None
    return Settings.model_construct(database=folder / "demo.db", pause_seconds=pause)


async def _serve(
    settings: Settings, port: int, open_browser: bool, in_dm: bool, language: str | None
) -> None:
    from bot.cli.simulation import game_on_a_page

    async with game_on_a_page(settings, port, in_dm=in_dm, language=language) as preview:
        closed = asyncio.create_task(preview.wait_closed())
        process.on_termination(closed.cancel)
        print(f"The demo is at {preview.url}")
        print(NEW_TO_THE_GAME)
        print(IN_THE_DM if in_dm else IN_THE_CHANNEL, flush=True)
        if open_browser:
            # A text-mode browser would block until it quits.
            threading.Thread(target=webbrowser.open, args=(preview.url,), daemon=True).start()
        await asyncio.wait([closed])
