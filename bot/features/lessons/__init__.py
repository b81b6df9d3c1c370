"""Teaching the game."""

from bot.features.lessons import pages

HANDLERS = [pages.handlers]
