"""Finding the melds and lay-offs in a hand, whoever's turn it is.

Bit masks skip the ranks and suits that hold nothing, since most hands hold nothing.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations

from game.cards import ACE, HIGH_ACE, JOKER, SUIT_BITS, Card, Cards, Suit, mask_of
from game.melds import MAX_RUN, MAX_SET, MIN_MELD, Meld, as_set
from game.moves import LayOff, NewMeld
from game.rules import Rules

_ONE_SUIT = (1 << SUIT_BITS) - 1
_SHIFTS = {suit: (suit - 1) * SUIT_BITS for suit in Suit}
_EACH_SUIT = sum(1 << shift for shift in _SHIFTS.values())
_HIGH_ACES = _EACH_SUIT << HIGH_ACE


def new_melds(hand: Cards, rules: Rules, longest: int = MAX_RUN) -> list[NewMeld]:
    """Every meld of up to `longest` cards, with every use of the jokers."""
    hopeful, jokers = within_reach(hand, ()), hand.count(JOKER)
    found: list[NewMeld] = []
    if not hopeful:
        return found
    for suit, shift in _SHIFTS.items():
        if places := hopeful >> shift & _ONE_SUIT:
            found += _runs(suit, places, jokers, longest)
    ranks = [card.rank for card in hand if card.bit & hopeful]
    for rank in sorted(set(ranks)):
        if ranks.count(rank) + jokers >= MIN_MELD:
            found += _sets(_of_rank(rank, hand), jokers, rules, longest)
    return found


def new_melds_with(card: Card, hand: Cards, rules: Rules, longest: int = MAX_RUN) -> list[NewMeld]:
    """Those `new_melds` that contain `card`."""
    if card.suit is None:
        melds = new_melds(hand, rules, longest)
        return [meld for meld in melds if any(placed.is_joker for placed in meld.cards)]
    hopeful = within_reach(hand, ())
    if not card.bit & hopeful:
        return []
    jokers, same_rank = hand.count(JOKER), _of_rank(card.rank, hand)
    found = _runs(card.suit, hopeful >> _SHIFTS[card.suit] & _ONE_SUIT, jokers, longest)
    if len(same_rank) + jokers >= MIN_MELD:
        found += _sets(same_rank, jokers, rules, longest)
    return [meld for meld in found if card in meld.cards]


def in_melds(mask: int) -> int:
    """The bits of `mask` that lie in a run, or in a set of three suits."""
    starts = mask & mask >> 1 & mask >> 2
    c, d, h, s = mask, mask >> SUIT_BITS, mask >> 2 * SUIT_BITS, mask >> 3 * SUIT_BITS
    ranks = (c & d & (h | s) | h & s & (c | d)) & _ONE_SUIT
    return starts | starts << 1 | starts << 2 | mask & ranks * _EACH_SUIT


def within_reach(cards: Cards, melds: Sequence[Meld]) -> int:
    """A mask that rules out, cheaply, most natural cards that no play from `cards` could hold."""
    mask = mask_of(cards)
    if (mask & ~_HIGH_ACES).bit_count() < len(cards):  # jokers or twins
        return mask
    fits = 0
    for meld in melds:
        fits |= meld.neighbour_mask & mask
    # A card any further from the end of a run makes a new run with its links.
    return in_melds(mask) | fits | fits << 1 | fits >> 1


def single_layoffs(hand: Cards, melds: Sequence[Meld], rules: Rules) -> list[LayOff]:
    """Every lay-off of one card."""
    mask, has_joker = mask_of(hand), JOKER in hand
    found = []
    for number, meld in enumerate(melds, 1):
        if mask & meld.neighbour_mask:
            for card in meld.neighbours:
                # A neighbour fits, unless it is a twin, on which the rules have a say.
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
            linked = (
                added
                for link in _links(card, meld, hand)
                for added in meld.ways_to_add((card, *link), rules)
            )
            found += [LayOff(added, number) for added in dict.fromkeys(linked)]
    return found


def _links(card: Card, run: Meld, hand: Cards) -> Iterator[Cards]:
    """Each way to fill the gap between `card` and either end of the run."""
    for place in (ACE, HIGH_ACE) if card.rank == ACE else (card.rank,):
        gap = range(place + 1, run.places.start) or range(run.places.stop, place)
        if gap:
            yield from _fillings(_stretch(gap, card.suit), mask_of(hand), hand.count(JOKER))


def _fillings(wanted: Cards, mask: int, jokers: int) -> Iterator[Cards]:
    """`wanted` with jokers for the cards missing from `mask`, and for any of the others."""
    held = [card for card in wanted if card.bit & mask]
    for kept_count in range(len(held), max(len(wanted) - jokers, 0) - 1, -1):
        for kept in combinations(held, kept_count):
            yield tuple(
                card if card in kept else Card.of(card.rank, card.suit, joker=True)
                for card in wanted
            )


@cache
def _layoff(card: Card, number: int) -> LayOff:
    return LayOff((card,), number)


@cache
def _stretch(places: range, suit: Suit | None) -> Cards:
    return tuple(Card.of(place, suit) for place in places)


def _of_rank(rank: int, hand: Cards) -> Cards:
    return tuple([card for card in hand if card.rank == rank])


# Kept small: an entry can hold hundreds of melds, and the garbage collector walks them all.
@lru_cache(maxsize=1 << 10)
def _runs(suit: Suit, places: int, jokers: int, longest: int) -> tuple[NewMeld, ...]:
    found: list[NewMeld] = []
    for size in range(MIN_MELD, min(longest, places.bit_count() + jokers) + 1):
        # A run of all thirteen has its ace high.
        for low in range(ACE + (size == MAX_RUN), HIGH_ACE - size + 2):
            if (places >> low & (1 << size) - 1).bit_count() + jokers >= size:
                wanted = _stretch(range(low, low + size), suit)
                runs = _fillings(wanted, places << _SHIFTS[suit], jokers)
                found += [NewMeld(run) for run in runs if not all(card.is_joker for card in run)]
    return tuple(found)


@lru_cache(maxsize=1 << 10)
def _sets(naturals: Cards, jokers: int, rules: Rules, longest: int) -> tuple[NewMeld, ...]:
    pool = (*sorted(naturals), *(JOKER,) * jokers)
    sizes = range(MIN_MELD, min(longest, MAX_SET) + 1)
    picks = dict.fromkeys(pick for size in sizes for pick in combinations(pool, size))
    return tuple(NewMeld(cards) for pick in picks if (cards := as_set(pick, rules)))
