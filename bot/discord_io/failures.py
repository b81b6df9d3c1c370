"""The ways in which a request to Discord fails."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from enum import IntEnum
from typing import TypeVar

import aiohttp
import discord

from storage import StorageError
from storage.errors import UnreadableDocument

log = logging.getLogger(__name__)

T = TypeVar("T")

NETWORK_FAILURES = (aiohttp.ClientError, OSError)
"""After one of these, a timeout included, nobody knows whether the request took effect."""
EXPECTED_FAILURES = (discord.HTTPException, *NETWORK_FAILURES, StorageError)


class ErrorCode(IntEnum):
    """Discord's error codes. They are steadier than the statuses that come with them."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    TOO_OLD_TO_EDIT = 30046
    OPENING_DMS_TOO_FAST = 40003
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    DMS_CLOSED = 50007
    MISSING_PERMISSIONS = 50013
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    THREAD_LOCKED = 160005
    TOO_MANY_THREADS = 160006
    BLOCKED_BY_AUTOMOD = 200000
    UPLOADS_LIMITED = 400001


def is_temporary(error: discord.HTTPException) -> bool:
    """Whether the same request may well succeed later."""
    return error.status == 429 or error.status >= 500


def is_an_outage(error: Exception) -> bool:
    """Of Discord, the network or the database."""
    if isinstance(error, discord.HTTPException):
        return is_temporary(error)
    return isinstance(error, EXPECTED_FAILURES) and not isinstance(error, UnreadableDocument)


def may_be_the_upload(error: discord.HTTPException) -> bool:
    """Whether a request that had files might succeed without them."""
    if error.code in (ErrorCode.MISSING_PERMISSIONS, ErrorCode.UPLOADS_LIMITED):
        return True
    return error.status in (400, 413) and error.code not in set(ErrorCode)


async def twice_if_cut_off(request: Callable[[], Awaitable[T]]) -> T:
    """For answers, which no later sync makes up for. discord.py does not retry a reset on Linux."""
    try:
        return await request()
    except NETWORK_FAILURES:
        return await request()


def log_failure(table_id: int | None, doing: str, error: Exception) -> None:
    """Only a bug gets a traceback."""
    expected = isinstance(error, EXPECTED_FAILURES)
    log.warning(
        "table %s: could not %s: %s", table_id, doing, describe(error), exc_info=not expected
    )


def describe(error: Exception) -> str:
    """Some of aiohttp's messages quote the address, and an interaction's token is part of it."""
    return type(error).__name__ if isinstance(error, NETWORK_FAILURES) else str(error)
