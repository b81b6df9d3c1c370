"""The players, above the felt. Even seats are on the left, so each team has a column."""

from __future__ import annotations

from collections.abc import Sequence

from bot.pictures.badges import (
    BADGE_SIZE,
    EMBLEM_SIZE,
    badge_sprite,
    turn_sprite,
    winner_sprite,
)
from bot.pictures.canvas import WIDTH, Canvas, Rect
from bot.pictures.lettering import BOLD, Style, clip, drawable_name, text_width
from bot.pictures.palette import GOLD, MIST, NIGHT, PAPER, PLATE, SEAT_COLOURS
from bot.pictures.sketch import Sprite
from bot.text.catalogue import _
from bot.text.seats import SeatLabel, team_name
from game.view import View

_HEADING_HEIGHT, _PLATE_HEIGHT, _PLATE_GAP = 38, 50, 5
_EDGE, _GUTTER, _TEAM_GUTTER = 8, 12, 44
_HEADING, _NAME, _FIGURE, _TOTAL = Style(22), Style(28), Style(26), Style(29, BOLD)
_CARDS_FROM_RIGHT, _TABLE_FROM_RIGHT, _TOTAL_FROM_RIGHT = 176, 113, 42
_FIGURES_WIDTH = 194


def scoreboard_height(players: int) -> int:
    return _HEADING_HEIGHT + (players + 1) // 2 * (_PLATE_HEIGHT + _PLATE_GAP)


def draw_scoreboard(canvas: Canvas, view: View, seats: Sequence[SeatLabel]) -> None:
    _draw_headings(canvas, view)
    for seat, (label, points) in enumerate(zip(seats, view.table_points, strict=True)):
        plate = _plate(seat, view.rules.teams)
        emblem = _emblem(view, seat)
        canvas.box(plate, 14, GOLD if emblem else PLATE)
        _draw_name(canvas, plate, seat, label, emblem)
        for from_right, figure, style, colour in (
            (_CARDS_FROM_RIGHT, str(view.hand_sizes[seat]), _FIGURE, PAPER),
            (_TABLE_FROM_RIGHT, f"+{points}" if points else "0", _FIGURE, PAPER),
            (_TOTAL_FROM_RIGHT, str(view.scores[seat]), _TOTAL, GOLD),
        ):
            ink = NIGHT if emblem else colour
            canvas.text(plate.right - from_right, plate.middle, figure, style, ink, "centre")


def _plate(seat: int, teams: bool) -> Rect:
    row, column = divmod(seat, 2)
    gutter = _TEAM_GUTTER if teams else _GUTTER
    width = (WIDTH - gutter) // 2 - _EDGE
    left = _EDGE + column * (width + gutter)
    top = _HEADING_HEIGHT + row * (_PLATE_HEIGHT + _PLATE_GAP)
    return Rect(left, top, left + width, top + _PLATE_HEIGHT)


def _emblem(view: View, seat: int) -> Sprite | None:
    if seat in view.winners:
        return winner_sprite()
    return turn_sprite() if view.in_play and seat == view.turn else None


def _draw_headings(canvas: Canvas, view: View) -> None:
    middle = _HEADING_HEIGHT // 2 + 1
    teams = view.rules.teams
    titles = (
        _("Hand {number}", number=view.hand_number),
        _("Game to {target}", target=view.rules.target),
    )
    for column, title in enumerate(titles):
        plate = _plate(column, teams)
        if teams:
            team = team_name(column)
            canvas.text(plate.left + 8, middle, team, Style(25, BOLD), SEAT_COLOURS[column])
        else:
            canvas.text(plate.left + 8, middle, title, _HEADING, MIST)
        for from_right, heading in (
            (_CARDS_FROM_RIGHT, _("cards")),
            (_TABLE_FROM_RIGHT, _("table")),
            (_TOTAL_FROM_RIGHT, _("total")),
        ):
            canvas.text(plate.right - from_right, middle, heading, _HEADING, MIST, "centre")
    if teams:
        between = (_HEADING_HEIGHT + scoreboard_height(view.players) - _PLATE_GAP) // 2
        canvas.text(WIDTH // 2, between - 3, _("vs"), _TOTAL, MIST, "centre")


def _draw_name(
    canvas: Canvas, plate: Rect, seat: int, label: SeatLabel, emblem: Sprite | None
) -> None:
    badge = badge_sprite(seat, label.tag, GOLD if emblem else PLATE)
    canvas.paste(badge, plate.left + 6, plate.middle - BADGE_SIZE // 2)
    left = plate.left + BADGE_SIZE + 10
    room = plate.right - _FIGURES_WIDTH - left - (EMBLEM_SIZE + 6 if emblem else 6)
    name = clip(drawable_name(label), _NAME, room)
    canvas.text(left, plate.middle, name, _NAME, NIGHT if emblem else PAPER)
    if emblem:
        canvas.paste(emblem, left + text_width(name, _NAME) + 8, plate.middle - EMBLEM_SIZE // 2)
