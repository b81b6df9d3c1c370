"""Buttons and menus as Discord's components."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import Any

from discord import ChannelType, ComponentType

from bot.discord_io.controls import MENU, ControlId
from bot.discord_io.screen import MENU_SIZE, Button, ChannelChecklist, Checklist, Menu
from bot.text.cards import light_suits
from bot.text.markup import clip

Component = dict[str, Any]
"""As Discord's API has it. Making discord.py's objects first took a tenth of a move's time."""

_PLAYABLE = (ChannelType.text, ChannelType.news, ChannelType.forum, ChannelType.voice)


def action_row(
    block: Menu | Checklist | ChannelChecklist | list[Button], places: Iterator[int]
) -> Component:
    """`places` numbers the controls of the whole message."""
    if isinstance(block, Menu):
        controls = [_menu(block, _new_identity())]
    elif isinstance(block, Checklist):
        controls = [_checklist(block, _new_identity())]
    elif isinstance(block, ChannelChecklist):
        controls = [_channel_checklist(block, next(places))]
    else:
        controls = [_button(button, next(places)) for button in block]
    return {"type": ComponentType.action_row.value, "components": controls}


def _new_identity() -> int:
    """Makes a menu a new one each time it is sent, as its component id or in its custom id.

    A client remembers what was chosen in a menu that it knows, and sends only a change. So the
    same choice could not be made twice. The numbers that Discord and `places` give are lower.
    """
    return random.randrange(1000, 2**31)


def _button(button: Button, place: int) -> Component:
    return {
        "type": ComponentType.button.value,
        "label": clip(light_suits(button.label), 80),
        "custom_id": button.control.id_text(place),
        "style": button.style.value,
        "disabled": button.disabled,
    }


def _menu(menu: Menu, identity: int) -> Component:
    options = [
        _option(option.label, option.control.id_text(index), option.chosen, option.description)
        for index, option in enumerate(menu.options)
    ]
    first = menu.options[0].control
    custom_id = ControlId(MENU, first.table_id, first.step, []).text(identity)
    return _select(menu.placeholder, custom_id, identity, 1, 1) | {"options": options}


def _checklist(menu: Checklist, identity: int) -> Component:
    options = [_option(label, str(n), n in menu.chosen) for n, label in menu.labels.items()]
    custom_id, most = menu.control.id_text(identity), min(menu.most, len(options))
    return _select(menu.placeholder, custom_id, identity, menu.least, most) | {"options": options}


def _channel_checklist(menu: ChannelChecklist, place: int) -> Component:
    select = _select(menu.placeholder, menu.control.id_text(place), _new_identity(), 0, MENU_SIZE)
    select["type"] = ComponentType.channel_select.value
    select["channel_types"] = [kind.value for kind in _PLAYABLE]
    if menu.chosen:
        select["default_values"] = [{"id": each, "type": "channel"} for each in menu.chosen]
    return select


def _select(placeholder: str, custom_id: str, identity: int, least: int, most: int) -> Component:
    return {
        "type": ComponentType.select.value,
        "id": identity,
        "custom_id": custom_id,
        "placeholder": clip(placeholder, 150),
        "min_values": least,
        "max_values": most,
        "disabled": False,
    }


def _option(label: str, value: str, chosen: bool, description: str | None = None) -> Component:
    option = {"label": clip(light_suits(label), 100), "value": value, "default": chosen}
    if description:
        option["description"] = clip(light_suits(description), 100)
    return option
