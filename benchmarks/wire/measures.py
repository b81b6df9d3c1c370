"""Taking figures from the bot's process, and putting them in words."""

from __future__ import annotations

import gc
import math
import os
import platform
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median
from timeit import repeat

import psutil

from tests.standin import BotProcess


def hardware() -> str:
    return (
        f"{os.cpu_count()} cores, {platform.machine()} {platform.system()}, "
        f"Python {platform.python_version()}, load average {psutil.getloadavg()[0]:.2f}, "
        f"speed check {_speed_check() * 1000:.0f} ms"
    )


def _speed_check() -> float:
    """The same small job each time, since a shared machine's speed changes by the minute."""
    return median(repeat("sorted(map(str, range(10_000)))", number=20, repeat=15))


def cpu_seconds(bot: BotProcess) -> float:
    times = psutil.Process(bot.pid).cpu_times()
    return times.user + times.system


def resident_mb(bot: BotProcess) -> float:
    return psutil.Process(bot.pid).memory_info().rss / 1e6


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(len(values) * share) - 1] if values else math.nan


def spread(seconds: Sequence[float]) -> str:
    shares = {"median": 0.5, "p99": 0.99, "worst": 1}
    return ", ".join(f"{name} {percentile(seconds, s) * 1000:.1f} ms" for name, s in shares.items())


@contextmanager
def undisturbed() -> Iterator[None]:
    """A pause of this process's collector would be timed as if it were the bot's."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
