"""A pause by agreement. It takes everyone who is playing to begin one, or to end it early.

Any fewer could stall a game that they are losing, or start the clock on someone who is away.
"""

from __future__ import annotations

from dataclasses import replace

from bot.tables.assigned import refuse_in_a_tournament
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import person_at, require_mover, require_player, with_news, with_seat
from domain.news import News, RecessNews
from domain.table import Recess, Table

LONGEST_DAYS = 14
MOST_PROPOSALS = 2
"""For a person in a hand, since each can ring the others' phones."""


def propose(table: Table, user_id: int, days: int) -> Table:
    """Asking for the length that is already proposed agrees to it. Another takes its place."""
    seat = require_mover(table, user_id)
    refuse_in_a_tournament(table, Grounds.NO_PAUSE_IN_A_TOURNAMENT)
    if not table.timing.has_a_clock:
        raise TableRefusal(Grounds.NO_CLOCK_TO_PAUSE)
    if table.recess and table.recess.days == days:
        return _vote(table, table.recess, seat, "vote_to_pause")
    if (made := table.seats[seat].proposals) >= MOST_PROPOSALS:
        raise TableRefusal(Grounds.TOO_MANY_PROPOSALS)
    return _vote(with_seat(table, seat, proposals=made + 1), Recess(days), seat, "vote_to_pause")


def agree(table: Table, user_id: int, days: int) -> Table:
    """A button that was left behind must not make a new proposal."""
    require_mover(table, user_id)
    if table.recess is None or table.recess.days != days:
        raise TableRefusal(Grounds.PROPOSAL_LAPSED)
    return propose(table, user_id, days)


def resume(table: Table, user_id: int) -> Table:
    seat = require_player(table, user_id)
    if not (table.recess and table.recess.begun):
        raise TableRefusal(Grounds.NOT_IN_RECESS)
    return _vote(table, table.recess, seat, "vote_to_resume")


def undecided(table: Table) -> list[int]:
    """The seats whose agreement is missing.

    Those who are away have no say, unless that would let one person stop the game alone.
    """
    ayes = table.recess.ayes if table.recess else frozenset()
    voters = [n for n, seat in enumerate(table.seats) if seat.is_active]
    if len(voters) == 1 and not table.in_recess:
        voters = [n for n, seat in enumerate(table.seats) if seat.is_member]
    return [seat for seat in voters if seat not in ayes]


def recount(table: Table) -> Table:
    recess = table.recess
    if recess is None or table.status != "playing":
        return table
    if not (recess.begun or any(table.seats[seat].is_active for seat in recess.ayes)):
        return replace(table, recess=None)
    if undecided(table):
        return table
    if recess.begun:
        return finish(table)
    return with_news(replace(table, recess=Recess(recess.days, begun=True)), News("paused", ()))


def finish(table: Table) -> Table:
    return with_news(replace(table, recess=None), News("resumed", ()))


def _vote(table: Table, recess: Recess, seat: int, kind: RecessNews) -> Table:
    """Only the first vote is news. The table shows the rest."""
    if seat in recess.ayes:
        raise TableRefusal(Grounds.ALREADY_VOTED)
    table = replace(table, recess=replace(recess, ayes=recess.ayes | {seat}))
    if undecided(table) and not recess.ayes:
        table = with_news(table, News(kind, (person_at(table, seat),)))
    return recount(table)
