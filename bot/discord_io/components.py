"""Turning a `Screen` into Discord's components."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from io import BytesIO
from itertools import count
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.discord_io.controls import MENU, ControlId
from bot.discord_io.screen import (
    MENU_SIZE,
    Button,
    ChannelChecklist,
    Checklist,
    Menu,
    Picture,
    Screen,
)
from bot.text.cards import light_suits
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
            items.append(ui.ActionRow(*_row(block, places)))
    view = ui.LayoutView(timeout=None).add_item(ui.Container(*items, accent_colour=screen.accent))
    # discord.py keeps no stopped view. Taps are routed by their custom ids instead, which
    # needs no memory and also answers the stale and unknown ids that its view store drops.
    view.stop()
    return Composed(view, files)


def without_pictures(screen: Screen) -> Screen:
    why = small(_("I need the **Attach Files** permission to show pictures here."))
    return replace(screen, blocks=[why if isinstance(b, Picture) else b for b in screen.blocks])


def _row(
    block: Menu | Checklist | ChannelChecklist | list[Button], places: Iterator[int]
) -> list[_Item]:
    if isinstance(block, Menu):
        return [_menu(block, next(places))]
    if isinstance(block, Checklist):
        return [_checklist(block, next(places))]
    if isinstance(block, ChannelChecklist):
        return [_channel_checklist(block, next(places))]
    return [_button(button, next(places)) for button in block]


def _button(button: Button, place: int) -> _Item:
    return ui.Button(
        label=clip(light_suits(button.label), 80),
        custom_id=button.control.id.text(place),
        style=button.style,
        disabled=button.disabled,
    )


def _menu(menu: Menu, place: int) -> _Item:
    options = [
        _option(option.label, option.control.id.text(index), option.chosen, option.description)
        for index, option in enumerate(menu.options)
    ]
    # With the step in its id, the menu of each move is a new one to Discord.
    first = menu.options[0].control
    own_id = ControlId(MENU, first.table_id, first.step, [menu.renewal])
    return ui.Select(placeholder=menu.placeholder, custom_id=own_id.text(place), options=options)


def _checklist(menu: Checklist, place: int) -> _Item:
    options = [_option(label, str(n), n in menu.chosen) for n, label in menu.labels.items()]
    return ui.Select(
        placeholder=menu.placeholder,
        custom_id=menu.control.id.text(place),
        options=options,
        min_values=menu.least,
        max_values=min(menu.most, len(options)),
    )


def _channel_checklist(menu: ChannelChecklist, place: int) -> _Item:
    kinds = discord.ChannelType
    return ui.ChannelSelect(
        placeholder=menu.placeholder,
        custom_id=menu.control.id.text(place),
        channel_types=[kinds.text, kinds.news, kinds.forum, kinds.voice],
        default_values=[discord.Object(channel_id) for channel_id in menu.chosen],
        min_values=0,
        max_values=MENU_SIZE,
    )


def _option(
    label: str, value: str, chosen: bool, description: str | None = None
) -> discord.SelectOption:
    return discord.SelectOption(
        label=clip(light_suits(label), 100),
        value=value,
        description=description and clip(light_suits(description), 100),
        default=chosen,
    )
