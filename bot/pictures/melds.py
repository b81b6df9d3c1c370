"""The melds, each in a numbered box, flowing like words on a page."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import NamedTuple

from bot.pictures.badges import draw_pointer
from bot.pictures.canvas import MARGIN, WIDTH, Canvas, Rect
from bot.pictures.faces import SMALL_TILE, TABLE_CARD, TILE, Cut, face_sprite, owner_sprite
from bot.pictures.lettering import BOLD, Style
from bot.pictures.palette import PAPER, SHADE
from game.melds import Meld

_NUMBER = Style(30, BOLD)
_DIGIT_WIDTH, _PADDING, _GAP, _ROW_GAP = 16, 4, 6, 12
_LEFT, _RIGHT = MARGIN - _PADDING, WIDTH - MARGIN + _PADDING
_MOST_ROWS = {TABLE_CARD: 2, TILE: 3}


class MeldLayout(NamedTuple):
    cut: Cut
    places: list[Rect]


def arrange_melds(melds: Sequence[Meld], top: int) -> MeldLayout:
    """Whole cards while they take little height, then tiles, then smaller ones."""
    for cut, most_rows in _MOST_ROWS.items():
        layout = _flow(melds, cut, top)
        if len({place.top for place in layout.places}) <= most_rows:
            return layout
    return _flow(melds, SMALL_TILE, top)


def draw_melds(
    canvas: Canvas,
    layout: MeldLayout,
    melds: Sequence[Meld],
    tags: Sequence[str],
    marked: Container[tuple[int, int]],
    four_colour: bool,
) -> None:
    cut = layout.cut
    for number, (meld, place) in enumerate(zip(melds, layout.places, strict=True), start=1):
        canvas.box(place, 12, SHADE)
        centre = place.left + _number_width(number) // 2 + 1
        canvas.text(centre, place.middle, str(number), _NUMBER, PAPER, "centre")
        for column, (card, owner) in enumerate(zip(meld.cards, meld.owners, strict=True)):
            left = place.left + _number_width(number) + column * cut.strip
            top, is_marked = place.top + _PADDING, (number, column) in marked
            canvas.paste(face_sprite(card, cut, four_colour, is_marked), left, top)
            if is_marked:
                draw_pointer(canvas, left, top, cut)
            band = owner_sprite(owner, tags[owner], cut)
            canvas.paste(band, left, place.bottom - _PADDING - band.height)


def _number_width(number: int) -> int:
    return _DIGIT_WIDTH * len(str(number)) + 3 * _PADDING


def _flow(melds: Sequence[Meld], cut: Cut, top: int) -> MeldLayout:
    height = cut.height + 2 * _PADDING
    places = []
    left = _LEFT
    for number, meld in enumerate(melds, start=1):
        width = _number_width(number) + (len(meld.cards) - 1) * cut.strip + cut.width + _PADDING
        if left + width > _RIGHT:
            left, top = _LEFT, top + height + _ROW_GAP
        places.append(Rect(left, top, left + width, top + height))
        left += width + _GAP
    return MeldLayout(cut, places)
