"""A message as plain data, and its translation into Discord's components."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ui

from bot.render.text import clip, light_suits
from bot.ui.controls import Control
from bot.ui.painters import UPDATES, Painter

MENU_SIZE = 25
FELT, GOLD, GREY = 0x1F8B57, 0xE8B93B, 0x747F8D


class Picture(NamedTuple):
    draw: Callable[[], bytes]
    description: str


class Button(NamedTuple):
    label: str
    control: Control
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


class Option(NamedTuple):
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


class Menu(NamedTuple):
    placeholder: str
    control: Control
    options: Sequence[Option]
    least: int = 1
    most: int = 1


class ChannelMenu(NamedTuple):
    placeholder: str
    control: Control
    chosen: Sequence[int]


Part = str | Picture | Menu | ChannelMenu | list[Button] | None
"""A list is a row of buttons. Anything empty is left out."""


@dataclass(frozen=True, slots=True)
class Screen:
    parts: Sequence[Part]
    accent: int = FELT
    ping: int | None = None
    """Whom a new message with this screen notifies."""
    edition: int = 0
    mark: str = ""
    """With `edition`, what `storage.records.Posted` remembers of a table or a hand."""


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


def menus(placeholder: str, control: Control, options: Sequence[Option]) -> Iterator[Menu]:
    """As many menus as it takes to hold the options."""
    count = -(-len(options) // MENU_SIZE)
    for index in range(count):
        yield Menu(
            f"{placeholder} ({index + 1} of {count})" if count > 1 else placeholder,
            control._replace(argument=f"{control.argument}#{index}"),
            options[index * MENU_SIZE : (index + 1) * MENU_SIZE],
        )


async def compose(screen: Screen, painter: Painter = UPDATES) -> Composed:
    items: list[ui.Item[ui.LayoutView]] = []
    files: list[discord.File] = []
    for part in filter(None, screen.parts):
        if not isinstance(part, Picture):
            items.append(_item(part))
        else:
            name, description = f"cards{len(files)}.png", clip(part.description, 1024)
            png = await painter.paint(part.draw)
            files.append(discord.File(BytesIO(png), name, description=description))
            media = discord.MediaGalleryItem(f"attachment://{name}", description=description)
            items.append(ui.MediaGallery(media))
    view = ui.LayoutView(timeout=None).add_item(ui.Container(*items, accent_colour=screen.accent))
    # discord.py keeps no stopped view. Taps are routed by their custom ids instead, which
    # needs no memory and also answers the stale and unknown ids that its view store drops.
    view.stop()
    return Composed(view, files)


def _item(part: str | Menu | ChannelMenu | list[Button]) -> ui.Item[ui.LayoutView]:
    if isinstance(part, str):
        return ui.TextDisplay(part)
    if isinstance(part, Menu):
        return ui.ActionRow(_select(part))
    if isinstance(part, ChannelMenu):
        return ui.ActionRow(_channel_select(part))
    return ui.ActionRow(*map(_button, part))


def _button(button: Button) -> ui.Button[ui.LayoutView]:
    return ui.Button(
        label=clip(light_suits(button.label), 80),
        custom_id=button.control.custom_id,
        style=button.style,
        disabled=button.disabled,
    )


def _channel_select(menu: ChannelMenu) -> ui.ChannelSelect[ui.LayoutView]:
    kinds = discord.ChannelType
    return ui.ChannelSelect(
        placeholder=menu.placeholder,
        custom_id=menu.control.custom_id,
        channel_types=[kinds.text, kinds.news, kinds.forum, kinds.voice],
        default_values=[discord.Object(channel_id) for channel_id in menu.chosen],
        min_values=0,
        max_values=MENU_SIZE,
    )


def _select(menu: Menu) -> ui.Select[ui.LayoutView]:
    options = [
        discord.SelectOption(
            label=clip(light_suits(option.label), 100),
            value=option.value,
            description=option.description and clip(light_suits(option.description), 100),
            default=option.chosen,
        )
        for option in menu.options
    ]
    return ui.Select(
        placeholder=menu.placeholder,
        custom_id=menu.control.custom_id,
        options=options,
        min_values=menu.least,
        max_values=min(menu.most, len(options)),
    )
