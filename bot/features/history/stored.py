"""Reading a finished game back a hand at a time, so that damage to one spoils no other."""

from __future__ import annotations

import logging
from typing import NamedTuple

from domain.table import Table
from game.errors import MoveError
from game.review import each_turn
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


class Moment(NamedTuple):
    state: State
    turn: int
    last_turn: int


def replayed(hand: State, turn: int = -1) -> Moment | None:
    """The hand after that turn, or after its last if it has no such turn.

    `None` if its moves do not lead from its deal to an end.
    """
    wanted = None
    try:
        for last, state in enumerate(each_turn(hand)):
            if last == turn:
                wanted = last, state
    except (MoveError, ValueError):
        return None
    turn, shown = wanted or (last, state)
    return None if state.in_play else Moment(shown, turn, last)
