"""Threads for work that could hold up the event loop, and every table with it."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import ParamSpec, TypeVar

from game.hurry import LongSearch, briefly

P = ParamSpec("P")
T = TypeVar("T")


class SideThread:
    """One job at a time, since the loop must compete with each busy thread for the interpreter."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The context goes along, since it holds the reader's language."""
        job = partial(copy_context().run, partial(work, *args, **kwargs))
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)

    async def run_if_long(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Most work is quicker than a trip to the thread. The rest starts again there."""
        try:
            return briefly(partial(work, *args, **kwargs))
        except LongSearch:
            pass
        return await self.run(work, *args, **kwargs)


# Apart, so that a move never waits for a page, nor a page for a download.
FOR_MOVES = SideThread("moves")
FOR_PAGES = SideThread("pages")
FOR_FILES = SideThread("files")
FOR_PAIRING = SideThread("pairing")
