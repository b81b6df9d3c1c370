"""Counting each challenge and each call to a rematch towards the limits on pestering."""

from __future__ import annotations

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import datetime

from bot.discord_io.request import Request
from domain.news import Invitee
from domain.table import Table
from storage import StorageError


@asynccontextmanager
async def inviting(
    request: Request, people: Sequence[Invitee], *, all_or_none: bool
) -> AsyncIterator[dict[int, datetime]]:
    """Gives those who must not be pinged, and until when. If the block fails, nothing counts."""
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


async def note_accepted(request: Request, table: Table) -> None:
    """`table` is as it was before they sat down. A failure only makes its host wait longer."""
    if table.awaits(request.user_id):
        with suppress(StorageError):
            await request.storage.invitations.accepted(table.host_id or 0, request.user_id)


async def note_declined(request: Request, table: Table) -> None:
    """`table` is as it was before they said no, which is itself already stored."""
    user_id, now = request.user_id, request.tables.now()
    if table.is_a_challenge and user_id != table.host_id:
        others = [person.user_id for person in table.awaited if person.user_id != user_id]
        with suppress(StorageError):
            await request.storage.invitations.declined(table.host_id or 0, user_id, others, now)
        request.upkeep.watch_invitations()
