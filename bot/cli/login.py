"""Logging in to Discord: what can fail, and when to try again."""

from __future__ import annotations

import asyncio
import logging

import discord

from bot import internals
from bot.cli import setup
from bot.cli.console import NEEDS_THE_OPERATOR, Problem
from bot.discord_io.failures import NETWORK_FAILURES, is_temporary

log = logging.getLogger(__name__)

CONNECTION_FAILURES = (
    *NETWORK_FAILURES,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
    discord.HTTPException,
)


def check_worth_retrying(error: Exception) -> None:
    """Raise a `Problem` if trying to connect again cannot help."""
    close_code = error.code if isinstance(error, discord.ConnectionClosed) else None
    if close_code == 4004 or isinstance(error, discord.LoginFailure):
        raise Problem(f"Discord rejected DISCORD_TOKEN. {setup.TOKEN_HELP}", NEEDS_THE_OPERATOR)
    if close_code in (4010, 4011):
        raise Problem(
            "Discord refused the number of shards. Leave RUMMY_SHARDS empty to let it choose.",
            NEEDS_THE_OPERATOR,
        )
    if isinstance(error, discord.HTTPException) and not is_temporary(error):
        raise Problem(
            f"Discord refused a request ({error}). Check RUMMY_API_URL if you set it.",
            NEEDS_THE_OPERATOR,
        )


async def spare_logins(client: discord.Client) -> None:
    """Once half of the day's logins are gone, spread the rest over what is left of the day.

    Using them all makes Discord reset the token, and a process that something restarts after
    every crash has no memory to back off with. Discord's own count serves as one.
    """
    today = await internals.logins(client)
    if today.remaining < today.total / 2:
        starts_left = today.remaining // (client.shard_count or today.shards)
        seconds = today.seconds_to_reset / max(starts_left, 1)
        log.warning("%s logins are left today, so this one waits %.0f s", today.remaining, seconds)
        await asyncio.sleep(seconds)
