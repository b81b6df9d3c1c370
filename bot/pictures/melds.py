"""The melds, each in a numbered box, flowing like words on a page."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures.canvas import MARGIN, WIDTH, Canvas, Rect
from bot.pictures.faces import TABLE_CARD, TILE, Cut, face_sprite, owner_sprite
from bot.pictures.lettering import BOLD, Style
from bot.pictures.palette import PAPER, SHADE
from bot.text.seats import SeatLabel
from game.melds import Meld

_NUMBER = Style(24, BOLD)
_NUMBER_WIDTH, _PADDING, _GAP = 34, 4, 7
_LEFT, _RIGHT = MARGIN - _PADDING, WIDTH - MARGIN + _PADDING
_MOST_ROOMY_ROWS = 2


class MeldLayout(NamedTuple):
    cut: Cut
    places: list[Rect]


def arrange_melds(melds: Sequence[Meld], top: int) -> MeldLayout:
    """Whole cards while they take little height, then tiles."""
    roomy = _flow(melds, TABLE_CARD, top)
    if len({place.top for place in roomy.places}) <= _MOST_ROOMY_ROWS:
        return roomy
    return _flow(melds, TILE, top)


def draw_melds(
    canvas: Canvas,
    layout: MeldLayout,
    melds: Sequence[Meld],
    seats: Sequence[SeatLabel],
    four_colour: bool,
) -> None:
    cut = layout.cut
    for number, (meld, place) in enumerate(zip(melds, layout.places, strict=True), start=1):
        canvas.box(place, 12, SHADE)
        centre = place.left + _NUMBER_WIDTH // 2 + 1
        canvas.text(centre, place.middle, str(number), _NUMBER, PAPER, "centre")
        for column, (card, owner) in enumerate(zip(meld.cards, meld.owners, strict=True)):
            left = place.left + _NUMBER_WIDTH + column * cut.strip
            canvas.paste(face_sprite(card, cut, four_colour), left, place.top + _PADDING)
            band = owner_sprite(owner, seats[owner].tag, cut)
            canvas.paste(band, left, place.bottom - _PADDING - band.pixels.height)


def _flow(melds: Sequence[Meld], cut: Cut, top: int) -> MeldLayout:
    height = cut.height + 2 * _PADDING
    places = []
    left = _LEFT
    for meld in melds:
        width = _NUMBER_WIDTH + (len(meld.cards) - 1) * cut.strip + cut.width + _PADDING
        if left + width > _RIGHT:
            left, top = _LEFT, top + height + _GAP
        places.append(Rect(left, top, left + width, top + height))
        left += width + _GAP
    return MeldLayout(cut, places)
