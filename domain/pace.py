"""How long people have, at each pace."""

from __future__ import annotations

from datetime import timedelta
from typing import Literal, NamedTuple

Pace = Literal["fast", "normal", "unhurried", "relaxed", "postal", "untimed"]
"""`untimed` is for one person against computers, since nobody else is kept waiting."""

_SECOND, _MINUTE, _HOUR, _DAY = (timedelta(seconds=n) for n in (1, 60, 3600, 86400))


class Timing(NamedTuple):
    turn: timedelta
    """With no clock, how long the game may lie idle before it is put away."""
    reminder: timedelta | None
    """How long before the deadline the reminder comes."""
    paused: timedelta
    """How long a game that nobody is playing stays open."""
    lobby: timedelta
    """How long an idle lobby stays open, or a challenge."""

    @property
    def has_a_clock(self) -> bool:
        return self.reminder is not None

    @property
    def is_slow(self) -> bool:
        """Whether people go away between their turns, and have to be called back."""
        return self.has_a_clock and self.turn > 5 * _MINUTE


PACES: dict[Pace, Timing] = {
    "fast": Timing(45 * _SECOND, 15 * _SECOND, _DAY, 15 * _MINUTE),
    "normal": Timing(2 * _MINUTE, 30 * _SECOND, _DAY, 15 * _MINUTE),
    "unhurried": Timing(10 * _MINUTE, 2 * _MINUTE, _DAY, _HOUR),
    "relaxed": Timing(_DAY, 4 * _HOUR, 7 * _DAY, 3 * _DAY),
    "postal": Timing(3 * _DAY, 12 * _HOUR, 14 * _DAY, 7 * _DAY),
    "untimed": Timing(7 * _DAY, None, 7 * _DAY, 15 * _MINUTE),
}
