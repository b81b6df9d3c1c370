"""Suits and emblems. Each fills about one unit, centred on the sketch's origin."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, pi, sin

from bot.pictures.palette import Colour
from bot.pictures.sketch import Point, Sketch
from game.cards import Suit

_CURVE_STEPS = 16


def curve(*points: Point) -> list[Point]:
    """Cubic Bézier curves end to end: a start, then two handles and an end for each."""
    knots = [complex(*point) for point in points]
    path = []
    for first in range(0, len(knots) - 1, 3):
        a, b, c, d = knots[first : first + 4]
        for step in range(_CURVE_STEPS + 1):
            t = step / _CURVE_STEPS
            path.append((1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d)
    return [(point.real, point.imag) for point in path]


def mirrored(half: Sequence[Point]) -> list[Point]:
    """The whole of an outline that is the same left and right."""
    return [*half, *((-x, y) for x, y in reversed(half))]


_HEART = mirrored(
    curve((0, -0.24), (0.08, -0.56), (0.5, -0.54), (0.5, -0.17))
    + curve((0.5, -0.17), (0.5, 0.1), (0.17, 0.24), (0, 0.5))
)
_DIAMOND = mirrored(
    curve((0, -0.54), (0.12, -0.34), (0.27, -0.15), (0.43, 0))
    + curve((0.43, 0), (0.27, 0.15), (0.12, 0.34), (0, 0.54))
)
_SPADE = mirrored(
    curve((0, -0.54), (0.15, -0.28), (0.46, -0.14), (0.46, 0.1))
    + curve((0.46, 0.1), (0.46, 0.36), (0.12, 0.39), (0, 0.14))
)
_STEM = mirrored(curve((0.035, -0.1), (0.035, 0.25), (0.06, 0.4), (0.19, 0.5)))
_CLUB_LEAVES = ((0, -0.29), (-0.285, 0.11), (0.285, 0.11))
_STAR = [
    (reach * sin(point * pi / 5), 0.05 - reach * cos(point * pi / 5))
    for point, reach in enumerate((0.55, 0.24) * 5)
]
_CROWN = mirrored([(0, -0.38), (0.22, 0), (0.5, -0.26), (0.39, 0.36)])


def draw_suit(sketch: Sketch, suit: Suit, colour: Colour) -> None:
    match suit:
        case Suit.HEARTS:
            sketch.polygon(_HEART, colour)
        case Suit.DIAMONDS:
            sketch.polygon(_DIAMOND, colour)
        case Suit.SPADES:
            sketch.polygon(_SPADE, colour)
            sketch.polygon(_STEM, colour)
        case Suit.CLUBS:
            for x, y in _CLUB_LEAVES:
                sketch.disc(x, y, 0.22, colour)
            sketch.disc(0, 0.01, 0.11, colour)
            sketch.polygon(_STEM, colour)


def draw_star(sketch: Sketch, colour: Colour) -> None:
    sketch.polygon(_STAR, colour)


def draw_crown(sketch: Sketch, colour: Colour) -> None:
    sketch.polygon(_CROWN, colour)
    for x, y in ((-0.48, -0.26), (0, -0.38), (0.48, -0.26)):
        sketch.disc(x, y, 0.085, colour)
