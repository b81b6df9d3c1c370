"""Cards as players read them."""

from __future__ import annotations

from collections.abc import Iterable

from bot.text.catalogue import _
from game.cards import RANK_NAMES, Card, Suit

SYMBOLS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}
_AS_TEXT = "\ufe0e"
_NOT_EMOJI = {ord(symbol): symbol + _AS_TEXT for symbol in "♣♠"}


def card_name(card: Card) -> str:
    face = _face(card)
    if not card.is_joker:
        return face
    # Translators: {card} is what the joker stands for.
    return _("Joker={card}", card=face) if face else _("Joker")


def card_in_symbols(card: Card) -> str:
    """A way to type it that means nothing else in any language."""
    return f"*={_face(card)}".rstrip("=") if card.is_joker else _face(card)


def _face(card: Card) -> str:
    return RANK_NAMES[card.rank] + (SYMBOLS[card.suit] if card.suit else "")


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))


def cards_text(cards: Iterable[Card]) -> str:
    """Cards for a message."""
    return f"`{light_suits(card_names(cards))}`"


def light_suits(text: str) -> str:
    """As emoji, ♠ and ♣ would be all but invisible on the dark theme."""
    return bare_suits(text).translate(_NOT_EMOJI)


def bare_suits(text: str) -> str:
    return text.replace(_AS_TEXT, "")
