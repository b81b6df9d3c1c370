"""Who goes first when Discord's allowance of requests, or the processor, runs short."""

import asyncio
import threading

import pytest

from bot.discord_io.drawing import (
    LONGEST_REFRESH_HOLD,
    DrawingQueue,
    Superseded,
    TokenBucket,
    Urgency,
)


class Queue:
    """A queue whose tokens are used up, and the order in which it serves those who wait."""

    def __init__(self, monkeypatch):
        self.loop, self.now = asyncio.get_running_loop(), 0
        monkeypatch.setattr(self.loop, "time", lambda: self.now)
        self.drawing = DrawingQueue(TokenBucket(per_second=1))
        self.served = []

    async def join(self, sender, urgency, counted=True):
        async def wait():
            await self.drawing.wait(sender, urgency, counted=counted)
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
    await queue.drawing.wait("first", Urgency.REFRESH)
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
    queue.drawing.interrupt("busy")
    with pytest.raises(Superseded):
        await waiting
    await queue.join("busy", Urgency.REFRESH)
    assert await queue.after(2) == ["busy", "quiet"]


async def test_a_turn_notice_is_not_interrupted(queue):
    await queue.join("table", Urgency.TURN_NOTICE)
    queue.drawing.interrupt("table")
    assert await queue.after(1) == ["table"]


def test_the_bucket_gives_its_rate_and_saves_up_only_a_short_burst():
    bucket, sent = TokenBucket(per_second=45), []
    for now in [tick / 1000 for tick in (*range(2000), *range(60_000, 61_000))]:
        while not bucket.seconds_until_token(now):
            bucket.take()
            sent.append(now)
    each_second = [sum(start <= now < start + 1 for now in sent) for start in (0, 1, 60)]
    assert each_second == [48, 45, 48]


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


class Studio:
    """A queue with no limit on requests, whose pictures take until they are told to finish."""

    def __init__(self, monkeypatch):
        self.queue, self.begun, self.tasks, self.now = DrawingQueue(), [], {}, 0
        monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: self.now)

    async def ask(self, name, urgency):
        async def draw():
            with await self.queue.turn(name, urgency):
                self.begun.append(name)
                await asyncio.Future()

        self.tasks[name] = asyncio.create_task(draw())
        await settle()

    async def finish(self, *names):
        for name in names:
            self.tasks[name].cancel()
        await settle()
        return self.begun


@pytest.fixture
async def studio(monkeypatch):
    return Studio(monkeypatch)


async def test_urgent_pictures_pass_the_refreshes_that_wait_to_be_drawn(studio):
    await studio.ask("first", Urgency.REFRESH)
    await studio.ask("refresh", Urgency.REFRESH)
    await studio.ask("hand", Urgency.HAND_TO_PLAY)
    await studio.ask("other hand", Urgency.HAND_TO_PLAY)
    await studio.ask("notice", Urgency.TURN_NOTICE)
    assert studio.begun == ["first", "hand"]
    assert (await studio.finish("first"))[2:] == ["notice"]
    assert (await studio.finish("hand", "notice"))[3:] == ["other hand"]
    assert (await studio.finish("other hand"))[4:] == ["refresh"]
    await studio.finish("refresh")


async def test_a_refresh_waits_while_an_answer_is_drawn_and_a_notice_does_not(studio):
    done = threading.Event()
    answer = asyncio.create_task(studio.queue.paint_answer(done.wait))
    await studio.ask("refresh", Urgency.REFRESH)
    await studio.ask("notice", Urgency.TURN_NOTICE)
    begun = list(await studio.finish("notice"))
    done.set()
    await answer
    assert begun == ["notice"]
    assert await studio.finish() == ["notice", "refresh"]
    await studio.finish("refresh")


async def test_a_sender_that_is_cancelled_as_its_turn_comes_gives_the_turn_up(studio):
    with await studio.queue.turn("first", Urgency.REFRESH):
        await studio.ask("gone", Urgency.REFRESH)
        await studio.ask("next", Urgency.REFRESH)
    assert await studio.finish("gone") == ["next"]
    await studio.finish("next")


async def test_answers_that_overlap_without_end_slow_refreshes_but_never_stop_them(studio):
    with studio.queue.making_an_answer():
        await studio.ask("first", Urgency.REFRESH)
        await studio.ask("second", Urgency.REFRESH)
        for sent in (["first"], ["first", "second"]):
            assert studio.begun == sent[:-1]
            with studio.queue.making_an_answer():
                studio.now += LONGEST_REFRESH_HOLD
            await settle()
            assert await studio.finish(sent[-1]) == sent
