from dataclasses import replace
from datetime import timedelta

from domain.journal import Journal
from domain.seats import Seat, Venue
from domain.table import Table
from tests.storage.games import NOW

MINUTE = timedelta(minutes=1)


async def test_after_a_crash_the_downtime_counts_from_the_last_move(storage):
    lobby = Table(Venue(7, 1), 1, (Seat("Ann", 1),), deadline=NOW + 15 * MINUTE)
    table = await storage.tables.create(lobby, Journal(), NOW)
    for minutes in (1, 2):
        await storage.tables.save(
            replace(table, revision=minutes), Journal(), NOW + minutes * MINUTE
        )

    await storage.tables.forgive_downtime(NOW + 62 * MINUTE)
    assert (await storage.tables.get(table.id)).deadline == NOW + 75 * MINUTE
