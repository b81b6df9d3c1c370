"""Sets of cards as bit masks, for judging thousands of positions in a turn.

Masks estimate. They ignore jokers, and let one card serve in two melds. Whatever must be legal
comes from `plans`. A second mask, `twins`, holds the cards that are there twice.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game import scoring
from game.cards import (
    ACE,
    DECK,
    EACH_SUIT,
    HIGH_ACE,
    HIGH_ACES,
    JOKER,
    ONE_SUIT,
    SUIT_BITS,
    Card,
    Cards,
    mask_of,
    without,
)
from game.melds import Meld
from game.rules import Rules
from game.search import in_melds

EVERY_CARD = mask_of(DECK)
_LOW_ACES = EACH_SUIT << ACE
_ONE_BIT_EACH = EVERY_CARD & ~HIGH_ACES


class Openings(NamedTuple):
    """Where cards can be laid off."""

    run_ends: int = 0
    sets: int = 0

    @classmethod
    def of(cls, melds: Iterable[Meld], rules: Rules) -> Openings:
        run_ends = sets = 0
        for meld in melds:
            if meld.is_run:
                run_ends |= meld.neighbour_mask
            else:
                sets |= meld.candidate_mask if rules.set_size == "any" else meld.neighbour_mask
        return cls(run_ends, sets)


class Values(NamedTuple):
    """For each binary digit, the cards whose points have it."""

    ones: int
    twos: int
    fours: int
    eights: int
    sixteens: int
    joker: int
    """A joker's points."""


@lru_cache(maxsize=64)
def card_points(rules: Rules) -> dict[Card, int]:
    return {card: scoring.card_points(card, rules) for card in (*DECK, JOKER)}


@lru_cache(maxsize=64)
def values_of(rules: Rules) -> Values:
    worth = card_points(rules)
    ones, twos, fours, eights, sixteens = (
        mask_of(card for card in DECK if worth[card] & digit) & _ONE_BIT_EACH
        for digit in (1, 2, 4, 8, 16)
    )
    return Values(ones, twos, fours, eights, sixteens, worth[JOKER])


def points(mask: int, values: Values) -> int:
    if not mask:
        return 0
    ones, twos, fours, eights, sixteens, _ = values
    return (
        (mask & ones).bit_count()
        + (mask & twos).bit_count() * 2
        + (mask & fours).bit_count() * 4
        + (mask & eights).bit_count() * 8
        + (mask & sixteens).bit_count() * 16
    )


def count(mask: int) -> int:
    return (mask & _ONE_BIT_EACH).bit_count()


def twins_of(cards: Cards) -> int:
    seen = twins = 0
    for card in cards:
        twins |= seen & card.bit
        seen |= card.bit
    return twins


def fitting(openings: Openings) -> int:
    """The cards that could be laid off alone."""
    return openings.run_ends | openings.sets


def laid_off(mask: int, openings: Openings) -> int:
    """The cards of `mask` that fit, alone or after others of them."""
    linked, added = 0, mask & openings.run_ends
    if not added:
        return mask & openings.sets
    while added:
        linked |= added
        added = (added << 1 | added >> 1) & mask & ~linked
    return with_both_aces(linked) | mask & openings.sets


def melded(mask: int) -> int:
    """The cards of `mask` that make a meld with others of it."""
    return with_both_aces(in_melds(mask))


def playable(mask: int, openings: Openings) -> int:
    """The cards of `mask` that could go on the table now."""
    return melded(mask) | laid_off(mask, openings)


def twin_sets(mask: int, twins: int) -> int:
    """The cards of `mask` in sets that need one of its `twins`."""
    return mask & whole_ranks(twins) & _paired_ranks(mask)


def completing(mask: int, twins: int) -> int:
    """The cards of which any one would make a meld with two of `mask`."""
    below, above = mask >> 1, mask << 1
    runs = above & mask << 2 | below & mask >> 2 | above & below
    return with_both_aces(runs & EVERY_CARD) | _paired_ranks(mask) | whole_ranks(twins)


def one_short(mask: int, twins: int, live: int) -> int:
    """The cards of `mask` that lack only one `live` card for a meld."""
    lows = mask & mask >> 1 & (live >> 2 | live << 1)
    gapped = mask & mask >> 2 & live >> 1
    runs = with_both_aces(lows | lows << 1 | gapped | gapped << 2)
    return runs | mask & (_paired_ranks(mask) | twins) & whole_ranks(live)


def short_runs(card: int) -> tuple[int, int, int]:
    """The places of the three runs of three that hold a card. Some lie outside `EVERY_CARD`."""
    low, high = card & ~HIGH_ACES, card & ~_LOW_ACES
    return high | high >> 1 | high >> 2, low >> 1 | low | low << 1, low | low << 1 | low << 2


def mates(card: int) -> tuple[int, int, int, int, int, int]:
    """Each pair with which a natural card makes a meld. Some lie outside `EVERY_CARD`."""
    first = _next_suit(card)
    second = _next_suit(first)
    third = _next_suit(second)
    down, around, up = short_runs(card)
    return (
        first | second,
        first | third,
        second | third,
        with_both_aces(down) & ~card,
        with_both_aces(around) & ~card,
        with_both_aces(up) & ~card,
    )


def kin(card: int) -> int:
    """The cards that could share a meld of three with a card."""
    down, around, up = short_runs(card)
    near = whole_ranks(card)
    for run in (down, around, up):
        if not run & ~EVERY_CARD:
            near |= run
    return with_both_aces(near) & ~card


def whole_ranks(mask: int) -> int:
    """All four suits of each rank in `mask`."""
    halves = mask | mask >> 2 * SUIT_BITS
    return ((halves | halves >> SUIT_BITS) & ONE_SUIT) * EACH_SUIT


def first_card(mask: int) -> int:
    return with_both_aces(mask & -mask)


def with_both_aces(mask: int) -> int:
    span = HIGH_ACE - ACE
    return mask | (mask & _LOW_ACES) << span | (mask & HIGH_ACES) >> span


def _next_suit(mask: int) -> int:
    last = 3 * SUIT_BITS
    return (mask & (1 << last) - 1) << SUIT_BITS | mask >> last


def _paired_ranks(mask: int) -> int:
    """All four suits of each rank that `mask` has in two suits or more."""
    c, d, h, s = mask, mask >> SUIT_BITS, mask >> 2 * SUIT_BITS, mask >> 3 * SUIT_BITS
    return ((c & d | h & s | (c | d) & (h | s)) & ONE_SUIT) * EACH_SUIT


MATES = {
    card: tuple(pair for pair in mates(card.bit) if pair and not pair & ~EVERY_CARD)
    for card in (*DECK, JOKER)
}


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
