"""What lies on the felt: the stock and the pile, and the melds below them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from bot.pictures.canvas import MARGIN, Canvas
from bot.pictures.marks import Marks
from bot.pictures.melds import arrange_melds, draw_melds
from bot.pictures.piles import draw_pile, draw_stock, piles_height
from bot.pictures.png import Band
from bot.text.seats import SeatLabel
from game.cards import Cards
from game.melds import Meld
from game.view import View

_SECTION_GAP = 18


def felt_bands(
    view: View,
    seats: Sequence[SeatLabel],
    marks: Marks,
    four_colour: bool,
    *,
    with_piles: bool = True,
) -> list[Band]:
    """It reads nothing of the view's own seat."""
    bands, tags = [], tuple(label.tag for label in seats)
    if with_piles:
        is_alone = not view.melds
        bands.append(_piles_band(view.stock_size, view.pile, marks.discards, four_colour, is_alone))
    if view.melds:
        bands.append(_melds_band(view.melds, tags, marks.melded, four_colour, not with_piles))
    return bands


def _piles_band(stock: int, pile: Cards, marked: int, four_colour: bool, is_alone: bool) -> Band:
    canvas = Canvas(MARGIN + piles_height(pile) + MARGIN * is_alone)
    canvas.felt(has_bottom=is_alone)
    draw_stock(canvas, MARGIN, stock)
    draw_pile(canvas, MARGIN, pile, marked, four_colour)
    return canvas.band()


@lru_cache(maxsize=512)  # most moves leave them as they were
def _melds_band(
    melds: tuple[Meld, ...],
    tags: tuple[str, ...],
    marked: frozenset[tuple[int, int]],
    four_colour: bool,
    is_alone: bool,
) -> Band:
    layout = arrange_melds(melds, MARGIN if is_alone else _SECTION_GAP)
    canvas = Canvas(layout.places[-1].bottom + MARGIN)
    canvas.felt(has_top=is_alone)
    draw_melds(canvas, layout, melds, tags, marked, four_colour)
    return canvas.band()
