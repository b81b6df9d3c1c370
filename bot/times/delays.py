"""Reading a length of time, like `in 1h30`."""

from __future__ import annotations

import re

_DELAY = re.compile(
    r"(?:in )?(?=\d)"
    r"(?:(?P<weeks>\d+) ?(?:w|weeks?) ?(?:and )?)?"
    r"(?:(?P<days>\d+) ?(?:d|days?) ?(?:and )?)?"
    r"(?:(?P<hours>\d+) ?(?:h|hrs?|hours?) ?(?:and )?)?"
    # Minutes need no unit straight after an `h`.
    r"(?:(?P<minutes>\d+(?= ?m)|(?<=h)[0-5]\d) ?(?:m|mins?|minutes?)?)?"
)
_SECONDS = {"weeks": 7 * 24 * 3600, "days": 24 * 3600, "hours": 3600, "minutes": 60}


def delay_in_seconds(text: str) -> int | None:
    """None if it is no delay. The number may be too great for a `timedelta`."""
    in_figures = re.sub("^in an? ", "in 1 ", text.replace("half an hour", "30m"))
    if found := _DELAY.fullmatch(in_figures):
        return sum(int(found[unit] or 0) * seconds for unit, seconds in _SECONDS.items())
    return None
