"""Playing a hand: the public table, each player's panel, the moves, and the log."""

from bot.features.play import hint_votes, looking, moves, pages, pausing
from bot.features.play.controls import ShowDetails, ShowHand, ShowLog
from bot.features.play.fingerprints import (
    lacks_moves,
    panel_fingerprint,
    spare_fingerprint,
    table_fingerprint,
)
from bot.features.play.hand import describe_hand, hand_text, sorted_hand
from bot.features.play.hint_votes import hint_news
from bot.features.play.labels import full_label
from bot.features.play.notices import (
    deadline_text,
    dms_off_screen,
    no_dm_screen,
    panel_moved_screen,
    ping_screen,
)
from bot.features.play.panel import Panel, panel_drawing, panel_for
from bot.features.play.recess import recess_news
from bot.features.play.table import table_screen

__all__ = [
    "HANDLERS",
    "Panel",
    "ShowDetails",
    "ShowHand",
    "ShowLog",
    "deadline_text",
    "describe_hand",
    "dms_off_screen",
    "full_label",
    "hand_text",
    "hint_news",
    "lacks_moves",
    "no_dm_screen",
    "panel_drawing",
    "panel_fingerprint",
    "panel_for",
    "panel_moved_screen",
    "ping_screen",
    "recess_news",
    "sorted_hand",
    "spare_fingerprint",
    "table_fingerprint",
    "table_screen",
]

HANDLERS = [moves.handlers, looking.handlers, pages.handlers, pausing.handlers, hint_votes.handlers]
