"""The picture being put together: one byte per pixel, and only cheap operations."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from PIL import Image, ImageDraw

from bot.pictures.lettering import Style, text_mask
from bot.pictures.palette import (
    COLOURS,
    FELT,
    INDEX,
    NIGHT,
    SHADE,
    WOOD,
    Colour,
    blank,
    ramp,
)
from bot.pictures.png import encode_png
from bot.pictures.sketch import Sketch, Sprite

WIDTH = 900
"""A phone shows it at under a third of this, so anything to be read needs a size of 28 or more."""
MARGIN = 22
"""From the picture's edge to what lies on the felt."""
INNER_WIDTH = WIDTH - 2 * MARGIN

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
        self._image = blank((WIDTH, height), NIGHT)

    def felt(self, top: int, bottom: int) -> None:
        """An empty table: felt inside a wooden rim."""
        rim = Rect(0, top, WIDTH, bottom).inset(2)
        self.box(rim, 28, WOOD)
        self.box(rim.inset(6), 22, SHADE)
        self.box(rim.inset(9), 19, FELT)

    def paste(self, sprite: Sprite, left: int, top: int) -> None:
        self._image.paste(sprite.pixels, (left, top), sprite.mask)

    def box(self, rect: Rect, radius: int, colour: Colour) -> None:
        left, top, right, bottom = rect
        backdrop = self._colour_at(left + radius, top)
        places = [(x, y) for y in (top, bottom - radius) for x in (left, right - radius)]
        for corner, place in zip(_corners(radius, colour, backdrop), places, strict=True):
            self.paste(corner, *place)
        for strip in (
            (left + radius, top, right - radius, top + radius),
            (left, top + radius, right, bottom - radius),
            (left + radius, bottom - radius, right - radius, bottom),
        ):
            self._image.paste(INDEX[colour], strip)

    def line(self, points: Sequence[tuple[int, int]], width: int, colour: Colour) -> None:
        """Not smoothed: it is shown at well under its full size, which does that."""
        ImageDraw.Draw(self._image).line(points, INDEX[colour], width, joint="curve")

    def text(
        self, x: int, middle: int, text: str, style: Style, colour: Colour, align: Align = "left"
    ) -> None:
        sprite = _text_sprite(text, style, colour, self._colour_at(x, middle))
        width, height = sprite.pixels.size
        self.paste(sprite, x - round(width * _SHARE_LEFT_OF_ANCHOR[align]), middle - height // 2)

    def png(self) -> bytes:
        return encode_png(self._image)

    def _colour_at(self, x: int, y: int) -> Colour:
        return COLOURS[cast(int, self._image.getpixel((x, y)))]


@lru_cache(maxsize=64)
def _corners(radius: int, colour: Colour, backdrop: Colour) -> tuple[Sprite, ...]:
    corners = []
    for y in (radius, 0):
        for x in (radius, 0):
            sketch = Sketch(radius, radius)
            sketch.disc(x, y, radius, colour)
            corners.append(sketch.sprite(backdrop))
    return tuple(corners)


@lru_cache(maxsize=1024)
def _text_sprite(text: str, style: Style, colour: Colour, backdrop: Colour) -> Sprite:
    coverage = text_mask(text, style)
    levels = coverage.tobytes()
    return Sprite(
        Image.frombytes("P", coverage.size, levels.translate(ramp(backdrop, colour))),
        Image.frombytes("1", coverage.size, levels, "raw", "1;8"),
    )
