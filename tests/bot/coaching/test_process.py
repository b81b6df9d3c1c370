import asyncio
import os
import signal
import sys
from concurrent.futures import BrokenExecutor
from functools import partial

import pytest

from bot.coaching import process
from bot.coaching.process import CoachProcess
from bot.tables.thinking import Thinkers
from tests.bot.tables.test_thinking import STATE, VIEW, children
from tests.standin import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP and nice")


@pytest.fixture
def coach():
    coach = CoachProcess()
    yield coach
    coach.kill()


async def test_it_gives_way_to_the_bot(coach):
    assert await coach.run(partial(os.nice, 0)) == min(os.nice(0) + process.NICENESS, 19)


async def test_a_dead_process_is_replaced_and_the_batch_is_still_done(coach):
    os.kill(pid := await coach.run(os.getpid), signal.SIGKILL)
    assert await coach.run(os.getpid) not in (pid, os.getpid())


async def test_a_stuck_process_is_killed_and_the_batch_is_still_done(coach, monkeypatch):
    os.kill(pid := await coach.run(os.getpid), signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(process, "DEADLINE_SECONDS", 0.01)
        batch = asyncio.create_task(coach.run(os.getpid))
        await asyncio.sleep(0)  # so that only the first attempt has that deadline
    assert await batch not in (pid, os.getpid())
    await eventually(lambda: pid not in children())


async def test_a_batch_that_kills_every_process_fails_alone(coach):
    with pytest.raises(BrokenExecutor):
        await coach.run(partial(os._exit, 1))
    assert await coach.run(os.getpid) in children()


async def test_a_stuck_review_holds_up_no_turn_no_hint_and_no_shutdown(coach):
    os.kill(pid := await coach.run(os.getpid), signal.SIGSTOP)
    batch, thinkers = asyncio.create_task(coach.run(os.getpid)), Thinkers(1)
    try:
        assert await thinkers.finish_turn(STATE, "hard")
        assert await thinkers.advise(VIEW)
        assert not batch.done()
    finally:
        thinkers.close()
        batch.cancel()
    coach.kill()
    await eventually(lambda: pid not in children())
