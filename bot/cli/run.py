"""`rummy500 run`: host games until told to stop."""

from __future__ import annotations

import argparse
import asyncio
import gc
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot import Settings, create_bot
from bot.cli import demo, setup
from bot.cli.endpoint import endpoint
from bot.cli.problem import NEEDS_THE_OPERATOR, Problem
from bot.delivery.failures import NETWORK_FAILURES, is_passing
from bot.delivery.permissions import INVITE
from bot.delivery.tuning import tune
from storage.database import Database

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 5, 600
CONNECTION_FAILURES = (
    *NETWORK_FAILURES,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
    discord.HTTPException,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--or-demo", action="store_true", help="start the demo instead if no token is set"
    )


def run(options: argparse.Namespace) -> int:
    settings = setup.load_settings()
    if settings.token is None and options.or_demo:
        print("No DISCORD_TOKEN is set, so this is the demo. The README says how to get a token.")
        return demo.start(port=0, open_browser=True)
    token = setup.require_token(settings)
    setup.start_logging(settings.log_level)
    database = Database(settings.database)
    with setup.using_database(settings), database.claim():
        database.prepare()
        asyncio.run(_host(settings, token))
    return 0


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE)


def check_hopeful(error: Exception) -> None:
    """Raise a `Problem` if trying to connect again cannot help."""
    close_code = error.code if isinstance(error, discord.ConnectionClosed) else None
    if close_code == 4004 or isinstance(error, discord.LoginFailure):
        raise Problem(f"Discord rejected DISCORD_TOKEN. {setup.TOKEN_HELP}", NEEDS_THE_OPERATOR)
    if close_code in (4010, 4011):
        raise Problem(
            "Discord refused the number of shards. Leave RUMMY_SHARDS empty to let it choose.",
            NEEDS_THE_OPERATOR,
        )
    if isinstance(error, discord.HTTPException) and not is_passing(error):
        raise Problem(
            f"Discord refused a request ({error}). Check RUMMY_DEV_GUILD and RUMMY_API_URL if you "
            "set them; the bot must be in the development server.",
            NEEDS_THE_OPERATOR,
        )


async def _host(settings: Settings, token: str) -> None:
    serving = asyncio.create_task(_keep_connected(settings, token))
    setup.on_termination(lambda: serving.cancelling() or serving.cancel())
    with suppress(asyncio.CancelledError):
        await serving
    log.info("stopped")


async def _keep_connected(settings: Settings, token: str) -> None:
    """Back off between failed logins, since too many in a day make Discord reset the token."""
    delay = FIRST_RETRY_SECONDS
    while True:
        began = time.monotonic()
        try:
            await _serve(settings, token)
            return
        except (discord.LoginFailure, *CONNECTION_FAILURES) as error:
            check_hopeful(error)
            if time.monotonic() - began > LAST_RETRY_SECONDS:
                delay = FIRST_RETRY_SECONDS
            log.warning("cannot reach Discord (%s); trying again in %s s", error, delay)
        await asyncio.sleep(delay)
        delay = min(delay * 2, LAST_RETRY_SECONDS)


async def _serve(settings: Settings, token: str) -> None:
    async with create_bot(settings) as client, endpoint(client):
        tune(client.http)
        with _long_lived():
            await client.login(token)  # which loads the tables
        log.info("invite the bot with %s", invite_link(client.application_id or 0))
        await client.connect()


@contextmanager
def _long_lived() -> Iterator[None]:
    """Spare the collector from stopping everything to look through what is made here."""
    gc.unfreeze()
    gc.collect()  # the client of an earlier login
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
