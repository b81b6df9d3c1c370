"""Buttons and menus as Discord's components."""

from __future__ import annotations

import random
from collections.abc import Iterator

import discord
from discord import ui

from bot.discord_io.controls import MENU, ControlId
from bot.discord_io.screen import MENU_SIZE, Button, ChannelChecklist, Checklist, Menu
from bot.text.cards import light_suits
from bot.text.markup import clip

_Item = ui.Item[ui.LayoutView]


def action_row(
    block: Menu | Checklist | ChannelChecklist | list[Button], places: Iterator[int]
) -> list[_Item]:
    """`places` numbers the controls of the whole message."""
    if isinstance(block, Menu):
        return [_menu(block, _new_identity())]
    if isinstance(block, Checklist):
        return [_checklist(block, _new_identity())]
    if isinstance(block, ChannelChecklist):
        return [_channel_checklist(block, next(places))]
    return [_button(button, next(places)) for button in block]


def _new_identity() -> int:
    """Makes a menu a new one each time it is sent, as its component id or in its custom id.

    A client remembers what was chosen in a menu that it knows, and sends only a change. So the
    same choice could not be made twice. The numbers that Discord and `places` give are lower.
    """
    return random.randrange(1000, 2**31)


def _button(button: Button, place: int) -> _Item:
    return ui.Button(
        label=clip(light_suits(button.label), 80),
        custom_id=button.control.id.text(place),
        style=button.style,
        disabled=button.disabled,
    )


def _menu(menu: Menu, identity: int) -> _Item:
    options = [
        _option(option.label, option.control.id.text(index), option.chosen, option.description)
        for index, option in enumerate(menu.options)
    ]
    first = menu.options[0].control
    own_id = ControlId(MENU, first.table_id, first.step, [])
    return ui.Select(
        placeholder=menu.placeholder, custom_id=own_id.text(identity), options=options, id=identity
    )


def _checklist(menu: Checklist, identity: int) -> _Item:
    options = [_option(label, str(n), n in menu.chosen) for n, label in menu.labels.items()]
    return ui.Select(
        placeholder=menu.placeholder,
        custom_id=menu.control.id.text(identity),
        id=identity,
        options=options,
        min_values=menu.least,
        max_values=min(menu.most, len(options)),
    )


def _channel_checklist(menu: ChannelChecklist, place: int) -> _Item:
    kinds = discord.ChannelType
    return ui.ChannelSelect(
        placeholder=menu.placeholder,
        custom_id=menu.control.id.text(place),
        id=_new_identity(),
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
