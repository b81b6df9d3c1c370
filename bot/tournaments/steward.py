"""Keeping a tournament and its tables in agreement.

They are stored apart, so a crash can come between the two. Each side is therefore only ever brought
up to date with the other, which may be done any number of times.
"""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from bot.tables import absence, assigned
from bot.tables.archive import stored_table
from bot.tables.refusals import TableRefusal
from bot.tables.registry import Registry
from bot.tables.seating import person_at
from bot.tournaments import rounds
from domain.news import News
from domain.seats import Venue
from domain.table import Table
from domain.tournaments.tournament import Tournament
from storage import Storage


class Steward:
    """Its caller holds the tournament's lock."""

    def __init__(self, registry: Registry, storage: Storage) -> None:
        self._registry = registry
        self._storage = storage

    def needs_a_thread(self, tournament: Tournament, index: int) -> bool:
        """To be dealt in, or to go on in."""
        fixture = tournament.fixtures[index]
        if tournament.stage != "playing" or fixture.verdict:
            return False
        table = self._registry.get(fixture.table_id or 0)
        return fixture.table_id is None or bool(table and table.is_open and table.wants_a_thread)

    async def house(self, tournament: Tournament, index: int, thread: Venue | None) -> None:
        fixture = tournament.fixtures[index]
        if thread and self._registry.in_channel(thread.channel_id):
            thread = None  # someone was quicker to open a table there
        if fixture.table_id:
            with suppress(TableRefusal):  # it has just ended
                await self._registry.change(fixture.table_id, lambda t: assigned.rehouse(t, thread))
        else:
            players = rounds.who_would_sit(tournament, fixture)
            await self._registry.open(assigned.fixture_table(tournament, index, players, thread))

    async def read_tables(self, tournament: Tournament) -> Tournament:
        """With whatever has happened at them."""
        for index, table_id, void in await self._storage.tournaments.dealt_fixtures(tournament.id):
            if tournament.fixtures[index].verdict is None and tournament.stage == "playing":
                if table := await self._table(table_id):
                    tournament = rounds.follow_table(tournament, index, table)
                else:
                    tournament = rounds.write_off(tournament, index)
            tournament = rounds.set_void(tournament, index, void)
        return tournament

    async def instruct_tables(self, tournament: Tournament) -> None:
        """Close those that are no longer wanted, and take out whoever has gone."""
        for fixture in tournament.fixtures:
            table = self._registry.get(fixture.table_id or 0)
            if table and table.is_open and _as_instructed(tournament, table) is not table:
                with suppress(TableRefusal):
                    await self._registry.change(table.id, partial(_as_instructed, tournament))

    async def _table(self, table_id: int) -> Table | None:
        return self._registry.get(table_id) or await stored_table(self._storage, table_id)


def _as_instructed(tournament: Tournament, table: Table) -> Table:
    assert table.assignment
    index = table.assignment.fixture
    if tournament.is_over or tournament.fixtures[index].verdict:
        reasons = ("settled", index), ("cancelled", None)
        told = (each for each in tournament.bulletins if (each.kind, each.fixture) in reasons)
        return assigned.close_as_told(table, next(told))
    for seat, player in enumerate(table.assignment.contestants):
        contestant = tournament.contestants[player]
        if contestant.is_in or table.seats[seat].left or not table.is_open:
            continue
        if (removal := tournament.removal_of(contestant.user_id)) and removal.by:
            news = News("removed", (removal.by,), person_at(table, seat), "organiser")
            table = absence.remove(table, seat, news)
        else:
            table = absence.leave(table, table.seats[seat].user_id or 0)
    return table
