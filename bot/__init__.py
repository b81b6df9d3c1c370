"""Rummy 500 on Discord."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.client import RummyBot, create_bot
    from bot.settings import Settings

__all__ = ["RummyBot", "Settings", "create_bot"]

_HOMES = {"RummyBot": "bot.client", "Settings": "bot.settings", "create_bot": "bot.client"}


def __getattr__(name: str) -> object:
    """On first use, so that a process that only thinks about cards does not load discord.py."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
