"""What the zone in a typed time can mean: an offset, an abbreviation or a place."""

from __future__ import annotations

import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.times.zones import zones_called

# A bare minus needs all four digits, since `8 -10` is more likely from eight to ten.
OFFSET = (
    r"(?:(?:utc|gmt) ?|(?=\+|-\d\d:?\d\d))"
    r"(?P<sign>[+-]) ?(?P<hours>0?\d|1[0-4])(?::?(?P<minutes>00|30|45))?"
)

# People write EST all year for the time in New York. So an abbreviation means both its place and
# its hours from UTC, which are one reading in the season when they agree.
_ABBREVIATIONS: dict[str, tuple[str | float, ...]] = {
    "utc": (0,),
    "z": (0,),
    "gmt": (0, "Europe/London"),
    "bst": ("Europe/London", 1, "Asia/Dhaka"),
    "wet": ("Europe/Lisbon", 0),
    "west": ("Europe/Lisbon", 1),
    "cet": ("Europe/Paris", 1),
    "cest": ("Europe/Paris", 2),
    "eet": ("Europe/Athens", 2),
    "eest": ("Europe/Athens", 3),
    "msk": ("Europe/Moscow",),
    "sast": ("Africa/Johannesburg",),
    "ist": ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
    "sgt": ("Asia/Singapore",),
    "hkt": ("Asia/Hong_Kong",),
    "pht": ("Asia/Manila",),
    "jst": ("Asia/Tokyo",),
    "kst": ("Asia/Seoul",),
    "awst": ("Australia/Perth",),
    "acst": ("Australia/Adelaide", 9.5),
    "acdt": ("Australia/Adelaide", 10.5),
    "aest": ("Australia/Sydney", 10),
    "aedt": ("Australia/Sydney", 11),
    "nzst": ("Pacific/Auckland", 12),
    "nzdt": ("Pacific/Auckland", 13),
    "brt": ("America/Sao_Paulo",),
    "et": ("America/New_York",),
    "est": ("America/New_York", -5),
    "edt": ("America/New_York", -4),
    "ct": ("America/Chicago",),
    "cst": ("America/Chicago", -6, "Asia/Shanghai"),
    "cdt": ("America/Chicago", -5),
    "mt": ("America/Denver",),
    "mst": ("America/Denver", -7),
    "mdt": ("America/Denver", -6),
    "pt": ("America/Los_Angeles",),
    "pst": ("America/Los_Angeles", -8),
    "pdt": ("America/Los_Angeles", -7),
}
# Each ends the name of a zone, but whoever types `christmas 20:00` does not mean the island.
_EVERYDAY_WORDS = {"christmas", "easter", "reunion", "general", "center", "north", "south", "east"}


def zones_meant(typed: str) -> list[tzinfo]:
    """Empty if it is no zone."""
    name = typed.removeprefix("in ").removesuffix(" time")
    if name in _EVERYDAY_WORDS:
        return []
    if found := re.fullmatch(OFFSET, name):
        hours = int(found["hours"]) + int(found["minutes"] or 0) / 60
        return [_zone(-hours if found["sign"] == "-" else hours)]
    return [_zone(meaning) for meaning in _ABBREVIATIONS.get(name) or zones_called(name)]


def _zone(meaning: str | float) -> tzinfo:
    return ZoneInfo(meaning) if isinstance(meaning, str) else timezone(timedelta(hours=meaning))
