"""Drawing the usual cards before anyone asks for them."""

from __future__ import annotations

from bot.pictures.faces import CHIP, HELD_CARD, TABLE_CARD, TILE, face_sprite
from game.cards import DECK


def draw_usual_cards() -> None:
    """Each takes as long as several whole pictures, and a busy bot needs them all at once."""
    for card in DECK:
        for cut in (TABLE_CARD, TILE):
            face_sprite(card, cut, False, False)
            face_sprite(card, cut, False, True)
        for cut in (HELD_CARD, HELD_CARD._replace(has_body=False), CHIP):
            face_sprite(card, cut, False)
