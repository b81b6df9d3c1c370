"""Sprites of cards, and fanning them. A strip down its left edge is enough to read a card."""

from __future__ import annotations

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from bot.pictures.canvas import Rect
from bot.pictures.figures import draw_court, draw_jester
from bot.pictures.palette import (
    FELT,
    GOLD,
    LEMON,
    NIGHT,
    PAPER,
    PURPLE,
    RED,
    SEAT_COLOURS,
    SHADE,
    Colour,
    suit_colour,
)
from bot.pictures.shapes import draw_star, draw_suit
from bot.pictures.sketch import Sketch
from bot.pictures.surface import Sprite
from bot.text.catalogue import _
from game.cards import JACK, RANK_NAMES, Card

_STRIP, _STRIP_HEIGHT = 45, 88
_STRIP_CENTRE = 23.5
_RADIUS, _OUTLINE = 10, 1.5
_BAND, _MARKED_JOKER_EDGE = 35, 4.5


class Cut(NamedTuple):
    """A card's outline in the units of its artwork, and how many pixels each unit takes."""

    scale: float = 1
    across: int = 106
    down: int = 144
    has_body: bool = True
    """Whether there is a pip or a portrait beside the strip."""

    @property
    def width(self) -> int:
        return round(self.across * self.scale)

    @property
    def height(self) -> int:
        return round(self.down * self.scale)

    @property
    def strip(self) -> int:
        """How much of its width must show for the card to be read."""
        return round(_STRIP * self.scale)

    @property
    def strip_height(self) -> int:
        return round(_STRIP_HEIGHT * self.scale)


TABLE_CARD = Cut()
HELD_CARD = Cut(1.25)
TILE = Cut(0.96, _STRIP + 2, 120, has_body=False)
"""Only the strip and an owner's band, for a crowded table."""
SMALL_TILE = TILE._replace(scale=0.84)
CHIP = TILE._replace(down=_STRIP_HEIGHT)
"""Only the rank and the suit."""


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


def face_sprite(card: Card, cut: Cut, four_colour: bool, marked: bool = False) -> Sprite:
    """Only a bare joker has a word on it, so all languages share the other faces."""
    # Translators: Written down a card's edge. At most 7 characters.
    return _face_sprite(card, cut, four_colour, marked, "" if card.rank else _("JOKER"))


@lru_cache(maxsize=1024)
def _face_sprite(card: Card, cut: Cut, four_colour: bool, marked: bool, word: str) -> Sprite:
    sketch = _blank_card(cut, LEMON if marked else PAPER)
    if card.is_joker:
        edge = _MARKED_JOKER_EDGE if marked else _OUTLINE
        sketch.box((edge, edge, cut.across - edge, cut.down - edge), _RADIUS - edge, PURPLE)
    ink = suit_colour(card.suit, four_colour) if card.suit and not card.is_joker else PAPER
    if card.rank:
        _draw_index(sketch, card, ink)
    elif cut == CHIP:
        draw_star(sketch.at(_STRIP_CENTRE, cut.down / 2, 36), GOLD)
    else:
        _draw_joker_index(sketch, word)
    if cut.has_body:
        _draw_body(sketch.at(73, 62), card, ink)
    return sketch.sprite(SHADE)


@lru_cache(maxsize=512)
def owner_sprite(seat: int, tag: str, cut: Cut) -> Sprite:
    """A band across the foot of a melded card, to be pasted with their bottom edges level."""
    sketch = Sketch(cut.across, _BAND, cut.scale)
    sketch.box((0, -_BAND, cut.across, _BAND), _RADIUS, SHADE)
    inside = (_OUTLINE, -_BAND, cut.across - _OUTLINE, _BAND - _OUTLINE)
    sketch.box(inside, _RADIUS - _OUTLINE, SEAT_COLOURS[seat])
    sketch.line([(0, 0), (cut.across, 0)], _OUTLINE, SHADE)
    sketch.text((_STRIP_CENTRE, _BAND / 2 - 0.5), tag, 32, NIGHT, max_width=36)
    return sketch.sprite(SHADE)


@lru_cache(maxsize=1)
def back_sprite(cut: Cut) -> Sprite:
    """The back of a card, with a blank medallion in its centre."""
    sketch = _blank_card(cut, PAPER)
    sketch.box((7, 7, cut.across - 7, cut.down - 7), 5, RED)
    centre = sketch.at(cut.across / 2, cut.down / 2)
    for row in range(-4, 5):
        for column in range(-3, 4):
            if (row + column) % 2:
                diamond = centre.at(column * 12, row * 13.5)
                diamond.polygon([(0, -6), (4.5, 0), (0, 6), (-4.5, 0)], GOLD)
    centre.disc(0, 0, 40, RED)
    centre.disc(0, 0, 37, GOLD)
    centre.disc(0, 0, 34.5, PAPER)
    return sketch.sprite(FELT)


def _blank_card(cut: Cut, colour: Colour) -> Sketch:
    sketch = Sketch(cut.across, cut.down, cut.scale)
    sketch.box((0, 0, cut.across, cut.down), _RADIUS, SHADE)
    inside = (_OUTLINE, _OUTLINE, cut.across - _OUTLINE, cut.down - _OUTLINE)
    sketch.box(inside, _RADIUS - _OUTLINE, colour)
    return sketch


def _draw_joker_index(sketch: Sketch, word: str) -> None:
    draw_star(sketch.at(_STRIP_CENTRE, 21, 30), GOLD)
    scale = min(1, 5 / len(word))  # the edge has room for five letters at full size
    for line, letter in enumerate(word):
        sketch.text((_STRIP_CENTRE, 50 + 19.5 * scale * line), letter, 22 * scale, PAPER)


def _draw_index(sketch: Sketch, card: Card, ink: Colour) -> None:
    sketch.text((_STRIP_CENTRE, 25), RANK_NAMES[card.rank], 45, ink, max_width=37)
    emblem = sketch.at(_STRIP_CENTRE, 63, 33)
    if card.suit:
        draw_suit(emblem, card.suit, ink)
    else:
        draw_star(emblem, GOLD)


def _draw_body(sketch: Sketch, card: Card, ink: Colour) -> None:
    if card.is_joker:
        draw_jester(sketch, PURPLE)
    elif card.suit and card.rank >= JACK:
        draw_court(sketch, card.rank, card.suit, ink)
    elif card.suit:
        draw_suit(sketch.at(0, 14, 52), card.suit, ink)
