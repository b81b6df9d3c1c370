"""Looking back at a server's finished games."""

from bot.features.history import browsing
from bot.features.history.games import game_at, game_numbered
from bot.features.history.reviewing import ReviewGame, Subject, review_screen
from bot.features.history.summaries import game_text

__all__ = [
    "HANDLERS",
    "ReviewGame",
    "Subject",
    "game_at",
    "game_numbered",
    "game_text",
    "review_screen",
]

HANDLERS = [browsing.handlers]
