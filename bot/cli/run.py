"""`rummy500 run`: host games until told to stop."""

from __future__ import annotations

import argparse
import asyncio
import logging
import sys
import time
from contextlib import suppress

import discord

from bot import Settings, create_bot
from bot.cli import demo, process, setup
from bot.cli.console import NEEDS_THE_OPERATOR, Problem
from bot.cli.endpoint import endpoint
from bot.cli.login import (
    CONNECTION_FAILURES,
    certificate_advice,
    check_worth_retrying,
    spare_logins,
)
from bot.cli.stray_tokens import why_missing
from bot.discord_io.permissions import invite_link
from bot.internals import skip_unread_parts, tune_requests
from storage import files
from storage.database import Database

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 5, 600
PASSING_FAULT_SECONDS = 300


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--or-demo", action="store_true", help="start the demo instead if no token is set"
    )
    parser.add_argument(
        "--wait-on-fault",
        action="store_true",
        help="idle instead of exiting with 78, for a supervisor that restarts after any exit",
    )


def run(options: argparse.Namespace) -> int:
    try:
        return _run(options)
    except Problem as problem:
        if not (options.wait_on_fault and problem.status == NEEDS_THE_OPERATOR):
            raise
        asyncio.run(_idle(problem))
        return problem.status


async def _idle(problem: Problem) -> None:
    """Docker cannot be told to restart after a crash or a reboot and not after a bad token."""
    stopped = asyncio.Event()
    process.on_termination(stopped.set)
    problem.report()
    seconds = PASSING_FAULT_SECONDS if problem.may_pass else None
    until = f"for {seconds} s" if seconds else "until stopped"
    cure = "Mend it and restart. With compose: docker compose up -d --force-recreate"
    print(f"Waiting {until}, so as not to be restarted in a loop. {cure}", file=sys.stderr)
    with suppress(TimeoutError):
        await asyncio.wait_for(stopped.wait(), seconds)


def _run(options: argparse.Namespace) -> int:
    settings = setup.load_settings()
    if settings.token is None and options.or_demo:
        advice = why_missing() or "The README says how to get a token."
        print(f"No DISCORD_TOKEN is set, so this is the demo. {advice}")
        return demo.start(port=0, open_browser=True)
    token = setup.require_token(settings)
    process.start_logging(settings.log_level)
    process.switch_threads_quickly()
    process.collect_seldom()
    database = Database(settings.database)
    with setup.using_database(settings):
        files.recognise(database.path)  # before even a lock file is put beside it
    with setup.using_database(settings), database.claim():
        database.prepare()
        process.run_loop(_host(settings, token))
    return 0


async def _host(settings: Settings, token: str) -> None:
    serving = asyncio.create_task(_keep_connected(settings, token))
    process.on_termination(lambda: serving.cancelling() or serving.cancel())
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
            check_worth_retrying(error)
            if time.monotonic() - began > LAST_RETRY_SECONDS:
                delay = FIRST_RETRY_SECONDS
            log.warning("cannot reach Discord (%s); trying again in %s s", error, delay)
            if advice := certificate_advice(error):
                log.error("%s Then restart the bot.", advice)
        await asyncio.sleep(delay)
        delay = min(delay * 2, LAST_RETRY_SECONDS)


async def _serve(settings: Settings, token: str) -> None:
    async with create_bot(settings) as client, endpoint(client):
        await process.surely_cancellable(_connect(client, token))


async def _connect(client: discord.Client, token: str) -> None:
    tune_requests(client)
    skip_unread_parts(client)
    with process.long_lived():
        await client.login(token)  # which loads the tables
    log.info("invite the bot with %s", invite_link(client.application_id or 0))
    await spare_logins(client)
    await client.connect()
