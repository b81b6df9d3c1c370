import asyncio
import multiprocessing
import os
import signal
import sys
import time
from unittest.mock import patch

import pytest

from bot.tables import thinking
from bot.tables.thinking import Thinkers
from game import State
from game.ai import LEVELS
from tests.standin import eventually

STATE = State.new(2, seed=1)
VIEW = STATE.view(STATE.turn)

stops_a_process = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")


@pytest.fixture
def thinkers():
    thinkers = Thinkers(1)
    yield thinkers
    thinkers.close()


async def process_of(lane):
    give_up = time.monotonic() + 60
    while (pid := await lane.run(os.getpid, os.getpid)) == os.getpid():
        assert time.monotonic() < give_up, "no process took over"
        await asyncio.sleep(0.05)
    return pid


def children():
    return {child.pid for child in multiprocessing.active_children()}


async def test_a_thread_thinks_until_the_process_has_started(thinkers):
    assert await thinkers._turns.run(os.getpid, os.getpid) == os.getpid()
    assert await process_of(thinkers._turns) in children()


@pytest.mark.parametrize("level", LEVELS)
async def test_the_levels_that_search_think_in_the_process(thinkers, level):
    with patch.object(thinkers._turns, "run", wraps=thinkers._turns.run) as in_process:
        assert await thinkers.choose(VIEW, level) in STATE.legal_moves()
    assert in_process.called == (level in ("steady", "sharp", "hard", "expert"))


@stops_a_process
@pytest.mark.parametrize("fault", ["SIGSTOP", "SIGKILL"])
@pytest.mark.parametrize("asked", ["turn", "hint"])
async def test_a_stopped_or_dead_process_is_replaced_and_there_is_still_a_move(
    thinkers, monkeypatch, asked, fault
):
    lane = thinkers._turns if asked == "turn" else thinkers._hints
    os.kill(pid := await process_of(lane), getattr(signal, fault))
    with monkeypatch.context() as patch:
        patch.setattr(thinking, "DEADLINE_SECONDS", 0.2)
        if asked == "turn":
            move = await thinkers.choose(VIEW, "hard")
        else:
            move = (await thinkers.advise(VIEW)).move

    assert move in STATE.legal_moves()
    assert await process_of(lane) != pid
    await eventually(lambda: pid not in children())


@stops_a_process
async def test_a_process_that_never_starts_is_replaced(thinkers, monkeypatch):
    others = children()
    with monkeypatch.context() as patch:
        patch.setattr(thinking, "START_SECONDS", 0)
        patch.setattr(thinking, "start_worker", signal.pause)
        assert await thinkers.choose(VIEW, "hard") in STATE.legal_moves()
    replacement = await process_of(thinkers._turns)
    await eventually(lambda: children() - others == {replacement})


@stops_a_process
async def test_waiting_hints_hold_up_no_turn(thinkers, monkeypatch):
    monkeypatch.setattr(thinking, "DEADLINE_SECONDS", 3600)
    os.kill(await process_of(thinkers._hints), signal.SIGSTOP)
    hints = [asyncio.create_task(thinkers.advise(VIEW)) for _ in range(3)]
    async with asyncio.timeout(60):
        for level in ("easy", "hard"):
            assert await thinkers.finish_turn(STATE, level)
        assert not any(hint.done() for hint in hints)

        thinkers.close()
        assert all(hint.move in STATE.legal_moves() for hint in await asyncio.gather(*hints))


@stops_a_process
async def test_closing_ends_a_stopped_process(thinkers):
    os.kill(pid := await process_of(thinkers._turns), signal.SIGSTOP)
    assert pid in children()
    thinkers.close()
    await eventually(lambda: pid not in children())
