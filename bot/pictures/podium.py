"""The end of a tournament: the best on steps, above the standings of the rest."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from bot.pictures.canvas import INNER_WIDTH, WIDTH, Canvas, Rect
from bot.pictures.lettering import BOLD, Style, drawable_name, fit, squeeze
from bot.pictures.palette import FELT, GOLD, MIST, NIGHT, PAPER, SEAT_COLOURS, SHADE, Colour
from bot.pictures.plates import PLATE_GAP
from bot.pictures.png import Band, encode_png
from bot.pictures.shapes import draw_crown, draw_star, draw_suit
from bot.pictures.sketch import Sketch
from bot.pictures.standings import StandingsRow, heading_band, standings_band
from bot.pictures.surface import Sprite
from bot.text.catalogue import ngettext
from bot.text.markup import dotted
from game.cards import Suit


class _PodiumStep(NamedTuple):
    height: int
    colour: Colour


_STEPS = {
    1: _PodiumStep(176, GOLD),
    2: _PodiumStep(140, MIST),
    3: _PodiumStep(112, SEAT_COLOURS[6]),
}
_HEIGHT, _FLOOR, _WIDEST_STEP, _RADIUS, _PADDING = 388, 360, 380, 12, 6
_NAME, _PLACE, _POINTS = Style(40, BOLD), Style(56, BOLD), Style(32, BOLD)
_NAME_HEIGHT = 60
_PLACE_LINE, _POINTS_LINE = -20, 29
"""From the middle of a step."""
_CROWN_WIDTH, _CROWN_HEIGHT = 260, 106


def podium_picture(title: str, caption: str, rows: Sequence[StandingsRow]) -> bytes:
    """As `standings_picture`, with `rows` best first. Whoever has no step is listed below."""
    count = _count_on_steps(rows)
    bands = [heading_band(title, caption)]
    if best := rows[:count]:
        bands.append(_steps_band(best))
    if rest := rows[count:]:
        bands.append(standings_band(rest, crowned=True))
    return encode_png(*bands)


def _count_on_steps(rows: Sequence[StandingsRow]) -> int:
    """Those who share a place all have a step, or none of them has."""
    count = 0
    for place, sharers in groupby(row.place for row in rows):
        with_them = count + len(list(sharers))
        if place not in _STEPS or with_them > len(_STEPS):
            break
        count = with_them
    return count


def _steps_band(rows: Sequence[StandingsRow]) -> Band:
    canvas = Canvas(_HEIGHT)
    canvas.felt()
    pitch = min((INNER_WIDTH - 2 * _PADDING) // len(rows), _WIDEST_STEP)
    left = (WIDTH - len(rows) * pitch + PLATE_GAP) // 2
    for column, row in enumerate([*rows[1:2], rows[0], *rows[2:]]):
        _draw_step(canvas, row, left + column * pitch, pitch - PLATE_GAP)
    return canvas.band()


def _draw_step(canvas: Canvas, row: StandingsRow, left: int, width: int) -> None:
    assert row.place is not None
    height, colour = _STEPS[row.place]
    step = Rect(left, _FLOOR - height, left + width, _FLOOR)
    canvas.box(step._replace(top=step.middle, bottom=_FLOOR + _PADDING), _RADIUS, SHADE)
    canvas.box(step, _RADIUS, colour)
    centre, room = left + width // 2, width - 2 * _PADDING

    def write(middle: int, words: tuple[str, Style], ink: Colour) -> None:
        canvas.text(centre, middle, *words, ink, "centre")

    if row.place == 1:
        crown = _crown_sprite()
        canvas.paste(crown, centre - crown.width // 2, step.top - _NAME_HEIGHT - crown.height)
    write(step.top - _NAME_HEIGHT // 2, fit(drawable_name(row.label), _NAME, room), PAPER)
    write(step.middle + _PLACE_LINE, (str(row.place), _PLACE), NIGHT)
    points = ngettext("{count} point", "{count} points", row.points)
    write(step.middle + _POINTS_LINE, squeeze(dotted(points, row.label.note), _POINTS, room), NIGHT)


@lru_cache(maxsize=1)
def _crown_sprite() -> Sprite:
    """With the four suits flying out of it."""
    sketch = Sketch(_CROWN_WIDTH, _CROWN_HEIGHT)
    foot = sketch.at(_CROWN_WIDTH / 2, _CROWN_HEIGHT)
    draw_crown(foot.at(0, -34, 88), GOLD)
    for x, y, size in ((-78, -12, 18), (-36, -90, 20), (36, -90, 20), (78, -12, 18)):
        draw_star(foot.at(x, y, size), GOLD)
    for suit, (x, y) in zip(Suit, ((-108, -38), (-76, -72), (76, -72), (108, -38)), strict=True):
        draw_suit(foot.at(x, y, 26), suit, PAPER)
    return sketch.sprite(FELT)
