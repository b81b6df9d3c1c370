"""A person's own settings, and a server's."""

from bot.features.settings import personal, server
from bot.features.settings.personal import OpenSettings, SetSwitch

__all__ = ["HANDLERS", "OpenSettings", "SetSwitch"]

HANDLERS = [personal.handlers, server.handlers]
