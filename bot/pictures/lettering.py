"""Text as masks, in the typeface that Pillow ships, so that every host draws the same."""

from __future__ import annotations

import unicodedata
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.text.catalogue import _
from bot.text.seats import SeatLabel

ELLIPSIS = "…"
DRAWABLE = frozenset(map(chr, range(ord(" "), ord("~") + 1))) | frozenset("‘’“”·" + ELLIPSIS)

_OVERSAMPLING = 4
"""Glyphs are drawn large and reduced, because hinting spaces small ones unevenly."""
_CAP_HEIGHT, _LINE_HEIGHT, _BEARING = 0.7, 1.4, 0.1

# Latin letters and dashes that Unicode does not decompose.
_FOLDS = str.maketrans(
    dict(zip("ØøŁłĐđÐðĦħı–—", "OoLlDdDdHhi--", strict=True))
    | {"ß": "ss", "Æ": "Ae", "æ": "ae", "Œ": "Oe", "œ": "oe", "Þ": "Th", "þ": "th"}
)


class Style(NamedTuple):
    size: int
    weight: float = 0.018
    """The typeface has no bold, so strokes grow by this share of the size."""


BOLD = 0.034


def drawable_name(seat: SeatLabel) -> str:
    """The name without accents and ornaments, or a seat label if letters would be lost."""
    folded = unicodedata.normalize("NFKD", seat.name).translate(_FOLDS)
    name = " ".join("".join(char for char in folded if char in DRAWABLE).split())
    kept = sum(map(str.isalnum, name))
    if kept and kept == sum(map(str.isalnum, folded)):
        return name
    return _("Player {letter}", letter=seat.tag)


def text_width(text: str, style: Style) -> int:
    return ceil(sum(_advance(char, style) for char in text))


def clip(text: str, style: Style, width: int) -> str:
    """The text, ended early with an ellipsis if it is wider than `width`."""
    if text_width(text, style) <= width:
        return text
    room = width - _advance(ELLIPSIS, style)
    kept = ""
    for char in text:
        room -= _advance(char, style)
        if room < 0:
            break
        kept += char
    return kept.rstrip() + ELLIPSIS


def text_mask(text: str, style: Style) -> Image.Image:
    """The ink's coverage. The middle of the mask is the middle of the line's capitals."""
    width = text_width(text, style) + 2 * ceil(style.size * _BEARING)
    mask = Image.new("L", (width, ceil(style.size * _LINE_HEIGHT)))
    x = 0.0
    for char in text:
        mask.paste(255, (round(x), 0), _glyph(char, style))
        x += _advance(char, style)
    return mask


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size * _OVERSAMPLING)


@lru_cache(maxsize=2048)
def _advance(char: str, style: Style) -> float:
    return float(_font(style.size).getlength(char)) / _OVERSAMPLING + style.size * style.weight


@lru_cache(maxsize=1024)
def _glyph(char: str, style: Style) -> Image.Image:
    bearing = ceil(style.size * _BEARING)
    width = ceil(_advance(char, style)) + 2 * bearing
    height = ceil(style.size * _LINE_HEIGHT)
    large = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    stroke = style.size * style.weight * _OVERSAMPLING
    left = bearing * _OVERSAMPLING + stroke / 2
    baseline = round((height + style.size * _CAP_HEIGHT) / 2) * _OVERSAMPLING
    ImageDraw.Draw(large).text(
        (left, baseline), char, 255, _font(style.size), anchor="ls", stroke_width=stroke
    )
    return large.reduce(_OVERSAMPLING)
