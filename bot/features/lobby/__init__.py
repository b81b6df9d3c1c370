"""Opening a table, taking a seat, dealing, and giving a seat or a game up."""

from bot.features.lobby import gathering, leaving, opening, overriding
from bot.features.lobby.gathering import lobby_fingerprint, lobby_screen, take_seat
from bot.features.lobby.news import loss_text, names_text, news_screen
from bot.features.lobby.opening import open_here

__all__ = [
    "HANDLERS",
    "lobby_fingerprint",
    "lobby_screen",
    "loss_text",
    "names_text",
    "news_screen",
    "open_here",
    "take_seat",
]

HANDLERS = [opening.handlers, gathering.handlers, leaving.handlers, overriding.handlers]
