"""Choosing sides for a game of partners."""

from __future__ import annotations

from dataclasses import replace

from bot.tables.refusals import Refusal, Why
from bot.tables.seating import require_lobby, require_seat, with_seat
from storage.records import Seat, Table


def choose_side(table: Table, user_id: int, side: int) -> Table:
    require_lobby(table)
    return with_seat(table, require_seat(table, user_id), side=side)


def line_up(table: Table) -> tuple[list[Seat], list[Seat]]:
    """The two teams. Those who have not chosen fill the places that are left."""
    sides = [seat.side for seat in table.seats]
    for number, side in enumerate(sides):
        if side is None:
            usual = number % 2
            sides[number] = usual if 2 * sides.count(usual) < len(sides) else 1 - usual
    first, second = (
        [seat for seat, side in zip(table.seats, sides, strict=True) if side == team]
        for team in (0, 1)
    )
    return first, second


def seat_alternately(table: Table) -> Table:
    first, second = line_up(table)
    if len(first) != len(second):
        raise Refusal(Why.UNEVEN_TEAMS)
    pairs = zip(first, second, strict=True)
    return replace(table, seats=tuple(seat for pair in pairs for seat in pair))
