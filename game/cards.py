"""Cards, and their short written form: `Ah`, `10h`, `jk`, `jk=8c`."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
HIGH_ACE = 14
"""The place of an ace above the king. The card's own rank is always `ACE`."""

RANKS = range(ACE, KING + 1)
RANK_NAMES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_BITS = HIGH_ACE + 1
"""A mask gives each suit one bit per place in a run, and an empty bit to keep suits apart."""
ONE_SUIT = (1 << SUIT_BITS) - 1


class Suit(IntEnum):
    CLUBS = 1
    DIAMONDS = 2
    HEARTS = 3
    SPADES = 4

    @property
    def letter(self) -> str:
        return self.name[0].lower()


EACH_SUIT = sum(1 << (suit - 1) * SUIT_BITS for suit in Suit)
"""Times a mask of `ONE_SUIT`, it gives those places in all four."""
HIGH_ACES = EACH_SUIT << HIGH_ACE


class Card(int):
    """A card. There is one object per face, and cards sort by suit, then rank, jokers last.

    A joker in a hand has no rank (0) or suit. On the table it has those of what it stands for,
    or only the rank in a set. A typed card may lack its suit until a hand supplies it.

    It is an `int` because hands are compared, hashed and sorted in every move.
    """

    rank: int
    suit: Suit | None
    is_joker: bool
    held: Card
    """The card as it was in the hand: a joker without its meaning."""
    bit: int
    """Its bit in a mask of natural cards. An ace has two, low and high."""

    @staticmethod
    def of(rank: int, suit: Suit | None = None, *, joker: bool = False) -> Card:
        """The card at a place from `ACE` to `HIGH_ACE`, or a joker that stands for it."""
        return _FACES[ACE if rank == HIGH_ACE else rank, suit, joker]

    def __str__(self) -> str:
        return _NAMES[self]

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        return format(_NAMES[self], spec)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("cards are immutable")

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (self.rank, self.suit, self.is_joker)


Cards = tuple[Card, ...]


def _unpickle(rank: int, suit: Suit | None, joker: bool) -> Card:
    return _FACES[rank, suit, joker]


def _make(rank: int, suit: Suit | None, joker: bool, held: Card | None = None) -> Card:
    card = Card(joker << 7 | (suit or 0) << 4 | rank)
    places = 1 << rank | (rank == ACE) << HIGH_ACE
    bit = places << (suit - 1) * SUIT_BITS if suit and not joker else 0
    vars(card).update(rank=rank, suit=suit, is_joker=joker, held=held or card, bit=bit)
    return card


def _name(card: Card) -> str:
    face = RANK_NAMES[card.rank] + (card.suit.letter if card.suit else "")
    if not card.is_joker:
        return face
    return f"jk={face}" if face else "jk"


JOKER = _make(0, None, True)
_FACES = {
    (rank, suit, joker): _make(rank, suit, joker, JOKER if joker else None)
    for joker in (False, True)
    for suit in (None, *Suit)
    for rank in RANKS
} | {(0, None, True): JOKER}

_NAMES = {card: _name(card) for card in _FACES.values()}
BY_NAME = {name: card for card, name in _NAMES.items()}
DECK: Cards = tuple(Card.of(rank, suit) for suit in Suit for rank in RANKS)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(_NAMES.__getitem__, cards))


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= card.bit
    return mask


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    """The hand less one copy of each of `cards`, all of which it must hold."""
    rest = list(hand)
    for card in cards:
        rest.remove(card.held)
    return tuple(rest)
