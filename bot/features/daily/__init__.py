"""The daily deal: playing it, the day's ranking, and yesterday's podium."""

from bot.features.daily import looking_back, playing
from bot.features.daily.playing import daily_ending_screen
from bot.features.daily.podiums import Podiums

__all__ = ["HANDLERS", "Podiums", "daily_ending_screen"]

HANDLERS = [playing.handlers, looking_back.handlers]
