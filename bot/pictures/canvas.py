"""The picture being put together: one byte per pixel, and only cheap operations."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image

from bot.pictures.lettering import Style, text_mask
from bot.pictures.palette import COLOURS, FELT, INDEX, SHADE, WOOD, Colour, ramp
from bot.pictures.png import Band, band_of, encode_png
from bot.pictures.sketch import Sketch
from bot.pictures.surface import Sprite, Surface

WIDTH = 900
"""A phone shows it at under a third of this, so anything to be read needs a size of 28 or more."""
MARGIN = 22
"""From the picture's edge to what lies on the felt."""
INNER_WIDTH = WIDTH - 2 * MARGIN
_RIM_CURVE = 30

Align = Literal["left", "centre", "right"]
_SHARE_LEFT_OF_ANCHOR: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def middle(self) -> int:
        return (self.top + self.bottom) // 2

    def inset(self, by: int) -> Rect:
        return Rect(self.left + by, self.top + by, self.right - by, self.bottom - by)


class Canvas:
    """Boxes and text blend into the colour under them, which should be plain."""

    def __init__(self, height: int) -> None:
        self._surface = Surface(WIDTH, height)
        self.paste = self._surface.paste

    def felt(self, *, has_top: bool = True, has_bottom: bool = True) -> None:
        """Cover it with an empty table, or a part of one: felt inside a wooden rim."""
        upper, middle, lower = _felt_rows()
        straight = self._surface.size[1] - _RIM_CURVE * (has_top + has_bottom)
        self._surface.put_rows(0, upper * has_top + middle * straight + lower * has_bottom)

    def box(self, rect: Rect, radius: int, colour: Colour) -> None:
        left, top, right, bottom = rect
        near, far = _ends(bottom - top, radius, colour, self._colour_at(left + radius, top))
        self.paste(near, left, top)
        self.paste(far, right - radius, top)
        self._surface.fill((left + radius, top, right - radius, bottom), INDEX[colour])

    def line(self, points: Sequence[tuple[int, int]], width: int, colour: Colour) -> None:
        """Not smoothed: it is shown at well under its full size, which does that."""
        self._surface.line(points, width, INDEX[colour])

    def text(
        self, x: int, middle: int, text: str, style: Style, colour: Colour, align: Align = "left"
    ) -> None:
        sprite = _text_sprite(text, style, colour, self._colour_at(x, middle))
        left = x - round(sprite.width * _SHARE_LEFT_OF_ANCHOR[align])
        self.paste(sprite, left, middle - sprite.height // 2)

    def cut_rows(self, top: int, bottom: int) -> bytes:
        return self._surface.cut_rows(top, bottom)

    def band(self) -> Band:
        return band_of(self._surface)

    def png(self) -> bytes:
        return encode_png(self.band())

    def _colour_at(self, x: int, y: int) -> Colour:
        return COLOURS[self._surface.index_at(x, y)]


@lru_cache(maxsize=1)
def _felt_rows() -> tuple[bytes, bytes, bytes]:
    """The curved rows above, the row that is repeated, and the curved rows below."""
    height = 2 * _RIM_CURVE + 1
    canvas, rim = Canvas(height), Rect(0, 0, WIDTH, height).inset(2)
    canvas.box(rim, 28, WOOD)
    canvas.box(rim.inset(6), 22, SHADE)
    canvas.box(rim.inset(9), 19, FELT)
    rows = canvas.cut_rows
    return rows(0, _RIM_CURVE), rows(_RIM_CURVE, _RIM_CURVE + 1), rows(_RIM_CURVE + 1, height)


@lru_cache(maxsize=128)
def _ends(height: int, radius: int, colour: Colour, backdrop: Colour) -> list[Sprite]:
    """The rounded left and right ends of a box."""
    ends = []
    for left in (0, -2 * radius):
        sketch = Sketch(radius, height)
        sketch.box((left, 0, left + 3 * radius, height), radius, colour)
        ends.append(sketch.sprite(backdrop))
    return ends


@lru_cache(maxsize=1024)
def _text_sprite(text: str, style: Style, colour: Colour, backdrop: Colour) -> Sprite:
    coverage = text_mask(text, style)
    levels = coverage.tobytes()
    return Sprite(
        Image.frombytes("P", coverage.size, levels.translate(ramp(backdrop, colour))),
        Image.frombytes("1", coverage.size, levels, "raw", "1;8"),
    )
