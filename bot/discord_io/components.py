"""Turning a `Screen` into a message that Discord takes."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple, TypeVar

import discord
from discord import ComponentType

from bot.discord_io.action_rows import Component, action_row
from bot.discord_io.failures import ErrorCode, may_be_the_upload
from bot.discord_io.screen import Block, Mentions, Picture, Screen, in_words
from bot.internals import ReadyView, Upload
from bot.text.cards import light_suits
from bot.text.catalogue import _
from bot.text.markup import clip, lines, small

MOST_TEXT, LONGEST_DESCRIPTION = 4000, 1024

T = TypeVar("T")
Paint = Callable[[Callable[[], bytes]], Awaitable[bytes]]
"""Draws a picture, off the event loop."""


class Composed(NamedTuple):
    """Good for one request only, because a file can be uploaded just once."""

    view: ReadyView
    files: list[discord.File]
    content: str | None = None
    ping: Mentions | None = None

    def for_send(self) -> dict[str, Any]:
        mentions = discord.AllowedMentions.none()
        if self.ping and self.ping.users:
            mentions.users = [*map(discord.Object, self.ping.users)]
        if self.ping and self.ping.role:
            mentions.roles = [discord.Object(self.ping.role)]
        return {
            "content": self.content,
            "view": self.view,
            "files": self.files,
            "allowed_mentions": mentions,
        }

    def for_edit(self) -> dict[str, Any]:
        mentions = discord.AllowedMentions.none()
        edit = {"view": self.view, "attachments": self.files, "allowed_mentions": mentions}
        return edit | {"content": self.content} if self.content else edit


async def compose(screen: Screen, paint: Paint = asyncio.to_thread) -> Composed:
    return _plain(screen) if screen.ping else await _laid_out(screen, paint)


async def send_or_reword(
    screen: Screen, composed: Composed, request: Callable[[Composed], Awaitable[T]]
) -> T:
    """Make the request, and again in words if its pictures are refused."""
    try:
        return await request(composed)
    except discord.HTTPException as error:
        if not (composed.files and may_be_the_upload(error)):
            raise
        may_attach = error.code != ErrorCode.MISSING_PERMISSIONS
    return await request(await compose(without_pictures(screen, may_attach=may_attach)))


def without_pictures(screen: Screen, *, may_attach: bool) -> Screen:
    """With the reason, if it had any. `may_attach` means that Discord refused them even so."""
    if not any(isinstance(block, Picture) for block in screen.blocks):
        return screen
    if may_attach:
        why = _("Discord refused the picture.")
    else:
        why = _("I need the **Attach Files** permission to show pictures here.")
    return replace(screen, blocks=[*in_words(screen).blocks, small(why)])


def _plain(screen: Screen) -> Composed:
    places = count()
    rows = [action_row(row, places) for row in screen.blocks if row and isinstance(row, list)]
    text = lines(*(block for block in screen.blocks if isinstance(block, str)))
    return Composed(ReadyView(rows, is_layout=False), [], text, screen.ping)


async def _laid_out(screen: Screen, paint: Paint) -> Composed:
    items: list[Component] = []
    files: list[discord.File] = []
    places = count()
    for block in filter(None, _fitted(screen.blocks)):
        if isinstance(block, str):
            items.append({"type": ComponentType.text_display.value, "content": block})
        elif isinstance(block, Picture):
            name = f"cards{len(files)}.png"
            description = clip(light_suits(block.description), LONGEST_DESCRIPTION)
            png = await paint(block.draw)
            files.append(Upload(png, name, description))
            media = {"media": {"url": f"attachment://{name}"}, "description": description}
            items.append({"type": ComponentType.media_gallery.value, "items": [media]})
        else:
            items.append(action_row(block, places))
    container = {
        "type": ComponentType.container.value,
        "accent_color": screen.accent,
        "components": items,
    }
    return Composed(ReadyView([container], is_layout=True), files)


def _fitted(blocks: Sequence[Block]) -> Sequence[Block]:
    """A message over the limit would never go out, so its longest text loses its last lines."""
    texts = [block for block in blocks if isinstance(block, str)]
    excess = sum(map(len, texts)) - MOST_TEXT
    if excess <= 0:
        return blocks
    longest = max(texts, key=len)
    shorter = lines(longest[: -excess - 2].rpartition("\n")[0], "…")
    return _fitted([shorter if block is longest else block for block in blocks])
