"""The players, above the felt. Even seats are on the left, so each team has a column."""

from __future__ import annotations

from collections.abc import Sequence

from bot.pictures.badges import turn_sprite, winner_sprite
from bot.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Canvas, Rect
from bot.pictures.lettering import BOLD, Style, drawable_name, squeeze, text_width
from bot.pictures.palette import MIST, SEAT_COLOURS
from bot.pictures.plates import CAPTION, PLATE_EDGE, PLATE_GAP, PLATE_HEIGHT, TEXT_INDENT, Plate
from bot.pictures.png import Band
from bot.pictures.surface import Sprite
from bot.text.catalogue import _, ngettext
from bot.text.markup import dotted, signed
from bot.text.seats import SeatLabel, team_name
from bot.text.table import hand_title
from game.view import View

_HEADING_HEIGHT = 42
_TEAM, _TEAM_ROOM = Style(30, BOLD), 160


def scoreboard_band(view: View, seats: Sequence[SeatLabel], viewer: int | None) -> Band:
    canvas = Canvas(_HEADING_HEIGHT + (view.players + 1) // 2 * (PLATE_HEIGHT + PLATE_GAP))
    _draw_heading(canvas, view)
    for seat, (label, points) in enumerate(zip(seats, view.table_points, strict=True)):
        plate = Plate(canvas, _place(seat), _emblem(view, seat))
        plate.draw_ground(ringed=seat == viewer)
        plate.draw_badge(seat, label.tag)
        # Translators: In place of the reader's name. At most 10 characters.
        name = _("You") if seat == viewer else drawable_name(label)
        right = plate.draw_total(view.scores[seat])
        plate.draw_name(name, right, label.note)
        room = right - plate.rect.left - TEXT_INDENT
        plate.draw_figures(squeeze(_figures(view.hand_sizes[seat], points, room), CAPTION, room))
    return canvas.band()


def _figures(held: int, points: int, room: int) -> str:
    cards = ngettext("{count} card", "{count} cards", held)
    if not points:
        return cards
    # Translators: Points put on the table, as a bare number. At most 22 characters.
    in_full = dotted(cards, _("{points} melded", points=points))
    return in_full if text_width(in_full, CAPTION) <= room else dotted(cards, signed(points))


def _place(seat: int) -> Rect:
    row, column = divmod(seat, 2)
    width = (WIDTH - PLATE_GAP) // 2 - PLATE_EDGE
    left = PLATE_EDGE + column * (width + PLATE_GAP)
    top = _HEADING_HEIGHT + row * (PLATE_HEIGHT + PLATE_GAP)
    return Rect(left, top, left + width, top + PLATE_HEIGHT)


def _emblem(view: View, seat: int) -> Sprite | None:
    if seat in view.winners:
        return winner_sprite()
    return turn_sprite() if view.in_play and seat == view.turn else None


def _draw_heading(canvas: Canvas, view: View) -> None:
    middle = _HEADING_HEIGHT // 2
    room = INNER_WIDTH - 2 * (_TEAM_ROOM + 10) * view.rules.teams
    canvas.text(WIDTH // 2, middle, *squeeze(hand_title(view), CAPTION, room), MIST, "centre")
    if view.rules.teams:
        first, second = (squeeze(team_name(side), _TEAM, _TEAM_ROOM) for side in (0, 1))
        canvas.text(MARGIN, middle, *first, SEAT_COLOURS[0])
        canvas.text(WIDTH - MARGIN, middle, *second, SEAT_COLOURS[1], "right")
