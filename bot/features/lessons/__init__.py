"""Teaching the game."""

from bot.features.lessons import pages
from bot.features.lessons.whereabouts import tables_here

__all__ = ["HANDLERS", "tables_here"]

HANDLERS = [pages.handlers]
