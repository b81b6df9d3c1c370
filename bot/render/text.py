"""The small pieces that all text is made of: names, cards, counts."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence

from game import Card, Suit
from game.cards import RANK_NAMES

LONGEST_NAME = 32
_SYMBOLS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}
_NOT_EMOJI = {ord(symbol): symbol + "\ufe0e" for symbol in "♣♠"}
_MARKUP = re.compile(r"[\\*_~`|>\[\]]|^[-#+]|(?<=^\d)\.")
_OPENERS = re.compile(r"[@<:/]")
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069\u200e\u200f]")


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def one_line(text: str, limit: int = LONGEST_NAME) -> str:
    """Someone's own text, for a place where Discord reads no markup: a label or a description."""
    visible = (" " if unicodedata.category(char) == "Cc" else char for char in text)
    return clip(" ".join(_DIRECTION_MARKS.sub("", "".join(visible)).split()), limit) or "?"


def plain(text: str, limit: int = LONGEST_NAME) -> str:
    """Someone's own text, made inert: no formatting, mention, timestamp, emoji code or link."""
    escaped = _MARKUP.sub(lambda match: "\\" + match[0], one_line(text, limit))
    return _OPENERS.sub(lambda match: match[0] + "\u200b", escaped)


def card_name(card: Card) -> str:
    face = RANK_NAMES[card.rank] + (_SYMBOLS[card.suit] if card.suit else "")
    if not card.is_joker:
        return face
    return f"Joker={face}" if face else "Joker"


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))


def cards_text(cards: Iterable[Card]) -> str:
    """Cards for a message."""
    return f"`{light_suits(card_names(cards))}`"


def light_suits(text: str) -> str:
    """As emoji, ♠ and ♣ would be all but invisible on the dark theme."""
    return text.translate(_NOT_EMOJI)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))
