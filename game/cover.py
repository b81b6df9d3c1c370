"""Choosing plays that between them use exactly the cards asked for, with bounded work."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from game.cards import JOKER, Card, Cards, Suit, without
from game.errors import IllegalMove, Reason
from game.hurry import expect_work
from game.moves import LayOff, NewMeld

MeldOrLayOff = NewMeld | LayOff

_MOST_STEPS = 5_000


class Want(NamedTuple):
    """A card as it was typed, and the meld that it must go on, if one was named."""

    card: Card
    meld: int | None = None


Wants = tuple[Want, ...]


class Cover(NamedTuple):
    plays: tuple[MeldOrLayOff, ...]
    left_over: Wants


class Effort:
    """Hands with twins and jokers split in more ways than anyone should wait for."""

    def __init__(self) -> None:
        self._left = _MOST_STEPS

    def spend(self, steps: int = 1) -> None:
        self.foresee(steps)
        self._left -= steps

    def foresee(self, steps: int) -> None:
        """Give up now, if that many steps are sure to be spent."""
        if steps > self._left:
            raise IllegalMove(Reason.TOO_MUCH_AT_ONCE)
        expect_work(steps)


def after(play: MeldOrLayOff, wants: Wants) -> Wants | None:
    """What is still wanted after the play, or `None` if it has a card that was not wanted."""
    rest = list(wants)
    meld = play.meld if isinstance(play, LayOff) else None
    for card in play.cards:
        for want in _wants_met(card, meld):
            if want in rest:
                rest.remove(want)
                break
        else:
            return None
    return tuple(rest)


class CoverSearch:
    def __init__(
        self, wants: Wants, plays: Sequence[MeldOrLayOff], hand: Cards, effort: Effort
    ) -> None:
        # Jokers come last, since the natural cards leave them few places.
        self._wants = tuple(
            sorted(wants, key=lambda want: (want.card.is_joker, not want.card.suit))
        )
        self._hand = hand
        self._effort = effort
        self._dead_ends: set[object] = set()
        self._meeting: dict[Want, list[MeldOrLayOff]] = {want: [] for want in wants}
        effort.spend(len(plays))
        for play in plays:
            if after(play, wants) is not None:
                meld = play.meld if isinstance(play, LayOff) else None
                met = {want for card in play.cards for want in _wants_met(card, meld)}
                for want in met & self._meeting.keys():
                    self._meeting[want].append(play)

    def hopeless(self) -> Wants:
        """The wants that no play meets."""
        return tuple(want for want in self._wants if not self._meeting[want])

    def complete(self) -> list[tuple[MeldOrLayOff, ...]]:
        covers = () if self.hopeless() else self._covers(self._wants, self._hand, frozenset(), 0)
        return list(dict.fromkeys(tuple(sorted(cover.plays, key=str)) for cover in covers))

    def nearest(self) -> Cover:
        """One that leaves the fewest cards over."""
        return next(
            cover
            for spare in range(len(self.hopeless()), len(self._wants) + 1)
            for cover in self._covers(self._wants, self._hand, frozenset(), spare)
        )

    def _covers(
        self, wants: Wants, hand: Cards, extended: frozenset[int | None], spare: int
    ) -> Iterator[Cover]:
        """`extended` are the melds that have had their lay-off. `spare` cards may be left over."""
        if not wants:
            yield Cover((), ())
            return
        if (key := (wants, hand, extended, spare)) in self._dead_ends:
            return
        self._dead_ends.add(key)
        for play in self._meeting[wants[0]]:
            self._effort.spend()
            melds = {play.meld} if isinstance(play, LayOff) else set()
            if melds & extended or (rest := after(play, wants)) is None:
                continue
            try:
                kept = without(hand, play.cards)
            except ValueError:
                continue
            for cover in self._covers(rest, kept, extended | melds, spare):
                self._effort.spend()
                self._dead_ends.discard(key)
                yield Cover((play, *cover.plays), cover.left_over)
        if spare:
            expect_work(1)
            for cover in self._covers(wants[1:], hand, extended, spare - 1):
                self._dead_ends.discard(key)
                yield Cover(cover.plays, (wants[0], *cover.left_over))


@cache
def _wants_met(card: Card, meld: int | None) -> Wants:
    """By this card of a play on `meld`, the most exact first."""
    return tuple(Want(name, on) for on in dict.fromkeys((meld, None)) for name in _names(card))


def _names(card: Card) -> Cards:
    """How a card of a play could have been typed, the most exact first."""
    if not card.is_joker:
        return card, Card.of(card.rank)
    if card.suit:
        return card, Card.of(card.rank, joker=True), JOKER
    return card, *(Card.of(card.rank, suit, joker=True) for suit in Suit), JOKER
