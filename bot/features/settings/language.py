"""The menu of languages, which a person and a server both have."""

from __future__ import annotations

from collections.abc import Callable

from bot.discord_io.controls import Control
from bot.discord_io.screen import Menu, MenuOption, menus
from bot.text.catalogue import _
from bot.text.languages import SPOKEN, own_name

_GLOBE = "🌐"
"""It marks the menu for someone who cannot read the language that is set."""


def language_menus(
    chosen: str | None, choose: Callable[[str | None], Control], automatic: str
) -> list[Menu]:
    """`automatic` says what is followed if none is chosen."""
    follow = MenuOption(
        f"{_GLOBE} {_('Automatic language')}", choose(None), automatic, chosen not in SPOKEN
    )
    named = [
        MenuOption(f"{_GLOBE} {own_name(code)}", choose(code), chosen=code == chosen)
        for code in SPOKEN
    ]
    return menus(_("Language…"), [follow, *named])
