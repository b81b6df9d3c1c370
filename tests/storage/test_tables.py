import threading
from dataclasses import replace
from datetime import timedelta

from domain.journal import Journal
from domain.seats import Seat, Venue
from domain.table import Table
from game import Rules, State
from game.moves import Discard, Take
from storage.documents import TABLE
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


async def test_a_very_long_hand_is_stored_whole_and_off_the_event_loop(storage, monkeypatch):
    seats = (Seat("Ann", 1), Seat("Bob", 2))
    state = State.new(2, Rules(decks=2, empty_stock="reshuffle"), 0)
    table = Table(Venue(7, 1), 1, seats, state.rules, status="playing", state=state)
    table = await storage.tables.create(table, Journal(), NOW)
    while len(state.log) < 1500:
        state = state.play(Take(1) if state.view(None).top_card_is_free else "draw")
        state = state.play(Discard(next(c for c in state.hand if c is not state.just_taken)))
    threads, dump = [], TABLE.dump

    def watched(table):
        threads.append(threading.current_thread())
        return dump(table)

    monkeypatch.setattr(TABLE, "dump", watched)
    await storage.tables.save(replace(table, state=state, revision=1), Journal(), NOW)
    assert [thread is threading.current_thread() for thread in threads] == [False]
    assert (await storage.tables.get(table.id)).state == state
