"""Turning a `Screen` into Discord's components."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from io import BytesIO
from itertools import count
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.discord_io.action_rows import action_row
from bot.discord_io.screen import (
    Picture,
    Screen,
)
from bot.text.catalogue import _
from bot.text.markup import clip, small

Paint = Callable[[Callable[[], bytes]], Awaitable[bytes]]
"""Draws a picture, off the event loop."""
_Item = ui.Item[ui.LayoutView]


class Composed(NamedTuple):
    """Good for one request only, because a file can be uploaded just once."""

    view: ui.LayoutView
    files: list[discord.File]

    def for_send(self, ping: int | None = None) -> dict[str, Any]:
        mentions = discord.AllowedMentions.none()
        if ping:
            mentions.users = [discord.Object(ping)]
        return {"view": self.view, "files": self.files, "allowed_mentions": mentions}

    def for_edit(self) -> dict[str, Any]:
        mentions = discord.AllowedMentions.none()
        return {"view": self.view, "attachments": self.files, "allowed_mentions": mentions}


async def compose(screen: Screen, paint: Paint = asyncio.to_thread) -> Composed:
    items: list[_Item] = []
    files: list[discord.File] = []
    places = count()
    for block in filter(None, screen.blocks):
        if isinstance(block, str):
            items.append(ui.TextDisplay(block))
        elif isinstance(block, Picture):
            name, description = f"cards{len(files)}.png", clip(block.description, 1024)
            png = await paint(block.draw)
            files.append(discord.File(BytesIO(png), name, description=description))
            media = discord.MediaGalleryItem(f"attachment://{name}", description=description)
            items.append(ui.MediaGallery(media))
        else:
            items.append(ui.ActionRow(*action_row(block, places)))
    view = ui.LayoutView(timeout=None).add_item(ui.Container(*items, accent_colour=screen.accent))
    # discord.py keeps no stopped view. Taps are routed by their custom ids instead, which
    # needs no memory and also answers the stale and unknown ids that its view store drops.
    view.stop()
    return Composed(view, files)


def without_pictures(screen: Screen) -> Screen:
    why = small(_("I need the **Attach Files** permission to show pictures here."))
    return replace(screen, blocks=[why if isinstance(b, Picture) else b for b in screen.blocks])
