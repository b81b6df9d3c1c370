"""The portraits on court cards and jokers, in a frame centred on the sketch's origin."""

from __future__ import annotations

from bot.pictures.palette import BLACK, CREAM, GOLD, PAPER, RED, SKIN, WOOD, Colour
from bot.pictures.shapes import curve, draw_crown, draw_suit, mirrored
from bot.pictures.sketch import Sketch
from game.cards import JACK, KING, QUEEN, Suit

_ROBE = mirrored(curve((0, 11), (17, 11), (24, 18), (24, 42)))
_SMILE = curve((-3.5, 3), (-2, 5.5), (2, 5.5), (3.5, 3))


def draw_court(sketch: Sketch, rank: int, suit: Suit, colour: Colour) -> None:
    _draw_frame(sketch)
    {JACK: _draw_jack, QUEEN: _draw_queen, KING: _draw_king}[rank](sketch, colour)
    draw_suit(sketch.at(0, 33, 13), suit, PAPER)


def draw_jester(sketch: Sketch, colour: Colour) -> None:
    _draw_frame(sketch)
    sketch.polygon(_ROBE, colour)
    sketch.polygon(mirrored([(0, 9), (13, 11), (20, 24), (8, 20), (0, 31)]), GOLD)
    _draw_face(sketch)
    sketch.line(curve((-6, 2), (-3, 7.5), (3, 7.5), (6, 2)), 1.6, RED)
    sketch.disc(0, -1, 2.2, RED)
    sketch.polygon(mirrored(curve((0, -37), (5, -30), (8, -22), (8, -12))), RED)
    horn = curve((0, -12), (4, -32), (20, -34), (20, -16), (16, -22), (12, -19), (12, -12))
    sketch.polygon(mirrored(horn), colour)
    sketch.box((-13, -15, 13, -10), 2, GOLD)
    for x, y in ((-20, -14), (0, -36), (20, -14)):
        sketch.disc(x, y, 3.2, GOLD)


def _draw_king(sketch: Sketch, colour: Colour) -> None:
    sketch.polygon(_ROBE, colour)
    sketch.polygon(mirrored([(0, 11), (14, 12), (19, 17), (0, 25)]), GOLD)
    sketch.box((-15, -18, 15, 8), 6, WOOD)
    _draw_face(sketch)
    sketch.polygon(
        mirrored(curve((0, 0), (5, -1), (8, 3), (13, -2), (14, 10), (7, 18), (0, 21))), WOOD
    )
    sketch.oval((-3.5, 4, 3.5, 7), SKIN)
    draw_crown(sketch.at(0, -25, 33), GOLD)
    sketch.box((-14, -17, 14, -12), 1.5, colour)


def _draw_queen(sketch: Sketch, colour: Colour) -> None:
    hair = curve((0, -22), (20, -22), (13, -2), (20, 10), (24, 20), (10, 24), (0, 22))
    sketch.polygon(mirrored(hair), WOOD)
    sketch.polygon(mirrored(curve((0, 14), (15, 14), (21, 20), (22, 42))), colour)
    sketch.oval((-8, 9, 8, 22), SKIN)
    for x, y in ((-8, 17), (-4.5, 20.5), (0, 22), (4.5, 20.5), (8, 17)):
        sketch.disc(x, y, 2.1, GOLD)
    _draw_face(sketch)
    sketch.polygon(mirrored([*curve((0, -16), (3, -11), (8, -9), (13, -8)), (10, -19)]), WOOD)
    sketch.oval((-3.2, 3, 3.2, 6.4), RED)
    tiara = [(0, -34), (4, -24), (9, -31), (10, -23), (16, -26), (12, -17)]
    sketch.polygon(mirrored(tiara), GOLD)
    for x, y in ((-9, -31), (0, -34), (9, -31)):
        sketch.disc(x, y, 2.2, colour)


def _draw_jack(sketch: Sketch, colour: Colour) -> None:
    sketch.polygon(_ROBE, colour)
    sketch.polygon(mirrored([(0, 9), (11, 10), (13, 22), (0, 17)]), GOLD)
    sketch.box((-15, -18, 15, 4), 6, WOOD)
    _draw_face(sketch)
    sketch.line(_SMILE, 1.4, WOOD)
    feather = curve((3, -22), (3, -34), (12, -39), (22, -38), (20, -29), (13, -23), (3, -22))
    sketch.oval((-20, -28, 16, -13), colour)
    sketch.polygon(feather, GOLD)
    sketch.box((-14, -17, 14, -12), 2, GOLD)


def _draw_frame(sketch: Sketch) -> None:
    sketch.box((-27, -45, 27, 44), 6, GOLD)
    sketch.box((-25, -43, 25, 42), 4, CREAM)


def _draw_face(sketch: Sketch) -> None:
    sketch.oval((-11.5, -18, 11.5, 11), SKIN)
    for x in (-4.8, 4.8):
        sketch.disc(x, -5, 1.6, BLACK)
