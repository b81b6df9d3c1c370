"""The picture of one player's cards."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from bot.pictures.badges import FLAG_HEIGHT, FLAG_WIDTH, NEW, PLAY, Flag, draw_flag
from bot.pictures.canvas import WIDTH, Canvas, Rect
from bot.pictures.faces import HELD_CARD, TABLE_CARD, Cut, face_sprite, split_rows, spread
from bot.pictures.lettering import Style, squeeze
from bot.pictures.palette import MIST
from bot.pictures.png import Band, encode_png
from bot.text.catalogue import _, cached_per_language
from game.cards import Card, Cards

_BODY_ENDS = 0.92
_PADDING, _EMPTY_HEIGHT = 12, 84


def hand_picture(cards: Cards, *, four_colour: bool = False) -> bytes:
    return encode_png(hand_band(cards, None, None, four_colour))


@cached_per_language(512)  # a waiting player's hand stays the same while the others move
def hand_band(cards: Cards, drawn: Card | None, must_play: Card | None, four_colour: bool) -> Band:
    """The cards in the order given, with one copy each of `drawn` and `must_play` flagged."""
    if not cards:
        canvas, middle = Canvas(_EMPTY_HEIGHT), _EMPTY_HEIGHT // 2
        # Translators: In a picture. At most 40 characters.
        words = squeeze(_("No cards in hand"), Style(36), WIDTH - 2 * _PADDING)
        canvas.text(WIDTH // 2, middle, *words, MIST, "centre")
        return canvas.band()
    flags = _flags(cards, drawn, must_play)
    large_rows = split_rows(len(cards), HELD_CARD, _room(HELD_CARD, flags))
    cut = HELD_CARD if len(large_rows) == 1 else TABLE_CARD
    places = list(_places(len(cards), cut, flags))
    canvas = Canvas(places[-1].bottom + _PADDING)
    for position, (card, place) in enumerate(zip(cards, places, strict=True)):
        if position in flags:
            draw_flag(canvas, flags[position], place)
        # Half a pip or half a king would only be clutter.
        has_body = (place.right - place.left) / cut.width > _BODY_ENDS
        sprite = face_sprite(card, cut._replace(has_body=has_body), four_colour)
        canvas.paste(sprite, place.left, place.top)
    return canvas.band()


def _flags(cards: Cards, drawn: Card | None, must_play: Card | None) -> dict[int, Flag]:
    """Flags by position. If both want the only copy of a card, the duty to play it wins."""
    flags: dict[int, Flag] = {}
    for wanted, flag in ((must_play, PLAY), (drawn, NEW)):
        copies = [at for at, card in enumerate(cards) if card == wanted and at not in flags]
        if copies:
            flags[copies[-1]] = flag
    return flags


def _room(cut: Cut, flags: Mapping[int, Flag]) -> int:
    """The width for a row, less what flagged cards need beyond their strips."""
    return WIDTH - 2 * _PADDING - (FLAG_WIDTH - cut.strip) * len(flags)


def _places(count: int, cut: Cut, flags: Mapping[int, Flag]) -> Iterator[Rect]:
    """Each card, less what the next in its row covers."""
    rows = split_rows(count, cut, _room(cut, flags))
    step = spread(len(rows[0]), cut, _room(cut, flags), widest_step=cut.width + 8)
    top = _PADDING
    for row in rows:
        if any(position in flags for position in row):
            top += FLAG_HEIGHT
        steps = [max(step, FLAG_WIDTH) if position in flags else step for position in row[:-1]]
        left = (WIDTH - sum(steps) - cut.width) // 2
        for shown in (*steps, cut.width):
            yield Rect(left, top, left + min(shown, cut.width), top + cut.height)
            left += shown
        top += cut.strip_height
