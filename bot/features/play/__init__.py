"""Playing a hand: the public table, each player's panel, the moves, and the log."""

from bot.features.play import hint_votes, looking, moves, pages, pausing
from bot.features.play.controls import ShowDetails, ShowHand, ShowLog
from bot.features.play.fingerprints import panel_fingerprint, spare_fingerprint, table_fingerprint
from bot.features.play.hint_votes import hint_news
from bot.features.play.notices import (
    deadline_text,
    dms_off_screen,
    no_dm_screen,
    panel_moved_screen,
    ping_screen,
)
from bot.features.play.panel import Panel, panel_for
from bot.features.play.recess import recess_news
from bot.features.play.table import table_screen

__all__ = [
    "HANDLERS",
    "Panel",
    "ShowDetails",
    "ShowHand",
    "ShowLog",
    "deadline_text",
    "dms_off_screen",
    "hint_news",
    "no_dm_screen",
    "panel_fingerprint",
    "panel_for",
    "panel_moved_screen",
    "ping_screen",
    "recess_news",
    "spare_fingerprint",
    "table_fingerprint",
    "table_screen",
]

HANDLERS = [moves.handlers, looking.handlers, pages.handlers, pausing.handlers, hint_votes.handlers]
