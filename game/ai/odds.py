"""Which cards go together."""

from __future__ import annotations

from game.cards import ACE, DECK, HIGH_ACE, Card, Cards, without
from game.melds import MIN_MELD


def _run_mates(card: Card) -> list[Cards]:
    lows = range(ACE, HIGH_ACE - 1)
    runs = ([Card.of(low + step, card.suit) for step in range(MIN_MELD)] for low in lows)
    return [without(tuple(run), [card]) for run in runs if card in run]


RUN_MATES = {card: _run_mates(card) for card in DECK}
"""The pairs with which each card makes a run."""


def goes_with(card: Card, other: Card) -> bool:
    """Whether two natural cards are of one rank, or one card short of a run."""
    if card.is_joker or other.is_joker:
        return False
    return card.rank == other.rank or any(other in pair for pair in RUN_MATES[card])


def companions(card: Card, hand: Cards) -> Cards:
    """The other cards of a hand that go with one of its cards."""
    return tuple(other for other in without(hand, [card]) if goes_with(card, other))
