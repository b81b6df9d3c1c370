"""Looking at many tables at once."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.discord_io.drawing import DrawingQueue
from bot.discord_io.publishing.backlog import AT_A_TIME, CROWDED_REST_SECONDS, Backlog
from tests.bot.messages import text


@pytest.fixture
async def desk(monkeypatch):
    loop, desk = asyncio.get_running_loop(), SimpleNamespace(now=0, seen=[], is_crowded=False)
    monkeypatch.setattr(loop, "time", lambda: desk.now)
    desk.backlog = Backlog(desk.seen.append, lambda: desk.is_crowded)
    return desk


async def next_round(desk):
    desk.seen.clear()
    desk.now += 2 * CROWDED_REST_SECONDS
    for _ in range(3):
        await asyncio.sleep(0)
    return desk.seen


async def test_each_table_is_looked_at_once_and_a_few_at_a_time(desk):
    tables = list(range(AT_A_TIME + 2))
    for table_id in tables * 2:
        desk.backlog.add(table_id)
    assert await next_round(desk) == tables[:AT_A_TIME]
    assert await next_round(desk) == tables[AT_A_TIME:]
    assert await next_round(desk) == []


async def test_a_crowd_holds_up_what_was_put_off_but_never_a_first_look(desk):
    desk.is_crowded = True
    desk.backlog.put_off(1)
    desk.backlog.add(2)
    assert await next_round(desk) == [2]
    assert await next_round(desk) == []
    desk.is_crowded = False
    assert await next_round(desk) == [1]


async def test_a_new_deadline_that_was_crowded_out_is_shown_later(room):
    await room.deal_these("5h Ks 9d", "2c 9s")
    before, crowds = text(room.table_message), [True] * 4
    is_crowded = property(lambda queue: bool(crowds and crowds.pop()))
    room.monkeypatch.setattr(DrawingQueue, "is_crowded", is_crowded)
    await room.restart(downtime=600)
    await room.env.advance_time(1)
    assert not crowds
    assert f"<t:{int(room.table.deadline.timestamp())}:" in text(room.table_message) != before


async def dms_through_a_crowd(room):
    """What Ann's DM says as a crowd ends after an outage, and what it says later."""
    crowds, shown = [True] * 8, []

    def is_crowded(queue):
        if crowds:
            shown.append(text(room.dm(room.ann)))
        return bool(crowds and crowds.pop())

    room.monkeypatch.setattr(DrawingQueue, "is_crowded", property(is_crowded))
    await room.restart(downtime=3 * 3600)
    await room.env.advance_time(2)
    assert not crowds
    return shown[-1], text(room.dm(room.ann))


async def test_the_new_deadline_in_a_slow_turns_dm_gives_way_to_a_crowd(room):
    await room.deal_these("5h Ks 9d", "2c 9s", options={"pace": "relaxed"})
    await room.env.advance_time(15 * 60)  # for her panel in the channel to go
    before = text(room.dm(room.ann))
    during, after = await dms_through_a_crowd(room)
    assert during == before
    assert f"<t:{int(room.table.deadline.timestamp())}:" in after != before


async def test_a_dm_that_a_crash_left_without_its_moves_does_not(room):
    await room.deal_these("5h Ks 9d", "2c 9s", options={"pace": "relaxed"})
    await room.env.advance_time(15 * 60)
    await room.env.bot.services.publisher.stop(0)
    await room.behind_the_scenes(["draw"], by=room.ann)
    assert "2♦" not in text(room.dm(room.ann))
    during, _ = await dms_through_a_crowd(room)
    assert "2♦" in during
