"""A tournament's standings: a slim plate for each entrant, with a mark for each round."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from bot.pictures.badges import winner_sprite
from bot.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Canvas, Rect
from bot.pictures.lettering import (
    BOLD,
    SMALLEST_SIZE,
    Style,
    clip,
    drawable_name,
    drawable_text,
    fit,
    squeeze,
)
from bot.pictures.palette import GOLD, MIST, NIGHT, PAPER, SEAT_COLOURS, Colour
from bot.pictures.plates import CAPTION, PLATE_EDGE, SLIM_PLATE_HEIGHT, Plate
from bot.pictures.png import Band, encode_png
from bot.pictures.shapes import mirrored
from bot.pictures.sketch import Sketch
from bot.pictures.surface import Sprite
from bot.text.catalogue import _
from bot.text.seats import SeatLabel

RoundMark = Literal["won", "between", "lost", "bye", "playing", "none"]
"""`between` is a draw, or a middle place at a larger table. `none` is no game, or a void one."""

_TITLE, _NOTE = Style(40, BOLD), Style(SMALLEST_SIZE, BOLD)
_TITLE_HEIGHT, _CAPTION_HEIGHT, _HEADS_HEIGHT = 56, 42, 40
_ROW_PITCH = SLIM_PLATE_HEIGHT + 4
_POINTS_WIDTH = 92
_MARK_SIZE, _MARK_PITCH, _MOST_MARKS = 40, 44, 7
_STROKE = 0.13
_SKY, _ROSE, _LIME = SEAT_COLOURS[1:4]


class StandingsRow(NamedTuple):
    place: int | None
    """Shared places repeat. None for someone who was removed, or has played nothing yet."""
    label: SeatLabel
    """Its tag is the entrant's number."""
    points: int
    rounds: Sequence[RoundMark]
    """From the first round on. Only the latest are shown."""


def standings_picture(title: str, caption: str, rows: Sequence[StandingsRow]) -> bytes:
    """`title` is the organiser's own text, and `caption` is already translated."""
    return encode_png(heading_band(title, caption), standings_band(rows))


def heading_band(title: str, caption: str) -> Band:
    drawn = drawable_text(title)
    top = _TITLE_HEIGHT if drawn else 0
    canvas = Canvas(top + _CAPTION_HEIGHT)
    if drawn:
        middle = _TITLE_HEIGHT // 2 + PLATE_EDGE
        canvas.text(WIDTH // 2, middle, *fit(drawn, _TITLE, INNER_WIDTH), PAPER, "centre")
    caption = clip(caption, CAPTION, INNER_WIDTH)
    canvas.text(WIDTH // 2, top + _CAPTION_HEIGHT // 2, caption, CAPTION, MIST, "centre")
    return canvas.band()


def standings_band(rows: Sequence[StandingsRow], *, crowned: bool = False) -> Band:
    """If `crowned`, whoever is first has won."""
    canvas = Canvas(_HEADS_HEIGHT + len(rows) * _ROW_PITCH + 2)
    columns = _round_columns(max(len(row.rounds) for row in rows))
    _draw_heads(canvas, columns)
    for index, row in enumerate(rows):
        top = _HEADS_HEIGHT + index * _ROW_PITCH
        rect = Rect(PLATE_EDGE, top, WIDTH - PLATE_EDGE, top + SLIM_PLATE_HEIGHT)
        emblem = winner_sprite() if crowned and row.place == 1 else None
        _draw_row(Plate(canvas, rect, emblem), row, columns)
    return canvas.band()


def _round_columns(rounds: int) -> dict[int, int]:
    """Where the marks of each of the latest rounds begin, by its index."""
    right = WIDTH - MARGIN - _POINTS_WIDTH
    return {index: right - (rounds - index) * _MARK_PITCH for index in range(rounds)[-_MOST_MARKS:]}


def _draw_heads(canvas: Canvas, columns: dict[int, int]) -> None:
    middle = _HEADS_HEIGHT // 2
    for index, left in columns.items():
        canvas.text(left + _MARK_SIZE // 2, middle, str(index + 1), CAPTION, MIST, "centre")
    # Translators: Heads a column. At most 7 characters.
    points = squeeze(_("points"), CAPTION, _POINTS_WIDTH)
    canvas.text(WIDTH - MARGIN, middle, *points, MIST, "right")


def _draw_row(plate: Plate, row: StandingsRow, columns: dict[int, int]) -> None:
    plate.draw_ground()
    plate.draw_place("–" if row.place is None else str(row.place))
    right = min([plate.draw_total(row.points), *columns.values()])
    plate.draw_name(drawable_name(row.label), right - PLATE_EDGE, row.label.note, _NOTE)
    top = plate.rect.middle - _MARK_SIZE // 2
    for index, mark in enumerate(row.rounds):
        if index in columns:
            plate.canvas.paste(_mark_sprite(mark, plate.colour), columns[index], top)


@cache
def _mark_sprite(mark: RoundMark, backdrop: Colour) -> Sprite:
    """Each has a shape of its own, for those who cannot tell the colours apart."""
    sketch = Sketch(_MARK_SIZE, _MARK_SIZE)
    centre = sketch.at(_MARK_SIZE / 2, _MARK_SIZE / 2, _MARK_SIZE)
    centre.disc(0, 0, 0.5, NIGHT)
    match mark:
        case "won":
            centre.disc(0, 0, 0.46, _LIME)
            centre.line([(-0.24, 0), (-0.07, 0.18), (0.24, -0.19)], _STROKE, NIGHT)
        case "between":
            for y in (-0.13, 0.13):
                centre.line([(-0.26, y), (0.26, y)], _STROKE, PAPER)
        case "lost":
            for x in (-0.21, 0.21):
                centre.line([(x, -0.21), (-x, 0.21)], _STROKE, _ROSE)
        case "bye":
            centre.line([(-0.32, 0), (0.1, 0)], _STROKE, _SKY)
            centre.polygon([(0.02, -0.27), (0.36, 0), (0.02, 0.27)], _SKY)
        case "playing":
            hourglass = [(0.23, -0.32), (0.21, -0.19), (0.04, 0), (0.21, 0.19), (0.23, 0.32)]
            centre.polygon(mirrored(hourglass), GOLD)
        case "none":
            centre.disc(0, 0, 0.07, MIST)
    return sketch.sprite(backdrop)
