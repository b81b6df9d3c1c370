"""Where overlapping cards go, so that the strip of every one stays in sight."""

from __future__ import annotations

from math import ceil

from bot.render.pictures.canvas import Rect
from bot.render.pictures.faces import Cut


def split_rows(count: int, cut: Cut, width: int) -> list[range]:
    """The positions of `count` cards, shared evenly between as few rows as hold them."""
    capacity = (width - cut.width) // cut.strip + 1
    rows = ceil(count / capacity)
    return [range(ceil(count * row / rows), ceil(count * (row + 1) / rows)) for row in range(rows)]


def spread(count: int, cut: Cut, width: int, widest_step: int) -> int:
    """The distance from card to card that fits `count` of them into `width`."""
    return min(widest_step, (width - cut.width) // max(count - 1, 1))


def card_rect(left: int, top: int, cut: Cut) -> Rect:
    return Rect(left, top, left + cut.width, top + cut.height)
