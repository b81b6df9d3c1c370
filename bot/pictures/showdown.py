"""The end of a hand: everyone's sum and leftover cards, best first, above the final table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.pictures.badges import PILL_TEXT, draw_pill, winner_sprite
from bot.pictures.canvas import MARGIN, WIDTH, Canvas, Rect
from bot.pictures.faces import CHIP, face_sprite, split_rows
from bot.pictures.felt import felt_bands
from bot.pictures.lettering import BOLD, Style, drawable_name, squeeze
from bot.pictures.marks import recent_marks
from bot.pictures.palette import MIST, PAPER
from bot.pictures.plates import (
    CAPTION,
    PLATE_EDGE,
    PLATE_GAP,
    PLATE_HEIGHT,
    TEXT_INDENT,
    Plate,
    figure,
)
from bot.pictures.png import encode_png
from bot.text.catalogue import _
from bot.text.seats import SeatLabel, team_name
from game.cards import Cards
from game.moves import Event
from game.scoring import HandScore
from game.view import View

_SUM, _SCORE = Style(31), Style(33, BOLD)
_CAPTIONS_LINE, _SHEET_TOP = 24, 46
_CARDS_LEFT, _CARDS_WIDTH, _CARDS_PADDING = 344, 434, 3
_TEAM_GAP = 10
_LEGEND_ROOM, _TOTAL_ROOM = 620, 160


class _SheetLine(NamedTuple):
    side: int
    seat: int | None
    """None for the line of a whole team."""
    place: Rect


def showdown_picture(
    view: View,
    seats: Sequence[SeatLabel],
    leftovers: Sequence[Cards],
    *,
    recent: Sequence[Event] = (),
    four_colour: bool = False,
) -> bytes:
    """`view` is of a finished hand. The pile is shown only if a recent discard lies on it."""
    lines, marks = list(_arrange(view, leftovers)), recent_marks(view, recent)
    with_piles = bool(marks.discards) or not view.melds
    canvas = Canvas(lines[-1].place.bottom + PLATE_GAP)
    _draw_captions(canvas)
    for side, seat, place in lines:
        has_total = seat is None or not view.rules.teams
        has_won = has_total and side in map(view.rules.side, view.winners)
        plate = Plate(canvas, place, winner_sprite() if has_won else None)
        plate.draw_ground()
        if has_total:
            plate.draw_total(view.scores[side])
        if seat is None:
            plate.draw_name(team_name(side), _CARDS_LEFT)
            _draw_sum(plate, _team_score(view, side))
            continue
        plate.draw_badge(seat, seats[seat].tag)
        plate.draw_name(drawable_name(seats[seat]), _CARDS_LEFT, seats[seat].note)
        _draw_sum(plate, view.sheet[seat])
        _draw_leftovers(plate, leftovers[seat], four_colour)
        if seat == view.went_out:
            # Translators: Beside whoever played their last card. At most 24 characters.
            word, style = squeeze(_("went out"), PILL_TEXT, _CARDS_WIDTH - 40)
            draw_pill(canvas, _CARDS_LEFT, place.middle, word, PAPER, style)
    felt = felt_bands(view, seats, marks, four_colour, with_piles=with_piles)
    return encode_png(canvas.band(), *felt)


def _arrange(view: View, leftovers: Sequence[Cards]) -> Iterator[_SheetLine]:
    teams, top = view.rules.teams, _SHEET_TOP
    for side in sorted(range(2 if teams else view.players), key=lambda side: -view.scores[side]):
        members = [seat for seat in range(view.players) if view.rules.side(seat) == side]
        for seat in [None, *members] if teams else members:
            rows = 0 if seat is None else len(_rows(leftovers[seat]))
            bottom = top + max(PLATE_HEIGHT, rows * CHIP.height + 2 * _CARDS_PADDING)
            yield _SheetLine(side, seat, Rect(PLATE_EDGE, top, WIDTH - PLATE_EDGE, bottom))
            top = bottom + PLATE_GAP
        top += _TEAM_GAP * teams


def _rows(cards: Cards) -> list[range]:
    return split_rows(len(cards), CHIP, _CARDS_WIDTH)


def _team_score(view: View, side: int) -> HandScore:
    partners = [line for seat, line in enumerate(view.sheet) if view.rules.side(seat) == side]
    return HandScore(sum(line.melded for line in partners), sum(line.in_hand for line in partners))


def _draw_captions(canvas: Canvas) -> None:
    # Translators: In a picture. At most 42 characters.
    legend = _("melded − left in hand = score")
    canvas.text(
        PLATE_EDGE + TEXT_INDENT, _CAPTIONS_LINE, *squeeze(legend, CAPTION, _LEGEND_ROOM), MIST
    )
    # Translators: Heads a column of points. At most 10 characters.
    canvas.text(
        WIDTH - MARGIN, _CAPTIONS_LINE, *squeeze(_("total"), CAPTION, _TOTAL_ROOM), MIST, "right"
    )


def _draw_sum(plate: Plate, line: HandScore) -> None:
    plate.draw_figures(
        (f"{line.melded} − {line.in_hand} =", _SUM), (figure(line.score, "+"), _SCORE)
    )


def _draw_leftovers(plate: Plate, cards: Cards, four_colour: bool) -> None:
    for index, row in enumerate(_rows(cards)):
        top = plate.rect.top + _CARDS_PADDING + index * CHIP.height
        for column, position in enumerate(row):
            sprite = face_sprite(cards[position], CHIP, four_colour)
            plate.canvas.paste(sprite, _CARDS_LEFT + column * CHIP.strip, top)
