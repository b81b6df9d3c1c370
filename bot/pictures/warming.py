"""Drawing the usual cards and letters before anyone asks for them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from bot.pictures.faces import CHIP, HELD_CARD, TABLE_CARD, TILE, face_sprite
from bot.pictures.table import table_picture
from bot.text.seats import SeatLabel
from game.cards import DECK
from game.view import View


def warm_up(samples: Iterable[tuple[View, Sequence[SeatLabel]]]) -> None:
    """A new card takes as long as several whole pictures, and a busy bot needs them all at once."""
    for card in DECK:
        for cut in (TABLE_CARD, TILE):
            face_sprite(card, cut, False, False)
            face_sprite(card, cut, False, True)
        for cut in (HELD_CARD, HELD_CARD._replace(has_body=False), CHIP):
            face_sprite(card, cut, False)
    for view, seats in samples:
        table_picture(view, seats)
