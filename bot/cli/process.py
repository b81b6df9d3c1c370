"""What holds for the whole process: logging, the loop, threads, signals and garbage collection."""

from __future__ import annotations

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any


def start_logging(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # At DEBUG these print whole payloads, with tokens and hands in them.
    for name in ("discord", "aiosqlite", "PIL", "filelock"):
        logging.getLogger(name).setLevel(max(logging.INFO, logging.getLogger().level))
    logging.getLogger("discord.client").addFilter(_is_not_about_voice)


def _is_not_about_voice(record: logging.LogRecord) -> bool:
    """The bot has no use for the voice libraries whose absence discord.py warns of."""
    return "voice will NOT be supported" not in record.getMessage()


def run_loop(main: Coroutine[Any, Any, None]) -> None:
    """As `asyncio.run`, on uvloop where there is one, whose sockets and timers cost less."""
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)


def collect_seldom() -> None:
    """Most of a request's objects are freed as it ends, so looking at them sooner is wasted.

    Letting more gather than this would make each look a pause that players notice.
    """
    gc.set_threshold(5_000, 2)


def switch_threads_quickly() -> None:
    """Each SQL statement, and each paste of a picture, would wait up to 5 ms for a busy loop."""
    sys.setswitchinterval(0.0005)


def on_termination(stop: Callable[[], object]) -> None:
    """Call `stop` in the running loop at Ctrl+C or SIGTERM, on any system."""
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))


async def surely_cancellable(work: Coroutine[Any, Any, None]) -> None:
    """On Python 3.11, `wait_for` swallows a cancellation that comes just as its work ends.

    discord.py connects through it, so one SIGTERM at that moment would be ignored.
    """
    task = asyncio.create_task(work)
    try:
        await asyncio.shield(task)
    finally:
        while not task.done():
            task.cancel()
            await asyncio.wait([task], timeout=1)


@contextmanager
def long_lived() -> Iterator[None]:
    """Spare the collector from stopping everything to look through what is made here."""
    gc.unfreeze()
    gc.collect()  # the client of an earlier login
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
