"""The picture of one player's cards."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from bot.pictures.badges import FLAG_HEIGHT, FLAG_WIDTH, NEW, PLAY, Flag, draw_flag
from bot.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Canvas, Rect
from bot.pictures.faces import Cut, card_rect, face_sprite, split_rows, spread
from bot.pictures.lettering import Style
from bot.pictures.palette import MIST
from bot.text.catalogue import _, cached_per_language
from game.cards import Card, Cards

_LARGE, _SMALL = Cut(1.5), Cut(1.14)
_RAISE = 12
_ROW_GAP = 12
_MOST_WHOLE_ROWS = 2
_EMPTY_HEIGHT = 130


@cached_per_language(512)  # a hand is shown in the answer, in the DM, and again at the next turn
def hand_picture(
    cards: Cards,
    *,
    drawn: Card | None = None,
    must_play: Card | None = None,
    four_colour: bool = False,
) -> bytes:
    """The cards in the order given, with one copy each of `drawn` and `must_play` flagged."""
    if not cards:
        canvas = Canvas(_EMPTY_HEIGHT)
        canvas.text(
            WIDTH // 2, _EMPTY_HEIGHT // 2, _("No cards in hand"), Style(36), MIST, "centre"
        )
        return canvas.png()
    flags = _flags(cards, drawn, must_play)
    cut = _LARGE if len(_rows(len(cards), _LARGE, flags)) == 1 else _SMALL
    places = list(_places(len(cards), cut, flags))
    canvas = Canvas(max(place.bottom for place in places) + MARGIN)
    for position, (card, place) in enumerate(zip(cards, places, strict=True)):
        if position in flags:
            draw_flag(canvas, flags[position], place)
        canvas.paste(face_sprite(card, cut, four_colour), place.left, place.top)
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
    return split_rows(count, cut, INNER_WIDTH - _flag_room(cut) * (len(flags) > 1))


def _places(count: int, cut: Cut, flags: Mapping[int, Flag]) -> Iterator[Rect]:
    rows = _rows(count, cut, flags)
    pitch = cut.height + _ROW_GAP if len(rows) <= _MOST_WHOLE_ROWS else cut.strip_height
    room = _flag_room(cut) * (len(flags) > 1)
    step = spread(len(rows[0]), cut, INNER_WIDTH - room, widest_step=cut.width + 8)
    top = MARGIN
    for row in rows:
        if any(position in flags for position in row):
            top += FLAG_HEIGHT + _RAISE
        left = (WIDTH - (len(row) - 1) * step - cut.width - room) // 2
        for position in row:
            yield card_rect(left, top - _RAISE * (position in flags), cut)
            left += step + room * (position in flags and position + 1 in flags)
        top += pitch
