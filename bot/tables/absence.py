"""Changes to a table when people run out of time, leave, are removed or want to stop."""

from __future__ import annotations

from dataclasses import replace

from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import close, require_host, require_seat, with_seat
from domain.table import Table

TIMEOUTS_BEFORE_AWAY = 2
VOTES_TO_KICK = 2


def time_out(table: Table, seat: int) -> Table:
    timeouts = table.seats[seat].timeouts + 1
    return with_seat(table, seat, timeouts=timeouts, away=timeouts >= TIMEOUTS_BEFORE_AWAY)


def come_back(table: Table, user_id: int) -> Table:
    """Take a seat back from the computer. This also resumes a paused game."""
    seat = require_seat(table, user_id)
    if not table.seats[seat].away:
        return table
    return with_seat(table, seat, timeouts=0, away=False, kick_votes=frozenset())


def leave(table: Table, user_id: int) -> Table:
    seat = require_seat(table, user_id)
    if table.status == "lobby":
        table = replace(table, seats=table.seats[:seat] + table.seats[seat + 1 :])
    else:
        table = with_seat(table, seat, left=True, wants_end=False)
    if not table.members:
        return close(table, "empty")
    if user_id == table.host_id:
        present = [seat.user_id for seat in table.seats if seat.user_id and seat.is_active]
        table = replace(table, host_id=(present or table.members)[0])
    return _count_end_votes(table)


def leave_lobby(table: Table, user_id: int) -> Table:
    """Someone who means to leave a lobby must not forfeit a game that was just dealt."""
    if table.is_dealt:
        raise TableRefusal(Grounds.DEALT_MEANWHILE)
    return leave(table, user_id)


def kick(table: Table, user_id: int, target_id: int, *, moderator: bool) -> Table:
    """Remove a player, or add a vote to remove them."""
    target = table.seat_of(target_id)
    if target is None:
        raise TableRefusal(Grounds.NOT_A_PLAYER)
    if target_id == user_id:
        raise TableRefusal(Grounds.KICK_YOURSELF)
    if moderator:
        return leave(table, target_id)
    if table.status == "lobby":
        require_host(table, user_id)
        return leave(table, target_id)
    require_seat(table, user_id)
    if not table.seats[target].timeouts:
        raise TableRefusal(Grounds.KICK_NEEDS_TIMEOUT)
    if len(table.members) <= VOTES_TO_KICK:
        raise TableRefusal(Grounds.KICK_NEEDS_VOTERS)
    votes = (table.seats[target].kick_votes | {user_id}) & set(table.members)
    if len(votes) >= VOTES_TO_KICK:
        return leave(table, target_id)
    return with_seat(table, target, kick_votes=votes)


def end(table: Table, user_id: int, *, moderator: bool) -> Table:
    """Close the table, or add a vote to close it."""
    if moderator:
        return close(table, "ended")
    if table.status == "lobby":
        require_host(table, user_id)
        return close(table, "ended")
    return _count_end_votes(with_seat(table, require_seat(table, user_id), wants_end=True))


def end_votes(table: Table) -> tuple[int, int]:
    """The votes cast in this hand to end the game, and the majority that it takes.

    Those who have wandered off cannot hold the others at the table by not voting.
    """
    members = [seat for seat in table.seats if seat.is_member]
    voters = members if table.is_paused else [s for s in members if s.is_active or s.wants_end]
    return sum(seat.wants_end for seat in voters), len(voters) // 2 + 1


def _count_end_votes(table: Table) -> Table:
    votes, needed = end_votes(table)
    return close(table, "ended") if votes >= needed else table
