"""The table service by itself, with a real database and no Discord."""

import asyncio
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count

import pytest

from bot.tables import absence, limits
from bot.tables.drafts import Terms
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.registry import Registry
from bot.tables.service import Actor, TableService
from bot.tables.thinking import Thinkers
from domain.seats import Venue
from domain.settings import ServerSettings
from domain.table import Origin
from game import IllegalMove
from game.moves import Draw
from tests.standin.audit import opened

ANN, BOB = Actor(1, "Ann"), Actor(2, "Bob")


class Club:
    def __init__(self, storage):
        self.storage, self.changes, self._channels = storage, [], count(1)
        self.registry = Registry(storage.tables, partial(datetime.now, UTC), timedelta(0))
        self.registry.observers.append(self.changes.append)
        self.tables = TableService(self.registry, Thinkers(1))

    def draft(self, channel_id=None):
        venue = Venue(7, channel_id or next(self._channels))
        return self.tables.draft(ANN, venue, ServerSettings(), Terms())

    async def deal(self):
        """The table, the player to move and the other."""
        table = await self.tables.open(ANN, self.draft())
        await self.tables.join(table.id, BOB)
        table = await self.tables.deal(table.id, ANN)
        return table, *((BOB, ANN) if table.turn else (ANN, BOB))


@pytest.fixture
async def club(tmp_path):
    async with opened(tmp_path / "rummy.db") as storage:
        yield Club(storage)


async def grounds(request):
    with pytest.raises(TableRefusal) as refused:
        await request
    return refused.value.grounds


def cancel_after(monkeypatch, store, method, request, times):
    """Start the request, and cancel it between its commit and its hearing of that."""
    write = getattr(store, method)

    async def write_then_cancel(*arguments):
        monkeypatch.setattr(store, method, write)
        written = await write(*arguments)
        for _ in range(times):
            task.cancel()
            await asyncio.sleep(0)
            await asyncio.sleep(0)
        return written

    monkeypatch.setattr(store, method, write_then_cancel)
    task = asyncio.create_task(request)
    return task


@pytest.mark.parametrize("times", [1, 3])
async def test_a_move_cancelled_after_its_commit_is_remembered(club, monkeypatch, times):
    table, mover, _ = await club.deal()
    move = club.tables.move(table.id, mover, Draw())
    draw = cancel_after(monkeypatch, club.storage.tables, "save", move, times)
    again = asyncio.create_task(club.tables.move(table.id, mover, Draw()))

    outcomes = await asyncio.gather(draw, again, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [asyncio.CancelledError, IllegalMove]
    table = club.tables.get(table.id)
    assert table == await club.storage.tables.get(table.id) == club.changes[-1].table
    discard = table.game.legal_moves()[-1]
    assert (await club.tables.move(table.id, mover, discard)).step == table.step + 1


async def test_an_opening_cancelled_after_its_commit_is_remembered(club, monkeypatch):
    request = club.tables.open(ANN, club.draft(5))
    with pytest.raises(asyncio.CancelledError):
        await cancel_after(monkeypatch, club.storage.tables, "create", request, 1)
    assert await grounds(club.tables.open(ANN, club.draft(5))) is Grounds.TABLE_EXISTS
    assert await club.tables.join(club.tables.in_channel(5).id, BOB)


async def test_wherever_a_move_is_cancelled_memory_and_the_database_agree(club):
    for rounds in range(12):
        table, mover, _ = await club.deal()
        draw = asyncio.create_task(club.tables.move(table.id, mover, Draw()))
        for _ in range(rounds):
            await asyncio.sleep(rounds > 5 and 0.0002)
        draw.cancel()
        await asyncio.wait([draw])
        await club.storage.tables.note_running(club.tables.now())  # after any write still queued
        assert club.tables.get(table.id) == await club.storage.tables.get(table.id)


async def test_of_two_openings_in_a_channel_one_is_refused(club):
    opening = (club.tables.open(ANN, club.draft(5)) for _ in range(2))
    first, second = await asyncio.gather(*opening, return_exceptions=True)
    assert (first, second.grounds) == (club.tables.in_channel(5), Grounds.TABLE_EXISTS)


async def test_observers_hear_of_each_change_and_of_no_refusal(club):
    table, _, other = await club.deal()
    with pytest.raises(IllegalMove):
        await club.tables.move(table.id, other, Draw())
    await club.registry.postpone({table.id: timedelta(minutes=1)})
    await club.tables.venue_lost(table)
    await club.tables.venue_lost(table)
    assert [(change.table.status, change.by, change.postponed) for change in club.changes] == [
        ("lobby", ANN.user_id, False),
        ("lobby", BOB.user_id, False),
        ("playing", ANN.user_id, False),
        ("playing", None, True),
        ("closed", None, False),
    ]


async def test_even_a_refused_request_takes_a_seat_back_from_its_stand_in(club):
    table, _, other = await club.deal()
    seat = table.seat_of(other.user_id)
    for _ in range(absence.TIMEOUTS_BEFORE_AWAY):
        table = await club.registry.change(table.id, lambda t: absence.time_out(t, seat))
    assert table.seats[seat].away

    assert await grounds(club.tables.hint(table.id, other)) is Grounds.HINTS_OFF
    assert not club.tables.get(table.id).seats[seat].away
    assert await grounds(club.tables.attend(table.id, Actor(3))) is Grounds.NOT_PLAYING


async def test_a_hosts_threads_are_limited_on_each_server(club):
    for _ in range(limits.MOST_THREADS_HOSTED):
        club.tables.check_another_thread(ANN, 7)
        await club.deal()
    club.tables.check_another_thread(ANN, 8)
    club.tables.check_another_thread(BOB, 7)
    with pytest.raises(TableRefusal, match="TOO_MANY_TABLES"):
        club.tables.check_another_thread(ANN, 7)


async def test_a_rematch_keeps_its_venue_and_knows_its_origin(club):
    first, *_ = await club.deal()
    await club.tables.venue_lost(first)
    second = await club.tables.open(BOB, club.tables.draft_rematch(BOB, first))
    stored = await club.storage.tables.get(second.id)
    assert (first.origin, stored.origin) == (Origin("lobby"), Origin("rematch", first.id))
    assert stored.venue == first.venue
    assert club.tables.rematch_of(first) == stored
