"""Small signs that point at a card or a player."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from bot.pictures.canvas import Canvas, Rect
from bot.pictures.lettering import BOLD, Style
from bot.pictures.palette import FELT, GOLD, MIST, NIGHT, PAPER, RED, SEAT_COLOURS, Colour
from bot.pictures.shapes import draw_crown
from bot.pictures.sketch import Sketch, Sprite
from bot.text.catalogue import Phrase, lazy

BADGE_SIZE, EMBLEM_SIZE = 42, 28
ARROW_WIDTH, ARROW_HEIGHT = 64, 16
FLAG_WIDTH, FLAG_HEIGHT = 92, 34
_FLAG_TEXT = Style(25, BOLD)


class Flag(NamedTuple):
    word: Phrase
    colour: Colour
    ink: Colour


NEW = Flag(lazy("NEW"), GOLD, NIGHT)
PLAY = Flag(lazy("PLAY"), RED, PAPER)


def draw_flag(canvas: Canvas, flag: Flag, card: Rect) -> None:
    """A frame with a labelled tab on top. The card is pasted afterwards."""
    left, top, right, bottom = card.inset(-3)
    canvas.box(Rect(left, card.top - FLAG_HEIGHT, right, bottom), 13, flag.colour)
    middle = top - FLAG_HEIGHT // 2 + 4
    canvas.text(left + FLAG_WIDTH // 2, middle, flag.word(), _FLAG_TEXT, flag.ink, "centre")


@lru_cache(maxsize=256)
def badge_sprite(seat: int, tag: str, backdrop: Colour) -> Sprite:
    sketch = Sketch(BADGE_SIZE, BADGE_SIZE)
    centre = BADGE_SIZE / 2
    sketch.disc(centre, centre, centre, NIGHT)
    sketch.disc(centre, centre, centre - 2.5, SEAT_COLOURS[seat])
    sketch.text((centre, centre), tag, 26, NIGHT)
    return sketch.sprite(backdrop)


@lru_cache(maxsize=1)
def turn_sprite() -> Sprite:
    sketch = Sketch(EMBLEM_SIZE, EMBLEM_SIZE)
    sketch.polygon([(3, 14), (22, 3), (22, 25)], NIGHT)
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
