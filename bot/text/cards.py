"""Cards as players read them."""

from __future__ import annotations

from collections.abc import Iterable

from bot.text.catalogue import _
from game.cards import RANK_NAMES, Card, Suit

_SYMBOLS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}
_NOT_EMOJI = {ord(symbol): symbol + "\ufe0e" for symbol in "♣♠"}


def card_name(card: Card) -> str:
    face = RANK_NAMES[card.rank] + (_SYMBOLS[card.suit] if card.suit else "")
    if not card.is_joker:
        return face
    return _("Joker={card}", card=face) if face else _("Joker")


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))


def cards_text(cards: Iterable[Card]) -> str:
    """Cards for a message."""
    return f"`{light_suits(card_names(cards))}`"


def light_suits(text: str) -> str:
    """As emoji, ♠ and ♣ would be all but invisible on the dark theme."""
    return text.translate(_NOT_EMOJI)
