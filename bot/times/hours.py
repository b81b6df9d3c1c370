"""What a typed time of day can mean, as time on the clock since the day began."""

from __future__ import annotations

import re
from datetime import timedelta

from bot.times.faults import BadTime, TimeFault

TIME_OF_DAY = (
    r"noon|midday|midnight|(?P<hour>[01]?\d|2[0-3])"
    r"(?:h|[:.h](?P<minute>[0-5]\d)(?::00)?)?(?: ?(?P<half>[ap])\.?m\.?)?"
)

_DAY = timedelta(days=1)
_NOON = timedelta(hours=12)
_NIGHTFALL = timedelta(hours=17)
# Friday has a midnight at each end.
_NAMED = {"noon": [_NOON], "midday": [_NOON], "midnight": [timedelta(0), _DAY]}


def times_meant(typed: str) -> list[timedelta]:
    if typed in _NAMED:
        return _NAMED[typed]
    found = re.fullmatch(TIME_OF_DAY, typed)
    if not found or (found["half"] and not 1 <= int(found["hour"]) <= 12):
        raise BadTime(TimeFault.UNREADABLE)
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    morning = timedelta(hours=hour % 12, minutes=minute)
    if found["half"]:
        return [morning if found["half"] == "a" else morning + _NOON]
    if hour > 12 or typed.startswith("0"):
        return [timedelta(hours=hour, minutes=minute)]
    return [morning, morning + _NOON]


def at_night(times: list[timedelta]) -> list[timedelta]:
    """Those in the twelve hours from nightfall. The small hours belong to the day before."""
    night = [time + _DAY if time < _NIGHTFALL else time for time in times]
    return [time for time in night if time < _NIGHTFALL + _NOON]
