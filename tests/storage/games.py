"""Finished games put straight into a store."""

from dataclasses import replace
from datetime import UTC, datetime

from domain.journal import Journal
from domain.judging import outcome_of
from domain.seats import Seat, Venue
from domain.table import Table
from game import Rules, State

GUILD, NOW = 7, datetime(2030, 5, 15, tzinfo=UTC)
CUT_SHORT = {"status": "closed", "closing": "ended"}


async def finish(
    storage,
    scores,
    *,
    guild=GUILD,
    when=NOW,
    left=(),
    ousted=(),
    teams=False,
    hand="Ks Kc Kd",
    **changes,
):
    """`scores` are by user id or computer level. The first seat ends the game by melding `hand`.

    The `ousted` were removed by a moderator's override. `changes` are made to the table.
    """

    def person(who):
        removed_by = "override" if who in ousted else None
        return Seat(f"P{who}", who, left=who in (*left, *ousted), removed_by=removed_by)

    seats = tuple(Seat(level=who) if isinstance(who, str) else person(who) for who in scores)
    hands = [hand, *["2c"] * (len(seats) - 1)]
    state = State.from_position({"rules": {"teams": teams}, "hands": hands, "phase": "play"})
    state = state.play(f"meld {hand}")._replace(scores=tuple(scores.values()), phase="game_over")
    table = Table(
        Venue(guild, 1, "Club", "cards"),
        1,
        seats,
        Rules(teams=teams),
        status="finished",
        state=state,
    )
    table = replace(table, **changes)
    return await storage.tables.create(table, Journal((), state, outcome_of(table)), when)


async def catch_up(storage):
    while await storage.boards.tend():
        pass
