"""Nobody's clock runs while they cannot move."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.tables import scheduler
from storage import database
from tests.bot.messages import text

TURN = 120


@pytest.fixture(autouse=True)
async def _dealt(room):
    room.monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    await room.restart()
    await room.deal_these("5h Ks 9d", "2c 9s")


@contextmanager
def refusing(room, caplog):
    with closing(sqlite3.connect(room.env.bot.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield
    caplog.clear()


async def keep_refusing(room, seconds):
    """In steps, since each retry takes real time and SimCord allows a step only five seconds."""
    for _ in range(5):
        await room.env.advance_time(seconds / 5)


async def seconds_until_timeout(room):
    waited = 0
    while not room.table.seats[0].timeouts and waited < 2 * TURN:
        await room.env.advance_time(5)
        waited += 5
    return waited


async def test_the_clock_stands_still_from_a_refused_move_on(room, caplog):
    await room.env.advance_time(20)
    with refusing(room, caplog):
        assert "nothing changed" in text(await room.say(room.ann, "draw"))
        await keep_refusing(room, 600)
    assert TURN - 20 <= await seconds_until_timeout(room) <= TURN - 20 + scheduler.RETRY_SECONDS


async def test_a_move_that_goes_through_again_keeps_the_lost_time(room, caplog):
    with refusing(room, caplog):
        await room.say(room.ann, "draw")
        await keep_refusing(room, 595)
    assert "You drew" in text(await room.say(room.ann, "draw"))
    assert await seconds_until_timeout(room) == TURN


async def test_someone_who_did_not_try_meanwhile_is_not_timed_out_at_once(room, caplog):
    with refusing(room, caplog):
        await keep_refusing(room, 600)
    assert await seconds_until_timeout(room) >= 30


async def test_a_restart_gives_back_the_time_lost_to_refusals(room, caplog):
    with refusing(room, caplog):
        await room.say(room.ann, "draw")
        await keep_refusing(room, 595)
    await room.restart()
    assert await seconds_until_timeout(room) >= TURN - 5


async def resume(room):
    room.env.backend.emit("RESUMED", {"__shard_id__": 0})
    await room.env.settle()


@pytest.fixture
async def three_tables(room):
    room.monkeypatch.setattr(scheduler, "RELEASED_AT_ONCE", 1)
    for name in ("second", "third"):
        room.channel = room.guild.create_text_channel(name)
        await room.deal_these("5h Ks 9d", "2c 9s")
    with room.env.time_context():
        await room.env.bot.on_shard_disconnect(0)
    await room.env.advance_time(300)
    return room.env.bot.services.registry


async def test_other_work_goes_on_between_the_batches_of_a_release(room, three_tables):
    happened = []

    def note(change):
        happened.append(change.table.id)
        asyncio.get_running_loop().call_soon(happened.append, "other work")

    three_tables.observers.append(note)
    await resume(room)
    await room.env.advance_time(0)
    assert happened == [1, "other work", 2, "other work", 3, "other work"]
    assert await seconds_until_timeout(room) == TURN


async def test_a_second_outage_during_a_release_stops_every_clock_again(room, three_tables):
    def disconnect(change):
        three_tables.observers.remove(disconnect)
        room.env.bot.dispatch("shard_disconnect", 0)

    three_tables.observers.append(disconnect)
    await resume(room)
    await room.env.advance_time(3600)
    await resume(room)
    await room.env.advance_time(TURN - 1)
    assert [table.seats[0].timeouts for table in three_tables.all()] == [0, 0, 0]
    await room.env.advance_time(1)
    assert [table.seats[0].timeouts for table in three_tables.all()] == [1, 1, 1]
