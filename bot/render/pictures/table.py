"""The public picture of a game. It reads nothing that belongs to the view's own seat."""

from __future__ import annotations

from collections.abc import Sequence

from bot.render.pictures.canvas import MARGIN, Canvas
from bot.render.pictures.piles import draw_pile, draw_stock, piles_height
from bot.render.pictures.scoreboard import draw_scoreboard, scoreboard_height
from bot.render.pictures.trays import arrange_trays, draw_trays
from bot.render.seats import SeatLabel
from game.view import View

_SECTION_GAP = 16


def table_picture(view: View, seats: Sequence[SeatLabel], *, four_colour: bool = False) -> bytes:
    """The players, the stock, the discard pile and the melds. `seats` names every player."""
    felt_top = scoreboard_height(view.players)
    piles_top = felt_top + MARGIN - 4
    piles_bottom = piles_top + piles_height(view.pile)
    trays = arrange_trays(view.melds, piles_bottom + _SECTION_GAP)
    bottom = trays.places[-1].bottom if trays.places else piles_bottom

    canvas = Canvas(bottom + MARGIN, felt_top)
    draw_scoreboard(canvas, view, seats)
    draw_stock(canvas, piles_top, view.stock_size)
    draw_pile(canvas, piles_top, view.pile, four_colour)
    draw_trays(canvas, trays, view.melds, seats, four_colour)
    return canvas.png()
