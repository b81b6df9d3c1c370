"""What stays, in the channel and by DM: each hand's showdown, and how the game ended."""

from bot.features.endings import rematch
from bot.features.endings.announcements import ending_screen
from bot.features.endings.showdown import showdown_screen

__all__ = ["HANDLERS", "ending_screen", "showdown_screen"]

HANDLERS = [rematch.handlers]
