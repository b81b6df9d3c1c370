"""Pixels that are cheap to paste on, and already laid out as a PNG file wants them.

This pastes through Pillow's core, which Pillow does not promise to keep. Its public `paste` spends
longer on its checks than on the pixels, and a picture has over a hundred sprites.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from PIL import Image, ImageDraw

_SMALLEST_SOLID_SLICE = 4000
"""In pixels. Each paste gives up the interpreter's lock, which a busy loop is slow to return."""


class _Slice(NamedTuple):
    top: int
    bottom: int
    images: tuple[Any, ...]
    """The pixels, and a mask unless they are all to be pasted."""


class Sprite:
    """Palette indices, and which of them to paste. It never changes, so threads can share it."""

    __slots__ = ("height", "slices", "width")

    def __init__(self, pixels: Image.Image, mask: Image.Image) -> None:
        self.width, self.height = pixels.size
        self.slices = []
        # Rows that need no mask are copied ten times as fast.
        for top, bottom, is_solid in _runs_of_rows(mask):
            box = 0, top, self.width, bottom
            images = (pixels,) if is_solid else (pixels, mask)
            self.slices.append(_Slice(top, bottom, tuple(image.crop(box).im for image in images)))


class Surface:
    """It starts with index 0 everywhere. What falls outside it is cut off."""

    def __init__(self, width: int, height: int) -> None:
        self.size, self._stride = (width, height), width + 1
        # One byte more, since Pillow wants a whole stride from the start of its last row.
        self._bytes = bytearray(self._stride * height + 1)
        pixels: Any = memoryview(self._bytes)[1:]
        self._image = Image.frombuffer("P", self.size, pixels, "raw", "P", self._stride, 1)
        self._image.readonly = False
        self._paste = self._image.im.paste

    @property
    def rows(self) -> memoryview:
        """Each begins with a zero, by which PNG means that it is not filtered."""
        return memoryview(self._bytes)[:-1]

    def index_at(self, x: int, y: int) -> int:
        return self._bytes[y * self._stride + x + 1]

    def cut_rows(self, top: int, bottom: int) -> bytes:
        return bytes(self.rows[top * self._stride : bottom * self._stride])

    def put_rows(self, top: int, rows: bytes) -> None:
        """From `cut_rows` of a surface as wide."""
        start = top * self._stride
        self.rows[start : start + len(rows)] = rows

    def paste(self, sprite: Sprite, left: int, top: int) -> None:
        right = left + sprite.width
        for first, last, (pixels, *mask) in sprite.slices:
            self._paste(pixels, (left, top + first, right, top + last), *mask)

    def fill(self, box: tuple[int, int, int, int], index: int) -> None:
        self._paste(index, box)

    def line(self, points: Sequence[tuple[int, int]], width: int, index: int) -> None:
        ImageDraw.Draw(self._image).line(points, index, width, joint="curve")


def _runs_of_rows(mask: Image.Image) -> list[tuple[int, int, bool]]:
    """The top and bottom of each, and whether the mask covers it all. Empty rims are left out."""
    _, top, _, bottom = mask.getbbox() or (0, 0, 0, 0)
    bits, stride = mask.tobytes(), -(-mask.width // 8)
    full = Image.new("1", (mask.width, 1), 1).tobytes()
    for is_solid, run in groupby(range(top, bottom), lambda y: bits.startswith(full, y * stride)):
        if is_solid and len(rows := list(run)) * mask.width >= _SMALLEST_SOLID_SLICE:
            first, last = rows[0], rows[-1] + 1
            runs = [(top, first, False), (first, last, True), (last, bottom, False)]
            return [run for run in runs if run[0] < run[1]]
    return [(top, bottom, False)] if top < bottom else []
