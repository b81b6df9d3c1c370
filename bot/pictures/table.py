"""A hand in play, as everyone sees it and as one player does."""

from __future__ import annotations

from collections.abc import Sequence

from bot.pictures.canvas import Canvas
from bot.pictures.felt import Felt
from bot.pictures.hand import HeldCards
from bot.pictures.marks import recent_marks
from bot.pictures.scoreboard import draw_scoreboard, scoreboard_height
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
    felt = Felt(view, scoreboard_height(view.players))
    canvas = Canvas(felt.bottom)
    draw_scoreboard(canvas, view, seats, viewer=None)
    felt.draw(canvas, seats, recent_marks(view, recent), four_colour)
    return canvas.png()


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
    felt, held = Felt(view, scoreboard_height(view.players)), HeldCards(hand, drawn, must_play)
    canvas = Canvas(felt.bottom + held.height)
    draw_scoreboard(canvas, view, seats, viewer=view.seat)
    felt.draw(canvas, seats, recent_marks(view, recent), four_colour)
    held.draw(canvas, felt.bottom, four_colour)
    return canvas.png()
