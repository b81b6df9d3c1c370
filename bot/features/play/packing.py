"""Several exact plays in a letter a card, since their text may not fit a control's id."""

from __future__ import annotations

import re
from string import ascii_letters

from game.cards import DECK, RANKS, Card
from game.moves import LayOff, NewMeld, Several

_CODES = {
    **dict(zip(DECK, ascii_letters, strict=True)),
    **{
        Card.of(card.rank, card.suit, joker=True): f"*{letter}"
        for card, letter in zip(DECK, ascii_letters, strict=True)
    },
    **{Card.of(rank, joker=True): f"+{ascii_letters[rank]}" for rank in RANKS},
}
_CARDS = {code: card for card, code in _CODES.items()}
_CARD = re.compile(r"[*+]?[a-zA-Z]")
_PLAY = re.compile(r"([^0-9]+)([0-9]+)")


def pack(move: Several) -> str:
    """Each play is its cards and then its meld's number, or 0 for a new meld."""
    return "".join(
        "".join(_CODES[card] for card in play.cards) + str(getattr(play, "meld", 0))
        for play in move.plays
    )


def unpack(text: object) -> Several:
    """A `ValueError` unless `pack` wrote it."""
    plays: list[NewMeld | LayOff] = []
    for codes, meld in _PLAY.findall(str(text)):
        cards = tuple(_CARDS[code] for code in _CARD.findall(codes) if code in _CARDS)
        if cards:
            plays.append(LayOff(cards, int(meld)) if int(meld) else NewMeld(cards))
    move = Several(tuple(plays))
    if pack(move) != text:
        raise ValueError("not packed plays")
    return move
