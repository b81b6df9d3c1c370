"""Finding the melds and lay-offs in a hand, whoever's turn it is.

Bit masks skip the ranks and suits that hold nothing, since most hands hold nothing.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, combinations
from math import comb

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
    Suit,
    mask_of,
)
from game.melds import MAX_RUN, MIN_MELD, Meld, largest_set
from game.moves import LayOff, NewMeld
from game.rules import Rules

_SHIFTS = {suit: (suit - 1) * SUIT_BITS for suit in Suit}
_JOKER_FOR = {card: Card.of(card.rank, card.suit, joker=True) for card in DECK}


def new_melds(hand: Cards, rules: Rules, longest: int = MAX_RUN) -> list[NewMeld]:
    """Every meld of up to `longest` cards, with every use of the jokers."""
    hopeful, jokers = within_reach(hand, ()), hand.count(JOKER)
    found: list[NewMeld] = []
    if not hopeful:
        return found
    for suit, shift in _SHIFTS.items():
        if places := hopeful >> shift & ONE_SUIT:
            found += _runs(suit, places, jokers, longest)
    return found + _all_sets(hand, hopeful, rules, longest)


def runs_in_reach(hand: Cards) -> list[Cards]:
    """The natural cards of each run among `new_melds`, though jokers must stand in for some."""
    hopeful, jokers = within_reach(hand, ()), hand.count(JOKER)
    return [
        run
        for suit, shift in _SHIFTS.items()
        if (places := hopeful >> shift & ONE_SUIT)
        for run in _windows(suit, places, jokers, MAX_RUN)
    ]


def sets_in_reach(hand: Cards, rules: Rules) -> list[NewMeld]:
    """The sets among `new_melds`."""
    return _all_sets(hand, within_reach(hand, ()), rules, largest_set(rules))


def count_runs(hand: Cards) -> int:
    """How many runs `new_melds` would list."""
    mask, jokers, count = mask_of(hand), hand.count(JOKER), 0
    for run in runs_in_reach(hand):
        held = sum([bool(card.bit & mask) for card in run])
        count += sum(comb(held, kept) for kept in range(max(len(run) - jokers, 1), held + 1))
    return count


def can_meld(card: Card, hand: Cards, rules: Rules) -> bool:
    """Whether `new_melds_with` finds any. Every such meld holds one of three cards that does."""
    if card not in hand:
        return False
    if card.suit is None:  # a joker can take the place of a card in any meld
        return any(can_meld(each, hand, rules) for each in set(hand) if each.suit)
    needed = MIN_MELD - hand.count(JOKER)
    same_rank = _of_rank(card.rank, hand)
    if len(set(same_rank) if rules.set_suits == "distinct" else same_rank) >= needed:
        return True
    places = mask_of(hand) >> _SHIFTS[card.suit] & ONE_SUIT
    return any(card in run for run in _windows(card.suit, places, MIN_MELD - needed, MIN_MELD))


def new_melds_with(card: Card, hand: Cards, rules: Rules, longest: int = MAX_RUN) -> list[NewMeld]:
    """Those `new_melds` that contain `card`."""
    if card.suit is None:
        melds = new_melds(hand, rules, longest)
        return [meld for meld in melds if any(placed.is_joker for placed in meld.cards)]
    hopeful = within_reach(hand, ())
    if not card.bit & hopeful:
        return []
    jokers, same_rank = hand.count(JOKER), _of_rank(card.rank, hand)
    found = _runs(card.suit, hopeful >> _SHIFTS[card.suit] & ONE_SUIT, jokers, longest)
    if len(same_rank) + jokers >= MIN_MELD:
        found += _sets(same_rank, jokers, rules, longest)
    return [meld for meld in found if card in meld.cards]


def in_melds(mask: int) -> int:
    """The bits of `mask` that lie in a run, or in a set of three suits."""
    starts = mask & mask >> 1 & mask >> 2
    c, d, h, s = mask, mask >> SUIT_BITS, mask >> 2 * SUIT_BITS, mask >> 3 * SUIT_BITS
    ranks = (c & d & (h | s) | h & s & (c | d)) & ONE_SUIT
    return starts | starts << 1 | starts << 2 | mask & ranks * EACH_SUIT


def within_reach(cards: Cards, melds: Sequence[Meld]) -> int:
    """A mask that rules out, cheaply, most natural cards that no play from `cards` could hold."""
    mask = mask_of(cards)
    if (mask & ~HIGH_ACES).bit_count() < len(cards):  # jokers or twins
        return mask
    fits = 0
    for meld in melds:
        fits |= meld.candidate_mask & mask
    # A card any further from the end of a run makes a new run with its links.
    return in_melds(mask) | fits | fits << 1 | fits >> 1


def single_layoffs(hand: Cards, melds: Sequence[Meld], rules: Rules) -> list[LayOff]:
    """Every lay-off of one card."""
    mask, has_joker, big_sets = mask_of(hand), JOKER in hand, rules.set_size == "any"
    found = []
    for number, meld in enumerate(melds, 1):
        if mask & (meld.candidate_mask if big_sets else meld.neighbour_mask):
            for card in meld.candidates:
                # A candidate fits, unless it is a twin, on which the rules have a say.
                if card.bit & mask and (card not in meld.cards or meld.ways_to_add((card,), rules)):
                    found.append(_layoff(card, number))
        if has_joker:
            found += [LayOff(added, number) for added in meld.ways_to_add((JOKER,), rules)]
    return found


def layoffs_with(card: Card, hand: Cards, melds: Sequence[Meld], rules: Rules) -> list[LayOff]:
    """Every lay-off of `card`: alone, or with just the cards that link it to a run."""
    found = single_layoffs((card,), melds, rules)
    for number, meld in enumerate(melds, 1):
        if card.suit and meld.cards[0].suit is card.suit and meld.is_run:
            linked = dict.fromkeys(_linked(card, meld, hand, rules))
            found += [LayOff(added, number) for added in linked]
    return found


def with_jokers(wanted: Cards, mask: int, jokers: int) -> list[Cards]:
    """`wanted` with exactly that many jokers, which include one for each card not in `mask`."""
    least = [card if card.bit & mask else _JOKER_FOR[card] for card in wanted]
    held = [place for place, card in enumerate(least) if not card.is_joker]
    if (spare := jokers - len(wanted) + len(held)) < 0:
        return []
    ways = []
    for places in combinations(held, spare):
        cards = least.copy()
        for place in places:
            cards[place] = _JOKER_FOR[cards[place]]
        ways.append(tuple(cards))
    return ways[::-1]


def _linked(card: Card, run: Meld, hand: Cards, rules: Rules) -> Iterator[Cards]:
    """`card` with each way to fill the gap between it and either end of the run."""
    for place in (ACE, HIGH_ACE) if card.rank == ACE else (card.rank,):
        gap = range(place + 1, run.places.start) or range(run.places.stop, place)
        wanted = _stretch(gap, card.suit)
        if gap and (links := _fillings(wanted, mask_of(hand), hand.count(JOKER))):
            for order in run.ways_to_add((card, *wanted), rules):
                places = [(card, *wanted).index(each) for each in order]
                yield from (tuple(map((card, *link).__getitem__, places)) for link in links)


def _fillings(wanted: Cards, mask: int, jokers: int) -> list[Cards]:
    """`wanted` with jokers for the cards missing from `mask`, and for any of the others."""
    return [way for spent in range(jokers + 1) for way in with_jokers(wanted, mask, spent)]


@cache
def _layoff(card: Card, number: int) -> LayOff:
    return LayOff((card,), number)


@cache
def _stretch(places: range, suit: Suit | None) -> Cards:
    return tuple(Card.of(place, suit) for place in places)


def _of_rank(rank: int, hand: Cards) -> Cards:
    return tuple([card for card in hand if card.rank == rank])


@lru_cache(maxsize=1 << 11)
def _windows(suit: Suit, places: int, jokers: int, longest: int) -> tuple[Cards, ...]:
    return tuple(
        _stretch(range(low, low + size), suit)
        for size in range(MIN_MELD, min(longest, places.bit_count() + jokers) + 1)
        # A run of all thirteen has its ace high.
        for low in range(ACE + (size == MAX_RUN), HIGH_ACE - size + 2)
        if (places >> low & (1 << size) - 1).bit_count() >= max(size - jokers, 1)
    )


# Kept small: an entry can hold hundreds of melds, and the garbage collector walks them all.
@lru_cache(maxsize=1 << 10)
def _runs(suit: Suit, places: int, jokers: int, longest: int) -> tuple[NewMeld, ...]:
    return tuple(
        NewMeld(run)
        for wanted in _windows(suit, places, jokers, longest)
        for run in _fillings(wanted, places << _SHIFTS[suit], min(jokers, len(wanted) - 1))
    )


def _all_sets(hand: Cards, hopeful: int, rules: Rules, longest: int) -> list[NewMeld]:
    found: list[NewMeld] = []
    ranks, jokers = [card.rank for card in hand if card.bit & hopeful], hand.count(JOKER)
    for rank in sorted(set(ranks)):
        if ranks.count(rank) + jokers >= MIN_MELD:
            found += _sets(_of_rank(rank, hand), jokers, rules, longest)
    return found


@lru_cache(maxsize=1 << 10)
def _sets(naturals: Cards, jokers: int, rules: Rules, longest: int) -> tuple[NewMeld, ...]:
    faces = sorted(set(naturals) if rules.set_suits == "distinct" else naturals)
    pool = (*faces, *(Card.of(naturals[0].rank, joker=True),) * jokers)
    sizes = range(MIN_MELD, min(longest, largest_set(rules)) + 1)
    picks = dict.fromkeys(chain.from_iterable(combinations(pool, size) for size in sizes))
    return tuple([NewMeld(pick) for pick in picks if not pick[0].is_joker])
