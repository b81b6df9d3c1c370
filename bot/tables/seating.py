"""The checks and seat edits that every change to a table is built from."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from bot.tables.refusals import Grounds, TableRefusal
from domain.news import News, Person
from domain.table import Closing, Table


def require_lobby(table: Table, user_id: int) -> None:
    if table.status != "lobby":
        raise TableRefusal(Grounds.UNDER_WAY if user_id in table.members else Grounds.ALREADY_DEALT)


def require_host(table: Table, user_id: int) -> None:
    require_lobby(table, user_id)
    if user_id != table.host_id:
        raise TableRefusal(Grounds.HOST_ONLY)


def require_seat(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is not None:
        return seat
    if table.has_removed(user_id):
        raise TableRefusal(Grounds.REMOVED)
    raise TableRefusal(Grounds.NOT_PLAYING if table.is_dealt else Grounds.NOT_SEATED)


def require_player(table: Table, user_id: int, step: int | None = None) -> int:
    """The person's seat in a dealt game. `step` is the one that their control was made at."""
    if not table.is_dealt:
        raise TableRefusal(Grounds.NOT_DEALT, [table.channel_id])
    seat = require_seat(table, user_id)
    if step not in (None, table.step):
        raise TableRefusal(Grounds.STALE)
    return seat


def require_mover(table: Table, user_id: int, step: int | None = None) -> int:
    """As `require_player`, for someone who means to move a card."""
    seat = require_player(table, user_id, step)
    if table.in_recess:
        raise TableRefusal(Grounds.IN_RECESS)
    return seat


def with_seat(table: Table, number: int, **changes: Any) -> Table:
    seats = list(table.seats)
    seats[number] = replace(seats[number], **changes)
    return replace(table, seats=tuple(seats))


def with_news(table: Table, news: News) -> Table:
    return replace(table, news=(*table.news, news))


def person_at(table: Table, seat: int) -> Person:
    return Person(table.seats[seat].user_id or 0, table.seats[seat].name)


def set_locked(table: Table, locked: bool) -> Table:
    """A lobby has nothing to lose, and closes in its own time."""
    return replace(table, locked=locked) if table.is_dealt and table.locked != locked else table


def close(table: Table, closing: Closing) -> Table:
    """End the table with no winner."""
    return replace(table, status="closed", closing=closing, checkpoint=None, invited=())
