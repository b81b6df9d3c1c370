"""Small signs that point at a card or a player."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from bot.pictures.canvas import Canvas, Rect
from bot.pictures.faces import Cut
from bot.pictures.lettering import BOLD, Style, squeeze, text_width
from bot.pictures.palette import FELT, GOLD, MIST, NIGHT, PAPER, RED, SEAT_COLOURS, SHADE, Colour
from bot.pictures.shapes import draw_crown, mirrored
from bot.pictures.sketch import Sketch
from bot.pictures.surface import Sprite
from bot.text.catalogue import Phrase, lazy

EMBLEM_SIZE = 32
POINTER_WIDTH, POINTER_HEIGHT = 28, 19
ARROW_WIDTH, ARROW_HEIGHT = 64, 16
FLAG_WIDTH, FLAG_HEIGHT = 78, 36
_FLAG_TEXT, PILL_TEXT = Style(29, BOLD), Style(27, BOLD)
_PILL_PADDING, _PILL_RADIUS = 10, 16


class Flag(NamedTuple):
    word: Phrase
    colour: Colour
    ink: Colour


# Translators: On the card just drawn. At most 6 characters.
NEW = Flag(lazy("NEW"), GOLD, NIGHT)
# Translators: An order, on the card that must be played now. At most 6 characters.
PLAY = Flag(lazy("PLAY"), RED, PAPER)


def draw_flag(canvas: Canvas, flag: Flag, card: Rect) -> None:
    """A labelled tab behind the top of `card`, the part that will show. Paste the card next."""
    canvas.box(card._replace(top=card.top - FLAG_HEIGHT, bottom=card.middle), 12, flag.colour)
    centre, middle = (card.left + card.right) // 2, card.top - FLAG_HEIGHT // 2
    canvas.text(
        centre, middle, *squeeze(flag.word(), _FLAG_TEXT, FLAG_WIDTH - 2), flag.ink, "centre"
    )


def pill_width(word: str, style: Style = PILL_TEXT) -> int:
    return text_width(word, style) + 2 * _PILL_PADDING


def draw_pill(
    canvas: Canvas, left: int, middle: int, word: str, colour: Colour, style: Style = PILL_TEXT
) -> None:
    right = left + pill_width(word, style)
    pill = Rect(left, middle - _PILL_RADIUS, right, middle + _PILL_RADIUS + 1)
    canvas.box(pill, _PILL_RADIUS, colour)
    canvas.text((pill.left + pill.right) // 2, middle - 1, word, style, NIGHT, "centre")


def draw_pointer(canvas: Canvas, left: int, top: int, cut: Cut) -> None:
    """Points down at the card with this corner, for those who cannot see its tint."""
    canvas.paste(_pointer_sprite(), left + (cut.strip - POINTER_WIDTH) // 2 + 1, top - 13)


@lru_cache(maxsize=1)
def _pointer_sprite() -> Sprite:
    sketch = Sketch(POINTER_WIDTH, POINTER_HEIGHT)
    tip = sketch.at(POINTER_WIDTH / 2, POINTER_HEIGHT)
    tip.polygon(mirrored([(0, 0), (POINTER_WIDTH / 2, -POINTER_HEIGHT)]), NIGHT)
    tip.polygon(mirrored([(0, -4), (POINTER_WIDTH / 2 - 4, 2 - POINTER_HEIGHT)]), GOLD)
    return sketch.sprite(SHADE)


@lru_cache(maxsize=512)
def badge_sprite(seat: int, tag: str, size: int, backdrop: Colour) -> Sprite:
    sketch = Sketch(size, size)
    centre = sketch.at(size / 2, size / 2, size)
    centre.disc(0, 0, 0.5, NIGHT)
    centre.disc(0, 0, 0.46, SEAT_COLOURS[seat])
    centre.text((0, 0), tag, 0.6, NIGHT, max_width=0.7)
    return sketch.sprite(backdrop)


@lru_cache(maxsize=1)
def turn_sprite() -> Sprite:
    sketch = Sketch(EMBLEM_SIZE, EMBLEM_SIZE)
    sketch.polygon([(3, 16), (24, 4), (24, 28)], NIGHT)
    return sketch.sprite(GOLD)


@lru_cache(maxsize=1)
def winner_sprite() -> Sprite:
    sketch = Sketch(EMBLEM_SIZE, EMBLEM_SIZE)
    draw_crown(sketch.at(EMBLEM_SIZE / 2, EMBLEM_SIZE / 2, EMBLEM_SIZE - 4), NIGHT)
    return sketch.sprite(GOLD)


@lru_cache(maxsize=1)
def arrow_sprite() -> Sprite:
    sketch = Sketch(ARROW_WIDTH, ARROW_HEIGHT)
    tip = sketch.at(ARROW_WIDTH, ARROW_HEIGHT / 2)
    tip.line([(-ARROW_WIDTH, 0), (-10, 0)], 3, MIST)
    tip.polygon([(0, 0), (-14, -8), (-14, 8)], MIST)
    return sketch.sprite(FELT)
