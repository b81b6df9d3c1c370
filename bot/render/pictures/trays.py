"""The melds, each on a numbered tray, flowing like words on a page."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.pictures.canvas import MARGIN, WIDTH, Canvas, Rect
from bot.render.pictures.faces import TABLE_CARD, TILE, Cut, face_sprite, owner_sprite
from bot.render.pictures.lettering import BOLD, Style
from bot.render.pictures.palette import PAPER, SHADE
from bot.render.seats import SeatLabel
from game.melds import Meld

_NUMBER = Style(24, BOLD)
_NUMBER_WIDTH, _PADDING, _GAP = 34, 4, 7
_LEFT, _RIGHT = MARGIN - _PADDING, WIDTH - MARGIN + _PADDING
_MOST_ROOMY_ROWS = 2


class Trays(NamedTuple):
    cut: Cut
    places: list[Rect]


def arrange_trays(melds: Sequence[Meld], top: int) -> Trays:
    """Whole cards while they take little height, then tiles."""
    roomy = _flow(melds, TABLE_CARD, top)
    if len({place.top for place in roomy.places}) <= _MOST_ROOMY_ROWS:
        return roomy
    return _flow(melds, TILE, top)


def draw_trays(
    canvas: Canvas,
    trays: Trays,
    melds: Sequence[Meld],
    seats: Sequence[SeatLabel],
    four_colour: bool,
) -> None:
    cut = trays.cut
    for number, (meld, tray) in enumerate(zip(melds, trays.places, strict=True), start=1):
        canvas.box(tray, 12, SHADE)
        centre = tray.left + _NUMBER_WIDTH // 2 + 1
        canvas.text(centre, tray.middle, str(number), _NUMBER, PAPER, "centre")
        for column, (card, owner) in enumerate(zip(meld.cards, meld.owners, strict=True)):
            left = tray.left + _NUMBER_WIDTH + column * cut.strip
            canvas.paste(face_sprite(card, cut, four_colour), left, tray.top + _PADDING)
            band = owner_sprite(owner, seats[owner].tag, cut)
            canvas.paste(band, left, tray.bottom - _PADDING - band.pixels.height)


def _flow(melds: Sequence[Meld], cut: Cut, top: int) -> Trays:
    height = cut.height + 2 * _PADDING
    places = []
    left = _LEFT
    for meld in melds:
        width = _NUMBER_WIDTH + (len(meld.cards) - 1) * cut.strip + cut.width + _PADDING
        if left + width > _RIGHT:
            left, top = _LEFT, top + height + _GAP
        places.append(Rect(left, top, left + width, top + height))
        left += width + _GAP
    return Trays(cut, places)
