"""New tables, of each origin, before they are stored."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.tables.lobby import dealt, seat_computer
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import with_news
from domain.daily import GRACE, DailyDeal
from domain.news import Invitee, News, Person
from domain.pace import Pace
from domain.seats import NO_SERVER, Seat, Venue
from domain.settings import ServerSettings
from domain.table import Origin, Table
from game import Rules, State
from game.ai import Level
from game.rules import MAX_PLAYERS


class Terms(NamedTuple):
    """What a host asks for, beyond the rules."""

    computers: Sequence[Level] = ()
    pace: Pace | None = None
    hints: bool = False
    casual: bool = False
    size: int | None = None


def new_table(
    venue: Venue, host: Seat, setup: ServerSettings, terms: Terms, invited: Sequence[Invitee] = ()
) -> Table:
    """With people `invited` it is a challenge. With only computers it is dealt at once."""
    table = Table(
        venue,
        host.user_id,
        (host,),
        setup.rules,
        terms.pace or setup.pace,
        terms.hints,
        Origin("challenge" if invited else "lobby"),
        casual=terms.casual or venue.guild_id == NO_SERVER,
        invited=tuple(invited),
        role_id=setup.role_id,
        untimed_if_solo=terms.pace is None,
    )
    for level in terms.computers:
        table = seat_computer(table, level)
    least = len(table.seats) + len(invited)
    if least > MAX_PLAYERS:
        raise TableRefusal(Grounds.TOO_MANY_PLAYERS, most=MAX_PLAYERS)
    if terms.size and least > terms.size:
        raise TableRefusal(Grounds.LARGER_THAN_ITS_SIZE)
    if table.has_computers and not invited and terms.size in (None, least):
        return dealt(table)
    if not table.timing.has_a_clock:
        raise TableRefusal(Grounds.NO_CLOCK_IS_FOR_SOLO)
    if terms.size or invited:
        table.rules.check_players(terms.size or least)
    if terms.size:
        return replace(table, size=terms.size, untimed_if_solo=False)
    return _with_teams(table) if invited and table.rules.teams else table


def _with_teams(challenge: Table) -> Table:
    """The challenger's partners are the first whom they name. Computers fill the last places."""
    host, *computers = challenge.seats
    size = len(challenge.seats) + len(challenge.invited)
    sides = iter([0] * (size // 2) + [1] * (size // 2))
    host = replace(host, side=next(sides))
    invited = tuple(replace(person, side=next(sides)) for person in challenge.invited)
    seats = (host, *(replace(seat, side=next(sides)) for seat in computers))
    return replace(challenge, seats=seats, invited=invited)


def daily_table(venue: Venue, person: Seat, deal: DailyDeal) -> Table:
    """Against Normal, whose moves depend on nothing but what it sees. A search can on the load."""
    seats = person, Seat(level="normal")
    return Table(
        venue,
        person.user_id,
        seats,
        pace="untimed",
        origin=Origin("daily", deal.id),
        status="playing",
        state=State.new(len(seats), Rules(), seed=deal.seed),
        casual=True,
        expires=deal.ends_at + GRACE,
    )


def rematch(finished: Table, user_id: int, name: str) -> Table:
    """A new lobby with the same rules, teams and computers. All who stayed are called back."""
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
    if len(table.seats) == len(finished.seats):
        return dealt(table)
    invited = tuple(
        Invitee(seat.user_id, seat.name)
        for seat in finished.seats
        if seat.user_id and seat.user_id > 0 and seat.user_id != user_id and not seat.left
    )
    return with_news(replace(table, invited=invited), News("rematch", (Person(user_id, name),)))


def pinging_only(draft: Table, user_ids: Collection[int]) -> Table:
    invited = (replace(each, pinged=each.user_id in user_ids) for each in draft.invited)
    return replace(draft, invited=tuple(invited))


def former_side(finished: Table, user_id: int) -> int | None:
    seat = finished.seat_once_of(user_id)
    return None if seat is None else _team(finished, seat)


def _team(table: Table, seat: int) -> int | None:
    return table.rules.side(seat) if table.rules.teams else None
