"""Every colour, and the one palette that all pictures share."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from PIL import Image

from game.cards import Suit

Colour = tuple[int, int, int]

NIGHT: Colour = (16, 26, 30)
PLATE: Colour = (38, 54, 60)
MIST: Colour = (178, 208, 198)
WOOD: Colour = (122, 78, 44)
FELT: Colour = (22, 110, 74)
SHADE: Colour = (12, 78, 54)
PAPER: Colour = (254, 254, 250)
CREAM: Colour = (254, 238, 198)
LEMON: Colour = (254, 238, 154)
GOLD: Colour = (250, 198, 66)
SKIN: Colour = (246, 202, 162)
BLACK: Colour = (26, 26, 38)
RED: Colour = (210, 26, 42)
BLUE: Colour = (22, 90, 206)
GREEN: Colour = (10, 134, 50)
PURPLE: Colour = (106, 50, 174)

SEAT_COLOURS: tuple[Colour, ...] = (
    (254, 154, 66),
    (98, 190, 254),
    (254, 142, 186),
    (142, 222, 98),
    (246, 230, 98),
    (190, 162, 254),
    (218, 178, 146),
    (78, 226, 210),
)
"""Light enough for a dark letter. Warm and cool alternate, as teams do."""

_TWO_COLOURS = {Suit.CLUBS: BLACK, Suit.DIAMONDS: RED, Suit.HEARTS: RED, Suit.SPADES: BLACK}
_FOUR_COLOURS = _TWO_COLOURS | {Suit.CLUBS: GREEN, Suit.DIAMONDS: BLUE}

# Colours that meet at an edge, and how many shades between them smooth it.
_EDGES: tuple[tuple[Colour, Colour, int], ...] = (
    *((PAPER, ink, 7) for ink in (BLACK, RED, BLUE, GREEN, PURPLE, FELT)),
    *((CREAM, ink, 2) for ink in (BLACK, RED, BLUE, GREEN)),
    *((LEMON, ink, 5) for ink in (BLACK, RED, BLUE, GREEN)),
    *((GOLD, other, 3) for other in (RED, BLUE, PURPLE, FELT, PAPER)),
    *((seat, NIGHT, 6) for seat in (*SEAT_COLOURS, GOLD)),
    *((seat, PAPER, 1) for seat in SEAT_COLOURS),
    (MIST, NIGHT, 7),
    (MIST, SHADE, 6),
    (PAPER, PLATE, 6),
    (MIST, PLATE, 4),
    (GOLD, PLATE, 4),
    (FELT, SHADE, 3),
    (SHADE, NIGHT, 2),
    (NIGHT, PLATE, 2),
    (WOOD, NIGHT, 3),
    (WOOD, SHADE, 2),
    (SKIN, WOOD, 3),
    (PURPLE, NIGHT, 2),
    (RED, NIGHT, 2),
    (BLUE, NIGHT, 2),
)


def suit_colour(suit: Suit, four_colour: bool) -> Colour:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def _mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def _all_colours() -> Iterator[Colour]:
    yield NIGHT  # a new surface is all zeros
    for start, end, _ in _EDGES:
        yield from (start, end)
    for start, end, shades in _EDGES:
        yield from (_mix(start, end, step / (shades + 1)) for step in range(1, shades + 1))


COLOURS = tuple(dict.fromkeys(_all_colours()))
INDEX = {colour: index for index, colour in enumerate(COLOURS)}
CHANNELS = bytes(channel for colour in COLOURS for channel in colour)


def to_palette(image: Image.Image) -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette(CHANNELS)
    return image.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)


@lru_cache(maxsize=64)
def ramp(backdrop: Colour, ink: Colour) -> bytes:
    """The palette index for each coverage of `ink` on `backdrop`, from 0 to 255."""
    shades = bytes(channel for level in range(256) for channel in _mix(backdrop, ink, level / 255))
    return to_palette(Image.frombytes("RGB", (256, 1), shades)).tobytes()
