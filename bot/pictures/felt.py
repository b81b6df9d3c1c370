"""What lies on the felt: the stock and the pile, and the melds below them."""

from __future__ import annotations

from collections.abc import Sequence

from bot.pictures.canvas import MARGIN, Canvas
from bot.pictures.marks import Marks
from bot.pictures.melds import arrange_melds, draw_melds
from bot.pictures.piles import draw_pile, draw_stock, piles_height
from bot.text.seats import SeatLabel
from game.view import View

_SECTION_GAP = 18


class Felt:
    """Laid out from `top` down to `bottom`. It reads nothing of the view's own seat."""

    def __init__(self, view: View, top: int, *, with_piles: bool = True) -> None:
        self._view, self._top, self._with_piles = view, top, with_piles
        melds_top = top + MARGIN + with_piles * (piles_height(view.pile) + _SECTION_GAP)
        self._melds = arrange_melds(view.melds, melds_top)
        lowest = self._melds.places[-1].bottom if view.melds else melds_top - _SECTION_GAP
        self.bottom = lowest + MARGIN

    def draw(
        self, canvas: Canvas, seats: Sequence[SeatLabel], marks: Marks, four_colour: bool
    ) -> None:
        view = self._view
        canvas.felt(self._top, self.bottom)
        if self._with_piles:
            draw_stock(canvas, self._top + MARGIN, view.stock_size)
            draw_pile(canvas, self._top + MARGIN, view.pile, marks.discards, four_colour)
        draw_melds(canvas, self._melds, view.melds, seats, marks.melded, four_colour)
