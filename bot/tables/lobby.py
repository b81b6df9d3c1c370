"""Changes to a table before the deal."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from dataclasses import replace
from itertools import count, zip_longest
from typing import Any

from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import require_host, require_lobby, require_seat, with_seat
from domain.seats import Seat, Venue
from domain.settings import ServerSettings, adjusted
from domain.table import Origin, Table
from game import State
from game.ai import Level
from game.rules import MAX_PLAYERS, MIN_PLAYERS, NoEvenTeams


def new_table(
    venue: Venue,
    host: Seat,
    setup: ServerSettings,
    computers: Iterable[Level],
    *,
    hints: bool,
    casual: bool,
) -> Table:
    """A lobby, not yet stored. With computers, the game is dealt at once."""
    table = Table(venue, host.user_id, (host,), setup.rules, setup.pace, hints, casual=casual)
    for level in computers:
        table = _seat_computer(table, level)
    return _deal(table) if table.has_computers else table


def join(table: Table, user_id: int, name: str, side: int | None = None) -> Table:
    if table.seat_of(user_id) is not None:
        raise TableRefusal(Grounds.ALREADY_SEATED)
    if table.has_removed(user_id):
        raise TableRefusal(Grounds.REMOVED)
    require_lobby(table, user_id)
    return _seat(table, Seat(name, user_id, side=side))


def join_side(table: Table, user_id: int, name: str, side: int) -> Table:
    """Whoever has no seat yet takes one. The host stays on the team that they are shown in."""
    require_lobby(table, user_id)
    if (host := table.seat_of(table.host_id or 0)) is not None:
        table = with_seat(table, host, side=_sides(table)[host])
    if user_id not in table.members:
        return join(table, user_id, name, side)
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


def set_casual(table: Table, user_id: int, casual: bool) -> Table:
    """A game that counts has no hints."""
    require_host(table, user_id)
    return replace(table, casual=casual, hints=table.hints and casual)


def deal(table: Table, user_id: int) -> Table:
    require_host(table, user_id)
    return _deal(table)


def rematch(finished: Table, user_id: int, name: str) -> Table:
    """A new lobby with the same rules, teams and computers. The others choose whether to join."""
    if finished.seat_once_of(user_id) is None:
        raise TableRefusal(Grounds.NOT_IN_THAT_GAME)
    computers = (
        Seat(level=seat.level, ordinal=seat.ordinal, side=_team(finished, number))
        for number, seat in enumerate(finished.seats)
        if seat.level
    )
    table = Table(
        venue=finished.venue,
        host_id=user_id,
        seats=(Seat(name, user_id, side=former_side(finished, user_id)), *computers),
        rules=finished.rules,
        pace=finished.pace,
        hints=finished.hints,
        casual=finished.casual,
        origin=Origin("rematch", finished.id),
    )
    return _deal(table) if len(table.seats) == len(finished.seats) else table


def former_side(finished: Table, user_id: int) -> int | None:
    seat = finished.seat_once_of(user_id)
    return None if seat is None else _team(finished, seat)


def hints_allowed(table: Table) -> bool:
    return table.hints or is_solitary(table)


def is_solitary(table: Table) -> bool:
    return table.has_computers and sum(seat.level is None for seat in table.seats) == 1


def check_rules(table: Table) -> None:
    """A `RulesError` if these seats cannot play them. Being alone is no fault of the rules."""
    if len(table.seats) >= MIN_PLAYERS:
        table.rules.check_players(len(table.seats))
    elif table.rules.teams:
        raise NoEvenTeams(len(table.seats))


def line_up(table: Table) -> tuple[list[Seat], list[Seat]]:
    """The two teams."""
    seated = list(zip(table.seats, _sides(table), strict=True))
    first, second = ([seat for seat, side in seated if side == team] for team in (0, 1))
    return first, second


def in_playing_order(table: Table) -> Table:
    """Teams sit alternately."""
    if not table.rules.teams:
        return table
    pairs = zip_longest(*line_up(table))
    return replace(table, seats=tuple(seat for pair in pairs for seat in pair if seat))


def _sides(table: Table) -> list[int | None]:
    """Those who have not chosen fill the places that are left, the first to sit down first."""
    sides = [seat.side for seat in table.seats]
    for number, side in enumerate(sides):
        if side is None:
            usual = number % 2
            sides[number] = usual if 2 * sides.count(usual) < len(sides) else 1 - usual
    return sides


def _team(table: Table, seat: int) -> int | None:
    return table.rules.side(seat) if table.rules.teams else None


def _deal(table: Table) -> Table:
    if len(table.seats) < MIN_PLAYERS and not table.rules.teams:
        raise TableRefusal(Grounds.TOO_FEW_PLAYERS)
    check_rules(table)
    state = State.new(len(table.seats), table.rules, seed=secrets.randbits(256))
    first, second = line_up(table)
    if table.rules.teams and len(first) != len(second):
        raise TableRefusal(Grounds.UNEVEN_TEAMS)
    return replace(in_playing_order(table), status="playing", state=state)


def _seat_computer(table: Table, level: Level) -> Table:
    taken = {seat.ordinal for seat in table.seats if seat.level == level}
    return _seat(table, Seat(level=level, ordinal=next(n for n in count(1) if n not in taken)))


def _seat(table: Table, seat: Seat) -> Table:
    if len(table.seats) >= MAX_PLAYERS:
        raise TableRefusal(Grounds.TABLE_FULL)
    return replace(table, seats=(*table.seats, seat))
