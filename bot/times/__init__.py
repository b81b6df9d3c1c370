"""Times as people type them. Nothing here knows Discord, or has words for a player."""

from bot.times.faults import BadTime, TimeFault
from bot.times.start import FURTHEST, StartReading, read_start

__all__ = ["FURTHEST", "BadTime", "StartReading", "TimeFault", "read_start"]
