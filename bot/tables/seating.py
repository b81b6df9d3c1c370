"""The checks and seat edits that every change to a table is built from."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from bot.tables.refusals import Grounds, TableRefusal
from domain.table import Closing, Table


def require_lobby(table: Table) -> None:
    if table.status != "lobby":
        raise TableRefusal(Grounds.ALREADY_DEALT)


def require_host(table: Table, user_id: int) -> None:
    require_lobby(table)
    if user_id != table.host_id:
        raise TableRefusal(Grounds.HOST_ONLY)


def require_seat(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        raise TableRefusal(Grounds.NOT_SEATED)
    return seat


def require_player(table: Table, user_id: int, step: int | None = None) -> int:
    """The person's seat in a dealt game. `step` is the one that their control was made at."""
    if not table.is_dealt:
        raise TableRefusal(Grounds.NOT_DEALT)
    seat = require_seat(table, user_id)
    if step not in (None, table.step):
        raise TableRefusal(Grounds.STALE)
    return seat


def with_seat(table: Table, number: int, **changes: Any) -> Table:
    seats = list(table.seats)
    seats[number] = replace(seats[number], **changes)
    return replace(table, seats=tuple(seats))


def set_locked(table: Table, locked: bool) -> Table:
    """A lobby has nothing to lose, and closes in its own time."""
    return replace(table, locked=locked) if table.is_dealt and table.locked != locked else table


def close(table: Table, closing: Closing) -> Table:
    """End the table with no winner."""
    return replace(table, status="closed", closing=closing, checkpoint=None)
