"""Opening a table or a challenge, taking a seat, dealing, and giving a seat or a game up."""

from bot.features.lobby import challenging, gathering, leaving, opening, overriding
from bot.features.lobby.challenging import (
    challenge_accepted_screen,
    challenge_off_screen,
    challenge_screen,
)
from bot.features.lobby.gathering import lobby_fingerprint, lobby_screen, take_seat
from bot.features.lobby.invitations import inviting
from bot.features.lobby.news import loss_text, names_text, news_screen
from bot.features.lobby.opening import open_here, open_privately
from bot.features.lobby.options import TIMED_TABLE_OPTIONS
from bot.features.lobby.threads import home_channel_id, public_thread

__all__ = [
    "HANDLERS",
    "TIMED_TABLE_OPTIONS",
    "challenge_accepted_screen",
    "challenge_off_screen",
    "challenge_screen",
    "home_channel_id",
    "inviting",
    "lobby_fingerprint",
    "lobby_screen",
    "loss_text",
    "names_text",
    "news_screen",
    "open_here",
    "open_privately",
    "public_thread",
    "take_seat",
]

HANDLERS = [
    opening.handlers,
    challenging.handlers,
    gathering.handlers,
    leaving.handlers,
    overriding.handlers,
]
