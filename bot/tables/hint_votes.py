"""Turning hints on in mid-game, which makes the game casual.

It takes everyone, even those who are away. Any fewer could call off a loss, or someone else's win.
"""

from __future__ import annotations

from dataclasses import replace

from bot.tables.assigned import refuse_in_a_tournament
from bot.tables.lobby import hints_allowed
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import person_at, require_player, with_news
from domain.hint_vote import HintVote
from domain.news import News, Person
from domain.table import Table


def is_needed(table: Table) -> bool:
    """Whether hints are off at a table that could agree to them."""
    return not (hints_allowed(table) or table.is_one_hand or table.assignment)


def check_may_ask(table: Table) -> None:
    """A table is asked once a hand, since each request can ring the others' phones."""
    refuse_in_a_tournament(table, Grounds.NO_HINTS_IN_A_TOURNAMENT)
    if table.is_daily:
        raise TableRefusal(Grounds.NO_HINTS_IN_THE_DAILY)
    if hints_allowed(table):
        raise TableRefusal(Grounds.HINTS_ARE_ON)
    if _owes_a_loss(table):
        raise TableRefusal(Grounds.NO_HINTS_AFTER_A_FORFEIT)
    if table.hint_vote.hand == table.hand_number and not table.hint_vote.ayes:
        raise TableRefusal(Grounds.HINTS_ALREADY_ASKED)


def ask(table: Table, user_id: int) -> Table:
    """Asking while a request is open agrees to it."""
    seat = require_player(table, user_id)
    check_may_ask(table)
    if table.hint_vote.ayes:
        return answer(table, user_id, table.hand_number, agrees=True)
    table = replace(table, hint_vote=HintVote(table.hand_number, frozenset({seat})))
    if undecided(table):
        table = with_news(table, News("vote_for_hints", (person_at(table, seat),)))
    return recount(table)


def answer(table: Table, user_id: int, hand: int, *, agrees: bool) -> Table:
    """Someone who has agreed can still decline, or a rival could save their word for a bad hand."""
    seat, vote = require_player(table, user_id), table.hint_vote
    if vote.passed:
        raise TableRefusal(Grounds.HINTS_ARE_ON)
    if not vote.ayes or vote.hand != hand:
        raise TableRefusal(Grounds.HINT_VOTE_IS_OVER)
    if not agrees:
        return _close(table, News("hints_declined", (person_at(table, seat),)))
    if seat in vote.ayes:
        raise TableRefusal(Grounds.ALREADY_VOTED)
    agreed = replace(table, hint_vote=replace(vote, ayes=vote.ayes | {seat}))
    return recount(agreed, (person_at(table, seat),))


def undecided(table: Table) -> list[int]:
    ayes = table.hint_vote.ayes
    return [n for n, seat in enumerate(table.seats) if seat.is_member and n not in ayes]


def recount(table: Table, by: tuple[Person, ...] = ()) -> Table:
    """Whoever has left or gone away loses their vote."""
    vote = table.hint_vote
    if not vote.ayes or table.status != "playing":
        return table
    ayes = frozenset(seat for seat in vote.ayes if table.seats[seat].is_active)
    if not ayes or _owes_a_loss(table):
        return lapse(table)
    table = replace(table, hint_vote=replace(vote, ayes=ayes))
    return table if undecided(table) else _close(table, News("hints_agreed", by), passed=True)


def lapse(table: Table) -> Table:
    return _close(table, News("hints_lapsed", ())) if table.hint_vote.ayes else table


def _close(table: Table, result: News, *, passed: bool = False) -> Table:
    vote = HintVote(table.hint_vote.hand, passed=passed)
    return with_news(replace(table, hint_vote=vote), result)


def _owes_a_loss(table: Table) -> bool:
    """Someone has forfeited for good, and a casual game would let them off."""
    return not table.is_casual and any(seat.left or seat.overrode for seat in table.seats)
