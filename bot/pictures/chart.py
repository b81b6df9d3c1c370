"""Line charts: the totals of a game, and a rating over time."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from bot.pictures.badges import badge_sprite
from bot.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Canvas, Rect
from bot.pictures.lettering import BOLD, Style, clip, drawable_name, squeeze
from bot.pictures.palette import FELT, GOLD, MIST, PAPER, SEAT_COLOURS, SHADE, Colour
from bot.text.catalogue import _
from bot.text.seats import SeatLabel
from game.rules import Rules

_HEIGHT, _LEFT, _TOP, _BOTTOM = 540, 118, 112, 462
_TITLE, _AXIS, _NAME = Style(34, BOLD), Style(28), Style(28)
_MOST_GRID_LINES, _MOST_TICKS = 6, 10
_LEGEND_WIDTH, _BADGE = 232, 44


class _Plot(NamedTuple):
    canvas: Canvas
    right: int
    steps: int
    low: int
    high: int

    def point(self, step: int, value: int) -> tuple[int, int]:
        x = _LEFT + (self.right - _LEFT) * step / self.steps
        return round(x), round(
            _BOTTOM - (_BOTTOM - _TOP) * (value - self.low) / (self.high - self.low)
        )

    def rule(self, value: int, width: int, colour: Colour) -> None:
        self.canvas.line([self.point(0, value), self.point(self.steps, value)], width, colour)

    def trace(self, values: Sequence[int], colour: Colour) -> None:
        self.canvas.line([self.point(*each) for each in enumerate(values)], 7, colour)


def race_picture(
    totals: Sequence[Sequence[int]], seats: Sequence[SeatLabel], rules: Rules
) -> bytes:
    """`totals` has every seat's total after each hand."""
    races = [[0, *(hand[seat] for hand in totals)] for seat in range(len(seats))]
    values = [total for race in races for total in race]
    if rules.hands:
        # Translators: A chart's title. At most 46 characters.
        plot = _plot(_("The totals, hand by hand"), values, len(totals), 0, _LEGEND_WIDTH)
    else:
        # Translators: A chart's title. At most 46 characters.
        title = _("The race to {target}, hand by hand", target=rules.target)
        plot = _plot(title, [rules.target, *values], len(totals), 0, _LEGEND_WIDTH)
        plot.rule(rules.target, 3, GOLD)
    worst_first = sorted(range(len(seats)), key=lambda seat: races[seat][-1])
    middles = _spread([plot.point(plot.steps, races[seat][-1])[1] for seat in worst_first])
    for seat, middle in zip(worst_first, middles, strict=True):
        plot.trace(races[seat], SEAT_COLOURS[seat])
        left = plot.right + 10
        plot.canvas.paste(
            badge_sprite(seat, seats[seat].tag, _BADGE, SHADE), left, middle - _BADGE // 2
        )
        name = clip(drawable_name(seats[seat]), _NAME, _LEGEND_WIDTH - _BADGE - 34)
        plot.canvas.text(left + _BADGE + 4, middle, name, _NAME, PAPER)
    return plot.canvas.png()


def rating_picture(ratings: Sequence[int], games: int) -> bytes:
    """The last of `ratings` came after `games` games."""
    steps = len(ratings) - 1
    # Translators: A chart's title. At most 46 characters.
    plot = _plot(_("All-time rating, game by game"), ratings, steps, games - steps, 110)
    plot.trace(ratings, GOLD)
    x, y = plot.point(steps, ratings[-1])
    plot.canvas.text(x + 10, y, str(ratings[-1]), Style(28, BOLD), PAPER)
    return plot.canvas.png()


def _plot(title: str, values: Sequence[int], steps: int, first: int, room: int) -> _Plot:
    """The frame and axes, with `room` left free on the right."""
    canvas = Canvas(_HEIGHT)
    canvas.felt()
    canvas.box(Rect(0, 0, WIDTH, _HEIGHT).inset(MARGIN - 6), 14, SHADE)
    canvas.text(MARGIN + 14, 60, *squeeze(title, _TITLE, INNER_WIDTH - 28), PAPER)
    unit = _round_unit(max(values) - min(values), _MOST_GRID_LINES)
    low, high = min(values) // unit * unit, -(-max(values) // unit) * unit
    plot = _Plot(canvas, WIDTH - MARGIN - room, steps, low, max(high, low + unit))
    for value in range(plot.low, plot.high + 1, unit):
        plot.rule(value, 2, FELT)
        canvas.text(_LEFT - 10, plot.point(0, value)[1], str(value), _AXIS, MIST, "right")
    tick = _round_unit(steps, _MOST_TICKS if first < 100 else _MOST_GRID_LINES)
    for step in range(-first % tick, steps + 1, tick):
        canvas.text(
            plot.point(step, low)[0], _BOTTOM + 28, str(first + step), _AXIS, MIST, "centre"
        )
    return plot


def _round_unit(span: int, most: int) -> int:
    units = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(unit for unit in units if span <= unit * most))


def _spread(middles: Sequence[int]) -> list[int]:
    """Heights given from the bottom up, moved apart until no two badges overlap."""
    apart: list[int] = []
    for index, middle in enumerate(middles):
        room_for_the_rest = _TOP + (len(middles) - 1 - index) * _BADGE
        below = apart[-1] - _BADGE if apart else _BOTTOM
        apart.append(max(min(middle, below), room_for_the_rest))
    return apart
