"""Why a typed time is refused."""

from __future__ import annotations

from enum import Enum, auto


class TimeFault(Enum):
    UNREADABLE = auto()
    NO_TIME_OF_DAY = auto()
    UNKNOWN_ZONE = auto()
    WRONG_WEEKDAY = auto()
    """The date falls on another day of the week than the one named."""
    PAST = auto()
    TOO_FAR = auto()
    SKIPPED_BY_THE_CLOCKS = auto()
    TOO_VAGUE = auto()
    """It has more meanings than can be offered."""


class BadTime(ValueError):
    def __init__(self, fault: TimeFault) -> None:
        super().__init__(fault)
        self.fault = fault
