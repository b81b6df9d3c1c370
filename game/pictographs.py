"""Emoji and other single characters that stand for a rank or a whole card."""

from __future__ import annotations

import re

from game.cards import JACK, RANKS, Card, Suit

_ROWS = {Suit.SPADES: 0x1F0A0, Suit.HEARTS: 0x1F0B0, Suit.DIAMONDS: 0x1F0C0, Suit.CLUBS: 0x1F0D0}
# Each row has a knight between its jack and its queen, and this deck has none.
PLAYING_CARDS = {
    chr(row + rank + (rank > JACK)): Card.of(rank, suit)
    for suit, row in _ROWS.items()
    for rank in RANKS
}
PLAYING_JOKERS = ("🂿", "🃏", "🃟")
NOT_IN_THIS_DECK = re.compile("[🂠🂬🂼🃌🃜🃠-🃵]")
"""A card's back, the knights and the tarot's trumps."""

_KEYCAP = "\u20e3"
_DIGIT_NAMES = "zero one two three four five six seven eight nine"
_EMOJI = (
    {_KEYCAP: "", "🔟": "10", ":keycap_ten:": "10", "🅰": "A", ":a:": "A"}
    | {f":{name}:": str(digit) for digit, name in enumerate(_DIGIT_NAMES.split())}
    | dict(zip("🇦🇯🇶🇰", "AJQK", strict=True))
    | {f":regional_indicator_{letter}:": letter.upper() for letter in "ajqk"}
)
_ANY_EMOJI = re.compile("|".join(_EMOJI))


def plain_ranks(text: str) -> str:
    """The text with keycaps and letter emoji as the digits and letters that they show."""
    return _ANY_EMOJI.sub(lambda found: _EMOJI[found[0]], text)
