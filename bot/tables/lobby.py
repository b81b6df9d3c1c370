"""Changes to a table before the deal."""

from __future__ import annotations

import secrets
from contextlib import suppress
from dataclasses import replace
from itertools import count, zip_longest
from typing import Any

from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import (
    require_host,
    require_lobby,
    require_seat,
    with_news,
    with_seat,
)
from domain.news import News, Person
from domain.pace import Pace
from domain.seats import Seat
from domain.settings import adjusted
from domain.table import Table
from game import State
from game.ai import Level
from game.rules import MIN_PLAYERS, NoEvenTeams, RulesError


def join(table: Table, user_id: int, name: str, side: int | None = None) -> Table:
    """The host is told of each person once, however often they come and go."""
    if table.seat_of(user_id) is not None:
        raise TableRefusal(Grounds.ALREADY_SEATED)
    if table.has_removed(user_id):
        raise TableRefusal(Grounds.REMOVED)
    require_lobby(table, user_id)
    is_last_back = table.awaits_only(user_id)
    table, joined = add_seat(table, Seat(name, user_id, side=side)), Person(user_id, name)
    told_of = {news.by[0].user_id for news in table.news if news.kind == "joined"}
    if (table := _deal_if_ready(table, all_are_back=is_last_back)).is_dealt:
        return with_news(table, News("filled", (joined,)))
    return table if user_id in told_of else with_news(table, News("joined", (joined,)))


def call_role(table: Table, host: Person, role_id: int) -> Table:
    check_may_call(table, host.user_id)
    return with_news(replace(table, role_id=role_id), News("role", (host,)))


def check_may_call(table: Table, user_id: int) -> None:
    require_host(table, user_id)
    if has_called_a_role(table):
        raise TableRefusal(Grounds.ALREADY_CALLED)


def has_called_a_role(table: Table) -> bool:
    return any(news.kind == "role" for news in table.news)


def join_side(table: Table, user_id: int, name: str, side: int) -> Table:
    """Whoever has no seat yet takes one. The host stays on the team that they are shown in."""
    require_lobby(table, user_id)
    if (host := table.seat_of(table.host_id or 0)) is not None:
        table = with_seat(table, host, side=_sides(table)[host])
    if user_id not in table.members:
        return join(table, user_id, name, side)
    return _deal_if_ready(with_seat(table, require_seat(table, user_id), side=side))


def add_computer(table: Table, user_id: int, level: Level) -> Table:
    require_host(table, user_id)
    return _deal_if_ready(seat_computer(table, level))


def remove_computer(table: Table, user_id: int) -> Table:
    """Remove the computer that sits last."""
    require_host(table, user_id)
    computers = [seat for seat in table.seats if seat.level]
    if not computers:
        raise TableRefusal(Grounds.NO_COMPUTER)
    return replace(table, seats=tuple(seat for seat in table.seats if seat is not computers[-1]))


def may_configure(table: Table, user_id: int) -> bool:
    return table.status == "lobby" and user_id == table.host_id and not table.is_a_challenge


def configure(table: Table, user_id: int, **changes: Any) -> Table:
    require_host(table, user_id)
    if table.is_a_challenge:
        raise TableRefusal(Grounds.CHALLENGE_IS_SET)
    untimed_if_solo = table.untimed_if_solo and "pace" not in changes
    return replace(adjusted(table, **changes), untimed_if_solo=untimed_if_solo)


def allow_hints(table: Table, user_id: int, allowed: bool) -> Table:
    require_host(table, user_id)
    return replace(table, hints=allowed)


def set_casual(table: Table, user_id: int, casual: bool) -> Table:
    """A game that counts has no hints."""
    require_host(table, user_id)
    return replace(table, casual=casual, hints=table.hints and casual)


def deal(table: Table, user_id: int) -> Table:
    require_host(table, user_id)
    return dealt(table)


def hints_allowed(table: Table) -> bool:
    return not table.is_one_hand and (table.hints or table.hint_vote.passed or is_solitary(table))


def pace_if_dealt(table: Table) -> Pace:
    return "untimed" if table.untimed_if_solo and is_solitary(table) else table.pace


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


def dealt(table: Table) -> Table:
    if len(table.seats) < MIN_PLAYERS and not table.rules.teams:
        raise TableRefusal(Grounds.TOO_FEW_PLAYERS)
    check_rules(table)
    state = State.new(len(table.seats), table.rules, seed=secrets.randbits(256))
    first, second = line_up(table)
    if table.rules.teams and len(first) != len(second):
        raise TableRefusal(Grounds.UNEVEN_TEAMS)
    table = replace(in_playing_order(table), pace=pace_if_dealt(table), invited=())
    return replace(table, status="playing", state=state)


def _deal_if_ready(table: Table, *, all_are_back: bool = False) -> Table:
    """If its rules or teams stand in the way, the lobby says so and the host deals later."""
    if len(table.seats) == table.size or all_are_back:
        with suppress(TableRefusal, RulesError):
            return dealt(table)
    return table


def seat_computer(table: Table, level: Level) -> Table:
    taken = {seat.ordinal for seat in table.seats if seat.level == level}
    return add_seat(table, Seat(level=level, ordinal=next(n for n in count(1) if n not in taken)))


def add_seat(table: Table, seat: Seat) -> Table:
    if table.free_seats <= 0:
        raise TableRefusal(Grounds.TABLE_FULL)
    return replace(table, seats=(*table.seats, seat))
