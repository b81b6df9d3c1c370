"""Smooth artwork. It is slow to draw, so whoever makes a sprite from it caches that."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from math import inf

from PIL import Image, ImageDraw

from bot.pictures.lettering import BOLD, Style, text_mask
from bot.pictures.palette import Colour, to_palette
from bot.pictures.surface import Sprite

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
"""Left, top, right, bottom."""

_OVERSAMPLING = 4
_LETTERS = Style(96, BOLD)
_TALLEST_INK = 0.78
"""As a share of the size. The tails of J and Q would otherwise run into the suit below."""
_FAINTEST_EDGE = 40


class Sketch:
    """A transparent sheet, measured in units of `scale` pixels."""

    def __init__(self, width: float, height: float, scale: float = 1) -> None:
        size = round(width * scale) * _OVERSAMPLING, round(height * scale) * _OVERSAMPLING
        self._image = Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self._image)
        self._unit = scale * _OVERSAMPLING
        self._origin: Point = (0, 0)

    def at(self, x: float, y: float, scale: float = 1) -> Sketch:
        """The same sheet, with its origin moved and its unit multiplied."""
        moved = copy(self)
        moved._origin = self._pixel((x, y))
        moved._unit *= scale
        return moved

    def polygon(self, points: Iterable[Point], colour: Colour) -> None:
        self._draw.polygon([self._pixel(point) for point in points], colour)

    def line(self, points: Iterable[Point], width: float, colour: Colour) -> None:
        pixels = [self._pixel(point) for point in points]
        self._draw.line(pixels, colour, round(width * self._unit), joint="curve")

    def oval(self, bounds: Bounds, colour: Colour) -> None:
        self._draw.ellipse(self._pixels(bounds), colour)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.oval((x - radius, y - radius, x + radius, y + radius), colour)

    def box(self, bounds: Bounds, radius: float, colour: Colour) -> None:
        self._draw.rounded_rectangle(self._pixels(bounds), round(radius * self._unit), colour)

    def text(
        self, centre: Point, text: str, size: float, colour: Colour, max_width: float | None = None
    ) -> None:
        """Bold letters, squeezed to `max_width` and to about the height of a capital."""
        mask = text_mask(text, _LETTERS)
        mask = mask.crop(mask.getbbox())
        zoom = size / _LETTERS.size
        width = min(mask.width * zoom, max_width or inf)
        height = min(mask.height * zoom, size * _TALLEST_INK)
        pixels = round(width * self._unit), round(height * self._unit)
        mask = mask.resize(pixels, Image.Resampling.BILINEAR)
        x, y = self._pixel(centre)
        self._draw.bitmap((round(x - mask.width / 2), round(y - mask.height / 2)), mask, colour)

    def sprite(self, backdrop: Colour) -> Sprite:
        """A palette has no half-transparency, so edges are blended into `backdrop` now."""
        art = self._image.reduce(_OVERSAMPLING)
        flat = Image.alpha_composite(Image.new("RGBA", art.size, backdrop), art)
        mask = art.getchannel("A").point(lambda alpha: 255 * (alpha >= _FAINTEST_EDGE), "1")
        return Sprite(to_palette(flat), mask)

    def _pixel(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._unit, self._origin[1] + point[1] * self._unit

    def _pixels(self, bounds: Bounds) -> Bounds:
        left, top = self._pixel(bounds[:2])
        right, bottom = self._pixel(bounds[2:])
        # Pillow includes the far edges.
        return round(left), round(top), round(right) - 1, round(bottom) - 1
