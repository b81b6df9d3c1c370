"""What stays in the channel: each hand's score sheet, and how the game ended, with its Rematch."""

from bot.features.endings import announcements
from bot.features.endings.announcements import ending_screen, sheet_screen

__all__ = ["HANDLERS", "ending_screen", "sheet_screen"]

HANDLERS = [announcements.handlers]
