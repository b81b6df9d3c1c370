"""Adjustments to discord.py's HTTP client, for which it has no settings."""

from __future__ import annotations

import time

import aiohttp
from discord.http import HTTPClient

REPLY_SECONDS = 20
"""A request that takes longer is given up and made again. Its table's messages wait behind it."""
SWEEP_SECONDS = 60


def tune(http: HTTPClient) -> None:
    """Call it before logging in. The time limit holds for the whole process."""
    # Cancelling a request from outside instead could leave the global rate limit on for good.
    aiohttp.client.DEFAULT_TIMEOUT = aiohttp.ClientTimeout(REPLY_SECONDS)  # type: ignore[misc]
    swept = time.monotonic()

    def sweep_now_and_then() -> None:
        """It would look through the buckets of all channels each time that it meets a new one."""
        nonlocal swept
        if time.monotonic() - swept > SWEEP_SECONDS:
            swept = time.monotonic()
            HTTPClient._try_clear_expired_ratelimits(http)

    http._try_clear_expired_ratelimits = sweep_now_and_then  # type: ignore[method-assign]
