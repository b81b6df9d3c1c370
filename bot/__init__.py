"""Rummy 500 on Discord."""

from bot.client import RummyBot, create_bot
from bot.settings import Settings

__all__ = ["RummyBot", "Settings", "create_bot"]
