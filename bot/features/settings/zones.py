"""Reading a time zone's name as people type it."""

from __future__ import annotations

import asyncio
from functools import cache
from zoneinfo import available_timezones

from bot.discord_io.request import Refusal, Request
from bot.discord_io.screen import MENU_SIZE
from bot.text.catalogue import _

_NO_PLACES = ("etc/", "systemv/")


async def suggest_zones(request: Request, typed: str) -> dict[str, str]:
    wanted = _folded(typed)
    found = [name for key, name in (await _zones()).items() if wanted in key]
    return {name: name.replace("_", " ") for name in found[:MENU_SIZE]}


async def zone_named(typed: str) -> str:
    """By its whole name, or by its city if only one zone has that."""
    zones, wanted = await _zones(), _folded(typed)
    by_city = [name for key, name in zones.items() if key.endswith(f"/{wanted}")]
    if wanted in zones or len(by_city) == 1:
        return zones.get(wanted) or by_city[0]
    raise Refusal(_("I don't know that time zone. Type a city, and pick one like `Europe/Paris`."))


async def _zones() -> dict[str, str]:
    return await asyncio.to_thread(_read_zones)


@cache
def _read_zones() -> dict[str, str]:
    """Only UTC and places. `Etc/GMT+2` is two hours behind, and `EST` has no summer time."""
    names = (n for n in available_timezones() if "/" in n and not n.lower().startswith(_NO_PLACES))
    return {_folded(name): name for name in ("UTC", *sorted(names))}


def _folded(name: str) -> str:
    return "_".join(name.casefold().split())
