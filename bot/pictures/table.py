"""The public picture of a game. It reads nothing that belongs to the view's own seat."""

from __future__ import annotations

from collections.abc import Sequence

from bot.pictures.canvas import MARGIN, Canvas
from bot.pictures.melds import arrange_melds, draw_melds
from bot.pictures.piles import draw_pile, draw_stock, piles_height
from bot.pictures.scoreboard import draw_scoreboard, scoreboard_height
from bot.text.seats import SeatLabel
from game.view import View

_SECTION_GAP = 16


def table_picture(view: View, seats: Sequence[SeatLabel], *, four_colour: bool = False) -> bytes:
    """The players, the stock, the discard pile and the melds. `seats` names every player."""
    felt_top = scoreboard_height(view.players)
    piles_top = felt_top + MARGIN - 4
    piles_bottom = piles_top + piles_height(view.pile)
    layout = arrange_melds(view.melds, piles_bottom + _SECTION_GAP)
    bottom = layout.places[-1].bottom if layout.places else piles_bottom

    canvas = Canvas(bottom + MARGIN, felt_top)
    draw_scoreboard(canvas, view, seats)
    draw_stock(canvas, piles_top, view.stock_size)
    draw_pile(canvas, piles_top, view.pile, four_colour)
    draw_melds(canvas, layout, view.melds, seats, four_colour)
    return canvas.png()
