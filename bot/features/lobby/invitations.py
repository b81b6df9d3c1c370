"""Counting each challenge and each call to a rematch towards the limits on pestering."""

from __future__ import annotations

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from bot.discord_io.request import Request
from domain.news import Invitee
from storage import StorageError


@asynccontextmanager
async def inviting(
    request: Request, people: Sequence[Invitee], *, all_or_none: bool
) -> AsyncIterator[list[int]]:
    """Gives the ids of those who must not be pinged now. If the block fails, nothing counts."""
    store, sender_id, now = request.storage.invitations, request.user_id, request.tables.now()
    user_ids = [person.user_id for person in people]
    resting = await store.reserve(sender_id, user_ids, now, all_or_none=all_or_none)
    request.upkeep.watch_invitations()
    try:
        yield resting
    except Exception:
        if not (resting and all_or_none):
            with suppress(StorageError):
                await store.release(sender_id, [n for n in user_ids if n not in resting], now)
        raise
