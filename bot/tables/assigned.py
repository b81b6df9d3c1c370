"""What is different at a tournament's table: a round waits for it, so nothing may hold it up."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import replace

from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import close, with_news
from domain.news import News
from domain.seats import Seat, Venue
from domain.table import Assignment, Origin, Table
from domain.tournaments.tournament import Bulletin, Tournament
from game import State


def fixture_table(
    tournament: Tournament, index: int, players: Sequence[int], thread: Venue | None
) -> Table:
    """The shuffle chooses the seat that moves first, so the first of `players` is put in it."""
    plan, fixture = tournament.plan, tournament.fixtures[index]
    state = State.new(len(players), plan.rules, seed=secrets.randbits(256))
    seated = tuple(players[(seat - state.turn) % len(players)] for seat in range(len(players)))
    people = (tournament.contestants[player] for player in seated)
    return Table(
        thread or replace(tournament.venue, private=True),
        None,
        tuple(Seat(person.name, person.user_id) for person in people),
        plan.rules,
        plan.pace,
        origin=Origin("tournament", tournament.id),
        status="playing",
        state=state,
        news=(News("paired", ()),),
        assignment=Assignment(
            index, fixture.round, fixture.number, seated, tournament.channel_id, thread is not None
        ),
    )


def refuse_in_a_tournament(table: Table, grounds: Grounds) -> None:
    if table.assignment:
        raise TableRefusal(grounds)


def walk_over(table: Table) -> Table:
    """Nobody is made to play on against a stand-in.

    The last one there must not be missing turns too, or one no-show would beat another.
    """
    if table.assignment is None or table.status != "playing":
        return table
    match [seat for seat in table.seats if seat.is_active]:
        case []:
            return close(table, "idle")
        case [last] if not last.timeouts:
            return close(table, "walkover")
    return table


def timeout_would_forfeit(table: Table) -> bool:
    playing = sum(seat.is_active for seat in table.seats)
    return bool(table.assignment and table.mover.timeouts) and playing <= 2


def lose_thread(table: Table) -> Table:
    """The game goes on in private, at least until it is given another."""
    assert table.assignment
    venue = replace(table.venue, channel_id=table.assignment.home_channel_id, private=True)
    return replace(table, venue=venue, discard_unseen=False)


def rehouse(table: Table, thread: Venue | None) -> Table:
    """With no `thread` it stays private for good."""
    if not (table.assignment and table.wants_a_thread):
        return table
    table = replace(table, assignment=replace(table.assignment, spare_thread=False))
    return with_news(replace(table, venue=thread), News("paired", ())) if thread else table


def close_as_told(table: Table, bulletin: Bulletin) -> Table:
    """For the settling of its fixture, or the cancelling of its tournament."""
    is_settled = bulletin.kind == "settled"
    winner = next(iter(bulletin.about), None) if is_settled else None
    news = News("closed", (bulletin.by,) if bulletin.by else (), winner, "organiser")
    return close(with_news(table, news), "settled" if is_settled else "called_off")
