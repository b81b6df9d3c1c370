"""Text as masks. The typeface comes from a dependency, so that every host draws the same."""

from __future__ import annotations

import unicodedata
from functools import cache, lru_cache
from math import ceil
from threading import Lock
from typing import NamedTuple

import fontpkg_noto_sans  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from bot.text.catalogue import _
from bot.text.markup import split_number
from bot.text.seats import SeatLabel

ELLIPSIS = "…"
MEDIUM, BOLD = 500, 700
SMALLEST_SIZE = 28
"""That can be read on a phone."""

_FILE = fontpkg_noto_sans.ROOT / "files" / "NotoSans[wdth,wght].ttf"
_SMALLEST_LABEL = 18
_NARROWED_TO = 88
_SIZE_STEP = 4
"""Coarse, because each size has glyphs of its own to draw and keep."""
_MASTER_SIZE = 160
"""Glyphs are drawn this large and reduced, because hinting spaces small ones unevenly."""
_CAP_HEIGHT, _LINE_HEIGHT, _BEARING = 0.714, 1.5, 0.1
_OVERHANG = 0.6
"""How far a glyph may reach beyond its own width. An accent lies wholly over the letter before."""
_NEVER_A_GLYPH = "\uffff"
_FREETYPE = Lock()
"""A FreeType face must not be used by two threads at once."""


class Style(NamedTuple):
    size: int
    weight: int = MEDIUM


def drawable_name(seat: SeatLabel) -> str:
    """The name less what the typeface lacks, or a seat label if that is much of it."""
    return drawable_text(seat.name) or _("Player {letter}", letter=seat.tag)


@lru_cache(maxsize=4096)
def drawable_text(text: str) -> str | None:
    """Someone's own text less what the typeface lacks, or None if that is much of it."""
    # Ornamental alphabets such as 𝓐𝓷𝓷 have plain forms.
    whole = "".join(
        char if can_draw(char) else unicodedata.normalize("NFKC", char)
        for char in unicodedata.normalize("NFC", text)
    )
    text = " ".join("".join(char for char in whole if char.isspace() or can_draw(char)).split())
    kept, letters = sum(map(str.isalpha, text)), sum(map(str.isalpha, whole))
    return text if 2 * kept > letters or (not letters and any(map(str.isdigit, text))) else None


@lru_cache(maxsize=4096)
def can_draw(char: str) -> bool:
    # The typeface has Devanagari, which is wrong when set one letter at a time.
    if not char.isprintable() or "DEVANAGARI" in unicodedata.name(char, ""):
        return False
    sample = Style(32, BOLD)
    return _glyph(char, sample).tobytes() != _glyph(_NEVER_A_GLYPH, sample).tobytes()


@lru_cache(maxsize=4096)
def text_width(text: str, style: Style) -> int:
    return ceil(sum(_advance(char, style) for char in text))


def clip(text: str, style: Style, width: int) -> str:
    """The text, shortened with an ellipsis if it is wider than `width`."""
    if text_width(text, style) <= width:
        return text
    stem, number = split_number(text)
    room: float = width - text_width(ELLIPSIS + number, style)
    kept = ""
    for char in stem:
        room -= _advance(char, style)
        if room < 0:
            break
        kept += char
    return kept.rstrip() + ELLIPSIS + number


def fit(text: str, style: Style, width: int, smallest: int = SMALLEST_SIZE) -> tuple[str, Style]:
    """Made smaller if it is wider than `width`, and clipped only when it can get no smaller."""
    while style.size > smallest and text_width(text, style) > width:
        style = style._replace(size=max(style.size - _SIZE_STEP, smallest))
    return clip(text, style, width), style


def squeeze(text: str, style: Style, width: int) -> tuple[str, Style]:
    """For a label of ours, which in a wordier language is better small than cut short."""
    return fit(text, style, width, _SMALLEST_LABEL)


def text_mask(text: str, style: Style) -> Image.Image:
    """The ink's coverage. The middle of the mask is the middle of the line's capitals."""
    bearing = ceil(style.size * _BEARING)
    mask = Image.new("L", (text_width(text, style) + 2 * bearing, ceil(style.size * _LINE_HEIGHT)))
    x: float = bearing - ceil(style.size * _OVERHANG)
    for char in text:
        mask.paste(255, (round(x), 0), _glyph(char, style))
        x += _advance(char, style)
    return mask


@cache
def _font(weight: int) -> ImageFont.FreeTypeFont:
    # Not `truetype`, which falls back on the host's fonts. Only some builds have the other layout.
    font = ImageFont.FreeTypeFont(_FILE, _MASTER_SIZE, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([weight, _NARROWED_TO])
    return font


@lru_cache(maxsize=4096)
def _advance(char: str, style: Style) -> float:
    with _FREETYPE:
        return _font(style.weight).getlength(char) * style.size / _MASTER_SIZE


@lru_cache(maxsize=1024)
def _glyph(char: str, style: Style) -> Image.Image:
    overhang, zoom = ceil(style.size * _OVERHANG), _MASTER_SIZE / style.size
    width, height = ceil(_advance(char, style)) + 2 * overhang, ceil(style.size * _LINE_HEIGHT)
    baseline = round((height + style.size * _CAP_HEIGHT) / 2)
    large = Image.new("L", (ceil(width * zoom), ceil(height * zoom)))
    with _FREETYPE:
        origin = round(overhang * zoom), round(baseline * zoom)
        ImageDraw.Draw(large).text(origin, char, 255, _font(style.weight), anchor="ls")
    return large.resize((width, height), Image.Resampling.BOX, (0, 0, width * zoom, height * zoom))
