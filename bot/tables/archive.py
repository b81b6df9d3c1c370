"""Reading a finished game back a hand at a time, so that damage to one spoils no other."""

from __future__ import annotations

import logging

from domain.table import Table
from game.state import State
from storage import Storage
from storage.errors import UnreadableDocument

log = logging.getLogger(__name__)


async def stored_table(storage: Storage, table_id: int) -> Table | None:
    try:
        return await storage.tables.get(table_id)
    except UnreadableDocument as error:
        log.warning("table %s: unreadable (%s)", table_id, error)
        return None


async def stored_hand(storage: Storage, table: Table, number: int) -> State | None:
    """`None` if it is missing, unreadable, or not that hand of this table."""
    try:
        hand = await storage.tables.finished_hand(table.id, number)
    except (LookupError, UnreadableDocument) as error:
        log.warning("table %s: hand %s is unreadable (%s)", table.id, number, error)
        return None
    fits = hand and (hand.hand_number, hand.players) == (number, len(table.seats))
    return hand if fits and not hand.in_play else None
