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
