"""A person's own settings, and a server's."""

from bot.features.settings import personal, server
from bot.features.settings.personal import OpenSettings

__all__ = ["HANDLERS", "OpenSettings"]

HANDLERS = [personal.handlers, server.handlers]
