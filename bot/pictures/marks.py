"""Which cards on the table the latest events put there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.cards import Cards
from game.melds import Meld
from game.moves import Call, Discard, Event, LayOff, NewMeld, Swap
from game.view import View


class Marks(NamedTuple):
    melded: frozenset[tuple[int, int]]
    """Each is a meld's number, and a position in it."""
    discards: int
    """So many cards from the top of the pile."""


class _Addition(NamedTuple):
    cards: Cards
    is_swap: bool
    is_recent: bool


def recent_marks(view: View, recent: Sequence[Event]) -> Marks:
    """`recent` is a tail of the view's log."""
    discards = 0
    for event in recent:
        discards = max(discards - len(event.taken), 0) + isinstance(event.move, Discard)
    melded = frozenset(
        (number, position)
        for number, additions in _additions(view, len(recent)).items()
        for position in _recent_positions(view.melds[number - 1], additions)
    )
    # A reshuffle takes cards from under the top one, and is not in the log.
    return Marks(melded, min(discards, len(view.pile)))


def _additions(view: View, recent: int) -> dict[int, list[_Addition]]:
    """What went into each meld, newest first."""
    additions = defaultdict(list)
    newest = len(view.melds)
    for age, event in enumerate(reversed(view.log if recent else ())):
        match event.move:
            case NewMeld(cards):
                number, newest = newest, newest - 1
            case LayOff(cards, int(number)):
                pass
            case Call(_, int(number)):
                cards = event.taken
            case Swap(card, int(number)):
                cards = (card,)
            case _:
                continue
        additions[number].append(_Addition(cards, isinstance(event.move, Swap), age < recent))
    return additions


def _recent_positions(meld: Meld, additions: Sequence[_Addition]) -> Iterator[int]:
    recent = [addition for addition in additions if addition.is_recent]
    if meld.is_run:
        ranks = {card.rank for addition in recent for card in addition.cards}
        yield from (position for position, card in enumerate(meld.cards) if card.rank in ranks)
        return
    # A set may hold twins, so only order tells: it grows at its end, and loses its jokers in turn.
    last_first = range(len(meld.cards) - 1, -1, -1)
    yield from last_first[: sum(len(each.cards) for each in recent if not each.is_swap)]
    laid = [card for each in additions if not each.is_swap for card in reversed(each.cards)]
    never_jokers = {at for at, card in zip(last_first, laid, strict=False) if not card.is_joker}
    places = (at for at in last_first if at not in never_jokers)
    for swap in (each for each in recent if each.is_swap):
        yield next(at for at in places if meld.cards[at] == swap.cards[0])
