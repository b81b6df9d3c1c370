"""What there is to show of a table. The features say how each looks."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.discord_io.screen import Screen
from domain.settings import Preferences
from domain.table import Table
from game.shuffle import Seal
from game.view import View
from storage import Storage

FINAL = "final"
"""The fingerprint of a panel that will not change again."""


@dataclass(frozen=True)
class TableScreens:
    """An `int` is a seat. A fingerprint is that of the screen, without the cost of making it."""

    table: Callable[[Table], Screen]
    table_fingerprint: Callable[[Table], str]
    reminder: Callable[[Table], Screen]
    score_sheet: Callable[[Table, View, Seal], Screen]
    ending: Callable[[Table, Storage], Awaitable[Screen]]

    panel: Callable[[Table, int, Preferences], Screen]
    panel_fingerprint: Callable[[Table, int], str]
    in_panel: Callable[[Table, int, Preferences, Screen], Screen]
    """Another page in a panel's place, with a way back."""
    finished_hand: Callable[[Table, View], Screen]
    closed_dms: Callable[[Table, int], Screen]
