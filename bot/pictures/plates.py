"""One player's plate: a badge, a name over a line of figures, and a total."""

from __future__ import annotations

from typing import NamedTuple

from bot.pictures.badges import EMBLEM_SIZE, PILL_TEXT, badge_sprite, draw_pill, pill_width
from bot.pictures.canvas import Canvas, Rect
from bot.pictures.lettering import BOLD, Style, clip, squeeze, text_width
from bot.pictures.palette import GOLD, MIST, NIGHT, PAPER, PLATE, Colour
from bot.pictures.surface import Sprite

PLATE_HEIGHT, PLATE_GAP, PLATE_EDGE = 80, 6, 6
CAPTION = Style(28)
TEXT_INDENT = 72
_NAME, _TOTAL = Style(32, BOLD), Style(42, BOLD)
_BADGE, _RADIUS, _RING, _SPACE, _TOTAL_INSET = 58, 16, 4, 8, 12
_NOTE_ROOM = 136
_NAME_LINE, _FIGURES_LINE = 23, 58
SLIM_PLATE_HEIGHT = 2 * _NAME_LINE
"""For a plate with neither a badge nor figures."""


class Plate(NamedTuple):
    """It is gold if it has an emblem. Its words keep to the top `PLATE_HEIGHT` of it."""

    canvas: Canvas
    rect: Rect
    emblem: Sprite | None = None

    def draw_ground(self, *, ringed: bool = False) -> None:
        self.canvas.box(self.rect, _RADIUS, PAPER if ringed else self.colour)
        if ringed:
            self.canvas.box(self.rect.inset(_RING), _RADIUS - _RING, self.colour)

    def draw_badge(self, seat: int, tag: str) -> None:
        top = self.rect.top + (PLATE_HEIGHT - _BADGE) // 2
        self.canvas.paste(badge_sprite(seat, tag, _BADGE, self.colour), self.rect.left + 9, top)

    def draw_place(self, place: str) -> None:
        """Instead of a badge."""
        centre, middle = self.rect.left + TEXT_INDENT // 2, self.rect.top + _NAME_LINE
        self.canvas.text(centre, middle, place, _NAME, self._ink(MIST), "centre")

    def draw_name(
        self, name: str, right: int, note: str = "", note_style: Style = PILL_TEXT
    ) -> None:
        """The name gives way to the emblem and the note, so that all end before `right`."""
        left, middle = self.rect.left + TEXT_INDENT, self.rect.top + _NAME_LINE
        emblem_room = EMBLEM_SIZE + _SPACE if self.emblem else 0
        note, note_style = squeeze(note, note_style, _NOTE_ROOM)
        note_room = pill_width(note, note_style) + _SPACE if note else 0
        name = clip(name, _NAME, right - left - emblem_room - note_room - _SPACE)
        self.canvas.text(left, middle, name, _NAME, self._ink(PAPER))
        left += text_width(name, _NAME) + _SPACE + 2
        if self.emblem:
            self.canvas.paste(self.emblem, left, middle - EMBLEM_SIZE // 2)
        if note:
            colour = PAPER if self.emblem else MIST
            draw_pill(self.canvas, left + emblem_room, middle, note, colour, note_style)

    def draw_figures(self, *figures: tuple[str, Style]) -> None:
        """The second line. What is bold is also brighter."""
        left, middle = self.rect.left + TEXT_INDENT, self.rect.top + _FIGURES_LINE
        for text, style in figures:
            ink = self._ink(PAPER if style.weight == BOLD else MIST)
            self.canvas.text(left, middle, text, style, ink)
            left += text_width(text, style) + _SPACE

    def draw_total(self, total: int) -> int:
        """Returns where it begins."""
        right = self.rect.right - _TOTAL_INSET
        middle = min(self.rect.top + PLATE_HEIGHT // 2, self.rect.middle)
        self.canvas.text(right, middle, figure(total), _TOTAL, self._ink(GOLD), "right")
        return right - text_width(figure(total), _TOTAL) - _SPACE

    @property
    def colour(self) -> Colour:
        return GOLD if self.emblem else PLATE

    def _ink(self, on_dark: Colour) -> Colour:
        return NIGHT if self.emblem else on_dark


def figure(points: int, sign: str = "-") -> str:
    """With a real minus, since a hyphen is lost on a phone. `sign` is as in `format`."""
    return format(points, sign).replace("-", "−")
