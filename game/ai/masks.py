"""Sets of cards as bit masks, for judging thousands of positions in a turn.

Masks estimate. They ignore twins and jokers, and let one card serve in two melds. Whatever
must be legal comes from `plans`.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game import scoring
from game.cards import ACE, DECK, HIGH_ACE, JOKER, SUIT_BITS, Card, Cards, Suit, mask_of, without
from game.melds import MIN_MELD, Meld
from game.rules import Rules
from game.search import in_melds

_LOW_ACES, _HIGH_ACES = (
    sum(1 << (suit - 1) * SUIT_BITS + place for suit in Suit) for place in (ACE, HIGH_ACE)
)
_ONE_BIT_EACH = mask_of(DECK) & ~_HIGH_ACES


def _meld_mates(card: Card) -> tuple[int, ...]:
    of_rank = [other for other in DECK if other.rank == card.rank]
    sets = [without(tuple(of_rank), [left_out]) for left_out in of_rank]
    runs = [
        tuple(Card.of(place, card.suit) for place in range(low, low + MIN_MELD))
        for low in range(ACE, HIGH_ACE - 1)
    ]
    return tuple(mask_of(meld) & ~card.bit for meld in (*sets, *runs) if card in meld)


MATES = {card: _meld_mates(card) for card in DECK} | {JOKER: ()}
"""Each pair of cards with which a card makes a meld."""


class Openings(NamedTuple):
    """Where cards can be laid off."""

    run_ends: int = 0
    sets: int = 0

    @classmethod
    def of(cls, melds: Iterable[Meld]) -> Openings:
        run_ends = sets = 0
        for meld in melds:
            if meld.is_run:
                run_ends |= meld.neighbour_mask
            else:
                sets |= meld.neighbour_mask
        return cls(run_ends, sets)

    @property
    def cards(self) -> int:
        return self.run_ends | self.sets

    def laid_off(self, mask: int) -> int:
        """The cards of `mask` that fit, alone or after others of them."""
        linked = mask & self.run_ends
        while (longer := linked | (linked << 1 | linked >> 1) & mask) != linked:
            linked = longer
        return _with_both_aces(linked) | mask & self.sets


class PointCounter:
    """The points in a mask, summed by the binary digits of each card's value."""

    def __init__(self, rules: Rules) -> None:
        self.of_card = {card: scoring.card_points(card, rules) for card in (*DECK, JOKER)}
        self._ones, self._twos, self._fours, self._eights = (
            mask_of(card for card in DECK if self.of_card[card] & digit) & _ONE_BIT_EACH
            for digit in (1, 2, 4, 8)
        )

    def __call__(self, mask: int) -> int:
        return (
            (mask & self._ones).bit_count()
            + (mask & self._twos).bit_count() * 2
            + (mask & self._fours).bit_count() * 4
            + (mask & self._eights).bit_count() * 8
        )


@lru_cache(maxsize=64)
def point_counter(rules: Rules) -> PointCounter:
    return PointCounter(rules)


def count(mask: int) -> int:
    return (mask & _ONE_BIT_EACH).bit_count()


def playable(mask: int, openings: Openings) -> int:
    """The cards of `mask` that could go on the table now."""
    return _with_both_aces(in_melds(mask)) | openings.laid_off(mask)


def outs(card: Card, mask: int) -> int:
    """The cards of which any one would make a meld of `card` and another card of `mask`."""
    wanted = 0
    for pair in MATES[card]:
        if pair & mask:
            wanted |= pair
    return wanted & ~mask


def goes_with(card: Card, other: Card) -> bool:
    """Whether two natural cards are of one rank, or one card short of a run."""
    return bool(card.bit & other.bit) or any(pair & other.bit for pair in MATES[card])


def companions(card: Card, hand: Cards) -> Cards:
    """The other cards of a hand that go with one of its cards."""
    return tuple(other for other in without(hand, [card]) if goes_with(card, other))


def _with_both_aces(mask: int) -> int:
    span = HIGH_ACE - ACE
    return mask | (mask & _LOW_ACES) << span | (mask & _HIGH_ACES) >> span
