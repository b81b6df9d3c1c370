"""Finished games put straight into a store."""

from datetime import UTC, datetime

from domain.journal import Journal
from domain.judging import outcome_of
from domain.seats import Seat, Venue
from domain.table import Table
from game import Rules, State

GUILD, NOW = 7, datetime(2030, 5, 15, tzinfo=UTC)


async def finish(storage, scores, *, guild=GUILD, when=NOW, left=(), teams=False, hand="Ks Kc Kd"):
    """`scores` are by user id or computer level. The first seat ends the game by melding `hand`."""
    seats = tuple(
        Seat(level=who) if isinstance(who, str) else Seat(f"P{who}", who, left=who in left)
        for who in scores
    )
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
    return await storage.tables.create(table, Journal((), state, outcome_of(table)), when)


async def catch_up(storage):
    while await storage.boards.tend():
        pass
