"""How long people have, at each pace."""

from __future__ import annotations

from datetime import timedelta
from typing import Literal, NamedTuple

Pace = Literal["fast", "normal", "relaxed"]


class Timing(NamedTuple):
    turn: timedelta
    reminder: timedelta
    """How long before the deadline the reminder comes."""
    paused: timedelta
    """How long a game that nobody is playing stays open."""

    @property
    def is_live(self) -> bool:
        """Whether people wait at the table for their turns."""
        return self.turn <= timedelta(minutes=5)


PACES: dict[Pace, Timing] = {
    "fast": Timing(timedelta(seconds=45), timedelta(seconds=15), timedelta(days=1)),
    "normal": Timing(timedelta(minutes=2), timedelta(seconds=30), timedelta(days=1)),
    "relaxed": Timing(timedelta(hours=24), timedelta(hours=4), timedelta(weeks=1)),
}
