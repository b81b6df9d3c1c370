"""Playing a hand: the public table, each player's panel, and the moves."""

from bot.features.play import looking, moves
from bot.features.play.panel import Panel, finished_hand_screen, panel_fingerprint, panel_for
from bot.features.play.table import (
    closed_dms_screen,
    reminder_screen,
    table_fingerprint,
    table_screen,
)

__all__ = [
    "HANDLERS",
    "Panel",
    "closed_dms_screen",
    "finished_hand_screen",
    "panel_fingerprint",
    "panel_for",
    "reminder_screen",
    "table_fingerprint",
    "table_screen",
]

HANDLERS = [moves.handlers, looking.handlers]
