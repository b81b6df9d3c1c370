"""Changes to a table before the deal."""

from __future__ import annotations

import secrets
from dataclasses import replace
from itertools import count
from typing import Any

from bot.tables.refusals import Refusal, Why
from bot.tables.seating import require_host, require_lobby
from bot.tables.setup import adjusted
from bot.tables.teams import seat_alternately
from game import State
from game.ai import Level
from game.rules import MAX_PLAYERS, MIN_PLAYERS
from storage.records import Seat, Table


def join(table: Table, user_id: int, name: str) -> Table:
    if table.seat_of(user_id) is not None:
        raise Refusal(Why.ALREADY_SEATED)
    require_lobby(table)
    return _seat(table, Seat(name, user_id))


def add_computer(table: Table, user_id: int, level: Level) -> Table:
    require_host(table, user_id)
    taken = {seat.name for seat in table.seats}
    names = (f"{level.title()} Bot" + (f" {n}" if n > 1 else "") for n in count(1))
    return _seat(table, Seat(next(name for name in names if name not in taken), level=level))


def remove_computer(table: Table, user_id: int) -> Table:
    """Remove the computer that sits last."""
    require_host(table, user_id)
    computers = [seat for seat in table.seats if seat.level]
    if not computers:
        raise Refusal(Why.NO_COMPUTER)
    return replace(table, seats=tuple(seat for seat in table.seats if seat is not computers[-1]))


def configure(table: Table, user_id: int, **changes: Any) -> Table:
    require_host(table, user_id)
    return adjusted(table, **changes)


def allow_hints(table: Table, user_id: int, allowed: bool) -> Table:
    require_host(table, user_id)
    return replace(table, hints=allowed)


def deal(table: Table, user_id: int) -> Table:
    require_host(table, user_id)
    if len(table.seats) < MIN_PLAYERS:
        raise Refusal(Why.TOO_FEW_PLAYERS)
    state = State.new(len(table.seats), table.rules, seed=secrets.randbits(256))
    if table.rules.teams:
        table = seat_alternately(table)
    return replace(table, status="playing", state=state)


def rematch(finished: Table, user_id: int) -> Table:
    """A new lobby with the same rules and computers. The other people choose whether to join."""
    host = next((seat for seat in finished.seats if seat.user_id == user_id), None)
    if host is None:
        raise Refusal(Why.NOT_IN_THAT_GAME)
    table = Table(
        guild_id=finished.guild_id,
        channel_id=finished.channel_id,
        guild_name=finished.guild_name,
        channel_name=finished.channel_name,
        host_id=user_id,
        seats=(Seat(host.name, user_id), *(seat for seat in finished.seats if seat.level)),
        rules=finished.rules,
        pace=finished.pace,
        hints=finished.hints,
        rematch_of=finished.id,
    )
    return deal(table, user_id) if len(table.seats) == len(finished.seats) else table


def hints_allowed(table: Table) -> bool:
    alone = sum(seat.level is None for seat in table.seats) == 1
    return table.hints or (alone and table.has_computers)


def _seat(table: Table, seat: Seat) -> Table:
    if len(table.seats) >= MAX_PLAYERS:
        raise Refusal(Why.TABLE_FULL)
    return replace(table, seats=(*table.seats, seat))
