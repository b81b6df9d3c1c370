"""What there is to show of a table. The features say how each looks."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.discord_io.screen import Screen
from bot.text.catalogue import ENGLISH, language
from domain.news import News
from domain.settings import Preferences
from domain.showdown import Showdown
from domain.table import Table
from storage import Storage
from storage.deliveries import Place

FINAL = "final"
"""The fingerprint of a panel whose player has left, or whose game is over."""


def with_language(fingerprint: str) -> str:
    """So that a message is drawn again once its readers' language has changed."""
    spoken = language()
    return fingerprint if spoken is ENGLISH else f"{fingerprint} {spoken.locale}"


@dataclass(frozen=True)
class TableScreens:
    """An `int` is a seat. A fingerprint is that of the screen, without the cost of making it.

    A screen that can go either way is for a DM if it is given someone's `Preferences`.
    """

    table: Callable[[Table], Screen]
    table_fingerprint: Callable[[Table], str]
    challenge_accepted: Callable[[Table], Screen]
    """What is left of a challenge's message once it is dealt."""
    ping: Callable[[Table, Place], Screen]
    news: Callable[[Table, News, Place], Screen | None]
    showdown: Callable[[Table, Showdown, Preferences | None], Screen]
    ending: Callable[[Table, Storage, Preferences | None], Awaitable[Screen]]

    panel: Callable[[Table, int, Preferences], Screen]
    panel_fingerprint: Callable[[Table, int], str]
    lacks_moves: Callable[[Table, str], bool]
    """Whether a panel with that fingerprint is too old to play from."""
    spare_hand: Callable[[Table, int, Preferences], Screen]
    """The DM of someone who plays on another panel."""
    spare_fingerprint: Callable[[Table, int], str]
    in_panel: Callable[[Table, int, Preferences, Screen], Screen]
    """Another page in a panel's place, with a way back."""
    panel_moved: Callable[[], Screen]
    dms_off: Callable[[Table], Screen]
    no_dm: Callable[[Table, int, bool], Screen]
    """Tells someone that their hand cannot be sent. The flag says that this will pass."""
