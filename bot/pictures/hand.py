"""The picture of one player's cards."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from bot.pictures.badges import FLAG_HEIGHT, FLAG_WIDTH, NEW, PLAY, Flag, draw_flag
from bot.pictures.canvas import WIDTH, Canvas, Rect
from bot.pictures.faces import TABLE_CARD, Cut, card_rect, face_sprite, split_rows, spread
from bot.pictures.lettering import Style
from bot.pictures.palette import MIST
from bot.text.catalogue import _, cached_per_language
from game.cards import Card, Cards

_LARGE = Cut(1.25)
_PADDING, _EMPTY_HEIGHT = 12, 84
_ROOM = WIDTH - 2 * _PADDING


class HeldCards:
    """The cards in the order given, with one copy each of `drawn` and `must_play` flagged."""

    def __init__(self, cards: Cards, drawn: Card | None, must_play: Card | None) -> None:
        self._cards = cards
        self._flags = _flags(cards, drawn, must_play)
        self._cut = _LARGE if len(_rows(len(cards), _LARGE, self._flags)) == 1 else TABLE_CARD
        self._places = list(_places(len(cards), self._cut, self._flags)) if cards else []
        self.height = self._places[-1].bottom + _PADDING if cards else _EMPTY_HEIGHT

    def draw(self, canvas: Canvas, top: int, four_colour: bool) -> None:
        if not self._cards:
            middle = top + _EMPTY_HEIGHT // 2
            canvas.text(WIDTH // 2, middle, _("No cards in hand"), Style(36), MIST, "centre")
        for position, (card, place) in enumerate(zip(self._cards, self._places, strict=True)):
            place = card_rect(place.left, top + place.top, self._cut)
            if position in self._flags:
                draw_flag(canvas, self._flags[position], place)
            canvas.paste(face_sprite(card, self._cut, four_colour), place.left, place.top)


@cached_per_language(512)  # a waiting player's hand stays the same while the others move
def hand_picture(
    cards: Cards,
    *,
    drawn: Card | None = None,
    must_play: Card | None = None,
    four_colour: bool = False,
) -> bytes:
    held = HeldCards(cards, drawn, must_play)
    canvas = Canvas(held.height)
    held.draw(canvas, 0, four_colour)
    return canvas.png()


def _flags(cards: Cards, drawn: Card | None, must_play: Card | None) -> dict[int, Flag]:
    """Flags by position. If both want the only copy of a card, the duty to play it wins."""
    flags: dict[int, Flag] = {}
    for wanted, flag in ((must_play, PLAY), (drawn, NEW)):
        copies = [at for at, card in enumerate(cards) if card == wanted and at not in flags]
        if copies:
            flags[copies[-1]] = flag
    return flags


def _flag_room(cut: Cut) -> int:
    """The extra width that keeps a neighbour's flag from hiding a flagged card's own."""
    return FLAG_WIDTH - cut.strip


def _rows(count: int, cut: Cut, flags: Mapping[int, Flag]) -> list[range]:
    return split_rows(count, cut, _ROOM - _flag_room(cut) * (len(flags) > 1))


def _places(count: int, cut: Cut, flags: Mapping[int, Flag]) -> Iterator[Rect]:
    rows = _rows(count, cut, flags)
    room = _flag_room(cut) * (len(flags) > 1)
    step = spread(len(rows[0]), cut, _ROOM - room, widest_step=cut.width + 8)
    top = _PADDING
    for row in rows:
        if any(position in flags for position in row):
            top += FLAG_HEIGHT
        left = (WIDTH - (len(row) - 1) * step - cut.width - room) // 2
        for position in row:
            yield card_rect(left, top, cut)
            left += step + room * (position in flags and position + 1 in flags)
        top += cut.strip_height
