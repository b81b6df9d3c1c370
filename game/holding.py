"""Finding typed cards in a hand, though their suits were left out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from game.cards import Card, Cards, Suit, without
from game.errors import IllegalMove, Reason
from game.melds import MAX_BIG_SET

SHORTAGES = (Reason.NOT_HELD, Reason.TYPED_TOO_OFTEN, Reason.TOO_FEW_HELD)


def could_mean(typed: Card, card: Card) -> bool:
    return typed.held is card or (_lacks_suit(typed) and typed.rank == card.rank)


def check_held(typed: Cards, hand: Cards) -> None:
    """Raise `IllegalMove` unless the hand has a card for each one typed."""
    with suppress(ValueError):
        without(hand, typed)
        return
    wanted = Counter(card.held for card in typed)
    copies, ranks = Counter(hand), Counter([card.rank for card in hand])
    held = {card: ranks[card.rank] if _lacks_suit(card) else copies[card] for card in wanted}
    if absent := [card for card in wanted if not held[card]]:
        raise IllegalMove(Reason.NOT_HELD, absent)
    for card, count in wanted.items():
        if _lacks_suit(card):
            count = sum(each.held.rank == card.rank for each in typed)
        if count > held[card]:
            reason = Reason.TYPED_TOO_OFTEN if card.suit else Reason.TOO_FEW_HELD
            raise IllegalMove(reason, [card] * count, held[card])


def ways_to_hold(typed: Cards, hand: Cards) -> list[Cards]:
    """Each way to find the cards in the hand that could be part of one set or one run."""
    if len(typed) == 1 and typed[0] in hand:
        return [typed]
    check_held(typed, hand)
    picks = []
    for pick in _with_suits(typed, hand):
        with suppress(ValueError):
            without(hand, pick)
            picks.append(pick)
    return picks


def one_way_to_hold(typed: Cards, hand: Cards) -> Cards:
    """Cards that pass `check_held`, each with a suit, for a refusal to name."""
    rest = list(without(hand, (card for card in typed if not _lacks_suit(card))))

    def take(card: Card) -> Card:
        return rest.pop([each.rank for each in rest].index(card.rank))

    ways = ways_to_hold(typed, hand)
    return ways[0] if ways else tuple(take(card) if _lacks_suit(card) else card for card in typed)


def _lacks_suit(card: Card) -> bool:
    return card.suit is None and not card.is_joker


def _with_suits(typed: Cards, hand: Cards) -> Iterator[Cards]:
    loose = [card for card in typed if _lacks_suit(card)]
    if not loose:
        yield typed
    elif len(set(loose)) == 1 and len(loose) <= MAX_BIG_SET:
        exact = [card for card in typed if not _lacks_suit(card)]
        matching = [card for card in hand if could_mean(loose[0], card)]
        if len(loose) == 1:  # in place, because the order typed can matter
            yield from (_in_suit(typed, card.suit) for card in dict.fromkeys(matching))
        else:
            yield from (
                (*exact, *pick) for pick in dict.fromkeys(combinations(matching, len(loose)))
            )
    else:
        yield from (_in_suit(typed, suit) for suit in Suit)


def _in_suit(typed: Cards, suit: Suit | None) -> Cards:
    return tuple(Card.of(card.rank, suit) if _lacks_suit(card) else card for card in typed)
