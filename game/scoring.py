"""What cards are worth, and who has won."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from game.cards import ACE, BY_NAME, Card, Cards, Suit
from game.melds import MAX_RUN, Meld
from game.rules import CHOICES, Rules

_ACES = frozenset(Card.of(ACE, suit) for suit in Suit)
_JOKER_POINTS = 15
_NO_DISCOUNT = CHOICES["low_ace"][0]


class HandScore(NamedTuple):
    """One seat's line of a score sheet."""

    melded: int
    in_hand: int

    @property
    def score(self) -> int:
        return self.melded - self.in_hand


def card_points(card: Card, rules: Rules) -> int:
    """A card's worth anywhere but at the low end of a run."""
    if card.is_joker:
        return _JOKER_POINTS
    if card.rank == ACE:
        return rules.ace
    if card.rank >= 10:
        return 10
    return 5 if rules.values == "five" else card.rank


def low_ace_points(rules: Rules) -> int:
    """A natural ace's worth at the low end of a run."""
    return rules.ace if rules.low_ace == _NO_DISCOUNT else rules.low_ace


@cache
def _points(values: Literal["face", "five"], ace: int) -> Callable[[Card], int]:
    rules = Rules(values=values, ace=ace)
    return {card: card_points(card, rules) for card in BY_NAME.values()}.__getitem__


def hand_points(cards: Iterable[Card], rules: Rules) -> int:
    return sum(map(_points(rules.values, rules.ace), cards))


def added_points(cards: Cards, onto: Cards, rules: Rules) -> int:
    """What cards score that extend the meld `onto`, or that make a meld if it is empty."""
    points = hand_points(cards, rules)
    if rules.low_ace == _NO_DISCOUNT or _ACES.isdisjoint(cards):
        return points
    whole = cards + onto
    # Only a run of all thirteen has both a two and a high ace.
    is_low = len(whole) < MAX_RUN and any(card.rank == 2 for card in whole)
    return points - rules.ace + rules.low_ace if is_low else points


def meld_points(meld: Meld, rules: Rules) -> list[int]:
    """What each card of the meld scores."""
    points = [*map(_points(rules.values, rules.ace), meld.cards)]
    first = meld.cards[0]
    if meld.is_run and first.rank == ACE and not first.is_joker:
        points[0] = low_ace_points(rules)
    return points


def table_points(melds: Iterable[Meld], players: int, rules: Rules) -> tuple[int, ...]:
    """What each seat has on the table."""
    totals = [0] * players
    for meld in melds:
        for owner, points in zip(meld.owners, meld_points(meld, rules), strict=True):
            totals[owner] += points
    return tuple(totals)


def score_sheet(
    hands: Sequence[Cards], melds: Iterable[Meld], rules: Rules
) -> tuple[HandScore, ...]:
    melded = table_points(melds, len(hands), rules)
    return tuple(
        HandScore(points, hand_points(hand, rules))
        for points, hand in zip(melded, hands, strict=True)
    )


def add_sheet(scores: Sequence[int], sheet: Sequence[HandScore], rules: Rules) -> tuple[int, ...]:
    gains = [0] * len(sheet)
    for seat, line in enumerate(sheet):
        gains[rules.side(seat)] += line.score
    return tuple(total + gains[rules.side(seat)] for seat, total in enumerate(scores))


def lead(points: Sequence[int], seat: int, teams: bool) -> float:
    """How far a seat is ahead of its average opponent, or its team of the other."""
    own = sum(points[seat % 2 :: 2]) if teams else points[seat]
    return own - (sum(points) - own) / (1 if teams else len(points) - 1)


def end_is_due(scores: Sequence[int], rules: Rules, hands_played: int) -> bool:
    """Whether only a shared lead can keep the game going."""
    return hands_played >= rules.hands if rules.hands else max(scores) >= rules.target


def winners(scores: Sequence[int], rules: Rules, hands_played: int = 0) -> tuple[int, ...]:
    """The seats that have won. Empty until the end is due, and while the lead is shared.

    `hands_played` matters only where `rules.hands` is set.
    """
    if not end_is_due(scores, rules, hands_played):
        return ()
    best = max(scores)
    leaders = tuple(seat for seat, total in enumerate(scores) if total == best)
    return leaders if len({rules.side(seat) for seat in leaders}) == 1 else ()
