"""The stock, and the discard pile fanned out from its bottom card to its top."""

from __future__ import annotations

from bot.pictures.badges import ARROW_HEIGHT, ARROW_WIDTH, arrow_sprite, draw_pointer
from bot.pictures.canvas import MARGIN, WIDTH, Canvas
from bot.pictures.faces import TABLE_CARD, back_sprite, card_rect, face_sprite, split_rows, spread
from bot.pictures.lettering import BOLD, Style, squeeze, text_width
from bot.pictures.palette import BLACK, MIST, PAPER, SHADE
from bot.text.catalogue import _
from game.cards import Cards

_LABEL, _COUNT = Style(28), Style(44, BOLD)
_LABEL_HEIGHT = 42
_PILE_LEFT = MARGIN + TABLE_CARD.width + 30
_PILE_WIDTH = WIDTH - MARGIN - _PILE_LEFT
_STOCK_ROOM, _TOP_ROOM = TABLE_CARD.width + 14, 160
_MOST_LAYERS, _CARDS_PER_LAYER = 3, 8


def piles_height(pile: Cards) -> int:
    rows = max(len(split_rows(len(pile), TABLE_CARD, _PILE_WIDTH)), 1)
    return _LABEL_HEIGHT + (rows - 1) * TABLE_CARD.strip_height + TABLE_CARD.height


def draw_stock(canvas: Canvas, top: int, size: int) -> None:
    place = card_rect(MARGIN, top + _LABEL_HEIGHT, TABLE_CARD)
    centre = (place.left + place.right) // 2
    # Translators: Above the face-down cards. At most 8 characters.
    canvas.text(centre, top + 10, *squeeze(_("Stock"), _LABEL, _STOCK_ROOM), PAPER, "centre")
    if size:
        for layer in range(min(size // _CARDS_PER_LAYER, _MOST_LAYERS), -1, -1):
            canvas.paste(back_sprite(TABLE_CARD), place.left + 4 * layer, place.top)
    else:
        canvas.box(place, 10, SHADE)
    canvas.text(centre, place.middle, str(size), _COUNT, BLACK if size else MIST, "centre")


def draw_pile(canvas: Canvas, top: int, pile: Cards, marked: int, four_colour: bool) -> None:
    """The top `marked` cards are marked."""
    _draw_pile_label(canvas, top + 10, len(pile))
    top += _LABEL_HEIGHT
    if not pile:
        place = card_rect(_PILE_LEFT, top, TABLE_CARD)
        canvas.box(place, 10, SHADE)
        canvas.text(
            (place.left + place.right) // 2,
            place.middle,
            # Translators: Of the discard pile, on a card's outline. At most 7 characters.
            *squeeze(_("empty"), _LABEL, TABLE_CARD.width - 8),
            MIST,
            "centre",
        )
        return
    rows = split_rows(len(pile), TABLE_CARD, _PILE_WIDTH)
    step = spread(len(rows[0]), TABLE_CARD, _PILE_WIDTH, widest_step=TABLE_CARD.strip)
    for row in rows:
        for column, position in enumerate(row):
            place = card_rect(_PILE_LEFT + column * step, top, TABLE_CARD)
            is_marked = position >= len(pile) - marked
            canvas.paste(
                face_sprite(pile[position], TABLE_CARD, four_colour, is_marked), *place[:2]
            )
            if is_marked:
                draw_pointer(canvas, place.left, top, TABLE_CARD)
        top += TABLE_CARD.strip_height


def _draw_pile_label(canvas: Canvas, middle: int, size: int) -> None:
    # Translators: Above the pile. An arrow runs from "bottom" to "top". At most 32 characters.
    words = _("Discard pile: bottom") if size > 1 else _("Discard pile")
    words, style = squeeze(words, _LABEL, _PILE_WIDTH - ARROW_WIDTH - _TOP_ROOM - 20)
    canvas.text(_PILE_LEFT, middle, words, style, PAPER)
    if size > 1:
        left = _PILE_LEFT + text_width(words, style) + 14
        canvas.paste(arrow_sprite(), left, middle - ARROW_HEIGHT // 2 + 2)
        # Translators: The pile's top, after the arrow. At most 10 characters.
        canvas.text(left + ARROW_WIDTH + 6, middle, *squeeze(_("top"), _LABEL, _TOP_ROOM), PAPER)
