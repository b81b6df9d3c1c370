"""Changes to a table when people run out of time, come back, leave or are put out."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta

from bot.tables import assigned, challenges, clock, hint_votes, recess
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import close, person_at, require_seat, with_news, with_seat
from domain.news import News, Person
from domain.table import Table

TIMEOUTS_BEFORE_AWAY = 2
IDLE_BEFORE_STEPPING_ASIDE = timedelta(minutes=15)


def time_out(table: Table, seat: int) -> Table:
    timeouts = table.seats[seat].timeouts + 1
    table = with_seat(table, seat, timeouts=timeouts, away=timeouts >= TIMEOUTS_BEFORE_AWAY)
    return _without_votes_of(table, seat) if table.seats[seat].away else table


def come_back(table: Table, user_id: int) -> Table:
    """Take a seat back from the computer. This also resumes a paused game."""
    seat = require_seat(table, user_id)
    if not table.seats[seat].away:
        return table
    if table.is_paused:
        table = replace(table, seats=tuple(replace(s, away_with_all=s.away) for s in table.seats))
    return with_seat(
        _without_votes_of(table, seat),
        seat,
        timeouts=0,
        away=False,
        away_with_all=False,
        kick_votes=frozenset(),
    )


def leave(table: Table, user_id: int) -> Table:
    """The lobby's own message shows who is in it, so giving up a seat there is no news."""
    if table.is_a_challenge:
        return challenges.call_off(table, user_id)
    declining = [person for person in table.awaited if person.user_id == user_id]
    table = replace(table, invited=tuple(p for p in table.invited if p.user_id != user_id))
    if declining:
        return with_news(table, News("declined", (Person(user_id, declining[0].name),)))
    seat = require_seat(table, user_id)
    if table.is_dealt:
        table = with_news(table, News("left", (), person_at(table, seat)))
    return _vacate(table, seat)


def leave_lobby(table: Table, user_id: int) -> Table:
    """Someone who means to leave a lobby must not forfeit a game that was just dealt."""
    if table.is_dealt:
        require_seat(table, user_id)
        raise TableRefusal(Grounds.DEALT_MEANWHILE)
    return leave(table, user_id)


def step_aside(table: Table, now: datetime) -> Table:
    """An idle game with no clock could keep a channel for a week, so it goes on in private."""
    since = None if table.timing.has_a_clock else clock.turn_began(table)
    if since is None or now - since < IDLE_BEFORE_STEPPING_ASIDE:
        return table
    moved = replace(table, venue=replace(table.venue, private=True))
    return with_news(moved, News("stepped_aside", ()))


def remove(table: Table, seat: int, removal: News) -> Table:
    return _vacate(with_news(with_seat(table, seat, removed_by=removal.authority), removal), seat)


def end_votes(table: Table) -> tuple[int, int]:
    """The votes cast since the deal to end the game, and the majority that it takes.

    Those who are away have none, so they cannot hold the others at the table by not voting.
    """
    voters = [seat for seat in table.seats if seat.is_active]
    return sum(seat.wants_end for seat in voters), len(voters) // 2 + 1


def recount(table: Table) -> Table:
    """Settle any vote that is now decided, since those who are still playing may have changed."""
    votes, needed = end_votes(table)
    if table.status != "playing" or votes < needed:
        return assigned.walk_over(recess.recount(hint_votes.recount(table)))
    ayes = (n for n, seat in enumerate(table.seats) if seat.is_active and seat.wants_end)
    closed = News("closed", tuple(person_at(table, seat) for seat in ayes))
    return close(with_news(table, closed), "ended")


def _vacate(table: Table, seat: int) -> Table:
    user_id = table.seats[seat].user_id
    if table.is_dealt:
        table = _without_votes_of(with_seat(table, seat, left=True), seat)
    else:
        table = replace(table, seats=table.seats[:seat] + table.seats[seat + 1 :])
    if not table.members:
        return close(table, "empty")
    if user_id == table.host_id:
        present = [seat.user_id for seat in table.seats if seat.user_id and seat.is_active]
        table = replace(table, host_id=(present or table.members)[0])
    return recount(table)


def _without_votes_of(table: Table, voter: int) -> Table:
    withdrawn = {table.seats[voter].user_id}
    seats = tuple(replace(seat, kick_votes=seat.kick_votes - withdrawn) for seat in table.seats)
    return with_seat(replace(table, seats=seats), voter, wants_end=False)
