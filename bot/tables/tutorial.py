"""The tutorial's table, and the game that follows it."""

from __future__ import annotations

from dataclasses import replace

from bot.tables.drafts import Terms, new_table
from domain.seats import NO_SERVER, Seat, Venue
from domain.settings import ServerSettings
from domain.table import Origin, Table
from domain.tutorial.deal import opening


def tutorial_table(venue: Venue, learner: Seat) -> Table:
    """It belongs to no server, so it can be played from any, and none keeps a trace of it."""
    return Table(
        Venue(NO_SERVER, venue.channel_id, private=True),
        learner.user_id,
        (learner, Seat(level="easy")),
        pace="untimed",
        origin=Origin("tutorial"),
        status="playing",
        state=opening(),
        casual=True,
    )


def restart(table: Table) -> Table:
    """The same table goes on, so that no closing is written over its panel."""
    return replace(table, state=opening(), checkpoint=None) if table.game.log else table


def first_game(venue: Venue, learner: Seat, tutorial_id: int) -> Table:
    """By the rules that were taught, whatever the server's are, and needing no channel."""
    table = new_table(replace(venue, private=True), learner, ServerSettings(), Terms(["easy"]))
    return replace(table, origin=Origin("lobby", tutorial_id))
