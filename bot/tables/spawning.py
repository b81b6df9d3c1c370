"""Child processes that neither outlive their parent nor keep it from exiting."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any


class Spawner(SpawnContext):
    """Remembers a pool's processes, which the pool itself cannot kill before Python 3.14."""

    def __init__(self) -> None:
        self._children: list[SpawnProcess] = []

    def Process(self, *arguments: Any, **options: Any) -> SpawnProcess:  # type: ignore[override]
        self._children.append(child := SpawnProcess(*arguments, **options))
        return child

    def kill_all(self) -> None:
        """A stopped process heeds no gentler signal, and Python waits for it before exiting."""
        for child in self._children:
            if child.pid:
                child.kill()


def start_worker() -> None:
    """Leave Ctrl+C to the parent, and never outlive it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
