"""What makes a set or a run, and how one grows."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from game.cards import ACE, HIGH_ACE, KING, Card, Cards, Suit, mask_of
from game.errors import Reason
from game.rules import Rules

MIN_MELD, MAX_SET, MAX_RUN = 3, 4, 13
MAX_BIG_SET = 12
"""Every card of a rank in two decks, and their jokers."""


@dataclass(frozen=True)
class Meld:
    """Cards on the table, a run from low to high, and the seat that each scores for."""

    cards: Cards
    owners: tuple[int, ...]

    @property
    def is_run(self) -> bool:
        return self.cards[0].rank != self.cards[1].rank

    @property
    def places(self) -> range:
        """The places from `ACE` to `HIGH_ACE` that a run covers."""
        return range(self.cards[0].rank, self.cards[0].rank + len(self.cards))

    @cached_property
    def neighbours(self) -> Cards:
        """The natural cards that could join it alone, house rules aside."""
        return self.candidates if self.is_run or len(self.cards) < MAX_SET else ()

    @cached_property
    def neighbour_mask(self) -> int:
        return mask_of(self.neighbours)

    @cached_property
    def candidates(self) -> Cards:
        """Its `neighbours` where a set is never full."""
        return _candidates(self.cards[0], len(self.cards), self.is_run)

    @cached_property
    def candidate_mask(self) -> int:
        return mask_of(self.candidates)

    def ways_to_add(self, cards: Cards, rules: Rules) -> list[Cards]:
        """Each way in which `cards` extend this meld: the added cards, jokers declared."""
        if not self.is_run:
            whole = as_set(self.cards + cards, rules)
            return [tuple(sorted(whole[len(self.cards) :]))] if whole else []
        ranks = {card.rank for card in self.cards}
        return [
            tuple(card for card in run if card.rank not in ranks)
            for run in as_runs(self.cards + cards)
        ]

    def extended(self, cards: Cards, seat: int) -> Meld:
        """This meld with one of its `ways_to_add`, which scores for `seat`."""
        whole = self.cards + cards
        if not self.is_run:
            return Meld(whole, self.owners + (seat,) * len(cards))
        (run,) = as_runs(whole, ace_stays_low=self.cards[0].rank == ACE)
        owners = dict(zip(self.cards, self.owners, strict=True))
        return Meld(run, tuple(owners.get(card, seat) for card in run))

    def swapped(self, card: Card, rules: Rules) -> Meld | None:
        """This meld with `card` in the place of a joker that stands for it, if there is one."""
        joker = Card.of(card.rank, card.suit if self.is_run else None, joker=True)
        if card.is_joker or joker not in self.cards:
            return None
        place = self.cards.index(joker)
        cards = (*self.cards[:place], card, *self.cards[place + 1 :])
        return Meld(cards, self.owners) if self.is_run or as_set(cards, rules) else None


@cache
def _candidates(first: Card, size: int, is_run: bool) -> Cards:
    if size == MAX_RUN:
        return ()
    if not is_run:
        return tuple(Card.of(first.rank, suit) for suit in Suit)
    ends = (first.rank - 1, first.rank + size)
    return tuple(dict.fromkeys(Card.of(end, first.suit) for end in ends if ACE <= end <= HIGH_ACE))


def largest_set(rules: Rules) -> int:
    return MAX_BIG_SET if rules.set_size == "any" else MAX_SET


def as_set(cards: Cards, rules: Rules) -> Cards | None:
    """The cards as a set, in the order given, with each joker declared."""
    ranks = {card.rank for card in cards if card.rank}
    naturals = [card for card in cards if not card.is_joker]
    if len(ranks) != 1 or not naturals or not MIN_MELD <= len(cards) <= largest_set(rules):
        return None
    if rules.set_suits == "distinct" and len(set(naturals)) < len(naturals):
        return None
    joker = Card.of(ranks.pop(), joker=True)
    return tuple(joker if card.is_joker else card for card in cards)


@lru_cache(maxsize=1 << 11)
def as_runs(cards: Cards, *, ace_stays_low: bool = False) -> tuple[Cards, ...]:
    """Every run that the cards make, from low to high, with each joker declared."""
    size = len(cards)
    suits = {card.suit for card in cards if card.suit}
    fixed = [card for card in cards if card.rank]
    ranks = {card.rank for card in fixed}
    naturals = {card.rank: card for card in fixed if not card.is_joker}
    if len(suits) != 1 or not naturals or len(ranks) < len(fixed):
        return ()
    if not MIN_MELD <= size <= MAX_RUN:
        return ()
    suit = suits.pop()
    lows = range(ACE, HIGH_ACE - size + 2)
    if size == MAX_RUN:
        lows = lows[:1] if ace_stays_low else lows[1:]
    windows = ([(place - 1) % KING + 1 for place in range(low, low + size)] for low in lows)
    return tuple(
        tuple(naturals.get(rank) or Card.of(rank, suit, joker=True) for rank in window)
        for window in windows
        if ranks.issubset(window)
    )


def arrangements(typed: Cards, rules: Rules) -> list[Cards]:
    """Every new meld that the cards could mean. The order typed can settle a joker's place."""
    if whole := as_set(typed, rules):
        return [tuple(sorted(whole)), *as_runs(typed)]
    runs = list(as_runs(typed))
    if len(runs) > 1 and sum(not card.is_joker for card in typed) >= 2:
        in_order = [run for run in runs if reads_as(typed, run) or reads_as(typed[::-1], run)]
        return in_order or runs
    return runs


def reads_as(typed: Cards, meld: Cards) -> bool:
    """Whether the cards were typed in the meld's own order."""
    return all(
        card.held == placed.held and card.rank in (0, placed.rank)
        for card, placed in zip(typed, meld, strict=True)
    )


def why_no_meld(cards: Cards, rules: Rules | None = None) -> Reason:
    """What is wrong with cards that have no `arrangements`."""
    ranks = {card.rank for card in cards if card.rank}
    if len(cards) < MIN_MELD:
        return Reason.TOO_FEW_CARDS
    if all(card.is_joker for card in cards):
        return Reason.ONLY_JOKERS
    if len(ranks) == 1:
        most = largest_set(rules) if rules else MAX_SET
        return Reason.SET_TOO_BIG if len(cards) > most else Reason.TWINS_IN_SET
    if len({card.suit for card in cards if card.suit}) > 1:
        return Reason.NEITHER_SET_NOR_RUN
    in_a_ring = any(all((rank - low) % KING < len(cards) for rank in ranks) for low in ranks)
    no_repeat = len(ranks) == sum(bool(card.rank) for card in cards) and len(cards) <= MAX_RUN
    return Reason.ROUND_THE_CORNER if in_a_ring and no_repeat else Reason.NOT_IN_SEQUENCE
