"""Suggesting and checking a server's time zone."""

from __future__ import annotations

import asyncio

from bot.discord_io.request import Refusal, Request
from bot.discord_io.screen import MENU_SIZE
from bot.text.catalogue import _
from bot.times.zones import zones_called, zones_containing


async def suggest_zones(request: Request, typed: str) -> dict[str, str]:
    found = await asyncio.to_thread(zones_containing, typed)
    return {name: name.replace("_", " ") for name in found[:MENU_SIZE]}


async def zone_named(typed: str) -> str:
    """By its whole name, or by its city if only one zone has that."""
    found = await asyncio.to_thread(zones_called, typed)
    if len(found) == 1:
        return found[0]
    raise Refusal(_("I don't know that time zone. Type a city, and pick one like `Europe/Paris`."))
