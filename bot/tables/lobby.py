"""Changes to a table before the deal."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import Any

from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import require_host, require_lobby, require_seat, with_seat
from domain.seats import Seat, Venue
from domain.settings import ServerSettings, adjusted
from domain.table import Origin, Table
from game import State
from game.ai import Level
from game.rules import MAX_PLAYERS, MIN_PLAYERS


def new_table(
    venue: Venue, host: Seat, setup: ServerSettings, hints: bool, computers: Iterable[Level]
) -> Table:
    """A lobby, not yet stored. With computers, the game is dealt at once."""
    table = Table(venue, host.user_id, (host,), setup.rules, setup.pace, hints)
    for level in computers:
        table = _seat_computer(table, level)
    return _deal(table) if table.has_computers else table


def join(table: Table, user_id: int, name: str) -> Table:
    if table.seat_of(user_id) is not None:
        raise TableRefusal(Grounds.ALREADY_SEATED)
    require_lobby(table)
    return _seat(table, Seat(name, user_id))


def join_side(table: Table, user_id: int, name: str, side: int) -> Table:
    """Whoever has no seat yet takes one."""
    if user_id not in table.members:
        table = join(table, user_id, name)
    require_lobby(table)
    return with_seat(table, require_seat(table, user_id), side=side)


def add_computer(table: Table, user_id: int, level: Level) -> Table:
    require_host(table, user_id)
    return _seat_computer(table, level)


def remove_computer(table: Table, user_id: int) -> Table:
    """Remove the computer that sits last."""
    require_host(table, user_id)
    computers = [seat for seat in table.seats if seat.level]
    if not computers:
        raise TableRefusal(Grounds.NO_COMPUTER)
    return replace(table, seats=tuple(seat for seat in table.seats if seat is not computers[-1]))


def may_configure(table: Table, user_id: int) -> bool:
    return table.status == "lobby" and user_id == table.host_id


def configure(table: Table, user_id: int, **changes: Any) -> Table:
    require_host(table, user_id)
    return adjusted(table, **changes)


def allow_hints(table: Table, user_id: int, allowed: bool) -> Table:
    require_host(table, user_id)
    return replace(table, hints=allowed)


def deal(table: Table, user_id: int) -> Table:
    require_host(table, user_id)
    return _deal(table)


def rematch(finished: Table, user_id: int) -> Table:
    """A new lobby with the same rules and computers. The other people choose whether to join."""
    host = next((seat for seat in finished.seats if seat.user_id == user_id), None)
    if host is None:
        raise TableRefusal(Grounds.NOT_IN_THAT_GAME)
    table = Table(
        venue=finished.venue,
        host_id=user_id,
        seats=(Seat(host.name, user_id), *(seat for seat in finished.seats if seat.level)),
        rules=finished.rules,
        pace=finished.pace,
        hints=finished.hints,
        origin=Origin("rematch", finished.id),
    )
    return _deal(table) if len(table.seats) == len(finished.seats) else table


def hints_allowed(table: Table) -> bool:
    alone = sum(seat.level is None for seat in table.seats) == 1
    return table.hints or (alone and table.has_computers)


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


def _deal(table: Table) -> Table:
    if len(table.seats) < MIN_PLAYERS:
        raise TableRefusal(Grounds.TOO_FEW_PLAYERS)
    state = State.new(len(table.seats), table.rules, seed=secrets.randbits(256))
    if table.rules.teams:
        table = _seat_alternately(table)
    return replace(table, status="playing", state=state)


def _seat_alternately(table: Table) -> Table:
    first, second = line_up(table)
    if len(first) != len(second):
        raise TableRefusal(Grounds.UNEVEN_TEAMS)
    pairs = zip(first, second, strict=True)
    return replace(table, seats=tuple(seat for pair in pairs for seat in pair))


def _seat_computer(table: Table, level: Level) -> Table:
    taken = {seat.ordinal for seat in table.seats if seat.level == level}
    return _seat(table, Seat(level=level, ordinal=next(n for n in count(1) if n not in taken)))


def _seat(table: Table, seat: Seat) -> Table:
    if len(table.seats) >= MAX_PLAYERS:
        raise TableRefusal(Grounds.TABLE_FULL)
    return replace(table, seats=(*table.seats, seat))
