"""Who goes first when Discord's allowance of requests runs short."""

import asyncio

import pytest

from bot.discord_io.drawing import DrawingQueue, Superseded, TokenBucket, Urgency


class Queue:
    """An allowance that is used up, and the order in which it serves those who wait."""

    def __init__(self, monkeypatch):
        self.loop, self.now = asyncio.get_running_loop(), 0
        monkeypatch.setattr(self.loop, "time", lambda: self.now)
        self.allowance = DrawingQueue(TokenBucket(per_second=1))
        self.served = []

    async def join(self, sender, urgency, counted=True):
        async def wait():
            await self.allowance.wait(sender, urgency, counted=counted)
            self.served.append(sender)

        task = asyncio.create_task(wait())
        await asyncio.sleep(0)
        return task

    async def after(self, seconds):
        for _ in range(seconds):
            self.now += 1
            for _ in range(5):
                await asyncio.sleep(0)
        return self.served


@pytest.fixture
async def queue(monkeypatch):
    queue = Queue(monkeypatch)
    await queue.allowance.wait("first", Urgency.REFRESH)
    return queue


async def test_one_request_goes_at_a_time_and_the_most_urgent_first(queue):
    for urgency in reversed(Urgency):
        await queue.join(urgency.name, urgency)
    assert await queue.after(1) == ["TURN_NOTICE"]
    assert await queue.after(3) == [urgency.name for urgency in Urgency]


async def test_a_request_that_is_not_counted_passes_those_that_wait(queue):
    await queue.join("counted", Urgency.TURN_NOTICE)
    await (await queue.join("free", Urgency.REFRESH, counted=False))
    assert queue.served == ["free"]


async def test_an_interrupted_sender_keeps_its_place(queue):
    waiting = await queue.join("busy", Urgency.REFRESH)
    await queue.join("quiet", Urgency.REFRESH)
    queue.allowance.interrupt("busy")
    with pytest.raises(Superseded):
        await waiting
    await queue.join("busy", Urgency.REFRESH)
    assert await queue.after(2) == ["busy", "quiet"]


async def test_a_turn_notice_is_not_interrupted(queue):
    await queue.join("table", Urgency.TURN_NOTICE)
    queue.allowance.interrupt("table")
    assert await queue.after(1) == ["table"]
