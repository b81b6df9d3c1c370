"""Finding a time zone by its name. The first call reads the disk, so make it in a thread."""

from __future__ import annotations

from functools import cache
from zoneinfo import available_timezones

_NO_PLACES = ("etc/", "systemv/")


def zones_containing(typed: str) -> list[str]:
    wanted = _folded(typed)
    return [name for key, name in _zones().items() if wanted in key]


def zones_called(typed: str) -> list[str]:
    """The one with that whole name, or else all with that city."""
    zones, wanted = _zones(), _folded(typed)
    if wanted in zones:
        return [zones[wanted]]
    return [name for key, name in zones.items() if key.endswith(f"/{wanted}")]


@cache
def _zones() -> dict[str, str]:
    """Only UTC and places. `Etc/GMT+2` is two hours behind, and `EST` has no summer time."""
    names = (n for n in available_timezones() if "/" in n and not n.lower().startswith(_NO_PLACES))
    return {_folded(name): name for name in ("UTC", *sorted(names))}


def _folded(name: str) -> str:
    return "_".join(name.casefold().split())
