"""Where computer players think: never on the event loop, and only a few at once."""

from __future__ import annotations

import asyncio
import logging
import random
import time
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from bot.tables.spawning import Spawner, start_worker
from game import Move, State, View
from game.ai import Advice, Level, advise, choose_move
from game.moves import AnyCall

log = logging.getLogger(__name__)

T = TypeVar("T")

DEADLINE_SECONDS = 5.0
"""For one decision. The slowest take a fraction of a second, so by then the process is stuck."""
START_SECONDS = 60.0


class Thinkers:
    """Searches run in other processes, because a thread would hold the interpreter's lock.

    Hints have processes of their own, so that no number of them holds up a computer's turn.
    """

    def __init__(self, workers: int) -> None:
        self._turns, self._hints = _Lane(workers), _Lane(workers)
        self._threads = asyncio.Semaphore(workers)

    async def choose(self, view: View, level: Level) -> Move | None:
        decide = partial(choose_move, view, level, _rng(view))
        if level not in ("easy", "normal"):
            return await self._turns.run(decide, partial(_quick_move, view))
        async with self._threads:
            return await asyncio.to_thread(decide)

    async def advise(self, view: View) -> Advice:
        work = partial(advise, view, _rng(view))
        return await self._hints.run(work, work)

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
            if isinstance(move := await self.choose(state.view(seat), levels[seat]), AnyCall):
                return [move]
        return []

    def close(self) -> None:
        self._turns.close()
        self._hints.close()


class _Lane:
    """A queue, and the processes that serve it. Each is started when it is first needed."""

    def __init__(self, workers: int) -> None:
        self._places = asyncio.Semaphore(workers)
        self._thread = asyncio.Lock()
        self._processes: set[_ThinkingProcess] = set()
        self._idle: list[_ThinkingProcess] = []
        self._closed = False

    async def run(self, work: Callable[[], T], fallback: Callable[[], T]) -> T:
        """A thread stands in for a process that is starting or has died.

        After a missed deadline it does `fallback` instead, in case the work itself was to blame.
        """
        async with self._places:
            process = None
            try:
                process = self._take()
                if process and process.has_started():
                    return await process.run(work)
            except TimeoutError:
                log.warning("a thinking process is stuck, so it is replaced and a thread decides")
                self._drop(process)
                work = fallback
            except (BrokenExecutor, OSError):
                if not self._closed:
                    log.warning("a thinking process failed, so this decision is made in a thread")
                self._drop(process)
            finally:
                if process in self._processes:
                    self._idle.append(process)
            async with self._thread:
                return await asyncio.to_thread(work)

    def close(self) -> None:
        self._closed = True
        for process in list(self._processes):
            self._drop(process)

    def _take(self) -> _ThinkingProcess | None:
        if self._closed:
            return None
        process = self._idle.pop() if self._idle else _ThinkingProcess()
        self._processes.add(process)
        return process

    def _drop(self, process: _ThinkingProcess | None) -> None:
        if process in self._processes:
            self._processes.remove(process)
            process.kill()


class _ThinkingProcess:
    """A pool of one, since killing a process breaks every job in its pool."""

    def __init__(self) -> None:
        self._spawner = Spawner()
        self._pool = ProcessPoolExecutor(1, self._spawner, start_worker)
        self._first_job: Future[int] = self._pool.submit(int)
        self._start_by = time.monotonic() + START_SECONDS

    def has_started(self) -> bool:
        """A `TimeoutError` if it should have long ago."""
        if not (started := self._first_job.done()) and time.monotonic() > self._start_by:
            raise TimeoutError
        return started

    async def run(self, work: Callable[[], T]) -> T:
        async with asyncio.timeout(DEADLINE_SECONDS):
            return await asyncio.wrap_future(self._pool.submit(work))

    def kill(self) -> None:
        self._spawner.kill_all()
        self._pool.shutdown(wait=False)


def _quick_move(view: View) -> Move | None:
    return choose_move(view, "normal", _rng(view))


def _rng(view: View) -> random.Random:
    """Seeded by what the seat sees, so that asking twice gives the same hint."""
    return random.Random(f"{view.hand} {len(view.log)}")
