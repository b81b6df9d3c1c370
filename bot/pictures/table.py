"""A hand in play, as everyone sees it and as one player does."""

from __future__ import annotations

from collections.abc import Sequence

from bot.pictures.felt import felt_bands
from bot.pictures.hand import hand_band
from bot.pictures.marks import recent_marks
from bot.pictures.png import encode_png
from bot.pictures.scoreboard import scoreboard_band
from bot.text.seats import SeatLabel
from game.cards import Card, Cards
from game.moves import Event
from game.view import View


def table_picture(
    view: View,
    seats: Sequence[SeatLabel],
    *,
    recent: Sequence[Event] = (),
    four_colour: bool = False,
) -> bytes:
    """The same from any seat's view. What `recent`, a tail of the log, put down is marked."""
    felt = felt_bands(view, seats, recent_marks(view, recent), four_colour)
    return encode_png(scoreboard_band(view, seats, viewer=None), *felt)


def panel_picture(
    view: View,
    seats: Sequence[SeatLabel],
    hand: Cards,
    *,
    recent: Sequence[Event] = (),
    drawn: Card | None = None,
    must_play: Card | None = None,
    four_colour: bool = False,
) -> bytes:
    """The table from the view's own seat, with `hand` below it in the order given."""
    return encode_png(
        scoreboard_band(view, seats, viewer=view.seat),
        *felt_bands(view, seats, recent_marks(view, recent), four_colour),
        hand_band(hand, drawn, must_play, four_colour),
    )
