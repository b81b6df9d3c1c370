"""Where computer players think: never on the event loop, and only a few at once."""

from __future__ import annotations

import asyncio
import logging
import multiprocessing
import os
import random
import signal
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from game import Move, State, View
from game.ai import Advice, Level, advise, choose_move
from game.moves import Call

log = logging.getLogger(__name__)

T = TypeVar("T")


class Thinkers:
    """Searches run in other processes, because a thread would hold the interpreter's lock."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool: ProcessPoolExecutor | None = None
        self._first_job: Future[int] = Future()
        self._threads = asyncio.Semaphore(workers)

    async def choose(self, view: View, level: Level) -> Move | None:
        decide = partial(choose_move, view, level, _rng(view))
        return await (self._in_process(decide) if level == "hard" else self._in_thread(decide))

    async def advise(self, view: View) -> Advice:
        return await self._in_process(partial(advise, view, _rng(view)))

    async def finish_turn(self, state: State, level: Level) -> list[Move]:
        """The moves from here to the end of the current turn."""
        seat, moves = state.turn, []
        while state.in_play and state.turn == seat:
            move = await self.choose(state.view(seat), level)
            if move is None:
                raise RuntimeError(f"a {level} computer found no move")
            state = state.play(move)
            moves.append(move)
        return moves

    async def first_call(self, state: State, levels: Mapping[int, Level]) -> list[Move]:
        """The call of Rummy, if any, of the first of these seats in order of play to make one."""
        able = {call.seat for call in state.legal_calls()} & levels.keys()
        for seat in sorted(able, key=lambda seat: (seat - state.turn) % state.players):
            if isinstance(move := await self.choose(state.view(seat), levels[seat]), Call):
                return [move]
        return []

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _in_thread(self, work: Callable[[], T]) -> T:
        async with self._threads:
            return await asyncio.to_thread(work)

    async def _in_process(self, work: Callable[[], T]) -> T:
        """A process takes longer to start than to think, so a thread stands in until it has."""
        try:
            if self._pool is None:
                self._pool = ProcessPoolExecutor(
                    self._workers, multiprocessing.get_context("spawn"), _start_worker
                )
                self._first_job = self._pool.submit(int)
            if self._first_job.done():
                return await asyncio.wrap_future(self._pool.submit(work))
        except (BrokenExecutor, OSError):
            log.warning("a thinking process failed, so this decision is made in a thread")
            self.close()
        return await self._in_thread(work)


def _rng(view: View) -> random.Random:
    """Seeded by what the seat sees, so that asking twice gives the same hint."""
    return random.Random(f"{view.hand} {len(view.log)}")


def _start_worker() -> None:
    """Leave Ctrl+C to the bot, and never outlive it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
