"""Removing a player and ending a table early: who may do it alone, and who has one vote."""

from __future__ import annotations

from bot.tables import absence
from bot.tables.assigned import refuse_in_a_tournament
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import (
    close,
    person_at,
    require_host,
    require_seat,
    with_news,
    with_seat,
)
from domain.news import News, Person
from domain.seats import Authority
from domain.table import Table

VOTES_TO_KICK = 2


def has_a_stake(table: Table, user_id: int) -> bool:
    """Whether they were dealt in. Even after leaving, a rival's loss would be their gain."""
    return table.is_dealt and table.seat_once_of(user_id) is not None


def kick(table: Table, who: Person, target_id: int, *, moderator: bool) -> Table:
    """Remove a player, or add a vote to remove them."""
    target = require_target(table, who.user_id, target_id)
    about = person_at(table, target)
    if _needs_no_vote(table, who, moderator=moderator):
        authority = _authority(table, who, moderator=moderator)
        return absence.remove(table, target, News("removed", (who,), about, authority))
    table = absence.come_back(table, who.user_id)
    if not table.seats[target].timeouts:
        raise TableRefusal(Grounds.KICK_NEEDS_TIMEOUT)
    if len(table.members) <= VOTES_TO_KICK:
        refuse_in_a_tournament(table, Grounds.NO_NEED_TO_KICK)
        raise TableRefusal(Grounds.KICK_NEEDS_VOTERS)
    if who.user_id in table.seats[target].kick_votes:
        raise TableRefusal(Grounds.ALREADY_VOTED)
    votes = table.seats[target].kick_votes | {who.user_id}
    voters = tuple(
        person_at(table, n) for n, s in enumerate(table.seats) if s.is_active and s.user_id in votes
    )
    if len(voters) >= VOTES_TO_KICK:
        return absence.remove(table, target, News("removed", voters, about))
    table = with_seat(table, target, kick_votes=votes)
    return with_news(table, News("vote_to_remove", voters, about))


def end(table: Table, who: Person, *, moderator: bool) -> Table:
    """Close the table, or add a vote to close it."""
    refuse_in_a_tournament(table, Grounds.NO_END_IN_A_TOURNAMENT)
    if _needs_no_vote(table, who, moderator=moderator):
        authority = _authority(table, who, moderator=moderator)
        return close(with_news(table, News("closed", (who,), authority=authority)), "ended")
    seat = require_seat(table, who.user_id)
    if table.seats[seat].wants_end and table.seats[seat].is_active:
        raise TableRefusal(Grounds.ALREADY_VOTED)
    table = absence.recount(with_seat(absence.come_back(table, who.user_id), seat, wants_end=True))
    vote = News("vote_to_end", (person_at(table, seat),))
    return with_news(table, vote) if table.is_open else table


def override(table: Table, who: Person, target_id: int | None, *, moderator: bool) -> Table:
    """A moderator removes a player from their own game, or with no target ends it.

    Their side forfeits, whatever the score. Any gentler price could be timed to beat a coming loss.
    """
    seat = require_overrider(table, who.user_id, moderator=moderator)
    for number, partner in enumerate(table.seats):
        plays_on = not partner.left and (target_id is None or partner.user_id != target_id)
        if number == seat or (plays_on and table.rules.side(number) == table.rules.side(seat)):
            table = with_seat(table, number, overrode=True)
    if target_id is None:
        return close(with_news(table, News("closed", (who,), authority="override")), "overridden")
    target = require_target(table, who.user_id, target_id)
    removal = News("removed", (who,), person_at(table, target), "override")
    return absence.remove(table, target, removal)


def require_overrider(table: Table, user_id: int, *, moderator: bool) -> int:
    refuse_in_a_tournament(table, Grounds.NO_END_IN_A_TOURNAMENT)
    seat = table.seat_once_of(user_id)
    if seat is None or not (moderator and table.is_dealt):
        raise TableRefusal(Grounds.CANNOT_OVERRIDE)
    return seat


def require_target(table: Table, user_id: int, target_id: int) -> int:
    target = table.seat_of(target_id)
    if target is None:
        raise TableRefusal(Grounds.NOT_A_PLAYER)
    if target_id == user_id:
        raise TableRefusal(Grounds.KICK_YOURSELF)
    return target


def _needs_no_vote(table: Table, who: Person, *, moderator: bool) -> bool:
    return not table.is_dealt or (moderator and not has_a_stake(table, who.user_id))


def _authority(table: Table, who: Person, *, moderator: bool) -> Authority:
    if moderator and who.user_id != table.host_id:
        return "moderator"
    require_host(table, who.user_id)
    return "host"
