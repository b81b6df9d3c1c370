"""Captioned rows of cards, for the help pages and for open hands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures.canvas import INNER_WIDTH, MARGIN, Canvas
from bot.pictures.faces import TABLE_CARD, face_sprite, split_rows, spread
from bot.pictures.lettering import Style, fit
from bot.pictures.palette import PAPER
from bot.pictures.piles import draw_pile, draw_stock, piles_height
from game.cards import Cards

_CAPTION = Style(34)
_CAPTION_HEIGHT = 50
_ROW_HEIGHT = TABLE_CARD.height + 12
_LEFT, _WIDTH = MARGIN + 8, INNER_WIDTH - 16
_AROUND_PILES = 12


class Piles(NamedTuple):
    """The stock and the pile, as they lie on a table."""

    stock_size: int
    pile: Cards
    marked: int = 0
    """How many of the pile's top cards stand out."""


def rows_picture(
    rows: Sequence[tuple[str, Cards]], *, piles: Piles | None = None, four_colour: bool = False
) -> bytes:
    """Rows of cards, each under its caption: one line that the typeface can draw."""
    fans = [split_rows(len(cards), TABLE_CARD, _WIDTH) for _, cards in rows]
    height = 2 * MARGIN + len(rows) * _CAPTION_HEIGHT + sum(map(len, fans)) * _ROW_HEIGHT
    above = piles_height(piles.pile) + 2 * _AROUND_PILES if piles else 0
    canvas = Canvas(height + above)
    canvas.felt()
    if piles:
        draw_stock(canvas, MARGIN + _AROUND_PILES, piles.stock_size)
        draw_pile(canvas, MARGIN + _AROUND_PILES, piles.pile, piles.marked, four_colour)
    top = MARGIN + above
    for (caption, cards), lines in zip(rows, fans, strict=True):
        middle = top + _CAPTION_HEIGHT // 2 - 2
        canvas.text(_LEFT, middle, *fit(caption, _CAPTION, _WIDTH), PAPER)
        top += _CAPTION_HEIGHT
        for line in lines:
            step = spread(len(line), TABLE_CARD, _WIDTH, widest_step=TABLE_CARD.width + 8)
            for column, position in enumerate(line):
                sprite = face_sprite(cards[position], TABLE_CARD, four_colour)
                canvas.paste(sprite, _LEFT + column * step, top)
            top += _ROW_HEIGHT
    return canvas.png()
